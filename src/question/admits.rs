//! Whether a route answers a question. Every verb's answer passes through here, and nothing here is
//! shared with the solvers.
//!
//! With `closed` a tour is a circuit, and its closing move is one of its moves. Without it, named
//! moves, clues, measures and symmetry are judged on the path.

use super::{Question, text};
use crate::board::Cell;
use crate::run::{Outcome, Undecided};
use crate::tour::{Route, Tour};
use std::cell::LazyCell;

impl Question {
    /// The name of the first condition that a legal route does not meet.
    pub fn unmet(&self, route: &Route) -> Option<&'static str> {
        let Self {
            board,
            piece,
            closed,
            start,
            end,
            begun,
            symmetry,
            through,
            avoid,
            clues,
            checkpoints,
            letters,
            words,
            through_one_way,
            avoid_one_way,
            with,
        } = self;
        if route.board != *board {
            return Some("board");
        }
        let cells = &route.cells;
        let numbers = LazyCell::new(|| route.numbers());
        let number = |cell: Cell| numbers[cell as usize];
        let goes = |&[from, to]: &[Cell; 2]| {
            let is_closing = *closed && number(to) == 1 && number(from) as usize == cells.len();
            number(from) > 0 && number(from) + 1 == number(to) || is_closing
        };
        let makes = |&[one, other]: &[Cell; 2]| goes(&[one, other]) || goes(&[other, one]);
        let visits_in_order = || {
            let turns = Vec::from_iter(checkpoints.iter().map(|&cell| number(cell)));
            let is_last = turns.len() == 1 || turns[turns.len() - 1] as usize == cells.len();
            turns[0] == 1 && is_last && turns.is_sorted()
        };
        let spells = || {
            let syllables = self.syllables();
            let is_in_its_place = |(cell, letter): (Cell, &str)| {
                let wanted = syllables.get((number(cell) as usize).wrapping_sub(1));
                wanted.is_some_and(|wanted| text::key(wanted.text) == text::key(letter))
            };
            self.lettered().all(is_in_its_place)
        };
        let conditions = [
            ("piece", route.piece == *piece),
            ("closed", !closed || closes(route)),
            ("start", start.is_none_or(|start| cells.first() == Some(&start))),
            ("end", end.is_none_or(|end| cells.last() == Some(&end))),
            ("begun", cells.starts_with(begun)),
            ("through", through.iter().all(makes) && through_one_way.iter().all(goes)),
            ("avoid", !avoid.iter().any(makes) && !avoid_one_way.iter().any(goes)),
            ("clues", clues.iter().all(|&(cell, clue)| number(cell) == clue)),
            ("symmetry", symmetry.is_none_or(|turn| turn.keeps(route, *closed))),
            ("checkpoints", checkpoints.is_empty() || visits_in_order()),
            ("words", letters.is_empty() || words.is_empty() || spells()),
            ("with", with.iter().all(|&(what, value)| what.of(route, *closed) == Some(value))),
        ];
        conditions.into_iter().find(|&(_, is_met)| !is_met).map(|(name, _)| name)
    }

    /// Whether a legal route meets every condition.
    pub fn admits(&self, route: &Route) -> bool {
        self.unmet(route).is_none()
    }

    /// The questions that `find` and `best` may answer: this one, and where it asks for a symmetry,
    /// the same of a circuit. A circuit may be symmetric when no path is.
    pub fn readings(&self) -> impl Iterator<Item = Self> + use<> {
        let may_close = self.symmetry.is_some() && !self.closed;
        [self.clone()].into_iter().chain(may_close.then(|| self.as_circuit()))
    }

    /// Whether one of the [`Self::readings`] admits the route.
    pub fn some_reading_admits(&self, route: &Route) -> bool {
        self.admits(route) || self.readings().skip(1).any(|circuit| circuit.admits(route))
    }

    /// Checks what a solver has built, as a tour and against every condition. A fault is the
    /// solver's, and so leaves the job undecided.
    pub fn verify(&self, cells: Vec<Cell>) -> Outcome<Tour> {
        let tour = Tour::from_solver(self.route(cells))?;
        match self.unmet(&tour) {
            None => Ok(tour),
            Some(name) => {
                Err(Undecided::Crashed(format!("its tour does not meet the condition {name}"))
                    .into())
            }
        }
    }
}

/// There and back is a circuit only where two cells are the whole board.
fn closes(Route { board, piece, cells }: &Route) -> bool {
    (cells.len() > 2 || board.cell_count() == 2) && piece.closes(board, cells)
}
