import assert from "node:assert/strict";
import { entry, eventually, field, follow, fragment, holds, says, scenario, unfolded } from "./helpers.mjs";

const bar = (page, value) => page.id("histogram").locator(`a[data-value="${value}"]`);
const measures = (page) => page.locator(".measured").allTextContents();

scenario("a count leads to its histogram, and each bar to its tours", async (page) => {
  await page.open("#/count?board=6x6&closed");
  await follow(page, "Crossings");
  await says(page.id("result"), /have from 52 to 66 crossings\.$/);
  await holds(bar(page, 57), "aria-label", "57 crossings: 1,736");
  await entry(page, "Count by").selectOption("turns");
  await page.click("Count");
  await holds(bar(page, 32), "aria-label", "32 turns: 18");
  await bar(page, 32).click();
  await holds(page.locator(".count[data-value]"), "data-value", "18");
  assert.equal(await fragment(page), "#/list?board=6x6&closed&with=turns=32");
  await page.id("sort").selectOption({ label: "Fewest turns first" });
  await eventually(() => measures(page), Array(18).fill("32 turns"));
});

scenario("a value is a condition of Find, and a wrong one is named", async (page) => {
  await page.open("#/find?board=6x6&closed&with=crossings=51");
  await says(page.id("result"), /no such tour has 51 crossings/);
  await (await unfolded(field(page, "Measures"))).fill("bends=3");
  await page.keyboard.press("Enter");
  await says(page.locator("main"), /“bends” is not a measure/);
});

scenario("Explore shows where its tour stands among them all", async (page) => {
  await page.open("#/list?board=6x6&closed&sort=-crossings&limit=4");
  await eventually(() => measures(page), Array(4).fill("66 crossings"));
  await page.locator(".gallery a").first().click();
  await follow(page, "Where does it stand among all the tours?");
  await says(page.id("standing"), "This tour has 66 crossings. Of them all, 99.92% have fewer and 0% have more.");
  await holds(page.id("histogram").locator(".marked"), "data-value", "66");
});

const phone = { viewport: { width: 390, height: 720 }, hasTouch: true };
const isOnScreen = (element) => {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
};

scenario("on a phone, the histogram comes into view, and then a bar's tours", { context: phone }, async (page) => {
  await page.open("#/count?board=6x6&closed");
  await page.locator(".gallery").waitFor();
  await follow(page, "Turns");
  await eventually(() => page.id("histogram").evaluate(isOnScreen), true);
  await bar(page, 32).click();
  await eventually(() => page.locator(".count[data-value]").evaluate(isOnScreen), true);
});
