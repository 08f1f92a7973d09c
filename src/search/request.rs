//! What is asked of a search.

use super::Turn;
use crate::board::{Board, Cell, Piece};
use crate::control::Outcome;
use crate::error::{SearchError, refuse};
use crate::tour::Route;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub board: Board,
    #[serde(default)]
    pub piece: Piece,
    /// Without this, any tour is an answer, closed or not.
    #[serde(default)]
    pub closed: bool,
    #[serde(default)]
    pub start: Option<Cell>,
    /// The last cell visited. In a closed tour it is one move from the first.
    #[serde(default)]
    pub end: Option<Cell>,
    #[serde(default)]
    pub seed: u32,
    /// The tour starts with exactly these cells.
    #[serde(default)]
    pub begun: Vec<Cell>,
    /// A turn that leaves the tour's diagram as it was. The diagram of a closed tour includes the
    /// closing move.
    #[serde(default)]
    pub symmetry: Option<Turn>,
    /// Moves that the tour must make, in either direction, each with its lesser cell first.
    #[serde(default)]
    pub through: Vec<[Cell; 2]>,
    /// Moves that it must not.
    #[serde(default)]
    pub avoid: Vec<[Cell; 2]>,
    /// Cells, each with its move number, from 1.
    #[serde(default)]
    pub clues: Vec<(Cell, u32)>,
}

/// One of a tour's two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    First,
    Last,
}

impl Request {
    /// Any tour, from seed 0.
    pub fn new(board: Board, piece: Piece, closed: bool) -> Self {
        Self {
            board,
            piece,
            closed,
            start: None,
            end: None,
            seed: 0,
            begun: Vec::new(),
            symmetry: None,
            through: Vec::new(),
            avoid: Vec::new(),
            clues: Vec::new(),
        }
    }

    /// Refuses ends and moves that no tour could be asked to have.
    pub(crate) fn validate(&self) -> Outcome<()> {
        let board = &self.board;
        for (end, cell) in self.fixed_ends() {
            if cell >= board.size() {
                refuse!(SearchError::EndOffBoard { end, board: board.plain() });
            }
            if board.is_hole(cell) {
                refuse!(SearchError::EndOnHole { end, cell, board: board.plain() });
            }
        }
        if self.closed && self.start.is_some() && self.start == self.end && board.cell_count() > 1 {
            refuse!(SearchError::ClosedTourEndsOnStart);
        }
        for &cells in self.through.iter().chain(&self.avoid) {
            let is_cell = |&cell: &Cell| cell < board.size() && !board.is_hole(cell);
            if !cells.iter().all(is_cell) || !self.piece.connects(board, cells[0], cells[1]) {
                refuse!(SearchError::NotAMove { route: self.route(cells.into()).into() });
            }
            if self.through.contains(&cells) && self.avoid.contains(&cells) {
                refuse!(SearchError::MoveMadeAndAvoided { cells, board: board.plain() });
            }
        }
        Ok(())
    }

    /// Refuses a route begun that breaks the rules, or starts on another cell than the start.
    pub(super) fn validate_begun(&self) -> Outcome<()> {
        let Self { board, start, begun, .. } = self;
        let Some(&first) = begun.first() else { return Ok(()) };
        if let Some(index) = begun.iter().position(|&cell| cell >= board.size()) {
            refuse!(SearchError::BegunOffBoard { index, board: board.plain() });
        }
        let route = self.route(begun.clone());
        if let Some(fault) = route.check().fault.filter(|fault| fault.index().is_some()) {
            refuse!(SearchError::BegunIllegal { route: route.into(), fault });
        }
        if let Some(start) = start.filter(|&start| start != first) {
            refuse!(SearchError::BegunElsewhere { start, first, board: board.plain() });
        }
        Ok(())
    }

    pub(super) fn route(&self, cells: Vec<Cell>) -> Route {
        Route { board: self.board.clone(), piece: self.piece.clone(), cells }
    }

    /// The ends that are given.
    pub(super) fn fixed_ends(&self) -> impl Iterator<Item = (End, Cell)> {
        let ends = [(End::First, self.start), (End::Last, self.end)];
        ends.into_iter().filter_map(|(end, cell)| Some((end, cell?)))
    }

    /// The cells where a closed tour can still end, after the route begun, which must not be
    /// empty. `None` if the tour need not be closed.
    pub(super) fn closing_cells(&self) -> Option<Vec<Cell>> {
        let Self { board, piece, closed, begun, .. } = self;
        closed.then(|| {
            let mut cells = Vec::new();
            piece.moves_from(board, begun[0], &mut cells);
            let mut used = begun[..begun.len().min(board.cell_count() as usize - 1)].to_vec();
            used.sort_unstable();
            cells.retain(|cell| used.binary_search(cell).is_err());
            cells
        })
    }

    /// Ranks and files, if this is about the knight on a rectangle with no holes or wrapping.
    pub(super) fn knight_rectangle(&self) -> Option<(u32, u32)> {
        self.board.flat().filter(|_| self.piece.is_knight() && self.board.is_plain())
    }

    /// Whether any Hamiltonian cycle will do. With both ends fixed, a closed tour is sought as a
    /// path between them.
    pub(super) fn wants_cycle(&self) -> bool {
        self.closed && (self.start.is_none() || self.end.is_none())
    }

    /// Numbers a diagram as the request asks. It is a circuit if `closed`.
    pub(crate) fn numbered(&self, cells: Vec<Cell>, closed: bool) -> Vec<Cell> {
        let end = self.end.filter(|_| !closed || self.start.is_none());
        let mut cells = Self { closed, end, ..self.clone() }.orient(cells);
        let strays = self.begun.get(1).is_some_and(|&second| cells[1] != second);
        if closed && (strays || self.end.is_some_and(|end| cells[cells.len() - 1] != end)) {
            cells[1..].reverse();
        }
        cells
    }

    /// Turns a cycle, or reverses a path, to put the fixed ends in their places.
    pub(crate) fn orient(&self, mut cells: Vec<Cell>) -> Vec<Cell> {
        if self.wants_cycle() {
            let place = |wanted: Cell| cells.iter().position(|&cell| cell == wanted);
            let after_end = self.end.and_then(place).map(|last| last + 1);
            let first = self.start.and_then(place).or(after_end);
            cells.rotate_left(first.unwrap_or(0));
        } else if self.start == cells.last().copied() || self.end == cells.first().copied() {
            cells.reverse();
        }
        cells
    }
}
