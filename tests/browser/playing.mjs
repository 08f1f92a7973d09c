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

/** The middle of a square, on a flat board of so many files and ranks. Its names take the left and the top. */
export async function middle(page, [files, ranks], square) {
  const box = await page.getByTestId("board").first().boundingBox();
  const edge = 0.06 + Math.max(files, ranks) / 200;
  const side = files === ranks ? box.width / (files + 0.5 + edge) : (box.width - box.height) / (files - ranks);
  const fromRight = files - (square.charCodeAt(0) - 97) - 0.5 + edge;
  return { x: box.x + box.width - side * fromRight, y: box.y + box.height - side * (square.slice(1) - 0.5 + edge) };
}

export async function tap(page, size, square) {
  const { x, y } = await middle(page, size, square);
  await page.touchscreen.tap(x, y);
}

/** Drags a finger straight from each square to the next. */
export async function drag(page, size, squares) {
  const session = await page.context().newCDPSession(page);
  for (const [place, square] of squares.split(" ").entries()) {
    const touchPoints = [await middle(page, size, square)];
    await session.send("Input.dispatchTouchEvent", { type: place ? "touchMove" : "touchStart", touchPoints });
    // Moves within one frame are merged.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
