//! Why a numbering is not magic, why a grid has no completion, and why a count is 0.

use crate::board::{Board, file_name};
use crate::magic::complete::{Given, NoCompletion};
use crate::magic::semi::NoMagicTour;
use crate::magic::{LineName, WrongSum};
use crate::words::counted;
use std::fmt;

impl fmt::Display for LineName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Rank(rank) => write!(f, "rank {rank}"),
            Self::File(file) => write!(f, "file {}", file_name(file)),
        }
    }
}

impl fmt::Display for WrongSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, sum, doubled_constant } = self;
        write!(f, "{line} adds up to {sum}, ")?;
        let lines = match line {
            LineName::Rank(_) => "ranks",
            LineName::File(_) => "files",
        };
        match doubled_constant {
            Some(doubled) => write!(f, "not {}", halved(*doubled)),
            None => write!(f, "and the {lines} cannot share the numbers' total equally"),
        }
    }
}

fn halved(doubled: u64) -> String {
    format!("{}{}", doubled / 2, if doubled % 2 == 1 { "½" } else { "" })
}

impl fmt::Display for Given {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}", self.number, Board::chess().name(self.cell))
    }
}

impl fmt::Display for NoCompletion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NumberRepeated { number, cells } => {
                let [first, second] = cells.map(|cell| Board::chess().name(cell));
                write!(f, "{number} stands on both {first} and {second}")
            }
            Self::NotAMoveApart { low, high } => {
                write!(f, "{low} and {high} are not a knight's move apart")
            }
            Self::WrongColours { low, high } => {
                let is_same = low.number % 2 == high.number % 2;
                let colours = if is_same { "the same colour" } else { "different colours" };
                write!(
                    f,
                    "{low} and {high} must be on {colours}, since a knight changes colour at \
                     every move"
                )
            }
            Self::TooFarApart { low, high, distance } => write!(
                f,
                "{low} and {high} are {distance} knight's moves apart, and the tour has only {}",
                high.number - low.number
            ),
            Self::LineSumWrong { line, sum } => write!(f, "{line} adds up to {sum}, not 260"),
            Self::LineSumTooGreat { line, least } => {
                write!(f, "{line} would add up to at least {least}, not 260")
            }
            Self::LineSumTooSmall { line, most } => {
                write!(f, "{line} would add up to at most {most}, not 260")
            }
            Self::Exhausted => {
                f.write_str("every way to fill the blank cells breaks a move or a line's sum")
            }
        }
    }
}

impl fmt::Display for NoMagicTour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BoardTooNarrow => {
                f.write_str("a knight cannot tour a board with a side of 1 or 2")
            }
            Self::SumNotWhole { length, doubled_sum } => {
                let sum = halved(*doubled_sum);
                let cells = counted(*length as usize, "cell");
                write!(f, "a line of {cells} would have to add up to {sum}")
            }
            Self::SumsAlternate { length } => write!(
                f,
                "odd numbers keep to one colour, so lines of {} have odd and even sums by turns",
                counted(*length as usize, "cell")
            ),
            Self::SidesSinglyEven => f.write_str(
                "no knight's tour is magic when both sides are twice an odd number \
                 (Jelliss's theorem)",
            ),
            Self::Exhausted => f.write_str("an exhaustive search finds none"),
        }
    }
}
