// On a plain host, the service worker and its reload disturb neither the visitor nor other pages.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually, holds, keepOfflineCopy, says, scenario, spot } from "./helpers.mjs";
import { DIST, host } from "./site.mjs";

keepOfflineCopy();

const plain = { headers: false };
const isolated = (page) => page.evaluate(() => crossOriginIsolated);
const stored = (page) => page.evaluate(async () => Boolean(await caches.match("./")));

async function visit(page) {
  await page.open();
  await eventually(() => isolated(page), true);
  await eventually(() => stored(page), true);
}

/** Keeps the host from answering for a path. Returns `asked`, a promise, and `release`. */
function delay(site, delayed) {
  const gate = {};
  const released = new Promise((resolve) => (gate.release = resolve));
  gate.asked = new Promise((resolve) => {
    site.intercept = (path) => {
      if (path !== delayed) return undefined;
      resolve();
      return released;
    };
  });
  return gate;
}

for (const path of ["notes.html", "blog/post-0123456789abcdef.html", "index.html"]) {
  // The page loads from another origin, which `faults` allows.
  scenario(`another site's ${path} is left alone`, { ...plain, faults: true }, async (page) => {
    const elsewhere = await host(plain);
    try {
      await visit(page);
      page.site.files[path] = `<title>Notes</title><img src="${elsewhere.url}icon.svg">`;
      await page.open(path);
      assert.equal(await page.title(), "Notes");
      assert.equal(await isolated(page), false);
      assert.ok(await page.locator("img").evaluate((image) => image.naturalWidth > 0));
      const workers = () => page.evaluate(() => navigator.serviceWorker.getRegistrations());
      assert.equal((await workers()).length, path === "index.html" ? 0 : 1);
    } finally {
      elsewhere.close();
    }
  });
}

scenario("another page's requests do not pass through the service worker", plain, async (page) => {
  await visit(page);
  page.site.files["notes.html"] = "<title>Notes</title>";
  page.site.files["main-0123456789abcdef.js"] = "// Theirs";
  await page.open("notes.html");
  for (const [path, method, ours] of [
    ["main-0123456789abcdef.js", "GET", false],
    ["./", "POST", false],
    ["./", "GET", true],
  ]) {
    const [response] = await Promise.all([
      page.waitForResponse(() => true),
      page.evaluate(([path, method]) => void fetch(path, { method }), [path, method]),
    ]);
    assert.equal(response.fromServiceWorker(), ours, `${method} ${path}`);
  }
});

scenario("a later deployment runs under the earlier service worker", plain, async (page) => {
  const script = readFileSync(join(DIST, "service-worker.js"), "utf8");
  page.site.files["service-worker.js"] = script.replace(/-[0-9a-f]{12,16}/g, "-0123456789abcdef");
  await page.open("#/count?board=4x8");
  await eventually(() => isolated(page), true);
  await holds(page.id("result"), "data-value", "31088");
});

scenario("the page is isolated under another site's service worker", plain, async (page) => {
  page.site.files["notes.html"] = "<title>Notes</title>";
  page.site.files["theirs.js"] = "// It does nothing.";
  await page.open("notes.html");
  await page.evaluate(async () => {
    await navigator.serviceWorker.register("theirs.js");
    await navigator.serviceWorker.ready;
  });
  await visit(page);
});

/** Fails if the page reloads, up to the moment at which it has decided not to. */
async function survives(page, release) {
  await page.evaluate(() => {
    window.answered = false;
    navigator.serviceWorker.addEventListener("message", () => (window.answered = true));
  });
  release();
  await eventually(() => page.evaluate(() => window.answered), true);
  await eventually(() => stored(page), true);
  assert.equal(await page.evaluate(() => sessionStorage.getItem("quarte-isolating")), null);
  assert.equal(await isolated(page), false);
}

const touch = { ...plain, context: { hasTouch: true } };
for (const [action, act] of [
  ["Play", (page) => page.click("Play")],
  ["a key", (page) => page.keyboard.press("p")],
  ["a touch", async (page) => page.touchscreen.tap(...(await spot(page, 0.5, 0.5)))],
  ["a button held down", (page) => page.mouse.down()],
  ["a screen reader's click", (page) => page.id("board").dispatchEvent("click")],
  ["scrolling", async (page) => {
    await page.setViewportSize({ width: 1280, height: 400 });
    await page.mouse.wheel(0, 100);
    await page.waitForFunction(() => scrollY > 0);
  }],
]) {
  scenario(`the reload does not interrupt ${action}`, touch, async (page) => {
    const { release } = delay(page.site, "service-worker.js");
    await page.open("#/explore");
    await page.id("board").waitFor();
    await act(page);
    await survives(page, release);
  });
}

scenario("Play survives a reload that is waiting for the host", plain, async (page) => {
  const worker = delay(page.site, "service-worker.js");
  await page.open("#/explore");
  await page.id("board").waitFor();
  const reload = delay(page.site, "index.html");
  worker.release();
  await reload.asked;
  await page.click("Play");
  await survives(page, reload.release);
  await page.open("#/count?board=4x8");
  await holds(page.id("result"), "data-value", "31088");
  await says(page.id("threads"), "1");
  await page.reload();
  assert.equal(await isolated(page), true);
});

scenario("the reload uses the copy of the page that was fetched for it", plain, async (page) => {
  // Without its module the page stores nothing, so only the visit and the reload need index.html.
  const asked = [];
  page.site.intercept = (path) => {
    asked.push(path);
    return path.startsWith("quarte-page-") ? 404 : undefined;
  };
  await page.open();
  await eventually(() => isolated(page), true);
  assert.equal(asked.filter((path) => path === "index.html").length, 2);
});

scenario("a forced reload, which bypasses the worker, is isolated again", plain, async (page) => {
  await visit(page);
  await page.evaluate(() => (window.before = true));
  await page.clock.setSystemTime(Date.now() + 60_000);
  const session = await page.context().newCDPSession(page);
  await session.send("Page.reload", { ignoreCache: true });
  await eventually(() => page.evaluate(() => !window.before && crossOriginIsolated), true);
});
