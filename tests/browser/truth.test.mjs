// The page shows and says nothing untrue: links, verdicts, estimates and places in lists.

import assert from "node:assert/strict";
import { copied, downloaded, entry, eventually, follow, fragment, grid, holds, malfunction, pixels, press, says, scenario, spot } from "./helpers.mjs";

const clipboard = { context: { permissions: ["clipboard-read", "clipboard-write"] } };

/** Counts the writes to the history, and refuses them while `window.refusing` is set. */
function watchHistory(refusal) {
  window.writes = [];
  for (const name of ["pushState", "replaceState"]) {
    const write = History.prototype[name];
    History.prototype[name] = function (...parts) {
      window.writes.push(performance.now());
      if (!window.refusing) write.apply(this, parts);
      else if (refusal === "throws") throw new DOMException("", "SecurityError");
    };
  }
}

/** Safari's older limit is the strictest: 100 writes in 30 s. */
async function assertUnhurried(page) {
  const writes = await page.evaluate(() => window.writes);
  assert.ok(writes.length <= 25 + (writes.at(-1) - writes[0]) / 400, `${writes.length} writes`);
}

async function copiedTour(page) {
  const link = await copied(page, "Copy link");
  const other = await page.context().newPage();
  await other.goto(link);
  return Object.assign(other, { id: (name) => other.getByTestId(name) });
}

for (const refusal of ["throws", "ignores"]) {
  scenario(`a held key stays within the history's limits, and the link is right even if the browser ${refusal}`, clipboard, async (page) => {
    await page.addInitScript(watchHistory, refusal);
    await page.open();
    await page.id("threads").waitFor();
    for (let times = 0; times < 123; times++) await page.keyboard.press("r");
    await assertUnhurried(page);
    await page.evaluate(() => (window.refusing = true));
    await page.keyboard.press("v");
    const other = await copiedTour(page);
    assert.deepEqual(await grid(other), await grid(page));
    await page.evaluate(() => (window.refusing = false));
    await eventually(() => fragment(page), await fragment(other));
  });
}

scenario("painting many holes stays within the history's limits, and the address gets them all", async (page) => {
  await page.addInitScript(watchHistory);
  await page.open("#/find?board=12x12");
  await page.click("Paint holes");
  await page.id("board").press("ArrowDown");
  for (let times = 0; times < 61; times++) await page.keyboard.press("Enter");
  await assertUnhurried(page);
  await eventually(() => fragment(page), /holes=[a-l]\d+$/);
  await says(page.id("result"), /with a hole/);
});

scenario("an address does not end in a sign that Markdown would drop", async (page) => {
  await page.open("#/solve");
  const field = entry(page, /^Grid/);
  const text = await field.inputValue();
  assert.match(text, /\.$/);
  await page.click("Solve");
  await eventually(() => fragment(page), /%2E$/);
  await page.reload();
  assert.equal(await field.inputValue(), text);
});

scenario("an error stands alone, without the last answer's verdicts, sums or Save", async (page) => {
  for (const [address, spoil] of [
    ["#/magic", () => page.id("input").fill("hello")],
    ["#/open", () => page.id("input").fill("hello")],
    ["#/magic/procedure", () => page.open(`#/magic/procedure?formula=${Array(16).fill(1)}`)],
  ]) {
    await page.open(address);
    await page.id("result").waitFor();
    await spoil();
    await page.id("error").waitFor();
    assert.equal(await page.locator("main :is(canvas, .yes, table, [data-testid=result], a[href*='t1.'])").count(), 0, address);
    await eventually(async () => /t1\./.test(await fragment(page)), false);
  }
});

scenario("a cancelled job runs again when it is asked for again", async (page) => {
  for (const [first, address, askAgain] of [
    ["#/count?board=4x5", "#/count?board=4x6", () => page.click("Count")],
    ["#/find?board=5x5", "#/find?board=6x6", () => page.click("Find a tour")],
    ["#/find?board=5x5", "#/find?board=8x8&piece=camel", () => follow(page, "Camel 8×8")],
  ]) {
    await page.open(first);
    await eventually(() => page.id("result").count(), 1);
    await eventually(() => page.id("cancel").count(), 0);
    await malfunction(page, "Spin");
    await page.open(address);
    await page.id("cancel").click();
    await holds(page.id("result"), "data-outcome", "undecided");
    await askAgain();
    await says(page.id("result"), /744|6×6|camel/);
  }
});

scenario("the link to a long tour opens it in a new tab too", async (page) => {
  await page.open("#/find?board=2^14&piece=zebra&euclidean&closed");
  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Open in Explore" }).click({ button: "middle" });
  await says((await opened).getByTestId("step"), "16,384 / 16,384");
});

scenario("a turned projection and a moved strip are in the link and in the figure", clipboard, async (page) => {
  await page.open("#/find?board=2^7&euclidean&closed");
  await follow(page, "Open in Explore");
  const turn = async () => {
    await page.mouse.move(...(await spot(page, 0.3, 0.3)));
    await page.mouse.down();
    await page.mouse.move(...(await spot(page, 0.5, 0.6)), { steps: 4 });
    await page.mouse.up();
  };
  for (const [picture, move] of [["Projection", turn], ["Strip", () => page.getByLabel(/^Moves 1–/).fill("40")]]) {
    await page.click(picture);
    const [before, figure] = [await pixels(page), await downloaded(page, "SVG")];
    await move();
    assert.notEqual(await pixels(page), before);
    const moved = await downloaded(page, "SVG");
    assert.notEqual(moved, figure);
    const other = await copiedTour(page);
    other.click = (name) => press(other, "button", name);
    assert.equal(await downloaded(other, "SVG"), moved);
    await other.close();
  }
});

scenario("a search of unknown length gives no time left", async (page) => {
  await page.open(`#/magic/complete?grid=${Array(8).fill(". . . . . . . .").join("%0A")}`);
  await says(page.id("details"), /million positions/);
  const A_MINUTE = 60_000;
  await page.clock.setSystemTime(Date.now() + A_MINUTE);
  const earlier = await page.id("details").textContent();
  await eventually(async () => (await page.id("details").textContent()) === earlier, false);
  assert.doesNotMatch(await page.id("details").textContent(), /left/);
});

scenario("a new question starts on its first page, and Back returns to the page that was left", async (page) => {
  await page.open("#/find/backtrack?k=6&tours=3");
  for (const tour of [2, 3]) {
    await page.click("Next");
    await page.getByText(`Tour ${tour} of 3`).waitFor();
  }
  await entry(page, "Tours").fill("2");
  await page.click("Search");
  await page.getByText("Tour 1 of 2").waitFor();
  await page.goBack();
  await page.getByText("Tour 3 of 3").waitFor();
});
