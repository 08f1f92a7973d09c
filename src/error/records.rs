//! Searches for a best tour or a longest path that cannot be taken.

use crate::board::{Board, Piece};
use serde::{Deserialize, Serialize};

/// `text` is what the user typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RecordError {
    NotAMeasure { text: String },
    NoSuchAngle { degrees: u32, piece: Piece, angles: Vec<u32> },
    NotAValue { text: String },
    NoPlaneToMeasureIn { board: Board },
    WrapsTooTightly { piece: Piece, least: u32 },
    TooLargeToImprove { board: Board, most: u32 },
    TooManyPairsOfMoves { most: usize },
    TooManyMovesForAPath { most: usize },
    TooManyMovesToUncross { most: usize, at_a_cell: usize },
    UncrossedWithEnds,
}

impl crate::error::Refusal for RecordError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}
