//! What is known before a route is read, and the last steps that every form shares.

use super::account::{Role, Use};
use super::scan::token::Value;
use super::tours::infer;
use super::{Axes, Flaw, Form, Hints, How, Mark, Numbers, Reading};
use crate::board::{Board, Cell, Piece};
use crate::error::Result;
use crate::question::Question;
use crate::tour::Route;
use std::cell::RefCell;

/// The user's word comes first, and then the file's own.
pub struct Context {
    pub board: Option<Board>,
    pub piece: Option<Piece>,
    hints: Hints,
    pub blanks_are_holes: Option<bool>,
    pub hole_mark: Option<Mark>,
    pub numbers: Option<Numbers>,
    pub origin: Option<u32>,
    /// The header asks for a closed tour.
    pub closed: bool,
    /// The header says that the numbers are checkpoints.
    pub is_in_order: bool,
    /// The moves that the header bars: in either direction, and in one.
    pub walls: [Vec<[Cell; 2]>; 2],
    /// The text is in one of our own formats, so nothing in it is decoration.
    pub exact: bool,
    /// The tokens that the reading in hand has taken, if an account is kept.
    pub uses: Option<RefCell<Vec<Use>>>,
}

impl Context {
    pub fn new(board: Option<Board>, piece: Option<Piece>, hints: &Hints) -> Self {
        let exact = board.is_some();
        let board = match (&hints.board, board) {
            (Some(given), Some(own)) if *given == own.plain() => Some(own),
            (given, own) => given.clone().or(own),
        };
        let piece = hints.piece.clone().or(piece);
        Self {
            board,
            hints: hints.clone(),
            piece,
            blanks_are_holes: hints.blanks_are_holes,
            hole_mark: hints.hole_mark,
            numbers: hints.numbers,
            origin: hints.origin,
            closed: false,
            is_in_order: false,
            walls: Default::default(),
            exact,
            uses: None,
        }
    }

    pub fn note(&self, value: Value, role: Role) {
        if let Some(uses) = &self.uses {
            uses.borrow_mut().push((value.end, role));
        }
    }

    /// See [`Hints::joined`].
    pub fn joined(&self, board: Board) -> Result<Board> {
        self.hints.joined(board)
    }

    /// Whether the user or the header says that the piece whirls.
    pub fn whirls(&self) -> bool {
        self.hints.whirling || self.piece.as_ref().is_some_and(Piece::whirls)
    }

    pub fn piece(&self, board: &Board, cells: &[Cell]) -> Piece {
        self.piece_of_moves(board, infer::moves(cells))
    }

    pub fn piece_of_moves(&self, board: &Board, moves: impl infer::Moves) -> Piece {
        let piece = self.piece.clone().unwrap_or_else(|| infer::piece(board, moves));
        self.hints.piece_on(board, piece)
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
        if piece.whirls() {
            board = without_centre(board)?;
        }
        piece.check_on(&board)?;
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
        if let [first, .., _, last] = cells[..]
            && (first == last && !self.exact)
            && self.closes(&board, &piece, &cells[..cells.len() - 1])
        {
            cells.pop();
            how.repeats_start = true;
        }
        self.finish(board, piece, cells, how, |_, index| Some(line_of(index)))
    }

    /// Which way is up, or anticlockwise, is known only once the axes are turned.
    fn closes(&self, board: &Board, piece: &Piece, cells: &[Cell]) -> bool {
        let Some(turn) = self.hints.axes.map(Axes::turn) else { return piece.closes(board, cells) };
        let cells = Vec::from_iter(cells.iter().map(|&cell| turn.cell(board, cell)));
        piece.closes(&turn.board(board), &cells)
    }
}

/// The board of a whirling piece.
pub fn without_centre(board: Board) -> Result<Board> {
    let whirling = Piece::knight().with_whirling(true);
    Ok(Question::tours(board, whirling, false).without_centre()?.board)
}

/// A route that came with its board and piece, after the user's corrections.
pub fn corrected(route: Route, form: Form, hints: &Hints) -> Result<Reading> {
    let Route { board, piece, mut cells } = route;
    let context = Context::new(Some(board.clone()), Some(piece), hints);
    let target = context.joined(context.board.clone().unwrap_or_else(|| board.clone()))?;
    if target.sides() != board.sides() {
        for cell in &mut cells {
            *cell = target.parse_square(&board.name(*cell))?;
        }
    }
    let piece = context.piece(&target, &cells);
    context.finish(target, piece, cells, How::plain(form), |_, _| None)
}
