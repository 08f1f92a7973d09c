// The five games, by touch on a phone, and as a setter makes them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { control, entry, eventually, follow, fragment, holds, says, scenario, stopClock, unfolded } from "./helpers.mjs";
import { SMALL, drag, tap } from "./playing.mjs";

const [PATH, WORDS] = readFileSync(new URL("../samples/puzzle-links-v2.txt", import.meta.url), "utf8").split("\n");
const phone = { context: { viewport: { width: 390, height: 720 }, hasTouch: true } };

async function assertInView(page, ...locators) {
  for (const locator of [page.id("board"), ...locators]) {
    const { y, height } = await locator.boundingBox();
    assert.ok(y >= 0 && y + height <= page.viewportSize().height + 1, `${locator} runs from ${y} to ${y + height}`);
  }
}

scenario("each game has a ladder, a puzzle of the day, and a hint in view with its board", phone, async (page) => {
  await page.open("#/puzzle?game=numbrix");
  await eventually(() => fragment(page), "#/puzzle?board=4x4&piece=wazir&level=easy");
  const hints = { Knight: /must go on/, Hidato: /must go on/, Numbrix: /must go on/, Checkpoints: /^Go to/, Words: /^The text goes on with/ };
  for (const [game, hint] of Object.entries(hints)) {
    await follow(page, game);
    await says(page.locator(".spread .games [aria-current]"), game);
    await page.click("Hint");
    await says(page.id("hint"), hint);
    await assertInView(page, page.id("hint"), control(page, "button", "Hint"));
  }
  await follow(page, "Puzzle of the day");
  await eventually(() => fragment(page), /^#\/puzzle\?day=[\d-]+&game=words$/);
  await says(page.id("spelt"), /^[A-Z][_ ]{16,}$/);
});

scenario("a finger draws a checkpoint path, is told what is in its way, and backs up", phone, async (page) => {
  const size = [4, 4];
  await page.open(`#/puzzle?link=${PATH}`);
  await drag(page, size, "a2 a3");
  await says(page.id("progress"), /Not 3 yet: 2 comes first/);
  await drag(page, size, "a2 b2 b3");
  await says(page.id("progress"), /A wall stands between b2 and b3/);
  await drag(page, size, "b2 d2 c2 c1");
  await says(page.id("progress"), /^11 cells to go/);
  await page.reload();
  await page.click("Check");
  await says(page.id("hint"), /goes astray on c1: go back 1 step/);
  await tap(page, size, "c2");
  await drag(page, size, "c2 c3 a3 a4 d4 d1 a1");
  await says(page.id("progress"), /^Solved!/);
  await assertInView(page, page.id("progress"));
});

scenario("a drag writes a knight's run, and a timer runs until the puzzle is solved", phone, async (page) => {
  await stopClock(page);
  await page.clock.resume();
  await page.open(SMALL);
  await page.click("Timer");
  await page.clock.runFor(61_000);
  await page.reload();
  await says(page.id("timer"), /1:\d\d$/);
  await drag(page, [4, 3], "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1");
  await says(page.id("progress"), /^Solved!All 12 cells, in 1:/);
  const time = await page.id("timer").textContent();
  await page.clock.runFor(5000);
  assert.equal(await page.id("timer").textContent(), time);
  await page.click("Start again");
  await says(page.id("timer"), /0:\d\d$/);
});

scenario("a word tour is spelt letter by letter, and then shows its text", phone, async (page) => {
  await page.open(`#/puzzle?link=${WORDS}`);
  await says(page.id("spelt"), "G____ _ ______");
  for (const square of ["b3", "a1", "c2"]) await tap(page, [4, 3], square);
  await says(page.id("spelt"), "Grüß_ _ ______");
  await drag(page, [4, 3], "c2 a3 b1 c3 d1 b2 d3 c1 a2");
  await says(page.id("spelt"), "Grüße, 马 Kinder");
  await follow(page, "Show the solution");
  await holds(page.id("result"), "data-outcome", "unique");
});

scenario("a setter's text gets a grid or a reason, and no address keeps it", async (page) => {
  await page.open("#/puzzle/set");
  await follow(page, "Words");
  const make = async (text) => {
    await entry(page, /^Text/).fill(text);
    await page.click("Make the grid");
  };
  await make("Step on no pets");
  await says(page.id("error"), /reads the same backwards/);
  await make("<b>Ge-heim</b> ist die-ser Satz");
  await eventually(() => fragment(page), /^#\/puzzle\/set\?link=p2\.[\w%-]+$/);
  await page.reload();
  await holds(page.id("result"), "data-outcome", "unique");
  await control(page, "textbox", "Board").fill("5x5");
  await page.click("Make the grid");
  await says(page.id("error"), /syllables, but the 5×5 board has 25 cells/);
  assert.match(await entry(page, /^Text/).inputValue(), /^<b>Ge-heim/);
  await page.open("#/puzzle?board=fit&words=hippopotamus");
  await eventually(() => fragment(page), /^#\/puzzle\?link=p2\./);
});

scenario("a setter adds checkpoints and walls, and Solve has each game", phone, async (page) => {
  await page.open(`#/solve?grid=${PATH}`);
  await follow(page, "Open in Set");
  await says(page.id("result"), /^Exactly one solution.*4 checkpoints, 1 wall/);
  await drag(page, [4, 4], "b3 b2");
  await says(page.id("result"), /4 checkpoints\.$/);
  await tap(page, [4, 4], "d4");
  await says(page.id("result"), /5 checkpoints\.$/);
  await assertInView(page, page.id("result"));
  await page.open("#/solve");
  for (const game of ["Checkpoints", "Words"]) {
    await follow(page, game);
    await says(page.locator(".games [aria-current]"), game);
    await holds(page.id("result"), "data-outcome", "unique");
  }
  await entry(page, /^Text/).fill("No pain, no gaim");
  await page.click("Solve");
  await says(page.id("result"), /The text has 1 of “m”, and the grid 0/);
});

scenario("Make a puzzle makes another each time, and a piece may be named by its game", async (page) => {
  await page.open("#/puzzle?board=4x4&piece=hidato&level=easy");
  await says(page.locator(".spread .games [aria-current]"), "Hidato");
  const seen = new Set();
  for (const seed of [1, 2]) {
    await page.click("Make a puzzle");
    await eventually(() => fragment(page), new RegExp(`seed=${seed}$`));
    await eventually(async () => seen.has(await page.id("board").getAttribute("aria-label")), false);
    seen.add(await page.id("board").getAttribute("aria-label"));
  }
});

scenario("the Atlas reads Rudraṭa's verse by its lines and by the knight", async (page) => {
  await page.open("#/atlas");
  await page.getByText("How the verse works").click();
  await (await unfolded(page.getByLabel("Syllables read"))).fill("9");
  await says(page.id("by-lines"), "se nā lī lī lī nā nā lī lī");
  await says(page.id("by-knight"), "se nā lī lī lī nā nā lī lī");
  await follow(page, "Count the routes that spell it");
  await holds(page.id("result"), "data-value", /^[1-9]/);
});
