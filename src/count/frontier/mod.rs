//! Counting the tours of any board that is narrow enough, or has few enough.
//!
//! Most are counted by sweeping a frontier across the board. Once every move of the swept cells has
//! been chosen, the rest of the board needs to know only how many moves each frontier cell has, and
//! how the cells with one are paired by paths. Partial tours that agree in this are counted
//! together, as one **state** (the transfer-matrix method, as in Knuth's DYNAHAM).
//!
//! | Part | Modules |
//! |---|---|
//! | The jobs | `rows`, `estimate`, `sample`, `by_start`, `by_symmetry`, `by_measure`, `listed` with its `head` and `source`s, `shard`, `recount` |
//! | From a request to its graphs | `admission`, `terms`, `counter` |
//! | Which engine, in which order | `course`, `slices`, `arrange`, `range` |
//! | What it will take | `possible`, `forecast`, `outlook` |
//! | A sweep, whole or in parts | `order`, `sweeping`, `split` |
//! | The engines, which know no board or piece | `dense`, `sparse`, `meeting`, and [`crate::graph::branch`] |
//! | Carrying a measure | `measured` |
//! | The step from file to file, for any length | `transfer` |
//! | Memory and progress | `budget`, `meter` |

mod admission;
mod arrange;
mod budget;
mod by_measure;
mod by_start;
mod by_symmetry;
mod counter;
mod course;
mod dense;
#[cfg(test)]
mod engine_tests;
mod estimate;
mod forecast;
mod forecast_words;
mod head;
mod limit;
mod listed;
mod measured;
mod meeting;
mod meter;
mod order;
mod outlook;
mod possible;
mod range;
mod recount;
mod rows;
mod sample;
pub mod shard;
mod slices;
mod source;
mod sparse;
mod split;
mod sweeping;
#[cfg(test)]
mod symmetry_tests;
mod terms;
#[cfg(test)]
mod tests;
pub(super) mod transfer;

pub(super) use admission::kind;
pub use admission::{MAX_CELLS, MAX_RANGE_CELLS};
pub use budget::Budget;
pub use by_measure::{ByMeasure, Distribution, by_measure};
pub use by_start::{ByStart, MAX_BY_START_CELLS, MAX_BY_START_STATES, by_start};
pub use by_symmetry::{BySymmetry, Column, SymmetryRow, by_symmetry};
pub use dense::MAX_FORWARD as UNORDERED_WIDTH;
pub use estimate::{Cost, Estimate, Forecast, estimate};
pub use forecast::{Duration, Size};
pub(super) use listed::{list, total};
pub(super) use recount::recount;
pub(super) use rows::rows;
pub use sample::{Drawn, Sample, sample};
pub use terms::MAX_SYMMETRIES;

// An estimate is of the same terms.
pub(super) use admission::first_length;
pub(super) use counter::Counter;
pub(super) use range::{ended_at, of_length};
pub(super) use rows::directions;
pub(super) use terms::Terms;
