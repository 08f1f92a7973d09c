import assert from "node:assert/strict";
import { assertTour, downloaded, eventually, follow, fragment, grid, holds, pixels, says, scenario, spot } from "./helpers.mjs";

scenario("a leaper gets a tour of a rectangle, or the reason for none", async (page) => {
  await page.open("#/find");
  await page.getByLabel("Board", { exact: true }).fill("9x10");
  await page.getByLabel("Piece", { exact: true }).fill("giraffe");
  await page.click("Find a tour");
  await says(page.id("result"), /A closed tour of the giraffe on 9×10/);
  await page.getByRole("link", { name: "Open in Explore" }).click();
  assertTour(await grid(page), [1, 4], true);
  await page.open("#/find?board=8x8&piece=camel");
  await holds(page.id("result"), "data-outcome", "none");
  await page.open("#/find?board=4x4&piece=knight+wazir&closed");
  await holds(page.id("result"), "data-outcome", "found");
  await page.open("#/find?board=8x8&piece=jester");
  await says(page.id("error"), /“jester” is not a piece/);
});

for (const [piece, length, k] of [["threeleaper", 9, 10], ["threeleaper", 9, 11], ["zebra", 13, 14], ["zebra", 13, 15]]) {
  scenario(`the Euclidean ${piece} tours 2^${k}, and the tour has a permalink`, async (page) => {
    await page.open(`#/find?board=2^${k}&piece=${piece}&euclidean&closed`);
    await holds(page.id("result"), "data-outcome", "found");
    await page.getByRole("link", { name: "Open in Explore" }).click();
    await says(page.locator("h1"), `A closed tour of 2^${k}`);
    await page.reload();
    await page.mouse.move(...(await spot(page, 0.1, 0.1)));
    await page.id("board").press("ArrowRight");
    await says(page.id("cell"), new RegExp(`^[01]{${k}} · move \\d+$`));
    const { path } = JSON.parse(await downloaded(page, "JSON"));
    assert.equal(new Set(path.map(String)).size, 2 ** k);
    assert.ok(path.every((cell, i) => cell.filter((bit, axis) => bit !== path.at(i - 1)[axis]).length === length));
  });
}

scenario("the picker chooses a piece, and its moving rules are listed", async (page) => {
  await page.open("#/find?board=2^14&euclidean&closed");
  await follow(page, "zebra");
  await says(page.id("result"), /Euclidean zebra/);
  await eventually(() => page.id("rules").locator("li").count(), 6);
  await eventually(() => page.id("rules").locator(".yes").allTextContents(), [`(${Array(13).fill(1)}) fits`]);
});

scenario("holes, ends and a route are put in by pointing, and none comes with lit cells", async (page) => {
  await page.open("#/find?board=8x8&closed");
  await holds(page.id("result"), "data-outcome", "found");
  await page.click("Paint holes");
  await page.mouse.click(...(await spot(page, 0.32, 0.22)));
  await says(page.id("result"), /No closed tour.*with a hole.*colour/s);
  assert.match(await fragment(page), /holes=c7/);
  const lit = await pixels(page);
  await page.goBack();
  await holds(page.id("result"), "data-outcome", "found");
  assert.notEqual(await pixels(page), lit);
  await page.click("Begin a route");
  for (const [across, down, begun] of [[0.1, 0.1, /begun=a8$/], [0.32, 0.22, /begun=a8,c7$/]]) {
    await page.mouse.click(...(await spot(page, across, down)));
    await eventually(() => fragment(page), begun);
    await holds(page.id("result"), "data-outcome", "found");
  }
  await follow(page, "Open in Explore");
  const numbers = await grid(page);
  assertTour(numbers, [1, 2], true);
  assert.deepEqual([numbers[0][0], numbers[1][2]], [1, 2]);
  for (const [options, message] of [["piece=0,0", /never moves/], ["start=z9", /option start, .* off the 8×8/], ["holes=a1&start=a1", /a1 is a hole/], ["board=5000x5000", /limit/]]) {
    await page.open(`#/find?board=8x8&${options}`);
    await says(page.id("error"), message);
  }
});

scenario("symmetric tours, tori and {0,1,2}^k are found", async (page) => {
  await page.open("#/find?board=6x6&symmetry=quarter&closed");
  await follow(page, "Open in Explore");
  const numbers = await grid(page);
  const shifts = numbers.flatMap((row, y) => row.map((number, x) => (numbers[x][5 - y] - number + 36) % 36));
  assert.equal(new Set(shifts).size, 1);
  for (const [options, outcome] of [["4x8&closed", "none"], ["4x8&closed&wrap=both", "found"], ["3^5&euclidean&closed", "none"], ["3^5&euclidean", "found"]]) {
    await page.open(`#/find?board=${options}`);
    await holds(page.id("result"), "data-outcome", outcome);
  }
});

scenario("a million cells zoom to their numbers, and open in Explore with a file in place of a link", async (page) => {
  await page.open("#/find?board=1000x1000&closed");
  await follow(page, "Open in Explore");
  await says(page.locator(".panel"), /share it as a file/);
  const whole = await pixels(page);
  for (let times = 0; times < 7; times++) await page.click("Zoom in");
  await page.mouse.move(...(await spot(page, 0.5, 0.5)));
  await says(page.id("cell"), /^[rs][a-z][45]\d\d · move \d+$/);
  assert.notEqual(await pixels(page), whole);
});

scenario("the projection turns, the strip names its cells, and the link keeps the picture", async (page) => {
  await page.open("#/find?board=2^7&euclidean&closed");
  await page.click("Projection");
  const before = await pixels(page);
  await page.id("board").press("ArrowRight");
  await eventually(async () => (await pixels(page)) !== before, true);
  await page.click("Strip");
  await follow(page, "Open in Explore");
  await page.reload();
  await holds(page.getByRole("button", { name: "Strip" }), "aria-pressed", "true");
  await page.mouse.move(...(await spot(page, 0.06, 0.5)));
  await says(page.id("cell"), "0000000 · move 1");
  assert.match(await downloaded(page, "Binary words"), /^0000000\n[01]{7}$/m);
});

scenario("the table of sizes agrees with Schwenk, and each entry opens its answer", async (page) => {
  await page.open("#/find/sizes?largest=12&closed");
  await page.id("result").waitFor();
  const closed = (m, n) => (m * n) % 2 === 0 && ![1, 2, 4].includes(m) && !(m === 3 && [4, 6, 8].includes(n));
  for (const title of await page.locator(".sizes a").evaluateAll((all) => all.map((link) => link.title))) {
    const [m, n] = title.match(/\d+/g).map(Number).sort((a, b) => a - b);
    assert.equal(title.endsWith(": a tour"), closed(m, n), title);
  }
  await follow(page, "3×8: no tour");
  await says(page.id("result"), /No closed tour of the knight on 3×8/);
});

scenario("a cell of 2^64 is found by its number, and its number by the cell", async (page) => {
  await page.open("#/find/cube");
  await holds(page.id("result"), "data-value", "1000000000000000000");
  const word = await page.id("result").locator("code").textContent();
  assert.equal(await page.locator("tbody tr").last().locator("b").count(), 13);
  await page.open(`#/find/cube?k=64&piece=zebra&cell=${word}`);
  await holds(page.id("result"), "data-value", "1000000000000000000");
  await page.open("#/find/cube?k=13&piece=zebra");
  await holds(page.id("result"), "data-outcome", "none");
});

scenario("the paper's backtracking and doubling run", async (page) => {
  await page.open("#/find/backtrack");
  await holds(page.id("result"), "data-value", "3");
  assert.match(await downloaded(page, "Download as binary words"), /^0{11}\n001{9}$/m);
  await page.open("#/find/double");
  await page.locator("a.thumbnail").last().click();
  await says(page.locator("h1"), "A closed tour of 2^7");
});

scenario("a number over its limit is called by its field's name", async (page) => {
  await page.open("#/find/cube?k=65");
  await says(page.id("error"), /^The dimension k “65”/);
  await page.open("#/find/sizes?largest=500");
  await says(page.id("error"), /^The longest side “500”/);
});
