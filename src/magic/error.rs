//! Requests about magic tours that cannot be met.

use crate::board::{Board, Cell};
use crate::error::Refusal;
use crate::magic::census::Class;
use crate::magic::semi::{MAX_CELLS, MAX_FILES, MAX_FILES_LONG};
use crate::run::shards::MOST_SHARDS;
use crate::words::{quote, thousands};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Debug, strum::IntoStaticStr)]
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
    MagicCountNeedsRectangle,
    MagicCountTooLarge {
        board: Board,
        limit: MagicCountLimit,
    },
    MagicFindNeedsRectangle,
    MagicFindNeedsLeaper {
        piece: String,
    },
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

impl Refusal for MagicError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for MagicError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |&cell| Board::chess().name(cell);
        match self {
            Self::CompletionOnOtherBoard { board } => write!(
                f,
                "the input is on the {} board, not 8×8: give 8 lines of 8 cells, \
                 with a dot for a blank",
                board.title()
            ),
            Self::CompletionOfWrongSize { cells } => {
                write!(
                    f,
                    "the grid has {cells} cells, but only the 64 of an 8×8 board can be completed"
                )
            }
            Self::CompletionWithHole { hole } => {
                write!(
                    f,
                    "{} is marked as a hole, which a magic tour cannot have: write a dot for a \
                     blank",
                    name(hole)
                )
            }
            Self::CompletionWithWrapping => {
                f.write_str("the board wraps round, and only the flat 8×8 board can be completed")
            }
            Self::CompletionWithRevisit { cell, first, again } => {
                write!(f, "{} is visited twice, as {first} and as {again}", name(cell))
            }
            Self::CompletionNumberTooGreat { cell, number } => {
                write!(f, "{number} on {} is too great: the numbers run from 1 to 64", name(cell))
            }
            Self::MagicCountNeedsRectangle => f.write_str(
                "magic tours are counted only on rectangles with two sides, no holes and no \
                 wrapping",
            ),
            Self::MagicCountTooLarge { board, limit } => {
                write!(f, "the board {} is over {limit}", board.title())
            }
            Self::MagicFindNeedsLeaper { piece } => {
                write!(f, "a magic tour is sought for a plain leaper, and not for the {piece}")
            }
            Self::MagicFindNeedsRectangle => f.write_str(
                "magic tours are found only on rectangles with two sides, no holes and no wrapping",
            ),
            Self::DiagonalsNeedSquare { board } => {
                write!(f, "only a square has long diagonals, and the board is {}", board.title())
            }
            Self::UnknownClass { text } => {
                let classes = Vec::from_iter(Class::all().map(|class| class.to_string()));
                write!(f, "{} is not a class; the classes are {}", quote(text), classes.join(", "))
            }
            Self::ClassWithinAnother => {
                f.write_str("the tours of class 00 are closed, so they are searched with class 12")
            }
            Self::ShardCountOutOfRange { shards } => {
                let most = thousands(MOST_SHARDS);
                write!(f, "a census has from 1 to {most} shards, not {}", thousands(shards))
            }
            Self::NoSuchShard { index, shards } => {
                write!(f, "there is no shard {index}: they are numbered from 1 to {shards}")
            }
            Self::RouteLeavesBoard { board } => {
                write!(f, "the route leaves the {} board", board.title())
            }
            Self::NoSuchQuad { quad, last } => {
                write!(f, "there is no quad {quad}: they run from 0 to {last}")
            }
            Self::FormulaMalformed => {
                f.write_str("a formula must name each of the quartes 1 to 16 once")
            }
            Self::QuartesNotLinked { from, to } => {
                write!(f, "quarte {from} does not link to quarte {to} in this matrix")
            }
            Self::ShiftTooGreat { shift } => write!(f, "a shift runs from 0 to 15, not {shift}"),
            Self::ShiftOfOpenTour => {
                f.write_str("the tour is open, so its starting point cannot be shifted")
            }
        }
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

impl fmt::Display for MagicCountLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ShortLines => {
                write!(f, "the limit of 4×{MAX_FILES} for counting tours with magic short lines")
            }
            Self::LongLines => write!(
                f,
                "the limit of 4×{MAX_FILES_LONG} for counting tours with magic long lines"
            ),
            Self::Cells => {
                write!(f, "the limit for counting magic tours: {MAX_CELLS} cells, or 4×{MAX_FILES}")
            }
        }
    }
}
