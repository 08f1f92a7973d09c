// Races this build against an earlier one, in turns, natively and in Chromium. Start it with
// scripts/bench-earlier.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { DIST, host, launch } from "../tests/browser/site.mjs";
import { JOBS } from "./earlier-jobs.mjs";
import { figure, median, table } from "./runners.mjs";

/** Milliseconds after which a job in the page is taken to hang. */
const PATIENCE = 600_000;
/** Milliseconds for which a loaded page must be idle, so that its warming up is not measured. */
const IDLENESS = 200;

const { values: options, positionals: [earlier, ...filters] } = parseArgs({
  allowPositionals: true,
  options: {
    native: { type: "boolean" },
    browser: { type: "boolean" },
    turns: { type: "string", default: "5" },
    threads: { type: "string", default: "1" },
  },
});
const jobs = JOBS.filter(({ line }) => filters.length === 0 || filters.some((word) => line.includes(word)));
assert.ok(jobs.length > 0, `no job contains ${filters.join(" or ")}`);
assert.ok(Number(options.turns) >= 1, "--turns takes a number from 1");

/**
 * Runs a job once. It gives the milliseconds of processor time, and the count if there is one.
 * @typedef {(job: import("./earlier-jobs.mjs").Job) => Promise<{milliseconds: number, count?: string}>} Runner
 */

/** @type {(command: string) => Runner} */
const natively = (command) => async ({ line, input }) => {
  const words = [command, ...line.split(" "), "--threads", options.threads];
  const isCount = line.includes("count ");
  const { status, stdout, stderr } = spawnSync("bash", ["-c", 'time "$@"', "bash", ...words], {
    env: { ...process.env, TIMEFORMAT: "%3U %3S", LC_ALL: "C" },
    input: input ?? "",
    stdio: ["pipe", isCount ? "pipe" : "ignore", "pipe"],
    maxBuffer: Infinity,
    encoding: "utf8",
  });
  assert.equal(status, 0, `${words.join(" ")}\n${stderr}`);
  const [user, system] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { milliseconds: (user + system) * 1000, count: stdout };
};

/** The seconds that each of the browser's renderers has used. A page's workers run in its renderer. */
async function renderers(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return new Map(processInfo.filter(({ type }) => type === "renderer").map(({ id, cpuTime }) => [id, cpuTime]));
}

/** The same, once they have stopped working. */
async function idleRenderers(session) {
  for (;;) {
    const used = await renderers(session);
    await sleep(IDLENESS);
    if (isDeepStrictEqual(used, await renderers(session))) return used;
  }
}

/** Runs in the page. Goes to an address, and gives the data of its answer once no job is running. */
function answerAt(address) {
  const element = (id) => document.querySelector(`[data-testid=${id}]`);
  return new Promise((resolve, reject) => {
    const look = () => {
      if (element("error")) reject(new Error(`${address}: ${element("error").textContent}`));
      const answer = element("result") ?? element("progress");
      if (answer && !element("cancel")) resolve({ ...answer.dataset });
    };
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    location.hash = address;
  });
}

/**
 * Each run has a new page, since a page remembers its answers.
 * @type {(browser: import("playwright-core").Browser, session: object, url: string) => Runner}
 */
const inBrowser = (browser, session, url) => async ({ line, address }) => {
  const page = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" });
  const watchdog = setTimeout(() => page.close(), PATIENCE);
  try {
    await page.goto(`${url}?threads=${options.threads}#/about`);
    await page.getByTestId("threads").waitFor();
    const before = await idleRenderers(session);
    const { value, outcome } = await page.evaluate(answerAt, address);
    let seconds = 0;
    for (const [id, used] of await renderers(session)) seconds += used - (before.get(id) ?? used);
    assert.notEqual(outcome, "undecided", `${address} is undecided`);
    return { milliseconds: seconds * 1000, count: line.includes("count ") ? value : undefined };
  } finally {
    clearTimeout(watchdog);
    await page.close();
  }
};

/** The figures of a job's row, from the earlier runner and the present one. */
async function takeTurns(job, runners) {
  const sides = runners.map((run) => ({ run, runs: [] }));
  for (let turn = 0; turn < Number(options.turns); turn++) {
    // Each goes first in its turn, in case the first has an advantage.
    for (const { run, runs } of turn % 2 === 0 ? sides : sides.toReversed()) runs.push(await run(job));
  }
  const counts = new Set(sides.flatMap(({ runs }) => runs.map(({ count }) => count)));
  assert.equal(counts.size, 1, "the counts differ");
  const [then, now] = sides.map(({ runs }) => runs.map(({ milliseconds }) => milliseconds));
  const ratios = now.map((time, turn) => time / then[turn]);
  const spread = `${Math.min(...ratios).toFixed(2)}–${Math.max(...ratios).toFixed(2)}`;
  return [figure(median(then)), figure(median(now)), median(ratios).toFixed(2), spread];
}

/** @type {(title: string, ...runners: Runner[]) => Promise<void>} */
async function race(title, ...runners) {
  const row = table(title, "Earlier, ms", "Now, ms", "Now ÷ earlier", "Least and most");
  for (const job of jobs) {
    try {
      row(job.line, ...(await takeTurns(job, runners)));
    } catch (error) {
      console.error(`error: ${job.line}: ${error.message}`);
      process.exitCode = 1;
    }
  }
}

console.log(`Processor time, with --threads ${options.threads}: medians of ${options.turns} turns.`);
if (!options.browser) await race("Natively", natively(join(earlier, "quarte")), natively(process.env.QUARTE));
if (!options.native) {
  const sites = [await host({ folder: join(earlier, "dist") }), await host({ folder: DIST })];
  const browser = await launch();
  try {
    const session = await browser.newBrowserCDPSession();
    await race("In Chromium", ...sites.map(({ url }) => inBrowser(browser, session, url)));
  } finally {
    await browser.close();
    for (const site of sites) site.close();
  }
}
