//! What is wrong with a grid of clues, a puzzle's link, or a search to be watched.

use crate::board::{Board, Cell};
use serde::{Deserialize, Serialize};

/// A `line` is that of the text, if the clue came from one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PuzzleError {
    TooLargeForPuzzle {
        board: Board,
        limit: u32,
    },
    StrayWordInGrid {
        line: u32,
        text: String,
    },
    /// Or on a hole.
    ClueOffBoard {
        board: Board,
        cell: Cell,
        number: u32,
    },
    ClueOutOfRange {
        board: Board,
        cell: Cell,
        number: u32,
        line: Option<u32>,
    },
    /// Each cell comes with its line.
    ClueRepeated {
        board: Board,
        number: u32,
        cells: [(Cell, Option<u32>); 2],
    },
    TwoCluesOnCell {
        board: Board,
        cell: Cell,
        numbers: [u32; 2],
    },
    MagicNeedsChessboard,
    DamagedPuzzleLink,
    LaterPuzzleVersion {
        version: u32,
    },
    NotADay {
        text: String,
    },
    /// A puzzle is set from a whole tour.
    NotATourToSet {
        verdict: String,
    },
    WatchNeedsFlatBoard {
        board: Board,
    },
    BadMoveOrder {
        text: String,
        usual: String,
    },
}

impl crate::error::Refusal for PuzzleError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}
