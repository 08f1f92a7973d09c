//! Roget's squares and diamonds, and the jumps that join a family of them.

use crate::model::attempt::written;
use crate::model::methods::Shape;
use crate::model::survey::moves;
use crate::widgets::board::BoardView;
use crate::widgets::chapter::{chooser, chosen};
use crate::widgets::{Props, legend};
use quarte::board::Cell;
use quarte::diagram::{Ink, Marks, Stroke};
use quarte::tour::{Route, View};
use std::rc::Rc;
use yew::prelude::*;

const OPTION: &str = "rings";
const BOARDS: &[(&str, &str)] = &[("8x8", "The chessboard"), ("4x4", "One quarter")];
/// Each family's place in the series of inks, and the name of that colour.
pub const FAMILIES: [(u8, &str); 4] = [(0, "blue"), (1, "orange"), (2, "green"), (6, "purple")];

/// Some cells, each in the colour of its family, with the jumps round their rings.
pub fn rings(route: &Route, cells: &[Cell]) -> Marks {
    let shape = |cell| Shape::of(&route.board, cell);
    let mut marks = Marks::default();
    for &from in cells {
        let colour = FAMILIES[usize::from(shape(from).family)].0;
        marks.washes.push((from, Ink::Wash(colour)));
        for to in later_moves(route, from, cells).filter(|&to| shape(to) == shape(from)) {
            marks.strokes.push(Stroke::plain(&[from, to], Ink::Series(colour)));
        }
    }
    marks
}

/// So that each move among the cells is met once.
fn later_moves(route: &Route, from: Cell, among: &[Cell]) -> impl Iterator<Item = Cell> {
    moves(route, from).into_iter().filter(move |to| *to > from && among.contains(to))
}

/// The rings of a cell's family, and the jumps between them.
fn family_of(blank: &Route, cell: Cell) -> Marks {
    let shape = |cell| Shape::of(&blank.board, cell);
    let is_kin = |other: &Cell| shape(*other).family == shape(cell).family;
    let family = Vec::from_iter(blank.board.cells().filter(is_kin));
    let mut marks = rings(blank, &family);
    for &from in &family {
        for to in later_moves(blank, from, &family).filter(|&to| shape(to) != shape(from)) {
            marks.strokes.push(Stroke::broken(&[from, to], Ink::Text));
        }
    }
    marks
}

#[component]
pub fn Shapes(Props { address }: &Props) -> Html {
    let blank = Rc::new(written(chosen(address, OPTION, BOARDS), ""));
    let lit = use_state_eq(|| None);
    let marks = match *lit {
        Some(cell) => family_of(&blank, cell),
        None => rings(&blank, &Vec::from_iter(blank.board.cells())),
    };
    let names = ["diamond", "the other diamond", "square", "the other square"];
    let key = FAMILIES.iter().zip(names).map(|(family, name)| (Ink::Series(family.0), name.into()));
    html! { <>
        <div class="lesson">
            <BoardView route={blank} view={View::of(&[])} marks={Rc::new(marks)}
                description="Each 4×4 quarter as two diamonds and two squares of knight’s moves."
                on_light={move |cell| lit.set(cell)} />
        </div>
        {legend(key.collect())}
        {chooser("Board", address, OPTION, BOARDS)}
    </> }
}
