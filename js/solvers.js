// Starts the solver in a worker: with a pool of threads if that is wanted and can be had.

import * as plain from "./built/plain/solver.js";
import * as threaded from "./built/threaded/solver.js";
import { node, sharedWord } from "./host.js";

/**
 * @typedef {Pick<typeof plain, "call" | "lastFault">} Doors
 * @typedef {Doors & {memory: WebAssembly.Memory, failed?: Int32Array}} Solver
 */

/**
 * A browser may end a worker that nothing refers to.
 * @type {Worker[]}
 */
const pool = [];

/**
 * For Node alone, and so in a form that bundlers leave as it is.
 * @param {string} path
 */
const beside = (path) => new URL(path, String(import.meta.url));

/**
 * In a browser the module finds its own file.
 * @param {string} build
 */
function source(build) {
  const file = `built/${build}/solver_bg.wasm`;
  return node && { module_or_path: node("node:fs").readFileSync(beside(file)) };
}

/**
 * @param {import("./thread.js").Start} start
 * @returns {Promise<unknown>} Its first message.
 */
function startThread(start) {
  return new Promise((resolve, reject) => {
    if (node) {
      const threads = node("node:worker_threads");
      const thread = new threads.Worker(beside("thread.js"), { execArgv: [] });
      thread.on("message", resolve).on("error", reject).postMessage(start);
    } else {
      // Bundlers find the worker by exactly this form of words.
      const thread = new Worker(new URL("./thread.js", import.meta.url), { type: "module" });
      thread.onmessage = ({ data }) => resolve(data);
      thread.onerror = (event) => reject(event.preventDefault());
      thread.postMessage(start);
      pool.push(thread);
    }
  });
}

/**
 * @param {number} threads
 * @param {Int32Array} failed
 * @returns {Promise<Solver>}
 */
async function withPool(threads, failed) {
  const { memory } = await threaded.default(source("threaded"));
  const { module, builder } = await threaded.initThreadPool(threads);
  const start = { module, memory, receiver: builder.receiver(), failed };
  const replies = await Promise.all(Array.from({ length: threads }, () => startThread(start)));
  if (replies.includes("failed")) throw new Error("a thread could not start");
  builder.build();
  return { call: threaded.call, lastFault: threaded.lastFault, memory, failed };
}

/** @returns {Promise<Solver>} */
async function alone() {
  const { memory } = await plain.default(source("plain"));
  return { call: plain.call, lastFault: plain.lastFault, memory };
}

/** @param {number} threads */
export function start(threads) {
  const failed = threads > 1 && sharedWord();
  // A host may refuse so large a shared memory, or a worker's own workers.
  return failed ? withPool(threads, failed).catch(alone) : alone();
}
