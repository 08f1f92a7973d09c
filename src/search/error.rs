//! Searches, tables of sizes and tasks on cubes that cannot be taken.

use super::constructing::cube::words::clause;
use crate::board::Board;
use crate::error::Refusal;
use crate::search::cube::{Backtrack, Obstacle, Task};
use crate::search::sizes;
use crate::words::{quote, thousands};
use std::fmt;

/// `text` is what the user typed, and an `index` counts from 0.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SearchError {
    TooLargeForPuzzle { board: Board, limit: u32 },
    TableSideOutOfRange { side: u32 },
    DimensionsOutOfRange { task: Task, dimensions: u32 },
    TourCountOutOfRange { tours: u32, dimensions: u32 },
    NothingToDouble(Obstacle),
    BadCellNumber { text: String, dimensions: u32 },
    WordNotBinary { text: String, index: usize },
    WrongWordLength { text: String, dimensions: u32 },
}

impl Refusal for SearchError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for SearchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLargeForPuzzle { board, limit } => {
                let (board, limit) = (board.title(), thousands(limit));
                write!(f, "the {board} board is over the limit of {limit} cells for puzzles")
            }
            Self::TableSideOutOfRange { side } => {
                write!(
                    f,
                    "the longest side in a table of sizes must be from 1 to {}, not {side}",
                    sizes::LARGEST
                )
            }
            Self::DimensionsOutOfRange { task, dimensions } => {
                let limit = task.max_dimensions();
                let task = match task {
                    Task::Locate => "locating a cell",
                    Task::Backtrack => "backtracking",
                    Task::Double => "doubling",
                };
                write!(f, "{task} takes a cube of 1 to {limit} dimensions, not {dimensions}")
            }
            Self::TourCountOutOfRange { tours, dimensions } => write!(
                f,
                "the number of tours of 2^{dimensions} must be from 1 to {}, not {}",
                thousands(Backtrack::most_tours(*dimensions)),
                thousands(tours)
            ),
            Self::NothingToDouble(obstacle) => {
                write!(f, "there is no tour to double: {}", clause(obstacle))
            }
            Self::BadCellNumber { text, dimensions } => write!(
                f,
                "the cell's number must be a whole number from 1 to {}, not {}",
                thousands(1u128 << dimensions),
                quote(text)
            ),
            Self::WordNotBinary { text, index } => {
                write!(f, "character {} of the word {} is not 0 or 1", index + 1, quote(text))
            }
            Self::WrongWordLength { text, dimensions: k } => {
                write!(
                    f,
                    "a cell of 2^{k} is a word of length {k}, but {} has length {}",
                    quote(text),
                    text.len()
                )
            }
        }
    }
}
