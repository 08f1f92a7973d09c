// Visits the address of a row, and observes the page through its data-testids and its links alone.
// Only the ids that docs/page.md names are promised. The others are a way to see that a link or
// stored work has opened whole, and their rows may follow the page.

import { readBack, readLikeness } from "./command.mjs";
import { pathIn } from "./rows.mjs";

/** An address that shows only an error. A visit to it clears away the answer of the row before. */
const NOWHERE = "#/no-such-view";

/** A page in a clean profile, which holds these IndexedDB databases. */
export async function newPage(browser, site, indexedDB = []) {
  const origins = [{ origin: new URL(site.url).origin, localStorage: [], indexedDB }];
  const context = await browser.newContext({ storageState: { cookies: [], origins } });
  context.setDefaultTimeout(Number(process.env.QUARTE_PATIENCE ?? 60_000));
  return context.newPage();
}

const waitFor = (page, id) => page.getByTestId(id).first().waitFor({ state: "attached" });

async function goNowhere(page, site) {
  await page.goto(site.url + NOWHERE);
  await waitFor(page, "threads");
  await page.getByTestId("result").first().waitFor({ state: "detached" });
  await waitFor(page, "error");
}

function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const options = { bubbles: true, cancelable: true, clipboardData };
  document.body.dispatchEvent(new ClipboardEvent("paste", options));
}

export async function choose(page, release, name) {
  await waitFor(page, "result");
  const picker = page.locator("input[type=file]:enabled").first();
  await picker.setInputFiles(pathIn(release, "files", name));
}

export async function visit(page, site, release, row) {
  if (row.paste) {
    await goNowhere(page, site);
    await page.evaluate(paste, row.paste);
    await waitFor(page, "result");
  }
  // Loading the page afresh is slower, but an error must not be the one left by NOWHERE.
  const isAfresh = row.afresh || !row.open.startsWith("#") || row.look.includes("error");
  await (isAfresh ? page.goto("about:blank") : goNowhere(page, site));
  await page.goto(site.url + row.open);
  if (row.choose) await choose(page, release, row.choose);
  if (row.click) await page.getByTestId(row.click).first().click();
  for (const key of row.keys ?? []) await page.getByTestId("board").first().press(key);
}

/** Runs in the page. A look is a data-testid, for its data attributes, or `ID:PROBE`. */
async function readLooks(looks) {
  // A view that has only just been drawn has yet to start its job.
  await new Promise(requestAnimationFrame);
  const probes = {
    data: ([first]) => (first ? { ...first.dataset, testid: undefined } : null),
    count: (all) => all.length,
    present: (all) => all.length > 0,
    shown: (all) => all.some((element) => element.checkVisibility()),
    text: ([first]) => first?.textContent ?? null,
    value: ([first]) => first?.value ?? null,
    figures: ([first]) => first?.textContent.replace(/,(?=\d{3})/g, "").match(/[a-z]?\d+/g) ?? null,
  };
  const read = (look) => {
    const [id, probe = "data"] = look.split(":");
    return probes[probe]([...document.querySelectorAll(`[data-testid="${id}"]`)]);
  };
  return JSON.stringify(Object.fromEntries(looks.map((look) => [look, read(look)])));
}

/** Unless the row looks at them, there must be no error and no job still running. */
export async function observePage(page, row) {
  const looks = row.look.split(" ").filter(Boolean);
  const seen = JSON.parse(await page.evaluate(readLooks, [...looks, "error", "cancel"]));
  for (const id of ["error", "cancel"]) {
    if (seen[id] === null && !looks.includes(id)) delete seen[id];
  }
  return seen;
}

/** The permalinks that the page links to, in order. */
export function permalinks(page) {
  const fragments = (anchors) => anchors.map((anchor) => anchor.hash);
  return page.locator('a[href*="#t"]').evaluateAll(fragments);
}

/** Those of the row's links whose routes the page does not link to, however it spells or chooses them. */
export async function unlinked(page, { links, chosen, open }) {
  const offered = await permalinks(page);
  const spell = async (link) => JSON.stringify(await (chosen ? readLikeness(link, open) : readBack(link)));
  const absent = links.filter((link) => !offered.includes(link));
  const routes = [];
  if (absent.length > 0) for (const link of offered) routes.push(await spell(link));
  const wanted = await Promise.all(absent.map(spell));
  return absent.filter((_, i) => !routes.includes(wanted[i]));
}

/** Those of the names that no saved tour has, as its text or in a field. */
export async function unnamed(page, names) {
  const texts = await page.getByTestId("saved").evaluateAll((cards) => {
    const fields = cards.flatMap((card) => [...card.querySelectorAll("input")]);
    return [...cards.map((card) => card.textContent), ...fields.map((field) => field.value)];
  });
  return names.filter((name) => !texts.some((text) => text.includes(name)));
}
