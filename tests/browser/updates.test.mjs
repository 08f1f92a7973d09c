// The offline copy follows every deployment, whichever of its files has changed.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { eventually, keepOfflineCopy, scenario } from "./helpers.mjs";
import { DIST } from "./site.mjs";

keepOfflineCopy();

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const MARK = "<!-- changed -->";
const folder = mkdtempSync(join(tmpdir(), "quarte-updates-"));
after(() => rmSync(folder, { recursive: true }));

/** Deploys the built site with these files changed, and completes its service worker as the build does. */
function deploy(...changed) {
  cpSync(DIST, folder, { recursive: true });
  cpSync(join(ROOT, "static/service-worker.js"), join(folder, "service-worker.js"));
  for (const name of changed) appendFileSync(join(folder, name), MARK);
  execFileSync("bash", ["-c", 'source scripts/site.sh; complete_service_worker "$0"', folder], { cwd: ROOT });
  return /VERSION = "(\w+)"/.exec(readFileSync(join(folder, "service-worker.js"), "utf8"))[1];
}

/** Runs in the page. The version of the newest copy, if it is whole. */
async function newestCopy() {
  const cacheName = (await caches.keys()).at(-1);
  return cacheName && (await caches.match("./", { cacheName })) && cacheName.split(" ").at(-1);
}

scenario("a deployment that changes only the page, or only an icon, or goes back, is what opens offline", { folder }, async (page) => {
  for (const changed of [[], ["index.html"], ["icon.svg"], ["index.html"]]) {
    const version = deploy(...changed);
    page.site.intercept = () => {};
    await page.goto("about:blank");
    await page.open();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await eventually(() => page.evaluate(newestCopy), version);
    page.site.intercept = () => 503;
    for (const name of ["index.html", "icon.svg"]) {
      const text = await page.evaluate(async (name) => (await fetch(name)).text(), name);
      assert.match(text, /<\/(html|svg)>/);
      assert.equal(text.includes(MARK), changed.includes(name), `${name}, after changing [${changed}]`);
    }
  }
});
