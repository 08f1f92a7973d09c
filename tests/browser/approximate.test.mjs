import assert from "node:assert/strict";
import { assertTour, control, eventually, follow, fragment, grid, holds, press, says, scenario } from "./helpers.mjs";

const samples = async (page) => Number((await page.id("samples").textContent()).replace(/\D/g, ""));
const number = async (page, name) => Number(await page.id("result").getAttribute(`data-${name}`));

scenario("a board too wide to count is estimated, and the estimate stops and goes on", async (page) => {
  await page.open("#/count?board=10x10&closed&effort=10000");
  await says(page.id("interval"), /^±.*%: between .* with 95% confidence\.$/);
  await says(page.id("result"), /^About 1\.\d{3} × 1026 closed tours/);
  await says(page.locator(".answer"), /not an exact count.*too wide/s);
  await page.id("cancel").click();
  await control(page, "button", "Go on").waitFor();
  const stopped = await samples(page);
  assert.ok((await number(page, "low")) < (await number(page, "high")));
  await press(page, "button", "Go on");
  await page.id("cancel").waitFor();
  assert.ok((await samples(page)) >= stopped);
  await eventually(async () => (await samples(page)) > stopped, true);
  await page.id("cancel").click();
});

scenario("an estimate is narrowed on request, and few tours are counted exactly", async (page) => {
  await page.open("#/count?board=2x4x4&closed&approximate");
  await control(page, "link", "Narrow it").waitFor();
  const first = await samples(page);
  assert.ok(Math.abs((await number(page, "about")) / 325092944 - 1) < 0.02);
  await follow(page, "Narrow it");
  await eventually(() => samples(page), 4 * first);
  assert.equal(await fragment(page), "#/count?board=2x4x4&closed&approximate&effort=4");
  await page.open("#/count?board=6x6&closed&approximate");
  await holds(page.id("result"), "data-value", "9862");
  await says(page.locator(".answer"), /Exact, in/);
});

scenario("a histogram out of exact reach is sampled, and a bar leads to its tours", async (page) => {
  await page.open("#/count?board=10x10&closed&by=turns&effort=10000");
  const bar = page.id("histogram").locator('a[data-value="93"]');
  await holds(bar, "aria-label", /^93 turns: about \d\.\d{3} × 10²⁵ ±/);
  await page.id("cancel").click();
  await bar.click();
  await says(page.locator("main"), /nearly, but not exactly/);
  assert.equal(await fragment(page), "#/list?board=10x10&closed&with=turns=93&random&limit=6");
});

scenario("a wide board gives a tour at random within a small cap", async (page) => {
  await page.open("#/count?board=12x12&closed&approximate&effort=10000&seed=1&memory=20");
  await page.id("samples").waitFor();
  await page.id("cancel").click();
  await says(page.locator(".stage"), /nearly, but not exactly/);
  await follow(page, "Open in Explore");
  assertTour(await grid(page), [1, 2], true);
});

scenario("a count that no tab could hold is estimated at once", async (page) => {
  await page.open("#/count?board=9x9");
  await says(page.id("result"), /^About \d\.\d+ × 1021 tours/);
});
