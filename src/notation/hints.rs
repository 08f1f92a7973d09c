//! What the user says of a text, which comes before anything that the reader would work out.

use super::ReadError;
use super::scan::token::{EMPTY, MINUS_ONE, NULL, Value};
use crate::board::{Board, Join, Piece, Symmetry};
use crate::error::{Error, Result, refuse};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// The user's corrections to what the reader would work out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hints {
    pub board: Option<Board>,
    pub piece: Option<Piece>,
    /// What the same name means among hexagons, if that is another piece, as with `hidato`.
    pub piece_among_hexagons: Option<Piece>,
    pub euclidean: bool,
    pub whirling: bool,
    /// `Some(true)`: every cell without a number is a hole. `Some(false)`: none is. `None`: those
    /// marked as holes are.
    pub blanks_are_holes: Option<bool>,
    /// The cells that are written so are holes.
    pub hole_mark: Option<Mark>,
    pub numbers: Option<Numbers>,
    /// What coordinates count from: 0 or 1.
    pub origin: Option<u32>,
    /// The other hints are about the board as it is after this.
    pub axes: Option<Axes>,
    /// Whether the left edge is joined to the right, and the top to the bottom.
    pub joins: Option<Join>,
}

impl Hints {
    /// The piece that the user names, or else the text's own, under the rules of both.
    pub(super) fn piece_on(&self, board: &Board, own: Piece) -> Piece {
        let among_hexagons = self.piece_among_hexagons.as_ref().filter(|_| !board.has_squares());
        let piece = among_hexagons.or(self.piece.as_ref()).unwrap_or(&own).clone();
        let euclidean = self.euclidean || piece.is_euclidean();
        let whirls = self.whirling || piece.whirls();
        piece.with_euclidean(euclidean).with_whirling(whirls)
    }

    /// The board with the edges joined that the user says are. On a box they are each layer's. It
    /// is refused if it cannot be joined so, or turned as the axes say.
    pub(super) fn joined(&self, mut board: Board) -> Result<Board> {
        if let Some(join) = self.joins {
            board = board.joined(join)?;
        }
        if self.axes.is_some_and(|axes| !axes.turn().fits(&board)) {
            refuse!(ReadError::AxesDoNotFit { board });
        }
        Ok(board)
    }

    /// The same hints, about the board as it lies in the text.
    pub(super) fn as_written(&self) -> Self {
        let Some(axes) = self.axes else { return self.clone() };
        let mut hints = self.clone();
        hints.board = hints.board.map(|board| axes.turn_back().board(&board));
        if matches!(axes, Axes::Swapped | Axes::Cartesian) {
            hints.joins = hints.joins.map(|join| match join {
                Join::Files => Join::Ranks,
                Join::Ranks => Join::Files,
                other => other,
            });
        }
        hints
    }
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

/// How the text's rows and columns lie on the board, if they are not its ranks from the top and its
/// files from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Axes {
    Swapped,
    FlippedRanks,
    FlippedFiles,
    /// The first coordinate goes to the right, and the second up.
    Cartesian,
}

impl Axes {
    /// From the text to the board.
    pub(super) fn turn(self) -> Symmetry {
        match self {
            Self::Swapped => Symmetry::TRANSPOSE,
            Self::FlippedRanks => Symmetry::FLIP,
            Self::FlippedFiles => Symmetry::MIRROR,
            Self::Cartesian => Symmetry::QUARTER_TURN_BACK,
        }
    }

    pub(super) fn turn_back(self) -> Symmetry {
        if self == Self::Cartesian { Symmetry::QUARTER_TURN } else { self.turn() }
    }

    /// A sentence.
    pub(super) fn describe(self) -> &'static str {
        match self {
            Self::Swapped => "Its rows and columns are swapped.",
            Self::FlippedRanks => "Its first row is at the bottom.",
            Self::FlippedFiles => "Its first column is on the right.",
            Self::Cartesian => "Its first coordinate goes to the right, and its second up.",
        }
    }
}

/// One way to write a cell that has no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mark {
    /// A space stands for a place where an aligned grid has nothing.
    Symbol(char),
    EmptyField,
    Zero,
    MinusOne,
    /// In a picture of nothing but 0s and 1s.
    One,
}

impl Mark {
    pub(super) const SPACE: Self = Self::Symbol(' ');

    /// “0”, “-1” and empty fields.
    pub(super) fn listed(marks: &[Self]) -> String {
        let name = |mark: &Self| match *mark {
            Self::SPACE => "spaces".into(),
            Self::EmptyField => "empty cells".into(),
            Self::Symbol(NULL) => "words for nothing (null)".into(),
            _ => format!("“{mark}”"),
        };
        let mut names = Vec::from_iter(marks.iter().map(name));
        let last = names.pop().unwrap_or_default();
        if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
    }

    pub(super) fn is_usual_hole(self) -> bool {
        matches!(self, Self::Symbol(symbol) if Value::mark(symbol, 1, 0).is_hole())
    }

    pub(super) fn of(value: Value) -> Option<Self> {
        match value.number {
            EMPTY => Some(Self::EmptyField),
            0 => Some(Self::Zero),
            MINUS_ONE => Some(Self::MinusOne),
            _ => value.symbol().map(Self::Symbol),
        }
    }
}

impl FromStr for Mark {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let word = text.trim().to_lowercase();
        let mut symbols = word.chars();
        Ok(match (word.as_str(), symbols.next()) {
            ("0" | "00", _) => Self::Zero,
            ("-1", _) => Self::MinusOne,
            ("1", _) => Self::One,
            ("empty", _) => Self::EmptyField,
            ("space", _) => Self::SPACE,
            ("null" | "none" | "nil" | "na" | "nan" | "n/a", _) => Self::Symbol(NULL),
            ("x" | "xx", _) => Self::Symbol('X'),
            ("o", _) => Self::Symbol('o'),
            (_, Some(symbol)) if !symbol.is_alphanumeric() && symbols.all(|c| c == symbol) => {
                Self::Symbol(symbol)
            }
            _ => refuse!(ReadError::NotAMark { text: text.into() }),
        })
    }
}

/// As [`FromStr`] reads it.
impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::SPACE => f.write_str("space"),
            Self::Symbol(NULL) => f.write_str("null"),
            Self::Symbol(symbol) => write!(f, "{symbol}"),
            Self::EmptyField => f.write_str("empty"),
            Self::Zero => f.write_str("0"),
            Self::MinusOne => f.write_str("-1"),
            Self::One => f.write_str("1"),
        }
    }
}
