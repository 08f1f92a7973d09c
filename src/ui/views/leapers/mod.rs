//! Leapers: finding a tour of any piece on any board, and the chapter on hypercubes.

mod answer;
mod chapter;
mod cube;
mod doubling;
mod find;
mod further;
mod pieces;
mod sizes;
mod tools;

pub use chapter::Chapter;
pub use cube::{Backtracking, Lookup};
pub use doubling::Doubling;
pub use find::Finder;
pub use sizes::Sizes;
