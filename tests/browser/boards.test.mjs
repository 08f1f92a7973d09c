// Other boards and pieces: picking them by pictures, and each screen's answer for them.

import assert from "node:assert/strict";
import axe from "axe-core";
import { control, eventually, follow, fragment, holds, says, scenario, spot } from "./helpers.mjs";

const phone = { context: { viewport: { width: 390, height: 720 }, hasTouch: true } };

const sheet = (page) => page.getByRole("dialog", { name: "Pick a board and a piece" });
const pick = (page, name) => sheet(page).getByRole("button", { name, exact: true }).click();
const options = async (page) => Object.fromEntries(new URLSearchParams((await fragment(page)).split("?")[1]));

/** Whether the whole of an element is on the screen, with nothing over it. */
const isSeen = (element) => {
  const { top, bottom, left, right } = element.getBoundingClientRect();
  const isWithin = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  return isWithin && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
};

scenario("on a phone, a board and a piece are picked with the board in sight, and Back undoes it", phone, async (page) => {
  await page.open("#/count?board=5x5&closed&start=e5");
  await page.click("Pick a board");
  const board = sheet(page).getByTestId("board");
  const assertUsable = async () => {
    for (const part of [board, page.id("picked"), control(page, "button", "Use these")]) assert.ok(await part.evaluate(isSeen));
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run(".picking", { resultTypes: ["violations"] }));
    assert.deepEqual(violations.map(({ id }) => id), []);
  };
  await pick(page, "Hexagon");
  await pick(page, "Side: less");
  await says(page.id("picked"), /^The hexagon of side 3\./);
  await assertUsable();
  await pick(page, "Piece");
  assert.ok(await control(page, "button", "Silver").isDisabled());
  await pick(page, "Wazir");
  await says(page.id("picked"), /^The wazir has 6 moves/);
  await assertUsable();
  await pick(page, "Use these");
  await holds(page.id("result"), "data-value", "1284");
  assert.deepEqual(await options(page), { board: "hexagon:3", piece: "wazir", closed: "" });
  await eventually(() => page.id("result").evaluate(isSeen), true);
  await page.goBack();
  await eventually(() => page.getByLabel("Board", { exact: true }).inputValue(), "5x5");
});

scenario("a shape is painted by dragging and by keys, on the board that is typed", async (page) => {
  await page.open("#/find");
  await page.getByLabel("Board", { exact: true }).fill("6x6");
  const opener = control(page, "button", "Pick a board");
  await opener.press("Enter");
  await says(page.id("picked"), /^The 6×6 board\./);
  await page.keyboard.press("Escape");
  await sheet(page).waitFor({ state: "detached" });
  assert.ok(await opener.evaluate((button) => button === document.activeElement));
  await opener.press("Enter");
  const board = sheet(page).getByTestId("board");
  for (const key of ["ArrowRight", "Enter"]) await board.press(key);
  await says(page.id("picked"), /with a hole/);
  const { x, y, width, height } = await board.boundingBox();
  await page.mouse.move(x + 0.45 * width, y + 0.4 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.6 * width, y + 0.4 * height, { steps: 4 });
  await page.mouse.up();
  await says(page.id("picked"), /with 3 holes/);
  await pick(page, "Use these");
  await says(page.id("result"), /6×6 with 3 holes/);
  assert.equal((await options(page)).holes, "a6,c4,d4");
});

scenario("a range of shapes is a table, whose rows and files are named for the shape", async (page) => {
  await page.open("#/count?board=triangle:3..6&piece=wazir&closed");
  await holds(page.id("result"), "data-value", "474");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("Download CSV")]);
  assert.match(download.suggestedFilename(), /^[\w.-]*triangle[\w.-]*$/);
  await page.getByLabel("Counts by length").getByRole("link", { name: "5", exact: true }).click();
  await holds(page.id("result"), "data-value", "26");
  assert.equal((await options(page)).board, "triangle:5");
});

scenario("whirling goes from Find to Count, and its drawing cannot be reversed", async (page) => {
  await page.open("#/find?board=6x6&whirling&closed");
  await says(page.id("result"), /A closed tour of the whirling knight/);
  await follow(page, "Count");
  await holds(page.id("result"), "data-value", "2");
  await page.open("#/draw?board=6x6&whirling");
  await page.click("Finish it");
  await says(page.id("progress"), /whirling knight/);
  assert.ok(await control(page, "button", "Reverse").isDisabled());
});

scenario("Hidato stays Hidato on hexagons, where it is played, solved, set and printed", async (page) => {
  await page.open("#/puzzle?board=4x4&piece=king&level=easy&seed=1");
  await page.id("progress").waitFor();
  await page.click("Pick a board");
  for (const name of ["Hexagon", "Side: less", "Use these"]) await pick(page, name);
  await eventually(() => page.title(), /^Hidato on the hexagon of side 3/);
  const left = async () => parseInt(await page.id("progress").textContent());
  for (let cells = await left(); cells > 0; cells--) {
    await page.click("Hint");
    await page.click("Write it in");
  }
  await says(page.id("progress"), /Solved!All 19 cells/);
  await follow(page, "Show the solution");
  await holds(page.id("result"), "data-outcome", "unique");
  await follow(page, "Open in Set");
  await page.getByRole("heading", { name: "Set a puzzle" }).waitFor();
  await holds(page.id("result"), "data-outcome", "unique");
  await page.getByText("Print or export").click();
  await follow(page, "Add to a worksheet");
  await says(page.id("worksheet"), /one step to a hexagon that touches/);
});

scenario("a poster is symmetric, and a board that has none is not said to have no tour", async (page) => {
  await page.open("#/find?board=14x14");
  await follow(page, "As a poster");
  await says(page.id("result"), /^A closed tour.*(turn|fold)/);
  await page.open("#/find?board=5x5&poster&holes=a1");
  await says(page.id("result"), /^No poster among the tours/);
  await follow(page, "Find any tour");
  await holds(page.id("result"), "data-outcome", "found");
});

scenario("among hexagons, a drag writes a run and a pencil only notes", async (page) => {
  await page.open("#/puzzle?link=p3.CWhleGFnb246MwAAAAV3YXppcgAAAAgPARAEEQcEDAgNBw8LEgoTAAAAAABKmiB%2D");
  await says(page.id("progress"), /^11 cells to go/);
  const [a2, a1, b1] = [await spot(page, 0.27, 0.64), await spot(page, 0.36, 0.81), await spot(page, 0.53, 0.81)];
  await page.click("Pencil");
  await page.mouse.click(...a1);
  await eventually(() => control(page, "button", "Undo").isEnabled(), true);
  await says(page.id("progress"), /^11 cells to go/);
  await page.click("Pencil");
  await page.mouse.move(...a2);
  await page.mouse.down();
  for (const cell of [a1, b1]) await page.mouse.move(...cell, { steps: 5 });
  await page.mouse.up();
  await says(page.id("progress"), /^9 cells to go/);
});

scenario("a one-way tour of a Möbius strip is saved, and compared with itself", async (page) => {
  await page.open("#/find?board=4x5&wrap=mobius&piece=silver");
  await follow(page, "Open in Explore");
  const link = (await fragment(page)).slice(1);
  await page.open(`#/compare?first=${link}&second=${link}`);
  await holds(page.id("result"), "data-value", "0");
  await page.open(`#/library?add=${link}`);
  await page.getByLabel("Name for this tour").press("Enter");
  await page.id("saved").waitFor();
  await page.reload();
  await says(page.id("saved"), /silver, the 4×5 Möbius strip/);
});
