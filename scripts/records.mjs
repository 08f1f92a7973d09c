// Runs each search that src/records/ours.txt or leapers.txt names, and writes its result there.
// Usage: node scripts/records.mjs [WORD…], for the lines whose options contain one of the words.
// QUARTE names the command; by default it is the one that `cargo build --release` makes.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const FILES = ["ours", "leapers"].map((name) => new URL(`../src/records/${name}.txt`, import.meta.url));
const QUARTE = process.env.QUARTE ?? fileURLToPath(new URL("../target/release/quarte", import.meta.url));
const words = process.argv.slice(2);

function searched(line) {
  const [command, query] = line.split(" ");
  if (!query || command === "#" || (words.length > 0 && !words.some((word) => query.includes(word)))) return line;
  const options = [...new URLSearchParams(query)].flatMap(([name, value]) => {
    if (name === "board") return [value];
    return value ? [`--${name}`, value] : [`--${name}`];
  });
  const answer = JSON.parse(execFileSync(QUARTE, [command, ...options, "--json", "--timed"], { encoding: "utf8" }));
  const { sides, path, bound, proved, seconds } = answer;
  console.log(`${query}: ${answer.value ?? answer.moves}, ${proved ? "proved" : `bound ${bound}`}, ${seconds.toFixed(2)} s`);
  return [command, query, bound, ...path.map(([row, column]) => row * sides[1] + column)].join(" ");
}

for (const file of FILES) {
  const lines = readFileSync(file, "utf8").split("\n");
  for (const [place, line] of lines.entries()) {
    lines[place] = searched(line);
    writeFileSync(file, lines.join("\n"));
  }
}
