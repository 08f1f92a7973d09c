// What the commands take besides their own options. Their answers are in answers.d.ts.

import type { Shapes } from "./shapes.js";

export interface JobOptions {
  /** Aborting it abandons the job, which rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Aborting it ends the job as undecided, with what it has finished, as Ctrl-C does. */
  stop?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Seconds after which the job ends as undecided, with what it has finished. */
  timeout?: number;
  /** How many to work on, up to 32. Without it a job has every core, unless another has them. */
  threads?: number;
}

export interface TextOption {
  /** What the command would read from its file. */
  text: string | Uint8Array | ArrayBuffer;
}

/** The same options, with a route in place of the text: its cells in order, or their names. */
export type WithPath<Options> = Omit<Options, "text"> & { path: readonly (readonly number[] | string)[] };

/** Refuses an option that the command lacks. */
export type Only<Given, Known> = Given & { [Key in Exclude<keyof Given, KeyOfAny<Known>>]: never };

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

type FieldOfAny<T, Key> = T extends unknown ? (Key extends keyof T ? T[Key] : never) : never;

type KeptLists = "counts" | "symmetries" | "starts" | "tours" | "text" | "approximations";
type KeptEstimate = "about" | "low" | "high" | "doubt" | "samples" | "by";

/** What a job had finished when it was stopped. */
type Kept<T> = {
  [Key in Extract<KeyOfAny<T>, KeptLists | KeptEstimate>]?: FieldOfAny<T, Key>;
};

export type Answered<T> = OneOf<T | (Undecided & Kept<T>)>;

/** The answer that a command gives to these options, of all that it has. */
export type AnswerTo<Name, Options, All> = Answered<
  Name extends keyof Shapes<Options> ? Shapes<Options>[Name] : All
>;

/** Coordinates from 0: [row, column] on a rectangle, with row 0 on top. */
export type Cell = number[];

export * from "./answers.js";
