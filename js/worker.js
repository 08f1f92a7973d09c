// Runs commands on the solver, one at a time, in a browser's worker or in one of Node's.

import init, { call, lastFault } from "./built/solver.js";

/**
 * @typedef {object} Job
 * @property {string} name
 * @property {string} options
 * @property {Uint8Array} [text]
 * @property {number} [deadline] As `Date.now()` would give it.
 * @property {Int32Array} [stopped] One word of shared memory, which is set to stop the job.
 */

/**
 * @typedef {{progress: string} | {answer: string, isSpent: boolean} | {failure: string}} Reply
 */

/** WebAssembly never gives memory back, so a worker that has grown past this is replaced. */
const MOST_BYTES_KEPT = 600e6;

/** As in `signal`, of src/run/control.rs. */
const SIGNAL = { run: 0, cancel: 1, outOfTime: 2 };

// Asking the process for Node's modules, rather than importing them, hides them from bundlers.
const node = globalThis.process?.getBuiltinModule;
const port = node?.("node:worker_threads").parentPort ?? self;

function load() {
  if (!node) return init();
  const file = new URL("./built/solver_bg.wasm", import.meta.url);
  return init({ module_or_path: node("node:fs").readFileSync(file) });
}

/** @type {ReturnType<typeof init> | undefined} */
let loading;

/** @param {Reply} reply */
const send = (reply) => port.postMessage(reply);

/** @param {Job} job */
function signalOf({ deadline = Infinity, stopped }) {
  if (stopped && Atomics.load(stopped, 0)) return SIGNAL.cancel;
  return Date.now() >= deadline ? SIGNAL.outOfTime : SIGNAL.run;
}

/** @param {Job} job */
async function answer(job) {
  const { name, options, text, deadline, stopped } = job;
  const askSignal = deadline || stopped ? () => signalOf(job) : undefined;
  const { memory } = await (loading ??= load());
  try {
    const answer = call(name, options, text, askSignal, (progress) => send({ progress }));
    send({ answer, isSpent: memory.buffer.byteLength > MOST_BYTES_KEPT });
  } catch {
    send({ answer: lastFault(), isSpent: true });
  }
}

port.addEventListener("message", (event) => {
  const { data } = /** @type {MessageEvent<Job>} */ (event);
  answer(data).catch((error) => send({ failure: String(error) }));
});
