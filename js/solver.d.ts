// The part of the solver's module that the package uses. solver/src/javascript exports it.

export default function init(options?: {
  module_or_path: BufferSource | WebAssembly.Module;
  memory?: WebAssembly.Memory;
}): Promise<{ memory: WebAssembly.Memory }>;

/** Only with threads. Each must be handed the receiver before the pool is built. */
export function initThreadPool(threads: number): Promise<{
  module: WebAssembly.Module;
  builder: { receiver(): number; build(): void };
}>;

/** Only with threads. It serves the pool for ever. */
export function wbg_rayon_start_worker(receiver: number): void;

/** The options, each report of progress and the answer are all JSON. */
export function call(
  name: string,
  options: string,
  text: Uint8Array | undefined,
  askSignal: (() => number) | undefined,
  onProgress: (progress: string) => void,
): string;

/** After `call` has thrown: the JSON of why. */
export function lastFault(): string;
