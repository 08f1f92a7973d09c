// Holds each count's forecast against what the count then takes, on one thread.
// usage: node benches/forecasts.mjs [QUARTE]   It needs GNU time, and a built command.

import { spawnSync } from "node:child_process";

const QUARTE = process.argv[2] ?? "target/release/quarte";
/** Below these, a time or a memory is mostly that of starting a process. */
const LEAST_SECONDS = 0.1;
const LEAST_MEGABYTES = 20;
const TARGET = 3;

const JOBS = `
  6x20 --closed | 7x8 --closed | 6x8 | 5x30 | 7x7 --start a1 | 3x2000 --closed
  16x16 --piece wazir --closed | 10x10 --piece wazir | 8x12 --piece wazir --wrap ranks --closed
  6x6 --piece wazir --wrap both --closed | 3x4x4 --piece wazir --closed | 2^5 --piece wazir --closed
  7x7 --piece king --closed | 6x6 --piece king | 4x5 --piece knight+wazir | 4x6 --piece gnu --closed
  2x4x4 | 2x4x5 --closed | 3x3x4 --closed | 2x3x7 --closed
  5x5 --wrap both --closed | 4x5 --wrap both | 4x6 --wrap both --closed | 5x6 --wrap files --closed
  7x7 --holes d4 --closed | 8x8 --holes d4,d5,e4,e5 --closed | 10x10 --piece zebra --closed
  8x8 --closed --symmetry half | 10x10 --closed --symmetry quarter | 8x9 --closed --symmetry mirror
`.split(/[|\n]/).map((job) => job.trim()).filter(Boolean);

/** @type {(job: string, ...more: string[]) => {out: string, seconds: number, megabytes: number}} */
function run(job, ...more) {
  const command = [QUARTE, "count", ...job.split(" "), "--threads", "1", "--json", ...more];
  const { status, stdout, stderr } = spawnSync("time", ["-f", "%U %S %M", ...command], { encoding: "utf8" });
  if (status !== 0) throw new Error(`${job}: ${stderr}`);
  const [user, system, kilobytes] = stderr.trim().split(" ").map(Number);
  return { out: stdout, seconds: user + system, megabytes: kilobytes / 1000 };
}

/** @type {(foreseen: number, taken: number, least: number) => number} */
const ratio = (foreseen, taken, least) => Math.max(foreseen, least) / Math.max(taken, least);
/** @param {number} factor */
const isNear = (factor) => factor <= TARGET && factor >= 1 / TARGET;

console.log("| Job | Engine | Forecast, s | Taken, s | Forecast, MB | Taken, MB |\n|---|---|--:|--:|--:|--:|");
let times = 0;
let memories = 0;
for (const job of JOBS) {
  const { kind, seconds, megabytes } = JSON.parse(run(job, "--estimate").out);
  const taken = run(job);
  times += Number(isNear(ratio(seconds, taken.seconds, LEAST_SECONDS)));
  memories += Number(isNear(ratio(megabytes, taken.megabytes, LEAST_MEGABYTES)));
  console.log(`| ${job} | ${kind} | ${seconds.toFixed(2)} | ${taken.seconds.toFixed(2)} | ${megabytes} | ${Math.round(taken.megabytes)} |`);
}
console.log(`\nWithin a factor of ${TARGET}, of ${JOBS.length}: ${times} times and ${memories} memories.`);
