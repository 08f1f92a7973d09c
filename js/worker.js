// Runs commands on the solver, one at a time, in a browser's worker or in one of Node's.

import { port } from "./host.js";
import { start } from "./solvers.js";

/**
 * @typedef {object} Job
 * @property {string} name
 * @property {string} options
 * @property {number} threads The first job's hold for all.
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

/** @type {ReturnType<typeof start> | undefined} */
let loading;

/** @param {Reply} reply */
const send = (reply) => port.postMessage(reply);

/**
 * @param {Job} job
 * @param {Int32Array} [failed]
 */
function signalOf({ deadline = Infinity, stopped }, failed) {
  if (failed && Atomics.load(failed, 0)) throw new Error("a thread has died");
  if (stopped && Atomics.load(stopped, 0)) return SIGNAL.cancel;
  return Date.now() >= deadline ? SIGNAL.outOfTime : SIGNAL.run;
}

/** @param {Job} job */
async function answer(job) {
  const { name, options, text, threads, deadline, stopped } = job;
  const { call, lastFault, memory, failed } = await (loading ??= start(threads));
  const askSignal = deadline || stopped || failed ? () => signalOf(job, failed) : undefined;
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
