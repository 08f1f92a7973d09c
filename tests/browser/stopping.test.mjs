// Whatever is stopped keeps what it has finished.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { downloaded, eventually, follow, fragment, holds, prolong, says, scenario } from "./helpers.mjs";
import { DIST } from "./site.mjs";

/** Opens an address whose job of this kind never ends. */
async function stall(page, kind, address) {
  await page.open("#/about");
  await prolong(page, kind);
  await page.open(address);
}

scenario("a cancelled table by symmetry keeps its rows, through Back and reload", async (page) => {
  const lastRow = () => page.getByLabel("Counts by symmetry").locator("tbody tr").last();
  await stall(page, "BySymmetry", "#/count?board=3x10..12&closed&by-symmetry");
  await says(lastRow(), /^12176.*44$/);
  await page.id("cancel").click();
  await follow(page, "176");
  await holds(page.id("result"), "data-value", "176");
  for (const come of [page.goBack, page.reload]) {
    await come();
    await says(page.id("result"), /cancelled/);
    await says(lastRow(), /^12176.*44$/);
  }
  await page.click("Try again");
  await eventually(() => page.id("result").count(), 0);
});

scenario("cancelled shards can be saved, and the rest counted", async (page) => {
  await page.open("#/count?board=6x7&closed&shard=1..100000/100000");
  await page.id("rows").waitFor();
  await page.id("cancel").click();
  await page.reload();
  await says(page.id("result"), /cancelled/);
  const finished = Number(await page.id("rows").getAttribute("data-value"));
  const shards = (await downloaded(page, "Download the shard file")).trim().split("\n").map((line) => JSON.parse(line).shard);
  assert.deepEqual(shards, Array.from({ length: finished }, (_, i) => i + 1));
  await follow(page, "Count the rest, for a second file");
  assert.match(await fragment(page), new RegExp(`shard=${finished + 1}\\.\\.100000/100000`));
});

scenario("a cancelled search keeps its tours when one of them is opened", async (page) => {
  await stall(page, "CountMagic", "#/magic/count?board=4x8&lines=short");
  await page.getByText("to look at so far").waitFor();
  await page.id("cancel").click();
  const tours = await page.locator(".tile").count();
  await page.locator("a.thumbnail").first().click();
  await page.id("board").waitFor();
  await page.goBack();
  await says(page.id("result"), /cancelled/);
  assert.equal(await page.locator(".tile").count(), tours);

  await stall(page, "Backtrack", "#/find/backtrack?k=6&piece=knight&tours=2");
  await eventually(() => page.evaluate(() => window.hasEnded()), true);
  await page.id("cancel").click();
  await says(page.id("rows"), "2 closed tours so far");
});

scenario("the cap on memory is no more than the browser grants", async (page) => {
  const GRANTED_PAGES = 256 * 16;
  const stingy = `WebAssembly.Memory = new Proxy(WebAssembly.Memory, { construct(Memory, [limits]) {
    if (limits.maximum > ${GRANTED_PAGES}) throw new RangeError("out of memory");
    return new Memory(limits);
  } });`;
  await page.open();
  const worker = await page.locator("meta[name=quarte-solver]").getAttribute("content");
  const path = new URL(worker, page.site.url).pathname.slice(1);
  page.site.files[path] = stingy + (await readFile(join(DIST, path), "utf8"));
  await page.open("#/count?board=8x1..9&closed");
  await page.reload();
  await says(page.id("result"), /memory cap of 144 MB/);
  assert.equal(await page.getByRole("link", { name: /^Allow/ }).count(), 0);
});
