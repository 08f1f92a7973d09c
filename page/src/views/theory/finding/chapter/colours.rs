//! A knight on two strong colours, over a bead for each square that a tour would visit.

use super::super::playing::{Slot, use_attempt};
use crate::model::attempt::{Attempt, written};
use crate::model::survey::{Survey, colour_counts, is_dark};
use crate::widgets::chapter::{chooser, chosen};
use crate::widgets::coaching::{self, SPOT, saying};
use crate::widgets::{Props, ink_style, reply};
use quarte::diagram::{Ink, Marks};
use quarte::tour::Route;
use yew::prelude::*;

const OPTION: &str = "chequers";
const SLOT: Slot = Slot { route: "jumps", counts_mistakes: false };
const CLIPPED: &str = "clipped";
const BOARDS: &[(&str, &str)] = &[("5x5", "5×5"), ("6x6", "6×6"), (CLIPPED, "Two corners off")];
/// For the light squares and the dark: the place in the series of inks, and its name.
const COLOURS: [(u8, &str); 2] = [(4, "gold"), (0, "blue")];

fn opening(board: &str) -> Attempt {
    if board != CLIPPED {
        return Attempt::new(written(board, "c3"), 0);
    }
    let mut route = written("6x6", "b1");
    let corners = written("6x6", "a1 f6").cells;
    route.board = route.board.clone().with_holes(corners).unwrap_or(route.board);
    Attempt::new(route, 0)
}

/// The colour of the start, and the other: each with its ink, its name and its number of squares.
fn colours(route: &Route) -> [(u8, &'static str, usize); 2] {
    let start = route.cells.first().copied().unwrap_or(0);
    let (own, other) = colour_counts(&route.board, start);
    let is_dark = is_dark(&route.board, start);
    [(is_dark, own), (!is_dark, other)].map(|(is_dark, count)| {
        let (ink, name) = COLOURS[usize::from(is_dark)];
        (ink, name, count)
    })
}

/// A bead is filled once it is visited, and crossed if its colour has run out by then.
fn beads(route: &Route) -> Html {
    let colours = colours(route);
    let bead = |place: usize| {
        let (ink, _, count) = colours[place % 2];
        let is_lacking = place / 2 >= count;
        let class = classes!("inked", (place < route.cells.len()).then_some("done"));
        html! { <i {class} style={ink_style(Ink::Series(ink))}>if is_lacking { {"×"} }</i> }
    };
    let length = if route.cells.is_empty() { 0 } else { route.board.cell_count() as usize };
    html! { <p class="beads" aria-hidden="true">{ for (0..length).map(bead) }</p> }
}

fn words(route: &Route) -> Html {
    let [(_, own, has_own), (_, other, has_other)] = colours(route);
    let stock = format!("The board has {has_own} {own} and {has_other} {other}.");
    let cells = has_own + has_other;
    let needed = cells.div_ceil(2);
    if route.cells.is_empty() {
        return saying("Tap any square to start.", &stock);
    }
    if route.cells.len() == cells {
        return saying("You did it!", &coaching::achievement(route));
    }
    let need = format!("From {own}, a tour needs {needed} {own} squares and {} {other}", cells / 2);
    if has_own != needed {
        saying("No tour starts there.", &format!("{need}. {stock}"))
    } else if Survey::of(route).open().is_empty() {
        saying("Stuck.", "The colours add up, but that is not enough: you must still find a way.")
    } else {
        saying("Tap a dot.", &format!("{need}, which is just what the board has."))
    }
}

#[component]
pub fn Colours(Props { address }: &Props) -> Html {
    let playing = use_attempt(&opening(chosen(address, OPTION, BOARDS)), address, SLOT);
    let route = &playing.attempt.route;
    let wash = |cell| (cell, Ink::Wash(COLOURS[usize::from(is_dark(&route.board, cell))].0));
    let marks = Marks {
        washes: route.board.cells().map(wash).collect(),
        notes: Survey::of(route).open().into_iter().map(|cell| (cell, SPOT.into())).collect(),
        ..Marks::default()
    };
    html! { <>
        <div class="stage lesson">
            {playing.board(marks)}
            {beads(route)}
            {reply("colours", coaching::objection(&playing.attempt).unwrap_or_else(|| words(route)))}
            <div class="buttons">{playing.undo()}{playing.restart()}</div>
        </div>
        {chooser("Board", &address.without(SLOT.route), OPTION, BOARDS)}
    </> }
}
