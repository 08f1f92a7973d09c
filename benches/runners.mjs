// Two ways to run a job and time it. Each returns the milliseconds spent in the solver, a checksum
// of the answer, and its head.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { crc32 } from "node:zlib";

/** A process that answers each line of JSON with another. */
export function converse(command, args) {
  const child = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async ask(question) {
      child.stdin.write(`${JSON.stringify(question)}\n`);
      const { value, done } = await lines.next();
      if (done) throw new Error(`${command} stopped on ${JSON.stringify(question)}`);
      return JSON.parse(value);
    },
    close: () => child.stdin.end(),
  };
}

const bench = (name) => converse("cargo", ["bench", "--quiet", "--locked", "--bench", name]);

/** The Rust library, as benches/library asks it. */
export const library = () => bench("library");

export function native() {
  const { ask, close } = bench("native");
  return { run: (job, threads) => ask({ job, threads }), close };
}

/** Starts the page's own worker script once for each size of pool, and posts jobs straight to it. */
export async function wasm(page) {
  await page.evaluate(() => {
    const workers = new Map();
    const reply = (worker, kind) => new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data[kind] ? resolve(data[kind]) : data.Fault && reject(new Error(data.Fault.message)));
    });
    window.post = async (job, threads, cancelAfter) => {
      if (!workers.has(threads)) {
        const worker = new Worker(`${document.querySelector("meta[name=quarte-solver]").content}?threads=${threads}`, { type: "module" });
        workers.set(threads, { worker, ...(await reply(worker, "Ready")) });
      }
      const { worker, flag } = workers.get(threads);
      let cancelled;
      Atomics.store(flag, 0, 0);
      worker.postMessage(job);
      if (cancelAfter) setTimeout(() => (Atomics.store(flag, 0, 1), (cancelled = performance.now())), cancelAfter);
      const { outcome, microseconds, megabytes } = await reply(worker, "Done");
      if (cancelAfter) return performance.now() - cancelled;
      if (!outcome.Ok) throw new Error(JSON.stringify(outcome.Err));
      // A long answer is compared by its length and its last megabyte.
      const link = await new Promise((resolve) => {
        Object.assign(new FileReader(), { onload: ({ target }) => resolve(target.result) }).readAsDataURL(new Blob([outcome.Ok.subarray(-1_000_000)]));
      });
      return { milliseconds: microseconds / 1000, megabytes, length: outcome.Ok.length, head: [...outcome.Ok.subarray(0, 10)], answer: link.slice(link.indexOf(",") + 1) };
    };
  });
  return {
    async run(job, threads) {
      const { answer, length, ...rest } = await page.evaluate((args) => window.post(...args), [job, threads]);
      return { ...rest, checksum: `${length} ${crc32(Buffer.from(answer, "base64"))}` };
    },
    /** Milliseconds from raising the flag until the solver has stopped. */
    cancel: (job, threads, after) => page.evaluate((args) => window.post(...args), [job, threads, after]),
  };
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const figure = (value) => (value >= 100 ? Math.round(value).toLocaleString("en") : value.toPrecision(value >= 10 ? 3 : 2));

/** Prints a Markdown table a row at a time, as the figures come in. */
export function table(...head) {
  const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
  console.log();
  row(...head);
  console.log(`|---${"|--:".repeat(head.length - 1)}|`);
  return row;
}
