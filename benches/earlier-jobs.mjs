// The jobs that are raced against an earlier commit. They are spelt as a user would spell them,
// since that is all that two commits are sure to share. Each takes long enough to be measured.

import { readFileSync } from "node:fs";

/**
 * @typedef {object} Job
 * @property {string} line The command's arguments.
 * @property {string} address The same job in the page.
 * @property {string} [input] The command's standard input.
 */

const VIEWS = { best: "find/best", longest: "find/longest" };

/**
 * A job whose address is its command's words: the verb, the board and the options.
 * @param {string} line
 * @returns {Job}
 */
function spelt(line) {
  const [question, ...options] = line.split(" --");
  const [, verb, board] = /^([a-z ]+?)(?: (\d\S*))?$/.exec(question);
  const query = options.map((option) => option.replace(" ", "="));
  if (board) query.unshift(`board=${board}`);
  return { line, address: `#/${VIEWS[verb] ?? verb.replace(" ", "/")}?${query.join("&")}` };
}

const ENDS = readFileSync(new URL("../tests/samples/beverley-ends.txt", import.meta.url), "utf8");

/** @type {Job[]} */
export const JOBS = [
  ...[
    "count 4x100000",
    "count 4x1..2000",
    "count 6x20 --closed",
    "count 7x8 --closed",
    "count 6x8",
    "count 7x7 --start a1 --end g7",
    "count 8x8 --closed --symmetry half",
    "count 10x10 --piece zebra --closed",
    "count 16x16 --piece wazir --closed",
    "count 5x5 --wrap both --closed",
    "count 2x4x4",
    "count 8x8 --clues a8:1,b8:4,c8:9,d8:16,e8:25,f8:36,g8:49,h8:64",
    "list 6x12 --closed --random --limit 12",
    "find 2000x2000 --closed",
    "find 500x500 --piece giraffe --closed",
    "find 500x500 --piece zebra --closed",
    "find 202x202 --closed --symmetry quarter",
    "find 2^20 --piece zebra --euclidean --closed",
    "puzzle 16x16 --level easy",
    "puzzle 10x10 --level hard",
    "best 8x8 --closed --fewest crossings --effort 1",
    "best 8x8 --closed --most right",
    "best 18x18 --closed --fewest turns --until 123",
    "longest 7x7 --uncrossed",
    "magic regular",
    "magic count 4x18",
    "magic find 4x18",
    "magic find 8x10",
    "magic find 1000x1000",
  ].map(spelt),
  { line: "magic complete -", input: ENDS, address: `#/magic/complete?grid=${encodeURIComponent(ENDS)}` },
];
