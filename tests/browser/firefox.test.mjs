// The main flows in Firefox, which Playwright drives only in a build of its own; Puppeteer drives
// the stock one.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { host } from "./site.mjs";

const executablePath = process.env.FIREFOX ?? "/usr/bin/firefox-esr";
/** Milliseconds to wait for anything. */
const PATIENCE = 60_000;

/** Retries `read`, through any reload, until it gives the expected value. */
async function settles(read, expected) {
  const deadline = Date.now() + PATIENCE;
  let value;
  while (value !== expected && Date.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    value = await read().catch(String);
  }
  assert.equal(value, expected);
}

test("the main flows work in Firefox, on a plain host", { timeout: 300_000 }, async () => {
  const site = await host({ headers: false });
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 900 });
    const says = async (id, expected) => {
      let text;
      for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await new Promise((resolve) => setTimeout(resolve, 100))) {
        text = await page.evaluate((id) => document.querySelector(`[data-testid=${id}]`)?.textContent, id).catch(() => undefined);
        if (expected.test(text)) return;
      }
      assert.match(String(text), expected);
    };
    const open = (fragment) => page.evaluate((fragment) => (location.hash = fragment), fragment);
    const click = (label) => page.locator(`::-p-aria([name="${label}"][role="button"])`).click();
    await page.goto(site.url).catch(() => {}); // the reload that brings isolation may cut this short
    await settles(() => page.evaluate(() => crossOriginIsolated), true);
    await says("threads", /^\d+$/);
    const { x, y, width, height } = await (await page.$("[data-testid=board]")).boundingBox();
    await page.mouse.move(x + 0.32 * width, y + 0.22 * height);
    await says("cell", /^c7 · move 2$/);
    for (const [fragment, expected] of [
      ["#/count?board=4x8", /31,088/],
      ["#/magic/regular", /78 tours/],
      ["#/find?board=2^14&piece=zebra&euclidean&closed", /A closed tour/],
      ["#/open", /An open tour/],
      ["#/library", /^0 tours/],
    ]) {
      await open(fragment);
      await says("result", expected);
    }
    await click("Save");
    await says("result", /^1 tour$/);
    await open("#/draw");
    await click("Finish it");
    await says("progress", /tour of the knight/);
  } finally {
    await browser.close();
    site.close();
  }
});

/** File → Work Offline, which is the state that Firefox enters when it loses the network. */
async function workOffline({ connection }) {
  const { context } = (await connection.send("browsingContext.create", { type: "tab" })).result;
  await connection.send("browsingContext.navigate", { context, url: "about:config", wait: "none" });
  const expression = "Services.io.offline = true";
  const command = { expression, target: { context }, awaitPromise: false };
  const run = async () => (await connection.send("script.evaluate", command)).result.type;
  await settles(run, "success");
  await connection.send("browsingContext.close", { context });
}

// Firefox exempts localhost from being offline, so the site gets a name that leads to loopback.
// ESR 140 then refuses a worker's fetch. ESR 153 does not, so loading.test.mjs imitates that.
test("Firefox counts offline, on threads and without", { timeout: 300_000 }, async () => {
  const selfSign = "req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=quarte.test".split(" ");
  const pem = execFileSync("openssl", selfSign, { encoding: "utf8", stdio: "pipe" });
  const site = await host({ headers: false, pem });
  const url = site.url.replace("127.0.0.1", "quarte.test");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    args: ["--remote-allow-system-access"],
    acceptInsecureCerts: true,
    extraPrefsFirefox: { "network.dns.localDomains": "quarte.test", "network.proxy.type": 0 },
  });
  try {
    const page = await browser.newPage();
    const becomes = (read, expected) => settles(() => page.evaluate(read), expected);
    // Unlike `goto`, this does not mind the reload that brings isolation.
    const open = (address) => page.evaluate((address) => void location.assign(address), address);
    await open(url);
    await becomes(async () => crossOriginIsolated && Boolean(await caches.match("./")), true);
    await workOffline(browser);
    site.close();
    await becomes(() => navigator.onLine, false);
    for (const [query, threads] of [["?threads=2", 2], ["?threads=0", 1]]) {
      await open(`${url}${query}#/count?board=4x9`);
      await becomes(() => location.search, query);
      await becomes(() => {
        const result = document.querySelector("[data-testid=result]");
        return result.dataset.value ?? result.textContent;
      }, "189688");
      const pool = () => document.querySelector("[data-testid=threads]").textContent;
      await becomes(pool, String(threads));
    }
  } finally {
    await browser.close();
    site.close();
  }
});
