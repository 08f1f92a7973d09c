//! How a search found its tour, or why it was refused.

use super::search_cube::clause;
use crate::board::thousands;
use crate::error::{SearchError, quote};
use crate::question::{End, Turn};
use crate::search::cube::{Backtrack, Task};
use crate::search::{Method, sizes};
use crate::tour::Route;
use std::fmt;

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::First => "start",
            Self::Last => "end",
        })
    }
}

impl Turn {
    pub fn title(self) -> &'static str {
        match self {
            Self::Half => "half turn",
            Self::Quarter => "quarter turn",
            Self::Mirror => "reflection in a median",
            Self::Eulerian => "Eulerian half turn",
            Self::Bergholtian => "Bergholtian half turn",
        }
    }
}

/// A sentence.
impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OnlyWay => "There is only one way.",
            Self::JoinedBlocks => {
                "Built from tours of a few small blocks, each joined to its neighbour at a corner."
            }
            Self::GrayCode => "Built as the reflected Gray code over a basis of the piece's moves.",
            Self::JoinedGrayCodes => {
                "Built from reflected Gray codes over a basis of the piece's moves, on half the \
                 remaining cube at a time."
            }
            Self::ShuffledQueue => {
                "Found by always moving to the first cell within reach in a shuffled queue, and \
                 turning the path at dead ends."
            }
            Self::MergedCircuits => {
                "Found by covering the board with circuits and merging them into one."
            }
            Self::ExactSearch => {
                "Found by exact search, with a SAT solver that rules out short circuits as it \
                 meets them."
            }
            Self::Branching => "Found by trying each move in turn, and following what it forces.",
            Self::Clues => "Found by narrowing down the cells that each number can have.",
            Self::FoldedBoard(turn) => {
                let turn = turn.title();
                return write!(f, "Found on the board folded by the {turn}, and unfolded.");
            }
        })
    }
}

impl fmt::Display for SearchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EndOffBoard { end, board } => {
                write!(f, "the {end} is off the {} board", board.title())
            }
            Self::EndOnHole { end, cell, board } => {
                write!(f, "the {end} {} is a hole", board.name(*cell))
            }
            Self::ClosedTourEndsOnStart => f.write_str(
                "a closed tour returns to its start by itself: leave out the end, or name the \
                 cell visited last",
            ),
            Self::BegunOffBoard { index, board } => {
                write!(
                    f,
                    "in the route begun, number {} is off the {} board",
                    index + 1,
                    board.title()
                )
            }
            Self::BegunIllegal { route, fault } => {
                write!(f, "in the route begun, {}", fault.describe(route))
            }
            Self::BegunElsewhere { start, first, board } => {
                write!(
                    f,
                    "the start is {}, but the route begun starts on {}",
                    board.name(*start),
                    board.name(*first)
                )
            }
            Self::NotAMove { route } => {
                let Route { board, piece, cells } = &**route;
                let [from, to] = [0, 1].map(|end| board.name(cells[end]));
                match cells.iter().find(|&&cell| board.is_hole(cell)) {
                    Some(&hole) => {
                        write!(f, "{from}-{to} is no move: {} is a hole", board.name(hole))
                    }
                    None => write!(f, "{from}-{to} is not a move of the {}", piece.title()),
                }
            }
            Self::MoveMadeAndAvoided { cells, board } => {
                let [from, to] = cells.map(|cell| board.name(cell));
                write!(f, "the move {from}-{to} cannot be both made and avoided")
            }
            Self::QuarterTurnOfCylinder => f.write_str(
                "a quarter turn changes a cylinder: wrap both the ranks and the files, or neither",
            ),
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
