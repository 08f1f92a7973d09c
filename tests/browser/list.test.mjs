import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { assertTour, downloaded, entry, eventually, follow, fragment, grid, holds, rows, says, scenario, terms, unfolded } from "./helpers.mjs";

const captions = (page) => page.locator(".gallery .caption").allTextContents();

scenario("a count has its symmetries and its tours under it, and each entry opens its own", async (page) => {
  await page.open("#/count?board=6x6&closed");
  const table = page.getByLabel("Counts by symmetry");
  await eventually(() => table.locator("td:nth-of-type(1)").allTextContents(), ["9,862", "78", "78", "0", "10", "0", "1,245"]);
  await eventually(async () => (await captions(page)).length, 12);
  await says(page.locator(".stage"), /One of them/);
  await table.getByRole("link", { name: "10", exact: true }).click();
  await holds(page.id("result"), "data-value", "10");
  await page.locator("a.thumbnail").last().click();
  const numbers = await grid(page);
  assertTour(numbers, [1, 2], true);
  const shifts = numbers.flatMap((row, y) => row.map((number, x) => (numbers[x][5 - y] - number + 36) % 36));
  assert.equal(new Set(shifts).size, 1);
});

scenario("a list pages, jumps, draws at random and downloads", async (page) => {
  await page.open("#/list?board=5x5&start=a1");
  await holds(page.id("result"), "data-value", "304");
  await follow(page, "Last");
  await eventually(async () => (await captions(page)).at(-1), "No. 304");
  await entry(page, "From number").fill("305");
  await page.click("Go");
  await says(page.id("error"), /the last is “304”/);
  await page.goBack();
  await follow(page, "At random");
  await page.getByRole("link", { name: "More at random" }).waitFor();
  const drawn = await captions(page);
  assert.equal(drawn.length, 24);
  await page.reload();
  await eventually(() => captions(page), drawn);
  const tours = (await downloaded(page, "Download all")).trim().split("\n\n");
  assert.equal(new Set(tours).size, 304);
  assertTour(rows(tours[100]));
});

scenario("a board too wide to number is listed from its start, and offers nothing that would be refused", async (page) => {
  await page.open("#/list?board=10x10&closed&limit=2");
  await says(page.id("result"), /^Some of the closed tours/);
  await follow(page, "Next");
  await eventually(() => captions(page), ["No. 3", "No. 4"]);
  assert.equal(await page.getByRole("link", { name: /^Last$/ }).count(), 0);
});

scenario("a range is tabled by symmetry, and sparse boards are counted", async (page) => {
  await page.open("#/count?board=3x9..10&closed");
  await follow(page, "By symmetry");
  const last = page.getByLabel("Counts by symmetry").locator("tbody tr").last();
  await eventually(() => last.locator("td").allTextContents(), ["16", "4", "0", "4", "0", "4", "6"]);
  await follow(page, "Distinct");
  assert.equal(terms(await downloaded(page, "Download b-file")), "9 0\n10 6\n");
  for (const [options, count] of [["9x10&piece=giraffe&closed", "8"], ["2x4x4&closed", "325092944"], ["6x7&closed&symmetry=mirror", "530"]]) {
    await page.open(`#/count?board=${options}`);
    await holds(page.id("result"), "data-value", count);
  }
});

scenario("shards are counted apart, and their files add up", async (page) => {
  const files = [];
  for (const shard of ["1/3", "2..3/3"]) {
    await page.open(`#/count?board=5x8&closed&shard=${shard}`);
    await says(page.id("result"), new RegExp(`${shard.split("/")[0]} of 3`));
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("Download the shard file")]);
    files.push({ name: download.suggestedFilename(), mimeType: "text/plain", buffer: await readFile(await download.path()) });
  }
  const chooser = await unfolded(page.getByLabel("Add up shard files"));
  await chooser.setInputFiles(files.slice(1));
  await says(page.id("total"), /lacks 1 of its 3 shards.*Missing: 1\./);
  await chooser.setInputFiles(files);
  await holds(page.id("total"), "data-value", "44202");
  await page.click("Add up ours, for closed 9×10");
  await holds(page.id("total"), "data-value", "19381952998732022416892");
});

scenario("Find takes a mirror, and moves to make", async (page) => {
  await page.open("#/find?board=6x7&closed&symmetry=mirror&through=c3-d5");
  await holds(page.id("result"), "data-outcome", "found");
  assert.match(await fragment(page), /through=c3-d5/);
  await follow(page, "Open in Explore");
  const numbers = await grid(page);
  assertTour(numbers, [1, 2], true);
  assert.ok([1, 41].includes(Math.abs(numbers[3][2] - numbers[1][3])));
  await page.open("#/find?board=8x8&closed&symmetry=mirror");
  await holds(page.id("result"), "data-outcome", "none");
});
