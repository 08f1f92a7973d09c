// The Puzzles section: playing, solving, setting, printing, and watching a search.

import assert from "node:assert/strict";
import { assertTour, control, copied, entry, eventually, follow, fragment, grid, holds, says, scenario } from "./helpers.mjs";
import { SMALL, pick, solving, walk } from "./playing.mjs";

scenario("a puzzle is played with hints and mistakes, survives a reload, and ends in Explore", async (page) => {
  // However long the machine takes between two digits, they are one number.
  await page.clock.setFixedTime(Date.now());
  await page.open(SMALL);
  await says(page.id("progress"), /^9 cells to go/);
  await pick(page, "b3");
  await says(page.id("progress"), /2 cannot go on b3: that is not a knight’s move from 1 on a3/);
  await page.click("Hint");
  await says(page.id("hint"), /2 must go on c2: it is the only free cell a move from 1\./);
  await page.click("Write it in");
  await pick(page, "a1");
  await page.keyboard.type("11");
  await pick(page, "c3");
  await page.click("Check");
  await says(page.id("hint"), /The first was 11 on c3: go back 1 step/);
  await page.click("Go back");
  await page.click("Pencil");
  await pick(page, "b2");
  await page.reload();
  await says(page.id("progress"), /^7 cells to go/);
  await walk(page, "b2");
  await says(page.id("cell"), "b2 · blank, noted 11");
  await page.keyboard.press("Control+z");
  await says(page.id("cell"), "b2 · blank");
  await page.click("Redo");
  await pick(page, "b3", "d2", "d1", "b2", "d3", "c1", "a2", "c3");
  await says(page.id("progress"), /^Solved!/);
  await follow(page, "Open in Explore");
  assertTour(await grid(page));
});

scenario("the ladder starts at 3×4 and ticks what is solved, and each day has a puzzle", async (page) => {
  await page.open("#/puzzle");
  await says(page.id("progress"), /cells to go/);
  for (let left = parseInt(await page.id("progress").textContent()); left > 0; left--) {
    await page.click("Hint");
    await page.click("Write it in");
  }
  await says(page.id("ladder"), /^3×4 ✓/);
  await page.reload();
  await says(page.id("progress"), /^Solved!/);
  await follow(page, "Next puzzle");
  await eventually(() => fragment(page), "#/puzzle?board=5x5&level=easy");
  await follow(page, "Puzzle of the day");
  await says(page.locator("h1"), /^The puzzle of \d{4}-\d\d-\d\d/);
  await page.open(SMALL.slice(0, -2));
  await says(page.id("error"), /cut off or altered/);
});

scenario("clues are typed on the board, and each outcome is explained", async (page) => {
  await page.open("#/solve?board=3x4&count");
  await holds(page.id("result"), "data-value", "16");
  await pick(page, "a3");
  await holds(page.id("result"), "data-value", "2");
  await page.click("Add that clue");
  await holds(page.id("result"), "data-outcome", "unique");
  await page.goBack();
  await page.id("pen").fill("2");
  await pick(page, "d1");
  await says(page.id("result"), /No solution1 on a3 and 2 on d1 must be 1 move apart/);
  await page.open("#/solve?board=3x4&start=a3&clues=d2:5,d1:12&count");
  await eventually(() => page.id("pen").inputValue(), "2");
  await pick(page, "d1", "d2");
  await holds(page.id("result"), "data-value", "2");
  await page.open("#/solve?board=3x4");
  await follow(page, "Show more solutions");
  await eventually(() => page.locator(".gallery canvas").count(), 16);
  await page.open(solving("1,,,\n,,,\n,,,12"));
  await follow(page, "Play it");
  await says(page.id("progress"), /^10 cells to go/);
  await page.open(solving("1 . . .\n. 5 . .\n. . . 5"));
  await says(page.id("error"), /5 is repeated.*line 2.*line 3/);
  await page.open("#/solve");
  for (const example of ["Hidato", "Numbrix"]) {
    await follow(page, example);
    await holds(page.id("result"), "data-outcome", "unique");
  }
  await follow(page, "Magic");
  await says(page.locator("h1"), "Complete a magic tour");
  await holds(page.id("result"), "data-value", "3");
});

scenario("a setter sees uniqueness change with each clue", async (page) => {
  await page.open(`#/puzzle/set?tour=${encodeURIComponent("1 4 7 10\n8 11 2 5\n3 6 9 12")}&keep=1`);
  await holds(page.id("result"), "data-outcome", "several");
  await pick(page, "d1");
  await holds(page.id("result"), "data-outcome", "unique");
  await says(page.id("result"), /2 clues/);
  await page.goBack();
  await control(page, "button", "Add that clue").dblclick({ delay: 80 });
  await says(page.id("result"), /^Exactly one solution.*2 clues/);
  await page.open("#/puzzle/set?keep=1,1");
  await says(page.id("result"), /1 clue\.$/);
  await page.open("#/puzzle/set?level=easy");
  await says(page.id("result"), /^Exactly one solution: easy/);
  await page.open("#/puzzle/set?tour=a1 b3 c5");
  await says(page.id("error"), /set from a whole tour/);
});

const clipboard = { context: { permissions: ["clipboard-read", "clipboard-write"] } };
scenario("a closed puzzle stays closed as text, without its clues, and on the drawing board", clipboard, async (page) => {
  await page.open("#/puzzle?board=3x10&closed&level=easy");
  await follow(page, "Show the solution");
  const text = await copied(page, "Copy as text");
  assert.match(text, /^# quarte board=3x10 piece=knight closed\n/);
  await page.open(solving(text));
  await follow(page, "Clear the clues");
  assert.ok(await entry(page, "Closed").isChecked());
  await page.goBack();
  await follow(page, "Play it");
  await says(page.locator("header .prose"), /with 1 a move from the last/);
  await follow(page, "Play without clues");
  await says(page.id("progress"), "0 of 30 cells.");
  await holds(control(page, "button", "Closed"), "aria-pressed", "true");
});

scenario("a puzzle that cannot be made as asked says so", async (page) => {
  for (const screen of ["#/puzzle", "#/puzzle/sheet"]) {
    await page.open(`${screen}?board=3x4&level=hard`);
    await page.getByText("No harder puzzle was found").waitFor();
    await page.open(`${screen}?board=4x4`);
    await follow(page, "See why on the board");
    await holds(page.id("result"), "data-outcome", "none");
  }
});

const phone = { context: { viewport: { width: 360, height: 740 }, hasTouch: true } };
scenario("on a small phone the tabs and buttons keep their rows, and the boards are large and in view", phone, async (page) => {
  const boxes = (selector) => page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const rowsOf = async (selector) => new Set((await boxes(selector)).map(({ top }) => top)).size;
  await page.open("#/find");
  await eventually(() => rowsOf(".tabs a"), 1);
  await page.open("#/puzzle");
  await says(page.locator(".readout"), "Click or tap a cell to choose it.");
  assert.deepEqual([await rowsOf(".tabs a"), await rowsOf(".puzzle .toggle"), await rowsOf(".puzzle > .buttons button:not(.toggle)")], [1, 1, 1]);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await follow(page, "5×5");
  await says(page.locator("header .prose"), /from 1 to 25/);
  await eventually(async () => (await boxes(".puzzle canvas"))[0].top > -1, true);
  await page.open("#/watch?board=8x8&start=d4");
  await eventually(async () => (await boxes(".race canvas")).map(({ width }) => width > 250), [true, true]);
});

scenario("two searches are stepped and played, and the link holds where they are", async (page) => {
  await page.open("#/watch?board=5x5&tie=last");
  await says(page.id("result"), /Backtracking finds a tour.*Warnsdorff’s rule finds a tour/);
  await says(page.id("failures"), /from 1\d of 25 starts/);
  await page.click("Step forward");
  await eventually(() => fragment(page), "#/watch?board=5x5&tie=last&step=1");
  await page.reload();
  await says(page.id("counts"), "1 step, 0 backtracks");
  const [, total] = (await page.id("result").textContent()).match(/tour: (.*?)\./);
  const slider = entry(page, "Steps taken");
  await slider.fill(String(Math.max(1, (await slider.getAttribute("max")) - 12_000)));
  await page.click("10,000/s");
  await page.click("Play");
  await says(page.id("counts"), total);
  await control(page, "button", "Play").waitFor();
  await follow(page, "Warnsdorff’s tour");
  assertTour(await grid(page));
  await page.open("#/watch?order=2,1");
  await says(page.id("error"), /must give each move once/);
  await page.open("#/watch?board=3x3x4");
  await says(page.id("error"), /on a rectangle/);
});
