// Games, drawings and typed clues are not lost, and a puzzle's answer is not given away.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { caughtUp, control, copied, entry, eventually, follow, fragment, holds, says, scenario, spot } from "./helpers.mjs";
import { SMALL, pick, solving, walk } from "./playing.mjs";

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");
const left = (page, cells) => says(page.getByTestId("progress"), new RegExp(`^${cells} cells? to go`));
const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);
const store = (page, key, text) => page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);

async function anotherTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(page.site.url + address);
  return tab;
}

/** Two taps at one instant, however slow the machine is. */
async function doubleTap(page, across, down) {
  const [x, y] = await spot(page, across, down);
  const session = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  for (const type of ["mousePressed", "mouseReleased", "mousePressed", "mouseReleased"]) {
    await session.send("Input.dispatchMouseEvent", { type, x, y, button: "left", timestamp });
  }
  await caughtUp(page);
}

scenario("a game outlasts a double tap, Start again, a reload and a second tab", async (page) => {
  await page.addInitScript(() => (StorageManager.prototype.persist = async () => (window.asked = true)));
  await page.open(SMALL);
  await left(page, 9);
  assert.equal(await page.evaluate(() => window.asked), undefined);
  await doubleTap(page, 0.64, 0.45);
  await left(page, 8);
  await eventually(() => page.evaluate(() => window.asked), true);
  await page.click("Pencil");
  await pick(page, "b2");
  await page.click("Start again");
  await page.reload();
  await page.click("Undo");
  await walk(page, "b2");
  await says(page.id("cell"), "b2 · blank, noted 3");
  const other = await anotherTab(page, SMALL);
  await left(other, 8);
  await pick(other, "a1");
  await left(page, 7);
  await pick(page, "b3");
  await left(other, 6);
});

scenario("the cell that a hint rings takes its number, and a resumed rung is still a rung", async (page) => {
  await page.open("#/puzzle?board=3x4&level=easy");
  await says(page.id("progress"), /cells to go/);
  const takeHint = async () => {
    await page.click("Hint");
    const [, number, square] = (await page.id("hint").textContent()).match(/(\d+) must go on (\w+)/);
    await pick(page, square);
    await says(page.id("cell"), `${square} · ${number}`);
  };
  await page.id("pen").fill("12");
  await takeHint();
  const cells = parseInt(await page.id("progress").textContent());
  await follow(page, "5×5");
  await follow(page, `3×4, ${cells} cells to go`);
  await says(page.locator("header .prose"), /from 1 to 12/);
  for (let done = 0; done < cells; done++) await takeHint();
  await says(page.id("ladder"), /^3×4 ✓/);
  await follow(page, "Next puzzle");
  await eventually(() => fragment(page), "#/puzzle?board=5x5&level=easy");
});

scenario("the puzzle of the day is that of the day on which it is chosen", async (page) => {
  await page.clock.setFixedTime(new Date(2027, 0, 31, 23, 59));
  await page.open(SMALL);
  await left(page, 9);
  await page.clock.setFixedTime(new Date(2027, 1, 1, 0, 1));
  await follow(page, "Puzzle of the day");
  await eventually(() => fragment(page), "#/puzzle?day=2027-02-01");
  await page.goBack();
  await left(page, 9);
});

scenario("games and drawings of version 1 open, and a text that cannot be read is left alone", async (page) => {
  await page.open("#/about");
  await store(page, "quarte-puzzles", sample("puzzles-v1.txt"));
  await store(page, "quarte-drawing", sample("drawing-v1.txt"));
  await page.open("#/puzzle?link=p1.AgUFAAABAQIAAAUUAQQFGAcBCggZ1DManA");
  await left(page, 19);
  await says(page.id("ladder"), /^3×4 ✓/);
  await page.click("Undo");
  assert.match(await stored(page, "quarte-puzzles"), /^quarte-puzzles 2\n.* solved\n.*entries= pencilled=11:2,17:2 future=/);
  await page.open("#/draw");
  await page.click("Redo");
  await says(page.id("progress"), /^3 of 64/);
  await says(page.id("earlier"), /^64 cells of 8×8/);
  for (const [key, address, square] of [["quarte-puzzles", SMALL, "c2"], ["quarte-drawing", "#/draw?board=3x4", "a1"]]) {
    const later = `${key} 9\nwhatever it may hold\n`;
    await store(page, key, later);
    await page.open(address);
    await pick(page, square);
    await says(page.id("progress"), /^(8 cells to go|1 of 12)/);
    await says(page.locator("main"), /cannot read/);
    assert.equal(await stored(page, key), later);
  }
});

scenario("two tabs keep each other's drawings, and a double tap draws once", async (page) => {
  await page.open("#/draw?board=5x5");
  await says(page.id("progress"), /^0 of 25/);
  await doubleTap(page, 1 / 5.58, 5 / 5.58);
  await says(page.id("progress"), /^1 of 25/);
  await page.click("Finish it");
  await says(page.id("progress"), /^An open tour/);
  const other = await anotherTab(page, "#/draw?board=3x4");
  await pick(other, "a1", "c2");
  await says(other.getByTestId("progress"), /^2 of 12/);
  const drawn = await control(other, "link", "Open in Explore").getAttribute("href");
  await eventually(async () => decodeURIComponent(await fragment(other)), `#/draw?tour=${drawn.slice(1)}`);
  await other.goto(`${page.site.url}#/draw?board=3x5`);
  await says(other.getByTestId("progress"), /^0 of 15/);
  await pick(other, "a1", "c2", "e1");
  await other.close();
  await page.click("Reverse");
  await page.reload();
  await says(page.id("earlier"), "3 cells of 3×5, knight2 cells of 3×4, knight");
});

scenario("what is typed on Solve outlasts a click on the board or on a size", async (page) => {
  const [grid, piece] = [entry(page, /^Grid/), entry(page, "Piece")];
  const text = async () => (await grid.inputValue()).replace(/ +/g, "").replaceAll("\n", "/");
  await page.open("#/solve?board=3x4");
  await grid.fill(". 2 . .\n. . . .\n. . . .");
  await piece.fill("king");
  await pick(page, "a3", "c3");
  await eventually(text, "123./..../....");
  await page.id("pen").fill("2");
  await pick(page, "a1");
  await says(page.id("objection"), /^2 is already on b3/);
  await grid.fill("1 2 3 4\n. . . .\n. . . .");
  await piece.fill("wazir");
  await follow(page, "5×5");
  await eventually(text, "1234./...../...../...../.....");
  assert.match(await fragment(page), /piece=wazir/);
  await page.goBack();
  await eventually(text, "123./..../....");
  await page.open(solving(". . . 5 4\n. . . . .\n. 17 . 7 2\n. . 9 . 1", "&piece=king&count"));
  await says(page.id("result"), /^264 solutionsThey differ on 12 cells/);
});

const clipboard = { context: { permissions: ["clipboard-read", "clipboard-write"] } };
scenario("Set's address and its link hold only the clues, and the setter goes on", clipboard, async (page) => {
  await page.open(`#/puzzle/set?tour=${encodeURIComponent("1 4 7 10\n8 11 2 5\n3 6 9 12")}&keep=1`);
  await holds(page.id("result"), "data-outcome", "several");
  await entry(page, /^A tour/).fill("a1 b3");
  await pick(page, "d1");
  await eventually(() => fragment(page), /^#\/puzzle\/set\?link=p1\.[\w%-]+$/);
  assert.equal(await entry(page, /^A tour/).inputValue(), "a1 b3");
  const link = await copied(page, "Copy its link");
  const friend = await anotherTab(page, await fragment(page));
  await left(friend, 10);
  await eventually(() => friend.url(), link);
  await page.reload();
  await pick(page, "c2");
  await says(page.id("result"), /^Exactly one solution.*3 clues/);
  await page.goBack();
  await says(page.id("result"), /^Exactly one solution.*2 clues/);
  await control(friend, "link", "Show the solution").click();
  await control(friend, "link", "Open in Set").click();
  await says(friend.getByTestId("result"), /^Exactly one solution.*2 clues/);
  await page.open(solving(`Try <${link}>.`));
  await holds(page.id("result"), "data-outcome", "unique");
});
