//! What is wrong with a puzzle, its link, or a search to be watched.

use crate::board::Board;
use crate::error::Refusal;
use crate::words::quote;
use std::fmt;

/// A `line` is that of the text, if the clue came from one.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PuzzleError {
    SeveralGrids {
        count: usize,
    },
    NoOrder {
        flaw: String,
    },
    StrayWordInGrid {
        line: u32,
        text: String,
    },
    MagicNeedsChessboard,
    DamagedPuzzleLink,
    LaterPuzzleVersion {
        version: u32,
    },
    NotADay {
        text: String,
    },
    /// A puzzle is set from a whole tour.
    NotATourToSet {
        verdict: String,
    },
    WatchNeedsFlatBoard {
        board: Board,
    },
    BadMoveOrder {
        text: String,
        usual: String,
    },
}

impl Refusal for PuzzleError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SeveralGrids { count } => write!(f, "the input holds {count} grids: give one"),
            Self::NoOrder { flaw } => write!(f, "this has no one order of cells: {flaw}"),
            Self::StrayWordInGrid { line, text } => write!(
                f,
                "{} on line {line} is not a number, a blank or a hole: leave nothing in the table \
                 but the grid, so that its empty rows and columns can be counted",
                quote(text)
            ),
            Self::MagicNeedsChessboard => f.write_str(
                "magic solutions are sought only for the knight on 8×8, with no holes or wrapping",
            ),
            Self::DamagedPuzzleLink => f.write_str("this puzzle's link is cut off or altered"),
            Self::LaterPuzzleVersion { version } => {
                write!(f, "this puzzle's link is of version {version}, from a later Quarte")
            }
            Self::NotADay { text } => write!(f, "{} is not a day such as 2027-01-31", quote(text)),
            Self::NotATourToSet { verdict } => {
                write!(f, "a puzzle is set from a whole tour. {verdict}")
            }
            Self::WatchNeedsFlatBoard { board } => write!(
                f,
                "a search is watched on a rectangle that does not wrap, and not on {}",
                board.description()
            ),
            Self::BadMoveOrder { text, usual } => {
                write!(f, "{} must give each move once, as rows and columns: {usual}", quote(text))
            }
        }
    }
}
