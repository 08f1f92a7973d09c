// Measures, the best tour, the longest path and the Atlas's records.

import assert from "node:assert/strict";
import { assertTour, downloaded, entry, eventually, follow, fragment, grid, holds, pixels, prolong, says, scenario, unfolded } from "./helpers.mjs";

const tourLink = (page) => page.getByRole("link", { name: "Open in Explore" }).getAttribute("href");

scenario("the best tour is asked for, proved, and told of its record in Explore", async (page) => {
  await page.open("#/find/best");
  await holds(page.id("result"), "data-value", "42");
  await entry(page, "Goal").selectOption({ label: "fewest turns" });
  await page.click("Find the best");
  await holds(page.id("result"), "data-value", "45");
  await holds(page.id("result"), "data-proved", "true");
  assert.equal(await fragment(page), "#/find/best?fewest=turns&board=8x8&closed");
  await follow(page, "Open in Explore");
  await says(page.id("record"), /equals the published record for the fewest turns.*45 \(Knuth/);
  assertTour(await grid(page), [1, 2], true);

  const straight = await unfolded(page.locator("[data-measure=straight]"));
  await says(straight, "Straight: 19");
  await page.mouse.move(0, 0);
  const plain = await pixels(page);
  await straight.hover();
  await eventually(async () => (await pixels(page)) === plain, false);
  await page.mouse.move(0, 0);
  await eventually(async () => (await pixels(page)) === plain, true);
});

scenario("the best tour keeps a symmetry, and fits clues", async (page) => {
  await page.open("#/find/best?board=8x8&closed&fewest=turns");
  await holds(page.id("result"), "data-value", "45");
  await (await unfolded(entry(page, "Symmetry"))).selectOption("half");
  await page.click("Find the best");
  await holds(page.id("result"), "data-value", "46");
  await follow(page, "Open in Explore");
  const numbers = await grid(page);
  assert.ok(numbers.every((row, y) => row.every((number, x) => Math.abs(number - numbers[7 - y][7 - x]) === 32)));
  await page.open("#/find/best?board=5x5&most=right&clues=a1:1,c3:25");
  await holds(page.id("result"), "data-proved", "true");
  await follow(page, "Open in Explore");
  assert.equal((await grid(page))[2][2], 25);
});

scenario("turns are measured and made fewest in a box and on a torus", async (page) => {
  await page.open("#/find/best?board=2x2x3&piece=wazir&fewest=turns");
  await holds(page.id("result"), "data-value", "7");
  await follow(page, "Open in Explore");
  await says(await unfolded(page.id("facts")), /^Turns7Angles.*Straight: 3/);
  await page.open("#/find/best?board=5x5&wrap=both&closed&fewest=turns");
  await says(page.id("result"), /closed tour of the 5×5 torus with 10 turns/);
  assert.doesNotMatch(await entry(page, "Goal").textContent(), /crossings/);
  await page.open("#/find/best?board=4x4x4&closed&most=right");
  await says(page.id("result"), /Angles are those in the box/);
  await says(entry(page, "Goal"), /most 66° angles/);
});

scenario("on a torus, only what can be measured is offered, and a puzzle tells of the joins", async (page) => {
  await page.open("#/find?board=5x5&wrap=both&closed");
  await follow(page, "With the fewest turns");
  await holds(page.id("result"), "data-value", "10");
  await page.open("#/find/best?board=5x5&wrap=both&closed&fewest=turns&symmetry=quarter");
  await holds(page.id("result"), "data-outcome", "none");
  assert.equal(await page.getByRole("link", { name: "How near can one come?" }).count(), 0);
  await page.open("#/list?board=3x5&wrap=files&limit=8");
  await says(page.id("sort"), /^Sort( this page)?…Fewest turns/);
  await page.open("#/puzzle/sheet?board=5x5&count=1&wrap=files");
  await says(page.id("worksheet"), /you come back on the other side/);
});

scenario("a stopped search keeps its best, unproved, and its link gives the same tour", async (page) => {
  await page.open();
  await prolong(page, "Best");
  await page.open("#/find/best?board=10x10&closed&fewest=crossings&effort=10000");
  await page.id("so-far").locator("circle").nth(2).waitFor();
  await page.click("Stop");
  await holds(page.id("result"), "data-proved", "false");
  const value = await page.id("result").getAttribute("data-value");
  await eventually(() => fragment(page), new RegExp(`&until=${value}$`));
  const stopped = await tourLink(page);
  await page.reload();
  await says(page.id("result"), /not proved.*value that was asked for/);
  assert.equal(await tourLink(page), stopped);
});

scenario("where there is no tour, the longest path is offered", async (page) => {
  await page.open("#/find/best?board=4x4&most=right");
  await says(page.id("result"), /one of them lit/);
  await holds(page.id("result"), "data-outcome", "none");
  const isLit = (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some((red, i) => i % 4 === 0 && red - data[i + 2] > 90);
  };
  await eventually(() => page.id("board").evaluate(isLit), true);
  await says(page.locator(".stage .legend"), /lit (cell|part)/);
  await follow(page, "How near can one come?");
  await says(page.id("result"), /14 moves.*leaves out 1 cell.*Proved/);
  await page.open("#/find/longest?board=3x3&closed&uncrossed");
  await holds(page.id("result"), "data-outcome", "none");
  await page.open("#/find/best?board=8x8&most=45");
  await says(page.id("error"), /no angle of 45°/);
});

scenario("a record is searched for again", async (page) => {
  await page.open("#/atlas/records");
  await says(page.locator("[data-value='board=12x12&closed&fewest=turns']"), /Published80Ours77, proved/);
  await follow(page, "Search again for the longest uncrossed circuit on 6×6");
  await holds(page.id("result"), "data-value", "12");
  await says(page.id("record"), /equals the published record.*A157416/);
});

scenario("another leaper's record leads to its path, and 10×10 is proved", async (page) => {
  await page.open("#/atlas/records");
  await page.id("leapers").locator("a[href*='board=8x8&piece=zebra&uncrossed']").click();
  await holds(page.id("result"), "data-value", "17");
  await page.open("#/find/longest?board=10x10&uncrossed");
  await says(page.id("result"), /61 moves.*Proved/);
});

scenario("a gallery is sorted by a measure, which reload keeps and Back undoes", async (page) => {
  const values = async () => (await page.locator(".measured").allTextContents()).map((text) => parseInt(text));
  const isDescending = async () => {
    const all = await values();
    return all.length > 5 && all[0] > all.at(-1) && all.every((value, i) => i === 0 || value <= all[i - 1]);
  };
  await page.open("#/atlas");
  const first = () => page.id("historic").first().getAttribute("data-value");
  const earliest = await first();
  await page.id("sort").selectOption({ label: "Most crossings first" });
  await eventually(isDescending, true);
  await page.reload();
  await eventually(isDescending, true);
  await page.goBack();
  await eventually(first, earliest);
  assert.deepEqual([await values(), await page.id("sort").inputValue()], [[], ""]);
});

scenario("Find leads on to the longest path, the best tour and a magic one", async (page) => {
  await page.open("#/find?board=4x4");
  await follow(page, "How near can one come?");
  await holds(page.id("result"), "data-value", "14");
  await page.open("#/find?board=6x6&closed");
  await follow(page, "With the fewest crossings");
  await says(page.id("result"), /crossings/);
  await page.open("#/find?board=12x12&closed");
  await follow(page, "Is there a magic one?");
  await follow(page, "Leave it out");
  await says(page.id("result"), /adds up to 870/);
  await follow(page, "Open in Explore");
  await says(page.locator(".heading"), /adds up to 870\. The diagonals add up to \d+ and \d+\./);

  await page.open("#/find");
  await page.getByLabel("Board", { exact: true }).fill("16x16");
  await page.getByLabel("Closed", { exact: true }).uncheck();
  const magic = page.getByLabel("Magic", { exact: true });
  await magic.click();
  await says(page.id("result"), /magic tour of the knight on .*16×16/);
  await magic.click();
  await says(page.id("result"), /^An? \w+ tour of the knight on .*16×16/);
});

scenario("the Atlas adds up the long counts from their shards, and hands those over", async (page) => {
  await page.open("#/atlas/records");
  await says(page.id("computed"), /open tours of 9×97,\d{3},.*A165134/);
  const king = page.id("computed").filter({ hasText: "12×12" });
  await says(king, /594,991,447,.*A308129/);
  const total = BigInt(await king.getAttribute("data-value"));
  const lines = (await downloaded(page, "Download the shards of 12×12")).trim().split("\n");
  assert.equal(lines.reduce((sum, line) => sum + BigInt(JSON.parse(line).count), 0n), total);
});
