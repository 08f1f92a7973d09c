// Starts the threaded solver where memory can be shared, and the plain one elsewhere.
// `?threads=N` sets the size of the pool; 0 asks for the plain solver.

/**
 * @typedef {object} Solver
 * @property {(options: {memory?: WebAssembly.Memory}) => Promise<unknown>} default
 * @property {(threads: number) => Promise<void>} initThreadPool
 * @property {(faultChannel: string, highestCap?: number) => void} serve
 */

const MAX_THREADS = 32;
const PAGES_PER_MEGABYTE = 16;
/** No less than the threaded module asks for: its data and first stack take under 2 MB. */
const INITIAL_MEGABYTES = 8;
const FULL_MEGABYTES = 4096;
/** A shared memory reserves its maximum at once, and iOS refuses a large one. */
const MAXIMUM_MEGABYTES = [FULL_MEGABYTES, 2048, 1024, 512, 256];
/** A cap counts only what is in use, and the allocator's gaps take nearly as much again. */
const USABLE_SHARE = 9 / 16;

/** The largest that the browser grants, with its size in megabytes. */
function sharedMemory() {
  const initial = INITIAL_MEGABYTES * PAGES_PER_MEGABYTE;
  let refusal;
  for (const megabytes of MAXIMUM_MEGABYTES) {
    const maximum = megabytes * PAGES_PER_MEGABYTE;
    try {
      return { memory: new WebAssembly.Memory({ initial, maximum, shared: true }), megabytes };
    } catch (error) {
      refusal = error;
    }
  }
  throw refusal;
}

/**
 * The highest cap on a count's memory, unless the browser and the device both allow a full one.
 * @param {number} granted In megabytes.
 */
function highestCap(granted) {
  const { deviceMemory } = /** @type {{deviceMemory?: number}} */ (navigator);
  const megabytes = Math.min(granted, (deviceMemory ?? Infinity) * 1024);
  return megabytes < FULL_MEGABYTES ? Math.floor(megabytes * USABLE_SHARE) : undefined;
}

// Offline, Firefox refuses a worker's fetch without asking the service worker (Mozilla's bug
// 2067202). Generated code fetches the module and the pool's script, so `fetch` itself is replaced.
const fetchOnline = self.fetch;
self.fetch = (resource, options) =>
  fetchOnline(resource, options).catch(async (error) => {
    const stored = await self.caches?.match(resource, { ignoreVary: true });
    return stored ?? Promise.reject(error);
  });

try {
  const asked = new URL(import.meta.url).searchParams.get("threads");
  const wanted = Number(asked ?? navigator.hardwareConcurrency ?? 1);
  const threads = self.crossOriginIsolated ? Math.min(wanted, MAX_THREADS) : 0;
  const shared = threads > 0 ? sharedMemory() : undefined;
  /** @type {Solver} */
  const solver = await import(threads > 0 ? "./threaded/solver.js" : "./plain/solver.js");
  await solver.default({ memory: shared?.memory });
  if (threads > 0) await solver.initThreadPool(threads);
  solver.serve(self.name, highestCap(shared?.megabytes ?? FULL_MEGABYTES));
} catch (error) {
  postMessage({ Fault: { message: String(error), out_of_memory: false } });
}

export {};
