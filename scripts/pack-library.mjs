// Writes js/built/ from dist/: the page's two solvers, and a function and a type for
// each command that the solver describes.

import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";

/**
 * @typedef {{name: string, help: string, input: keyof TYPES | string[]}} Option
 * @typedef {object} Command
 * @property {string} name
 * @property {string} about
 * @property {boolean} takesText
 * @property {Option | null} operand
 * @property {Option[]} options
 */

const DIST = new URL("../dist/", import.meta.url);
const BUILT = new URL("../js/built/", import.meta.url);
const NOTICE = "// Written by scripts/pack-library.mjs, from the definitions in src/command/.";
/** In place of wasm-bindgen-rayon's, which knows only browsers. js/solvers.js starts the threads. */
const POOL_HELPER = "export const startWorkers = async (module, _, builder) => ({ module, builder });";
const TYPES = {
  flag: "boolean",
  text: "string | readonly number[]",
  number: "number | string",
  list: "string | readonly (string | readonly number[])[] | Readonly<Record<string, number>>",
};

/** @param {string} name */
const camelCase = (name) => name.replace(/[ -](.)/g, (_, letter) => letter.toUpperCase());
/** @param {string} name */
const pascalCase = (name) => camelCase(` ${name}`);

/**
 * @param {Option} option
 * @param {boolean} isRequired
 */
function field({ name, help, input }, isRequired) {
  const choices = Array.isArray(input) && input.map((choice) => `"${choice}"`).join(" | ");
  const type = choices || TYPES[/** @type {keyof TYPES} */ (input)];
  return `  /** ${help}. */\n  ${camelCase(name)}${isRequired ? "" : "?"}: ${type};\n`;
}

/** @param {Command} command */
function declaration({ name, about, takesText, operand, options }) {
  const type = pascalCase(name);
  const bases = takesText ? "types.JobOptions, types.TextOption" : "types.JobOptions";
  const fields = options.map((option) => field(option, false)).join("");
  const known = takesText ? `${type}Options | types.WithPath<${type}Options>` : `${type}Options`;
  const parameter = `options${operand || takesText ? "" : "?"}: types.Only<Given, ${known}>`;
  const answer = `types.AnswerTo<"${name}", Given, types.${type}Answer>`;
  return `
export interface ${type}Options extends ${bases} {
${operand ? field(operand, true) : ""}${fields}}

/** ${about}. */
export function ${camelCase(name)}<const Given extends ${known}>(${parameter}): Promise<${answer}>;
`;
}

const solverFolder = readdirSync(DIST).find((name) => name.startsWith("solver-"));
rmSync(BUILT, { recursive: true, force: true });
for (const build of ["plain/", "threaded/"]) {
  const folder = new URL(build, BUILT);
  cpSync(new URL(`${solverFolder}/${build}`, DIST), folder, { recursive: true });
  cpSync(new URL("../js/solver.d.ts", import.meta.url), new URL("solver.d.ts", folder));
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  for (const file of files.filter((file) => file.includes("workerHelpers"))) {
    writeFileSync(new URL(file, folder), `${NOTICE}\n${POOL_HELPER}\n`);
  }
}

const solver = await import(new URL("plain/solver.js", BUILT).href);
await solver.default({ module_or_path: readFileSync(new URL("plain/solver_bg.wasm", BUILT)) });
/** @type {{commands: Command[], unfinished: {timeout: string, stop: string}}} */
const { commands, unfinished } = JSON.parse(solver.describe());

const functions = commands.map(({ name }) => {
  return `export const ${camelCase(name)} = (options) => run("${name}", options, UNFINISHED);`;
});
writeFileSync(new URL("index.js", BUILT), `${NOTICE}
import { run } from "../run.js";
export { QuarteError } from "../run.js";

const UNFINISHED = { timeout: ${unfinished.timeout}, stop: ${unfinished.stop} };
${functions.join("\n")}
`);
writeFileSync(new URL("index.d.ts", BUILT), `${NOTICE}
import type * as types from "../types.js";
export * from "../types.js";
${commands.map(declaration).join("")}`);
