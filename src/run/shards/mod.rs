//! Long work in shards, which can be run apart and then put together. A count and the census differ
//! only in their [`Record`].

mod defect;
pub mod file;
mod merge;
mod ranges;

pub use defect::{Defect, Fault};
pub use merge::{Coverage, Merge, Record, Unsound};
pub use ranges::Ranges;

/// The most shards that work may be cut into.
pub const MOST_SHARDS: u32 = 1_000_000;
