//! Where an unfinished route can go next, marked on its board.

use super::grid::OPEN;
use quarte::board::Cell;
use quarte::diagram::{Ink, Marks};
use quarte::tour::Route;
use quarte::words::counted;

pub const DEAD_END: Ink = Ink::Wash(1);
/// A visited cell on which the route can turn, by Euler's method.
pub const PIVOT: Ink = Ink::Wash(6);

struct Survey<'a> {
    route: &'a Route,
    numbers: Vec<u32>,
    /// The cells that are a move from the route's end.
    in_reach: Vec<Cell>,
}

fn moves(route: &Route, cell: Cell) -> Vec<Cell> {
    let mut targets = Vec::new();
    route.piece.moves_from(&route.board, cell, &mut targets);
    targets
}

impl<'a> Survey<'a> {
    fn of(route: &'a Route) -> Self {
        let in_reach = route.cells.last().map(|&end| moves(route, end)).unwrap_or_default();
        Self { route, numbers: route.numbers(), in_reach }
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.numbers[cell as usize] == 0
    }

    fn exits(&self, cell: Cell) -> usize {
        moves(self.route, cell).into_iter().filter(|&to| self.is_free(to)).count()
    }
}

/// The cells open from the end, each with its exits; and those on which the route can turn.
pub fn for_drawing(route: &Route) -> Marks {
    let survey = Survey::of(route);
    let mut marks = Marks::default();
    for &cell in &survey.in_reach {
        if survey.is_free(cell) {
            marks.washes.push((cell, OPEN));
            marks.notes.push((cell, counted(survey.exits(cell), "exit")));
        } else if survey.numbers[cell as usize] as usize + 1 < route.cells.len() {
            marks.washes.push((cell, PIVOT));
        }
    }
    marks
}

/// Every free cell's exits, the cells open from the end, and those that are cut off.
pub fn for_watching(route: &Route) -> Marks {
    let survey = Survey::of(route);
    let mut marks = Marks::default();
    for cell in route.board.cells().filter(|&cell| survey.is_free(cell)) {
        let exits = survey.exits(cell);
        marks.notes.push((cell, exits.to_string()));
        let ink = survey.in_reach.contains(&cell).then_some(OPEN);
        marks.washes.extend(ink.or((exits == 0).then_some(DEAD_END)).map(|ink| (cell, ink)));
    }
    let is_stuck = |end: &&Cell| !marks.notes.is_empty() && survey.exits(**end) == 0;
    if let Some(&end) = route.cells.last().filter(is_stuck) {
        marks.washes.push((end, DEAD_END));
        marks.rings.push((end, Ink::Series(1)));
    }
    marks
}
