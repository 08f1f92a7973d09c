// What the tests of the puzzles share.

/** 1 on a3, 6 on b1 and 12 on d1. */
export const SMALL = "#/puzzle?link=p1.AgMEAAABAQIAAAMAAQkGCwyMZvZ_";
export const solving = (text, more = "") => `#/solve?grid=${encodeURIComponent(text)}${more}`;

/** Walks to a square of 3×4 by the arrow keys, from the bottom left. */
export async function walk(page, square) {
  await page.getByTestId("board").first().focus();
  const keys = [...Array(4).fill("Left"), ...Array(2).fill("Down")];
  keys.push(...Array(square.charCodeAt(0) - 97).fill("Right"), ...Array(square[1] - 1).fill("Up"));
  for (const key of keys) await page.keyboard.press(`Arrow${key}`);
}

export async function pick(page, ...squares) {
  for (const square of squares) {
    await walk(page, square);
    await page.keyboard.press("Enter");
  }
}
