//! A route as someone gave it, and a tour that has been checked.

mod check;
pub mod compare;
mod error;
mod facts;
pub mod historic;
pub mod measure;
mod serialised;
mod style;
pub mod tally;
#[cfg(test)]
mod tests;
mod view;
mod words;

pub use check::{Fault, FaultyRoute, Verdict, row_and_column};
pub use error::CompareError;
pub use facts::Facts;
pub use historic::beverley;
pub use measure::{Goal, Measure};
pub use style::Style;
pub use view::{Layer, MAX_SOLID_CELLS, MAX_SOLID_SIDE, View, Viewpoint};

use crate::board::{Board, Cell, Orientation, Piece, Symmetry};
use crate::run::{Control, Outcome, Packed, Progress, Undecided};
use serde::{Deserialize, Serialize};
use std::ops::Deref;

/// Cells in order. It may be unfinished, repeat itself or make illegal moves; [`Route::check`]
/// tells. Every cell is below the board's size.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "serialised::UncheckedRoute")]
pub struct Route {
    pub board: Board,
    pub piece: Piece,
    #[serde(serialize_with = "serialised::pack")]
    pub cells: Vec<Cell>,
}

impl Route {
    /// Each cell's move number, from 1; 0 where the route does not go. A repeated cell keeps its
    /// first number.
    pub fn numbers(&self) -> Vec<u32> {
        let mut numbers = vec![0; self.board.size() as usize];
        for (i, &cell) in self.cells.iter().enumerate().rev() {
            numbers[cell as usize] = i as u32 + 1;
        }
        numbers
    }

    pub fn reversed(&self) -> Self {
        self.with_cells(self.cells.iter().rev().copied().collect())
    }

    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let cells = self.cells.iter().map(|&cell| symmetry.cell(&self.board, cell)).collect();
        Self { board: symmetry.board(&self.board), piece: self.piece.clone(), cells }
    }

    pub fn oriented(&self, orientation: &Orientation) -> Self {
        let cells = self.cells.iter().map(|&cell| orientation.cell(&self.board, cell)).collect();
        Self { board: orientation.board(&self.board), piece: self.piece.clone(), cells }
    }

    /// Whether it has as many cells as the board, and its last is a move from its first.
    pub fn returns_to_start(&self) -> bool {
        self.cells.len() == self.board.cell_count() as usize && self.can_close()
    }

    /// Whether one more move would make it a circuit, whatever cells it leaves out.
    pub fn can_close(&self) -> bool {
        self.cells.len() > 2 && self.piece.closes(&self.board, &self.cells)
    }

    /// Its diagram: each move, the closing one too, with the lesser cell first.
    pub fn moves(&self) -> impl Iterator<Item = [Cell; 2]> {
        let last = self.cells.len().wrapping_sub(1);
        let closing = self.returns_to_start().then(|| [self.cells[last], self.cells[0]]);
        let steps = self.cells.windows(2).map(|step| [step[0], step[1]]);
        steps.chain(closing).map(|[from, to]| [from.min(to), from.max(to)])
    }

    /// The same circuit with `cells[first]` as number 1. Only a closed tour stays a tour.
    pub fn renumbered(&self, first: usize) -> Self {
        self.with_cells([&self.cells[first..], &self.cells[..first]].concat())
    }

    /// Tells whoever follows a search that it has been found.
    pub fn announce(&self, control: &Control) {
        control.tell(Progress::Found(Packed::of(self)));
    }

    /// Another route of the same piece on the same board.
    pub fn with_cells(&self, cells: Vec<Cell>) -> Self {
        Self { board: self.board.clone(), piece: self.piece.clone(), cells }
    }
}

/// A route that visits every cell once, by legal moves. Each has passed [`Route::check`], even one
/// that was deserialised.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "serialised::UncheckedTour")]
pub struct Tour {
    route: Route,
    closed: bool,
}

impl Tour {
    pub fn new(route: Route) -> Result<Self, Fault> {
        Self::checked(route).map_err(|faulty| faulty.fault)
    }

    /// Checks a route that a solver has built. A fault in it is the solver's, and so leaves the job
    /// undecided.
    pub fn from_solver(route: Route) -> Outcome<Self> {
        Ok(Self::new(route)
            .map_err(|fault| Undecided::Crashed(format!("its route has a fault: {fault:?}")))?)
    }

    /// [`Self::new`], giving back the route with its fault.
    pub fn checked(route: Route) -> Result<Self, Box<FaultyRoute>> {
        let verdict = route.check();
        match verdict.fault {
            None => Ok(Self { route, closed: verdict.closed }),
            Some(fault) => Err(FaultyRoute { route, fault }.into()),
        }
    }

    /// Whether one more move leads from the last cell to the first.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// With ranks for files, which leaves every move a move.
    pub fn transposed(&self) -> Self {
        Self { route: self.route.transformed(Symmetry::TRANSPOSE), closed: self.closed }
    }

    pub fn into_route(self) -> Route {
        self.route
    }
}

impl Deref for Tour {
    type Target = Route;

    fn deref(&self) -> &Route {
        &self.route
    }
}
