// The page still opens each release's addresses, its links, and what it stored in the browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { eventually } from "../browser/helpers.mjs";
import { host, launch } from "../browser/site.mjs";
import { outline } from "./outline.mjs";
import { newPage, observePage, unlinked, unnamed, visit } from "./page.mjs";
import { RELEASES, pathIn, readRows } from "./rows.mjs";

async function assertHolds(page, row) {
  const observe = async () => {
    const looks = Object.entries(await observePage(page, row));
    return Object.fromEntries(looks.map(([look, seen]) => [look, outline(seen, row.expect[look])]));
  };
  await eventually(observe, row.expect);
  if (row.links) await eventually(() => unlinked(page, row), []);
  if (row.names) await eventually(() => unnamed(page, row.names), []);
}

/** The rows run in order, in one page of one profile. */
function suite(release, name, rows, databases) {
  describe(`release ${release}: ${name}`, () => {
    const errors = [];
    let site;
    let browser;
    let page;
    before(async () => {
      site = await host();
      browser = await launch();
      page = await newPage(browser, site, databases);
      page.on("pageerror", (error) => errors.push(error.message));
    });
    after(async () => {
      site?.close();
      await browser?.close();
    });
    for (const row of rows) {
      test(row.about ? `${row.about}: ${row.open}` : row.open, async () => {
        await visit(page, site, release, row);
        await assertHolds(page, row);
        assert.deepEqual(errors.splice(0), []);
      });
    }
  });
}

/** Explore must show a link's route as the grid that was written beside it. */
function linkRow({ about, written }) {
  const expect = { "grid:text": outline(written.grid) };
  return { about, open: written.link.trim(), look: "grid:text", expect };
}

for (const release of RELEASES) {
  const links = readRows(release, "forms").filter(({ written }) => written.link && written.grid);
  suite(release, "addresses", [...links.map(linkRow), ...readRows(release, "addresses")]);
  const stored = readRows(release, "stored");
  if (stored.length > 0) {
    suite(release, "stored in the browser", stored, JSON.parse(readFileSync(pathIn(release, "databases.json"), "utf8")));
  }
}
