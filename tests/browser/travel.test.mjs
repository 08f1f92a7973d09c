// The question goes along from one verb to another, and what a verb cannot honour is named.

import assert from "node:assert/strict";
import { eventually, field, follow, fragment, holds, says, scenario } from "./helpers.mjs";

scenario("tabs and sections keep the question, and each answer names it", async (page) => {
  await page.open("#/count?board=5x5&start=a1");
  await holds(page.id("result"), "data-value", "304");
  await page.locator(".tabs").getByText("List them").click();
  await says(page.id("result"), "304 tours of the knight on 5×5 from a1");
  await page.click("Make a plate");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("SVG")]);
  assert.match(download.suggestedFilename(), /^5x5-from-a1-plate-[0-9a-f]{6}\.svg$/);
  await follow(page, "Find");
  await says(page.id("result"), /^An open tour of the knight on 5×5 from a1/);

  // What is typed and not yet sent goes too.
  await field(page, "Piece").fill("wazir");
  await follow(page, "The best tour");
  await says(page.id("result"), /Among the tours of the wazir on 5×5 from a1/);
  await follow(page, "The longest path");
  await says(page.id("result"), /Among the paths of the wazir on 5×5 from a1/);
  await follow(page, "Puzzles");
  await says(page.locator(".games [aria-current]"), "Numbrix");
  await follow(page, "Worksheet");
  await says(page.id("worksheet"), /one step up, down, left or right/);
  assert.equal(await fragment(page), "#/puzzle/sheet?board=5x5&piece=wazir&start=a1");
});

scenario("what a verb cannot honour is named, goes on to the next, and is left out in one tap", async (page) => {
  await page.open("#/find?board=6x6&closed&symmetry=quarter");
  for (const screen of ["The longest path", "Which sizes?", "Puzzles", "Worksheet"]) {
    await follow(page, screen);
    await says(page.id("error"), /cannot honour “Symmetry”\./);
    assert.equal(await page.id("result").count(), 0);
  }
  await follow(page, "Count");
  await holds(page.id("result"), "data-value", "10");
  await follow(page, "Magic tours");
  await says(page.id("error"), /cannot honour “Closed” and “Symmetry”/);
  await page.goBack();
  await follow(page, "Find");
  await follow(page, "The longest path");
  await follow(page, "Leave it out");
  await says(page.id("result"), /Among the closed paths of the knight on 6×6\./);
  assert.equal(await field(page, "Closed").isChecked(), true);

  await page.open("#/count?board=3x4..7");
  await follow(page, "List them");
  await says(page.id("error"), /one board, not a range/);
  await follow(page, "Use 3×7");
  await holds(page.id("result"), "data-value", "52");
});

scenario("four ranks keep their length, their way up and their table of symmetries", async (page) => {
  await page.open("#/count?board=7x4");
  await says(page.id("result"), /6,378 tours of the knight on 7×4/);
  await eventually(() => page.id("board").evaluate((canvas) => canvas.height > canvas.width), true);
  await says(page.getByLabel("Counts by symmetry"), /1,603/);
  await page.open("#/count?board=4x3..5");
  await follow(page, "By symmetry");
  await field(page, "Board").fill("4x7");
  await page.click("Count");
  assert.equal(await fragment(page), "#/count?board=4x7&by-symmetry");

  await page.open("#/4xn?n=6");
  for (const screen of ["Constructions", "Card puzzle", "Tables"]) await follow(page, screen);
  await says(page.id("result"), /^186 distinct tours/);
  await page.locator(".tabs .back").click();
  assert.equal(await fragment(page), "#/4xn?n=6");
});
