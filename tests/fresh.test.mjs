// Runs each command of the README as a new user would: in a new clone of HEAD, with empty caches.
// What apt-get has installed on this machine stays. It takes over an hour on two cores; the first
// command alone, with the page's main job, is --test-name-pattern=^scripts/serve

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { doTheMainJob } from "./main-job.mjs";
import { EXAMPLE, PYTHON_EXAMPLE, SESSIONS, clone, npm12, promisedBy, titleOf } from "./readme.mjs";

/** Variables by which this checkout's own tools and builds would reach the fresh machine. */
const OURS = /^(QUARTE|CARGO_TARGET_DIR$|RUSTUP_TOOLCHAIN$|NODE_TEST_CONTEXT$|PORT$)/;
const LOG_KEPT = 5000;

/** A home with a clone, and beside it a project of the user's own. */
function freshMachine(context) {
  const home = mkdtempSync(join(tmpdir(), "quarte-fresh-"));
  context.after(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  clone(`${home}/quarte`);
  mkdirSync(`${home}/project`);
  writeFileSync(`${home}/project/package.json`, "{}");
  writeFileSync(`${home}/project/example.mjs`, EXAMPLE);
  writeFileSync(`${home}/project/example.py`, PYTHON_EXAMPLE);
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name))),
    URL: pathToFileURL(`${home}/quarte`).href,
    PATH: `${home}/cargo/bin:${process.env.STOCK_PATH ?? process.env.PATH}`,
    XDG_CACHE_HOME: `${home}/cache`,
    CARGO_HOME: `${home}/cargo`,
    MAMBA_ROOT_PREFIX: `${home}/mamba`,
    CONDA_PKGS_DIRS: `${home}/conda`,
    PIP_CACHE_DIR: `${home}/pip`,
    npm_config_cache: `${home}/npm`,
  };
  return { home, env };
}

/** Runs a line to its end. If it serves the page instead, the main job is done there. */
async function follow(line, options) {
  const child = spawn("bash", ["-o", "pipefail", "-c", line], { ...options, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  let printed = "";
  child.stdout.on("data", (text) => (printed += text));
  const served = new Promise((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        log += text;
        const address = /Quarte is at (\S+) /.exec(log)?.[1];
        if (address) resolve({ address });
      });
    }
  });
  const ended = once(child, "close").then(([status]) => ({ status }));
  const { address, status } = await Promise.race([ended, served]);
  assert.equal(Boolean(address), /^scripts\/serve|quarte-serve/.test(line), `${line}\n${log.slice(-LOG_KEPT)}`);
  if (address) {
    await doTheMainJob(address).finally(() => process.kill(-child.pid, "SIGKILL"));
    return;
  }
  assert.equal(status, 0, `${line}\n${log.slice(-LOG_KEPT)}`);
  if (promisedBy(line)) assert.equal(printed.trim(), promisedBy(line));
}

/** What shows that a session has installed something that works. */
function proofsOf([first]) {
  if (first.startsWith("cargo")) return ["quarte count 4x8 # 31088"];
  if (first.startsWith("pip")) return ["python ../project/example.py"];
  if (first.startsWith("npm")) return ["node example.mjs", "PORT=0 npx --no quarte-serve"];
  return [];
}

for (const lines of SESSIONS) {
  test(titleOf(lines), async (context) => {
    const { home, env } = freshMachine(context);
    const isNpm = lines[0].startsWith("npm");
    if (isNpm) env.PATH = `${npm12()}:${env.PATH}`;
    if (lines[0].startsWith("pip")) {
      execFileSync("python3", ["-m", "venv", `${home}/venv`], { env });
      env.PATH = `${home}/venv/bin:${env.PATH}`;
    }
    for (const line of [...lines, ...proofsOf(lines)]) {
      const began = Date.now();
      await follow(line, { cwd: join(home, isNpm ? "project" : "quarte"), env });
      context.diagnostic(`${titleOf([line])}: ${Math.round((Date.now() - began) / 1000)} s`);
    }
  });
}
