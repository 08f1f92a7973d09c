//! Requests to count, draw or build tours that cannot be met.

use crate::board::{Board, Piece};
use crate::count::frontier::Size;
use crate::count::{Family, Reason};
use serde::{Deserialize, Serialize};

/// Boards and pieces are boxed, since every `Outcome` is as large as its largest error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CountError {
    NoFamily,
    /// It is counted only by half-tours, or has another symmetry than the one asked for.
    FamilyNotCounted {
        family: Family,
    },
    MemoryCapZero,
    /// A symmetry of this order, which is no power of 2, moves every cell.
    OddSymmetry {
        order: usize,
    },

    RangeFromZero,
    RangeBackwards {
        first: u32,
        last: u32,
    },
    RangeTooLong {
        first: u32,
        last: u32,
        limit: RangeLimit,
    },
    /// Holes, fixed ends and named moves belong to one board.
    RangeNotUniform,
    RangeNotListed,
    RangeByStart,
    /// The answer would be held whole, and has more than `most` tours.
    TooManyToList {
        most: u32,
    },
    TooManySymmetries {
        board: Box<Board>,
    },
    /// Only a plain count of one board is shared out.
    NotSharded,
    /// Clues with a range, a symmetry, distinct tours or shards.
    CluesWithMore,

    /// A 4×n board.
    TooLongToCount {
        files: u32,
    },
    TooLargeToCount {
        board: Box<Board>,
    },
    /// There is no size if the frontier is too wide even to forecast.
    TooWideToCount {
        board: Box<Board>,
        piece: Box<Piece>,
        size: Option<Size>,
    },
    TooLargeToCountByStart {
        board: Box<Board>,
    },
    TooWideToCountByStart {
        board: Box<Board>,
    },
    NoTourToDraw {
        reason: Reason,
    },

    /// The tours of 4×n are not built one by one at this length.
    LengthNotBuilt {
        files: u32,
    },
    /// `file` counts from 0.
    FileOffBoard {
        files: u32,
        file: u32,
    },
    BadTourNumber {
        text: String,
    },
    /// `total` is in decimal.
    TourNumberTooLarge {
        text: String,
        total: String,
    },
    NoTourToExtend {
        files: u32,
        reason: Reason,
    },
    NoSymmetricTour {
        files: u32,
        reason: Reason,
    },
}

/// What is added up over the boards of a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RangeLimit {
    /// Where half-tours are counted.
    Lengths,
    /// Where the board is swept.
    Cells,
}

impl crate::error::Refusal for CountError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}
