// A sweep of every screen: it fits, it opens on a picture, and it keeps three habits. The board never
// moves under the pointer; what a tap causes is in view; Back and reload restore the picture.

import assert from "node:assert/strict";
import axe from "axe-core";
import { eventually, fragment, scenario } from "./helpers.mjs";

const PICTURES = "main :is(canvas, table.heat, .plot, .histogram, .cards, .worksheet)";

/** Waits until no job is running, and nothing has changed for a few frames. */
async function settle(page) {
  await page.id("threads").waitFor();
  await page.locator(PICTURES).first().waitFor();
  await page.evaluate(async () => {
    await document.fonts.ready;
    const state = () => document.querySelector("main").innerHTML + scrollY;
    for (let still = 0; still < 4; ) {
      const last = state();
      await Promise.all([new Promise(requestAnimationFrame), new Promise((resolve) => setTimeout(resolve, 25))]);
      const isBusy = window.isBehind() || document.querySelector("[data-testid=cancel]");
      still = state() === last && !isBusy ? still + 1 : 0;
    }
  });
}

/** Opens a screen whose answers come late. They must not cost a visitor the field that they are typing in. */
async function openSlowly(page, address) {
  const release = await page.evaluateHandle(() => window.holdJobs());
  await page.open(address);
  const early = await page.evaluateHandle(() => ({
    sheet: document.querySelector("#views > div"),
    fields: [...document.querySelectorAll("main :is(input, textarea, select)")],
  }));
  await release.evaluate((release) => release());
  await settle(page);
  const lost = ({ sheet, fields }) => fields.filter((field) => sheet?.isConnected && !field.isConnected).map((field) => field.outerHTML);
  assert.deepEqual(await early.evaluate(lost), [], `${address} rebuilds its fields`);
}

/** Every screen that the page links to from its masthead, its tabs and its lists of tools. */
async function* everyScreen(page) {
  const waiting = new Set(["#/explore"]);
  await page.open();
  await settle(page);
  for (const address of waiting) {
    await openSlowly(page, address);
    const links = page.locator(".masthead nav a, .tabs a, .tools a");
    for (const link of await links.evaluateAll((all) => all.map((each) => each.hash))) waiting.add(link.split("?")[0]);
    yield address;
  }
  assert.ok(waiting.size >= 30, `${waiting.size} screens`);
}

const isInView = (element) => {
  const { top, bottom } = element.getBoundingClientRect();
  return top < innerHeight - 20 && bottom > 20;
};

/** The first few pictures, each as a few greys. A canvas's size may differ by a pixel as it scrolls. */
const shown = (page) => page.locator(PICTURES).evaluateAll((all) => all.slice(0, 3).flatMap((picture) => {
  if (!picture.getContext) return [...picture.textContent].map((letter) => 100 * letter.charCodeAt(0));
  const pen = Object.assign(new OffscreenCanvas(8, 8).getContext("2d"), { imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, 8, 8);
  pen.drawImage(picture, 0, 0, 8, 8);
  return [...pen.getImageData(0, 0, 8, 8).data];
}));

const assertShows = (page, greys, when) => eventually(async () => {
  const now = await shown(page);
  return now.length === greys.length && now.every((grey, i) => Math.abs(grey - greys[i]) < 8) ? "the same" : `another picture ${when}`;
}, "the same");

async function assertAccessible(page, address) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], address);
}

async function assertBoardStays(page, address) {
  const board = page.id("board").first();
  if ((await board.count()) === 0) return;
  await settle(page);
  await board.scrollIntoViewIfNeeded();
  await settle(page);
  const before = await board.boundingBox();
  for (const share of [0.3, 0.6]) await page.mouse.click(before.x + before.width * share, before.y + before.height * 0.4);
  await settle(page);
  assert.deepEqual(await board.boundingBox(), before, address);
  await page.mouse.move(0, 0);
}

/** Asks another question, by an example, a choice or the form, where the screen has one. */
async function assertAnswersAndReturns(page, address) {
  const example = page.locator("main :is(nav.asks, div.buttons.asks) a:not([aria-current])").filter({ visible: true }).nth(1);
  const choice = page.locator("main .switch a:not([aria-current])").first();
  const submit = page.locator("main form:not(.offer) .primary").filter({ visible: true }).first();
  const isAnswered = (await page.id("result").count()) > 0;
  const link = (await example.count()) ? example : (await choice.count()) ? choice : undefined;
  if (link) {
    const before = [await fragment(page), await shown(page)];
    await link.click();
    await settle(page);
    if (isAnswered) await eventually(() => page.id("result").first().evaluate(isInView), true);
    const after = await shown(page);
    await page.reload();
    await assertShows(page, after, "after reload");
    await page.goBack();
    await eventually(() => fragment(page), before[0]);
    await assertShows(page, before[1], "after Back");
  } else if (isAnswered && (await submit.count())) {
    await submit.click();
    await settle(page);
    assert.ok(await page.id("result").first().evaluate(isInView), address);
  }
}

const phone = { viewport: { width: 390, height: 720 }, hasTouch: true };
const laptop = { viewport: { width: 1280, height: 800 }, colorScheme: "dark" };

// Each sweep takes over a minute, so the second waits for scripts/test --long.
const swept = [["a phone", phone], ...(process.env.QUARTE_LONG ? [["a dark laptop", laptop]] : [])];

for (const [name, context] of swept) {
  scenario(`every screen fits ${name}, opens on a picture, passes axe, and keeps the three habits`, { context }, async (page) => {
    const faults = [];
    for await (const address of everyScreen(page)) {
      try {
        assert.equal(await page.id("error").count(), 0);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "it overflows");
        assert.ok(await page.locator(PICTURES).first().evaluate(isInView), "no picture is in view");
        await assertAccessible(page, address);
        await assertAnswersAndReturns(page, address);
        await assertBoardStays(page, address);
      } catch (error) {
        faults.push(`${address}: ${error.message}`);
      }
    }
    assert.deepEqual(faults, []);
  });
}

const BOARD = "main [data-testid=board]";
const MESSAGES = "main :is(.reply, .problem, [role=alert], [role=status]:not(.copied))";
/** Buttons that leave the screen as it is, that cover it, or that start something which runs on. */
const UNPRESSED = /^(Copy|Download|Share|Print|Play$|Animated|Add up|Search again|Zoom|Fit$|Pick a )|^(SVG|PNG|PDF|TikZ|Grid|Moves|CSV|JSON)$/;

/** What the boards and the messages show, and whether enough of each can be seen. */
const sight = (page) => page.evaluate(([board, messages]) => {
  const shareSeen = (element) => {
    const { top, height, left, width } = element.getBoundingClientRect();
    const isSeenAt = (share) => element.contains(document.elementFromPoint(left + width / 2, top + height * share));
    return [0.1, 0.3, 0.5, 0.7, 0.9].filter(isSeenAt).length / 5;
  };
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  return {
    screen: location.hash.startsWith("#/") ? location.hash.split("?")[0] : "#/explore",
    boards: all(board).map((canvas) => ({ shows: canvas.toDataURL(), isSeen: shareSeen(canvas) >= 0.6 })),
    messages: all(messages).map((message) => ({ shows: message.textContent, isSeen: shareSeen(message) >= 0.4 })),
  };
}, [BOARD, MESSAGES]);

/** The kinds of thing that a tap has changed only out of sight. */
async function unseenAfter(page, tap) {
  const before = await sight(page);
  await tap();
  await settle(page);
  const after = await sight(page);
  if (after.screen !== before.screen) return [];
  return ["boards", "messages"].filter((kind) => {
    const changed = after[kind].filter(({ shows }) => shows && !before[kind].some((old) => old.shows === shows));
    return changed.length > 0 && !changed.some(({ isSeen }) => isSeen);
  });
}

/** Taps the board and then each button, with every fold open, and names those that answer out of sight. */
async function* tapsOutOfSight(page, address) {
  const unfold = () => page.locator("main details:not([open])").evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
  const box = await page.locator(BOARD).first().boundingBox();
  for (const share of [0.3, 0.6]) {
    const unseen = await unseenAfter(page, () => page.touchscreen.tap(box.x + box.width * share, box.y + box.height * 0.3));
    if (unseen.includes("messages")) yield "the board: messages";
  }
  await unfold();
  await settle(page);
  const buttons = page.locator("main .spread :is(button:enabled, .asks a)").filter({ visible: true });
  const labelOf = (all) => all.map((each) => (each.ariaLabel ?? each.textContent).trim());
  const firstOfEachRow = (all) => all.map((each) => !each.closest(".asks, ul, dl") || each === each.closest(".asks, ul, dl").querySelector("a, button"));
  const isSampled = await buttons.evaluateAll(firstOfEachRow);
  const labels = (await buttons.evaluateAll(labelOf)).filter((label, place) => isSampled[place] && !UNPRESSED.test(label));
  for (const label of new Set(labels)) {
    const place = (await buttons.evaluateAll(labelOf)).indexOf(label);
    if (place < 0) continue;
    // A board's own buttons are used with it in sight. Any other is as far from it as can be.
    await buttons.nth(place).evaluate((button) => button.scrollIntoView({ block: button.closest(".stage") ? "end" : "start" }));
    await settle(page);
    const unseen = await unseenAfter(page, () => buttons.nth(place).tap());
    if (unseen.length > 0) yield `${label}: ${unseen}`;
    if ((await sight(page)).screen !== address) await page.open(address);
    await unfold();
    await settle(page);
  }
}

scenario("on a phone, what a tap causes is in view on every screen that has a board", { context: phone }, async (page) => {
  const faults = [];
  for await (const address of everyScreen(page)) {
    // The census's buttons start a search of hours.
    if ((await page.locator(".spread:not(.census) [data-testid=board]").count()) === 0) continue;
    for await (const fault of tapsOutOfSight(page, address)) faults.push(`${address}, ${fault}`);
    await page.open(address);
  }
  assert.deepEqual(faults, []);
});

const small = { context: { viewport: { width: 320, height: 640 } } };
scenario("at 320 px the masthead's links stand apart, and the catalogue is two abreast", small, async (page) => {
  await page.open("#/magic/catalogue");
  await settle(page);
  const boxes = (selector) => page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const links = await boxes(".masthead a");
  for (const [i, a] of links.entries()) {
    assert.ok(a.right <= 320);
    assert.ok(links.slice(0, i).every((b) => Math.abs(a.y - b.y) > 20 || Math.max(a.left - b.right, b.left - a.right) >= 8));
  }
  const [first, second] = await boxes(".gallery canvas");
  assert.equal(first.y, second.y);
});
