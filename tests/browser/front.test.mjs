// The front door, the styles and playback.

import assert from "node:assert/strict";
import { entry, eventually, follow, fragment, holds, keepOfflineCopy, pixels, says, scenario, stopClock } from "./helpers.mjs";
import { middle } from "./squares.mjs";

keepOfflineCopy();

const laptop = { context: { viewport: { width: 1280, height: 800 } } };

scenario("the first screen says what a tour is, and has few controls; pictures lead on", laptop, async (page) => {
  const asked = [];
  page.site.intercept = (path) => void asked.push(path);
  // Without a service worker, nothing is fetched but what the page uses.
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.open();
  await page.id("threads").waitFor();
  await page.evaluate(() => document.fonts.ready);
  assert.deepEqual(asked.filter((path) => /fonts|touch-icon|preview/.test(path)), ["fonts/source-serif-4-latin-400-normal.woff2"]);
  assert.ok(await page.evaluate(() => [...document.fonts].some((face) => face.status === "loaded")));
  assert.equal((await page.locator(".welcome .prose").textContent()).match(/\./g).length, 2);
  const controls = await page.locator("main :is(a, button, input, select, summary, [tabindex])").evaluateAll((all) => {
    return all.filter((each) => each.checkVisibility() && each.getBoundingClientRect().top < innerHeight).length;
  });
  assert.ok(controls <= 8, `${controls} controls`);
  const sections = [];
  for (let door = 0; door < (await page.locator(".door").count()); door++) {
    await page.locator(".door").nth(door).locator("canvas").click();
    await page.locator(".doors").waitFor({ state: "detached" });
    sections.push(await page.locator(".masthead [aria-current]").textContent());
    await page.goBack();
    await page.locator(".doors").waitFor();
  }
  assert.deepEqual(sections, ["Find", "Count", "Puzzles", "Theory", "Atlas", "Your tours"]);
});

const phone = { context: { viewport: { width: 390, height: 720 }, hasTouch: true } };

scenario("a knight draws the front tour, whose moves can be pointed at, and whose link is whole", async (page) => {
  await page.open();
  await page.id("piece").waitFor();
  const link = await fragment(page);
  await page.mouse.move(...(await middle(page.id("board"), "c1", 8, 8, true)));
  await says(page.id("cell"), "c1 · move 64");
  await says(page.id("step"), "64 / 64");
  assert.equal(await page.id("piece").count(), 0);
  assert.equal(await fragment(page), link);
  assert.equal(await page.title(), "Can a knight visit every square just once? · Quarte");
  await page.reload();
  assert.equal(await page.id("step").textContent(), "64 / 64");
});

scenario("one tap takes the knight over, on a board that stays where it is", phone, async (page) => {
  await stopClock(page);
  await page.goto(page.site.url);
  await page.id("piece").waitFor();
  await page.evaluate(() => document.fonts.ready);
  const start = await page.getByRole("link", { name: "Try it on a small board" }).boundingBox();
  assert.ok(start.y + start.height <= 720, "the way on is in view");
  const board = await page.id("board").boundingBox();
  const tap = async (square) => page.touchscreen.tap(...(await middle(page.id("board"), square, 8, 8, true)));
  await tap("b6");
  await says(page.id("coach"), /^Your move/);
  await tap("b5");
  await says(page.id("coach"), /^Not there\. A knight jumps in an L/);
  await tap("d5");
  assert.deepEqual(await page.id("board").boundingBox(), board);
  await page.clock.resume();
  await page.getByRole("link", { name: "Go on in Draw" }).click();
  await says(page.id("progress"), "3 of 64 cells.");
});

scenario("with reduced motion the front tour is whole at once", { context: { reducedMotion: "reduce" } }, async (page) => {
  await page.open();
  assert.equal(await page.id("step").textContent(), "64 / 64");
});

scenario("each style is one click, is in the link, and is undone by Back", async (page) => {
  await page.open("#/explore");
  await page.id("threads").waitFor();
  const seen = [await pixels(page)];
  for (const style of ["Line", "Quartes", "Colour"]) {
    await page.click(style);
    await eventually(async () => seen.includes(await pixels(page)), false);
    seen.push(await pixels(page));
  }
  await page.goBack();
  await eventually(async () => (await pixels(page)) === seen[2], true);
  await page.reload();
  await says(page.locator(".switch [aria-pressed=true]"), "Quartes");
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  scenario(`playback moves a piece along the tour (motion: ${reducedMotion})`, { context: { reducedMotion } }, async (page) => {
    await page.open();
    for (const [step, cell] of [["2", "c7 · move 2"], ["45", "d5 · move 45"]]) {
      await entry(page, "Moves shown").fill(step);
      await eventually(async () => {
        const { x, y, width, height } = await page.id("piece").boundingBox();
        await page.mouse.move(x + width / 2, y + height / 2);
        return page.id("cell").textContent();
      }, cell);
    }
    const glide = await page.id("piece").evaluate((piece) => getComputedStyle(piece).transitionDuration);
    assert.equal(glide === "0s", reducedMotion === "reduce");
  });
}

scenario("the arrow keys work on arrival", async (page) => {
  for (const [address, cell] of [["", /^a8/], ["#/draw?board=5x5", /^a5/]]) {
    await page.open(address);
    await page.id("threads").waitFor();
    await page.id("board").waitFor();
    await page.keyboard.press("ArrowRight");
    await says(page.id("cell"), cell);
  }
});

scenario("a term leads to its definition and its picture, and Back to the place that was left", async (page) => {
  await page.open("#/theory/magic");
  await page.getByText(/^See all \d+$/).waitFor();
  await eventually(() => page.locator(".running").count(), 0);
  const term = page.getByRole("link", { name: "contraparallel" });
  await term.scrollIntoViewIfNeeded();
  const { y } = await term.boundingBox();
  await term.click();
  await says(page.locator(".entry.chosen"), /^Contraparallel.*opposite orders\.$/);
  const isInView = (canvas) => canvas.getBoundingClientRect().top > 0 && canvas.getBoundingClientRect().bottom < innerHeight;
  await eventually(() => page.locator(".entry.chosen canvas").evaluate(isInView), true);
  assert.equal(await page.id("term").locator("canvas").count(), await page.id("term").count());
  await says(page.id("citation"), new RegExp(`version ${await page.id("version").textContent()}`));
  await page.goBack();
  await eventually(async () => Math.abs((await term.boundingBox()).y - y) < 40, true);
});

scenario("powers are raised, and still read as they are typed", async (page) => {
  await page.open("#/find?board=2^6&euclidean&closed");
  await holds(page.id("result"), "data-outcome", "found");
  await says(page.id("result").locator("h2 sup"), "6");
  await follow(page, "Open in Explore");
  await says(page.locator("h1"), "A closed tour of 2^6");
  assert.match(await fragment(page), /^#t1/);
});
