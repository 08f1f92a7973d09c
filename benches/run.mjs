// Times the same jobs natively and in Chromium, on one thread and on all. Start it with
// scripts/bench.

import assert from "node:assert/strict";
import { availableParallelism, cpus } from "node:os";
import { host, launch } from "../tests/browser/site.mjs";
import { measureCensus } from "./census.mjs";
import { measureDoors } from "./doors/doors.mjs";
import { racePlain } from "./doors/plain.mjs";
import { JOBS, LONG_JOBS } from "./jobs.mjs";
import { measurePage } from "./page.mjs";
import { figure, library, median, native, table, wasm } from "./runners.mjs";

const ROUNDS = 41;
const MILLISECONDS_A_JOB = 5000;

const filters = process.argv.slice(2);
const wanted = (name) => filters.length === 0 || filters.some((filter) => name.includes(filter));
const all = availableParallelism();
const [site, browser] = [await host(), await launch()];
const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
await page.goto(site.url);
await page.getByTestId("threads").waitFor();
const [machine, tab] = [native(), await wasm(page)];

console.log(`${cpus()[0].model}, ${all} threads; Chromium ${browser.version()}. Median milliseconds; the first run of several is a warm-up.`);
const row = table("Job", "Native, 1", `Native, ${all}`, "Wasm, 1", `Wasm, ${all}`, "Wasm ÷ native", `Wasm, 1 ÷ ${all}`, "Worker's MB so far");
const ways = [[machine, 1], [machine, all], [tab, 1], [tab, all]];
for (const [name, job] of JOBS.filter(([name]) => wanted(name))) {
  const times = ways.map(() => []);
  let memory;
  const checksums = new Set();
  // The four ways take turns, so that a busy spell on the machine falls on them all.
  for (let round = 0, start = Date.now(); round <= ROUNDS && (round < 1 || Date.now() - start < MILLISECONDS_A_JOB); round++) {
    for (const [i, [runner, threads]] of ways.entries()) {
      const { milliseconds, checksum, megabytes } = await runner.run(job, threads);
      checksums.add(checksum);
      times[i].push(milliseconds);
      memory = megabytes;
    }
  }
  assert.equal(checksums.size, 1, `${name}: the answers differ`);
  const [native1, nativeAll, wasm1, wasmAll] = times.map((each) => median(each.length > 1 ? each.slice(1) : each));
  row(name, ...[native1, nativeAll, wasm1, wasmAll].map(figure), (wasm1 / native1).toFixed(2), (wasm1 / wasmAll).toFixed(2), memory);
}
for (const [name, job] of LONG_JOBS.filter(([name]) => filters.includes(name))) {
  const { milliseconds, megabytes } = await tab.run(job, all);
  row(name, "", "", "", figure(milliseconds), "", "", megabytes);
}
if (filters.includes("census")) await measureCensus(machine, tab);
const rust = library();
if (wanted("doors")) await measureDoors(rust, page, site.url, all);
if (wanted("plain")) await racePlain(rust);
rust.close();
if (wanted("page")) await measurePage(page, site.url, tab, all);

machine.close();
await browser.close();
site.close();
