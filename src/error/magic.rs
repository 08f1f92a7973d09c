//! Questions about magic tours that cannot be asked.

use crate::board::{Board, Cell};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum MagicError {
    /// Only the chessboard can be completed.
    CompletionOnOtherBoard {
        board: Board,
    },
    /// The numbers to complete are not 64.
    CompletionOfWrongSize {
        cells: usize,
    },
    CompletionWithHole {
        hole: Cell,
    },
    CompletionWithWrapping,
    /// A route to complete has the cell under both these numbers.
    CompletionWithRevisit {
        cell: Cell,
        first: u32,
        again: u32,
    },
    CompletionNumberTooGreat {
        cell: Cell,
        number: u32,
    },

    UnknownLines {
        text: String,
    },
    MagicCountNeedsRectangle,
    MagicCountTooLarge {
        board: Board,
        limit: MagicCountLimit,
    },

    MagicFindNeedsRectangle,
    DiagonalsNeedSquare {
        board: Board,
    },

    UnknownClass {
        text: String,
    },
    /// Class 00 has no search of its own.
    ClassWithinAnother,
    ShardCountOutOfRange {
        shards: u32,
    },
    NoSuchShard {
        index: u32,
        shards: u32,
    },

    /// The route to analyse has a cell that its board lacks.
    RouteLeavesBoard {
        board: Board,
    },
    /// The quads run from 0 to `last`.
    NoSuchQuad {
        quad: u16,
        last: usize,
    },
    /// It does not name each quarte once.
    FormulaMalformed,
    QuartesNotLinked {
        from: u8,
        to: u8,
    },
    ShiftTooGreat {
        shift: u8,
    },
    ShiftOfOpenTour,
}

impl crate::error::Refusal for MagicError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

/// The limit that a board is over, for a count of its semi-magic tours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MagicCountLimit {
    /// The length of a 4×n board whose short lines must be magic.
    ShortLines,
    /// The same, when only the long lines must be.
    LongLines,
    /// The cells of any other board.
    Cells,
}
