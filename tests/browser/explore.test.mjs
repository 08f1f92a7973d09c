import assert from "node:assert/strict";
import { assertTour, BEVERLEY, downloaded, entry, eventually, fragment, grid, pixels, rows, says, scenario, spot, stopClock } from "./helpers.mjs";

const beverley = rows(BEVERLEY);

scenario("the page opens on Beverley's tour before any solver has loaded", async (page) => {
  page.site.intercept = (path) => (/^(solver|views)-/.test(path) ? new Promise(() => {}) : undefined);
  await page.goto(page.site.url, { waitUntil: "commit" });
  await says(page.locator(".welcome"), /Can a knight.*Beverley/);
  assert.deepEqual(await grid(page), beverley);
  await eventually(async () => (await pixels(page)).length > 20_000, true);
  await eventually(() => fragment(page), /^#t1\.[\w-]{20,44}$/);
  assert.equal(await page.id("threads").count(), 0);
});

scenario("hovering or arrowing to a cell names it and lights its moves", async (page) => {
  await page.open("#/explore");
  await page.id("threads").waitFor();
  const plain = await pixels(page);
  await page.mouse.move(...(await spot(page, 0.32, 0.22)));
  await says(page.id("cell"), "c7 · move 2");
  await says(page.locator(".readout"), /from a8to b5/);
  assert.notEqual(await pixels(page), plain);
  await page.mouse.move(0, 0);
  await eventually(() => pixels(page), plain);
  await page.id("board").focus();
  for (const [key, text] of [["ArrowDown", "a8 · move 1"], ["ArrowDown", "a7 · move 48"], ["ArrowRight", "b7 · move 51"], [".", "d8 · move 52"]]) {
    await page.keyboard.press(key);
    await says(page.id("cell"), text);
  }
});

const phone = { context: { viewport: { width: 360, height: 740 }, hasTouch: true, deviceScaleFactor: 3 } };
scenario("on a phone a tap names a cell, and the canvas is sharp", phone, async (page) => {
  await page.open("#/explore");
  await page.touchscreen.tap(...(await spot(page, 0.32, 0.22)));
  await says(page.id("cell"), "c7 · move 2");
  assert.equal(await page.id("board").evaluate((canvas) => Math.round(canvas.width / canvas.clientWidth)), 3);
});

scenario("each layer changes the picture and the link, and the link brings it back", async (page) => {
  await page.open("#/explore");
  await page.id("threads").waitFor();
  const seen = new Set([await pixels(page), await fragment(page)]);
  for (const layer of ["Quartes", "Colour by move", "Numbers", "Path", "X and N", "Line sums"]) {
    await page.click(layer);
    for (const now of [await pixels(page), await fragment(page)]) {
      assert.ok(!seen.has(now), layer);
      seen.add(now);
    }
  }
  await says(page.locator(".legend"), /square.*diamond.*beverley/);
  const pressed = () => page.locator(".steers [aria-pressed=true]").allTextContents();
  await page.reload();
  await eventually(pressed, ["Numbers", "Colour by move", "Quartes", "Line sums", "X and N"]);
});

scenario("a tour can be played, paused, stepped and scrubbed, and the link keeps the place", async (page) => {
  await page.open("#/explore");
  await page.id("threads").waitFor();
  await stopClock(page);
  await page.click("Play");
  await page.clock.runFor(1000);
  await says(page.id("step"), /^[3-9] \/ 64/);
  await page.click("Pause");
  const paused = await page.id("step").textContent();
  await page.clock.runFor(1000);
  assert.equal(await page.id("step").textContent(), paused);
  await entry(page, "Moves shown").fill("20");
  await page.click("Step forward");
  await page.click("Step forward");
  await page.click("Step back");
  await says(page.id("step"), "21 / 64");
  await page.clock.resume();
  assert.ok((await fragment(page)).length <= 48);
  await page.reload();
  await says(page.id("step"), "21 / 64");
});

scenario("reverse, rotate and reflect change the tour, and Back undoes them", async (page) => {
  await page.open("#/explore");
  const reversed = beverley.map((row) => row.map((number) => 65 - number));
  const rotated = reversed.map((_, y) => reversed.map((_, x) => reversed[7 - x][y]));
  const reflected = rotated.map((row) => row.toReversed());
  for (const [label, expected] of [["Reverse", reversed], ["Rotate", rotated], ["Reflect", reflected]]) {
    await page.click(label);
    await eventually(() => grid(page), expected);
  }
  for (const expected of [rotated, reversed, beverley]) {
    await page.goBack();
    await eventually(() => grid(page), expected);
  }
});

scenario("a closed tour is renumbered from the chosen cell", async (page) => {
  await page.open("#/find?board=8x8&closed&start=a1");
  await page.getByRole("link", { name: "Open in Explore" }).click();
  await says(page.locator("h1"), "A closed tour of 8×8");
  await page.mouse.click(...(await spot(page, 0.32, 0.22)));
  await page.click("Renumber from c7");
  await eventually(async () => (await grid(page))[1][2], 1);
  assertTour(await grid(page), [1, 2], true);
});

const clipboard = { context: { permissions: ["clipboard-read", "clipboard-write"] } };
scenario("Copy link copies the address, and the downloads hold the tour", clipboard, async (page) => {
  await page.open("#/explore");
  await page.click("Reverse");
  await page.click("Copy link");
  await eventually(() => page.evaluate(async () => (await navigator.clipboard.readText()) === location.href), true);
  assert.equal((await downloaded(page, "SVG")).match(/>260</g).length, 16);
  assert.match(await downloaded(page, "TikZ"), /\\end\{tikzpicture\}/);
  assert.deepEqual(JSON.parse(await downloaded(page, "JSON")).path.at(-1), [0, 0]);
});

scenario("a cut-off or altered link gives a message and no tour", async (page) => {
  await page.open("#/explore");
  await eventually(() => fragment(page), /^#t1/);
  const link = await fragment(page);
  const altered = link.slice(0, 12) + (link[12] === "A" ? "B" : "A") + link.slice(13);
  for (const bad of [link.slice(0, -1), link.slice(0, 9), "#t", altered, link.replace("t1", "t9"), `#x${link.slice(2)}`, "#/explore/unlinked"]) {
    await page.open(bad);
    await says(page.id("error"), /cut off|altered|too long/);
    assert.equal(await page.id("board").count(), 0);
    assert.equal(await fragment(page), bad);
    await page.open(link);
    await page.id("board").waitFor();
  }
});
