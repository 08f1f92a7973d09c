// Every relative link in the Markdown leads to a file, and to a heading if it names one.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const FENCED = /^ *```.*?^ *```/gms;
const CODE = /`[^`]*`/g;
const LINK = /\]\(([^)\s]+)\)/g;
const HEADING = /^#+ (.*)$/gm;
const ABSOLUTE = /^[a-z]+:/;

const git = (...words) => execFileSync("git", words, { cwd: ROOT, encoding: "utf8" }).split("\n").filter(Boolean);
const prose = (path) => readFileSync(join(ROOT, path), "utf8").replace(FENCED, "");

const PAGES = git("ls-files", "--cached", "--others", "--exclude-standard", "*.md");

/** The anchors that GitHub gives a page's headings. A repeated one gets a number. */
function anchorsOf(path) {
  const anchors = new Set();
  for (const [, heading] of prose(path).matchAll(HEADING)) {
    const plain = heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-");
    let anchor = plain;
    for (let repeat = 1; anchors.has(anchor); repeat++) anchor = `${plain}-${repeat}`;
    anchors.add(anchor);
  }
  return anchors;
}

/** A page's relative links, each with its file named from the root. */
function linksOf(page) {
  const targets = [...prose(page).replace(CODE, "").matchAll(LINK)].map(([, target]) => target);
  return targets.filter((target) => !ABSOLUTE.test(target)).map((target) => {
    const [file, anchor] = target.split("#");
    return { page, target, path: file ? join(dirname(page), file) : page, anchor };
  });
}

function resolves({ path, anchor }) {
  return existsSync(join(ROOT, path)) && (anchor === undefined || anchorsOf(path).has(anchor));
}

test("every relative link leads to a file, and to its heading", () => {
  const broken = PAGES.flatMap(linksOf).filter((link) => !resolves(link));
  assert.deepEqual(broken.map(({ page, target }) => `${page}: ${target}`), []);
});

test("the README links to every page of the manual", () => {
  const linked = new Set(linksOf("README.md").map(({ path }) => path));
  assert.deepEqual(PAGES.filter((page) => page.startsWith("docs/") && !linked.has(page)), []);
});

test("every page that the code names exists", () => {
  const mentions = git("grep", "--only-matching", "-IE", "docs/[a-z/-]+\\.md", "--", ":!*.md");
  assert.deepEqual(mentions.filter((mention) => !PAGES.includes(mention.split(":")[1])), []);
});
