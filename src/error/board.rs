//! Boards, pieces, squares and numbers that cannot be taken.

use super::Error;
use crate::board::{Board, Leap};
use serde::{Deserialize, Serialize};

/// `text` is what the user typed, and `what` is the caller's name for a number, such as "the side".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BoardError {
    BoardMissing,
    NotABoard {
        text: String,
    },
    /// One of the numbers in a board's text is wrong.
    BadSide {
        text: String,
        cause: Box<Error>,
    },
    /// There is no side, or one of length 0.
    EmptyBoard,
    TooManyDimensions {
        dimensions: usize,
    },
    BoardTooLarge {
        sides: Vec<u32>,
    },
    HoleOffBoard {
        board: Board,
    },
    OnlyHoles {
        board: Board,
    },
    NoSuchSideToWrap {
        board: Board,
    },

    NotAPiece {
        text: String,
    },
    /// It has the leap (0,0), or no leap.
    PieceNeverMoves,
    LeapTooLong {
        leap: Leap,
    },
    TooManyLeaps {
        leaps: usize,
    },

    NotASquare {
        text: String,
        board: Board,
    },
    SquareOffBoard {
        text: String,
        board: Board,
    },

    NumberMissing {
        what: String,
    },
    NotAWholeNumber {
        what: String,
        text: String,
    },
    NumberIsZero {
        what: String,
    },
    NumberTooLarge {
        what: String,
        text: String,
        limit: u32,
    },
}

impl crate::error::Refusal for BoardError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}
