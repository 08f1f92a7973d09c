import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { BEVERLEY, assertTour, downloaded, eventually, follow, fragment, grid, holds, rows, says, scenario, spot, unfolded } from "./helpers.mjs";

const choose = (page, buffer, name = "tour.txt") => page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
const LIBRARY = await readFile(new URL("../samples/library-v1.json", import.meta.url));

/** Fires a paste or a drop at the page, of a text or of a file that holds it. */
function bring(page, type, text, asFile) {
  return page.evaluate(([type, text, asFile]) => {
    const data = new DataTransfer();
    if (asFile) data.items.add(new File([text], "dropped.txt"));
    else data.setData("text/plain", text);
    const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
    document.body.dispatchEvent(type === "paste" ? new ClipboardEvent(type, options) : new DragEvent(type, options));
  }, [type, text, asFile]);
}

scenario("a tour comes in by paste, drop or picker, and outlasts a reload", async (page) => {
  await page.open();
  await page.id("threads").waitFor();
  await bring(page, "paste", "(0,0)->(1,2)->(2,0)->(2,1)");
  await says(page.id("result"), /Not a tour of the knight.*: on line 1, the step from 3/);
  await bring(page, "drop", `${BEVERLEY}\n\n1 4 7 10\n12 9 2 5\n3 6 11 8`, true);
  await says(page.id("result"), /8×8.*Magic/);
  await page.click("Next");
  await says(page.id("result"), /3×4/);
  await choose(page, Buffer.from(`\ufeff${BEVERLEY.replaceAll("\n", "\r\n")}`, "utf16le"), "<i>.txt");
  await says(page.locator(".heading"), /<i>\.txt.*Magic/s);
  await page.reload();
  await follow(page, "Open in Explore");
  assert.deepEqual(await grid(page), rows(BEVERLEY));
});

scenario("the reading is stated, and can be corrected", async (page) => {
  await page.open("#/open");
  await says(page.id("result"), /open tour/);
  await page.id("input").fill("1 4 7\n6 . 2\n3 8 5");
  await says(page.locator(".heading"), /Not a tour.*Read as/s);
  await (await unfolded(page.getByLabel("Blank cells are"))).selectOption("holes");
  await page.click("Read again");
  await says(page.id("result"), /closed tour/);
});

scenario("a route is drawn, undone, turned by its end, and finished", async (page) => {
  await page.open("#/draw?board=5x5");
  // The picture is the five files, with half a cell for labels before them.
  const at = (square) => spot(page, (square.charCodeAt(0) - 96) / 5.58, (6 - Number(square[1])) / 5.58);
  const drawn = async () => (await page.getByRole("link", { name: "Open in Explore" }).getAttribute("href")).slice(1);
  const pick = async (...squares) => {
    for (const square of squares) await page.mouse.click(...(await at(square)));
  };
  await pick("a1", "b2");
  await says(page.id("progress"), /1 of 25.*2 cannot go on b2: that is not a knight’s move from 1 on a1/);
  await pick("b3", "d4", "c2");
  await says(page.id("progress"), /4 of 25/);
  const straight = await drawn();
  await page.mouse.move(...(await at("c2")));
  await page.mouse.down();
  await page.mouse.move(...(await at("a1")), { steps: 3 });
  await page.mouse.up();
  await eventually(async () => (await drawn()) !== straight, true);
  await pick("c5");
  await says(page.id("progress"), "5 of 25 cells.");
  await page.keyboard.press("Control+z");
  await page.click("Undo");
  await eventually(drawn, straight);
  await page.click("Redo");
  await page.reload();
  await says(page.id("progress"), /4 of 25/);
  assert.equal(await fragment(page), `#/draw?tour=${await drawn()}`);

  await page.open("#/draw?board=5x5");
  await pick("b1");
  await page.click("Can this still be finished?");
  await says(page.id("result"), /cannot be finished.*colour/);
  await page.click("Clear");
  await page.id("board").press("ArrowUp");
  await page.id("board").press("Enter");
  await says(page.id("progress"), /1 of 25/);
  await page.click("Clear");
  await pick("a1");
  await page.click("Hint");
  await says(page.id("result"), /Try (b3|c2)/);
  await page.click("Finish it");
  await says(page.id("progress"), /open tour/);
  await follow(page, "Open in Explore");
  assertTour(await grid(page));
  assert.equal((await grid(page))[4][0], 1);
});

scenario("two tabs share the library without overwriting it, and it is exported and imported whole", async (page) => {
  const other = await page.context().newPage();
  await other.goto(`${page.site.url}#/library`);
  await page.open("#/find?board=6x6");
  await follow(page, "Open in Explore");
  await follow(page, "Save");
  for (const [tab, name] of [[page, "Six"], [other, "First"]]) await tab.getByLabel("Name for this tour").fill(name);
  await Promise.all([page, other].map((tab) => tab.evaluate(() => document.querySelector(".offer").requestSubmit())));
  for (const tab of [page, other]) await holds(tab.getByTestId("result"), "data-value", "2");
  for (let times = 0; times < 2; times++) await choose(page, LIBRARY);
  await holds(other.getByTestId("result"), "data-value", "4");
  await page.click("Delete");
  await holds(page.id("result"), "data-value", "3");
  await page.click("Undo");
  await page.id("saved").last().getByLabel("Name").fill("Renamed");
  await page.keyboard.press("Tab");
  await eventually(() => other.getByTestId("saved").last().getByLabel("Name").inputValue(), "Renamed");
  await choose(page, Buffer.from(String(LIBRARY).replace("Beverley", "New").replace(/(Ring.*#t1\.)./, "$1_")));
  await says(page.id("error"), /Nothing was imported, because of tour 2/);
  await page.reload();
  await holds(page.id("result"), "data-value", "4");
  const { version, tours } = JSON.parse(await downloaded(page, "Export the library"));
  assert.equal(version, 1);
  assert.deepEqual(tours.slice(2), JSON.parse(LIBRARY).tours);
  assert.equal(await page.locator("main b").count(), 0);
});

for (const [state, message, sabotage] of [
  ["full", /is full/, () => (IDBObjectStore.prototype.add = () => { throw new DOMException("", "QuotaExceededError"); })],
  ["blocked", /is blocked/, () => (IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); })],
]) {
  scenario(`a ${state} store is reported, and the tour and its name are still there`, async (page) => {
    await page.addInitScript(sabotage);
    await page.open();
    await follow(page, "Save");
    await page.getByLabel("Name for this tour").fill("Mine");
    await page.click("Save");
    await says(page.id("error"), message);
    assert.equal(await page.getByLabel("Name for this tour").inputValue(), "Mine");
    assert.match(await fragment(page), /add=t1/);
  });
}

scenario("a tour typed into Open key by key keeps the focus, through texts that cannot be read", async (page) => {
  await page.open("#/open");
  await page.id("result").waitFor();
  await page.id("input").fill("");
  await page.id("error").waitFor();
  await page.keyboard.type("a1 b3 ");
  await page.id("result").waitFor();
  await page.keyboard.type("c5");
  assert.equal(await page.id("input").inputValue(), "a1 b3 c5");
});

scenario("a link typed into Open keeps its layers", async (page) => {
  await page.open();
  await page.click("Quartes");
  await holds(page.getByRole("button", { name: "Quartes" }), "aria-pressed", "true");
  const link = await fragment(page);
  await page.open("#/open");
  await page.id("input").fill(link);
  await says(page.id("result"), /8×8/);
  await follow(page, "Open in Explore");
  await holds(page.getByRole("button", { name: "Quartes" }), "aria-pressed", "true");
});
