// Cases of the page's behaviour that the sweep in layout.test.mjs does not reach.

import assert from "node:assert/strict";
import { assertTour, copied, eventually, field, follow, fragment, grid, holds, pixels, prolong, says, scenario, spot, stopClock } from "./helpers.mjs";

const phone = { context: { viewport: { width: 390, height: 844 }, permissions: ["clipboard-read", "clipboard-write"] } };

scenario("a fast drag paints every cell of one rank, and the board stays put", phone, async (page) => {
  await page.open("#/find?board=10x10");
  await page.click("Paint holes");
  const from = await spot(page, 0.1, 0.76);
  const before = await page.id("board").boundingBox();
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(before.x + before.width * 0.65, from[1]);
  await page.mouse.up();
  await eventually(() => fragment(page), /holes=a3,b3,c3,d3,e3,f3,g3$/);
  await says(page.id("result"), /7 holes/);
  assert.deepEqual(await page.id("board").boundingBox(), before);
});

scenario("Copied and bad input move nothing", phone, async (page) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.open("#/count");
  await page.id("result").waitFor();
  const beside = page.getByText(/^Exact, in/);
  const before = [await beside.boundingBox(), await field(page, "Board").boundingBox()];
  await stopClock(page);
  await page.click("Copy the count");
  await says(page.locator(".copied"), "Copied");
  assert.deepEqual(await beside.boundingBox(), before[0]);
  await page.clock.resume();
  await field(page, "Board").fill("6by6");
  await page.click("Count");
  await page.id("error").waitFor();
  assert.deepEqual(await field(page, "Board").boundingBox(), before[1]);
});

scenario("Copied stays as long after a second copy as after the first", phone, async (page) => {
  await page.open("#/count");
  await page.id("result").waitFor();
  await stopClock(page);
  for (let copies = 0; copies < 2; copies++) {
    await copied(page, "Copy the count");
    await says(page.locator(".copied"), "Copied");
    await page.clock.runFor(1000);
  }
  assert.equal(await page.locator(".copied").first().textContent(), "Copied");
  await eventually(() => page.clock.runFor(1000).then(() => page.locator(".copied").first().textContent()), "");
});

scenario("reload keeps the finder's picture, the place in a text, and a cancelled range's rows", async (page) => {
  await page.open("#/find?board=2^7&euclidean&closed");
  await page.click("Projection");
  await page.id("board").press("ArrowRight");
  await eventually(() => fragment(page), /picture=projection&viewpoint=/);
  const turned = await pixels(page);
  await page.reload();
  await eventually(async () => (await pixels(page)) === turned, true);

  await page.open("#/open");
  await page.id("input").fill("1 4 7 10\n12 9 2 5\n3 6 11 8\n\n1 4 7\n6 # 2\n3 8 5");
  await page.click("Next");
  await page.reload();
  await says(page.id("result"), /closed tour.*3×3/);

  await prolong(page, "Count");
  await page.open("#/count?board=6x1..300&closed");
  await says(page.id("rows"), /^\d\d+ boards/);
  await page.id("cancel").click();
  const rows = await page.id("rows").textContent();
  await follow(page, "6");
  await holds(page.id("result"), "data-value", "9862");
  await page.goBack();
  await says(page.id("rows"), rows);
  await page.reload();
  await says(page.id("rows"), rows);
  await prolong(page, "Count");
  await page.click("Count");
  await page.id("cancel").waitFor();
});

scenario("a field that no longer applies is dropped, and one that was typed is kept", async (page) => {
  await page.open("#/4xn/browse?n=8&inner=7&from=30");
  await field(page, "Length n").fill("5");
  await page.click("Show");
  await holds(page.id("result"), "data-value", "82");
  await page.open("#/4xn/browse?n=8&edge-hugging");
  await field(page, "From number").fill("20");
  await page.click("Go");
  await says(page.locator("a.thumbnail"), "No. 20");
  await holds(page.id("result"), "data-value", "24");

  await page.open("#/find");
  await field(page, "Board").fill("9x10");
  await follow(page, "giraffe");
  await says(page.id("result"), /giraffe on 9×10/);
  await page.open("#/find?board=6x6&holes=h8,a1,b1&end=g7");
  await follow(page, "Drop the cells that are off it");
  await eventually(() => fragment(page), "#/find?board=6x6&holes=a1,b1");
});

scenario("nothing is offered that will be refused", async (page) => {
  for (const [board, offers] of [["3x40", 0], ["3x10", 1]]) {
    await page.open(`#/count?board=${board}`);
    await says(page.id("result"), new RegExp(board.replace("x", "×")));
    assert.equal(await page.getByRole("link", { name: "By starting cell" }).count(), offers);
  }
  await page.open("#/count?board=2^1..5&piece=wazir");
  await follow(page, "4");
  await says(page.id("result"), /^1 tour/);
});

scenario("pictures agree with their words", async (page) => {
  await page.open("#/4xn/constructions?n=11");
  await follow(page, "A tour of 4×11, and its braid");
  assertTour(await grid(page));
  await page.open("#/magic/procedure");
  await page.getByLabel("Formulae").locator("tbody tr").filter({ has: page.locator("td:last-child:not(:empty)") }).last().getByRole("link").click();
  await says(page.id("result"), /60 and 60: magic/);
  await page.open("#/find?board=4x4");
  await says(page.id("result"), /4 parts/);
  await says(page.locator(".legend"), /each other part/);
});

scenario("focus on a finding draws it", async (page) => {
  await page.open("#/magic");
  const finding = page.locator(".finding", { hasText: "beverley" }).last();
  await finding.waitFor();
  const plain = await pixels(page);
  await finding.focus();
  await eventually(async () => (await pixels(page)) !== plain, true);
});

scenario("a stuck player is told how far to go back", async (page) => {
  await page.open("#/draw?board=5x5");
  const at = (square) => spot(page, (square.charCodeAt(0) - 96) / 5.58, (6 - Number(square[1])) / 5.58);
  for (const square of "a1 b3 c5 d3 c1 a2 b4 d5".split(" ")) await page.mouse.click(...(await at(square)));
  await page.click("Hint");
  await says(page.id("way-back"), /^Take back \d moves?, to number \d on [a-e]\d/);
  await page.click("Take it back");
  await page.click("Can this still be finished?");
  await says(page.id("result"), /^Yes/);
});

scenario("a long board's thumbnail can be read, and an embedded large board keeps its playback", phone, async (page) => {
  await page.open("#/4xn/browse?n=200");
  assert.ok((await page.locator(".gallery canvas").first().boundingBox()).height >= 40);
  await page.open("#/find?board=20x20");
  const link = await page.getByRole("link", { name: "Open in Explore" }).getAttribute("href");
  await page.setViewportSize({ width: 360, height: 420 });
  await page.open(`?embed${link}`);
  await page.id("step").waitFor();
  await eventually(() => page.evaluate(() => document.documentElement.scrollHeight <= innerHeight), true);
});
