// Times each verb through each door, from the call to the answer. The Rust library adds nothing to
// the core, so the others are set beside it.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import * as javascript from "../../js/built/index.js";
import { converse, figure, median, table } from "../runners.mjs";
import { sized, title } from "./questions.mjs";

const ROUNDS = 3;
const SECONDS = 60;
const SMALL_CALLS = 2000;
/** What the Rust door asks of each verb, as options. */
const OPTIONS = { list: { limit: 12 }, puzzle: { level: "medium", seed: 0 }, best: { fewest: "turns" } };
const PATHS = { best: "find/best", longest: "find/longest", "magic find": "magic/find" };
const ANSWERS = { puzzle: "progress" };
const COMMAND = process.env.QUARTE ?? fileURLToPath(new URL("../../target/release/quarte", import.meta.url));

function optionsOf({ verb, board, conditions, uncrossed }) {
  const flagged = Object.entries(conditions).map(([name, value]) => [name, value || true]);
  return { board, ...Object.fromEntries(flagged), ...OPTIONS[verb], ...(uncrossed && { uncrossed }) };
}

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

function throughCommand(verb, { board, ...options }) {
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, ...(value === true ? [] : [`${value}`])]);
  return timed(() => execFileSync(COMMAND, [...verb.split(" "), board, ...flags], { stdio: "ignore" }));
}

/** The page remembers answers, so it is loaded afresh, and its solver started by another question. */
async function throughPage(page, site, verb, options) {
  await page.goto("about:blank");
  await page.goto(`${site}#/count?board=3x4`);
  await page.getByTestId("result").waitFor();
  const query = Object.entries(options).map(([name, value]) => (value === true ? name : `${name}=${encodeURIComponent(value)}`));
  return page.evaluate(async ([address, id]) => {
    const find = (id) => document.querySelector(`[data-testid=${id}]`);
    const old = find("result").outerHTML;
    const began = performance.now();
    location.hash = address;
    while (!find(id) || find(id).outerHTML === old || find("cancel")) await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - began;
  }, [`#/${PATHS[verb] ?? verb}?${query.join("&")}`, ANSWERS[verb] ?? "result"]);
}

export async function measureDoors(library, page, site, all) {
  const python = converse(process.env.QUARTE_PYTHON, ["-B", fileURLToPath(new URL("door.py", import.meta.url))]);
  const inRust = async (question, threads) => (await library.ask({ ...question, threads, seconds: SECONDS })).milliseconds;
  const row = table("Question", "Rust, 1", `Rust, ${all}`, "Command", "Python", "JavaScript", "Page");
  for (const question of sized()) {
    const { verb } = question;
    const options = optionsOf(question);
    const doors = [
      () => inRust(question, 1),
      () => inRust(question, all),
      () => throughCommand(verb, options),
      async () => (await python.ask({ verb, options, times: 1 })).milliseconds,
      () => timed(() => javascript[verb.replace(" f", "F")](options)),
      () => throughPage(page, site, verb, options),
    ];
    const times = doors.map(() => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [door, time] of doors.entries()) times[door].push(await time());
    }
    row(title(question), ...times.map((each) => figure(median(each))));
  }
  const small = table("A small call from Python", "Microseconds");
  for (const [verb, board] of [["find", "5x5"], ["count", "3x4"], ["count", "4x8"]]) {
    small(`${verb} ${board}`, figure(1000 * (await python.ask({ verb, options: { board }, times: SMALL_CALLS })).milliseconds));
  }
  python.close();
}
