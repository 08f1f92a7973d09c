// The part of the solver's module that the package uses. solver/src/javascript exports it.

export default function init(options?: { module_or_path: BufferSource }): Promise<{
  memory: WebAssembly.Memory;
}>;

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
