// A place is kept, a paste replaces, marks have keys, figures show what is said, and words are explained.

import assert from "node:assert/strict";
import { BEVERLEY, control, copied, downloaded, entry, eventually, follow, fragment, holds, says, scenario } from "./helpers.mjs";

const SMALL = "1 4 7 10\n12 9 2 5\n3 6 11 8";
const clipboard = { context: { permissions: ["clipboard-read", "clipboard-write"] } };

async function paste(page, field, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field.focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.press("Control+V");
}

const isInView = (element) => element.getBoundingClientRect().top > 0 && element.getBoundingClientRect().bottom < innerHeight;
const focused = (page) => page.evaluate(() => document.activeElement.textContent);

scenario("a whole text replaces the last, a piece of one mends it, and typing keeps the place", clipboard, async (page) => {
  await page.open("#/open");
  const box = page.id("input");
  for (const text of [BEVERLEY, SMALL, `${SMALL}\n\n${BEVERLEY}`]) {
    await paste(page, box, text);
    await eventually(() => box.inputValue(), text);
  }
  await page.click("Next");
  await box.press("Enter");
  await says(page.id("result"), /Magic: every rank/);
  await follow(page, "Open in Explore");
  await page.goBack();
  await says(page.locator("main"), /Tour 2 of 2/);
  await paste(page, box, SMALL.slice(0, -2));
  await eventually(() => fragment(page), "#/open");
  await paste(page, box, " 8");
  await eventually(() => box.inputValue(), SMALL);
  await says(page.id("result"), /Not magic/);
  assert.equal(await page.id("result").locator(".no").count(), 0);

  await page.open("#/compare");
  await paste(page, entry(page, "The first tour"), SMALL);
  assert.equal(await page.locator("[name=first]").inputValue(), SMALL);
});

scenario("a place is kept in Murray's test and in a list, and is marked in the Atlas", async (page) => {
  await page.open("#/magic/procedure?page=2");
  await page.getByLabel("Formulae").getByRole("link").nth(2).click();
  await says(page.locator("main"), /Page 2 of/);
  await holds(page.getByLabel("Formulae").getByRole("link").nth(2), "aria-current", "true");
  for (const address of ["#/list?board=5x5&start=a1&from=999", "#/4xn/browse?n=5&from=999"]) {
    await page.open(address);
    await says(page.id("error"), /no number “999”/);
    await follow(page, "Last");
    await eventually(() => page.id("error").count(), 0);
  }
  await page.open("#/magic/catalogue");
  await page.locator(".card a.thumbnail").nth(70).click();
  await follow(page, "See it in the Atlas");
  await says(page.locator(".chosen"), /No. 71 /);
  await eventually(() => page.locator(".chosen").evaluate(isInView), true);
  await page.open("#/atlas/records");
  const record = await page.id("record").nth(1).getAttribute("data-value");
  await page.locator(".record a.thumbnail").nth(1).click();
  await follow(page, "See the records");
  await holds(page.locator(".chosen"), "data-value", record);
  await page.open("#/find/double?k=7&piece=wazir");
  await page.locator(".tabs").getByText("Backtracking").click();
  assert.equal(await fragment(page), "#/find/backtrack?k=7&piece=wazir");
});

scenario("a library's card hands the focus on when it is deleted, and leads to Compare", async (page) => {
  await page.open("#/library");
  await page.click("Save");
  await control(page, "button", "Delete").press("Enter");
  await eventually(() => focused(page), "Undo");
  await page.keyboard.press("Enter");
  await eventually(() => focused(page), "Open");
  await page.id("saved").getByRole("link", { name: "Compare" }).click();
  await says(page.locator("main"), /Give the second tour/);
});

scenario("marks have keys, and figures show what their words say", async (page) => {
  for (const [address, key] of [
    ["#/count?board=5x5&closed", /13 lit cells.*12 other cells/],
    ["#/find/longest?board=4x4", /not visited/],
    ["#/find?board=6x6&through=a1-b3&avoid=c3-e4", /moves asked for.*moves to avoid/],
    ["#/find?board=2^6&euclidean&picture=strip", /^01$/],
  ]) {
    await page.open(address);
    await says(page.locator(".stage .legend"), key);
  }
  const idea = (title) => page.locator(".idea").filter({ has: page.getByRole("heading", { name: title }) });
  for (const [n, strays] of [[7, /1 move off/], [8, /3 moves off/]]) {
    await page.open(`#/4xn?n=${n}`);
    await says(idea("Braids").locator(".legend"), strays);
  }
  await says(idea("Squares and diamonds").locator(".legend"), /square.*diamond|diamond.*square/);
  await page.open("#/4xn/constructions?n=200");
  const isAtItsEnd = (frame) => frame.firstChild.getBoundingClientRect().right - frame.getBoundingClientRect().right < 1;
  assert.ok(await page.locator(".braided .long").last().evaluate(isAtItsEnd));

  await page.open("#/theory/hypercubes");
  const stages = new Set();
  for (const stage of ["Two copies", "Switch", "Reverse", "Join"]) {
    await follow(page, stage);
    await eventually(async () => stages.has(await idea("Doubling").locator("canvas").evaluate((canvas) => canvas.toDataURL())), false);
    stages.add(await idea("Doubling").locator("canvas").evaluate((canvas) => canvas.toDataURL()));
  }
  await idea("Doubling").getByRole("link", { name: "Open in Explore" }).click();
  await says(page.locator("h1"), /closed tour of 2\^7/);
  await page.open("#/atlas");
  const perec = () => page.locator("[data-value=perec] canvas").evaluate((canvas) => (canvas.scrollIntoView(), canvas.toDataURL()));
  await eventually(async () => (await perec()).length > 10_000, true);
  const numbered = await perec();
  await page.open("#/atlas?style=line");
  await eventually(async () => (await perec()) === numbered, false);
});

scenario("the card puzzle is attempted, with reasons, hints and Back", async (page) => {
  await page.open("#/4xn/cards");
  for (const square of ["a1", "b2"]) await page.click(`${square}, empty`);
  await says(page.id("progress"), /must be a knight’s move from the A♠/);
  assert.equal(await fragment(page), "#/4xn/cards?laid=a1");
  await page.goBack();
  await page.click("b2, empty");
  await page.click("Hint");
  await says(page.id("progress"), /No solution begins like this. Take back 1 card/);
  await page.click("Undo");
  await follow(page, "Show them");
  const cards = await page.locator(".cards li").allTextContents();
  const order = ["♠", "♥", "♣", "♦"].flatMap((suit) => "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ").map((value) => `${value}${suit}\ufe0e`));
  const squares = order.map((card) => cards.indexOf(card)).map((cell) => "abcdefghijklm"[cell % 13] + (4 - Math.floor(cell / 13)));
  await page.open(`#/4xn/cards?laid=${squares.slice(0, -1)}`);
  await page.click("Hint");
  await says(page.id("progress"), /^Solved!/);
});

scenario("rare words are folded or linked, and no flag of the command is shown", async (page) => {
  for (const address of ["#/find", "#/count", "#/list"]) {
    await page.open(address);
    await page.id("result").waitFor();
    assert.doesNotMatch(await page.locator("main form").first().innerText(), /Euclidean|Family|Which tours/);
  }
  await page.open("#/count?board=4x9&edge-hugging");
  await page.id("result").getByRole("link", { name: "edge-hugging" }).click();
  await says(page.locator(".chosen"), /keeps to the braid/);
  await page.open("#/find");
  await follow(page, "King");
  await says(page.id("result"), /tour of the king/);
  await page.open("#/find?board=hex5");
  await says(page.id("error"), /^“hex5” is not a board/);
  await page.open(`#/solve?grid=${encodeURIComponent("[[0,0,0,1],[0,-1,0,0],[0,0,0,2]]")}`);
  await says(page.id("error"), /give the hole mark, or/);
  await page.open("#/count");
  await page.click("Add up ours, for closed 9×10");
  await says(page.id("total"), /the count of 10x9, piece knight, closed/);
});

scenario("Watch gives its link, and files are named for what they hold", clipboard, async (page) => {
  await page.open("#/watch?board=6x6");
  await page.click("Step forward");
  assert.match(await copied(page, "Copy link"), /#\/watch\?board=6x6&step=1$/);
  await page.open("#/count?board=3x9..10&closed&by-symmetry");
  await eventually(() => page.id("cancel").count(), 0);
  assert.match(await downloaded(page, "Download CSV"), /^n,closed-diagrams,closed-half,.*,closed-geometric\n9(,0)+\n10,16,.*,6\n$/);
  const names = new Set();
  for (const [query, label] of [
    ["count?board=6x6&closed&shard=1/2", "Download the shard file"],
    ["count?board=6x6&shard=1/2", "Download the shard file"],
  ]) {
    await page.open(`#/${query}`);
    await says(page.id("result"), query.includes("closed") ? /closed/ : /the tours/);
    const [download] = await Promise.all([page.waitForEvent("download"), page.click(label)]);
    names.add(download.suggestedFilename());
  }
  assert.equal(names.size, 2);
});
