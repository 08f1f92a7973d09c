// What the commands take besides their own options, and what they answer.
// docs/command-line.md describes each field.

export interface JobOptions {
  /** Aborting it stops the job, which rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Seconds after which the job ends as undecided. */
  timeout?: number;
}

export interface TextOption {
  /** What the command would read from its file. */
  text: string | Uint8Array | ArrayBuffer;
}

export interface Progress {
  /** What the solver is doing, as a phrase for a person. */
  stage: string;
  /** How much of the stage is done, from 0 to 1, if that is known. */
  fraction: number | null;
}

/** Bad input, or with the kind "crashed" a solver that failed. */
export class QuarteError extends Error {
  constructor(message: string, kind: string);
  /** A name that never changes, though the message may. */
  kind: string;
}

/** The job reached a limit of time, memory or method. */
export interface Undecided {
  outcome: "undecided";
  reason: string;
  kind: string;
}

type KeyOfAny<T> = T extends unknown ? keyof T : never;

/** One of several shapes. A field that only some of them have can be read, and may be undefined. */
type OneOf<T, All = T> = T extends unknown
  ? T & { [Key in Exclude<KeyOfAny<All>, keyof T>]?: undefined }
  : never;

export type Answered<T> = OneOf<T | Undecided>;

/** Coordinates from 0: [row, column] on a rectangle, with row 0 on top. */
export type Cell = number[];

/** The `quarte-tour` format. */
export interface Route {
  format: "quarte-tour";
  version: number;
  sides: number[];
  /** The sides that wrap round, counted from 0. */
  wraps: number[];
  holes: Cell[];
  piece: string;
  rule: "classical" | "euclidean";
  path: Cell[];
}

export interface Tour extends Route {
  closed: boolean;
}

/** Why there is no tour. */
export interface Reason {
  reason: string;
  kind: string;
}

export interface CountRow extends Partial<Reason> {
  /** In decimal, since it may have any number of digits. */
  count: string;
  n: number;
}

export type CountAnswer =
  | CountRow
  | ({ counts: CountRow[] } & Partial<Undecided>)
  | { estimate: string; kind: string; oeis: string | null; seconds?: number; megabytes?: number }
  | { starts: { cell: Cell; name: string; count: string }[] }
  | { symmetries: SymmetryRow[] }
  /** `text` is the shard file, which `merge` reads. */
  | { count: string; shards: number; searched: number; skipped: number; text: string };

/** A count is null where the board is too wide. Only closed tours have the optional ones. */
export interface SymmetryRow {
  n: number;
  diagrams: string | null;
  half: string | null;
  eulerian?: string | null;
  bergholtian?: string | null;
  quarter?: string | null;
  mirror: string | null;
  geometric: string | null;
}

export interface ListAnswer extends Partial<Reason> {
  /** A number is from 1, in decimal. A tour drawn at random may have none. */
  tours: (Tour & { number: string | null })[];
  /** How many the whole list has; null if they were not counted. */
  count: string | null;
}

export interface MergeAnswer {
  complete: boolean;
  /** Null unless it is complete. */
  count: string | null;
  question: string | null;
  shards: number | null;
  done: number;
  missing: [first: number, last: number][];
  repeated: [first: number, last: number][];
  damaged: ShardFault[];
  conflicting: ShardFault[];
  mismatched: ShardFault[];
}

export type FindAnswer =
  | (Tour & { outcome: "found"; method: string; kind: string; seconds?: number })
  | (Reason & { outcome: "none"; sides: number[]; seconds?: number });

/** How good the best that a search found is known to be. */
export interface Standing {
  proved: boolean;
  /** Nothing does better. It is the value itself if that is proved. */
  bound: number;
  /** Why the search ended. */
  method: string;
  kind: string;
  seconds?: number;
}

export type BestAnswer =
  | (Tour & Standing & { outcome: "found"; measure: string; value: number })
  | (Reason & { outcome: "none"; sides: number[] });

export interface LongestAnswer extends Route, Standing {
  /** Unless it is "found", the path is empty and there is a reason. */
  outcome: "found" | "none" | "undecided";
  reason?: string;
  moves: number;
  closed: boolean;
  uncrossed: boolean;
}

export interface NumberedWord {
  number: string;
  word: string;
}

export type CubeAnswer =
  | (NumberedWord & { outcome: "found"; total: string; basis: string[]; around: NumberedWord[] })
  | (Reason & { outcome: "none" })
  | { remark: string; kind: string; tours: Tour[] }
  | { stages: (Route & { title: string; text: string; changed: number[] })[] };

export interface Reading extends Route {
  how: string;
  how_kind: string;
  /** Why the route is not a tour; null if it is one. */
  flaw: string | null;
  /** The kind of the flaw. */
  kind: string | null;
}

export interface Verdict extends Reading {
  tour: boolean;
  visited: number;
  legal: boolean;
  complete: boolean;
  closed: boolean;
  magic: boolean;
  ranks_magic: boolean;
  files_magic: boolean;
  /** A square tour's sums from the top left corner, and from the top right. */
  diagonals: [number, number] | null;
  diagonals_magic: boolean;
  /** The name of the historic or catalogue tour that it is. */
  known: string | null;
  known_id?: string;
  /** How it differs from the tour as published, such as "reflected". */
  known_changes?: string | null;
}

export type CheckAnswer = Verdict | { tours: Verdict[] };

export interface Converted extends Reading {
  /** Absent for `to: "json"`, whose answer is the tour itself. */
  text?: string;
  warning?: string;
}

export type ConvertAnswer =
  | Converted
  | { tours: Converted[] }
  /** A plate. */
  | { text: string; warning?: string; tours: Reading[] };

/** A cell's coordinates, and then its number. */
export type Clue = number[];

export interface SolveAnswer extends Partial<Reason> {
  outcome: "none" | "unique" | "several";
  tours: Tour[];
  /** In decimal. It is given if it was asked for, or if every solution was met. */
  count?: string;
  /** For none: clues that cannot hold together. */
  conflict?: Clue[];
  /** For unique. */
  level?: "easy" | "medium" | "hard" | null;
  /** For several: where the solutions differ, and a clue that tells the first from another. */
  differing?: Cell[];
  /** False if the solutions may differ on more cells than those. With `count`, it is true. */
  complete?: boolean;
  clue?: Clue;
  seconds?: number;
}

export type PuzzleAnswer =
  | (Tour & { outcome: "found"; clues: Clue[]; level: "easy" | "medium" | "hard"; link: string })
  | (Reason & { outcome: "none"; sides: number[] });
export type MagicFindAnswer = FindAnswer;

export interface MagicCatalogueAnswer {
  /** The arithmetic forms of one geometric tour share its number. */
  tours: (Tour & { geometric: number; class: string })[];
}

export type MagicRegularAnswer = MagicCatalogueAnswer;

export interface MagicCompleteAnswer extends Partial<Reason> {
  tours: Tour[];
  /** Those that the reason names. */
  cells?: Cell[];
}

export interface MagicCountAnswer extends Partial<Reason> {
  count: string;
  grades: Record<string, string>;
  tours?: (Route & { grade: string })[];
}

export interface CensusFinds {
  shards: number | null;
  class: string | null;
  nodes: string;
  tours: (Tour & { shard: number; class: string; new: boolean })[];
}

export interface MagicCensusAnswer extends CensusFinds {
  searched: number;
  skipped: number;
  /** The shard file, which `magicMerge` reads. */
  text: string;
}

export interface ShardFault extends Reason {
  file: string;
  line: number;
}

export interface MagicMergeAnswer extends CensusFinds {
  complete: boolean;
  done: number;
  geometric: number;
  missing: [first: number, last: number][];
  repeated: [first: number, last: number][];
  damaged: ShardFault[];
  lacking: ShardFault[];
  conflicting: ShardFault[];
  mismatched: ShardFault[];
}

export {};
