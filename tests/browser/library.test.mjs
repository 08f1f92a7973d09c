// The library keeps what it was given, and a plate holds what is on the screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { BEVERLEY, control, downloaded, eventually, follow, fragment, holds, says, scenario } from "./helpers.mjs";

const LIBRARY = JSON.parse(readFileSync(new URL("../samples/library-v1.json", import.meta.url), "utf8"));

const choose = (page, text) => page.locator("input[type=file]").setInputFiles({ name: "file.json", mimeType: "text/plain", buffer: Buffer.from(text) });
const names = (page) => page.getByTestId("saved").getByLabel("Name").evaluateAll((fields) => fields.map((field) => field.value));
const captions = async (page) => [...(await downloaded(page, "SVG")).matchAll(/<text[^>]*>([^<]*)/g)].map((match) => match[1]);
const tick = (page, place) => page.locator(".tile > input").nth(place).check();

scenario("a library is exported, and comes back unchanged in a clean profile", async (page) => {
  const given = ["＂Euler＂", "马步（一）：闭合", "no\u00a0break ＼", "Эйлер \ufffd"];
  for (const [count, name] of given.entries()) {
    await page.open(`#/library?add=${LIBRARY.tours[0].link.slice(1)}`);
    await page.getByLabel("Name for this tour").fill(name);
    await page.click("Save");
    await holds(page.id("result"), "data-value", String(count + 1));
  }
  const backup = await downloaded(page, "Export the library");
  const profile = await page.context().browser().newContext({ serviceWorkers: "block" });
  try {
    const clean = await profile.newPage();
    await clean.goto(`${page.site.url}#/library`);
    await holds(clean.getByTestId("result"), "data-value", "0");
    await choose(clean, Buffer.from(backup.replace("Euler", "Eulér"), "latin1"));
    await says(clean.getByTestId("error"), /save the file as UTF-8/);
    await choose(clean, backup);
    await eventually(() => names(clean), given.toReversed());
    const [again] = await Promise.all([clean.waitForEvent("download"), control(clean, "button", "Export the library").click()]);
    assert.equal(readFileSync(await again.path(), "utf8"), backup);
  } finally {
    await profile.close();
  }
});

scenario("a tour is saved as it is shown, and never loses its name", async (page) => {
  await page.open();
  await page.click("Quartes");
  const shown = await fragment(page);
  await follow(page, "Save");
  await page.getByLabel("Name for this tour").fill("Mine");
  await page.click("Save");
  await page.id("saved").waitFor();
  for (const link of await page.id("saved").locator("a").filter({ hasNotText: "Compare" }).all()) await holds(link, "href", shown);
  const name = page.id("saved").getByLabel("Name");
  await name.press("End");
  for (let times = 0; times < "Mine".length; times++) await name.press("Backspace");
  assert.equal(await name.inputValue(), "");
  await eventually(async () => JSON.parse(await downloaded(page, "Export the library")).tours[0].name, "Mine");
  assert.equal(await name.inputValue(), "Mine");
});

scenario("a plate follows the library's names and deletions", async (page) => {
  await page.open("#/library");
  await choose(page, JSON.stringify({ ...LIBRARY, tours: ["C", "B", "A"].map((name) => ({ ...LIBRARY.tours[0], name })) }));
  await page.click("Make a plate");
  const plated = async () => (await captions(page)).filter((text) => !text.includes("×"));
  for (const place of [1, 0]) await tick(page, place);
  await page.id("saved").first().getByLabel("Name").fill("Renamed");
  assert.deepEqual(await plated(), ["B", "Renamed"]);
  await page.click("Delete");
  await page.getByText("1 diagram ticked.").waitFor();
  assert.deepEqual(await plated(), ["B"]);
  await page.click("Untick all");
  assert.deepEqual(await plated(), ["B", "C"]);
});

scenario("ticks stay with their own file or list", async (page) => {
  const small = "1 4 7 10\n12 9 2 5\n3 6 11 8";
  await page.open("#/open");
  await choose(page, [BEVERLEY, BEVERLEY, BEVERLEY].join("\n\n"));
  await page.click("Make a plate");
  await tick(page, 2);
  await choose(page, [small, small].join("\n\n"));
  await says(page.id("result"), /3×4/);
  assert.deepEqual(await captions(page), ["No. 1", "No. 2"]);

  await page.open("#/list?board=5x5&limit=4");
  await page.click("Make a plate");
  await tick(page, 1);
  await follow(page, "Next");
  await says(page.locator(".caption"), "No. 5");
  await tick(page, 0);
  await page.getByText("2 diagrams ticked, with 1 not on this page.").waitFor();
  assert.deepEqual(await captions(page), ["No. 2", "No. 5"]);
  await page.click("Compare two");
  await page.id("result").getByText("They share").waitFor();
  await page.click("Make a plate");
  assert.deepEqual(await captions(page), ["First", "Second"]);
});

scenario("a plate stays for a second printing, and each download has its type", async (page) => {
  await page.open("#/atlas");
  await page.click("Make a plate");
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    window.types = [];
    URL.createObjectURL = (blob) => (window.types.push(blob.type), create(blob));
    window.print = () => dispatchEvent(new Event("afterprint"));
  });
  await page.click("Print");
  assert.equal(String(await page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g).length, 1);
  for (const label of ["SVG", "TikZ"]) await downloaded(page, label);
  assert.equal(await page.locator("#printed svg").count(), 0);
  assert.deepEqual(await page.evaluate(() => window.types), ["image/svg+xml", "application/x-tex"]);
});
