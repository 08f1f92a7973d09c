//! Searches for a best tour or a longest path that cannot be taken.

use crate::board::{Board, Piece};
use crate::error::Refusal;
use crate::tour::Measure;
use crate::words::{quote, thousands};
use std::fmt;

/// `text` is what the user typed.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RecordError {
    NotAMeasure { text: String },
    NoSuchAngle { degrees: u32, piece: Piece, angles: Vec<u32> },
    NotAValue { text: String },
    NoPlaneToMeasureIn { board: Board },
    WrapsTooTightly { piece: Piece, least: u32 },
    NoAnglesHere { piece: Piece, board: String },
    TooLargeToImprove { board: Board, most: u32 },
    TooManyPairsOfMoves { most: usize },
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
            Self::NotAMeasure { text } => {
                let names = Measure::NAMED.map(|named| named.1).join(", ");
                write!(f, "{} is not a measure: use {names}, or an angle in degrees", quote(text))
            }
            Self::NoSuchAngle { degrees, piece, angles } => {
                let angles = Vec::from_iter(angles.iter().map(u32::to_string)).join(", ");
                let piece = piece.title();
                write!(f, "the {piece} makes no angle of {degrees}° here")?;
                if angles.is_empty() { Ok(()) } else { write!(f, "; its angles are {angles}") }
            }
            Self::NotAValue { text } => write!(f, "{} is not a whole number", quote(text)),
            Self::NoPlaneToMeasureIn { board } => write!(
                f,
                "crossings need a board of two sides that does not wrap, and this is {}",
                board.description()
            ),
            Self::WrapsTooTightly { piece, least } => write!(
                f,
                "the {}’s angles need each side that wraps to have at least {least} cells: on a \
                 shorter one, a move has no one direction",
                piece.title()
            ),
            Self::NoAnglesHere { piece, board } => write!(
                f,
                "the {}’s angles are not measured where its moves go round {board}: a move has no \
                 one direction there",
                piece.title()
            ),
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
            Self::TooManyPairsOfMoves { most } => write!(
                f,
                "over {} pairs of the piece's moves meet or cross on this board, which is more \
                 than this search takes",
                thousands(most)
            ),
            Self::TooManyMovesForAPath { most } => {
                write!(f, "this search takes boards with up to {} moves", thousands(most))
            }
            Self::TooManyMovesToUncross { most, at_a_cell } => write!(
                f,
                "the search for an uncrossed path takes up to {} moves on the board, and \
                 {at_a_cell} from a cell",
                thousands(most)
            ),
            Self::UncrossedWithEnds => {
                f.write_str("the search for an uncrossed path cannot honour start or end")
            }
        }
    }
}
