// The jobs that are timed, in the form in which the page sends them to the solver.

const count = (n, more = {}) => ({ Count: { question: { board: { sides: [4, n] } }, families: ["Diagrams"], ...more } });

const closed = (sides, conditions = {}, more = {}) => count(0, { question: { board: { sides }, closed: true, ...conditions }, ...more });

export const find = (sides, leap, more = {}) => ({
  Find: { question: { board: { sides }, piece: { leaps: [leap], euclidean: sides.length > 3 }, closed: true, ...more } },
});

const findMagic = (sides, diagonal = false) => ({ FindMagic: { question: { board: { sides } }, diagonal, seed: 0 } });
const best = (side, measure, is_most, until) => ({
  Best: { question: { board: { sides: [side, side] }, closed: true }, goal: { measure, is_most }, budget: { effort: 1, until } },
});
const uncrossed = (side) => ({ Longest: { question: { board: { sides: [side, side] } }, uncrossed: true } });

const byTurns = (leap) => ({ piece: { leaps: [], turns: [{ leaps: [[1, 2]] }, { leaps: [leap] }] } });

const given = { 0: 1, 10: 2, 25: 3, 19: 4, 4: 5, 14: 6, 54: 59, 60: 60, 43: 61, 33: 62, 48: 63, 58: 64 };
const ends = Array.from({ length: 64 }, (_, cell) => given[cell] ?? 0);
const knight = { leaps: [[1, 2]], euclidean: false };
const squares = Array.from({ length: 8 }, (_, cell) => [cell, (cell + 1) ** 2]);
const carpenter = { board: { sides: [8, 8] }, piece: knight, closed: false, clues: squares, through: [], avoid: [] };

/** @type {[name: string, job: object][]} */
export const JOBS = [
  ["magic regular", { RegularMagic: null }],
  ["magic complete: Beverley's 1–6 and 59–64", { CompleteMagic: { numbers: ends } }],
  ["magic census, shard 1 of 100,000", { Census: { plan: { shards: 100_000 }, index: 1 } }],
  ["magic count 4x18", { CountMagic: { board: { sides: [4, 18] }, lines: "Both" } }],
  ["solve --count: Carpenter's squares", { Solve: { puzzle: carpenter, limit: 2, wants_count: true, is_magic: false } }],
  ["puzzle 8x8, hard", { SetPuzzle: { question: { board: { sides: [8, 8] } }, level: "Hard", seed: 0, tour: null, clueing: "Numbers" } }],
  ...[[1000, 1000], [4, 18], [6, 12], [8, 10], [10, 12]].map((sides) => [`magic find ${sides.join("x")}`, findMagic(sides)]),
  ["magic find 16x16 --diagonal", findMagic([16, 16], true)],
  ["count 4x100", count(100)],
  ["count 4x1000", count(1000)],
  ["count 4x1..1000", count(1000, { from: 1 })],
  ["count 4x100000", count(100_000)],
  ["count 4x1000000", count(1_000_000)],
  ...[[5, 12], [6, 10], [6, 20], [7, 8]].map((sides) => [`count closed ${sides.join("x")}`, closed(sides)]),
  ["count closed zebra 10x10", closed([10, 10], { piece: { leaps: [[2, 3]] } })],
  ["count closed giraffe 9x10", closed([9, 10], { piece: { leaps: [[1, 4]] } })],
  ["count closed 2x4x4", closed([2, 4, 4])],
  ["count closed torus 5x5", closed([5, 5], { board: { sides: [5, 5], wraps: 3 } })],
  ["count closed wazir 14x14", closed([14, 14], { piece: { leaps: [[0, 1]] } })],
  ["browse 4x200, 12 at random", { Browse: { files: 200, collection: { Family: "Geometric" }, pick: { Random: 1 }, size: 12 } }],
  ["find zebra 10x10", find([10, 10], [2, 3])],
  ["find knight 1000x1000", find([1000, 1000], [1, 2])],
  ["find giraffe 100x100", find([100, 100], [1, 4])],
  ["find zebra 100x100", find([100, 100], [2, 3])],
  ["find zebra 2^15", find(Array(15).fill(2), [2, 3])],
  ["find zebra 2^24", find(Array(24).fill(2), [2, 3])],
  ["find surface:8x8x8", find([8], [1, 2], { board: { sides: [], shape: { Surface: [8, 8, 8] } } })],
  ["find klein 20x20", find([20], [1, 2], { board: { sides: [20, 20], wraps: 3, is_twisted: true } })],
  ["find hexagon:30", find([30], [1, 2], { board: { sides: [], shape: { Hexagon: 30 } } })],
  ["count closed knight/wazir 6x6", closed([6, 6], byTurns([0, 1]))],
  ["count closed knight/ferz 8x8", closed([8, 8], byTurns([1, 1]))],
  ["count closed whirling 8x8", closed([8, 8], { piece: { leaps: [[1, 2]], whirls: true } })],
  ["best 8x8, fewest crossings", best(8, "Crossings", false)],
  ["best 8x8, most right angles, proved", best(8, "Right", true)],
  ["best 18x18, until 123 turns", best(18, "Turns", false, 123)],
  ["longest uncrossed 8x8, proved", uncrossed(8)],
  ["longest uncrossed 10x10, proved", uncrossed(10)],
];

/** Run only when named, once, and in the browser on all threads alone. */
export const LONG_JOBS = [
  ["count closed 8x8", closed([8, 8])],
  ["count closed distinct 8x8", closed([8, 8], {}, { families: ["Geometric"] })],
  ["count open 8x8", closed([8, 8], { closed: false })],
  ["magic find 12x12 --diagonal", findMagic([12, 12], true)],
  ["magic catalogue search", { SearchCatalogue: null }],
];
