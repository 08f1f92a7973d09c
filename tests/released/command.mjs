// Runs the command under test, and observes what a row of commands.jsonl asks about.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { likeness, withoutChoice } from "./chosen.mjs";
import { outline, outlineBytes, sentence } from "./outline.mjs";
import { parseLines, pathIn } from "./rows.mjs";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
export const QUARTE = resolve(process.env.QUARTE ?? join(TARGET, "debug", "quarte"));
/** Milliseconds after which a command is taken to hang. */
const PATIENCE = 120_000;
/** From this status up, the command has no answer and must say why. */
const BAD_INPUT = 2;

async function runOne(line, stdin, cwd) {
  const child = spawn(QUARTE, line.split(" ").filter(Boolean), { cwd, timeout: PATIENCE });
  // A command that reads no input may close the pipe first.
  child.stdin.on("error", () => {}).end(stdin);
  const ending = [once(child, "close"), buffer(child.stdout), buffer(child.stderr)];
  const [[status], stdout, stderr] = await Promise.all(ending);
  return { status, stdout, stderr };
}

/** Runs commands that are parted by " | ", each on the output of the one before. */
export async function run(pipeline, stdin = "", cwd = undefined) {
  let last = { stdout: stdin };
  for (const line of pipeline.split(" | ")) last = await runOne(line, last.stdout, cwd);
  return last;
}

/** The board, piece and cells of the route that a command prints as JSON. */
export async function routeFrom(pipeline, stdin, cwd) {
  const { stdout } = await run(pipeline, stdin, cwd);
  const { sides, wraps, holes, piece, rule, path } = JSON.parse(stdout);
  if (!path) throw new Error(`quarte ${pipeline} gave no route: ${stdout}`);
  return { sides, wraps, holes, piece, rule, path };
}

export const readBack = (text) => routeFrom("check - --json", text);

/** What the route in a text shares with every other answer to the question. */
export async function readLikeness(text, question) {
  const { stdout } = await run("check - --json", text);
  const checked = JSON.parse(stdout);
  if (!checked.path) throw new Error(`${question} gave no route: ${stdout}`);
  return likeness(checked, question);
}

async function outlineChosen(bytes, row) {
  const text = bytes.toString();
  const likenessOf = (route) => readLikeness(route, row.run);
  if (!text.startsWith("{")) return likenessOf(text);
  return outline(await withoutChoice(JSON.parse(text), likenessOf), row.expect?.stdout);
}

/** `kind` says how much of plain output is data: all of it, only its "grids", or none ("words"). */
function outlineOutput(bytes, kind, held) {
  const text = bytes.toString();
  if (text.startsWith("{")) {
    const lines = parseLines(text);
    return outline(lines.length === 1 ? lines[0] : lines, held);
  }
  if (kind === "words") return sentence(text);
  if (kind === "grids") return outline(text.match(/^[ \d]+\n/gm)?.join(""));
  return outlineBytes(bytes);
}

/** Runs the row in a copy of the release's files. */
export async function observeCommand(release, row) {
  const folder = await mkdtemp(join(tmpdir(), "quarte-released-"));
  const list = () => readdir(folder, { recursive: true });
  try {
    await cp(pathIn(release, "files"), folder, { recursive: true });
    const given = await list();
    const { status, stdout, stderr } = await run(row.run, row.stdin, folder);
    const output = row.chosen ? await outlineChosen(stdout, row) : outlineOutput(stdout, row.prints, row.expect?.stdout);
    const seen = { status, stdout: output };
    if (status >= BAD_INPUT && stdout.length === 0) seen.stderr = sentence(stderr.toString());
    for (const name of await list()) {
      if (given.includes(name) || !name.endsWith(".json")) continue;
      seen[name] = outlineOutput(await readFile(join(folder, name)), null, row.expect?.[name]);
    }
    return seen;
  } finally {
    await rm(folder, { recursive: true });
  }
}
