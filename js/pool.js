// The workers. They start when they are first needed, and an idle one does not keep Node running.

import { node } from "./host.js";

/**
 * @typedef {import("./worker.js").Reply} Reply
 * @typedef {object} Solver
 * @property {number} [threads] Once it has had a job.
 * @property {(job: import("./worker.js").Job) => void} post
 * @property {(reply: Reply) => void} onReply
 * @property {() => void} rest
 * @property {() => void} end
 */

const cores = node?.("node:os").availableParallelism() ?? navigator.hardwareConcurrency;
/** With two at least, one long job never holds up the rest. */
const MOST_WORKERS = Math.max(2, cores ?? 2);
export const MOST_THREADS = 32;

/** @type {Set<Solver>} */
const idle = new Set();
/** @type {Set<Solver>} */
const busy = new Set();
/** @type {Map<(solver: Solver) => void, number | undefined>} */
const waiting = new Map();

/**
 * @param {NonNullable<typeof node>} load
 * @returns {Solver}
 */
function startInNode(load) {
  // The parent's flags, such as --input-type, may not suit a file.
  const threads = load("node:worker_threads");
  const worker = new threads.Worker(new URL("./worker.js", import.meta.url), { execArgv: [] });
  /** @type {Solver} */
  const solver = {
    post(job) {
      worker.ref();
      worker.postMessage(job);
    },
    onReply() {},
    rest: () => worker.unref(),
    end: () => worker.terminate(),
  };
  worker.on("message", (reply) => solver.onReply(reply));
  worker.on("error", (error) => solver.onReply({ failure: String(error) }));
  worker.on("exit", () => solver.onReply({ failure: "its worker has ended" }));
  return solver;
}

/** @returns {Solver} */
function startInBrowser() {
  // Bundlers find the worker by exactly this form of words.
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  /** @type {Solver} */
  const solver = {
    post: (job) => worker.postMessage(job),
    onReply() {},
    rest() {},
    end: () => worker.terminate(),
  };
  worker.onmessage = ({ data }) => solver.onReply(data);
  worker.onerror = (event) => {
    event.preventDefault();
    solver.onReply({ failure: event.message ?? "its worker could not be loaded" });
  };
  return solver;
}

/** Every core, unless a job that is under way has them. */
function usualThreads() {
  const areTaken = [...busy].some(({ threads = 1 }) => threads > 1);
  return areTaken ? 1 : Math.min(cores ?? 1, MOST_THREADS);
}

/** @param {number} threads */
function take(threads) {
  const ready = [...idle].find((solver) => solver.threads === threads);
  const [spare] = idle;
  if (!ready && idle.size + busy.size >= MOST_WORKERS) {
    idle.delete(spare);
    spare.end();
  }
  const solver = ready ?? (node ? startInNode(node) : startInBrowser());
  idle.delete(solver);
  busy.add(solver);
  return Object.assign(solver, { threads });
}

/**
 * Calls `use` with a worker, now or when one is free. `use` must in time pass it to `release`.
 * @param {(solver: Solver) => void} use
 * @param {number} [threads]
 * @returns {() => void} Leaves the queue, if it is still waiting.
 */
export function acquire(use, threads) {
  if (busy.size < MOST_WORKERS) use(take(threads ?? usualThreads()));
  else waiting.set(use, threads);
  return () => waiting.delete(use);
}

/**
 * @param {Solver} solver
 * @param {boolean} isReusable
 */
export function release(solver, isReusable) {
  busy.delete(solver);
  // Only a failure can come from a worker that has no job.
  solver.onReply = () => idle.delete(solver);
  if (isReusable) {
    solver.rest();
    idle.add(solver);
  } else {
    solver.end();
  }
  const [next] = waiting;
  if (next && waiting.delete(next[0])) acquire(...next);
}
