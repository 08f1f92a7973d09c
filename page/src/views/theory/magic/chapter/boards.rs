//! The chapter's last figures: magic tours of other boards, found as it is read.

use crate::model::address::Address;
use crate::solver::use_job;
use crate::widgets::board::BoardView;
use crate::widgets::chapter::{another, chooser, chosen, turn};
use crate::widgets::onward::analysis_link;
use crate::widgets::{Props, link, note};
use quarte::board::Cell;
use quarte::diagram::{Ink, Marks, Stroke};
use quarte::magic::boards::words::magic_sums;
use quarte::magic::boards::{Answer, Request};
use quarte::question::Question;
use quarte::tour::{Layer, Route, View};
use std::cmp::Reverse;
use std::rc::Rc;
use yew::prelude::*;

struct Figure {
    /// The options of the address that hold its board and its seed.
    options: [&'static str; 2],
    boards: &'static [(&'static str, &'static str)],
    /// The four chains that it colours.
    strands: fn(&Route) -> Vec<&[Cell]>,
    description: &'static str,
}

const BRAIDED: Figure = Figure {
    options: ["square", "braid"],
    boards: &[("12x12", "12×12"), ("8x12", "8×12"), ("16x16", "16×16")],
    strands: braid,
    description: "A magic tour, with the four strands of its braid in four colours.",
};

const OBLONG: Figure = Figure {
    options: ["oblong", "strands"],
    boards: &[("10x12", "10×12"), ("8x10", "8×10"), ("6x12", "6×12")],
    strands: |tour| tour.cells.chunks(tour.cells.len() / 4).collect(),
    description: "A magic tour, with its four quarters in four colours.",
};

/// The four longest chains that move from block to block beside three other moves.
fn braid(tour: &Route) -> Vec<&[Cell]> {
    let files = tour.board.sides()[1];
    let blocks = |from: Cell, to: Cell| {
        let [from, to] = [from, to].map(|cell| (cell / files / 2, cell % files / 2));
        [from.min(to), from.max(to)]
    };
    let crossings = Vec::from_iter(tour.cells.windows(2).map(|step| blocks(step[0], step[1])));
    let is_braided = |&from: &Cell, &to: &Cell| {
        crossings.iter().filter(|&&crossing| crossing == blocks(from, to)).count() == 4
    };
    let mut chains = Vec::from_iter(tour.cells.chunk_by(is_braided));
    chains.sort_by_key(|chain| Reverse(chain.len()));
    chains.truncate(4);
    chains
}

#[hook]
fn use_figure(address: &Address, figure: &Figure) -> Html {
    let &Figure { options: [sides, seed], boards, strands, description } = figure;
    let job = use_job(chosen(address, sides, boards).parse().map(|board| Request {
        question: Question::new(board),
        diagonal: false,
        seed: turn(address, seed),
    }));
    let latest = job.latest();
    let Some(Answer::Found { tour, .. }) = latest.as_deref() else { return job.status() };
    let stroke = |(ink, strand)| Stroke::heavy(strand, Ink::Series(ink));
    let strokes = (0..).zip(strands(tour)).map(stroke).collect();
    let marks = Rc::new(Marks { strokes, ..Marks::default() });
    let view = View::of(&[Layer::Path, Layer::Numbers]);
    html! { <>
        <BoardView route={Rc::new(Route::clone(tour))} {view} {marks} {description} />
        <div class="buttons">
            {chooser("The board", address, sides, boards)}
            {another(address, seed, "Another tour")}
            {link("button", analysis_link(tour), "Analyse")}
        </div>
        {note(magic_sums(tour))}
    </> }
}

#[component]
pub fn Braided(Props { address }: &Props) -> Html {
    use_figure(address, &BRAIDED)
}

#[component]
pub fn Oblong(Props { address }: &Props) -> Html {
    use_figure(address, &OBLONG)
}
