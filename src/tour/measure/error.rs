//! Measures that cannot be read, or that a board and a piece do not have.

use super::{Measure, Slope};
use crate::board::{Board, Piece};
use crate::error::Refusal;
use crate::words::{quote, thousands};
use std::fmt;

/// `text` is what the user typed.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum MeasureError {
    NotAMeasure { text: String },
    NoValueOfMeasure { text: String },
    NoSuchAngle { degrees: u32, piece: Piece, angles: Vec<u32> },
    NoSuchSlope { slope: Slope, piece: Piece },
    NoSlopesHere { board: Board },
    NoPlaneToMeasureIn { board: Board },
    WrapsTooTightly { piece: Piece, least: u32 },
    NoAnglesHere { piece: Piece, board: String },
    TooLargeToMeasure { measure: Measure, most: u32 },
    TooManyPairsOfMoves { most: usize },
}

impl Refusal for MeasureError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for MeasureError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAMeasure { text } => write!(
                f,
                "{} is not a measure: use {}, an angle in degrees, or a slope such as slope:1/2",
                quote(text),
                Measure::NAMED.map(|named| named.1).join(", ")
            ),
            Self::NoValueOfMeasure { text } => {
                write!(f, "{} is not a measure with a whole number, such as turns=32", quote(text))
            }
            Self::NoSuchAngle { degrees, piece, angles } => {
                let angles = Vec::from_iter(angles.iter().map(u32::to_string)).join(", ");
                let piece = piece.title();
                write!(f, "the {piece} makes no angle of {degrees}° here")?;
                if angles.is_empty() { Ok(()) } else { write!(f, "; its angles are {angles}") }
            }
            Self::NoSuchSlope { slope, piece } => write!(
                f,
                "the {} has no move of slope {slope}; its slopes are {}",
                piece.title(),
                Vec::from_iter(Slope::all(piece).iter().map(Slope::to_string)).join(", ")
            ),
            Self::NoSlopesHere { board } => write!(
                f,
                "slopes need a flat board of squares that does not wrap, and this is {}",
                board.description()
            ),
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
            Self::TooLargeToMeasure { measure, most } => write!(
                f,
                "{} are counted on boards of up to {} cells",
                measure.plural(),
                thousands(most)
            ),
            Self::TooManyPairsOfMoves { most } => write!(
                f,
                "over {} pairs of the piece's moves meet or cross on this board, which is more \
                 than this search takes",
                thousands(most)
            ),
        }
    }
}
