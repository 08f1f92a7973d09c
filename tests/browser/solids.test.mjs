import assert from "node:assert/strict";
import { control, downloaded, entry, eventually, follow, fragment, holds, pixels, says, scenario, spot, unfolded } from "./helpers.mjs";

const isPressed = (page, name) => holds(control(page, "button", name), "aria-pressed", "true");
const changes = (page, before) => eventually(async () => (await pixels(page)) !== before, true);

async function explore(page, options) {
  await page.open(`#/find?${options}`);
  await holds(page.id("result"), "data-outcome", "found");
  await follow(page, "Open in Explore");
  await page.id("step").waitFor();
}

scenario("a box's surface is a solid that turns, names its cells and plays, and its link keeps it", async (page) => {
  await explore(page, "board=surface:3x3x3&closed");
  await isPressed(page, "Solid");
  const [first, link] = [await pixels(page), await fragment(page)];
  await page.mouse.move(...(await spot(page, 0.5, 0.5)));
  await says(page.id("cell"), /^[d-f][4-6] · move \d+$/);
  await page.mouse.down();
  await page.mouse.move(...(await spot(page, 0.8, 0.6)), { steps: 3 });
  await page.mouse.up();
  await changes(page, first);
  await eventually(async () => (await fragment(page)) !== link, true);
  const turned = await downloaded(page, "SVG");
  assert.match(turned, /<polygon/);
  await page.reload();
  assert.equal(await downloaded(page, "SVG"), turned);
  const whole = await pixels(page);
  await entry(page, "Moves shown").fill("5");
  await changes(page, whole);
  await page.click("Flat");
  await page.id("board").press("ArrowRight");
  await says(page.id("cell"), /· move 1$/);
});

scenario("a joined board is flat until its solid is asked for, and a box is a solid until its grids are", async (page) => {
  await page.open("#/find?board=5x6&wrap=klein&closed");
  await isPressed(page, "Flat");
  await page.click("Solid");
  await eventually(() => fragment(page), /picture=solid/);
  const before = await pixels(page);
  await page.id("board").press("ArrowUp");
  await changes(page, before);
  await page.open("#/find?board=3x4x4&closed");
  await says(page.id("result"), /3×4×4/);
  await isPressed(page, "Solid");
  await page.click("Grids");
  await says(page.locator(".legend"), /to a later layer/);
});

scenario("hexagons answer the pointer and the arrow keys, and turn by a sixth", async (page) => {
  await explore(page, "board=hexagon:3&piece=wazir&closed");
  await page.mouse.move(...(await spot(page, 0.5, 0.45)));
  await says(page.id("cell"), /^c3 · /);
  for (const [key, name] of [["ArrowRight", "d3"], ["ArrowDown", "d2"], ["ArrowUp", "d3"]]) {
    await page.id("board").press(key);
    await says(page.id("cell"), new RegExp(`^${name} · `));
  }
  const links = [await fragment(page)];
  for (let turn = 0; turn < 6; turn++) {
    await page.click("Rotate");
    await eventually(async () => (await fragment(page)) !== links.at(-1), true);
    links.push(await fragment(page));
  }
  assert.deepEqual([new Set(links).size, links[6]], [6, links[0]]);
});

scenario("a whirling tour can be rotated, but neither reversed nor reflected", async (page) => {
  await explore(page, "board=6x6&whirling&closed");
  await unfolded(control(page, "button", "Rotate"));
  for (const name of ["Reverse", "Reflect"]) assert.equal(await control(page, "button", name).count(), 0);
});
