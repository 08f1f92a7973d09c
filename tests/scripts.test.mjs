// The scripts on machines that lack things, and the makers' downloads from a stand-in for their
// host.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const pinned = (name) => new RegExp(`^${name}_VERSION=(\\S+)`, "m").exec(read("scripts/toolchain.sh"))[1];
const BASICS = ["bash", "env", "dirname", "grep", "head", "id", "uname", "sed", "find", "mkdir", "rm", "touch", "tar", "gzip"];

/** A home in which only these programs are on PATH. */
function machine(context, programs) {
  const home = mkdtempSync(join(tmpdir(), "quarte-scripts-"));
  context.after(() => rmSync(home, { recursive: true }));
  mkdirSync(`${home}/bin`);
  for (const name of programs) {
    symlinkSync(execFileSync("bash", ["-c", `type -P ${name}`], { encoding: "utf8" }).trim(), `${home}/bin/${name}`);
  }
  const env = { HOME: home, PATH: `${home}/bin`, QUARTE_RELEASES: pathToFileURL(`${home}/host`).href };
  return { home, run: (line) => spawnSync(`${home}/bin/bash`, ["-c", line], { cwd: ROOT, env, encoding: "utf8" }) };
}

test("everything that cannot be installed is named at once, before anything is installed", (context) => {
  const { run } = machine(context, BASICS);
  for (const [script, lacking] of [["serve", /C compiler.*micromamba/s], ["build", /C compiler.*rustup/s], ["test", /C compiler.*Node.*npm 12.*Firefox.*ShellCheck.*Ruff.*parallel/s]]) {
    const { status, stderr } = run(`scripts/${script}`);
    assert.equal(status, 1);
    assert.match(stderr, /Step 1 of \d/);
    assert.match(stderr, lacking);
    assert.doesNotMatch(stderr, /Installing|Downloading/);
  }
});

test("a tool is taken from its makers' archive, once, and a missing archive is a failure", (context) => {
  const { home, run } = machine(context, [...BASICS, "curl"]);
  const source = `bash -c 'source scripts/toolchain.sh;`;
  const triple = run(`${source} rust_triple'`).stdout.trim();
  const folder = `wasm-bindgen-${pinned("WASM_BINDGEN")}-${triple}`;
  const archive = `${home}/host/wasm-bindgen/wasm-bindgen/releases/download/${pinned("WASM_BINDGEN")}/${folder}.tar.gz`;
  for (const path of [dirname(archive), `${home}/${folder}`]) mkdirSync(path, { recursive: true });
  writeFileSync(`${home}/${folder}/wasm-bindgen`, `#!/usr/bin/env bash\necho wasm-bindgen ${pinned("WASM_BINDGEN")}\n`, { mode: 0o755 });
  execFileSync("tar", ["-czf", archive, "-C", home, folder]);
  for (const downloads of [true, false]) {
    const { stdout, stderr } = run(`${source} wasm_bindgen_from_its_makers && wasm-bindgen --version'`);
    assert.equal(stdout.trim(), `wasm-bindgen ${pinned("WASM_BINDGEN")}`);
    assert.equal(/Downloading/.test(stderr), downloads);
  }
  assert.equal(run(`${source} trunk_from_its_makers'`).status, 1);
});

test("wasm-bindgen has one version everywhere", () => {
  const version = pinned("WASM_BINDGEN");
  assert.ok(read("Cargo.toml").includes(`wasm-bindgen = "=${version}"`));
  assert.equal(read("scripts/bindgen/Cargo.toml").split(`${version}"`).length, 3);
});

test("the crate and the npm package have one version", () => {
  assert.ok(read("Cargo.toml").includes(`\nversion = "${JSON.parse(read("package.json")).version}"`));
});

/** What came after bash 3.2, which is the one that macOS has, or fails there. Each has an example. */
const LATER_BASH = [
  [/[@!+*?]\([^()]*\|/, "[[ $a != @(b|c) ]]"],
  [/\b(declare|local|typeset) +-\w*[Agnlu]/, "local -A table"],
  [/\b(mapfile|readarray|coproc|globstar|lastpipe|inherit_errexit)\b/, "mapfile -t lines"],
  [/\$\{?(BASHPID|EPOCH\w+|SRANDOM)\b/, "echo $EPOCHSECONDS"],
  [/\$\{\w+(\[[^\]]*\])?([,^]|@\w\})/, "echo ${name,,}"],
  [/\$\{\w+(\[ *-\d|:\d*: *-\d)/, "echo ${list[-1]}"],
  [/\|&|&>>|;;?&/, "make |& tee log"],
  [/\[\[? +(! +)?-v /, "[[ -v name ]]"],
  [/\bwait +-[nfp]\b|\bread +(-\w+ +)*-\w*[iN]/, "wait -n"],
  [/\{\w+\.\.\w+\.\.\w+\}|\{\w+\}[<>]|%\(.*\)T|\$'[^']*\\u/, "exec {log}>file"],
  [/\$\( *case\b/, "kind=$(case $a in b) echo c ;; esac)"],
  [/\b(source|\.) +<\(/, "source <(settings)"],
  // Under `set -u`, the items of an empty array are an error.
  [/\w=\(\)/, "options=()"],
];

test("the scripts keep to bash 3.2", () => {
  for (const [construct, example] of LATER_BASH) assert.match(example, construct);
  const files = readdirSync(join(ROOT, "scripts"), { withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = [".ci/run", ...files.map(({ name }) => `scripts/${name}`)];
  const scripts = paths.filter((path) => /^#.*bash/.test(read(path)));
  assert.ok(scripts.includes("scripts/prepare-package"));
  for (const path of scripts) {
    const lines = read(path).split("\n").filter((line) => !/^\s*#/.test(line));
    assert.deepEqual(lines.filter((line) => LATER_BASH.some(([construct]) => construct.test(line))), [], path);
  }
});

test("a user's RUSTFLAGS do not replace those that the page needs", (context) => {
  const { home, run } = machine(context, BASICS);
  writeFileSync(`${home}/bin/cargo`, '#!/usr/bin/env bash\necho "${RUSTFLAGS-unset} ${CARGO_ENCODED_RUSTFLAGS-unset}"', { mode: 0o755 });
  const { stdout } = run("export RUSTFLAGS=-Ctarget-cpu=native CARGO_ENCODED_RUSTFLAGS=; source scripts/modules.sh; compile_page; compile_solver threaded");
  assert.equal(stdout, "unset unset\nunset unset\n");
});

test("the npm package admits only versions of Node.js that have process.getBuiltinModule", () => {
  const ranges = JSON.parse(read("package.json")).engines.node.split(" || ");
  for (const range of ranges) {
    const [, sign, major, minor] = /^(\^|>=)(\d+)\.(\d+)$/.exec(range);
    const version = Number(major) * 100 + Number(minor);
    assert.ok(version >= 2203 || (sign === "^" && major === "20" && version >= 2016), range);
  }
});

test("each attempt of the workflow publishes an artifact of its own name, and it can be started by hand", () => {
  const workflow = read(".github/workflows/ci.yml");
  const uploaded = /upload-pages-artifact.*\n +with:\n +name: (.*)/.exec(workflow)[1];
  assert.match(uploaded, /github\.run_attempt/);
  assert.ok(workflow.includes(`artifact: ${uploaded}\n`));
  assert.match(workflow, /artifact_name: \$\{\{ needs\.test\.outputs\.artifact \}\}/);
  assert.match(workflow, /^ {2}workflow_dispatch:/m);
});

test("the notices have the terms of what is built in, and every licence is permissive", () => {
  const PERMISSIVE = /^(MIT|Apache-2\.0|BSD-[23]-Clause|0BSD|BSL-1\.0|Unicode-3\.0|Unlicense|Zlib|ISC)$/;
  for (const [product, wanted, unwanted] of [
    ["page", [/^=+ yew /m, /^=+ wasm-bindgen-rayon /m, /WHATWG/], /^=+ clap /m],
    ["command", [/^=+ clap /m, /Bitstream Vera/, /WHATWG/], /^=+ (yew|proptest) /m],
  ]) {
    const notices = execFileSync(join(ROOT, "scripts/notices"), [product], { encoding: "utf8", maxBuffer: Infinity });
    for (const pattern of wanted) assert.ok(pattern.test(notices), `${product}: ${pattern}`);
    assert.ok(!unwanted.test(notices), `${product}: ${unwanted}`);
    for (const [, crate, licence] of notices.matchAll(/^=+ (.*)\nLicence: (.*)/gm)) {
      const isPermissive = (choices) => choices.split(/[()/ ]+/).some((name) => PERMISSIVE.test(name));
      assert.ok(licence.split(" AND ").every(isPermissive), `${crate}: ${licence}`);
    }
  }
  assert.match(read(".github/workflows/release.yml"), /notices command >(\S+)\n.*include: \S*,\1,/s);
  assert.equal(read("LICENSE-MIT").split("Permission is hereby granted").length, 2);
});
