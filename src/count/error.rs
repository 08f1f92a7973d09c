//! Requests to count, draw or build tours that cannot be met.

use crate::board::{Board, Piece};
use crate::count::four::browse::MAX_BUILT_FILES;
use crate::count::frontier::{
    MAX_BY_START_CELLS, MAX_BY_START_STATES, MAX_CELLS, MAX_RANGE_CELLS, MAX_SYMMETRIES, Size,
    UNORDERED_WIDTH,
};
use crate::count::{Family, MAX_FILES, MAX_RANGE_FILES, Reason};
use crate::error::Refusal;
use crate::words::{quote, thousands};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Shards shrink a sweep about tenfold before they grow too many, so they are suggested only up to
/// ten times the memory of a large machine.
const MOST_SHARED_BYTES: f64 = 2.5e12;

/// Boards and pieces are boxed, since every `Outcome` is as large as its largest error.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CountError {
    NoFamily,
    /// It is counted only by half-tours, or has another symmetry than the one asked for.
    FamilyNotCounted {
        family: Family,
    },
    MemoryCapZero,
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
    /// Named moves, and holes and ends away from the corners, belong to one board.
    RangeNotUniform,
    RangeNotListed,
    RangeByStart,
    RangeByMeasure,
    SlopesOfDistinctTours,
    TooWideToMeasure {
        board: Box<Board>,
    },
    TooManyToSort {
        most: u32,
    },
    /// The answer would be held whole, and has more than `most` tours.
    TooManyToList {
        most: u32,
    },
    TooManySymmetries {
        board: Box<Board>,
    },
    /// Only a plain count of one board is shared out.
    NotSharded,
    /// It has only one method.
    NotCountedTwice {
        what: String,
    },
    /// Clues with a range, distinct tours or a table.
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

impl Refusal for CountError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for CountError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoFamily => f.write_str("no family of tours was chosen to count"),
            Self::FamilyNotCounted { family: Family::Symmetric } => f.write_str(
                "centrosymmetric tours have a half turn: for the distinct tours of another \
                 symmetry, count the geometrically distinct ones",
            ),
            Self::FamilyNotCounted { .. } => f.write_str(
                "that family is counted only for the knight on a 4×n board with no other \
                 condition: here, count diagrams, directed tours or geometrically distinct ones",
            ),
            Self::MemoryCapZero => f.write_str("the memory cap must be at least 1 MB, not 0"),
            Self::RangeFromZero => f.write_str("a range must start from 1 or more, not 0"),
            Self::RangeBackwards { first, last } => {
                write!(f, "the range {first}..{last} runs backwards: put the shorter board first")
            }
            Self::RangeTooLong { first, last, limit } => {
                write!(f, "the range {first}..{last} is over the limit: {limit}")
            }
            Self::RangeNotUniform => f.write_str(
                "a range can have holes and fixed ends only at its corners, such as top-left or \
                 bottom-right, and no named moves: count its boards one at a time",
            ),
            Self::RangeNotListed => {
                f.write_str("the tours of one board are listed, not of a range")
            }
            Self::RangeByMeasure => f.write_str("a count by a measure is of one board, not a range"),
            Self::SlopesOfDistinctTours => f.write_str(
                "a distinct tour has no one number of moves of a slope, since turning it changes them",
            ),
            Self::TooWideToMeasure { board } => write!(
                f,
                "{} has too many such tours, and is too wide, to measure them all",
                board.title()
            ),
            Self::TooManyToSort { most } => {
                write!(f, "a list of this kind is sorted if it has up to {} tours", thousands(most))
            }
            Self::RangeByStart => {
                f.write_str("the tours of one board are counted by starting cell, not of a range")
            }
            Self::TooManyToList { most } => write!(
                f,
                "over {} tours are too many for one answer: give a limit, and ask for the rest \
                 from a later number",
                thousands(most)
            ),
            Self::TooManySymmetries { board } => write!(
                f,
                "{} has over {} rotations and reflections, which is the limit for distinct tours",
                board.title(),
                thousands(MAX_SYMMETRIES)
            ),
            Self::CluesWithMore => f.write_str(
                "with clues, only the numbered tours of one board are counted: leave out the range, \
                 the family, and any table",
            ),
            Self::NotCountedTwice { what } => write!(f, "a second computation cannot honour {what}"),
            Self::NotSharded => f.write_str(
                "only the diagrams of a single board are counted in shards: leave out the range, \
                 the family and the symmetry",
            ),

            Self::TooLongToCount { files } => {
                let files = thousands(files);
                let most = thousands(MAX_FILES);
                write!(f, "the board 4×{files} is over the limit of 4×{most} for counts")
            }
            Self::TooLargeToCount { board } => {
                let board = board.title();
                let most = thousands(MAX_CELLS);
                write!(f, "the board {board} is over the limit of {most} cells for counts")
            }
            Self::TooWideToCount { board, piece, size } => {
                let board = board.description();
                let piece = piece.title();
                write!(f, "{board} is too wide to count the {piece}'s tours: it needs ")?;
                match size {
                    Some(size) if size.bytes <= MOST_SHARED_BYTES => {
                        write!(f, "{size}; a count in shards needs less memory")
                    }
                    Some(size) => write!(f, "{size}, which is out of reach"),
                    None => write!(f, "a frontier of {UNORDERED_WIDTH} cells or more"),
                }
            }
            Self::TooLargeToCountByStart { board } => {
                let board = board.title();
                write!(
                    f,
                    "tours are counted by starting cell on boards of up to {MAX_BY_START_CELLS} \
                     cells, not on {board}"
                )
            }
            Self::TooWideToCountByStart { board } => {
                let board = board.description();
                let most = thousands(MAX_BY_START_STATES);
                write!(
                    f,
                    "{board} is too wide to count by starting cell: its sweep may have up to \
                     {most} states"
                )
            }
            Self::NoTourToDraw { reason } => {
                // A message has no full stop at its end.
                write!(f, "there is no tour to draw. {}", reason.to_string().trim_end_matches('.'))
            }

            Self::LengthNotBuilt { files } => {
                let files = thousands(files);
                let most = thousands(MAX_BUILT_FILES);
                write!(
                    f,
                    "tours are built on boards from 4×1 up to the limit of 4×{most}, not 4×{files}"
                )
            }
            Self::FileOffBoard { files, file } => {
                write!(f, "the 4×{files} board has no file {}", u64::from(*file) + 1)
            }
            Self::BadTourNumber { text } => {
                write!(f, "a tour's number must be a whole number from 1 up, not {}", quote(text))
            }
            Self::TourNumberTooLarge { text, total } => {
                write!(f, "there is no number {}: the last is {}", quote(text), quote(total))
            }
            Self::NoTourToExtend { files, reason } => {
                write!(f, "4×{files} has no tour to extend: {reason}")
            }
            Self::NoSymmetricTour { files, reason } => {
                write!(f, "4×{files} has no symmetric tour: {reason}")
            }
        }
    }
}

/// What is added up over the boards of a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RangeLimit {
    /// Where half-tours are counted.
    Lengths,
    /// Where the board is swept.
    Cells,
}

impl fmt::Display for RangeLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lengths => {
                let most = thousands(MAX_RANGE_FILES);
                write!(
                    f,
                    "its lengths, taken once for each family, may add up to {most} (one family on \
                     4x1..10000 fits)"
                )
            }
            Self::Cells => {
                let most = thousands(MAX_RANGE_CELLS);
                write!(f, "its boards, taken once for each family, may have {most} cells in all")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_are_suggested_only_where_they_could_help() {
        let advice = |bytes| {
            let size = Some(Size { width: 20, states: bytes / 16.0, bytes });
            let (board, piece) = (Board::chess().into(), Piece::knight().into());
            CountError::TooWideToCount { board, piece, size }.to_string()
        };
        assert!(advice(4e10).contains("shards"));
        assert!(advice(7.9e15).ends_with("7,900,000 GB, which is out of reach"));
    }
}
