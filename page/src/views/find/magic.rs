//! A magic tour of any rectangle, or the reason that there is none.

use crate::canvas::MAX_DRAWN_CELLS;
use crate::model::address::{Address, Screen};
use crate::solver::use_job;
use crate::widgets::board::BoardView;
use crate::widgets::form::{self, Form};
use crate::widgets::lasting::use_last_answer;
use crate::widgets::onward::{MAX_STUDIED_CELLS, analysis_link, open_button};
use crate::widgets::travel::unless_refused;
use crate::widgets::{Props, decided, examples, group, heading, link, lit_key, ramp, ruled_out};
use quarte::command::Command;
use quarte::command::find::SEED;
use quarte::command::magic_find::{BOARD, DIAGONAL, MagicFind};
use quarte::diagram::{Ink, Marks};
use quarte::error::Result;
use quarte::magic::Diagonals;
use quarte::magic::boards::words::magic_sums;
use quarte::magic::boards::{Answer, Reason, Request};
use quarte::question::Question;
use quarte::tour::{Layer, Route, View};
use std::rc::Rc;
use yew::prelude::*;

const EXAMPLE: &str = "board=12x12";
const EXAMPLES: [(&str, &str); 10] = [
    ("12×12", EXAMPLE),
    ("48×48", "board=48x48"),
    ("1000×1000", "board=1000x1000"),
    ("8×10", "board=8x10"),
    ("6×12", "board=6x12"),
    ("4×18", "board=4x18"),
    ("10×10", "board=10x10"),
    ("12×12, with diagonals", "board=12x12&diagonal"),
    ("16×16, with diagonals", "board=16x16&diagonal"),
    ("King 8×8", "board=8x8&piece=king"),
];
/// On a longer side, the numbers and the sums are too small to read.
const MAX_NUMBERED_SIDE: u32 = 24;

fn request(address: &Address) -> Result<Request> {
    MagicFind::spec().allow(&address.own_options(), &[])?;
    MagicFind::from_options(address)
}

/// A tour with its numbers and sums, where there is room for them.
fn view_of(route: &Route) -> View {
    let has_room = route.board.sides().iter().all(|&side| side <= MAX_NUMBERED_SIDE);
    match (route.cells.is_empty(), has_room) {
        (true, _) => View::of(&[]),
        (false, true) => View::of(&[Layer::Path, Layer::Numbers, Layer::Sums]),
        (false, false) => View::of(&[Layer::Path]),
    }
}

/// What the board shows of an answer, or without one of the question.
#[derive(Clone)]
struct Shown {
    route: Rc<Route>,
    marks: Rc<Marks>,
    headline: String,
    /// What a tour's lines add up to.
    sums: String,
}

impl Shown {
    fn new(request: &Request, answer: Option<&Answer>) -> Self {
        let Request { question: Question { board, piece, .. }, diagonal, .. } = request;
        let magic = if *diagonal { "diagonally magic" } else { "magic" };
        let subject = format!("{magic} tour of the {} on {}", piece.title(), board.description());
        let mut route = Route { board: board.clone(), piece: piece.clone(), cells: Vec::new() };
        let mut marks = Marks::default();
        let mut sums = String::new();
        let headline = match answer {
            None => format!("The question, on {}", board.description()),
            Some(Answer::Found { tour, .. }) => {
                route = Route::clone(tour);
                sums = magic_sums(tour);
                if *diagonal {
                    let cells = Diagonals::cells(board.sides()[0]).into_iter().flatten();
                    marks.washes = cells.map(|cell| (cell, Ink::Wash(0))).collect();
                }
                format!("{} {subject}", if tour.is_closed() { "A closed" } else { "An open" })
            }
            Some(Answer::None(reason)) => {
                marks.chequered = true;
                if let Reason::NoTour(obstruction) = reason {
                    marks = ruled_out(obstruction);
                }
                format!("No {subject}")
            }
        };
        Self { route: Rc::new(route), marks: Rc::new(marks), headline, sums }
    }
}

fn outcome(answer: &Answer, shown: &Shown, elapsed: &str) -> Html {
    match answer {
        Answer::Found { tour, method, .. } => {
            let text =
                format!("{} {method} Every move and every sum was then verified.", shown.sums);
            decided(Some(tour), &shown.headline, &text, elapsed)
        }
        Answer::None(reason) => decided(None, &shown.headline, &reason.to_string(), elapsed),
    }
}

fn stage(Shown { route, marks, headline, .. }: &Shown, address: &Address) -> Html {
    let view = view_of(route);
    html! {
        <div class="stage">
            <BoardView route={route.clone()} {view} marks={marks.clone()}
                description={format!("{headline}.")} />
            {lit_key(marks).unwrap_or_default()}
            if !route.cells.is_empty() {
                if route.board.size() > MAX_DRAWN_CELLS { {ramp()} }
                <div class="buttons">
                    {open_button(route, view)}
                    if route.board.size() <= MAX_STUDIED_CELLS {
                        {link("button", analysis_link(route), "Analyse")}
                    }
                    {link("button", address.reseeded(), "Another tour")}
                </div>
            }
        </div>
    }
}

#[component]
pub fn MagicFinder(Props { address }: &Props) -> Html {
    let address = address.or(EXAMPLE);
    let job = use_job(request(&address));
    let request = request(&address.honoured()).ok();
    let request = request.filter(|request| request.question.board.flat().is_some());
    let answer = job.answer();
    let kept = use_last_answer(request.clone(), answer.clone(), |request, answer| {
        Shown::new(request, Some(answer))
    });
    // The last answer stays while another tour of its board is sought, or the question is unsound.
    let stays = |request: &Request, kept: &Shown| {
        answer.is_some() || job.is_running() && kept.route.board == request.question.board
    };
    let shown = match (&request, kept) {
        (None, kept) => kept,
        (Some(request), Some(kept)) if stays(request, &kept) => Some(kept),
        (Some(request), _) => Some(Shown::new(request, None)),
    };
    let shown = shown.as_ref();
    html! {
        <div class="spread follows">
            <div class="heading">
                {heading("Find a magic tour", "Choose a board, and get a *magic* tour of it or the \
                    reason that there is none.")}
                <Form address={address.clone()} submit="Find a magic tour">
                    {form::question(&address, &BOARD, "Seed", &[SEED])}
                    {form::crossing("Magic", true, Screen::Find, &[DIAGONAL])}
                    {form::field(&address, &DIAGONAL)}
                </Form>
                {unless_refused(&address, job.status())}
                if let (Some(answer), Some(shown)) = (&answer, shown) {
                    {outcome(answer, shown, &job.elapsed())}
                }
            </div>
            {shown.map(|shown| stage(shown, &address)).unwrap_or_default()}
            <div class="panel">
                {group("Examples", examples(&address, &EXAMPLES))}
                {link("onward", Address::from(Screen::Complete), "Complete a partly numbered grid")}
                {link("onward", Address::from(Screen::MagicChapter), "How magic tours are built")}
            </div>
        </div>
    }
}
