//! Leapers on hypercubes: the chapter and its tools.

mod chapter;
mod cube;
mod doubling;

pub use chapter::Chapter;
pub use cube::{Backtracking, Lookup};
pub use doubling::Doubling;
