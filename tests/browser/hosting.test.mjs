import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { eventually, fragment, holds, keepOfflineCopy, malfunction, pixels, prolong, says, scenario } from "./helpers.mjs";

keepOfflineCopy();

const cores = String(Math.min(availableParallelism(), 32));
const noWorker = { headers: false, context: { serviceWorkers: "block" } };
const MODES = [
  ["with isolation headers", {}, cores],
  ["on a plain host, through the service worker", { headers: false }, cores],
  ["on a plain host, from a sub-path", { headers: false, base: "/some/where/" }, cores],
  ["with neither headers nor a service worker", noWorker, "1"],
];

const links = new Set();
for (const [name, options, threads] of MODES) {
  scenario(`the three jobs give the same answers ${name}`, options, async (page) => {
    await page.open();
    await eventually(() => page.evaluate(() => crossOriginIsolated), options !== noWorker);
    await says(page.id("threads"), threads);
    await page.open("#/count?board=4x8");
    await holds(page.id("result"), "data-value", "31088");
    await page.open("#/magic/regular");
    await holds(page.id("result"), "data-value", "78");
    await page.open("#/find?board=10x10&piece=zebra&closed&seed=5");
    await page.getByRole("link", { name: "Open in Explore" }).click();
    await eventually(() => fragment(page), /^#t1/);
    links.add(await fragment(page));
    assert.equal(links.size, 1);
  });
}

scenario("the plain solver takes over when the threaded one cannot start", async (page) => {
  page.site.intercept = (path) => (path.includes("threaded/") ? 404 : undefined);
  await page.open("#/count?board=4x8");
  await holds(page.id("result"), "data-value", "31088");
  await says(page.id("threads"), "1");
});

scenario("a solver that cannot load is reported, and tried again on request", async (page) => {
  page.site.intercept = (path) => (path.startsWith("solver-") ? 404 : undefined);
  await page.open("#/count?board=4x8");
  await says(page.id("result"), /could not start/);
  page.site.intercept = () => {};
  await page.click("Try again");
  await holds(page.id("result"), "data-value", "31088");
});

for (const [mode, options] of [["pool", {}], ["plain solver", noWorker]]) {
  for (const [kind, message] of [["Panic", /crashed.*this panic was asked for/s], ["Exhaust", /out of memory/]]) {
    scenario(`${kind} on the ${mode} is reported, keeps the tour, and is recovered from`, { ...options, faults: true }, async (page) => {
      await page.open("#/find?board=8x8");
      await holds(page.id("result"), "data-outcome", "found");
      const tour = await pixels(page);
      await malfunction(page, kind);
      await page.open("#/find?board=6x6");
      await says(page.id("error"), message);
      assert.equal(await pixels(page), tour);
      await page.click("Try again");
      await says(page.id("result"), /tour of the knight on 6×6/);
    });
  }

  scenario(`a long job on the ${mode} shows progress, and Cancel frees the solver`, options, async (page) => {
    await page.open();
    await prolong(page, "Count");
    await page.open("#/count?board=4x1000000");
    await page.locator("progress[value]").waitFor();
    await page.id("cancel").click();
    await says(page.id("result"), /Undecided: cancelled/);
    await malfunction(page, "Spin");
    await page.open("#/count?board=4x6");
    await eventually(() => page.evaluate(() => window.malfunction), "Spin");
    await page.id("cancel").click();
    await page.open("#/count?board=4x7");
    await holds(page.id("result"), "data-value", "6378");
  });
}

for (const [fragment, boards] of [["", "4x32"], ["#/count?board=4x2000", "4x2000"]]) {
  scenario(`the solver is warmed up only if no job waits for it: "${fragment}"`, async (page) => {
    await page.addInitScript(() => {
      const post = Worker.prototype.postMessage;
      window.boards = [];
      Worker.prototype.postMessage = function (job) {
        if (job.Count) window.boards.push(job.Count.question.board.sides.join("x"));
        post.call(this, job);
      };
    });
    await page.open(fragment);
    await eventually(() => page.evaluate(() => window.boards.join()), boards);
    await page.open("#/count?board=4x2001");
    await says(page.id("result"), /on 4×2001/);
    assert.equal(await page.evaluate(() => window.boards.join()), `${boards},4x2001`);
  });
}

const stored = (page) => eventually(() => page.evaluate(async () => Boolean(await caches.match("./"))), true);

scenario("after one visit every view works offline, on threads, and the app can be installed", { headers: false, base: "/app/" }, async (page) => {
  await page.open();
  await eventually(() => page.evaluate(() => crossOriginIsolated), true);
  await stored(page);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  page.site.close();
  await page.goto("about:blank");
  await page.open("#/count?board=4x9");
  await holds(page.id("result"), "data-value", "189688");
  await says(page.id("threads"), cores);
});

scenario("a tab on an old deployment keeps its own files when the host has dropped them", { faults: true }, async (page) => {
  await page.open("#/count?board=4x5");
  await stored(page);
  await page.reload();
  await holds(page.id("result"), "data-value", "82");
  page.site.intercept = (path) => (/-[0-9a-f]{12}/.test(path) ? 404 : undefined);
  await malfunction(page, "Panic");
  await page.open("#/count?board=4x6");
  await page.click("Try again");
  await holds(page.id("result"), "data-value", "744");
  await says(page.id("threads"), cores);
  // Nothing that can change between deployments is referred to by a name that stays the same.
  const references = [...(await (await fetch(page.site.url)).text()).matchAll(/["'/]([\w./-]+\.(?:js|wasm|css))["']/g)].map((match) => match[1]);
  assert.deepEqual(references.filter((name) => !/-[0-9a-f]{12}/.test(name)), ["service-worker.js"]);
});
