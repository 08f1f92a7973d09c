// What every browser test needs: a fresh page whose errors fail the test, and ways to read it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { allowHolding, allowProlonging, watchBacklog } from "./pace.mjs";
import { host, launch } from "./site.mjs";

export const BEVERLEY = `
   1 30 47 52  5 28 43 54
  48 51  2 29 44 53  6 27
  31 46 49  4 25  8 55 42
  50  3 32 45 56 41 26  7
  33 62 15 20  9 24 39 58
  16 19 34 61 40 57 10 23
  63 14 17 36 21 12 59 38
  18 35 64 13 60 37 22 11`;

/** Milliseconds to wait for anything. Generous, for slow machines: only a failure waits that long. */
const PATIENCE = Number(process.env.QUARTE_PATIENCE ?? 60_000);

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

let isCopyKept = false;

/** Lets the page store its offline copy in this file's tests. That takes a fifth of a test's time, so the others go without. */
export function keepOfflineCopy() {
  isCopyKept = true;
}

/**
 * Defines a test on a new page. The options are those of `host`, and `context` for Playwright's.
 * `body` gets the page, with `open(fragment)`, `click(buttonName)`, `id(testId)` and `site` added.
 */
export function scenario(name, options, body) {
  if (!body) [options, body] = [{}, options];
  test(name, { timeout: 300_000 }, async (report) => {
    const site = await host(options);
    const serviceWorkers = isCopyKept || options.headers === false ? "allow" : "block";
    const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, serviceWorkers, ...options.context });
    try {
      for (const script of [watchBacklog, allowHolding, allowProlonging]) await context.addInitScript(script);
      const page = await context.newPage();
      page.setDefaultTimeout(PATIENCE);
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      // The test may go where it likes, but the page must load nothing from elsewhere.
      context.on("request", (request) => {
        const elsewhere = /^https?:/.test(request.url()) && !request.url().startsWith(site.url);
        if (elsewhere && !request.isNavigationRequest()) errors.push(request.url());
      });
      const unhurried = (go) => async (...parts) => {
        await caughtUp(page);
        await go.apply(page, parts);
        await caughtUp(page);
      };
      await body(Object.assign(page, {
        reload: unhurried(page.reload),
        goBack: unhurried(page.goBack),
        site,
        open: unhurried((fragment = "") => page.goto(site.url + fragment)),
        click: (label) => press(page, "button", label),
        id: (testId) => page.getByTestId(testId),
      }));
      if (!options.faults) assert.deepEqual(errors, []);
    } catch (error) {
      for (const page of context.pages()) report.diagnostic(await stateOf(page));
      throw error;
    } finally {
      await context.close();
      site.close();
    }
  });
}

/** What a page shows when its test fails, so that a rare failure can be understood from the log. */
async function stateOf(page) {
  const MOST_LETTERS = 1500;
  const shown = (main) => [...main.querySelectorAll("textarea")].map((field) => field.value).concat(main.innerText).join("\n");
  const text = await page.locator("main").evaluate(shown, undefined, { timeout: 5000 }).catch(String);
  return `${page.url()}\n${text.slice(0, MOST_LETTERS)}`;
}

/** Retries until `read` gives a value that equals, or matches, the expected one. */
export async function eventually(read, expected, milliseconds = PATIENCE) {
  for (const deadline = Date.now() + milliseconds; ; await new Promise((resolve) => setTimeout(resolve, 25))) {
    try {
      const value = await read();
      return expected instanceof RegExp ? assert.match(value, expected) : assert.deepEqual(value, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Opens any fold that hides the element, as a visitor would. */
export async function unfolded(locator) {
  await locator.waitFor({ state: "attached" });
  const closed = locator.locator("xpath=ancestor::details[not(@open)]/summary");
  while (await closed.count()) await closed.first().click();
  return locator;
}

/** Waits until the page has taken in the last action. Its jobs may still be running. */
export const caughtUp = (page) => eventually(() => page.evaluate(() => Boolean(window.isBehind?.())), false);

/** The form's field whose label has this text. A picture or a table may have the same words, and may come at any moment. */
export const entry = (page, label, options) => page.getByLabel(label, options).and(page.locator("input, textarea, select"));
/** The same, where that is the label's whole text. */
export const field = (page, label) => entry(page, label, { exact: true });

export const control = (page, role, name) => page.getByRole(role, { name, exact: true, includeHidden: true });

export async function press(page, role, name) {
  await (await unfolded(control(page, role, name).first())).click();
  await caughtUp(page);
}

export const says = (locator, expected) => eventually(() => locator.first().textContent(), expected);
export const holds = (locator, name, expected) => eventually(() => locator.first().getAttribute(name), expected);
export const follow = (page, name) => press(page, "link", name);
export const fragment = (page) => caughtUp(page).then(() => page.evaluate(() => location.hash));

export async function pixels(page) {
  await page.id("board").waitFor({ state: "attached" });
  await caughtUp(page);
  return page.id("board").evaluate((canvas) => canvas.toDataURL());
}

/** The rows of numbers in a grid's text. */
export function rows(text) {
  return text.split("\n").filter((line) => /^[\d\s]+$/.test(line) && line.trim()).map((line) => line.trim().split(/\s+/).map(Number));
}

/** The numbered grid that Explore shows. */
export const grid = async (page) => rows(await page.id("grid").textContent());

/** Checks a numbered grid as a tour of the (a,b)-leaper, with no help from the product. */
export function assertTour(numbers, [a, b] = [1, 2], closed = false) {
  const places = [];
  numbers.forEach((row, y) => row.forEach((number, x) => (places[number - 1] = [y, x])));
  assert.equal(Object.keys(places).length, numbers.flat().length);
  for (let i = closed ? 0 : 1; i < places.length; i++) {
    const leap = [0, 1].map((axis) => Math.abs(places[i][axis] - places.at(i - 1)[axis]));
    assert.deepEqual(leap.sort((p, q) => p - q), [a, b]);
  }
}

/** The point at these fractions of the board's width and height. */
export async function spot(page, across, down) {
  await page.id("board").scrollIntoViewIfNeeded();
  const box = await page.id("board").boundingBox();
  return [box.x + box.width * across, box.y + box.height * down];
}

/** The text that a button puts on the clipboard. */
export async function copied(page, label) {
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.click(label);
  await eventually(read, /./);
  return read();
}

/** Stops the page's timers, so that what shows for a moment can be read on any machine. `page.clock.runFor` moves them. */
export async function stopClock(page) {
  const AHEAD = 3_600_000;
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + AHEAD);
}

/** Keeps the next job of a kind, such as "Count", running until it is cancelled, however quick the solver is. */
export async function prolong(page, kind) {
  await page.id("threads").waitFor();
  await page.evaluate((kind) => (window.prolonged = kind), kind);
}

/** The contents of the file that a button downloads. */
export async function downloaded(page, label, encoding = "utf8") {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(label)]);
  return readFile(await download.path(), encoding);
}

/** A b-file without its comments. */
export const terms = (bFile) => bFile.replace(/^#.*\n/gm, "");

/** Makes the first job at the next address go wrong: "Panic", "Exhaust" or "Spin". */
export function malfunction(page, kind) {
  return page.evaluate((kind) => {
    const post = Worker.prototype.postMessage;
    const left = location.hash;
    Worker.prototype.postMessage = function (job) {
      if (job.Rules || location.hash === left) return post.call(this, job);
      Worker.prototype.postMessage = post;
      window.malfunction = kind;
      post.call(this, { Malfunction: kind });
    };
  }, kind);
}
