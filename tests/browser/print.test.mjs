// Figures on paper: PDFs, millimetres, the plotter's line, puzzles as figures, and worksheets.

import assert from "node:assert/strict";
import { inflateSync } from "node:zlib";
import { assertTour, control, copied, downloaded, entry, eventually, follow, says, scenario, unfolded } from "./helpers.mjs";

const pageCount = (pdf) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;

/** The numbers in the SVG of a puzzle, as rows with 0 for a blank. */
function numbersIn(svg, side) {
  const rows = Array.from({ length: side }, () => Array(side).fill(0));
  for (const [, x, y, text] of svg.matchAll(/<text x="(.*?)" y="(.*?)".*?>(\d+)</g)) rows[Math.floor(y / 60)][Math.floor(x / 60)] = Number(text);
  return rows;
}

const drawings = (page, id) => page.id(id).locator("figure .drawing").evaluateAll((all) => all.map((each) => each.innerHTML));
const isPrintable = (page) => control(page, "button", "Print").isEnabled();

scenario("a tour is a PDF of the width asked for, by a module that is fetched only then", async (page) => {
  const fetched = [];
  page.site.intercept = (path) => void fetched.push(path);
  await page.open("#/explore");
  await page.id("threads").waitFor();
  await page.click("mm");
  await entry(page, "Width").fill("127");
  assert.match(await downloaded(page, "SVG"), /^<svg [^>]*width="127mm"/);
  assert.match(await downloaded(page, "PNG", "latin1"), /pHYs/);
  assert.deepEqual(fetched.filter((path) => path.includes("press")), []);
  const pdf = await downloaded(page, "PDF", "latin1");
  assert.match(pdf, /^%PDF-.*\/MediaBox \[0 0 360 /s);
  const streams = [...pdf.matchAll(/FlateDecode\s*>>\s*stream\n(.*?)\nendstream/gs)];
  const [drawing, ...glyphs] = streams.map(([, bytes]) => inflateSync(Buffer.from(bytes, "latin1")).toString("latin1"));
  assert.equal(drawing.match(/ Tj$/gm).length, 64 + 16 + 16);
  assert.ok(glyphs.length >= 10 && glyphs.every((glyph) => / l\n.*f$/s.test(glyph)));

  await page.click("Line for a plotter");
  assert.deepEqual((await downloaded(page, "SVG")).match(/<\w+/g), ["<svg", "<title", "<path"]);
});

scenario("different figures have different names, and a press that does not come is reported in view", async (page) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.open("#/explore");
  const name = async () => (await Promise.all([page.waitForEvent("download"), page.click("SVG")]))[0].suggestedFilename();
  const names = [await name(), await name()];
  await page.click("Print style");
  assert.deepEqual([names[1] === names[0], (await name()) === names[0]], [true, false]);
  page.site.intercept = (path) => (path.includes("press") ? 404 : undefined);
  await page.click("PDF");
  await says(page.id("error"), /could not be loaded/);
  await eventually(() => page.id("error").evaluate((error) => error.getBoundingClientRect().bottom <= innerHeight), true);
});

scenario("a worksheet is one page of puzzles and one of answers, on A4 and on Letter", async (page) => {
  await page.open("#/puzzle/sheet?board=6x6&level=easy&title=<b>Year 4");
  await eventually(() => isPrintable(page), true);
  await says(page.id("worksheet"), /^<b>Year 4Name.*like an L/s);
  const [puzzles, answers] = [await drawings(page, "worksheet"), await drawings(page, "answers")];
  assert.deepEqual([puzzles.length, answers.length, await page.id("code").count()], [6, 6, 6]);
  for (const [place, svg] of answers.entries()) {
    const answer = numbersIn(svg, 6);
    assertTour(answer);
    const given = numbersIn(puzzles[place], 6).flat();
    assert.ok(given.includes(0) && given.every((number, cell) => [0, answer.flat()[cell]].includes(number)));
  }
  for (const format of ["A4", "Letter"]) assert.equal(pageCount(await page.pdf({ format })), 2, format);
});

scenario("a worksheet keeps what is chosen, one puzzle fills its page, and an empty one is not printed", async (page) => {
  await page.open("#/puzzle/sheet?board=5x5&level=easy&count=2");
  await eventually(() => isPrintable(page), true);
  const [, second] = await drawings(page, "worksheet");
  await page.click("Remove puzzle 1");
  await eventually(() => drawings(page, "worksheet"), [second]);
  await page.reload();
  await eventually(async () => (await drawings(page, "answers")).length, 1);
  const [sheet, figure] = [await page.id("worksheet").boundingBox(), await page.id("worksheet").locator("figure .drawing").boundingBox()];
  assert.ok(Math.min(figure.width, figure.height) > 0.8 * sheet.width);
  await page.click("Remove puzzle 1");
  await page.getByText("The sheet is empty").waitFor();
  assert.equal(await isPrintable(page), false);
  await (await unfolded(page.getByLabel("Their links"))).fill("p1.oops");
  await page.click("Make the sheet");
  await says(page.id("error"), /“p1.oops”/);
});

const clipboard = { context: { permissions: ["clipboard-read", "clipboard-write"] } };
scenario("a puzzle is saved from Play with or without its answer, put on a worksheet, and embedded", clipboard, async (page) => {
  await page.open("#/puzzle?board=5x5&level=easy");
  await page.getByText("Print or export").click();
  assert.ok(numbersIn(await downloaded(page, "SVG"), 5).flat().includes(0));
  await page.click("With its answer");
  assertTour(numbersIn(await downloaded(page, "SVG"), 5));
  const [, embedded] = (await copied(page, "Copy embed code")).match(/src="(.*?)"/);
  await follow(page, "Add to a worksheet");
  await page.open("#/puzzle?board=3x4&words=天地玄黄宇宙洪荒日月盈昃");
  await page.getByText("Print or export").click();
  await downloaded(page, "TikZ");
  await says(page.id("warning"), /lack “[天地玄黄宇宙洪荒日月盈昃]”/);
  await follow(page, "Add to a worksheet");
  await eventually(async () => (await drawings(page, "answers")).length, 2);
  await says(page.id("worksheet"), /missing numbers.*hidden words/s);

  await page.setViewportSize({ width: 480, height: 680 });
  await page.goto(embedded);
  await page.id("board").waitFor();
  await control(page, "button", "Hint").waitFor();
  assert.equal(await page.locator("h1, nav").filter({ visible: true }).count(), 0);
  assert.ok(await page.locator("html").evaluate((html) => html.scrollHeight <= innerHeight));
});

scenario("a sort puts every page of a list in order, or says that it cannot", async (page) => {
  const values = async () => (await page.locator(".measured").allTextContents()).map((text) => parseInt(text));
  const isSorted = async () => (await page.locator(".plate-tools").textContent()).startsWith("Sort…") && (await values()).length > 0;
  const sorted = async (options) => {
    await page.open(`#/list?board=5x5&start=c3&sort=-crossings&${options}`);
    await page.reload();
    await eventually(isSorted, true);
    return values();
  };
  const all = await sorted("limit=64");
  assert.deepEqual(all, all.toSorted((a, b) => b - a));
  assert.ok(all.length === 64 && all[0] > all.at(-1));
  assert.deepEqual(await sorted("limit=8&from=57"), all.slice(56));
  await page.open("#/list?board=8x8&closed&limit=4&sort=turns");
  await says(page.locator(".plate-tools"), /^This page only/);
});
