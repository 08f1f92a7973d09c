// Derived from the reports in src/command/, by typescript.rs there.

import type { Cell } from "./types.js";

export type Approximated = {
/**
 * If so, all three numbers are the count, with every digit.
 */
exact: boolean, n: number, samples: number,
/**
 * Each value of the measure that some sample had, ascending.
 */
by?: Array<SampledBar>, about: string, low: OrNull<string>, high: OrNull<string>,
/**
 * Why there is no interval.
 */
doubt?: string, reason?: string, kind?: string, };

export type Bar = { value: number, count: string, };

export type BestAnswer = Sought<BestTour> & { seconds?: number };

export type BestTour = { measure: string, value: number, proved: boolean,
/**
 * Nothing does better. It is the value itself if that is proved.
 */
bound: number,
/**
 * Why the search ended.
 */
method: string, kind: string, closed: boolean, format: "quarte-tour",
/**
 * 1 for a leaper on a box with no twist, and otherwise 2.
 */
version: number, sides: Array<number>,
/**
 * A board that is no box, such as "hexagon:4". The sides are those of the rectangle that holds it.
 */
outline?: string,
/**
 * The sides that wrap round, counted from 0.
 */
wraps: Array<number>,
/**
 * It is there, and true, for a Möbius strip or a Klein bottle.
 */
twisted?: boolean, holes: Cell[], piece: string, rule: "classical" | "euclidean",
/**
 * It is there, and true, if every move must go anticlockwise.
 */
whirling?: boolean, path: Cell[], };

export type ByValue = {
/**
 * Each value that some tour has, ascending.
 */
by: Array<Bar>, reason?: string, kind?: string, };

export type CensusFinds = { shards: OrNull<number>, class: OrNull<string>, nodes: string, tours: Array<CensusTour>, };

export type CensusTotal = { searched: number, skipped: number,
/**
 * The shard file, which `magic merge` reads.
 */
text?: string, shards: OrNull<number>, class: OrNull<string>, nodes: string, tours: Array<CensusTour>, };

export type CensusTour = { shard: number, class: string,
/**
 * Whether the catalogue lacks it.
 */
new: boolean, closed: boolean, format: "quarte-tour",
/**
 * 1 for a leaper on a box with no twist, and otherwise 2.
 */
version: number, sides: Array<number>,
/**
 * A board that is no box, such as "hexagon:4". The sides are those of the rectangle that holds it.
 */
outline?: string,
/**
 * The sides that wrap round, counted from 0.
 */
wraps: Array<number>,
/**
 * It is there, and true, for a Möbius strip or a Klein bottle.
 */
twisted?: boolean, holes: Cell[], piece: string, rule: "classical" | "euclidean",
/**
 * It is there, and true, if every move must go anticlockwise.
 */
whirling?: boolean, path: Cell[], };

export type CheckAnswer = Checked;

export type Checked = { tour: boolean, visited: number, legal: boolean, complete: boolean, closed: boolean, magic: boolean, ranks_magic: boolean, files_magic: boolean,
/**
 * A square tour's sums from the top left corner, and from the top right.
 */
diagonals: OrNull<[number, number]>, diagonals_magic: boolean,
/**
 * The name of the historic or catalogue tour that it is.
 */
known: OrNull<string>, known_id?: string,
/**
 * How it differs from the tour as published, such as "reflected".
 */
known_changes?: OrNull<string>,
/**
 * The name of the first condition that the tour does not meet.
 */
unmet: OrNull<string>,
/**
 * By name, such as `crossings`. A closed tour is measured with its closing move.
 */
measures: OrNull<{ [key in string]: number }>,
/**
 * For a closed tour: the same, without that move.
 */
path_measures?: { [key in string]: number }, how: string, how_kind: string,
/**
 * Why the route is not a tour; null if it is one.
 */
flaw: OrNull<string>,
/**
 * The kind of the flaw.
 */
kind: OrNull<string>, format: "quarte-tour",
/**
 * 1 for a leaper on a box with no twist, and otherwise 2.
 */
version: number, sides: Array<number>,
/**
 * A board that is no box, such as "hexagon:4". The sides are those of the rectangle that holds it.
 */
outline?: string,
/**
 * The sides that wrap round, counted from 0.
 */
wraps: Array<number>,
/**
 * It is there, and true, for a Möbius strip or a Klein bottle.
 */
twisted?: boolean, holes: Cell[], piece: string, rule: "classical" | "euclidean",
/**
 * It is there, and true, if every move must go anticlockwise.
 */
whirling?: boolean, path: Cell[],
/**
 * Every route is a tour that meets the conditions, and they are as many as expected.
 */
passed: boolean, expected?: number,
/**
 * With `expect`: the path of a tour that is not in the text.
 */
missing?: OrNull<Array<Array<number>>>, } | { tours: Array<Verdict>, summary: Summary,
/**
 * Every route is a tour that meets the conditions, and they are as many as expected.
 */
passed: boolean, expected?: number,
/**
 * With `expect`: the path of a tour that is not in the text.
 */
missing?: OrNull<Array<Array<number>>>, };

/**
 * A cell's coordinates, and then its number.
 */
export type Clue = Array<number>;

export type Completed = {
/**
 * Even a single one comes in a list, since the asker cannot know how many there will be.
 */
tours: Array<Tour>,
/**
 * Those that the reason names.
 */
cells?: Array<Array<number>>, reason?: string, kind?: string, };

export type Conversion = OneOrMore<Converted> | Plate | DrawnPuzzle;

export type ConvertAnswer = Conversion;

export type Converted = {
/**
 * Absent for the form `json`, whose answer is the tour itself.
 */
text?: string, warning?: string,
/**
 * A PNG, a GIF or a PDF.
 */
base64?: string, how: string, how_kind: string,
/**
 * Why the route is not a tour; null if it is one.
 */
flaw: OrNull<string>,
/**
 * The kind of the flaw.
 */
kind: OrNull<string>, format: "quarte-tour",
/**
 * 1 for a leaper on a box with no twist, and otherwise 2.
 */
version: number, sides: Array<number>,
/**
 * A board that is no box, such as "hexagon:4". The sides are those of the rectangle that holds it.
 */
outline?: string,
/**
 * The sides that wrap round, counted from 0.
 */
wraps: Array<number>,
/**
 * It is there, and true, for a Möbius strip or a Klein bottle.
 */
twisted?: boolean, holes: Cell[], piece: string, rule: "classical" | "euclidean",
/**
 * It is there, and true, if every move must go anticlockwise.
 */
whirling?: boolean, path: Cell[], };

export type CountAnswer = CountReport;

export type CountReport = CountRow | { counts: Array<CountRow>, } | Estimated | { starts: Array<Start>, } | { symmetries: Array<SymmetryRow>, } | ByValue | ShardTotal | RemainderReport | { counts: Array<CountRow>, modulo: string, } | { second: Array<SecondCount>,
/**
 * In decimal, since it may have any number of digits.
 */
count: string, n: number, reason?: string, kind?: string, } | { counts: Array<CountRow>, second: Array<SecondCount>, } | Approximated | { approximations: Array<Approximated>, };

export type CountRow = {
/**
 * In decimal, since it may have any number of digits.
 */
count: string, n: number, reason?: string, kind?: string, };

export type CubeAnswer = CubeReport;

export type CubeOutcome = { "outcome": "found" } & LocatedCell | { "outcome": "none" } & Reason;

export type CubeReport = CubeOutcome | { remark: string, kind: string, tours: Array<Tour>, } | { stages: Array<StageObject>, };

export type DrawnPuzzle = {
/**
 * How the text was read, and as what board and piece.
 */
how: string, piece: string, clues: Array<Clue>,
/**
 * Absent for the form `json`, whose answer is the tour itself.
 */
text?: string, warning?: string,
/**
 * A PNG, a GIF or a PDF.
 */
base64?: string, sides: Array<number>,
/**
 * A board that is no box, such as "hexagon:4". The sides are those of the rectangle that holds it.
 */
outline?: string, };

export type Estimated = { estimate: string, kind: string, oeis: OrNull<string>, seconds?: number, megabytes?: number, };

export type FindAnswer = Sought<FoundTour> & { seconds?: number };

export type FoundTour = { method: string, kind: string, closed: boolean, format: "quarte-tour",
/**
 * 1 for a leaper on a box with no twist, and otherwise 2.
 */
version: number, sides: Array<number>,
/**
 * A board that is no box, such as "hexagon:4". The sides are those of the rectangle that holds it.
 */
outline?: string,
/**
 * The sides that wrap round, counted from 0.
 */
wraps: Array<number>,
/**
 * It is there, and true, for a Möbius strip or a Klein bottle.
 */
twisted?: boolean, holes: Cell[], piece: string, rule: "classical" | "euclidean",
/**
 * It is there, and true, if every move must go anticlockwise.
 */
whirling?: boolean, path: Cell[], };

export type GradedTour = { grade: string, closed: boolean, format: "quarte-tour",
/**
 * 1 for a leaper on a box with no twist, and otherwise 2.
 */
version: number, sides: Array<number>,
/**
 * A board that is no box, such as "hexagon:4". The sides are those of the rectangle that holds it.
 */
outline?: string,
/**
 * The sides that wrap round, counted from 0.
 */
wraps: Array<number>,
/**
 * It is there, and true, for a Möbius strip or a Klein bottle.
 */
twisted?: boolean, holes: Cell[], piece: string, rule: "classical" | "euclidean",
/**
 * It is there, and true, if every move must go anticlockwise.
 */
whirling?: boolean, path: Cell[], };

/**
 * A cell's coordinates, and then its letter.
 */
export type Letter = Array<number | string>;

export type ListAnswer = Listed;

export type Listed = { tours: Array<ListedTour>,
/**
 * How many the whole list has; null if they were not counted.
 */
count: OrNull<string>, reason?: string, kind?: string, };

export type ListedTour = {
/**
 * From 1, in decimal. A tour drawn at random may have none.
 */
number: OrNull<string>, closed: boolean, format: "quarte-tour",
/**
 * 1 for a leaper on a box with no twist, and otherwise 2.
 */
version: number, sides: Array<number>,
/**
 * A board that is no box, such as "hexagon:4". The sides are those of the rectangle that holds it.
 */
outline?: string,
/**
 * The sides that wrap round, counted from 0.
 */
wraps: Array<number>,
/**
 * It is there, and true, for a Möbius strip or a Klein bottle.
 */
twisted?: boolean, holes: Cell[], piece: string, rule: "classical" | "euclidean",
/**
 * It is there, and true, if every move must go anticlockwise.
 */
whirling?: boolean, path: Cell[], };

export type LocatedCell = { total: string, basis: Array<string>, around: Array<NumberedWord>, number: string, word: string, };

export type LongestAnswer = LongestPath & { seconds?: number };

export type LongestPath = {
/**
 * Unless it is "found", the path is empty and there is a reason.
 */
outcome: "found" | "none" | "undecided", reason?: string, moves: number, closed: boolean, uncrossed: boolean, proved: boolean,
/**
 * Nothing does better. It is the value itself if that is proved.
 */
bound: number,
/**
 * Why the search ended.
 */
method: string, kind: string, format: "quarte-tour",
/**
 * 1 for a leaper on a box with no twist, and otherwise 2.
 */
version: number, sides: Array<number>,
/**
 * A board that is no box, such as "hexagon:4". The sides are those of the rectangle that holds it.
 */
outline?: string,
/**
 * The sides that wrap round, counted from 0.
 */
wraps: Array<number>,
/**
 * It is there, and true, for a Möbius strip or a Klein bottle.
 */
twisted?: boolean, holes: Cell[], piece: string, rule: "classical" | "euclidean",
/**
 * It is there, and true, if every move must go anticlockwise.
 */
whirling?: boolean, path: Cell[], };

export type MadePuzzle = {
/**
 * In a checkpoint path, the numbers give only the order of visits.
 */
clues: Array<Clue>,
/**
 * It is there, and true, for a checkpoint path.
 */
in_order?: boolean,
/**
 * The two cells of each move that is barred.
 */
walls?: Array<Array<Array<number>>>, letters?: Array<Letter>,
/**
 * What the letters spell.
 */
words?: string, level: "easy" | "medium" | "hard", link: string, closed: boolean, format: "quarte-tour",
/**
 * 1 for a leaper on a box with no twist, and otherwise 2.
 */
version: number, sides: Array<number>,
/**
 * A board that is no box, such as "hexagon:4". The sides are those of the rectangle that holds it.
 */
outline?: string,
/**
 * The sides that wrap round, counted from 0.
 */
wraps: Array<number>,
/**
 * It is there, and true, for a Möbius strip or a Klein bottle.
 */
twisted?: boolean, holes: Cell[], piece: string, rule: "classical" | "euclidean",
/**
 * It is there, and true, if every move must go anticlockwise.
 */
whirling?: boolean, path: Cell[], };

export type MagicCatalogueAnswer = MagicForms;

export type MagicCensusAnswer = CensusTotal;

export type MagicCompleteAnswer = Completed;

export type MagicCountAnswer = MagicTally;

export type MagicFindAnswer = Sought<FoundTour> & { seconds?: number };

export type MagicForm = {
/**
 * The arithmetic forms of one geometric tour share its number.
 */
geometric: number, class: string, closed: boolean, format: "quarte-tour",
/**
 * 1 for a leaper on a box with no twist, and otherwise 2.
 */
version: number, sides: Array<number>,
/**
 * A board that is no box, such as "hexagon:4". The sides are those of the rectangle that holds it.
 */
outline?: string,
/**
 * The sides that wrap round, counted from 0.
 */
wraps: Array<number>,
/**
 * It is there, and true, for a Möbius strip or a Klein bottle.
 */
twisted?: boolean, holes: Cell[], piece: string, rule: "classical" | "euclidean",
/**
 * It is there, and true, if every move must go anticlockwise.
 */
whirling?: boolean, path: Cell[], };

export type MagicForms = { tours: Array<MagicForm>, };

export type MagicMergeAnswer = MergedCensus;

export type MagicRegularAnswer = MagicForms;

export type MagicTally = { count: string, grades: Record<string, string>, tours?: Array<GradedTour>, reason?: string, kind?: string, };

export type MergeAnswer = MergedCount;

export type MergedCensus = { geometric: number, complete: boolean, done: number,
/**
 * Runs of shards, each as its first and its last.
 */
missing: Array<[number, number]>, repeated: Array<[number, number]>, damaged: Array<ShardFault>, lacking: Array<ShardFault>, conflicting: Array<ShardFault>, mismatched: Array<ShardFault>, shards: OrNull<number>, class: OrNull<string>, nodes: string, tours: Array<CensusTour>, };

export type MergedCount = {
/**
 * Null unless it is complete.
 */
count: OrNull<string>, question: OrNull<string>, shards: OrNull<number>, complete: boolean, done: number,
/**
 * Runs of shards, each as its first and its last.
 */
missing: Array<[number, number]>, repeated: Array<[number, number]>, damaged: Array<ShardFault>, lacking: Array<ShardFault>, conflicting: Array<ShardFault>, mismatched: Array<ShardFault>, };

export type NoTour = { reason: string, kind: string, sides: Array<number>,
/**
 * A board that is no box, such as "hexagon:4". The sides are those of the rectangle that holds it.
 */
outline?: string, };

export type NumberedWord = { number: string, word: string, };

/**
 * The one tour's object, or an object that lists several.
 */
export type OneOrMore<T> = T | { tours: Array<T>, };

export type OrNull<T> = T | null;

export type Plate = { tours: Array<Reading>,
/**
 * Absent for the form `json`, whose answer is the tour itself.
 */
text?: string, warning?: string,
/**
 * A PNG, a GIF or a PDF.
 */
base64?: string, };

export type PuzzleAnswer = Sought<MadePuzzle>;

/**
 * A route, with how it was read.
 */
export type Reading = { how: string, how_kind: string,
/**
 * Why the route is not a tour; null if it is one.
 */
flaw: OrNull<string>,
/**
 * The kind of the flaw.
 */
kind: OrNull<string>, format: "quarte-tour",
/**
 * 1 for a leaper on a box with no twist, and otherwise 2.
 */
version: number, sides: Array<number>,
/**
 * A board that is no box, such as "hexagon:4". The sides are those of the rectangle that holds it.
 */
outline?: string,
/**
 * The sides that wrap round, counted from 0.
 */
wraps: Array<number>,
/**
 * It is there, and true, for a Möbius strip or a Klein bottle.
 */
twisted?: boolean, holes: Cell[], piece: string, rule: "classical" | "euclidean",
/**
 * It is there, and true, if every move must go anticlockwise.
 */
whirling?: boolean, path: Cell[], };

/**
 * Why there is no tour.
 */
export type Reason = { reason: string, kind: string, };

export type Recurrence = { order: number,
/**
 * In decimal: a(n) is the first times a(n − 1), plus the second times a(n − 2), and so on.
 */
coefficients: Array<string>,
/**
 * The least length from which it holds.
 */
from: number,
/**
 * For each file, to five places.
 */
growth: number, proved: boolean, remark: string, kind: string, };

export type RecurrenceAnswer = Recurrence;

export type RemainderReport = { count: string, modulo: string,
/**
 * The last side, in decimal.
 */
length: string, method: string, kind: string, };

/**
 * The `quarte-tour` format.
 */
export type Route = { format: "quarte-tour",
/**
 * 1 for a leaper on a box with no twist, and otherwise 2.
 */
version: number, sides: Array<number>,
/**
 * A board that is no box, such as "hexagon:4". The sides are those of the rectangle that holds it.
 */
outline?: string,
/**
 * The sides that wrap round, counted from 0.
 */
wraps: Array<number>,
/**
 * It is there, and true, for a Möbius strip or a Klein bottle.
 */
twisted?: boolean, holes: Cell[], piece: string, rule: "classical" | "euclidean",
/**
 * It is there, and true, if every move must go anticlockwise.
 */
whirling?: boolean, path: Cell[], };

export type SampledBar = { value: number, example: OrNull<Tour>, about: string, low: OrNull<string>, high: OrNull<string>,
/**
 * Why there is no interval.
 */
doubt?: string, };

export type SecondCount = {
/**
 * The two methods, and what they share.
 */
method: string,
/**
 * That of the second.
 */
kind: string, };

export type ShardFault = { file: string, line: number, reason: string, kind: string, };

export type ShardTotal = {
/**
 * It is left out if some shard was not finished.
 */
count?: string, shards: number, searched: number, skipped: number,
/**
 * The shard file, which `merge` reads.
 */
text?: string, };

export type SolveAnswer = SolvedGrid;

export type SolvedGrid = {
/**
 * In decimal. It is given if it was asked for, or if every solution was met.
 */
count?: string, seconds?: number,
/**
 * How the text was read, and as what board and piece.
 */
how: string, how_kind: string, holes: Array<Array<number>>, piece: string, tours: Array<Tour>, } & ({ "outcome": "none", reason: string, kind: string, conflict: Array<Clue>, } | { "outcome": "unique", level: "easy" | "medium" | "hard" | null, } | { "outcome": "several", differing: Array<Array<number>>,
/**
 * False if they may differ on more cells than those.
 */
complete: boolean, clue: Clue, }) & { sides: Array<number>,
/**
 * A board that is no box, such as "hexagon:4". The sides are those of the rectangle that holds it.
 */
outline?: string, };

export type Sought<T> = { "outcome": "found" } & T | { "outcome": "none" } & NoTour;

export type StageObject = { title: string, text: string, changed: Array<number>, format: "quarte-tour",
/**
 * 1 for a leaper on a box with no twist, and otherwise 2.
 */
version: number, sides: Array<number>,
/**
 * A board that is no box, such as "hexagon:4". The sides are those of the rectangle that holds it.
 */
outline?: string,
/**
 * The sides that wrap round, counted from 0.
 */
wraps: Array<number>,
/**
 * It is there, and true, for a Möbius strip or a Klein bottle.
 */
twisted?: boolean, holes: Cell[], piece: string, rule: "classical" | "euclidean",
/**
 * It is there, and true, if every move must go anticlockwise.
 */
whirling?: boolean, path: Cell[], };

/**
 * How good the best that a search found is known to be.
 */
export type Standing = { proved: boolean,
/**
 * Nothing does better. It is the value itself if that is proved.
 */
bound: number,
/**
 * Why the search ended.
 */
method: string, kind: string, };

export type Start = { cell: Array<number>, name: string, count: string, };

export type Summary = { routes: number, tours: number,
/**
 * Tours that are an earlier one, cell for cell.
 */
repeated: number,
/**
 * Different sets of moves, so that neither the direction nor a closed tour's start counts.
 */
diagrams: number,
/**
 * Diagrams that no rotation or reflection makes alike. `None` beyond three dimensions.
 */
distinct: number | null, };

/**
 * A count is null where the board is too wide. Only closed tours have the optional ones.
 */
export type SymmetryRow = { n: number, diagrams: OrNull<string>, half: OrNull<string>, eulerian?: OrNull<string>, bergholtian?: OrNull<string>, quarter?: OrNull<string>, mirror: OrNull<string>, geometric: OrNull<string>, };

export type Tour = { closed: boolean, format: "quarte-tour",
/**
 * 1 for a leaper on a box with no twist, and otherwise 2.
 */
version: number, sides: Array<number>,
/**
 * A board that is no box, such as "hexagon:4". The sides are those of the rectangle that holds it.
 */
outline?: string,
/**
 * The sides that wrap round, counted from 0.
 */
wraps: Array<number>,
/**
 * It is there, and true, for a Möbius strip or a Klein bottle.
 */
twisted?: boolean, holes: Cell[], piece: string, rule: "classical" | "euclidean",
/**
 * It is there, and true, if every move must go anticlockwise.
 */
whirling?: boolean, path: Cell[], };

export type Verdict = { tour: boolean, visited: number, legal: boolean, complete: boolean, closed: boolean, magic: boolean, ranks_magic: boolean, files_magic: boolean,
/**
 * A square tour's sums from the top left corner, and from the top right.
 */
diagonals: OrNull<[number, number]>, diagonals_magic: boolean,
/**
 * The name of the historic or catalogue tour that it is.
 */
known: OrNull<string>, known_id?: string,
/**
 * How it differs from the tour as published, such as "reflected".
 */
known_changes?: OrNull<string>,
/**
 * The name of the first condition that the tour does not meet.
 */
unmet: OrNull<string>,
/**
 * By name, such as `crossings`. A closed tour is measured with its closing move.
 */
measures: OrNull<{ [key in string]: number }>,
/**
 * For a closed tour: the same, without that move.
 */
path_measures?: { [key in string]: number }, how: string, how_kind: string,
/**
 * Why the route is not a tour; null if it is one.
 */
flaw: OrNull<string>,
/**
 * The kind of the flaw.
 */
kind: OrNull<string>, format: "quarte-tour",
/**
 * 1 for a leaper on a box with no twist, and otherwise 2.
 */
version: number, sides: Array<number>,
/**
 * A board that is no box, such as "hexagon:4". The sides are those of the rectangle that holds it.
 */
outline?: string,
/**
 * The sides that wrap round, counted from 0.
 */
wraps: Array<number>,
/**
 * It is there, and true, for a Möbius strip or a Klein bottle.
 */
twisted?: boolean, holes: Cell[], piece: string, rule: "classical" | "euclidean",
/**
 * It is there, and true, if every move must go anticlockwise.
 */
whirling?: boolean, path: Cell[], };
