// The historic tours, recognising them, plates, and comparing two tours.

import assert from "node:assert/strict";
import { assertTour, BEVERLEY, downloaded, entry, eventually, follow, grid, holds, rows, says, scenario } from "./helpers.mjs";

const era = (page, id) => page.locator(`[data-testid=historic][data-value=${id}]`);

scenario("a historic tour opens from the timeline, and is recognised however it is turned or brought", async (page) => {
  await page.open("#/atlas");
  await eventually(() => page.id("historic").count(), 17);
  await era(page, "al-adli").getByRole("link").click();
  await says(page.locator("h1"), "Al-Adli’s tour");
  assertTour(await grid(page), [1, 2], true);
  await page.click("Reflect");
  await says(page.id("known"), /^This is al-Adli’s tour, reflected\./);
  const renumbered = (await grid(page)).map((row) => row.map((number) => ((number + 9) % 64) + 1).join(" "));
  await follow(page, "Edit");
  await page.id("progress").waitFor();
  await holds(page.id("known"), "data-value", "al-adli");
  await page.open("#/open");
  await page.id("input").fill(renumbered.join("\n"));
  await says(page.id("known"), /al-Adli’s tour, reflected and started on another cell/);
  await follow(page, "See it in the Atlas");
  await holds(page.locator(".era.chosen"), "data-value", "al-adli");
  await page.open("#/magic/catalogue?class=07");
  await page.locator("a.thumbnail").first().click();
  await says(page.id("known"), /^This is no\. \d+ of the magic catalogue\./);
});

scenario("a gallery, or those ticked in it, is saved and printed as a plate", async (page) => {
  const captions = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map((match) => match[1]);
  await page.open("#/atlas");
  await page.click("Make a plate");
  await page.getByRole("button", { name: "Line", exact: true }).click();
  const all = captions(await downloaded(page, "SVG"));
  assert.deepEqual([all.join(" ").match(/\b\d{3,4}\b/g).length, all[2]], [17, "Al-Adli’s tour, about 840"]);
  for (const id of ["beverley", "euler-6x6"]) await era(page, id).getByRole("checkbox").check();
  await page.getByRole("button", { name: "Numbered" }).click();
  assert.equal(captions(await downloaded(page, "SVG")).length, 2 + 36 + 64);
  assert.match(await downloaded(page, "TikZ"), /Beverley’s.*Euler’s tour of 6×6.*\\end\{tikzpicture\}/s);
  await page.evaluate(() => (window.print = () => {}));
  await page.click("Print");
  await page.emulateMedia({ media: "print" });
  assert.deepEqual([await page.locator("#printed svg").isVisible(), await page.locator("main").isVisible()], [true, false]);
  const pdf = String(await page.pdf({ format: "A4" }));
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, 1);
});

scenario("a visitor's name for a tour stays text on a plate", async (page) => {
  await page.open("#/library");
  await page.getByLabel("Name for this tour").fill("<b>&\\end{x}");
  await page.click("Save");
  await holds(page.id("result"), "data-value", "1");
  await page.open("#/");
  await follow(page, "Save");
  await page.click("Save");
  await page.click("Make a plate");
  assert.match(await downloaded(page, "SVG"), />&lt;b&gt;&amp;\\end\{x\}</);
  assert.ok((await downloaded(page, "TikZ")).includes("\\&\\textbackslash{}end\\{x\\}"));
});

scenario("two tours are compared in the orientation that matches best", async (page) => {
  await page.open("#/compare");
  await says(page.id("result"), /share 30 moves.*reflected.*Only the first has 1 move: \w\d–\w\d/);
  await entry(page, "The first tour").fill("beverley");
  await entry(page, "The second tour").fill(rows(BEVERLEY).map((row) => row.map((n) => 65 - n).toReversed().join(" ")).join("\n"));
  await page.click("Compare");
  await says(page.id("result"), /the same diagram.*reflected/);
  await page.reload();
  await holds(page.id("result"), "data-value", "0");
  for (const [second, message] of [["rudrata", /4×8 cannot be laid over/], ["hello", /No tour was found/]]) {
    await page.open(`#/compare?first=beverley&second=${second}`);
    await says(page.id("error"), message);
    assert.equal(await page.id("result").count(), 0);
  }
  await page.open("#/atlas");
  await page.click("Make a plate");
  await page.click("Compare two");
  await says(page.id("error"), /exactly two/);
  for (const id of ["euler-halves", "roget-halves"]) await era(page, id).getByRole("checkbox").check();
  await page.click("Compare two");
  await says(page.locator(".panel"), /First: Euler’s two half-boards.*Second: Roget’s/);
});

scenario("ticks last from page to page, and only routes are compared", async (page) => {
  await page.open("#/4xn/browse?n=8");
  await page.click("Make a plate");
  await page.getByLabel("Include No. 2", { exact: true }).check();
  await follow(page, "Next");
  await page.getByLabel("Include No. 2", { exact: true }).waitFor({ state: "detached" });
  await page.locator(".tile input").first().check();
  await page.getByText("2 diagrams ticked, with 1 not on this page.").waitFor();
  assert.equal((await downloaded(page, "SVG")).match(/>No\. \d+</g).length, 2);

  await page.open("#/magic/beverley");
  await page.getByRole("button", { name: "Make a plate" }).first().click();
  for (const number of [1, 2]) await page.getByLabel(new RegExp(`^Include Arrangement ${number}\\b`)).first().check();
  await page.click("Compare two");
  await says(page.id("error"), /only routes can be compared/);
});
