// Which shape of answer follows from which options. Where an option's value is not known until the
// program runs, the answer may have either.

import type * as answers from "./answers.js";

type Unset = false | null | undefined;

type When<Options, Key, Given, Otherwise> = Key extends keyof Options
  ?
      | ([Exclude<Options[Key], Unset>] extends [never] ? never : Given)
      | ([Extract<Options[Key], Unset>] extends [never] ? never : Otherwise)
  : Otherwise;

type ByBoard<Options, Range, Single> = Options extends { board: infer Board }
  ? string extends Board
    ? Range | Single
    : Board extends `${string}..${string}`
      ? Range
      : Single
  : never;

type Counted<Key extends string> = Extract<answers.CountReport, Record<Key, unknown>>;
type Rows = Counted<"counts">;
type Confirmed = Counted<"second">;

type Plainly<O> = ByBoard<O, Exclude<Rows, Counted<"modulo"> | Confirmed>, answers.CountRow>;
type Modulo<O> = ByBoard<O, Extract<Rows, Counted<"modulo">>, answers.RemainderReport>;
type Twice<O> = ByBoard<O, Extract<Confirmed, Rows>, Exclude<Confirmed, Rows>>;
type Sampled<O> = ByBoard<O, Counted<"approximations">, answers.Approximated>;
type InParts<O> = When<O, "by", answers.ByValue, When<O, "shard", answers.ShardTotal, Plainly<O>>>;
type Tabled<O> = When<O, "byStart", Counted<"starts">, When<O, "bySymmetry", Counted<"symmetries">, InParts<O>>>;
type Exactly<O> = When<O, "modulo", Modulo<O>, When<O, "twice", Twice<O>, Tabled<O>>>;

/** For each command whose answer has several shapes. */
export interface Shapes<O> {
  count: When<O, "estimate", answers.Estimated, When<O, "approximate", Sampled<O>, Exactly<O>>>;
  cube:
    | Extract<answers.CubeOutcome, { outcome: "none" }>
    | When<O, "double", Extract<answers.CubeReport, { stages: unknown }>, When<O, "backtrack", Extract<answers.CubeReport, { tours: unknown }>, answers.CubeOutcome>>;
  convert: When<O, "plate", answers.Plate, Exclude<answers.Conversion, answers.Plate>>;
}
