//! The best tour, the longest path, and the Atlas's records.

mod best;
mod climb;
mod longest;
mod search;
mod table;

pub use best::BestTour;
pub use longest::LongestPath;
pub use table::Records;
