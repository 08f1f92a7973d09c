//! What is wrong with a puzzle, or a search to be watched.

use crate::board::Board;
use crate::error::Refusal;
use crate::words::quote;
use std::fmt;

#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PuzzleError {
    MagicNeedsChessboard,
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
            Self::MagicNeedsChessboard => f.write_str(
                "magic solutions are sought only for the knight on 8×8, with no holes or wrapping",
            ),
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
