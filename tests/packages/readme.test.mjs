// The README's installs, exactly as it prints them, in a clone of HEAD. Stand-ins take the place of
// the long builds, which tests/fresh.test.mjs does in full.

import assert from "node:assert/strict";
import { chmodSync, existsSync, mkdirSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DIST } from "../browser/site.mjs";
import { EXAMPLE, clone, npm12, promisedBy, sessionsOf, titleOf } from "../readme.mjs";
import { QUARTE } from "../released/command.mjs";
import { project } from "./outside.mjs";

const home = project();
const CLONE = join(home.folder, "quarte");
const URL = pathToFileURL(CLONE).href;
clone(CLONE);

test("core.autocrlf=true changes no file's line ends", () => {
  const files = home.run("git -C quarte ls-files --eol").split("\n");
  assert.ok(files.some((line) => line.endsWith("scripts/serve")));
  assert.deepEqual(files.filter((line) => !/^i\/(\S+) +w\/\1 /.test(line)), []);
});

/** Cargo as it is here, but with its checkouts kept apart, and a compiler that stops at the first crate. */
function cargoThatOnlyStarts() {
  const real = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const CARGO_HOME = join(home.folder, "cargo");
  mkdirSync(CARGO_HOME);
  for (const name of ["registry", "config.toml"]) {
    if (existsSync(join(real, name))) symlinkSync(join(real, name), join(CARGO_HOME, name));
  }
  home.write("compiler", `#!/bin/sh\ncase "$*" in *--emit=*) echo "compiling has begun" >&2; exit 1 ;; esac\nexec "$@"\n`);
  chmodSync(join(home.folder, "compiler"), 0o755);
  return { URL, CARGO_HOME, RUSTC_WRAPPER: join(home.folder, "compiler"), CARGO_TARGET_DIR: undefined };
}

const cargo = cargoThatOnlyStarts();
for (const [install, ...uses] of sessionsOf("cargo")) {
  test(titleOf([install, ...uses]), () => {
    const { stderr } = home.attempt(`cd quarte; ${install}`, cargo);
    assert.match(stderr, /Installing quarte v\d.*compiling has begun/s);
    for (const line of uses) {
      const printed = home.run(`set -o pipefail; ${line}`, { PATH: `${dirname(QUARTE)}:${process.env.PATH}` });
      if (promisedBy(line)) assert.equal(printed, promisedBy(line));
    }
  });
}

/** Commits a scripts/build that copies the built site, and drops the checks' tools, which git installs would fetch. */
function standInForTheBuild() {
  home.write("quarte/scripts/build", `#!/bin/sh\nrm -rf dist\ncp -R "${DIST}" dist\n`);
  home.run(`cd quarte && npm pkg delete devDependencies && git rm --quiet package-lock.json &&
    git -c user.name=Test -c user.email=test@example.org commit --quiet --no-gpg-sign --all --message "Stand in"`);
}

test("the npm package", async (context) => {
  standInForTheBuild();
  const npms = [process.env.PATH, `${npm12()}:${process.env.PATH}`];
  assert.match(home.run("npm --version", { PATH: npms[1] }), /^12\./);
  let projects = 0;
  for (const PATH of npms) {
    for (const lines of sessionsOf("npm")) {
      await context.test(`npm ${home.run("npm --version", { PATH })}: ${titleOf(lines)}`, async () => {
        const folder = `project-${++projects}`;
        home.run("git -C quarte clean --quiet -dfx");
        home.write(`${folder}/package.json`, "{}");
        home.write(`${folder}/example.mjs`, EXAMPLE);
        for (const line of [...lines, "node example.mjs"]) home.run(`cd ${folder}; ${line}`, { PATH, URL, npm_config_audit: "false" });
        const address = await home.serve(`${folder}/node_modules/.bin/quarte-serve`, { PATH, PORT: "0" });
        assert.match(await (await fetch(address)).text(), /<title>Quarte/);
      });
    }
  }
});
