// Serves a built site on this machine and opens it in Chromium. The tests, the benchmarks and the
// screenshots share it.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const DIST = process.env.QUARTE_DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".svg": "image/svg+xml", ".woff2": "font/woff2" };

/**
 * `headers` sends the isolation headers; `base` is the sub-path. The returned `intercept` may be set to a function of
 * the path that answers with a status, or a promise to wait on, or nothing. Its `files` maps a path to a
 * text, which is served beside the site's files or in the place of one. `pem`, a key and its
 * certificate, makes it HTTPS. `folder` holds the site.
 * @param {{headers?: boolean, base?: string, pem?: string, folder?: string}} options
 */
export async function host({ headers = true, base = "/", pem, folder = DIST } = {}) {
  const site = { url: "", intercept: () => {}, close: () => server.close().closeAllConnections() };
  site.files = {};
  const server = pem ? createSecureServer({ key: pem, cert: pem }) : createServer();
  server.on("request", async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = normalize(pathname.slice(base.length) || "index.html");
    const status = await site.intercept(path);
    const read = () => site.files[path] ?? readFile(join(folder, path)).catch(() => false);
    const body = pathname.startsWith(base) && !status && (await read());
    if (!body) return response.writeHead(status ?? 404).end();
    const isolation = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
    response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "text/plain", ...(headers && isolation) }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `${pem ? "https" : "http"}://127.0.0.1:${server.address().port}${base}`;
  return site;
}

/** @param {string[]} args */
export function launch(args = []) {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args: ["--disable-quic", ...args] });
}
