//! What is known before a route is read, and the last steps that every form shares.

use super::account::{Role, Use};
use super::scan::token::Value;
use super::tours::infer;
use super::{Flaw, Form, Hints, How, Mark, Numbers, Reading};
use crate::board::{Board, Cell, Join, Piece};
use crate::error::Result;
use crate::tour::Route;
use std::cell::RefCell;

/// The user's word comes first, and then the file's own.
pub struct Context {
    pub board: Option<Board>,
    pub piece: Option<Piece>,
    euclidean: bool,
    pub blanks_are_holes: Option<bool>,
    pub hole_mark: Option<Mark>,
    pub numbers: Option<Numbers>,
    pub origin: Option<u32>,
    joins: Option<Join>,
    /// The header asks for a closed tour.
    pub closed: bool,
    /// The header says that the numbers are checkpoints.
    pub is_in_order: bool,
    /// The moves that the header bars.
    pub walls: Vec<[Cell; 2]>,
    /// The text is in one of our own formats, so nothing in it is decoration.
    pub exact: bool,
    /// The tokens that the reading in hand has taken, if an account is kept.
    pub uses: Option<RefCell<Vec<Use>>>,
}

impl Context {
    pub fn new(board: Option<Board>, piece: Option<Piece>, hints: &Hints) -> Self {
        let exact = board.is_some();
        let board = match (&hints.board, board) {
            (Some(given), Some(own)) if given.is_plain() && given.sides() == own.sides() => {
                Some(own)
            }
            (given, own) => given.clone().or(own),
        };
        let piece = hints.piece.clone().or(piece);
        Self {
            board,
            euclidean: hints.euclidean || piece.as_ref().is_some_and(Piece::is_euclidean),
            piece,
            blanks_are_holes: hints.blanks_are_holes,
            hole_mark: hints.hole_mark,
            numbers: hints.numbers,
            origin: hints.origin,
            joins: hints.joins,
            closed: false,
            is_in_order: false,
            walls: Vec::new(),
            exact,
            uses: None,
        }
    }

    pub fn note(&self, value: Value, role: Role) {
        if let Some(uses) = &self.uses {
            uses.borrow_mut().push((value.end, role));
        }
    }

    /// The board with the edges joined that the user says are. On a box they are each layer's.
    pub fn joined(&self, board: Board) -> Board {
        self.joins.and_then(|join| board.clone().joined(join).ok()).unwrap_or(board)
    }

    pub fn piece(&self, board: &Board, cells: &[Cell]) -> Piece {
        self.piece_of_moves(board, infer::moves(cells))
    }

    pub fn piece_of_moves(&self, board: &Board, moves: impl infer::Moves) -> Piece {
        let piece = self.piece.clone().unwrap_or_else(|| infer::piece(board, moves));
        if self.euclidean { piece.with_euclidean(true) } else { piece }
    }

    /// The route with its holes settled.
    pub fn route(&self, mut board: Board, piece: Piece, cells: Vec<Cell>) -> Result<Route> {
        let mut holes = Vec::new();
        if self.blanks_are_holes == Some(true) {
            let mut visited = vec![false; board.size() as usize];
            cells.iter().for_each(|&cell| visited[cell as usize] = true);
            let is_hole = |&cell: &Cell| !visited[cell as usize] || board.is_hole(cell);
            holes.extend((0..board.size()).filter(is_hole));
        }
        if self.blanks_are_holes.is_some() {
            board = board.with_holes(holes)?;
        }
        Ok(Route { board, piece, cells })
    }

    /// Checks the cells as a tour. `line_of` gives the line that holds the cell with a given index.
    pub fn finish(
        &self,
        board: Board,
        piece: Piece,
        cells: Vec<Cell>,
        how: How,
        line_of: impl Fn(&Route, usize) -> Option<u32>,
    ) -> Result<Reading> {
        let route = self.route(board, piece, cells)?;
        let flaw = route.check().fault.map(|fault| {
            let line = fault.index().and_then(|index| line_of(&route, index));
            Flaw::Route { fault, line }
        });
        Ok(Reading::new(route, how, flaw))
    }

    /// As [`Self::finish`], for a list, which may close a tour by naming its start again.
    pub fn listed(
        &self,
        board: Board,
        piece: Piece,
        mut cells: Vec<Cell>,
        mut how: How,
        line_of: impl Fn(usize) -> u32,
    ) -> Result<Reading> {
        if let [first, .., previous, last] = cells[..]
            && (first == last && !self.exact)
            && piece.connects(&board, previous, last)
        {
            cells.pop();
            how.repeats_start = true;
        }
        self.finish(board, piece, cells, how, |_, index| Some(line_of(index)))
    }
}

/// A route that came with its board and piece, after the user's corrections.
pub fn corrected(route: Route, form: Form, hints: &Hints) -> Result<Reading> {
    let Route { board, piece, mut cells } = route;
    let context = Context::new(Some(board.clone()), Some(piece), hints);
    let target = context.joined(context.board.clone().unwrap_or_else(|| board.clone()));
    if target.sides() != board.sides() {
        for cell in &mut cells {
            *cell = target.parse_square(&board.name(*cell))?;
        }
    }
    let piece = context.piece(&target, &cells);
    context.finish(target, piece, cells, How::plain(form), |_, _| None)
}
