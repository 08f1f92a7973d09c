// The recipes in docs/command-line.md, on a few tiny shards and this machine alone.
// `cargo test` builds the command.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const COMMANDS = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug");
const MANUAL = readFileSync(join(ROOT, "docs/command-line.md"), "utf8");
const RECIPES = MANUAL.match(/^seq 1000 \| parallel .*$/gm);

/**
 * A recipe cut down to the first shards of a million, and the options to run it in a new folder.
 * @param {import("node:test").TestContext} context
 * @param {string} recipe
 */
function prepare(context, recipe) {
  const cwd = mkdtempSync(join(tmpdir(), "quarte-parallel-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  const PATH = `${COMMANDS}:${process.env.PATH}`;
  const options = { cwd, encoding: "utf8", env: { ...process.env, PATH, PARALLEL_HOME: cwd, PARALLEL: "--jobs 2" } };
  const line = recipe.replace("seq 1000 ", "").replaceAll("1000", "1000000");
  const log = join(cwd, "census.log");
  return {
    options,
    line: (shards) => `seq ${shards} ${line}`,
    /** The job log's successes. */
    succeeded: () => (existsSync(log) ? readFileSync(log, "utf8") : "").split("\n").map((row) => row.split("\t"))
      .filter((row) => row[6] === "0" && row[7] === "0").map((row) => Number(row[0])),
    merged: () => JSON.parse(spawnSync("quarte", ["magic", "merge", "census", "--json"], options).stdout),
  };
}

/** @type {(parent: number) => number[]} */
const children = (parent) => spawnSync("pgrep", ["-P", String(parent)], { encoding: "utf8" }).stdout.split("\n").filter(Boolean).map(Number);

/**
 * Kills a process and all that it has started, as a power cut would. Parallel's jobs are in groups of their own.
 * @param {number} pid
 */
function killTree(pid) {
  const signal = (name) => spawnSync("bash", ["-c", `kill -${name} ${pid}`]);
  signal("STOP");
  children(pid).forEach(killTree);
  signal("KILL");
}

test("the recipe is killed, and resumes where it stopped", { timeout: 120_000 }, async (context) => {
  const { options, line, succeeded, merged } = prepare(context, RECIPES[0]);
  const first = spawn("bash", ["-c", line(1000)], { ...options, stdio: "ignore" });
  const ended = once(first, "exit");
  while (succeeded().length < 2 && first.exitCode === null) await setTimeout(5);
  assert.equal(first.exitCode, null, "it should still be running");
  killTree(first.pid);
  await ended;
  const [before, partial] = [succeeded(), merged()];
  assert.ok(before.length <= partial.done);
  assert.deepEqual(partial.damaged, []);

  // The work ends a few shards after the last that the first run reached.
  const shards = partial.missing.at(-1)[0] + 3;
  const second = spawnSync("bash", ["-c", line(shards)], options);
  assert.equal(second.status, 0, second.stderr);
  assert.equal(second.stderr.match(/^Shard /gm).length, shards - before.length);
  assert.deepEqual(succeeded().sort((a, b) => a - b), Array.from({ length: shards }, (_, i) => i + 1));
  const { missing, damaged, repeated } = merged();
  assert.deepEqual({ missing, damaged, repeated }, { missing: [[shards + 1, 1_000_000]], damaged: [], repeated: [] });
});

test("a count's shards run on the recipe in its manual, and merge", { timeout: 120_000 }, (context) => {
  const [recipe] = MANUAL.match(/^seq 30 \| parallel .*$/m);
  const { options } = prepare(context, recipe);
  const run = spawnSync("bash", ["-c", recipe.replaceAll("30", "5").replace("8x8", "6x6")], options);
  assert.equal(run.status, 0, run.stderr);
  assert.equal(spawnSync("quarte", ["merge", "shards"], options).stdout, "9862\n");
});

/**
 * Stands in for ssh, and opens no connection. A host is a home folder beside this script, and its
 * commands get the bare environment that sshd gives.
 */
const SSH = `#!/bin/sh
while case $1 in -l) shift ;; -*) ;; *) false ;; esac; do shift; done
cd "$(dirname "$0")/$1" || exit 255
shift
if [ "$1" = -- ]; then shift; fi
exec env -i HOME="$PWD" SHELL=/bin/sh PATH=/usr/bin:/bin /bin/sh -c "$*"
`;

test("the recipe for several hosts finds quarte on each", { timeout: 120_000 }, (context) => {
  const { options, line, merged } = prepare(context, RECIPES[1]);
  const hosts = join(options.cwd, "hosts");
  const homes = ["host1", "host2"].map((name) => join(hosts, name));
  for (const home of homes) {
    mkdirSync(join(home, ".cargo/bin"), { recursive: true });
    symlinkSync(join(COMMANDS, "quarte"), join(home, ".cargo/bin/quarte"));
  }
  writeFileSync(join(hosts, "ssh"), SSH, { mode: 0o755 });
  options.env.PATH = `${hosts}:${options.env.PATH}`;
  options.env.PARALLEL_SSH = join(hosts, "ssh");

  const run = spawnSync("bash", ["-c", line(6)], options);
  assert.equal(run.status, 0, run.stderr);
  assert.deepEqual(merged().missing, [[7, 1_000_000]]);
  for (const home of homes) assert.notDeepEqual(readdirSync(join(home, "census")), []);
});
