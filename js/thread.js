// One thread of a worker's pool.

import { port } from "./host.js";
import init, { wbg_rayon_start_worker as work } from "./built/threaded/solver.js";

/**
 * @typedef {object} Start
 * @property {WebAssembly.Module} module
 * @property {WebAssembly.Memory} memory
 * @property {number} receiver
 * @property {Int32Array} failed One word of shared memory, since the worker is too busy for messages.
 */

/** @param {Start} start */
async function serve({ module, memory, receiver, failed }) {
  await init({ module_or_path: module, memory });
  port.postMessage("ready");
  try {
    work(receiver);
  } finally {
    Atomics.store(failed, 0, 1);
  }
}

port.addEventListener("message", (event) => {
  serve(/** @type {MessageEvent<Start>} */ (event).data).catch(() => port.postMessage("failed"));
});
