// Adds the isolation headers that a plain static host leaves out, and keeps the site for use
// offline. Other pages may share its folder, so it answers only for Quarte's own files.
//
// Every file that index.html refers to is named after its contents, so two deployments cannot mix.
// A deployment is stored whole, in a cache of its own, with index.html last: offline, the page is
// the newest one that is complete.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The site's files, other than index.html, as the build fills them in. @type {string[]} */
const FILES = [];
/** The digest of the whole site, index.html included, as the build fills it in. */
const VERSION = "";
const SCOPE = worker.registration.scope;
/** The hash in a file's name, or in a folder's with all that is under it. */
const HASH = /-([0-9a-f]{12,16})(?:\/.*|(?=[._]))/;
/** What tells Quarte's index.html from another site's. */
const PAGE_MARK = "quarte-solver";
const PREFIX = `quarte ${SCOPE} `;
/** What a tab that is still open on the last deployment may yet ask for. */
const DEPLOYMENTS_KEPT = 2;
/** Milliseconds to wait for a fresh file before using the stored one. */
const PATIENCE = 4000;
/** Milliseconds for which the page is held for a reload, which follows at once or never. */
const HOLD = 5000;
const CACHE = PREFIX + VERSION;

/** The name that a file has in every deployment. @param {string} path */
const lastingName = (path) => path.replace(HASH, "-*");
const OUR_NAMES = new Set(FILES.map(lastingName));

/** @param {string} url */
const pathOf = (url) => url.split(/[?#]/)[0].slice(SCOPE.length);
/** @param {string} url */
const isPage = (url) => url.startsWith(SCOPE) && ["", "index.html"].includes(pathOf(url));

/** The page, fetched ahead of a reload. @type {Response | undefined} */
let held;

/** @param {Request} request */
function isOurs({ method, url, referrer }) {
  if (method !== "GET" || !url.startsWith(SCOPE)) return false;
  if (isPage(url) || OUR_NAMES.has(lastingName(pathOf(url)))) return true;
  // The last deployment's page may ask for a file that this one has no name for.
  return isPage(referrer) && HASH.test(pathOf(url));
}

/** Our caches, newest first. */
async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();
}

/** @param {string} url */
async function stored(url) {
  try {
    for (const cacheName of await ourCaches()) {
      const response = await caches.match(url, { cacheName, ignoreSearch: true, ignoreVary: true });
      if (response) return response;
    }
  } catch {
    // Storage is blocked, and the network must do.
  }
  return undefined;
}

/**
 * A font or an icon keeps its name, so the browser's own cache may hold the last deployment's.
 * @param {string} file
 */
const upToDate = (file) => new Request(file, { cache: HASH.test(file) ? "default" : "no-cache" });

async function store() {
  const [newest] = await ourCaches();
  if (newest === CACHE && (await caches.match("./", { cacheName: CACHE }))) return;
  const index = await fetch("./", { cache: "no-cache" });
  const html = await index.clone().text();
  // A later deployment's page would refer to other files; its own worker will store it.
  const folders = FILES.filter((file) => HASH.test(file)).map((file) => file.split("/")[0]);
  if (!index.ok || !folders.every((folder) => html.includes(folder))) return;
  // A deployment that the host has gone back to must become the newest again.
  if (newest !== CACHE) await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(upToDate));
  await cache.put("./", index);
  const old = (await ourCaches()).slice(DEPLOYMENTS_KEPT).filter((name) => name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/**
 * Fetches a tab's page and tells it so. The reload that follows then need not wait for the host.
 * @param {Client} tab
 */
async function hold(tab) {
  const page = await fetch(tab.url);
  if (!page.ok) return;
  held = new Response(await page.blob(), page);
  setTimeout(() => (held = undefined), HOLD);
  tab.postMessage("held");
}

/** @param {Response} response */
function isolated(response) {
  if (response.status === 0) return response; // a redirect, whose headers cannot be read
  const { body, status, statusText } = response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(body, { status, statusText, headers });
}

/**
 * The host's answer, unless it is late or fails and there is a stored one.
 * @param {Promise<Response>} fresh
 * @param {string} storedAs
 */
async function freshOrStored(fresh, storedAs) {
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  if (response && response.status < 500) return response;
  return (await stored(storedAs)) ?? fresh;
}

/** @param {Request} request */
async function answerPage(request) {
  const fresh = held ? Promise.resolve(held) : fetch(request);
  held = undefined;
  const page = await freshOrStored(fresh, "./");
  if (!page.ok) return page;
  if ((await page.clone().text()).includes(PAGE_MARK)) return isolated(page);
  // Another site has taken Quarte's address, as happens to a port of localhost.
  await worker.registration.unregister();
  return page;
}

/** @param {Request} request */
async function answerFile(request) {
  if (!HASH.test(pathOf(request.url))) return freshOrStored(fetch(request), request.url);
  return isolated((await stored(request.url)) ?? (await fetch(request)));
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!isOurs(request)) return;
  event.respondWith(isPage(request.url) ? answerPage(request) : answerFile(request));
});
worker.addEventListener("message", (event) => {
  if (event.data === "store") {
    event.waitUntil(store().catch((error) => console.warn("Quarte is not stored offline:", error)));
  } else if (event.data === "hold" && event.source instanceof Client) {
    event.waitUntil(hold(event.source));
  }
});
