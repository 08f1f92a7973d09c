//! Every reason that there is no tour, with the cells and numbers that it turns on.

use crate::board::Cell;
use crate::question::{End, Turn};
use serde::{Deserialize, Serialize};

/// "Lit" cells are those of [`super::Obstruction::lit`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    /// A closed tour needs a move.
    SingleCell,
    SameEnds {
        cell: Cell,
    },
    /// The ends of a closed tour are not a move apart.
    EndsApart {
        start: Cell,
        end: Cell,
    },

    /// Every leap has a + b even.
    KeepsColour,
    /// Colours alternate, and one has too many cells.
    UnequalColours {
        more: u32,
        fewer: u32,
        closed: bool,
    },
    EndOnRarerColour {
        more: u32,
        fewer: u32,
        end: End,
        cell: Cell,
    },
    EndsOfOneColour {
        start: Cell,
        end: Cell,
    },
    /// Sainte-Marie's argument, against a tour with this inner end, or else against a closed one.
    FourRanks {
        lines: Lines,
        inner_end: Option<(End, Cell)>,
    },

    /// The board is {0,1}^k, as for the next two.
    LeapDoesNotFit,
    OppositeCorners,
    /// Every move changes an even number of coordinates.
    EvenMoves,

    IsolatedCell {
        cell: Cell,
    },
    /// A closed tour cannot pass through a cell with one move.
    DeadEnd {
        cell: Cell,
    },
    /// The lit cells, such as `cell`, have one move each, and `fixed` ends lie elsewhere.
    TooManyDeadEnds {
        cell: Cell,
        fixed: usize,
    },
    /// No move leads to the cell, so it could only be the first; or none from it, so the last. That
    /// end of a path must be another cell `instead`, and a circuit has none.
    OneWayDeadEnd {
        cell: Cell,
        end: End,
        instead: Option<Cell>,
    },
    OddCellsByTurns {
        cells: u32,
    },
    SeparateParts {
        parts: u32,
    },
    TooFewNeighbours(Shortage),
    /// No cover of the board by circuits joins the lit cells to the others.
    CutOff,
    /// A tour can pass between the parts only `crossings` times.
    TooManyParts {
        parts: u32,
        crossings: u32,
    },
    /// Held and Karp's bound.
    Tolls,
    /// Exact search, on a board whose lit cells have only two moves each.
    ForcedMoves,
    Exhausted,

    /// The route begun has been to the end already.
    EndVisitedEarly {
        end: Cell,
    },
    /// The route begun has used every cell that is a move from the start.
    NoWayBack {
        start: Cell,
    },
    /// `rest` rules out a tour of the free cells from the last cell of the route begun.
    CannotFinish {
        from: Cell,
        back_to: Option<Cell>,
        rest: Box<Reason>,
    },

    /// The turn changes the board's outline, or its joins.
    BoardLacksSymmetry {
        turn: Turn,
    },
    /// A quarter turn changes the board's sides.
    NotSquare,
    /// The turn takes holes, such as this one, to the lit cells.
    AsymmetricHoles {
        turn: Turn,
        hole: Cell,
    },
    NoSymmetricTour {
        turn: Turn,
        arguments: Vec<Argument>,
    },
    /// Exact search, for a tour with this symmetry, or with moves between the lit cells to make or
    /// avoid.
    ConditionsUnmet {
        turn: Option<Turn>,
        has_moves: bool,
    },
    /// Exact search, for a tour with the numbers given on the lit cells.
    CluesUnmet,
    /// Exact search, for a tour whose measures have these values.
    ValuesUnmet(Vec<crate::question::Value>),
}

/// Which lines of a rectangle there are four of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lines {
    Ranks,
    Files,
}

/// The moves that some cells must make, against the most that their neighbours can make to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shortage {
    pub cells: usize,
    /// How many of them may be ends of the tour, and so make one move fewer.
    pub ends: usize,
    pub neighbours: usize,
    /// The neighbours that are next to two or more of the cells.
    pub double_neighbours: usize,
    /// How many of those must be ends of the tour.
    pub neighbour_ends: usize,
}

impl Shortage {
    pub fn need(self) -> usize {
        (2 * self.cells).saturating_sub(self.ends)
    }

    pub fn supply(self) -> usize {
        (self.neighbours + self.double_neighbours).saturating_sub(self.neighbour_ends)
    }
}

/// One step in showing that a turn leaves no tour unchanged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    /// A quarter turn cannot reverse a tour.
    MustBeClosed,
    /// The turn leaves the lit cells in place, and they are more than two.
    CrowdedAxis,
    /// There are too few central moves or cells to reverse a tour about.
    TooFewPivots,
    CannotBeClosed(Reason),
    /// A tour that is carried along itself has no cell that stays in place.
    CentreStays,
    /// The turn would carry each cell so many moves along, but does not give it the colour that
    /// they do.
    WrongColour {
        moves: usize,
    },
    /// Exact search ruled out what the other steps leave.
    Exhausted,
}

impl Reason {
    pub fn kind(&self) -> &'static str {
        self.into()
    }
}
