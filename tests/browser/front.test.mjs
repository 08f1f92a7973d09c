// The front door, the styles and playback.

import assert from "node:assert/strict";
import { eventually, follow, fragment, holds, keepOfflineCopy, pixels, says, scenario } from "./helpers.mjs";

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
  assert.deepEqual(asked.filter((path) => /fonts|touch-icon/.test(path)), ["fonts/source-serif-4-latin-400-normal.woff2"]);
  assert.ok(await page.evaluate(() => [...document.fonts].some((face) => face.status === "loaded")));
  assert.equal((await page.locator(".welcome .prose").textContent()).match(/\./g).length, 2);
  const controls = await page.locator("main :is(a, button, input, select, summary, [tabindex])").evaluateAll((all) => {
    return all.filter((each) => each.checkVisibility() && each.getBoundingClientRect().top < innerHeight).length;
  });
  assert.ok(controls <= 16, `${controls} controls`);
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

scenario("each style is one click, is in the link, and is undone by Back", async (page) => {
  await page.open();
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
      await page.getByLabel("Moves shown").fill(step);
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
