// How the page itself feels: frames while it works, and how soon Cancel takes effect.

import { figure, median, table } from "./runners.mjs";

/** Frames a second, and the longest gap, over two seconds. `each` is the body of a function called every frame. */
export function frames(page, each = "") {
  return page.evaluate(async (each) => {
    const act = new Function("frame", each);
    const times = [];
    while (times.length < 2 || times.at(-1) - times[0] < 2000) {
      times.push(await new Promise(requestAnimationFrame));
      act(times.length);
    }
    const worst = Math.max(...times.slice(1).map((time, i) => time - times[i]));
    return `${(((times.length - 1) * 1000) / (times.at(-1) - times[0])).toFixed(1)} a second; longest ${worst.toFixed(0)} ms`;
  }, each);
}

/** The median wait for a page's first job, whose code is still cold. */
async function firstAnswer(visitor, url, fragment) {
  const times = [];
  for (let round = 0; round < 5; round++) {
    const page = await visitor.context().browser().newPage();
    await page.goto(url);
    await page.getByTestId("threads").waitFor();
    // A first visit also stores the site for use offline, which is not what is being timed.
    while (!(await page.evaluate(() => caches.match("./").then(Boolean)))) await page.waitForTimeout(100);
    await page.waitForTimeout(500);
    times.push(await page.evaluate((fragment) => new Promise((resolve) => {
      const start = performance.now();
      const look = () => document.querySelector("[data-testid=result]") && resolve(performance.now() - start);
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
      location.hash = fragment;
    }), fragment));
    await page.close();
  }
  return median(times);
}

export async function measurePage(page, url, solver, threads) {
  const row = table("Page", "Measured");
  for (const fragment of ["#/count?board=4x100", "#/count?board=4x1..1000", "#/magic/regular"]) {
    row(`\`${fragment}\` in a freshly loaded page, to the answer`, `${figure(await firstAnswer(page, url, fragment))} ms`);
  }
  await page.goto(`${url}#/find?board=1000x1000&closed`);
  await page.getByTestId("result").waitFor();
  row("Frames while zooming 1000×1000", await frames(page, `
    const canvas = document.querySelector("[data-testid=board]"), { x, y } = canvas.getBoundingClientRect();
    canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: -8, clientX: x + 300, clientY: y + 300, cancelable: true }));`));
  await page.waitForTimeout(500);
  await page.mouse.move(500, 400);
  await page.mouse.down();
  row("Frames while panning it", await frames(page, `
    const move = { pointerId: 1, buttons: 1, bubbles: true, clientX: 500 + 99 * Math.sin(frame / 9), clientY: 400 };
    document.querySelector("[data-testid=board]").dispatchEvent(new PointerEvent("pointermove", move));`));
  await page.mouse.up();
  await page.goto(`${url}#/count?board=4x1000000`);
  await page.locator("progress[value]").waitFor();
  row("Frames while every thread counts 4×1,000,000", await frames(page));
  const shown = await page.evaluate(async () => {
    const start = performance.now();
    document.querySelector("[data-testid=cancel]").click();
    do await new Promise(requestAnimationFrame);
    while (document.querySelector("[data-testid=cancel]"));
    return performance.now() - start;
  });
  row("Cancel: click to the next frame showing it", `${figure(shown)} ms`);
  const stops = [];
  for (let after = 100; after <= 900; after += 100) {
    stops.push(await solver.cancel({ Count: { question: { board: { sides: [4, 1_000_000] } }, families: ["Diagrams"] } }, threads, after));
  }
  row("Cancel: flag to the pool stopped", `${figure(median(stops))} ms; longest ${figure(Math.max(...stops))} ms`);
}
