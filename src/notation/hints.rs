//! What the user says of a text, which comes before anything that the reader would work out.

use crate::board::{Board, Piece};
use serde::{Deserialize, Serialize};

/// The user's corrections to what the reader would work out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hints {
    pub board: Option<Board>,
    pub piece: Option<Piece>,
    pub euclidean: bool,
    /// `Some(true)`: every cell without a number is a hole. `Some(false)`: none is. `None`: those
    /// marked as holes are.
    pub blanks_are_holes: Option<bool>,
    pub numbers: Option<Numbers>,
}

/// What plain numbers stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Numbers {
    /// Each is the number of the move that reaches its cell.
    Moves,
    /// The same, and a 0 is the start.
    MovesFromZero,
    /// Each is the index of a cell.
    Cells,
    /// Each is the index of the cell that comes after its own.
    Successors,
}

impl Numbers {
    pub(super) fn are_moves(self) -> bool {
        matches!(self, Self::Moves | Self::MovesFromZero)
    }
}
