// Each release is a numbered folder of rows. README.md, beside this, describes them.

import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const HERE = fileURLToPath(new URL(".", import.meta.url));

export const RELEASES = readdirSync(HERE).filter((name) => /^\d+$/.test(name));

export const pathIn = (release, ...names) => join(HERE, release, ...names);

export const parseLines = (text) => text.trim().split("\n").map((line) => JSON.parse(line));

/** A release has only the files for which it has something new. */
export function readRows(release, name) {
  const path = pathIn(release, `${name}.jsonl`);
  return existsSync(path) ? parseLines(readFileSync(path, "utf8")) : [];
}

export function writeRows(release, name, rows) {
  const lines = rows.map((row) => `${JSON.stringify(row)}\n`);
  if (rows.length > 0) writeFileSync(pathIn(release, `${name}.jsonl`), lines.join(""));
}
