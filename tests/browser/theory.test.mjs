// The three chapters.

import assert from "node:assert/strict";
import { caughtUp, eventually, follow, says, scenario } from "./helpers.mjs";

/** What a figure shows, without its controls. */
function picture(figure) {
  const drawn = [...figure.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL());
  return [...drawn, ...[...figure.querySelectorAll("table, .cards")].map((each) => each.textContent)].join();
}

for (const address of ["#/4xn", "#/theory/magic", "#/theory/hypercubes"]) {
  scenario(`each idea of ${address} has a figure that the reader can change`, async (page) => {
    await page.open(address);
    await page.locator(".idea").first().waitFor();
    for (const figure of await page.locator(".idea .figure").all()) {
      await figure.locator("canvas, table, .cards").first().waitFor();
      await caughtUp(page);
      const before = await figure.evaluate(picture);
      const choice = figure.locator(".switch a:not([aria-current]), a.button:not([href^='#t'])").first();
      await choice.click();
      const isSame = async () => [before, ""].includes(await figure.evaluate(picture));
      await eventually(async () => ((await isSame()) ? figure.textContent() : "changed"), "changed");
      assert.ok(await figure.evaluate((each) => each.getBoundingClientRect().top < innerHeight));
    }
    assert.equal(await page.id("error").count(), 0);
    assert.ok((await page.locator(".chapter .term").count()) > 5);
    assert.doesNotMatch(await page.locator(".chapter").textContent(), /[*$]/);
  });
}

scenario("the chapters' figures agree with their words", async (page) => {
  await page.open("#/4xn");
  await says(page.id("total"), /^7,772 distinct/);
  const files = async (name) => (await page.getByText(name).textContent()).split("\n")[1].split(" ");
  assert.deepEqual(await files(/^Its dual/), (await files(/^A half-tour\s[a-h] /)).toReversed());
  await follow(page, "4×4");
  await says(page.getByLabel("The file of the inner end"), "H(1)4H(2)0H(3)0H(4)4");
  await page.open("#/theory/magic?start=5");
  await says(page.id("sums"), /60 and 60: magic/);
  await says(page.getByLabel("Kind of tour"), "78 regular30 others");
  await says(page.getByLabel("The three tours"), "Tour 1Tour 2Tour 3");
  await page.getByText(/2 contiguous pairs/).waitFor();
  await page.open("#/theory/hypercubes?least=5&case=zebra");
  for (const text of [/knight switches 5 digits, and has 6 moves/, /between opposite corners/, /A closed tour of the Euclidean zebra on 2\^14/]) {
    await page.locator(".figure").getByText(text).waitFor();
  }
});
