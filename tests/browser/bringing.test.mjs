// Puzzles and boards that are pasted, dropped or chosen, in the view that they are brought to.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { BEVERLEY, entry, eventually, follow, fragment, holds, says, scenario } from "./helpers.mjs";

const sample = (name) => readFileSync(new URL(`../samples/reading/${name}`, import.meta.url), "utf8");
const file = (name) => ({ name, mimeType: "text/plain", buffer: Buffer.from(sample(name)) });

const paste = (place, text) =>
  place.evaluate((element, copied) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", copied);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

scenario("Solve takes a paste or a file, says how it read it, and takes the game and corrections", async (page) => {
  await page.open("#/solve");
  await holds(page.id("result"), "data-outcome", "unique");
  await paste(page.locator("body"), sample("size-pair-above-clues.txt"));
  await says(page.id("how"), /the knight on the 5×6 board, with 12 clues.*Line 1 agrees/);
  await says(page.id("result"), /No solution.*the knight on the 5×6 board/s);
  assert.deepEqual(await page.id("account").locator("[data-role=label]").allTextContents(), ["5", "6"]);
  await follow(page, "Hidato");
  await holds(page.id("result"), "data-outcome", "unique");
  await holds(page.getByRole("link", { name: "Hidato" }), "aria-current", "true");

  await page.getByText("Not read as you meant?").click();
  await entry(page, "Axes").selectOption("swap");
  await page.click("Solve");
  await says(page.id("how"), /the king on the 6×5 board.*swapped/);
  await page.reload();
  await says(page.id("how"), /6×5/);

  await page.getByLabel("Choose a file").setInputFiles(file("role-codes.json"));
  await says(page.id("error"), /“0” and “-1” both stand for cells/);
  await page.getByLabel("Holes are written").fill("-1");
  await page.click("Solve");
  await says(page.id("how"), /the king on the 3×4 board with a hole/);
});

scenario("a picture becomes the board, and a puzzle or a tour stays where it is pasted", async (page) => {
  await page.open("#/count?board=5x5&start=a1");
  await holds(page.id("result"), "data-value", "304");
  await paste(page.locator("body"), sample("shaped-zeros.txt"));
  await holds(page.id("result"), "data-value", "2");
  await says(page.id("how"), /5×5 board with 5 holes/);
  await page.goBack();
  await holds(page.id("result"), "data-value", "304");

  await page.open("#/find?board=8x8&closed");
  await paste(page.locator("input[name=board]"), "...\n.#\n...");
  await says(page.id("error"), /Line 2 has 2 cells/i);
  await paste(page.locator("input[name=board]"), "...\n.#.\n...");
  await eventually(() => fragment(page), "#/find?board=3x3&closed&holes=b2");
  await page.getByLabel("File…").setInputFiles(file("picture-no-spaces.txt"));
  await says(page.id("how"), /5×5 board with 4 holes/);

  await page.open("#/puzzle");
  await page.id("progress").waitFor();
  await paste(page.locator("body"), "1 . . .\n. . . 5\n. . . 12");
  await says(page.id("progress"), /^9 cells to go/);

  await page.open("#/magic");
  await holds(page.id("result"), "data-magic", "true");
  await paste(page.locator("body"), BEVERLEY.replace("64", "65"));
  await says(page.id("result"), /65 on c1/);
  assert.match(await fragment(page), /^#\/magic/);

  await page.open("#/open");
  await page.id("input").fill(sample("boxes-tall-empty-line.txt"));
  await follow(page, "Solve it as a puzzle");
  await holds(page.id("result"), "data-outcome", "unique");
});
