// The npm package, packed from what has been built and installed in a project of its own.

import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { launch } from "../browser/site.mjs";
import { run as command } from "../released/command.mjs";
import { ROOT, project } from "./outside.mjs";

const BIN = join(ROOT, "node_modules/.bin");
const sample = (name) => readFileSync(join(ROOT, "tests/samples", name), "utf8");
const BEVERLEY = sample("beverley.txt");
/** A count that takes many seconds. */
const LONG = { board: "4x1000000" };

const user = project();
user.write("package.json", '{"type": "module", "private": true}');
user.run(`(cd "${ROOT}" && npm pack --ignore-scripts --pack-destination "${user.folder}")`);
user.run("npm install --no-audit --no-fund ./quarte-*.tgz");
user.write("all.js", 'export * from "quarte";');
const quarte = await import(join(user.folder, "all.js"));
const { count, find, check } = quarte;
const stillCounts = async () => assert.equal((await count({ board: "4x8" })).count, "31088");

test("every function gives its command's JSON", async () => {
  const shard = (await quarte.magicCensus({ shard: "1/1000000" })).text;
  const countShards = (await count({ board: "5x8", closed: true, shard: "1..3/3" })).text;
  const calls = [
    ["list", { board: "6x6", closed: true, random: true, limit: 2 }, "list 6x6 --closed --random --limit 2"],
    ["list", { board: "2x4x4", closed: true, from: 1000000, limit: 1 }, "list 2x4x4 --closed --from 1000000 --limit 1"],
    ["merge", { text: countShards }, "merge -"],
    ["count", { board: "4x8", edgeHugging: true, closed: false }, "count 4x8 --edge-hugging"],
    ["count", { board: "5x1..8", closed: true, end: undefined }, "count 5x1..8 --closed"],
    ["count", { board: "2x4x4", closed: true, approximate: true, seed: 3 }, "count 2x4x4 --closed --approximate --seed 3"],
    ["find", { board: "10x10", piece: [2, 3], seed: 7n }, "find 10x10 --piece zebra --seed 7"],
    ["find", { board: "8x8", holes: ["d4", [3, 3]] }, "find 8x8 --holes d4,d5"],
    ["find", { board: "6x6", start: [0, 1] }, "find 6x6 --start b6"],
    ["cube", { k: 8, number: 5 }, "cube 8 --number 5"],
    ["check", { text: BEVERLEY }, "check -"],
    ["check", { text: Buffer.from(`\ufeff${BEVERLEY}`, "utf16le"), piece: "camel" }, "check - --piece camel"],
    ["convert", { text: BEVERLEY, to: "svg", layers: ["path"] }, "convert - --to svg --layers path"],
    ["solve", { text: "1 . . .\n. . . .\n. . . .", count: true }, "solve - --count"],
    ["puzzle", { board: "8x8", level: "hard", seed: 7 }, "puzzle 8x8 --level hard --seed 7"],
    ["magicFind", { board: "10x12", seed: 3 }, "magic find 10x12 --seed 3"],
    ["magicFind", { board: "20x20", diagonal: true }, "magic find 20x20 --diagonal"],
    ["magicRegular", undefined, "magic regular"],
    ["magicCatalogue", {}, "magic catalogue"],
    ["magicComplete", { text: sample("beverley-ends.txt") }, "magic complete -"],
    ["best", { board: "6x6", closed: true, most: "right" }, "best 6x6 --closed --most right"],
    ["recurrence", { board: "3xn", closed: true }, "recurrence 3xn --closed"],
    ["count", { board: "3x10^18", closed: true, modulo: "10^18" }, "count 3x10^18 --closed --modulo 10^18"],
    ["longest", { board: "6x6", uncrossed: true }, "longest 6x6 --uncrossed"],
    ["magicCount", { board: "4x8", lines: "short" }, "magic count 4x8 --lines short"],
    ["magicMerge", { text: shard }, "magic merge -"],
  ];
  for (const [name, options, line] of calls) {
    const { stdout } = await command(`${line} --json`, options?.text);
    assert.deepEqual(await quarte[name](options), JSON.parse(stdout), line);
  }
  const tried = new Set([...calls.map(([name]) => name), "magicCensus", "QuarteError"]);
  assert.deepEqual(Object.keys(quarte).sort(), [...tried].sort());
});

test("a path is taken as an array of cells, or of their names", async () => {
  const { path } = await find({ board: "5x6", closed: true });
  assert.equal((await check({ path })).tour, true);
  assert.equal((await check({ path: path.toReversed().slice(1), board: "5x6" })).tour, false);
  assert.match((await quarte.convert({ path: ["a1", "b3", "c1"], board: "3x3", to: "svg" })).text, /^<svg/);
  await assert.rejects(check({ path, text: "a1" }), { kind: "conflicting-options" });
  await assert.rejects(check({ path: "a1 b3" }), { kind: "wrong-type", message: /path/ });
});

test("a job has the threads that it asks for, and the same answer on any number", { skip: process.platform !== "linux" }, () => {
  user.write("threads.js", `
    import { readdirSync } from "node:fs";
    import { count } from "quarte";
    const answer = await count({ board: "6x8", closed: true, threads: Number(process.argv[2]) });
    console.log(JSON.stringify([answer.count, readdirSync("/proc/self/task").length]));`);
  const [[alone, fewer], [shared, more]] = [1, 5].map((threads) => JSON.parse(user.run(`node threads.js ${threads}`)));
  assert.deepEqual([alone, shared, more - fewer >= 5], ["55488142", "55488142", true]);
});

test("the package has its licences, and the notices of what is built into it", () => {
  const read = (name) => readFileSync(join(user.folder, "node_modules/quarte", name), "utf8");
  assert.match(read("LICENSE-MIT"), /^MIT License/);
  assert.match(read("dist/THIRD-PARTY-NOTICES.txt"), /^=+ batsat /m);
});

test("bad input rejects with a message and its kind", async () => {
  for (const [call, kind, message] of [
    [() => count({ board: "4by8" }), "not-a-board", /4by8/],
    [() => count(), "board-missing", /board/],
    [() => count("4x8"), "wrong-type", /must be an object/],
    [() => count({ board: "4x8", colsed: true }), "unknown-option", /colsed/],
    [() => count({ board: "4x8", text: "a1" }), "unknown-option", /text/],
    [() => count({ board: "4x8", closed: "no" }), "wrong-type", /closed must be true or false/],
    [() => count({ board: "6x6", begun: "a1" }), "condition-not-honoured", /begun/],
    [() => count({ board: "4x8", threads: 0 }), "wrong-type", /threads/],
    [() => count({ board: "4x8", timeout: -1 }), "bad-timeout", /timeout/],
    [() => find({ board: "8x8", seed: NaN }), "bad-seed", /NaN/],
    [() => find({ board: "8x8", piece: {} }), "wrong-type", /piece/],
    [() => check({}), "missing-option", /text/],
    [() => check({ text: 5 }), "wrong-type", /text/],
    [() => quarte.convert({ text: BEVERLEY, to: "png" }), "no-images-here", /svg/],
  ]) {
    await assert.rejects(call, { name: "QuarteError", kind, message });
  }
  await stillCounts();
});

test("a job reports progress, and can be aborted before, in the queue or under way", async () => {
  await assert.rejects(count({ ...LONG, signal: AbortSignal.abort() }), { name: "AbortError" });
  const controller = new AbortController();
  const { signal } = controller;
  const onProgress = ({ stage, fraction }) => stage && fraction > 0 && controller.abort();
  const jobs = Array.from({ length: 5 }, () => count({ ...LONG, signal, onProgress }));
  await Promise.all(jobs.map((job) => assert.rejects(job, { name: "AbortError" })));
  assert.equal(getEventListeners(signal, "abort").length, 0);
  await Promise.all(Array.from({ length: 20 }, stillCounts));
});

test("a job that runs out of time or memory is undecided", async () => {
  const late = await count({ ...LONG, timeout: 0.05 });
  assert.deepEqual([late.outcome, late.kind], ["undecided", "out-of-time"]);
  assert.equal((await count({ board: "8x8", closed: true, memory: 5 })).kind, "memory-cap");
  await stillCounts();
});

test("a job that runs out of time keeps what it has finished", async () => {
  /** Gives it longer and longer, until it has something under this key. */
  async function kept(job, options, key) {
    for (const timeout of [0.5, 2, 8, 32]) {
      const answer = await job({ ...options, timeout });
      if (answer[key]?.length) return answer;
    }
    assert.fail(`${key} were not kept`);
  }
  const range = await kept(count, { board: "6x1..7000", closed: true }, "counts");
  assert.deepEqual([range.outcome, range.counts[0].count], ["undecided", "0"]);
  const best = await kept(quarte.best, { board: "20x20", fewest: "crossings", effort: 10_000 }, "path");
  assert.deepEqual([best.outcome, best.kind, best.path.length], ["found", "stopped", 400]);
  const solved = await kept(quarte.solve, { text: ". . . . . . . .\n".repeat(8), count: true }, "tours");
  assert.equal(solved.outcome, "undecided");
});

test("a job that is stopped keeps what it has finished", async () => {
  const isStopped = ({ outcome, kind }) => outcome === "undecided" && kind === "cancelled";
  assert.ok(isStopped(await count({ ...LONG, stop: AbortSignal.abort() })));
  await assert.rejects(count({ ...LONG, stop: true }), { kind: "wrong-type", message: /stop/ });

  const controller = new AbortController();
  const stop = controller.signal;
  const onProgress = ({ fraction }) => fraction > 0.01 && controller.abort();
  const range = { board: "5x1..7000", closed: true, stop, onProgress };
  const answers = await Promise.all(Array.from({ length: 2 * availableParallelism() + 2 }, () => count(range)));
  assert.ok(answers.every(isStopped));
  assert.ok(answers.some(({ counts }) => counts?.[5]?.count === "8"), "the closed tours of 5x6");
  assert.equal(getEventListeners(stop, "abort").length, 0);
  await stillCounts();
});

test("a worker that dies or traps, or a listener that throws, fails only its own job", async (t) => {
  const post = Worker.prototype.postMessage;
  const deaths = [
    function () { this.terminate(); },
    // The call into WebAssembly throws, as it does at a trap.
    function (job) { post.call(this, { ...job, name: null }); },
  ];
  for (const death of deaths) {
    t.mock.method(Worker.prototype, "postMessage", death, { times: 1 });
    await assert.rejects(count({ board: "4x8" }), { kind: "crashed" });
    await stillCounts();
  }
  const onProgress = () => assert.fail("the listener's own");
  await assert.rejects(count({ ...LONG, onProgress }), /the listener's own/);
  await stillCounts();
});

test("a script ends when its work does", () => {
  const script = 'import { count } from "quarte"; console.log((await count({ board: "4x8" })).count)';
  assert.equal(user.run(`node --input-type=module --eval '${script}'`), "31088");
});

test("the types accept right calls and refuse wrong ones", () => {
  user.write("use.ts", `
    import { check, count, find, magicRegular, QuarteError } from "quarte";
    const digits: string | undefined = (await count({ board: "4x8", edgeHugging: true })).count;
    const answer = await find({ board: "8x8", wrap: "both", onProgress: (p) => p.fraction });
    if (answer.outcome === "found") answer.path[0][0].toFixed();
    (await check({ text: "a1 b3" })).flaw?.trim();
    const one = await count({ board: "4x8" });
    if (!one.outcome) one.count.length;
    const range = await count({ board: "4x1..8", closed: false });
    if (!range.outcome) range.counts[0].count.length;
    const bars = await count({ board: "6x6", by: "turns" });
    if (!bars.outcome) bars.by[0].value.toFixed();
    const either = await count({ board: String(digits), byStart: Math.random() < 0.5 });
    (either.starts ?? either.counts)?.length;
    // @ts-expect-error
    if (!either.outcome) either.count.length;
    if (answer.outcome === "found") await check({ path: answer.path });
    (await magicRegular()).tours?.[0].closed;
    new QuarteError("", "").kind.trim();
    // @ts-expect-error
    await count({ board: "4x8", colsed: true });
    // @ts-expect-error
    await find({ board: "8x8", wrap: "torus" });
    // @ts-expect-error
    await check({});`);
  for (const modules of ["nodenext", "esnext --moduleResolution bundler"]) {
    user.run(`"${BIN}/tsc" --noEmit --strict --target es2022 --module ${modules} use.ts`);
  }
});

async function inChromium(address, look) {
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto(address);
    await look(page);
  } finally {
    await browser.close();
  }
}

/** The long job is aborted by a timer, which would never fire on a blocked thread. */
const pageImporting = (specifier) => `<!doctype html><output></output><script type="module">
  import { count } from "${specifier}";
  count({ board: "${LONG.board}", signal: AbortSignal.timeout(200) }).catch(async (error) => {
    const refusal = await count({ board: "x" }).catch((error) => error.name);
    const answer = await count({ board: "4x8" });
    document.querySelector("output").textContent = [error.name, refusal, answer.count].join(" ");
  });
</script>`;

async function counted(page) {
  const text = await page.locator("output:not(:empty)").textContent();
  assert.equal(text, "TimeoutError QuarteError 31088");
}

test("it works in a plain module script, off the page's thread", async () => {
  user.write("plain.html", pageImporting("./node_modules/quarte/js/built/index.js"));
  user.write("static.js", `
    import { createServer } from "node:http";
    import send from "send";
    const answer = (request, response) => send(request, request.url, { root: "." }).pipe(response);
    const server = createServer(answer).listen(0, "127.0.0.1", () => {
      console.log("http://127.0.0.1:" + server.address().port + "/");
    });`);
  await inChromium(`${await user.serve("node static.js")}plain.html`, counted);
});

test("it works under Vite, in development and built, with no configuration", async () => {
  user.write("index.html", pageImporting("quarte"));
  const vite = (verb) => user.serve(`"${BIN}/vite" ${verb} --host 127.0.0.1`);
  await inChromium(await vite("dev"), counted);
  user.run(`"${BIN}/vite" build`);
  await inChromium(await vite("preview"), counted);
  const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
  user.write("isolated.js", `export default ${JSON.stringify({ preview: { headers } })};`);
  await inChromium(await vite("preview --config isolated.js"), async (page) => {
    await counted(page);
    assert.ok(page.workers().some((worker) => worker.url().includes("thread")), "it has threads where the page is isolated");
  });
});

test("quarte-serve serves the page on threads, and says why it cannot", async () => {
  const serve = "node_modules/.bin/quarte-serve";
  const address = await user.serve(serve, { PORT: "0" });
  const { headers } = await fetch(address);
  assert.equal(headers.get("Cross-Origin-Embedder-Policy"), "require-corp");
  await inChromium(`${address}#/count?board=4x8`, async (page) => {
    await page.locator('[data-testid=result][data-value="31088"]').waitFor();
    assert.ok(await page.evaluate(() => crossOriginIsolated));
  });
  for (const [PORT, cause] of [[new URL(address).port, /cannot serve on port/], ["http", /PORT/]]) {
    const { status, stderr } = user.attempt(serve, { PORT });
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});
