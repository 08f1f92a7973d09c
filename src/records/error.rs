//! Searches for a best tour or a longest path that cannot be taken.

use crate::board::{Board, Piece};
use crate::error::Refusal;
use crate::words::{quote, thousands};
use std::fmt;

/// `text` is what the user typed.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RecordError {
    NotAValue { text: String },
    TooLargeToImprove { board: Board, most: u32 },
    TooManyMovesForAPath { most: usize },
    TooManyMovesToUncross { most: usize, at_a_cell: usize },
    UncrossedWithEnds,
    UncrossedWithDirection { piece: Piece },
}

impl Refusal for RecordError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAValue { text } => write!(f, "{} is not a whole number", quote(text)),
            Self::UncrossedWithDirection { piece } => write!(
                f,
                "the search for an uncrossed path cannot honour the {}, whose moves are one-way or \
                 by turns",
                piece.title()
            ),
            Self::TooLargeToImprove { board, most } => write!(
                f,
                "this search takes boards of up to {} cells, and {} has {}",
                thousands(most),
                board.title(),
                thousands(board.size())
            ),
            Self::TooManyMovesForAPath { most } => {
                write!(f, "this search takes boards with up to {} moves", thousands(most))
            }
            Self::TooManyMovesToUncross { most, at_a_cell } => write!(
                f,
                "the search for an uncrossed path takes up to {} cells and moves within a move's reach \
                 of one rank, and {at_a_cell} moves from a cell",
                thousands(most)
            ),
            Self::UncrossedWithEnds => {
                f.write_str("the search for an uncrossed path cannot honour start or end")
            }
        }
    }
}
