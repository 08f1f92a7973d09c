// The command still answers as each release did, and reads what each release wrote.

import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { describe, test } from "node:test";
import { observeCommand, readBack, run } from "./command.mjs";
import { outline } from "./outline.mjs";
import { RELEASES, readRows } from "./rows.mjs";

async function convert(text, form) {
  const { status, stdout, stderr } = await run(`convert - --to ${form}`, text);
  assert.equal(status, 0, stderr.toString());
  return stdout.toString();
}

/** A link may come to be spelt otherwise, and JSON may gain fields. Other forms stay as they are. */
async function assertStillWritten(route, form, text) {
  const source = JSON.stringify(route);
  const written = await convert(source, form);
  if (form === "json") {
    const held = outline(JSON.parse(text));
    assert.deepEqual(outline(JSON.parse(written), held), held);
  } else if (form.startsWith("link")) {
    assert.deepEqual(await readBack(written), route);
  } else {
    assert.equal(written, text);
  }
  if (form.startsWith("link --layers")) {
    const picture = await convert(source, form.replace("link", "svg"));
    assert.ok((await convert(text, "svg")) === picture, "the link has lost its layers");
  }
}

/** How many nodes a census searches is no promise, and a shard's checksum covers that number. */
function withoutWork(row, seen) {
  if (!row.run.startsWith("magic census")) return seen;
  return JSON.parse(JSON.stringify(seen), (name, value) => (["nodes", "check"].includes(name) ? typeof value : value));
}

for (const release of RELEASES) {
  describe(`release ${release}`, { concurrency: availableParallelism() }, () => {
    for (const row of readRows(release, "commands")) {
      test(`quarte ${row.run}`, async () => {
        assert.deepEqual(withoutWork(row, await observeCommand(release, row)), withoutWork(row, row.expect));
      });
    }
    for (const { about, forms, route, written } of readRows(release, "forms")) {
      for (const form of forms) {
        test(`${about}, as ${form}`, async () => {
          assert.deepEqual(await readBack(written[form]), route);
          await assertStillWritten(route, form, written[form]);
        });
      }
    }
  });
}
