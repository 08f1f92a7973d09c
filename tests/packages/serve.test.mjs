// quarte-serve, on a small site of its own, under requests that go wrong.

import assert from "node:assert/strict";
import { cpSync, rmSync, symlinkSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, project } from "./outside.mjs";

const user = project();
cpSync(join(ROOT, "js/serve.js"), join(user.folder, "js/serve.js"));
symlinkSync(join(ROOT, "node_modules"), join(user.folder, "node_modules"));
user.write("package.json", '{"type": "module"}');
user.write("dist/index.html", "<title>Quarte</title>");
user.write("dist/app.wasm", "0123456789");
user.write("dist/gone.js", "// Soon to be removed.");
const address = await user.serve("node js/serve.js", { PORT: "0" });

/** The status of a request for a path, which is sent as it is written. */
function statusOf(path, headers = {}) {
  return new Promise((resolve, reject) => {
    get(address, { path, headers }, (response) => resolve(response.resume().statusCode)).on("error", reject);
  });
}

test("no file is left in the browser's cache for the port's next server", async () => {
  for (const [path, type] of [["?threads=2", /^text\/html/], ["app.wasm", /^application\/wasm/]]) {
    const { status, headers } = await fetch(address + path);
    assert.equal(status, 200);
    assert.match(headers.get("Content-Type"), type);
    assert.equal(headers.get("Cache-Control"), "no-store");
  }
});

test("a bad range, a bad path or a removed file is refused, and the server lives on", async () => {
  assert.equal(await statusOf("/gone.js"), 200);
  rmSync(join(user.folder, "dist/gone.js"));
  for (const [path, Range, status] of [
    ["/app.wasm", "bytes=9-2", 416],
    ["/app.wasm", "bytes=99-", 416],
    ["/app.wasm", "bytes=-3", 206],
    ["/gone.js", undefined, 404],
    ["/%", undefined, 400],
    ["/%00", undefined, 400],
    ["/../package.json", undefined, 403],
    ["/..%2fpackage.json", undefined, 403],
  ]) {
    assert.equal(await statusOf(path, Range && { Range }), status, `${path} ${Range}`);
  }
  assert.equal(await statusOf("/"), 200);
});
