// An answer is to the question that was asked, and nothing typed is dropped on the way.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { BEVERLEY, downloaded, entry, eventually, field, follow, fragment, holds, says, scenario, spot, unfolded } from "./helpers.mjs";

const shows = (page, label, value) => eventually(() => field(page, label).inputValue(), value);

scenario("a magic tour refuses by name the conditions that come with the question", async (page) => {
  await page.open("#/find?board=8x8&closed&holes=d4,e4");
  await field(page, "Magic").click();
  await says(page.id("error"), /cannot honour “Closed” and “Holes”/);
  assert.equal(await page.id("result").count(), 0);
  await field(page, "Magic").click();
  await says(page.id("result"), /A closed tour of the knight on 8×8 with 2 holes/);
  await page.open("#/find?board=12x12&closed&start=a1");
  await follow(page, "Is there a magic one?");
  await says(page.id("error"), /cannot honour “Closed” and “Start”/);
  await follow(page, "Leave them out");
  await says(page.id("result"), /magic tour.*12×12/);
});

scenario("what is typed outlasts a click elsewhere, until an example replaces it", async (page) => {
  await page.open("#/find?board=6x6");
  await page.click("Paint holes");
  await field(page, "Piece").fill("king");
  await page.mouse.click(...(await spot(page, 0.45, 0.45)));
  await says(page.id("result"), /of the king on 6×6 with a hole/);
  await field(page, "Board").fill("7x");
  await field(page, "Closed").check();
  await page.mouse.click(...(await spot(page, 0.75, 0.75)));
  await says(page.id("result"), /of the king on 6×6 with 2 holes/);
  await follow(page, "Another tour");
  await shows(page, "Board", "7x");
  assert.equal(await field(page, "Closed").isChecked(), true);
  await follow(page, "Camel 8×8");
  await shows(page, "Board", "8x8");
  assert.equal(await field(page, "Closed").isChecked(), false);

  await page.open("#/list?board=5x5");
  await (await unfolded(entry(page, "Which tours"))).selectOption("directed");
  await follow(page, "Next");
  await says(page.locator(".caption"), "No. 25");
  assert.equal(await entry(page, "Which tours").inputValue(), "directed");

  await page.open("#/compare?first=al-adli&second=jaenisch");
  await entry(page, "The first tour").fill(BEVERLEY);
  await follow(page, "Beverley’s magic tour");
  await holds(page.id("result"), "data-value", "0");
});

scenario("a value to stop at goes with its question, and only a proof is ticked", async (page) => {
  await page.open("#/find/best?board=10x10&closed&fewest=turns&until=90");
  await says(page.id("result"), /value that was asked for/);
  assert.equal(await page.id("result").locator(".yes").count(), 0);
  await field(page, "Board").fill("6x6");
  await shows(page, "Stop at", "");
  await page.click("Find the best");
  await holds(page.id("result"), "data-proved", "true");
  assert.equal(await page.id("result").locator(".yes").count(), 1);
  await field(page, "Stop at").fill("60");
  await field(page, "Board").fill("8x8");
  await page.click("Find the best");
  assert.match(await fragment(page), /board=8x8.*until=60/);
});

scenario("a circuit keeps its closing move in Explore, in a figure and in Compare", async (page) => {
  const movesDrawn = (svg) => [...svg.matchAll(/points="([^"]*)"/g)].map(([, points]) => points.split(" ").length - 1).reduce((a, b) => a + b);
  const GRID_LINES = 2 * 5;
  await page.open("#/atlas/records");
  await page.locator("[data-value='board=6x6&closed&uncrossed'] a.thumbnail").click();
  await says(page.locator("h1"), "A circuit of 6×6");
  await page.open("#/find/longest?board=6x6&closed&uncrossed");
  await holds(page.id("result"), "data-value", "12");
  await follow(page, "Open in Explore");
  await page.reload();
  await says(page.locator(".heading"), /A circuit of 6×6.*returns to its start in 12 moves/);
  await page.click("Numbered");
  await page.click("Line");
  assert.equal(movesDrawn(await downloaded(page, "SVG")), GRID_LINES + 12);
  const link = (await fragment(page)).slice(1);
  await page.open(`#/compare?first=${link}&second=${link}`);
  await holds(page.id("result"), "data-value", "0");
  await page.open(`#${link}`);
  await (await unfolded(page.getByRole("button", { name: "Closing move", includeHidden: true }))).click();
  await says(page.locator("h1"), "An unfinished route of 6×6");
});

scenario("a table says which tours it counts, and a spreadsheet gets every digit", async (page) => {
  await page.open("#/count?board=3x9..12&closed&by-symmetry");
  await follow(page, "Half-turn");
  await says(page.id("subject"), "Closed tours of the knight on 3×n, unchanged by the half turn");
  await says(page.getByLabel("Counts by length").locator("thead"), /closed half-turn diagrams/);
  await says(page.getByText("The b-file lists"), /closed half-turn diagrams/);

  await page.open("#/count?board=4x22..23");
  await says(page.id("subject"), /4×n/);
  const last = await page.id("result").getAttribute("data-value");
  assert.ok(last.length > 15);
  assert.ok((await downloaded(page, "Download CSV")).includes(`\n23,${last},`));
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("Download for a spreadsheet")]);
  assert.ok((await readFile(await download.path(), "utf8")).includes(`\n23,"=""${last}""",`));
});

scenario("the table of sizes counts the boards that it left undecided", async (page) => {
  await page.addInitScript(() => {
    // The smallest table with such a board takes many seconds. So two answers are changed, in a
    // table whose entries are a byte each, after its length.
    const UNDECIDED = 3;
    window.Worker = class extends Worker {
      constructor(...parts) {
        super(...parts);
        this.addEventListener("message", (event) => {
          if (event.data.Progress) event.stopImmediatePropagation();
          const table = event.data.Done?.outcome.Ok;
          if (table?.length === 26) table[2] = table[6] = UNDECIDED;
        });
      }
    };
  });
  await page.open("#/find/sizes?piece=knight&largest=5");
  await says(page.id("result"), /of 25 boards can be toured, and 2 more are undecided/);
});
