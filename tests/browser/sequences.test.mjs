// Recurrences, remainders, and what an OEIS contributor needs.

import assert from "node:assert/strict";
import { downloaded, field, follow, holds, says, scenario, unfolded } from "./helpers.mjs";

scenario("a range's table offers its recurrence, and a second computation", async (page) => {
  await page.open("#/count?board=3x9..12&closed");
  await follow(page, "Recurrence and growth");
  await holds(page.id("recurrence"), "data-value", "42");
  await holds(page.id("recurrence"), "data-proved", "true");
  await says(page.id("recurrence"), /by 3\.11949/);
  assert.match(await downloaded(page, "Download the recurrence"), /^a\(n\) = 6\*a\(n-2\) \+ 64\*a\(n-4\) .* for n >= 45\n$/);
  await follow(page, "Check by a second method");
  await says(page.id("twice"), /agrees.*again by visiting every tour/);
});

scenario("a board of any length is counted modulo a number", async (page) => {
  await page.open("#/count?board=2x4&piece=wazir");
  await holds(page.id("result"), "data-value", "14");
  await field(page, "Board").fill("2x10^18");
  await (await unfolded(field(page, "Modulo"))).fill("1000000007");
  await field(page, "Modulo").press("Enter");
  // n² − n + 2, where n leaves 49.
  await holds(page.id("result"), "data-value", "2354");
  await says(page.locator(".answer"), /order 3, which the size of the sweep proves/);
});

scenario("a range of squares keeps its corners, and its b-file says how it was made", async (page) => {
  await page.open("#/count?board=1..4^2&piece=king&start=top-left&end=bottom-right");
  await holds(page.id("result"), "data-value", "4942");
  await says(page.id("subject"), "Tours of the king on n×n from top-left to bottom-right");
  const file = await downloaded(page, "Download b-file");
  assert.match(file, /^# OEIS A272445\.\n# quarte count 1\.\.4\^2 --piece king --start top-left .*\n# Quarte \d.*\n1 1\n2 2\n3 30\n4 4942\n$/m);
  await follow(page, "3");
  await holds(page.id("result"), "data-value", "30");
  await follow(page, "Check by a second method");
  await says(page.id("twice"), /agrees/);
});
