import assert from "node:assert/strict";
import { assertTour, downloaded, eventually, follow, grid, holds, says, scenario, terms } from "./helpers.mjs";

const figures = (page) => page.locator("a.thumbnail");

scenario("the theory is shown on a tour of the chosen length, or says why there is none", async (page) => {
  await page.open("#/4xn?n=9x4");
  await follow(page, "Open in Explore");
  assertTour(await grid(page));
  assert.equal((await grid(page))[0].length, 9);
  for (const [n, reason] of [[1, /no move/], [2, /nothing links/], [4, /first or last file/]]) {
    for (const address of [`#/4xn?n=${n}`, `#/count?board=4x${n}`, `#/4xn/browse?n=${n}`]) {
      await page.open(address);
      await holds(page.id("result"), "data-value", "0");
      await says(page.locator("main"), reason);
    }
  }
  for (const [n, message] of [["0", /at least 1/], ["-3", /whole number/], ["2.5", /whole number/], ["5000", /limit of 4×4,000/], ["5x5", /side of 4/]]) {
    await page.open(`#/4xn?n=${n}`);
    await says(page.id("error"), message);
  }
});

scenario("the tables hold their relations, and each entry opens what it counts", async (page) => {
  await page.open("#/4xn/tables?n=7");
  await holds(page.id("result"), "data-value", "1603");
  await says(page.getByLabel("The total, link by link"), /54 × 17918.*19 × 28532.*17 × \(17 \+ 1\) \/ 2153/);
  await page.open("#/4xn/tables?n=8");
  await says(page.locator(".verdicts"), /H\(2,4\) = H\(1,2\) − H\(2,3\): 5 = 8 − 3/);
  assert.deepEqual([await page.locator(".verdicts .yes").count(), await page.locator(".verdicts .no").count()], [7, 0]);
  for (const [name, total] of [["H(1,4) = 16", "16"], ["G(3,6) = 68", "68"], ["H(2) = 42", "42"], ["2,268", "2268"]]) {
    await follow(page, name);
    await holds(page.id("result"), "data-value", total);
    assert.equal(await figures(page).count(), Math.min(24, Number(total)));
    await page.goBack();
  }
});

scenario("a family is paged through, and 4×200 is browsed by number and at random", async (page) => {
  await page.open("#/4xn/browse?n=10&edge-hugging");
  await holds(page.id("result"), "data-value", "40");
  await follow(page, "Next");
  await says(figures(page), "No. 25");
  assert.equal(await figures(page).count(), 16);
  await page.open(`#/4xn/browse?n=200&from=1${"0".repeat(120)}`);
  await holds(page.id("result"), "data-value", /^\d{132}$/);
  await says(figures(page), /^No. 100000…000000 \(121 digits\)/);
  await follow(page, "At random");
  await says(figures(page), /\(13[12] digits\)/);
  await figures(page).first().click();
  assertTour(await grid(page));
});

scenario("the three constructions give tours", async (page) => {
  await page.open("#/4xn/constructions?n=3");
  await follow(page, "Extend again");
  await says(page.locator("main"), /6 distinct tours can be joined/);
  for (const [caption, closed] of [["Step 4: a tour of 4×7", false], ["4×3, the other", false], ["No. 6", true]]) {
    await follow(page, caption);
    assertTour(await grid(page), [1, 2], closed);
    await page.goBack();
  }
});

scenario("the card puzzle is solved and dealt", async (page) => {
  await page.open("#/4xn/cards");
  await says(page.id("result"), "44 solutions, 6 geometrically distinct");
  await follow(page, "Show them");
  const cards = await page.locator(".cards li").allTextContents();
  assert.equal(new Set(cards).size, 52);
  assert.ok(cards.every((card, i) => card.slice(0, -2) === cards[i % 13].slice(0, -2)));
  await page.click("Next");
  assert.notDeepEqual(await page.locator(".cards li").allTextContents(), cards);
});

const clipboard = { context: { permissions: ["clipboard-read", "clipboard-write"] } };
scenario("a range is plotted and downloaded, and a huge count is copied whole", clipboard, async (page) => {
  await page.open("#/count?board=4x3..7");
  assert.equal(terms(await downloaded(page, "Download b-file")), "3 8\n4 0\n5 82\n6 744\n7 6378\n");
  assert.match(await downloaded(page, "Download CSV"), /^n,diagrams,directed,geometric,.*\n5,82,164,22,3,7,0\n/s);
  assert.ok((await page.locator(".plot circle").count()) >= 12);
  await page.open("#/count?board=4x1..1000");
  await says(page.locator("main"), /about 4\.4[89]-fold/);
  await page.open("#/count?board=4x20000");
  await says(page.id("result"), /^\d{15}…\d{15} \(13,0\d\d digits\)/);
  await page.click("Copy the count");
  await eventually(() => page.evaluate(() => navigator.clipboard.readText()), await page.id("result").getAttribute("data-value"));
});

scenario("4×n boards are counted from the form and from the address", async (page) => {
  await page.open("#/4xn/count");
  await holds(page.id("result"), "data-value", "31088");
  await says(page.locator("main"), /7,772/);
  await page.getByLabel("Board", { exact: true }).fill("4x1000");
  await page.keyboard.press("Enter");
  await holds(page.id("result"), "data-value", /^\d{650,660}$/);
  await page.goBack();
  await eventually(() => page.getByLabel("Board", { exact: true }).inputValue(), "4x8");
  await page.open("#/count?board=9x4&geometric");
  await holds(page.id("result"), "data-value", "47478");
  for (const [options, message] of [["board=4x0", /at least 1/], ["board=4x2.5", /whole number/], ["board=4x8&geometrik", /not an option/], ["board=<b>x4", /“<b>”/]]) {
    await page.open(`#/count?${options}`);
    await says(page.id("error"), message);
  }
});
