//! Where an unfinished route can go next, marked on its board.

use super::grid::OPEN;
use crate::model::survey::Survey;
use quarte::diagram::{Ink, Marks};
use quarte::tour::Route;
use quarte::words::counted;

pub const DEAD_END: Ink = Ink::Wash(1);
/// A visited cell on which the route can turn, by Euler's method.
pub const PIVOT: Ink = Ink::Wash(6);

/// The cells open from the end, each with its exits; and those on which the route can turn.
pub fn for_drawing(route: &Route) -> Marks {
    let survey = Survey::of(route);
    let mut marks = Marks::default();
    for cell in survey.open() {
        marks.washes.push((cell, OPEN));
        marks.notes.push((cell, counted(survey.exits(cell), "exit")));
    }
    marks.washes.extend(survey.pivots().into_iter().map(|cell| (cell, PIVOT)));
    marks
}

/// Every free cell's exits, the cells open from the end, and those that are cut off.
pub fn for_watching(route: &Route) -> Marks {
    let survey = Survey::of(route);
    let open = survey.open();
    let mut marks = Marks::default();
    for cell in survey.free() {
        let exits = survey.exits(cell);
        marks.notes.push((cell, exits.to_string()));
        let ink = open.contains(&cell).then_some(OPEN);
        marks.washes.extend(ink.or((exits == 0).then_some(DEAD_END)).map(|ink| (cell, ink)));
    }
    let is_stuck = !marks.notes.is_empty() && open.is_empty();
    if let Some(&end) = route.cells.last().filter(|_| is_stuck) {
        marks.washes.push((end, DEAD_END));
        marks.rings.push((end, Ink::Series(1)));
    }
    marks
}
