// Fills in a release's rows from its own build. README.md, beside this, has the steps.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { host, launch } from "../browser/site.mjs";
import { observeCommand, routeFrom, run } from "./command.mjs";
import { outline } from "./outline.mjs";
import { choose, newPage, observePage, permalinks, visit } from "./page.mjs";
import { RELEASES, pathIn, readRows, writeRows } from "./rows.mjs";

/** Milliseconds for which the page must stay the same before it is believed. */
const STILLNESS = 400;
/** How many times a page that is not ready is looked at before the recorder gives up. */
const MOST_LOOKS = 150;

const [release] = process.argv.slice(2);
if (!RELEASES.includes(release) || !process.env.QUARTE || !process.env.QUARTE_DIST) {
  console.error("usage: QUARTE=COMMAND QUARTE_DIST=SITE node tests/released/record.mjs RELEASE");
  console.error(`The releases with a folder are: ${RELEASES.join(", ")}`);
  process.exit(2);
}
const files = pathIn(release, "files");

/** The commands and flags that `--help` offers under `command`, and no row uses. */
async function uncovered(lines, command = "", inherited = []) {
  const help = (await run(`${command} --help`)).stdout.toString();
  const used = lines.filter((line) => line.startsWith(command)).flatMap((line) => line.split(" "));
  const flags = help.match(/(?<=^ +(?:-\w, )?)--?[a-zA-Z][\w-]*/gm);
  const missing = flags.filter((flag) => !inherited.includes(flag) && !used.includes(flag));
  const gaps = used.length > 0 ? missing.map((flag) => `${command}${flag}`) : [command];
  const listing = help.match(/^Commands:\n(.*?)\n\n/ms)?.[1] ?? "";
  for (const name of listing.match(/(?<=^ {2})(?!help)\w\S*/gm) ?? []) {
    gaps.push(...(await uncovered(lines, `${command}${name} `, flags)));
  }
  return gaps;
}

async function record(name, fill) {
  const rows = readRows(release, name);
  for (const row of rows) await fill(row);
  writeRows(release, name, rows);
  console.log(`${name}: ${rows.length} rows`);
}

/** Uses the release as a visitor would, so that it writes files and fills its databases. */
async function takeSteps(page, site) {
  const button = (name) => page.getByRole("button", { name, exact: true }).first();
  for (const step of readRows(release, "steps")) {
    if (step.run) assert.equal((await run(step.run, "", files)).status, 0, step.run);
    if (step.open) await page.goto(site.url + step.open);
    if (step.choose) await choose(page, release, step.choose);
    if (step.fill) {
      const field = page.getByLabel(step.fill, { exact: true }).first();
      await field.fill(step.with);
      await field.blur();
    }
    const download = step.saveAs && page.waitForEvent("download");
    if (step.press) await button(step.press).click();
    if (download) await (await download).saveAs(pathIn(release, "files", step.saveAs));
    if (step.until) await page.locator(`[data-testid=result][data-value="${step.until}"]`).waitFor();
    await sleep(STILLNESS);
  }
  const { origins } = await page.context().storageState({ indexedDB: true });
  const databases = origins[0].indexedDB;
  writeFileSync(pathIn(release, "databases.json"), `${JSON.stringify(databases, null, 1)}\n`);
  return databases;
}

async function fillCommand(row) {
  delete row.expect;
  row.expect = await observeCommand(release, row);
}

async function fillForms(row) {
  if (row.from) row.route = await routeFrom(row.from, "", files);
  row.written = {};
  for (const form of row.forms) {
    const { status, stdout, stderr } = await run(`convert - --to ${form}`, JSON.stringify(row.route));
    assert.equal(status, 0, `${row.about}: ${stderr}`);
    row.written[form] = stdout.toString();
  }
}

/** What the page shows once all that the row looks at is there, and nothing else is under way. */
async function settled(page, row) {
  const asked = row.look.split(" ");
  let last;
  for (let looks = 0; looks < MOST_LOOKS; looks++) {
    const seen = await observePage(page, row);
    const isReady = Object.keys(seen).every((look) => asked.includes(look) && seen[look] !== null);
    if (isReady && isDeepStrictEqual(seen, last)) return seen;
    last = seen;
    await sleep(STILLNESS);
  }
  throw new Error(`${row.open} did not settle: ${JSON.stringify(last)}`);
}

async function fillAddress(page, site, row) {
  await visit(page, site, release, row);
  const looks = Object.entries(await settled(page, row));
  row.expect = Object.fromEntries(looks.map(([look, seen]) => [look, outline(seen)]));
  if (!row.linksAt) return;
  const links = await permalinks(page);
  row.links = row.linksAt.map((place) => links.at(place));
  assert.ok(row.links.every(Boolean), `${row.open} has only ${links.length} links to tours`);
}

const soFar = RELEASES.filter((other) => Number(other) <= Number(release));
const lines = soFar.flatMap((other) => readRows(other, "commands")).flatMap((row) => row.run.split(" | "));
assert.deepEqual(await uncovered(lines.map((line) => `${line} `)), [], "these are in no row");

const site = await host();
const browser = await launch();
try {
  const hasSteps = readRows(release, "steps").length > 0;
  const databases = hasSteps ? await takeSteps(await newPage(browser, site), site) : undefined;
  await record("commands", fillCommand);
  await record("forms", fillForms);
  const clean = await newPage(browser, site);
  await record("addresses", (row) => fillAddress(clean, site, row));
  const stored = await newPage(browser, site, databases);
  await record("stored", (row) => fillAddress(stored, site, row));
} finally {
  await browser.close();
  site.close();
}
