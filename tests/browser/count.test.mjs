import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { assertTour, downloaded, entry, eventually, follow, fragment, grid, holds, prolong, says, scenario, terms, unfolded } from "./helpers.mjs";

scenario("other boards and pieces are counted from the address", async (page) => {
  for (const [options, count] of [["5x12&closed", "4557702762"], ["7x8&closed", "34524432316"], ["6x8", "24964893804"], ["5x5", "864"], ["8x8&piece=wazir&closed", "4638576"], ["3x3&holes=b2&closed", "1"], ["6x6&start=a1", "524486"]]) {
    await page.open(`#/count?board=${options}`);
    await holds(page.id("result"), "data-value", count);
  }
  await page.open("#/count?board=400x400&closed");
  await says(page.id("error"), /400×400 is over the limit/);
});

scenario("a random tour of those counted opens in Explore, and the starts are mapped", async (page) => {
  await page.open("#/count");
  await holds(page.id("result"), "data-value", "9862");
  await follow(page, "Open in Explore");
  assertTour(await grid(page), [1, 2], true);
  await page.open("#/count?board=6x6");
  await follow(page, "By starting cell");
  await says(page.getByLabel("Tours by starting cell").locator("tbody tr"), "a6524486");
});

scenario("a range gives a table, a plot and a b-file, and names its sequence", async (page) => {
  await page.open("#/count?board=3x9..12&closed");
  await page.id("result").waitFor();
  assert.equal(terms(await downloaded(page, "Download b-file")), "9 0\n10 16\n11 0\n12 176\n");
  assert.equal(await page.locator(".plot circle").count(), 2);
  await says(page.locator("main"), /closed diagrams, OEIS A\d{6}/);
  await page.open("#/count?board=5x18..20&closed");
  await says(page.getByLabel("Counts by length").locator("tbody td"), /^[\d,]{23}$/);
  await page.open("#/count?board=3x1..8&closed");
  await says(page.id("result"), /^8 boards/);
  assert.equal(await page.locator(".plot").count(), 0);
  await page.open("#/count?board=4x1..9&symmetric");
  await says(page.locator("main"), /A328340 \(its term n is the 4×\(2n−1\) board\)/);
});

/** Opens a range, waits until it is counted, and gives the name and text of one of its files. */
async function savedFile(page, options, lastCount, label) {
  await page.open(`#/count?board=${options}`);
  await holds(page.id("result"), "data-value", lastCount);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(label)]);
  return [download.suggestedFilename(), await readFile(await download.path(), "utf8")];
}

// Neighbouring cases end on different counts, so that no wait is met by the case before.
scenario("a b-file has the index of the sequence named beside it, or else the length", async (page) => {
  for (const [options, lastCount, name, text, note] of [
    ["5x1..8&closed", "44202", "5x1-8-closed", "1 0\n2 0\n3 8\n4 44202\n", /A175855 .*5×2n/],
    ["7x1..4&closed", "0", "7x1-4-closed", "1 0\n2 0\n", /A193054 .*7×2n/],
    ["4x1..7&symmetric", "17", "4x1-7-symmetric", "1 0\n2 2\n3 3\n4 17\n", /A328340/],
    ["2x2..3&piece=wazir&closed", "1", "2x2-3-closed-wazir", "2 1\n3 1\n", /index is the length/],
  ]) {
    const file = await savedFile(page, options, lastCount, "Download b-file");
    assert.deepEqual([file[0], terms(file[1])], [`${name}.b-file.txt`, text]);
    await says(page.getByText("The b-file lists"), note);
  }
  await page.open("#/count?board=4x1600..1601");
  await says(page.getByText("The b-file lists"), /over 1,000 digits.*before term 1600/);
});

scenario("a CSV file's name and heading say what was counted", async (page) => {
  for (const [options, lastCount, name, heading] of [
    ["3x3..4", "8", "3x3-4", "diagrams"],
    ["3x3..4&closed", "0", "3x3-4-closed", "closed-diagrams"],
    ["3x3..4&directed", "16", "3x3-4-directed", "directed"],
    ["3x3..4&piece=wazir&closed", "2", "3x3-4-closed-wazir", "closed-wazir-diagrams"],
    ["3x3..4&euclidean", "8", "3x3-4-euclidean-knight", "euclidean-knight-diagrams"],
    ["3x1..2&piece=wazir&closed&wrap=ranks", "3", "3x1-2-closed-wazir-wrap-ranks",
      "closed-wazir-wrap-ranks-diagrams"],
  ]) {
    const [savedName, text] = await savedFile(page, options, lastCount, "Download CSV");
    assert.deepEqual([savedName, text.split("\n")[0]], [`${name}.csv`, `n,${heading}`]);
  }
});

scenario("a long count shows its states and memory, and the cap ends it with its rows kept", async (page) => {
  await page.open("#/count");
  await page.id("result").waitFor();
  await prolong(page, "Count");
  await follow(page, "Closed 8×8");
  await says(page.id("details"), /states.*MB/);
  await page.id("cancel").click();
  await page.open("#/count?board=6x1..20&closed&memory=8");
  await says(page.id("result"), /Undecided.*8 MB/);
  await says(page.id("rows"), /boards so far/);
  await follow(page, "Allow 3,800 MB");
  await says(page.id("result"), /^20 boards counted/);
});

scenario("the form sets the edges, the direction and the Euclidean rule", async (page) => {
  const field = (label) => page.getByLabel(label, { exact: true });
  await page.open("#/count?board=4x4&closed");
  await page.getByText("Symmetry, ends, holes and more").click();
  await entry(page, "Edges").selectOption("torus");
  await (await unfolded(entry(page, "Which tours"))).selectOption("directed tours");
  await page.click("Count");
  // The knight's moves on this torus make a 4-cube, which has 1,344 circuits.
  await holds(page.id("result"), "data-value", "2688");
  assert.equal(await fragment(page), "#/count?board=4x4&directed&wrap=both&closed");
  await page.open("#/count?board=2^4&closed");
  await field("Piece").fill("wazir");
  await (await unfolded(field("Euclidean"))).check();
  await page.click("Count");
  await says(page.id("result"), /^1,344 closed tours of the .*wazir/);
  assert.match(await fragment(page), /&euclidean/);
});

scenario("an estimate waits to be counted, four ranks map their starts, and a count of 0 shows why", async (page) => {
  await page.open("#/count?board=5x5&closed&estimate");
  await says(page.id("result"), /nothing to count/);
  await follow(page, "Count them");
  await follow(page, "Change the board in Find");
  await holds(page.id("result"), "data-outcome", "none");
  await page.open("#/count?board=4x5&by-start");
  const starts = page.getByLabel("Tours by starting cell").locator("tbody td");
  await eventually(async () => (await starts.allTextContents()).reduce((sum, count) => sum + Number(count), 0), 164);
  for (const [options, message] of [["board=5x5&end=z9", /option end, “z9”/], ["board=5xn", /range like/], ["closed", /board is missing/]]) {
    await page.open(`#/count?${options}`);
    await says(page.id("error"), message);
  }
});

scenario("a phone shows the count above the board", { context: { viewport: { width: 360, height: 740 } } }, async (page) => {
  await page.open("#/count");
  await page.getByRole("link", { name: "Open in Explore" }).waitFor();
  assert.ok((await page.id("result").boundingBox()).y < (await page.id("board").boundingBox()).y);
});
