// The first lessons, the chapter on finding a tour, practice, and sharing what is won.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { caughtUp, copied, eventually, follow, says, scenario } from "./helpers.mjs";
import { tap } from "./squares.mjs";

const viewport = { width: 390, height: 720 };
const phone = { context: { viewport, hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] } };
const RING = "b3 c1 a2 c3 b1 a3 c2";
const ROGET = "a8 c7 d5 b6 a4 b2 d1 c3 e4 f2 h1 g3 h5 g7 e8 f6 g8 h6 f5 e7 c8 a7 b5 d6 c4 a3 b1 d2 f1 h2 g4 e3 " +
  "g2 h4 f3 e1 c2 a1 b3 d4 c6 a5 b7 d8 f7 h8 g6 e5 d3 c1 a2 b4 a6 b8 d7 c5 e6 f8 h7 g5 h3 g1 e2 f4";

const kept = (page) => page.evaluate(() => localStorage.getItem("quarte-lessons"));

async function assertInView(...locators) {
  for (const locator of locators) {
    const { y, height } = await locator.boundingBox();
    assert.ok(y >= 0 && y + height <= viewport.height, `${locator} is at ${y}, and ${height} high`);
  }
}

scenario("a newcomer is shown the move, wins, shares the win, and goes on", phone, async (page) => {
  await page.open();
  await follow(page, "Try it on a small board");
  const [board, coach] = [page.locator(".lesson canvas"), page.id("coach")];
  await says(coach, /^1 of 8\. A knight jumps in an L/);
  for (const [square, words] of [["a1", /^That is your knight/], ["a2", /^Not there/], ["b2", /^That is a hole/]]) {
    await tap(board, "3x3", square);
    await says(coach, words);
  }
  await tap(board, "3x3", RING);
  await says(coach, /^You did it! All 8 squares.*closed/);
  await assertInView(board, coach, page.getByRole("link", { name: "Next: 3×4" }));
  assert.equal(await kept(page), "quarte-lessons 1\nwon 3x3\n");
  const link = await copied(page, "Copy link");

  await page.open("#/learn");
  await says(page.locator("h1"), "Choose your way");
  await tap(board, "3x4", "c2 a3");
  await says(coach, /^3 of 12/);
  await page.reload();
  await says(coach, /^3 of 12/);

  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await says(coach, /^Someone found this tour/);
  assert.equal(await page.title(), "A knight’s tour of 3×3 · Quarte");
  await tap(board, "3x3", "a1");
  await caughtUp(page);
  assert.match(await coach.textContent(), /^Someone found this tour/);
  assert.equal(await kept(page), null);
  await follow(page, "Try it yourself");
  await says(coach, /^1 of 8/);
});

scenario("a doomed start and a dead end are explained, and the hints lead to a tour", phone, async (page) => {
  await page.open("#/learn?board=5x5");
  const [board, coach] = [page.id("board"), page.id("coach")];
  await tap(board, "5x5", "b1");
  await says(coach, /^No tour starts there.*13 green squares and 12 plain/);
  await assertInView(board, coach);
  await tap(board, "5x5", "c1 b3 d4 c2 e3");
  await says(coach, /^A dead end\. Every way to the ringed square is used up.*Go back \d jumps/);
  await assertInView(board, coach);
  await coach.getByRole("button").click();
  for (let isWon = false; !isWon; ) {
    await says(coach, /^Try the ringed square/);
    await tap(board, "5x5", (await coach.textContent()).match(/[a-e]\d/)[0]);
    await says(coach, /^(\d+ of 25|You did it)/);
    isWon = (await coach.textContent()).startsWith("You");
    if (!isWon) await page.click("Hint");
  }
});

scenario("a wrong address is named, and wins that cannot be read are left alone", phone, async (page) => {
  for (const [address, words] of [
    ["#/learn?board=9x9", /9x9.* is not a choice: write 3x3, /],
    ["#/learn?board=3x4&tour=t1.JJmRVLAA9w1lew", /not one of this board/],
    ["#/practice?start=z9", /z9/],
  ]) {
    await page.open(address);
    await says(page.id("error"), words);
  }
  await page.evaluate(() => localStorage.setItem("quarte-lessons", "quarte-lessons 2\n"));
  await page.open("#/learn?board=3x3");
  await tap(page.id("board"), "3x3", RING);
  await says(page.id("coach"), /^You did it/);
  assert.equal(await kept(page), "quarte-lessons 2\n");
});

scenario("each figure of the chapter can be played with, agrees with its words, and outlasts a reload", phone, async (page) => {
  await page.open("#/theory/finding");
  await says(page.id("teaching"), /a lesson of 45 minutes/);
  const figure = (number) => page.locator(".figure").nth(number - 1);
  const press = async (number, name) => {
    await figure(number).getByRole("button", { name, exact: true }).click();
    await caughtUp(page);
  };
  const board = (number) => figure(number).locator("canvas");

  await press(1, "Start again");
  await tap(board(1), "5x5", "b1");
  await says(page.id("colours"), /^No tour starts there.*needs 13 gold.*has 12 gold and 13 blue/);
  await says(page.locator(".beads"), "×");

  await eventually(() => page.locator(".rectangles a").allTextContents().then((signs) => signs.join("")),
    "×○××○○○●" + "○×○○○○○○" + "×○○●○●○●" + "×○●●●●●●");
  await page.getByRole("link", { name: "5×5: only open tours" }).click();
  await says(page.id("rectangle"), /^5×5 has a tour, but no closed one.*13 cells of one colour/);

  await press(3, "Step");
  await says(page.id("ruled"), /^2 of 64/);

  await says(page.id("mended"), /^2 squares to go\. No free square/);
  await press(4, "Step");
  await says(page.id("mended"), /runs backwards/);
  while (await figure(4).getByRole("button", { name: "Step" }).isEnabled()) await press(4, "Step");
  await says(page.id("mended"), /^A tour!/);

  const picture = () => board(5).evaluate((canvas) => canvas.toDataURL());
  const whole = await picture();
  await tap(board(5), "8x8", "a8");
  await eventually(async () => (await picture()) !== whole, true);

  await tap(board(6), "8x8", "c7 d5 b6");
  await says(page.id("shaped"), "4 of 64. Jump to the blue diamond of another quarter.");
  await press(6, "Run");
  await says(page.id("shaped"), /^(\d\d of 64|A tour!)/);
  await press(6, "Undo");
  const stopped = await page.id("shaped").textContent();

  await page.reload();
  for (const [id, words] of [["colours", /^No tour/], ["rectangle", /^5×5/], ["ruled", /^2 of 64/], ["mended", /^A tour/], ["shaped", stopped]]) {
    await says(page.id(id), words);
  }
  assert.doesNotMatch(await page.locator(".chapter").textContent(), /[*$]/);
});

scenario("practice counts mistakes, and keeps the best from each start", phone, async (page) => {
  await page.open("#/practice");
  const [board, words] = [page.id("board"), page.id("practice")];
  await tap(board, "8x8", "a8 a7 b6 c4");
  await page.click("Undo");
  await page.click("Undo");
  await says(words, /^1 square, 2 mistakes/);
  await page.reload();
  await tap(board, "8x8", ROGET.slice("a8 ".length));
  await says(words, "You did it! All 64 squares from a8, with 2 mistakes.");
  await assertInView(board, words, page.getByRole("button", { name: "Another start" }));
  assert.equal(await kept(page), "quarte-lessons 1\nbest a8 2\n");
  await page.click("Another start");
  await says(words, /toured from 1 of the 64/);
  await page.click("Random start");
  await says(words, /^1 square, no mistakes/);
});

scenario("where the device can share, it is given a title, a link and a picture", phone, async (page) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ title, url, files: [file] }) => {
      if (window.shared) throw new DOMException("Refused", "NotAllowedError");
      window.shared = { title, url, type: file.type, width: (await createImageBitmap(file)).width };
    };
  });
  await page.open("#/draw?board=5x5");
  await page.click("Finish it");
  await says(page.id("progress"), /^An open tour/);
  await assertInView(page.id("board"), page.id("progress"));
  const link = await copied(page, "Copy link");
  await page.click("Share");
  await page.waitForFunction(() => window.shared);
  const { width, ...shared } = await page.evaluate(() => window.shared);
  assert.deepEqual(shared, { title: "An open tour of the knight on the 5×5 board", url: link, type: "image/png" });
  assert.ok(width > 300);
  await page.click("Share");
  await page.getByText("This browser would not share it.").waitFor();
  await page.goto(link);
  await eventually(() => page.title(), "An open tour of 5×5 by the knight · Quarte");
  await page.open("#/find?board=10x10&piece=zebra");
  await eventually(() => page.title(), "Find a tour: 10×10, zebra · Quarte");
});

scenario("a link's preview is a picture of the size that the page states", async (page) => {
  await page.open("#/about");
  const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  assert.match(await content("image"), /^(\.|https?:\/\/.+)\/preview\.png$/);
  const png = await (await page.request.get(`${page.site.url}preview.png`)).body();
  assert.deepEqual(png, readFileSync(new URL("../../static/preview.png", import.meta.url)));
  const size = [png.readUInt32BE(16), png.readUInt32BE(20)].map(String);
  assert.deepEqual(size, [await content("image:width"), await content("image:height")]);
});
