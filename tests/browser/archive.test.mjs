// The site's archive, used as docs/hosting.md says.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { eventually, holds, keepOfflineCopy, says, scenario } from "./helpers.mjs";
import { DIST } from "./site.mjs";

keepOfflineCopy();

const SCRIPT = fileURLToPath(new URL("../../scripts/archive-site", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "quarte-archive-"));
after(() => rmSync(scratch, { recursive: true }));

scenario("the archive, on Python's plain server, counts on threads", async (page) => {
  const archive = execFileSync(SCRIPT, [DIST, scratch], { encoding: "utf8" }).trim();
  assert.match(basename(archive), /^quarte-site-\d+\.\d+\.\d+.*\.tar\.gz$/);
  execFileSync("tar", ["-xzf", archive], { cwd: scratch });
  const cwd = archive.replace(/\.tar\.gz$/, "");
  const licences = readdirSync(cwd).filter((name) => name.startsWith("LICENSE"));
  assert.deepEqual(licences, ["LICENSE-APACHE", "LICENSE-MIT"]);
  assert.match(readFileSync(join(cwd, "THIRD-PARTY-NOTICES.txt"), "utf8"), /^=+ yew /m);

  const command = ["-u", "-m", "http.server", "--bind", "127.0.0.1", "0"];
  const server = spawn("python3", command, { cwd, stdio: ["ignore", "pipe", "ignore"] });
  try {
    let greeting = "";
    server.stdout.on("data", (text) => (greeting += text));
    await eventually(() => greeting, /port \d+ /);
    page.site.url = `http://127.0.0.1:${greeting.match(/port (\d+)/)[1]}/`;
    await page.open("#/count?board=4x8");
    await eventually(() => page.evaluate(() => crossOriginIsolated), true);
    await holds(page.id("result"), "data-value", "31088");
    await says(page.id("threads"), String(Math.min(availableParallelism(), 32)));
  } finally {
    server.kill();
  }
});

test("a folder that holds no site is not packed", () => {
  const { status, stderr } = spawnSync(SCRIPT, [scratch, scratch], { encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /no built site in .*run scripts\/build/);
});
