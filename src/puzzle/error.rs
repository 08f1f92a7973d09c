//! What is wrong with a puzzle, or a search to be watched.

use crate::board::Board;
use crate::error::Refusal;
use crate::words::{counted, quote};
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
    WatchNeedsLeaper {
        piece: String,
    },
    WatchNeedsFlatBoard {
        board: Board,
    },
    BadMoveOrder {
        text: String,
        usual: String,
    },
    NoSayingFits {
        cells: u32,
    },
    NoBoardFits {
        cells: usize,
    },
    /// A limit of the method, which leaves the job undecided.
    NoUniqueGridFound {
        tries: usize,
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
            Self::WatchNeedsLeaper { piece } => {
                write!(f, "a search is watched for a plain leaper, and not for the {piece}")
            }
            Self::WatchNeedsFlatBoard { board } => write!(
                f,
                "a search is watched on a rectangle that does not wrap, and not on {}",
                board.description()
            ),
            Self::BadMoveOrder { text, usual } => {
                write!(f, "{} must give each move once, as rows and columns: {usual}", quote(text))
            }
            Self::NoSayingFits { cells } => write!(
                f,
                "no saying here has {}: give a text of your own, or the board “fit”",
                counted(*cells as usize, "letter")
            ),
            Self::NoBoardFits { cells } => write!(
                f,
                "no board was found on which this piece has such a tour of {}: name a board, or \
                 change the text",
                counted(*cells, "cell")
            ),
            Self::NoUniqueGridFound { tries } => write!(
                f,
                "the text was laid along {}, and none was shown to be the only route that spells \
                 it: its letters repeat too much. Another seed may succeed",
                counted(*tries, "tour")
            ),
        }
    }
}
