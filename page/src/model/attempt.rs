//! A learner's try at a tour: Draw's moves, with a given start and a count of mistakes.

use super::objection::Objection;
use super::sketch::{extended, picked};
use super::{Model, PageError};
use quarte::board::{Board, Cell, Piece};
use quarte::error::{Result, refuse};
use quarte::notation::link;
use quarte::tour::{Layer, Route, View};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub route: Rc<Route>,
    /// So many cells at the start cannot be taken back.
    pub given: usize,
    /// Whether choosing a visited cell turns the route, by Euler's method.
    pub may_turn: bool,
    /// Why the last step did nothing.
    pub objection: Option<Objection>,
    /// Each cell that was refused, and each run of moves taken back.
    pub mistakes: u32,
    /// Whether any step has been taken since it was opened.
    pub is_touched: bool,
    is_retreating: bool,
}

#[derive(Clone)]
pub enum Step {
    Pick(Cell),
    Back,
    /// Takes back all but so many cells.
    Keep(usize),
    /// Begins again, with these cells and no mistakes.
    Afresh(Vec<Cell>),
}

/// A knight's route, from the page's own text.
pub fn written(board: &str, squares: &str) -> Route {
    let board = board.parse().unwrap_or_else(|_| Board::chess());
    Route { cells: board.parse_squares(squares).unwrap_or_default(), board, piece: Piece::knight() }
}

impl Attempt {
    pub fn new(route: Route, given: usize) -> Self {
        Self {
            route: Rc::new(route),
            given,
            may_turn: false,
            objection: None,
            mistakes: 0,
            is_touched: false,
            is_retreating: false,
        }
    }

    /// The route, as an option of an address.
    pub fn word(&self) -> String {
        let link = link::encode(&self.route, View::default()).unwrap_or_default();
        link.trim_start_matches('#').into()
    }

    /// At the route of a [`Self::word`], which must be one that this attempt could have reached.
    pub fn resumed(&self, word: &str) -> Result<Self> {
        let route = link::decode(&format!("#{word}"))?.0;
        let is_same_question = route.with_cells(self.route.cells.clone()) == *self.route;
        let has_start = route.cells.starts_with(&self.route.cells[..self.given]);
        if !is_same_question || !has_start || !route.check().legal {
            refuse!(PageError::NotThisExercise);
        }
        Ok(Self { route: Rc::new(route), ..self.clone() })
    }

    pub fn is_won(&self) -> bool {
        self.route.cells.len() == self.route.board.cell_count() as usize
    }

    pub fn can_go_back(&self) -> bool {
        self.route.cells.len() > self.given
    }

    /// The step that returns to what was given.
    pub fn restart(&self) -> Step {
        Step::Afresh(self.route.cells[..self.given].into())
    }

    /// The numbered line, with the knight on its end.
    pub fn view(&self) -> View {
        let step = Some(self.route.cells.len() as u32).filter(|&cells| cells > 0);
        View { step, ..View::of(&[Layer::Path, Layer::Numbers]) }
    }

    fn pick(&mut self, cell: Cell) {
        let is_end = self.route.cells.last() == Some(&cell);
        let rule = if self.may_turn && !is_end { picked } else { extended };
        match rule(&self.route, cell) {
            Ok(cells) => self.redraw(cells),
            Err(objection) => {
                self.objection = Some(objection);
                // Players of chess touch a piece before they move it.
                self.mistakes = self.mistakes.saturating_add(u32::from(!is_end));
            }
        }
    }

    fn keep(&mut self, length: usize) {
        let length = length.max(self.given);
        if length < self.route.cells.len() {
            self.mistakes = self.mistakes.saturating_add(u32::from(!self.is_retreating));
            self.redraw(self.route.cells[..length].into());
            self.is_retreating = true;
        }
    }

    fn redraw(&mut self, cells: Vec<Cell>) {
        self.route = Rc::new(self.route.with_cells(cells));
        self.is_retreating = false;
    }
}

impl Model for Attempt {
    type Action = Step;

    fn apply(&mut self, step: Step) {
        self.objection = None;
        match step {
            Step::Pick(_) if self.is_won() => return,
            Step::Pick(cell) => self.pick(cell),
            Step::Back => self.keep(self.route.cells.len().saturating_sub(1)),
            Step::Keep(length) => self.keep(length),
            Step::Afresh(cells) => {
                self.redraw(cells);
                self.mistakes = 0;
            }
        }
        self.is_touched = true;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From a1 on the chessboard. Each word is a square, or `back`.
    fn after(steps: &str) -> Attempt {
        let mut attempt = Attempt::new(written("8x8", "a1"), 1);
        for word in steps.split(' ') {
            attempt.apply(Board::chess().parse_square(word).map_or(Step::Back, Step::Pick));
        }
        attempt
    }

    #[test]
    fn a_refused_cell_and_a_run_of_moves_taken_back_are_each_one_mistake() {
        for (steps, left, mistakes) in [
            ("b3 b3 d4", "a1 b3 d4", 0),
            ("b2 b3 d4 c2 a1", "a1 b3 d4 c2", 2),
            ("b3 d4 back back back", "a1", 1),
            ("b3 back c2 back", "a1", 2),
            ("back", "a1", 0),
        ] {
            let attempt = after(steps);
            assert_eq!((&*attempt.route, attempt.mistakes), (&written("8x8", left), mistakes));
        }
    }

    #[test]
    fn only_a_route_that_it_could_have_reached_is_resumed() {
        let opening = after("back");
        let resumed =
            |board, squares| opening.resumed(&Attempt::new(written(board, squares), 0).word());
        assert_eq!(resumed("8x8", "a1 b3").unwrap().route, after("b3").route);
        for (board, squares) in [("5x5", "a1 b3"), ("8x8", "b3 a1"), ("8x8", "a1 b2")] {
            assert!(resumed(board, squares).is_err(), "{board} {squares}");
        }
    }
}
