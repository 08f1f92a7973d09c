//! The census: an exhaustive search for every magic knight's tour of the chessboard, in shards that
//! can be run apart.

mod audit;
mod batch;
mod defect;
mod merge;
#[cfg(test)]
mod merge_tests;
mod record;
mod search;
mod shard;
mod space;
#[cfg(test)]
mod tests;
pub mod words;

pub use audit::{Auditor, Find, geometric_count};
pub use batch::{Batch, Finished};
use defect::{Defect, Listing};
pub use merge::{Findings, add_up};
pub use record::Record;
pub use search::{Searched, Trial, search, trial};
pub use shard::{Class, Plan, Shard};

/// The name and the text of a shard file that holds the whole census. `scripts/census` writes it.
pub const WHOLE: (&str, &str) = ("census.jsonl", include_str!("census.jsonl"));
