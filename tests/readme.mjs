// The README's commands, exactly as it prints them, for the tests that follow it as a new user would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const README = readFileSync(new URL("../README.md", import.meta.url), "utf8");
/** A line that uses what the line above it has made. */
const FOLLOWS_ON = /^(quarte |npm install \.\/)/;

const blocks = (language) => [...README.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(([, text]) => text.trim());

/** Runs of lines, each of which begins on a fresh machine. @type {string[][]} */
export const SESSIONS = [];
for (const line of blocks("sh").flatMap((block) => block.split("\n"))) {
  if (FOLLOWS_ON.test(line)) SESSIONS.at(-1).push(line);
  else SESSIONS.push([line]);
}

/** The sessions that begin with this program. */
export function sessionsOf(program) {
  const sessions = SESSIONS.filter(([first]) => first.startsWith(program));
  assert.ok(sessions.length > 0, `the README does not run ${program}`);
  return sessions;
}

export const titleOf = (lines) => lines.map((line) => line.replace(/\s+#.*/, "")).join("; ");

/** The count that a line's comment says it prints, if it says so. */
export const promisedBy = (line) => /# (\d+)$/.exec(line)?.[1];

/** The JavaScript example, as a module that fails unless each line has the value in its comment. */
export const EXAMPLE = `import assert from "node:assert/strict";
${blocks("js").join("\n").replace(/^(.*); \/\/ (.*)$/gm, "assert.equal($1, $2);")}`;
assert.match(EXAMPLE, /assert\.equal/);

/** The Python example, whose own `assert` is its test. */
export const PYTHON_EXAMPLE = blocks("python").join("\n");
assert.match(PYTHON_EXAMPLE, /^assert /m);

/** Clones HEAD as Git for Windows does by default. */
export function clone(folder) {
  execFileSync("git", ["clone", "--quiet", "--config", "core.autocrlf=true", ROOT, folder]);
}

/** The folders that put npm 12 on PATH. It is installed if it is missing. */
export function npm12() {
  const line = 'source scripts/toolchain.sh; need npm_12; echo "$QUARTE_NPM_12_PATH"';
  return execFileSync("bash", ["-c", line], { cwd: ROOT, encoding: "utf8" }).trim();
}
