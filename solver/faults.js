// Tells the page that a solver thread has died. Each thread has its own copy of this module.
// A dead pool thread leaves the worker blocked for ever, so the word goes by a broadcast channel,
// not through it.

/** @type {BroadcastChannel | undefined} */
let channel;
let outOfMemory = false;

/** @param {string} name */
export function watchForFaults(name) {
  channel = new BroadcastChannel(name);
  self.addEventListener("error", (event) => reportFault(event.message));
  self.addEventListener("unhandledrejection", (event) => reportFault(String(event.reason)));
}

export function noteOutOfMemory() {
  outOfMemory = true;
}

/** @param {string} message */
export function reportFault(message) {
  channel?.postMessage({ Fault: { message, out_of_memory: outOfMemory } });
}
