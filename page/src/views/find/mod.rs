//! The section Find: one tour, the best, the longest path, a magic tour, and which sizes have any.

mod best;
mod climb;
mod further;
mod longest;
mod magic;
mod pieces;
mod search;
mod sizes;
mod tools;
mod tour;

pub use best::BestTour;
pub use longest::LongestPath;
pub use magic::MagicFinder;
pub use sizes::Sizes;
pub use tour::Finder;
