// What a worker needs of Node or of a browser.

// Asking the process for Node's modules, rather than importing them, hides them from bundlers.
export const node = globalThis.process?.getBuiltinModule;
export const port = node?.("node:worker_threads").parentPort ?? globalThis.self;

/** A browser shares memory only with the workers of a page that is cross-origin isolated. */
export function sharedWord() {
  if (!globalThis.SharedArrayBuffer) return undefined;
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}
