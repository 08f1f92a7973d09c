#!/usr/bin/env node
// quarte-serve: serves the built page on this machine, with the headers that allow threads.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import send from "send";

const USAGE = "usage: [PORT=8080] quarte-serve\nServes Quarte's page at http://127.0.0.1:PORT/.";
const HIGHEST_PORT = 65535;

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(2);
}

const [argument] = process.argv.slice(2);
if (argument === "--help" || argument === "-h") {
  console.log(USAGE);
  process.exit();
}
if (argument !== undefined) fail(`quarte-serve takes no arguments\n${USAGE}`);

const port = process.env.PORT || "8080";
if (!/^\d+$/.test(port) || Number(port) > HIGHEST_PORT) {
  fail(`PORT must be a number up to ${HIGHEST_PORT}, not “${port}”`);
}

const root = fileURLToPath(new URL("../dist", import.meta.url));
const server = createServer((request, response) => {
  response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
  response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
  // Another project may be the next to use this port, and must not be shown Quarte's files.
  response.setHeader("Cache-Control", "no-store");
  const [path] = (request.url ?? "/").split("?");
  send(request, path, { root }).pipe(response);
});
server.on("error", ({ message }) => fail(`cannot serve on port ${port} (${message}); set PORT`));
server.listen(Number(port), "127.0.0.1", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Quarte is at http://127.0.0.1:${address.port}/ (Ctrl-C stops it)`);
});
