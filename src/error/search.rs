//! Searches, tables of sizes and tasks on cubes that cannot be taken.

use crate::board::{Board, Cell};
use crate::question::End;

use crate::search::cube::{Obstacle, Task};
use crate::tour::{Fault, Route};
use serde::{Deserialize, Serialize};

/// `text` is what the user typed, and an `index` counts from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SearchError {
    EndOffBoard {
        end: End,
        board: Board,
    },
    EndOnHole {
        end: End,
        cell: Cell,
        board: Board,
    },
    ClosedTourEndsOnStart,
    BegunOffBoard {
        index: usize,
        board: Board,
    },
    BegunIllegal {
        route: Box<Route>,
        fault: Fault,
    },
    /// The route begun has another `first` cell than the start.
    BegunElsewhere {
        start: Cell,
        first: Cell,
        board: Board,
    },
    /// The route is the two cells of a move to make or avoid.
    NotAMove {
        route: Box<Route>,
    },
    MoveMadeAndAvoided {
        cells: [Cell; 2],
        board: Board,
    },
    QuarterTurnOfCylinder,

    TableSideOutOfRange {
        side: u32,
    },

    DimensionsOutOfRange {
        task: Task,
        dimensions: u32,
    },
    TourCountOutOfRange {
        tours: u32,
        dimensions: u32,
    },
    NothingToDouble(Obstacle),
    BadCellNumber {
        text: String,
        dimensions: u32,
    },
    WordNotBinary {
        text: String,
        index: usize,
    },
    WrongWordLength {
        text: String,
        dimensions: u32,
    },
}

impl crate::error::Refusal for SearchError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}
