// Open: what was read and what was passed over, many tours, and whatever is pasted or dropped.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { BEVERLEY, entry, eventually, holds, pixels, says, scenario, spot, unfolded } from "./helpers.mjs";

const SMALL = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((all) => {
    const data = new DataTransfer();
    for (const [name, text] of Object.entries(all)) data.items.add(new File([text], name));
    return data;
  }, files);
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

async function paste(page, field, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await field.click();
  await page.keyboard.press("ControlOrMeta+V");
}

const CLIPBOARD = { context: { permissions: ["clipboard-read", "clipboard-write"] } };
const tokens = (page, role) => page.id("account").locator(`[data-role=${role}]`).allTextContents();

scenario("the text shows what was read, and a token and its cell light each other", async (page) => {
  await page.open("#/open");
  await page.id("input").fill("Run 7 <b>\n3 | 1 4 7 10\n2 | 12 9 2 5\n1 | 3 6 11 8\nin 0.5 s");
  await eventually(() => tokens(page, "passed"), ["7", "0.5"]);
  assert.deepEqual([await tokens(page, "label"), (await tokens(page, "cell")).length], [["3", "2", "1"], 12]);
  await says(page.id("account"), /^Run 7 <b>/);
  const plain = await pixels(page);
  await page.id("account").getByText("12").hover();
  await eventually(async () => (await pixels(page)) !== plain, true);
  await page.id("board").scrollIntoViewIfNeeded();
  await page.mouse.move(...(await spot(page, 0.85, 0.2)));
  await says(page.id("account").locator(".lit"), "10");
});

scenario("a cell off the board is a fault at its place, and the rest is not passed on as a tour", async (page) => {
  await page.open("#/open");
  await page.id("input").fill("0 0\n1 2\n2 0\n0 1\n1 3\n2 1\n0 2\n2 3\n1 1\n0 3\n2 2\n1 0\n-1 2");
  await says(page.id("result"), /^Not a tour of the knight on the 3×4 board: on line 13, \(-1, 2\) is off the 3×4 board/);
  assert.deepEqual(await tokens(page, "fault"), ["-1", "2"]);
  assert.equal(await page.getByRole("link", { name: /^(Open in Explore|Edit|Save)$/ }).count(), 0);
});

scenario("a fault in a grid from 0 has the same numbers in the verdict and on the board", async (page) => {
  await page.open("#/open");
  await page.id("input").fill("0 3 6 9\n11 8 1 4\n2 5 7 10");
  await says(page.id("result"), /the step from 6 on c3/);
  await page.mouse.move(...(await spot(page, 0.65, 0.25)));
  await says(page.id("cell"), "c3 · 6");
});

scenario("Open, Explore and Draw give one verdict", async (page) => {
  await page.open("#/open");
  await page.id("input").fill("1 4 7\n6 # 2\n3 5 8");
  const verdict = /Not a tour of the knight on the 3×3 board with a hole: (on line 3, )?the step from 4 on b3 to 5 on b1/;
  await says(page.id("result"), verdict);
  assert.equal(await page.getByRole("link", { name: "Set a puzzle" }).count(), 0);
  await page.getByRole("link", { name: "Open in Explore" }).click();
  await says(page.locator("main"), verdict);
  await page.goBack();
  await page.getByRole("link", { name: "Edit" }).click();
  await says(page.locator("main"), verdict);
});

scenario("a paste replaces the sample, and is not judged by the last text's corrections", CLIPBOARD, async (page) => {
  await page.open("#/open");
  await paste(page, page.id("input"), BEVERLEY);
  await says(page.id("result"), /An open tour of the knight on the 8×8 board\./);
  assert.equal(await page.id("input").inputValue(), BEVERLEY);
  await (await unfolded(page.getByLabel("Blank cells are"))).selectOption("holes");
  await page.click("Read again");
  await page.id("input").fill(BEVERLEY.replace(/5[6-9]|6[0-4]/g, " ."));
  await says(page.id("result"), /Not a tour.*55 of the 64 cells/);
  await page.reload();
  await says(page.id("result"), /Not a tour.*55 of the 64 cells/);
});

scenario("spreadsheet cells that open with empty ones are read in Solve", CLIPBOARD, async (page) => {
  await page.open("#/magic/complete");
  const cells = BEVERLEY.trim().split("\n").map((rank) => rank.trim().split(/ +/));
  cells[0].fill("", 0, 2);
  await paste(page, entry(page, /^Grid/), cells.map((rank) => rank.join("\t")).join("\n"));
  await page.click("Solve");
  await eventually(() => page.evaluate(() => location.hash.startsWith("#/solve?grid=%09%09")), true);
  await holds(page.id("result"), "data-value", "1");
});

scenario("every tour of every dropped file is read and tallied", async (page) => {
  await page.open("#/open");
  await holds(page.id("result"), "data-tour", "true");
  const mirrored = SMALL.replace(/.+/g, (rank) => rank.split(" ").reverse().join(" "));
  await drop(page, { "a.txt": `${SMALL}\n${SMALL}\n${mirrored}`, "b.txt": `${BEVERLEY}\n\n${SMALL.replace("11", "13")}` });
  const summary = /Tours: 4 of 5\. One repeats an earlier one\. They draw 3 diagrams, or 2 up to symmetry/;
  await says(page.id("summary"), summary);
  await page.reload();
  await says(page.id("summary"), summary);
  await page.click("Show the first fault");
  await says(page.id("result"), /13 on c1 \(line 13\) is too great/);
  assert.deepEqual(await tokens(page, "fault"), ["13"]);
});

scenario("a dropped library or shard file is imported as what it is", async (page) => {
  await page.open("#/open");
  await holds(page.id("result"), "data-tour", "true");
  const library = sample("library-v1.json");
  const count = JSON.parse(library).tours.length;
  await drop(page, { "quarte-library.json": library });
  await holds(page.id("imported"), "data-value", String(count));
  await holds(page.id("result"), "data-value", String(count));
  await drop(page, { "again.json": library });
  await says(page.id("imported"), /^Added 0 tours.*here already/);
  await drop(page, { "shards.jsonl": sample("shards-v1.jsonl") });
  await says(page.locator("main"), /Verified.*: [1-9]\d* added/);
});
