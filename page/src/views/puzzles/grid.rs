//! A board with scattered numbers on it.

use crate::widgets::board::BoardView;
use quarte::board::Cell;
use quarte::diagram::{Ink, Marks, Stroke};
use quarte::puzzle::Clue;
use quarte::question::Question;
use quarte::tour::{Layer, View};
use std::rc::Rc;
use yew::prelude::*;

/// A cell that can be chosen next, or on which solutions differ.
pub const OPEN: Ink = Ink::Wash(2);
/// A number from which something follows.
pub const CAUSE: Ink = Ink::Wash(0);

/// The clues on solid discs and the other numbers on plain ones, joined where they follow on.
pub fn numbered(puzzle: &Question, others: &[Clue], mut marks: Marks) -> Marks {
    let mut placed = [&puzzle.clues, others].concat();
    placed.sort_by_key(|clue| clue.1);
    placed.dedup();
    let is_move = |from: &Clue, to: &Clue| {
        from.1 + 1 == to.1 && puzzle.piece.connects(&puzzle.board, from.0, to.0)
    };
    for run in placed.chunk_by(is_move).filter(|run| run.len() > 1) {
        let cells = Vec::from_iter(run.iter().map(|clue| clue.0));
        marks.strokes.push(Stroke { width: Stroke::THIN, ..Stroke::plain(&cells, Ink::Path) });
    }
    marks.labels.extend(placed.iter().map(|&(cell, number)| (cell, number.to_string())));
    marks.solid = puzzle.clues.iter().map(|clue| clue.0).collect();
    marks
}

pub fn board(puzzle: &Question, marks: Marks, on_pick: Callback<Cell>) -> Html {
    played_board(puzzle, marks, on_pick, Callback::noop(), Callback::noop())
}

/// The callbacks are those of [`BoardView`].
pub fn played_board(
    puzzle: &Question,
    marks: Marks,
    on_pick: Callback<Cell>,
    on_repeat: Callback<Cell>,
    on_light: Callback<Option<Cell>>,
) -> Html {
    let name =
        |(cell, number): &(Cell, String)| format!("{number} on {}", puzzle.board.name(*cell));
    let numbers = Vec::from_iter(marks.labels.iter().map(name)).join(", ");
    let description = format!(
        "A puzzle on {} for the {}. Numbers: {numbers}. Enter picks the lit cell.",
        puzzle.board.description(),
        puzzle.piece.title()
    );
    html! {
        <BoardView route={Rc::new(puzzle.route(Vec::new()))} view={View::of(&[Layer::Numbers])}
            marks={Rc::new(marks)} {description} {on_pick} {on_repeat} {on_light}
            reads_marks=true />
    }
}
