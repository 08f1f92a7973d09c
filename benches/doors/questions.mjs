// Questions drawn at random, so that nothing has been tuned to them. QUARTE_SEED draws others.

import { createHash } from "node:crypto";

const LEAPS = {
  knight: [[1, 2]],
  king: [[0, 1], [1, 1]],
  wazir: [[0, 1]],
  camel: [[1, 3]],
  zebra: [[2, 3]],
  giraffe: [[1, 4]],
  "knight+wazir": [[1, 2], [0, 1]],
  "camel+wazir": [[1, 3], [0, 1]],
  "zebra+ferz": [[2, 3], [1, 1]],
};
const PIECES = [...Object.keys(LEAPS), ...Array(6).fill("knight")];
const MOST_CELLS = 64;

let drawn = 0;
const below = (bound) => createHash("sha256").update(`${process.env.QUARTE_SEED ?? 0} ${drawn++}`).digest().readUInt32BE() % bound;
const between = (least, most) => least + below(most - least + 1);
const pick = (items) => items[below(items.length)];
const oneIn = (chances) => below(chances) === 0;

function movesOf(points, piece) {
  const isMove = ([row, column], [down, across]) => {
    const legs = [Math.abs(row - down), Math.abs(column - across)].sort((a, b) => a - b);
    return LEAPS[piece].some(([short, long]) => short === legs[0] && long === legs[1]);
  };
  return points.map((from) => points.flatMap((to, cell) => (isMove(from, to) ? [cell] : [])));
}

/** A tour by Euler's turns, or as long a path as they find. */
function wander(moves) {
  const path = [0];
  for (let turn = 0; turn < 40 * moves.length && moves[0].length > 0; turn++) {
    if (oneIn(4)) path.reverse();
    const cell = pick(moves[path.at(-1)]);
    path.push(...(path.includes(cell) ? path.splice(path.indexOf(cell) + 1).reverse() : [cell]));
  }
  return path;
}

/** One that plain backtracking may settle, with its graph for that program. */
export function small(verb) {
  const ranks = between(3, 8);
  const files = between(3, Math.floor((verb === "longest" ? 1.5 : 1) * MOST_CELLS / ranks));
  const piece = pick(PIECES);
  const all = Array.from({ length: ranks * files }, (_, cell) => [Math.floor(cell / files), cell % files]);
  const holes = oneIn(4) ? [...new Set([pick(all), pick(all)])] : [];
  const points = all.filter((point) => !holes.includes(point));
  const name = (point) => `${String.fromCharCode(97 + point[1])}${ranks - point[0]}`;
  const graph = { points, moves: movesOf(points, piece), closed: oneIn(3), clues: points.map(() => 0), through: [] };
  const conditions = { piece, ...(graph.closed && { closed: "" }), ...(holes.length > 0 && { holes: holes.map(name).join() }) };
  const question = { verb, board: `${ranks}x${files}`, conditions, graph };
  if (verb === "longest") return { ...question, uncrossed: oneIn(2) };
  if (verb === "solve") {
    const given = [...wander(graph.moves).entries()].filter(([index]) => index === 0 || oneIn(5));
    given.forEach(([index, cell]) => (graph.clues[cell] = index + 1));
    conditions.clues = given.map(([index, cell]) => `${name(points[cell])}:${index + 1}`).join();
    return question;
  }
  const [start, end, from] = [0, 1, 2].map(() => below(points.length));
  if (oneIn(3)) {
    [graph.clues[start], conditions.start] = [1, name(points[start])];
    if (oneIn(2) && end !== start) [graph.clues[end], conditions.end] = [points.length, name(points[end])];
  }
  const to = pick([...graph.moves[from], undefined]);
  if (to !== undefined && oneIn(3)) {
    const isMade = oneIn(2);
    conditions[isMade ? "through" : "avoid"] = `${name(points[from])}-${name(points[to])}`;
    if (isMade) graph.through.push([from, to]);
    else [[from, to], [to, from]].forEach(([a, b]) => graph.moves[a].splice(graph.moves[a].indexOf(b), 1));
  }
  return question;
}

const rectangle = (least, most) => `${2 * between(least / 2, most / 2)}x${between(least, most)}`;
const closed = { closed: "" };

/** For each verb, a question of the usual size, and one with ten times the cells or the work. */
export function sized() {
  const asked = (verb, ...pair) => pair.map(([board, conditions = {}, more = {}]) => ({ verb, board, conditions, ...more }));
  const uncrossed = { uncrossed: true };
  return [
    ...asked("find", [rectangle(8, 30), closed], [rectangle(800, 1000), { piece: "zebra" }]),
    ...asked("count", [`5x${between(6, 12)}`, { start: "a1" }], [`6x${between(60, 90)}`, closed]),
    ...asked("list", [`5x${between(6, 8)}`], [rectangle(40, 80), closed]),
    ...asked("puzzle", [rectangle(6, 10)], [rectangle(20, 24)]),
    ...asked("best", [rectangle(6, 8), closed], [rectangle(10, 12), closed]),
    ...asked("longest", [rectangle(6, 8), {}, uncrossed], [`10x${between(9, 11)}`, {}, uncrossed]),
    ...asked("magic find", [`8x${4 * between(3, 6)}`], [`6x${4 * between(4, 6)}`]),
  ];
}

export const title = ({ verb, board, conditions, uncrossed }) =>
  [verb, board, ...Object.entries(conditions).map(([name, value]) => `--${name} ${value}`.trim()), ...(uncrossed ? ["--uncrossed"] : [])].join(" ");
