// A page that cannot start says why, and a solver makes do with what the browser grants it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { eventually, holds, keepOfflineCopy, says, scenario } from "./helpers.mjs";
import { DIST } from "./site.mjs";

keepOfflineCopy();

const failing = { faults: true, context: { serviceWorkers: "block" } };
const ADDRESSES = ["", "#/count?board=4x8"];

async function explains(page, cause) {
  const shown = page.id("error").filter({ visible: true });
  await says(shown, cause);
  assert.equal(await shown.count(), 1);
  assert.doesNotMatch(await page.locator("main").innerText(), /is loading|Loading/);
}

function withoutSimd() {
  const { validate } = WebAssembly;
  const V128 = 0x7b;
  WebAssembly.validate = (bytes) => validate(bytes) && !bytes.includes(V128);
  WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError("bad type"));
}

for (const address of ADDRESSES) {
  scenario(`opened as a file, the page asks for a server: "${address}"`, failing, async (page) => {
    await page.goto(pathToFileURL(join(DIST, "index.html")) + address);
    await explains(page, /opened as a file.*http\.server/);
  });

  for (const [feature, remove, cause] of [
    ["WebAssembly", () => delete window.WebAssembly, /needs WebAssembly, which.*Firefox \d+/],
    ["SIMD", withoutSimd, /needs WebAssembly SIMD.*Firefox \d+/],
  ]) {
    scenario(`a browser without ${feature} is told so: "${address}"`, failing, async (page) => {
      await page.addInitScript(remove);
      await page.open(address);
      await explains(page, cause);
    });
  }
}

const noScript = { context: { javaScriptEnabled: false } };
scenario("a browser without JavaScript is told so", noScript, async (page) => {
  await page.open();
  await eventually(() => page.locator("main").innerText(), /^Quarte needs JavaScript[^\n]*$/);
});

for (const [part, missing, address, cause] of [
  ["the first script", /^quarte-page-.*js$/, "", /^Quarte could not be loaded \(its script did not arrive/],
  ["the first module", /^quarte-page-.*wasm$/, "", /^Quarte could not be loaded .*404/],
  ["the views' script", /^views-.*js$/, "#/count", /^This view could not be loaded .*views\.js/],
  ["the views' module", /^views-.*wasm$/, "#/count", /^This view could not be loaded .*404/],
]) {
  scenario(`the loss of ${part} is reported`, failing, async (page) => {
    page.site.intercept = (path) => (missing.test(path) ? 404 : undefined);
    await page.open(address);
    await explains(page, cause);
  });
}

scenario("a damaged module is reported", failing, async (page) => {
  page.site.files[readdirSync(DIST).find((name) => name.endsWith(".wasm"))] = "<html>";
  await page.open();
  await explains(page, /could not be loaded \(CompileError/);
});

scenario("Explore works though the other views are lost", failing, async (page) => {
  page.site.intercept = (path) => (path.startsWith("views-") ? 404 : undefined);
  await page.open("#/explore");
  await page.id("error").waitFor({ state: "attached" });
  await page.click("Step back");
  await says(page.id("step"), "63 / 64");
  assert.equal(await page.id("error").isVisible(), false);
});

for (const [slow, address, arrival] of [
  [/^quarte-page-.*js$/, "", "board"],
  [/^quarte-page-.*wasm$/, "", "board"],
  [/^views-.*wasm$/, "#/count?board=4x8", "result"],
]) {
  scenario(`${slow} is reported when it is late, and used when it comes`, failing, async (page) => {
    let send;
    const sent = new Promise((resolve) => (send = resolve));
    page.site.intercept = (path) => (slow.test(path) ? sent : undefined);
    await page.clock.install();
    await page.goto(page.site.url + address, { waitUntil: "commit" });
    await eventually(async () => {
      await page.clock.fastForward(30_000);
      return page.locator("main").innerText();
    }, /^The host has not sent all of Quarte[^\n]*$/);
    send();
    await page.id(arrival).waitFor();
    await eventually(() => page.id("error").filter({ visible: true }).count(), 0);
  });
}

/** Runs some code in the solver's worker, ahead of its script. */
function prefaceWorker(site, code) {
  const worker = join(readdirSync(DIST).find((name) => name.startsWith("solver-")), "worker.js");
  site.files[worker] = `${code};\n${readFileSync(join(DIST, worker), "utf8")}`;
}

/** Runs in the solver's worker, and refuses large shared memories as iOS does. */
function limitSharedMemory(megabytes) {
  WebAssembly.Memory = class extends WebAssembly.Memory {
    constructor(limits) {
      if (limits.shared && limits.maximum > megabytes * 16) throw new RangeError("Out of memory");
      super(limits);
    }
  };
}

const cores = Math.min(availableParallelism(), 32);
for (const [megabytes, threads] of [[1500, cores], [256, cores], [100, 1]]) {
  scenario(`${megabytes} MB of shared memory counts on ${threads} of the cores`, async (page) => {
    prefaceWorker(page.site, `(${limitSharedMemory})(${megabytes})`);
    await page.open("#/count?board=4x8");
    await holds(page.id("result"), "data-value", "31088");
    await says(page.id("threads"), String(threads));
  });
}

scenario("the pool starts from storage when its worker may not fetch", async (page) => {
  prefaceWorker(page.site, 'self.fetch = () => Promise.reject(new TypeError("NetworkError"))');
  await page.open();
  await eventually(() => page.evaluate(async () => Boolean(await caches.match("./"))), true);
  await page.open("?threads=2#/count?board=4x9");
  await holds(page.id("result"), "data-value", "189688");
  await says(page.id("threads"), "2");
});
