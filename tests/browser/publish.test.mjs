import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { BEVERLEY, control, copied, downloaded, entry, eventually, follow, grid, holds, rows, says, scenario, spot } from "./helpers.mjs";

/** What the browser's own decoder makes of an image: its size, its frames, and whether the last has any colour. */
function decoded(page, base64, type) {
  return page.evaluate(async ([base64, type]) => {
    const decoder = new ImageDecoder({ type, data: Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)) });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const frames = decoder.tracks.selectedTrack.frameCount;
    const { image } = await decoder.decode({ frameIndex: frames - 1 });
    const pen = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.displayWidth, image.displayHeight);
    return { width: image.displayWidth, frames, coloured: data.some((red, i) => i % 4 === 0 && Math.abs(red - data[i + 2]) > 90) };
  }, [base64, type]);
}

scenario("figures follow the layers, the width and the print style", async (page) => {
  await page.open();
  await page.click("Line sums");
  assert.doesNotMatch(await downloaded(page, "SVG"), />260</);
  await entry(page, "Width").fill("300");
  assert.match(await downloaded(page, "SVG"), /^<svg [^>]*width="300"/);
  assert.deepEqual(await decoded(page, await downloaded(page, "PNG", "base64"), "image/png"), { width: 300, frames: 1, coloured: true });
  assert.deepEqual(await decoded(page, await downloaded(page, "Animated GIF", "base64"), "image/gif"), { width: 300, frames: 64, coloured: true });
  await page.click("Print style");
  assert.ok((await downloaded(page, "SVG")).match(/#[0-9A-F]{6}/g).every((colour) => /#(..)\1\1/.test(colour)));
  await entry(page, "Width").fill("99999");
  await page.click("PNG");
  await says(page.id("error"), /limit of 8,000/);
});

scenario("a large figure loses its numbers until it is wide enough, and its TikZ then comes with a warning", async (page) => {
  await page.open("#/find?board=100x100&closed=");
  await follow(page, "Open in Explore");
  assert.doesNotMatch(await downloaded(page, "SVG"), /<circle/);
  await page.getByText("too small to read at this width").waitFor();
  await entry(page, "Width").fill("4000");
  assert.match(await downloaded(page, "TikZ"), /^% Warning: .*LuaLaTeX/m);
  await says(page.id("warning"), /LuaLaTeX/);
  await page.click("Line");
  await eventually(() => page.id("warning").count(), 0);
  assert.equal((await downloaded(page, "TikZ")).includes("Warning"), false);
});

scenario("the PNG is the preview, and the figure's options outlast a reload", async (page) => {
  await page.open();
  await page.click("Line");
  await page.click("Print style");
  await page.reload();
  const preview = () => page.id("preview").evaluate((canvas) => canvas.toDataURL().split(",")[1]);
  const file = await downloaded(page, "PNG", "base64");
  await eventually(async () => file === (await preview()), true);
  assert.equal((await decoded(page, file, "image/png")).coloured, false);
});

scenario("a tall board is animated at a width that fits", async (page) => {
  await page.open("#/find?board=30x4");
  await follow(page, "Open in Explore");
  await page.click("Line");
  assert.equal((await decoded(page, await downloaded(page, "Animated GIF", "base64"), "image/gif")).frames, 120);
});

scenario("a page in the dark scheme prints on white", { context: { colorScheme: "dark" } }, async (page) => {
  await page.open();
  await page.id("threads").waitFor();
  const lightness = () => page.id("board").evaluate((canvas) => {
    return canvas.getContext("2d").getImageData(canvas.width * 0.1, canvas.height * 0.075, 1, 1).data[2];
  });
  await eventually(async () => (await lightness()) < 100, true);
  await page.emulateMedia({ media: "print" });
  await eventually(async () => (await lightness()) > 180, true);
});

scenario("a tour's facts are listed", async (page) => {
  await page.open("#/find?board=6x6&symmetry=quarter&closed");
  await follow(page, "Open in Explore");
  await says(page.id("facts"), /Symmetryhalf-turn, quarter-turnCrossings\d+Turns.*90°.*Moves.*2 right, 1 up: \d+ time/);
});

const clipboard = { context: { permissions: ["clipboard-read", "clipboard-write"] } };
scenario("the embed code shows just the board, with hover and playback", clipboard, async (page) => {
  await page.open();
  const code = await copied(page, "Copy embed code");
  const article = createServer((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(code));
  await once(article.listen(0, "127.0.0.1"), "listening");
  await page.goto(`http://127.0.0.1:${article.address().port}/`).finally(() => article.close().closeAllConnections());
  const frame = Object.assign(page.frameLocator("iframe"), { id: (name) => frame.getByTestId(name) });
  await page.mouse.move(...(await spot(frame, 0.32, 0.22)));
  await says(frame.id("cell"), "c7 · move 2");
  await frame.getByRole("button", { name: "Step back" }).click();
  await says(frame.id("step"), "63 / 64");
  assert.equal(await frame.locator("h1, nav").filter({ visible: true }).count(), 0);
  assert.ok(await frame.locator("html").evaluate((html) => html.scrollHeight <= innerHeight));
});

scenario("Explore works by its shortcuts, which the sheet lists", async (page) => {
  await page.open();
  await page.id("board").waitFor();
  for (const key of ["v", "q", "Alt+["]) await page.keyboard.press(key);
  await says(page.id("step"), "63 / 64");
  await holds(control(page, "button", "Quartes").last(), "aria-pressed", "true");
  assert.equal((await grid(page))[0][0], 65 - rows(BEVERLEY)[0][0]);
  await page.keyboard.press("?");
  await eventually(() => page.getByRole("heading", { name: "Keyboard shortcuts" }).isVisible(), true);
});
