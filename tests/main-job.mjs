// What the page is for, done in Chromium on threads by someone who has just started it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { launch } from "./browser/site.mjs";

const BEVERLEY = readFileSync(new URL("samples/beverley.txt", import.meta.url), "utf8");
/** Names with full-width punctuation, which a reader of tours would take for its ASCII twin. */
const LIBRARY = [
  { name: "＂Euler＂", link: "#t1.JJmRVLAA9w1lew" },
  { name: "马步（一）：闭合", link: "#t1.EalgGSiP5ZqeNA7SskDuqrCb" },
];
const MOST_THREADS = 32;
/** Milliseconds to wait for anything, while the server may still be compiling. */
const PATIENCE = 120_000;

const result = (page, attribute) => page.locator(`[data-testid=result][${attribute}]`).waitFor();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function examineBeverley(visit) {
  const page = await visit("#/open");
  await page.getByTestId("input").fill(BEVERLEY);
  await result(page, "data-magic=true");
  await page.getByTestId("board").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.getByTestId("board").boundingBox();
  await page.mouse.move(x + 0.32 * width, y + 0.22 * height);
  await page.getByTestId("cell").getByText("c7 · move 2").waitFor();
}

async function countOnThreads(visit) {
  const page = await visit("#/count?board=4x8");
  await result(page, 'data-value="31088"');
  assert.ok(await page.evaluate(() => crossOriginIsolated));
  assert.equal(await page.getByTestId("threads").textContent(), String(Math.min(availableParallelism(), MOST_THREADS)));
}

/** Checks a numbered grid with no help from the product. */
function assertClosedZebraTour(grid) {
  const numbers = grid.replace(/^#.*/, "").match(/\d+/g).map(Number);
  assert.deepEqual(numbers.toSorted((a, b) => a - b), Array.from({ length: 100 }, (_, i) => i + 1));
  for (const number of numbers) {
    const [from, to] = [number, (number % 100) + 1].map((each) => numbers.indexOf(each));
    const leap = [Math.floor(from / 10) - Math.floor(to / 10), (from % 10) - (to % 10)];
    assert.deepEqual(leap.map(Math.abs).sort(), [2, 3]);
  }
}

async function shareZebra(visit) {
  const page = await visit("#/find?board=10x10&piece=zebra&closed");
  await result(page, "data-outcome=found");
  await page.getByRole("link", { name: "Open in Explore" }).click();
  const grid = await page.getByTestId("grid").textContent();
  assertClosedZebraTour(grid);
  const stranger = await visit(new URL(page.url()).hash);
  assert.equal(await stranger.getByTestId("grid").textContent(), grid);
}

async function exportLibrary(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export the library")]);
  return readFileSync(await download.path());
}

async function backUpLibrary(visit) {
  const page = await visit("#/library");
  for (const [saved, { name, link }] of LIBRARY.entries()) {
    await page.goto(new URL(`#/library?add=${link.slice(1)}`, page.url()).href);
    await page.getByLabel("Name for this tour").fill(name);
    await press(page, "Save");
    await result(page, `data-value="${saved + 1}"`);
  }
  const buffer = await exportLibrary(page);
  const { tours } = JSON.parse(buffer);
  assert.deepEqual(tours.map(({ name }) => name).sort(), LIBRARY.map(({ name }) => name).sort());

  const elsewhere = await visit("#/library");
  await result(elsewhere, 'data-value="0"');
  await elsewhere.locator("input[type=file]").setInputFiles({ name: "library.json", mimeType: "application/json", buffer });
  await Promise.race([result(elsewhere, `data-value="${LIBRARY.length}"`), elsewhere.getByTestId("error").waitFor()]);
  assert.deepEqual(await elsewhere.getByTestId("error").allTextContents(), []);
  assert.deepEqual(JSON.parse(await exportLibrary(elsewhere)).tours, tours);
}

/** @param {string} address Where the page is served. */
export async function doTheMainJob(address) {
  const browser = await launch();
  /** Each visit is in a clean profile. */
  async function visit(fragment) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    page.setDefaultTimeout(PATIENCE);
    await page.goto(address + fragment);
    return page;
  }
  try {
    for (const part of [examineBeverley, countOnThreads, shareZebra, backUpLibrary]) await part(visit);
  } finally {
    await browser.close();
  }
}
