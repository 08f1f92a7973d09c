// Magic tours of other boards.

import assert from "node:assert/strict";
import { assertTour, entry, eventually, follow, grid, holds, pixels, says, scenario } from "./helpers.mjs";

const total = (line) => line.reduce((sum, number) => sum + number);

/** Opens the answer in Explore, and adds up its lines with no help from the product. */
async function assertOpensMagicTour(page, hasDiagonals) {
  await follow(page, "Open in Explore");
  const numbers = await grid(page);
  assertTour(numbers);
  const files = numbers[0].map((_, x) => numbers.map((row) => row[x]));
  const diagonals = [numbers.map((row, y) => row[y]), numbers.map((row, y) => row.at(-1 - y))];
  for (const lines of [numbers, hasDiagonals ? [...files, ...diagonals] : files]) {
    assert.equal(new Set(lines.map(total)).size, 1);
  }
}

scenario("Find builds a magic tour, and another, and Back restores the first", async (page) => {
  await page.open("#/find");
  await follow(page, "A magic tour");
  await says(page.id("result"), /magic tour of the knight on.*12×12.*adds up to 870/);
  const first = await page.getByRole("link", { name: "Open in Explore" }).getAttribute("href");
  const picture = await pixels(page);
  await follow(page, "Another tour");
  await eventually(async () => (await pixels(page)) === picture, false);
  await page.goBack();
  await holds(page.getByRole("link", { name: "Open in Explore" }), "href", first);
  await assertOpensMagicTour(page, false);
});

scenario("diagonals are asked for in the form, and the tour is analysed", async (page) => {
  await page.open("#/magic/find");
  await page.getByLabel("Board", { exact: true }).fill("20x20");
  await entry(page, "Magic diagonals").check();
  await page.click("Find a magic tour");
  await says(page.id("result"), /diagonally magic.*4,010, and so do both diagonals/);
  await assertOpensMagicTour(page, true);
  await follow(page, "Analyse");
  await says(page.locator(".panel"), /in both diagonals too.*In the ranks, X is.*By files/s);
});

scenario("an oblong is searched, and an impossible board has its reason", async (page) => {
  await page.open("#/magic/find?board=10x10");
  await holds(page.id("result"), "data-outcome", "none");
  await says(page.id("result"), /No magic tour.*twice an odd number/);
  await page.open("#/magic/find?board=8x10&diagonal");
  await says(page.id("error"), /Only a square has long diagonals/);
  await page.open("#/magic/find?board=8x10");
  await holds(page.id("result"), "data-outcome", "found");
  await assertOpensMagicTour(page, false);
});
