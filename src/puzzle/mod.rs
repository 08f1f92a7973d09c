//! Puzzles: tours of which some numbers are given, or checkpoints, or letters.
//!
//! [`crate::search::clued`] settles any grid. `deduce` reasons as a person does, and so gives
//! levels and hints, and `checkpoints` does the same for a player who draws one line. `set` makes
//! puzzles with them, and `lettering` word tours.

pub mod advice;
pub mod checkpoints;
pub mod deduce;
mod error;
mod genre;
pub mod lettering;
pub mod set;
pub mod solve;
#[cfg(test)]
mod tests;
pub mod watch;
mod words;

pub use crate::graph::numbering::MAX_CELLS;
pub use crate::question::Clue;
pub use crate::search::clued::{check_size, count, first};
pub use deduce::Level;
pub use error::PuzzleError;
pub use genre::Genre;

use crate::error::Result;
use crate::question::{Question, Verb};

/// Refuses a question that cannot be solved as a puzzle.
pub fn check(puzzle: &Question) -> Result<()> {
    check_size(&puzzle.board)?;
    puzzle.check(Verb::Solve)
}
