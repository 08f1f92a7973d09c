// Races the library against plain backtracking, on one thread, wherever that settles a question.

import assert from "node:assert/strict";
import { figure, median, table } from "../runners.mjs";
import { small, title } from "./questions.mjs";

const VERBS = ["find", "count", "list", "solve", "best", "longest"];
const DRAWN = Number(process.env.QUARTE_SAMPLE ?? 100);
const PLAIN_SECONDS = Number(process.env.PLAIN_SECONDS ?? 1);
const OUR_SECONDS = 10 * PLAIN_SECONDS;
/** What it takes to start a program, in milliseconds. */
const STARTING = 2;
const WORST_SHOWN = 12;

export async function racePlain(library) {
  const row = table("Verb", "Settled by it", "Its total, ms", "Quarte's", "Quarte's median", `Slower by over ${STARTING} ms`);
  const losses = [];
  for (const verb of VERBS) {
    const races = [];
    for (const question of Array.from({ length: DRAWN }, () => small(verb))) {
      const theirs = await library.ask({ ...question, threads: 1, seconds: PLAIN_SECONDS });
      if (theirs.answer === null) continue;
      const ours = await library.ask({ ...question, graph: null, threads: 1, seconds: OUR_SECONDS });
      assert.ok([theirs.answer, null].includes(ours.answer), `${title(question)}: ${ours.answer}, not ${theirs.answer}`);
      races.push({ question, theirs: theirs.milliseconds, ours: ours.milliseconds, isSettled: ours.answer !== null });
    }
    const lost = races.filter(({ ours, theirs, isSettled }) => !isSettled || ours > theirs + STARTING);
    const total = (side) => figure(races.reduce((sum, race) => sum + race[side], 0));
    row(verb, races.length, total("theirs"), total("ours"), figure(median(races.map((race) => race.ours))), lost.length);
    losses.push(...lost);
  }
  const worst = table("The worst losses", "Plain, ms", "Quarte");
  for (const { question, theirs, ours, isSettled } of losses.sort((a, b) => b.ours - b.theirs - a.ours + a.theirs).slice(0, WORST_SHOWN)) {
    worst(title(question), figure(theirs), `${figure(ours)}${isSettled ? "" : ", unsettled"}`);
  }
}
