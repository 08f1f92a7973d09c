//! The figures of the chapter on hypercubes. Each has its own option in the address.

use super::super::cube::words_picture;
use super::super::doubling::{Coloured, coloured};
use crate::model::address::Address;
use crate::solver::use_job;
use crate::widgets::board::{BoardView, plot, use_viewpoint};
use crate::widgets::chapter::{another, chooser, chosen, turn};
use crate::widgets::found::{Shown, key};
use crate::widgets::lasting::use_last_answer;
use crate::widgets::onward::open_button;
use crate::widgets::{Props, choice, counted, note, ramp, switch};
use quarte::board::{Board, Piece};
use quarte::command::find::Find;
use quarte::diagram::{Ink, Marks};
use quarte::options::Options;
use quarte::search::Answer;
use quarte::search::cube::{Backtrack, Double, Locate, Located, Query, Step};
use quarte::tour::{Layer, Route, View, Viewpoint};
use std::rc::Rc;
use yew::prelude::*;

/// The least hypercube on which the knight has a tour.
const DIMENSIONS_SHOWN: u32 = 6;
const PIECES: &[(&str, &str)] =
    &[("knight", "Knight"), ("wazir", "Wazir"), ("ferz", "Ferz"), ("dabbaba", "Dabbaba")];

fn euclidean(name: &str) -> Piece {
    name.parse::<Piece>().unwrap_or_default().with_euclidean(true)
}

/// Some questions for the finder, of which the reader chooses one.
#[derive(PartialEq)]
pub struct Series {
    option: &'static str,
    choices: &'static [(&'static str, &'static str)],
    /// The finder's options, with `@` for the choice.
    question: &'static str,
    layer: Layer,
}

pub const CUBES: &Series = &Series {
    option: "cube",
    choices: &[("3", "2^3"), ("4", "2^4"), ("5", "2^5")],
    question: "board=2^@&piece=wazir",
    layer: Layer::Projection,
};

pub const PARITIES: &Series = &Series {
    option: "parity",
    choices: &[
        ("ferz", "Ferz: 2"),
        ("wazir", "Wazir: 1"),
        ("dabbaba", "Dabbaba: 4"),
        ("knight", "Knight: 5"),
    ],
    question: "board=2^6&piece=@",
    layer: Layer::Heat,
};

pub const DIMENSIONS: &Series = &Series {
    option: "least",
    choices: &[("6", "2^6"), ("5", "2^5"), ("4", "2^4")],
    question: "board=2^@",
    layer: Layer::Heat,
};

pub const OPEN_CASES: &Series = &Series {
    option: "case",
    choices: &[("threeleaper", "Threeleaper"), ("zebra", "Zebra")],
    question: "piece=@",
    layer: Layer::Strip,
};

#[derive(Properties, PartialEq)]
pub struct SearchedProps {
    pub address: Address,
    pub series: &'static Series,
}

fn picture(
    route: &Rc<Route>,
    view: View,
    marks: Rc<Marks>,
    look_from: Callback<Viewpoint>,
    words: String,
) -> Html {
    plot(route, view, look_from).unwrap_or_else(
        || html! { <BoardView route={route.clone()} {view} {marks} description={words} /> },
    )
}

#[component]
pub fn Searched(SearchedProps { address, series }: &SearchedProps) -> Html {
    let choice = chosen(address, series.option, series.choices);
    let mut options =
        Options::from_query(&format!("{}&euclidean&closed", series.question.replace('@', choice)));
    if options.get("board").is_none() {
        let least = euclidean(choice).squared_lengths().sum::<u32>() + 1;
        options.push("board", format!("2^{least}"));
    }
    let request = Find::from_options(&options);
    let job = use_job(request.clone());
    let (viewpoint, look_from) = use_viewpoint(address, series.option);
    let last = use_last_answer(request.ok(), job.answer(), |request, answer| {
        let reason = if let Answer::None(why) = answer { why.to_string() } else { String::new() };
        (Shown::new(request, Some(answer)), reason)
    });
    let Some((Shown { route, marks, headline }, reason)) = last else {
        return job.status();
    };
    let layers: &[Layer] =
        if series.layer == Layer::Heat { &[Layer::Heat, Layer::Numbers] } else { &[series.layer] };
    let view = View { viewpoint, ..View::of(layers) };
    html! { <>
        {picture(&route, view, marks.clone(), look_from, format!("{headline}."))}
        {chooser("The question", address, series.option, series.choices)}
        {key(&route, &marks, view)}
        {note(format!("{headline}. {reason}"))}
        if !route.cells.is_empty() { {open_button(&route, view)} }
    </> }
}

pub fn reach(address: &Address) -> Html {
    let piece = euclidean(chosen(address, "piece", PIECES));
    let Ok(board) = Board::new(vec![2; DIMENSIONS_SHOWN as usize]) else { return Html::default() };
    let mut targets = Vec::new();
    piece.moves_from(&board, 0, &mut targets);
    let mut marks = Marks::default();
    marks.washes.extend(targets.iter().map(|&cell| (cell, Ink::Series(1))));
    marks.rings.push((0, Ink::Text));
    marks.name_ends(Some(0), None);
    let text = format!(
        "The {} switches {}, and has {} from each cell.",
        piece.title(),
        counted(piece.squared_lengths().sum::<u32>() as usize, "digit"),
        counted(targets.len(), "move")
    );
    let route = Rc::new(Route { board, piece, cells: Vec::new() });
    html! { <>
        <BoardView {route} view={View::of(&[])} marks={Rc::new(marks)} description={text.clone()} />
        {chooser("The piece", address, "piece", PIECES)}
        {note(text)}
    </> }
}

#[component]
pub fn Backtracked(Props { address }: &Props) -> Html {
    const TOURS: u32 = 12;
    let task = Backtrack { dimensions: DIMENSIONS_SHOWN, piece: euclidean("knight"), tours: TOURS };
    let Some(found) = use_job(Ok(task)).latest() else { return Html::default() };
    let its_end = View { step: Some(1 << DIMENSIONS_SHOWN), ..View::of(&[Layer::Strip]) };
    let place = turn(address, "found") % TOURS;
    let tour = found.tours.get(place as usize).map(|tour| Rc::new(Route::clone(tour)));
    html! { <>
        {tour.as_ref().and_then(|tour| plot(tour, its_end, Callback::noop())).unwrap_or_default()}
        <div class="buttons">
            {note(format!("Tour {} of the search, on 2^{DIMENSIONS_SHOWN}.", place + 1))}
            {another(address, "found", "The next tour")}
            if let Some(tour) = &tour { {open_button(tour, View::of(&[Layer::Strip]))} }
        </div>
    </> }
}

#[component]
pub fn Doubled(Props { address }: &Props) -> Html {
    let task = Double { dimensions: DIMENSIONS_SHOWN, piece: euclidean("knight"), seed: 0 };
    let Some(stages) = use_job(Ok(task)).latest() else { return Html::default() };
    let place = turn(address, "stage") as usize % stages.len();
    let stage = &stages[place];
    let route = Rc::new(stage.route.clone());
    let Coloured { view, marks, key } = coloured(stage);
    let step =
        |other: usize| choice(stages[other].title(), &address.with("stage", other), other == place);
    html! { <>
        {switch("The stage", (0..stages.len()).map(step).collect())}
        <BoardView route={route.clone()} {view} marks={Rc::new(marks)} description={stage.title()} />
        {ramp()}
        {note(format!("{} {key}", stage.text()))}
        if matches!(stage.step, Step::Tour | Step::Join) {
            {open_button(&route, view)}
        }
    </> }
}

#[component]
pub fn GrayCode(Props { address }: &Props) -> Html {
    /// So many cells are shown at a time, and the first page has this one in its middle.
    const STRIDE: u32 = 8;
    const MIDDLE: u32 = 5;
    const PIECES: &[(&str, &str)] = &[("wazir", "Wazir"), ("knight", "Knight")];
    let pages = (1 << DIMENSIONS_SHOWN) / STRIDE;
    let query = Query::Number((MIDDLE + STRIDE * (turn(address, "cells") % pages)).to_string());
    let piece = euclidean(chosen(address, "code", PIECES));
    let located =
        use_job(Ok(Locate { dimensions: DIMENSIONS_SHOWN, piece, seed: 0, query })).latest();
    let Some(Located::Found { around, .. }) = located.as_deref() else { return Html::default() };
    html! { <>
        <div class="inset">{words_picture(around)}</div>
        <div class="buttons">
            {chooser("The piece", address, "code", PIECES)}
            {another(address, "cells", "Further on")}
        </div>
    </> }
}
