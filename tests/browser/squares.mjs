// Points at the squares of a flat board by their names.

/** In cells: the room for the names of ranks and files, and for line sums at the right. */
const NAMES = 0.494;
const SUMS = 0.95;

/** The middle of a square on a canvas that shows so many ranks and files. */
export async function middle(canvas, square, ranks, files, hasSums = false) {
  await canvas.scrollIntoViewIfNeeded();
  const box = await canvas.boundingBox();
  const scale = box.width / (NAMES + files + (hasSums ? SUMS : 0.06 + Math.max(ranks, files) / 200));
  const [column, row] = [square.charCodeAt(0) - 97, ranks - Number(square.slice(1))];
  return [box.x + (NAMES + column + 0.5) * scale, box.y + (NAMES + row + 0.5) * scale];
}

/** Taps each of the squares, which are separated by spaces. */
export async function tap(canvas, size, squares) {
  const [ranks, files] = size.split("x").map(Number);
  for (const square of squares.split(" ")) await canvas.page().touchscreen.tap(...(await middle(canvas, square, ranks, files)));
}
