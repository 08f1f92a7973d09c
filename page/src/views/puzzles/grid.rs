//! A board with a puzzle on it.

use crate::widgets::board::{BoardView, Trace};
use quarte::board::Cell;
use quarte::diagram::{Ink, Marks};
use quarte::puzzle::Clue;
use quarte::puzzle::Genre;
use quarte::question::Question;
use quarte::tour::{Layer, View};
use std::rc::Rc;
use yew::prelude::*;

/// A cell that can be chosen next, or on which solutions differ.
pub const OPEN: Ink = Ink::Wash(2);
/// A number from which something follows.
pub const CAUSE: Ink = Ink::Wash(0);

/// The puzzle with what is `written` in, under and over the `lights` that a view adds.
pub fn numbered(puzzle: &Question, written: &[Clue], lights: Marks) -> Marks {
    let Marks { strokes, labels, solid, letters, corners, walls, .. } =
        Marks::of_puzzle(puzzle, written);
    let mut marks = Marks { solid, letters, corners, walls, ..lights };
    marks.strokes.extend(strokes);
    marks.labels.extend(labels);
    marks
}

/// The callbacks of [`BoardView`].
#[derive(Default)]
pub struct Touches {
    pub on_pick: Option<Callback<Cell>>,
    pub on_repeat: Callback<Cell>,
    pub on_drag: Option<Callback<(Cell, Cell)>>,
    pub on_trace: Option<Callback<Trace>>,
    pub on_light: Callback<Option<Cell>>,
}

fn description(puzzle: &Question, marks: &Marks) -> String {
    let board = &puzzle.board;
    let name = |(cell, text): &(Cell, String)| format!("{text} on {}", board.name(*cell));
    let (kind, shown) = match Genre::of(puzzle) {
        Genre::Words => ("Letters", &marks.letters),
        Genre::Checkpoints => ("Checkpoints", &marks.labels),
        _ => ("Numbers", &marks.labels),
    };
    let walls = puzzle.options().get("avoid").map(|walls| format!(" Walls: {walls}."));
    format!(
        "A puzzle on {} for the {}. {kind}: {}.{} Enter picks the lit cell.",
        board.description(),
        puzzle.piece.title(),
        Vec::from_iter(shown.iter().map(name)).join(", "),
        walls.unwrap_or_default()
    )
}

pub fn board(puzzle: &Question, marks: Marks, touches: Touches) -> Html {
    let Touches { on_pick, on_repeat, on_drag, on_trace, on_light } = touches;
    let description = description(puzzle, &marks);
    html! {
        <BoardView route={Rc::new(puzzle.route(Vec::new()))} view={View::of(&[Layer::Numbers])}
            marks={Rc::new(marks)} {description} {on_pick} {on_repeat} {on_drag} {on_trace} {on_light}
            reads_marks=true />
    }
}
