// Runs one command in a worker, and turns how it ends into a promise.

import { sharedWord } from "./host.js";
import { MOST_THREADS, acquire, release } from "./pool.js";

/** Seconds. A timer cannot wait longer than 2^31 milliseconds. */
const LONGEST_TIMEOUT = 2_000_000;

/** Seconds that a solver is given to stop by itself, and so to keep what it has finished. */
const GRACE = 2;

export class QuarteError extends Error {
  name = "QuarteError";

  /**
   * @param {string} message
   * @param {string} kind
   */
  constructor(message, kind) {
    super(message);
    this.kind = kind;
  }
}

/**
 * @param {boolean} holds
 * @param {string} message
 */
function demand(holds, message, kind = "wrong-type") {
  if (!holds) throw new QuarteError(message, kind);
}

/**
 * JSON would drop these values, or make them null, and the option would pass as not given.
 * @param {string} key
 * @param {unknown} value
 */
function spellOut(key, value) {
  const isCode = typeof value === "function" || typeof value === "symbol";
  demand(!isCode, `the option ${key} cannot be a ${typeof value}`);
  return typeof value === "bigint" || typeof value === "number" ? String(value) : value;
}

/** @param {unknown} text */
function bytesOf(text) {
  if (typeof text === "string") return new TextEncoder().encode(text);
  if (text instanceof ArrayBuffer) return new Uint8Array(text);
  const isBytes = text instanceof Uint8Array;
  demand(isBytes || text === undefined, "the option text must be a string or bytes");
  return isBytes ? text : undefined;
}

/**
 * @param {unknown} text
 * @param {unknown} path
 */
function fileOf(text, path) {
  if (path === undefined) return bytesOf(text);
  demand(text === undefined, "the options text and path cannot both be given", "conflicting-options");
  demand(Array.isArray(path), "the option path must be an array of cells");
  return bytesOf(JSON.stringify(path));
}

/** @param {string} json */
function outcomeOf(json) {
  const answer = JSON.parse(json);
  if (answer.error !== undefined) throw new QuarteError(answer.error, answer.kind);
  if (answer.kind === "crashed") throw new QuarteError(answer.reason, answer.kind);
  return answer;
}

/**
 * @param {string} name
 * @param {import("./types.js").JobOptions & {text?: unknown, path?: unknown} | undefined} given
 * @param {{timeout: object, stop: object}} unfinished The answers of a solver that will not stop.
 * @returns {Promise<object>}
 */
export async function run(name, given = {}, unfinished) {
  const isObject = typeof given === "object" && given !== null && !Array.isArray(given);
  demand(isObject, 'the options must be an object, such as { board: "4x8" }');
  const { signal, stop, onProgress, timeout, threads, text, path, ...options } = given;
  const isTimeout = timeout === undefined || (timeout > 0 && timeout <= LONGEST_TIMEOUT);
  demand(isTimeout, "the option timeout must be a number of seconds above 0", "bad-timeout");
  const areThreads = threads === undefined || (Number.isInteger(threads) && threads > 0);
  demand(areThreads, "the option threads must be a whole number above 0");
  for (const [key, value] of Object.entries({ signal, stop })) {
    const isSignal = value === undefined || typeof value?.addEventListener === "function";
    demand(isSignal || value === null, `the option ${key} must be an AbortSignal`);
  }
  const job = { name, options: JSON.stringify(options, spellOut), text: fileOf(text, path) };
  signal?.throwIfAborted();
  if (stop?.aborted) return { ...unfinished.stop };
  const stopped = stop ? sharedWord() : undefined;

  return new Promise((resolve, reject) => {
    /** @type {import("./pool.js").Solver | undefined} */
    let solver;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;

    /** Work is stopped by ending its worker, so only one that has answered is reusable. */
    function finish(isReusable = false) {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
      stop?.removeEventListener("abort", askToStop);
      leaveQueue();
      if (solver) release(solver, isReusable);
      solver = undefined;
    }

    /** @param {unknown} error */
    function fail(error) {
      reject(error);
      finish();
    }

    const abort = () => fail(signal?.reason);

    /**
     * @param {number} seconds
     * @param {object} answer
     */
    function giveUpAfter(seconds, answer) {
      clearTimeout(timer);
      timer = setTimeout(() => {
        resolve({ ...answer });
        finish();
      }, seconds * 1000);
    }

    function askToStop() {
      if (stopped) Atomics.store(stopped, 0, 1);
      giveUpAfter(solver && stopped ? GRACE : 0, unfinished.stop);
    }

    /** @param {import("./pool.js").Reply} reply */
    function hear(reply) {
      if ("progress" in reply) return onProgress?.(JSON.parse(reply.progress));
      if ("failure" in reply) {
        throw new QuarteError(`the solver crashed (${reply.failure})`, "crashed");
      }
      finish(!reply.isSpent);
      resolve(outcomeOf(reply.answer));
    }

    const leaveQueue = acquire((acquired) => {
      solver = acquired;
      solver.onReply = (reply) => {
        try {
          hear(reply);
        } catch (error) {
          fail(error);
        }
      };
      const deadline = timeout && Date.now() + timeout * 1000;
      solver.post({ ...job, threads: solver.threads ?? 1, stopped, deadline });
      if (timeout && !stop?.aborted) giveUpAfter(timeout + GRACE, unfinished.timeout);
    }, threads && Math.min(threads, MOST_THREADS));
    signal?.addEventListener("abort", abort);
    stop?.addEventListener("abort", askToStop);
  });
}
