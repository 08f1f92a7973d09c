// Nothing that the visitor makes is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { downloaded, eventually, follow, fragment, holds, says, scenario } from "./helpers.mjs";

const LIBRARY = JSON.parse(readFileSync(new URL("../samples/library-v1.json", import.meta.url), "utf8"));

async function fillLibrary(page, count) {
  const tours = Array.from({ length: count }, (_, i) => ({ ...LIBRARY.tours[0], name: `Tour ${i + 1}` }));
  const buffer = Buffer.from(JSON.stringify({ ...LIBRARY, tours }));
  await page.open("#/library");
  await page.locator("input[type=file]").setInputFiles({ name: "library.json", mimeType: "application/json", buffer });
  await holds(page.id("result"), "data-value", String(count));
}

const names = (page) => page.id("saved").getByLabel("Name").evaluateAll((fields) => fields.map((field) => field.value));

scenario("a double click deletes one tour, and each deletion has its own Undo, where the tour was", async (page) => {
  await fillLibrary(page, 3);
  const remove = page.getByRole("button", { name: "Delete" }).first();
  await remove.dblclick({ delay: 80 });
  await eventually(() => names(page), ["Tour 2", "Tour 1"]);
  await remove.click();
  await holds(page.id("result"), "data-value", "1");
  await page.getByRole("button", { name: "Undo" }).first().dblclick({ delay: 80 });
  await eventually(() => names(page), ["Tour 3", "Tour 1"]);
  await page.click("Undo");
  await holds(page.id("result"), "data-value", "3");
  await page.reload();
  await eventually(() => names(page), ["Tour 3", "Tour 2", "Tour 1"]);
});

scenario("the library never shows a page that it does not have", async (page) => {
  await fillLibrary(page, 49);
  await page.open("#/library?page=3");
  await page.getByText("Page 3 of 3").waitFor();
  await page.click("Delete");
  await holds(page.id("result"), "data-value", "48");
  await page.reload();
  await page.getByText("Page 2 of 2").waitFor();
  assert.equal((await names(page)).length, 24);
});

scenario("a new name is exported and kept although its field is never left, and Escape takes it back", async (page) => {
  await fillLibrary(page, 1);
  const field = page.id("saved").getByLabel("Name");
  await field.click();
  await field.press("End");
  await page.keyboard.type(", mine");
  // As on a phone, where a tap on a button leaves the focus where it is.
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Export the library" }).dispatchEvent("click")]);
  assert.equal(JSON.parse(readFileSync(await download.path())).tours[0].name, "Tour 1, mine");
  const other = await page.context().newPage();
  await other.goto(`${page.site.url}#/library`);
  await eventually(() => other.getByTestId("saved").getByLabel("Name").inputValue(), "Tour 1, mine");
  await field.press("Escape");
  await eventually(async () => JSON.parse(await downloaded(page, "Export the library")).tours[0].name, "Tour 1");
});

for (const granted of [true, false]) {
  scenario(`the browser is asked to keep the library and the census, and its ${granted ? "yes" : "no"} is passed on`, async (page) => {
    await page.addInitScript((granted) => (StorageManager.prototype.persist = async () => ((window.asked = true), granted)), granted);
    await page.open("#/library");
    await holds(page.id("result"), "data-value", "0");
    assert.equal(await page.evaluate(() => window.asked), undefined);
    await page.click("Save");
    await says(page.id("durability"), granted ? /agreed to keep your library/ : /Export a copy.*Safari/);
    await page.open("#/magic/census?shards=1000000&to=1");
    await page.click("Start");
    await says(page.id("durability"), granted ? /agreed to keep these shards/ : /Export a copy.*these shards/);
  });
}

const drawn = (page, cells) => says(page.getByTestId("progress"), new RegExp(`^${cells}`));

scenario("a drawing outlasts a reload and its tab, with its history and Closed", async (page) => {
  await page.open("#/draw?board=6x6");
  await page.click("Closed");
  await page.click("Finish it");
  await drawn(page, "A closed tour");
  await page.click("Reverse");
  await page.click("Clear");
  await page.click("Undo");
  await page.reload();
  await holds(page.getByRole("button", { name: "Closed" }), "aria-pressed", "true");
  await page.click("Redo");
  await drawn(page, "0 of 36");
  await page.click("Undo");
  await drawn(page, "A closed tour");
  const address = await fragment(page);
  const later = await page.context().newPage();
  await page.close();
  await later.goto(`${page.site.url}#/draw`);
  await eventually(() => fragment(later), address);
  for (let times = 0; times < 2; times++) await later.getByRole("button", { name: "Undo" }).click();
  await drawn(later, "0 of 36");
});

scenario("a drawing is put by when another tour is edited, here or in another tab", async (page) => {
  await page.open("#/draw?board=5x5");
  await page.click("Finish it");
  await drawn(page, "An open tour.*5×5");
  await page.open("#/");
  await follow(page, "Edit");
  await drawn(page, "An open tour.*8×8");
  await page.click("25 cells of 5×5, knight");
  await drawn(page, "An open tour.*5×5");
  const other = await page.context().newPage();
  await other.goto(`${page.site.url}#/draw?board=3x4`);
  await other.getByRole("button", { name: "Finish it" }).click();
  await drawn(other, "An open tour.*3×4");
  await other.close();
  await page.click("Reverse");
  await says(page.id("earlier"), /12 cells of 3×4/);
});

scenario("the census comes back on the range last searched, and holds a lock while it searches", async (page) => {
  const range = "#/magic/census?shards=1000000&from=500001&to=600000";
  const locks = () => page.evaluate(async () => (await navigator.locks.query()).held.length);
  await page.open(range);
  await page.getByRole("button", { name: "Start" }).and(page.locator(":enabled")).dblclick({ delay: 80 });
  await eventually(async () => Number(await page.id("result").getAttribute("data-value")) > 0, true);
  assert.equal(await locks(), 1);
  await page.click("Pause");
  await eventually(locks, 0);
  await page.goto("about:blank");
  await page.open("#/magic/census");
  await page.getByRole("button", { name: "Resume" }).waitFor();
  assert.equal(await fragment(page), range);
  await page.open("#/magic/census?shards=7");
  await follow(page, "all tours in 1,000,000 shards");
  await eventually(() => fragment(page), range);
});
