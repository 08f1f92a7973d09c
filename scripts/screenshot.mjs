// Redraws the pictures in docs/, the touch icon and the preview of a shared link, from dist/.

import { host, launch } from "../tests/browser/site.mjs";

const PICTURES = [
  ["explore", "", (page) => page.getByTestId("board").waitFor()],
  ["draw", "#/draw", (page) => page.getByTestId("progress").waitFor()],
  ["learn", "#/learn?board=3x3", (page) => page.getByTestId("coach").waitFor()],
  ["theory", "#/4xn", (page) => page.getByTestId("total").waitFor()],
  ["atlas", "#/atlas", (page) => page.getByTestId("historic").first().waitFor()],
  ["compare", "#/compare?first=euler-halves&second=roget-halves", (page) => page.getByTestId("result").waitFor()],
];

/** The front page, cut down to its board and its question, at the size that Open Graph asks for. */
const PREVIEW = `
  html { scrollbar-gutter: auto; overflow: hidden; }
  .masthead, .colophon, .playback, .panel, .doors, figcaption, .welcome :is(.prose, .buttons) { display: none !important; }
  main { padding: 20px 50px 0 40px; }
  .spread.explore { --room: 585px; grid-template: "stage heading" 590px / 630px 1fr; gap: 0 20px; }
  .welcome { align-content: center; padding: 0 !important; }
  .welcome h1 { font-size: 68px; }
  .welcome::after { content: "Quarte"; color: var(--accent); font: 44px var(--serif); }`;
const PREVIEW_MOVES = "45";

const [site, browser] = [await host(), await launch()];
for (const [name, fragment, prepare] of PICTURES) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
  await page.goto(site.url + fragment);
  await page.getByTestId("threads").waitFor();
  await prepare(page);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: `docs/${name}.png` });
}
const preview = await browser.newPage({ viewport: { width: 1200, height: 630 }, reducedMotion: "reduce" });
await preview.goto(site.url);
await preview.getByLabel("Moves shown").fill(PREVIEW_MOVES);
await preview.keyboard.press("s"); // no line sums
await preview.getByTestId("threads").waitFor();
await preview.addStyleTag({ content: PREVIEW });
await preview.evaluate(() => document.fonts.ready);
await preview.screenshot({ path: "static/preview.png" });

const icon = await browser.newPage({ viewport: { width: 180, height: 180 } });
// The device rounds the corners itself, so they are filled.
await icon.setContent(`<body style="margin:0;background:#2b3d5c"><img src="${site.url}icon.svg" width="180" style="display:block">`);
await icon.screenshot({ path: "static/touch-icon.png" });
await browser.close();
site.close();
