import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { assertTour, downloaded, eventually, follow, fragment, grid, holds, pixels, says, scenario, spot } from "./helpers.mjs";

const SAMPLE = readFileSync(new URL("../samples/shards-v1.jsonl", import.meta.url), "utf8");
const FORMS = readFileSync(new URL("../../src/magic/catalogue/forms.txt", import.meta.url), "utf8").trim().split("\n");
/** The smallest shards, which end soonest. */
const TINY = "#/magic/census?shards=1000000";

const records = (text) => text.trim().split("\n").map((line) => JSON.parse(line));
const done = async (page) => Number(await page.getByTestId("result").getAttribute("data-value"));
const searched = (page, count) => holds(page.getByTestId("result"), "data-value", String(count));
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function bring(page, ...texts) {
  await page.locator("input[type=file]:enabled").waitFor();
  const files = texts.map((text, i) => ({ name: `<b>${i + 1}.jsonl`, mimeType: "text/plain", buffer: Buffer.from(text) }));
  await page.locator("input[type=file]").setInputFiles(files);
}

/** The file of a census in one shard, as docs/formats.md describes it. */
function wholeCensus(forms) {
  const paths = forms.map((form) => form.match(/../g).map(([file, rank]) => [8 - rank, "abcdefgh".indexOf(file)]));
  const check = crc32(JSON.stringify([1, 1, null, "1", paths])).toString(16).padStart(8, "0");
  const tours = paths.map((path) => ({ sides: [8, 8], path }));
  return JSON.stringify({ format: "quarte-shard", version: 1, shard: 1, shards: 1, class: null, nodes: "1", tours, check });
}

scenario("the census waits for Start, fills its map, pauses, and resumes after a reload", async (page) => {
  await page.open(TINY);
  await searched(page, 0);
  assert.equal(await page.id("cancel").count(), 0);
  const empty = await pixels(page);
  await page.click("Start");
  await eventually(async () => (await done(page)) >= 3, true);
  await says(page.id("details"), /about \d+ (h|min) left/);
  await page.click("Pause");
  await page.getByRole("button", { name: "Resume" }).waitFor();
  const paused = await done(page);
  assert.notEqual(await pixels(page), empty);
  assert.equal(new Set(records(await downloaded(page, "Export")).map(({ shard }) => shard)).size, paused);
  await page.reload();
  await searched(page, paused);
  await page.click("Resume");
  await eventually(async () => (await done(page)) > paused, true);
  await page.reload();
  const indexes = records(await downloaded(page, "Export")).map(({ shard }) => shard);
  assert.equal(new Set(indexes).size, indexes.length);
  await page.mouse.move(...(await spot(page, 0.001, 0.001)));
  await says(page.id("cell"), /^Shards [\d,]+–[\d,]+ · .*searched/);
});

scenario("a marked shard yields its tour on the plain solver, and a tile is chosen by keyboard", async (page) => {
  await page.open(`?threads=0${TINY}&class=27`);
  await page.click("Search a marked shard");
  await searched(page, 1);
  await says(page.id("found"), /Class 27/);
  await page.id("board").press("ArrowRight");
  await page.id("board").press("ArrowRight");
  await says(page.id("cell"), /^Shards 101–200/);
  await page.id("found").locator("a").first().click();
  const numbers = await grid(page);
  assertTour(numbers);
  assert.ok(numbers.every((row) => row.reduce((a, b) => a + b) === 260));
  await page.goBack();
  await says(page.id("found"), /Class 27/);
});

scenario("friends split a range by link, and two tabs add to one store", async (page) => {
  await page.open("#/magic/census");
  for (const [label, text] of [["Cut into shards", "1000000"], ["From shard", "3"], ["To shard", "9"]]) await page.getByLabel(label, { exact: true }).fill(text);
  await page.click("Choose");
  await page.getByLabel(/Split 7 shards among/).fill("3");
  const links = () => page.id("shares").locator("a").evaluateAll((links) => links.map((link) => link.hash));
  await eventually(links, ["3&to=4", "5&to=6", "7&to=9"].map((range) => `${TINY}&from=${range}`));
  const other = await page.context().newPage();
  await other.goto(page.site.url + (await links())[2]);
  await searched(other, 0);
  await follow(page, "Shards 3–4");
  await page.getByText("Your share: shards 3–4").waitFor();
  await Promise.all([page, other].map((tab) => press(tab, "Start")));
  for (const tab of [page, other]) await searched(tab, 5);
  await page.reload();
  await says(page.id("missing"), "Missing: 1..2, 5..6, 10..1000000.");
  await page.click("Forget…");
  await page.click("Keep them");
  assert.equal(await done(page), 5);
  await page.click("Forget…");
  await page.click("Delete them");
  for (const tab of [page, other]) await searched(tab, 0);
  await page.open("#/magic/census?shards=5&to=6");
  await says(page.id("error"), /no shard 6/);
});

scenario("after an import, the census opens on what was imported", async (page) => {
  await page.open("#/magic/census");
  await bring(page, SAMPLE);
  await says(page.id("imported"), /3 added/);
  await page.open("#/about");
  await page.open("#/magic/census");
  await searched(page, 3);
});

scenario("Quarte's own record is complete once it is imported", async (page) => {
  await page.open("#/magic/census");
  await bring(page, await downloaded(page, "Download the record"));
  await holds(page.id("result"), "data-complete", "true");
  await says(page.locator("main"), /140 arithmetic forms of 108 geometric tours/);
});

scenario("shard files are verified on the way in, and come out as they went in", async (page) => {
  const [first, second, third] = SAMPLE.trim().split("\n");
  await page.open("#/magic/census");
  await bring(page, `\ufeff${first}\r\n${second.slice(0, 60)}\r\n`, third.replace('"nodes":"', '"nodes":"1'), wholeCensus([]).replace('"version":1', '"version":2'));
  await says(page.id("imported"), /1 added.*<b>1.jsonl, line 2: it is cut off.*2.jsonl, line 1: .*checksum.*update Quarte/);
  assert.equal(await fragment(page), TINY);
  await searched(page, 1);
  await bring(page, SAMPLE, second, wholeCensus(FORMS));
  await says(page.id("imported"), /2 added; 1 here already.*Repeated.*: 2\..*Mismatched: <b>3.jsonl/);
  await page.reload();
  await searched(page, 3);
  await says(page.id("found"), /Class 27/);
  const inOrder = (text) => text.trim().split("\n").sort();
  assert.deepEqual(inOrder(await downloaded(page, "Export")), inOrder(SAMPLE));

  await bring(page, wholeCensus(FORMS.slice(1)));
  await says(page.id("imported"), /Nothing was imported.*lacks the catalogue/);
  await holds(page.id("result"), "data-complete", "false");
  await bring(page, wholeCensus(FORMS));
  await holds(page.id("result"), "data-complete", "true");
  await says(page.locator(".heading .verdicts"), /complete: 140 arithmetic forms of 108 geometric tours/);
  await follow(page, "all tours in 1,000,000 shards");
  await searched(page, 3);
});

for (const [state, message, sabotage] of [
  ["full", /is full.*export them/, () => (IDBObjectStore.prototype.add = () => { throw new DOMException("", "QuotaExceededError"); })],
  ["blocked", /is blocked.*export them/, () => (IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); })],
]) {
  scenario(`shards that a ${state} store will not take stay in the tab, to be exported`, async (page) => {
    await page.addInitScript(sabotage);
    await page.open(`${TINY}&to=2`);
    await page.click("Start");
    await searched(page, 2);
    await says(page.id("error"), message);
    await follow(page, "Quads");
    await page.goBack();
    await searched(page, 2);
    assert.deepEqual(records(await downloaded(page, "Export")).map(({ shard }) => shard).sort(), [1, 2]);
  });
}
