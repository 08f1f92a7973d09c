import assert from "node:assert/strict";
import { assertTour, BEVERLEY, entry, eventually, follow, grid, holds, pixels, prolong, rows, says, scenario, spot, unfolded } from "./helpers.mjs";

const figures = (page) => page.locator(".thumbnail");

async function assertOpensMagicTour(page, figure) {
  await figure.click();
  const numbers = await grid(page);
  assertTour(numbers);
  for (const lines of [numbers, numbers[0].map((_, x) => numbers.map((row) => row[x]))]) {
    assert.equal(new Set(lines.map((line) => line.reduce((a, b) => a + b))).size, 1);
  }
  return numbers;
}

scenario("a pasted grid is judged as a tour and as magic", async (page) => {
  await page.open("#/magic");
  await says(page.id("result"), /open tour.*Magic: every rank adds up to 260/);
  const swapped = rows(BEVERLEY);
  swapped.push(swapped.shift());
  await page.id("input").fill(swapped.map((row) => row.join("\t")).join("\r\n"));
  await says(page.id("result"), /Not a tour.*from 1 on a1 to 2 on c8.*Magic/);
  await page.id("input").fill("1 4 7 10\n12 9 2 5\n3 6 11 8");
  await says(page.id("result"), /open tour.*Not magic: rank 3 adds up to 22, not 26/);
  await says(page.locator(".panel"), /not apply/);
  await page.reload();
  await says(page.id("result"), /3×4/);
  await page.id("input").fill("<img src=x>");
  await says(page.id("error"), /No tour was found/);
});

scenario("a finding draws itself on the board, and a cell lights its findings", async (page) => {
  await page.open("#/magic");
  await says(page.locator(".panel"), /Class 27.*X = 60, N = 20.*2 contiguous pairs/s);
  const plain = await pixels(page);
  await page.locator(".finding", { hasText: "beverley" }).last().hover();
  await eventually(async () => (await pixels(page)) !== plain, true);
  await page.mouse.move(...(await spot(page, 0.32, 0.22)));
  await eventually(async () => (await page.locator(".finding.lit").allTextContents()).join(), /beverley/);
});

scenario("the 78 regular magic tours stream into a gallery that opens in Explore", async (page) => {
  await page.addInitScript(() => {
    window.streamed = 0;
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => (window.streamed += data.Progress?.length ?? 0));
      }
    };
  });
  await page.open("#/magic/regular");
  await says(page.id("result"), /78 tours, in 105 forms/);
  assert.ok((await page.evaluate(() => window.streamed)) > 78 * 64 * 4, "every tour came ahead of the answer");
  assert.equal(new Set(await figures(page).evaluateAll((all) => all.map((link) => link.hash))).size, 78);
  await assertOpensMagicTour(page, figures(page).last());
});

scenario("the catalogue says what it holds, filters, and can be searched for again", async (page) => {
  await page.open("#/magic/catalogue");
  await says(page.id("result"), /^108 tours, of a published total of 108/);
  await (await unfolded(entry(page, "Class").first())).selectOption("27");
  await holds(page.id("result"), "data-value", "20");
  await page.reload();
  await holds(page.id("result"), "data-value", "20");
  await prolong(page, "SearchCatalogue");
  await page.click("Run the search");
  await says(page.getByText(/tours so far/), /^(7[89]|[89]\d|10\d) tours/);
  await page.id("cancel").click();
  await assertOpensMagicTour(page, figures(page).first());
});

scenario("quads are put together into a matrix, which shows N", async (page) => {
  await page.open("#/magic/quads");
  await holds(page.id("result"), "data-value", "45");
  await says(page.id("n"), /ranks: (20 ){7}20/);
  await page.click("All");
  await holds(page.id("result"), "data-value", "322");
  await page.locator(".choice", { hasText: /ranks [+−]/ }).first().click();
  await eventually(() => page.id("n").locator(".no").count().then(Boolean), true);
  await page.click("Those that make N = 20 here");
  await page.locator(".choice").first().click();
  await eventually(() => page.id("n").locator(".yes").count(), 2);
});

scenario("Murray's three worked examples come out as printed", async (page) => {
  await page.open("#/magic/procedure");
  await says(page.id("result"), /36 and 68: not magic/);
  for (const sums of [/44 and/, /52 and/]) {
    await follow(page, "Slide right");
    await says(page.id("result"), sums);
  }
  await page.open("#/magic/procedure?start=6");
  await says(page.id("result"), /60 and 60: magic from quarte 11/);
  await follow(page, "Murray’s example 2");
  await says(page.id("result"), /65 and 70: not magic/);
  await follow(page, "Murray’s example 3");
  await says(page.id("result"), /60 and 60: magic from quarte 13/);
  await follow(page, "Analyse this tour");
  await says(page.id("result"), /Magic: every rank adds up to 260/);
});

scenario("the Beverley class and the semiregular substitution are worked out", async (page) => {
  await page.open("#/magic/beverley");
  await says(page.locator("main"), /18 arrangements.*14 .*tours/s);
  await assertOpensMagicTour(page, figures(page).last());
  await page.open("#/magic/semiregular");
  await says(page.locator("main"), /00j.*05a.*27f/s);
});

scenario("a partly numbered grid is completed, or proved to have no completion", async (page) => {
  await page.open("#/magic/find");
  await page.getByRole("link", { name: "Complete a partly numbered grid" }).click();
  await holds(page.id("result"), "data-value", "3");
  await entry(page, /^Grid/).fill(BEVERLEY.replace(/\d+/g, (n) => ({ 1: 1, 30: 2 })[n] ?? "."));
  await page.click("Solve");
  await holds(page.id("result"), "data-value", "0");
  await says(page.id("result"), /No magic tour fits these clues: 1 on a8 and 2 on b8/);
  await page.goBack();
  assert.equal((await assertOpensMagicTour(page, figures(page).first()))[0][0], 1);
});

scenario("Kumar's counts come out, and their tours are browsed", async (page) => {
  await page.open("#/magic/count");
  await holds(page.id("result"), "data-value", "16");
  await follow(page, "4×8, long lines");
  await holds(page.id("result"), "data-value", "136");
  await follow(page, "4×18, fully magic");
  await holds(page.id("result"), "data-value", "16");
  await assertOpensMagicTour(page, figures(page).first());
});

scenario("a repeated number is named at the first address of completion", async (page) => {
  const grid = ["1 . . . . . . 1", ...Array(7).fill(". . . . . . . .")].join("%0A");
  await page.open(`#/magic/complete?grid=${grid}`);
  await says(page.id("error"), /1 is repeated/);
});
