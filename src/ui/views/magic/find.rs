//! A magic tour of any rectangle, or the reason that there is none.

use super::report::analysis_link;
use crate::command::Command;
use crate::command::find::SEED;
use crate::command::magic_find::{BOARD, DIAGONAL, MagicFind};
use crate::diagram::canvas::MAX_DRAWN_CELLS;
use crate::diagram::{Ink, Marks};
use crate::error::Result;
use crate::magic::Diagonals;
use crate::magic::boards::words::magic_sums;
use crate::magic::boards::{Answer, Reason, Request};
use crate::words::{listed_all, quote};

use crate::model::address::{Address, Screen};
use crate::options::Parameter;
use crate::question::{PIECE, Question};
use crate::tour::{Layer, Route, View};
use crate::ui::solver::use_job;
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::form::{self, Form};
use crate::ui::widgets::onward::{MAX_STUDIED_CELLS, open_button};
use crate::ui::widgets::{
    Props, decided, examples, group, heading, link, lit_key, problem, ramp, ruled_out,
};
use std::rc::Rc;
use yew::prelude::*;

const FIELDS: [Parameter; 3] = [BOARD, PIECE, SEED];
const EXAMPLE: &str = "board=12x12";
const EXAMPLES: [(&str, &str); 9] = [
    ("12×12", EXAMPLE),
    ("48×48", "board=48x48"),
    ("1000×1000", "board=1000x1000"),
    ("8×10", "board=8x10"),
    ("6×12", "board=6x12"),
    ("4×18", "board=4x18"),
    ("10×10", "board=10x10"),
    ("16×16, with diagonals", "board=16x16&diagonal"),
    ("King 8×8", "board=8x8&piece=king"),
];
/// On a longer side, the numbers and the sums are too small to read.
const MAX_NUMBERED_SIDE: u32 = 24;

fn request(address: &Address) -> Result<Request> {
    MagicFind::spec().allow(&address.own_options(), &[])?;
    MagicFind::from_options(address)
}

/// The refusal of the conditions that were brought along, with a way on without them.
fn refusal(unhonoured: &[Parameter], plain: &Address) -> Html {
    let names = listed_all(unhonoured.iter().map(|condition| quote(condition.label)));
    let them = if unhonoured.len() == 1 { "it" } else { "them" };
    html! { <>
        {problem(&format!("the search for a magic tour cannot honour {names}"))}
        <div class="buttons asks">{link("button", plain, &format!("Search without {them}"))}</div>
    </> }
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
pub fn Finder(Props { address }: &Props) -> Html {
    let address = address.or(EXAMPLE);
    let job = use_job(request(&address));
    // They keep their fields, so that they can be cleared, or taken back to Find.
    let mut unhonoured = MagicFind::spec().refused_conditions();
    unhonoured.retain(|condition| address.has(condition));
    let plain = unhonoured.iter().fold(address.clone(), |rest, each| rest.without(each.name));
    let request = request(&plain);
    let answer = job.answer();
    // The last answer stays on the board while another tour of it is sought, or the question is
    // refused.
    let kept = use_mut_ref(|| None::<(Option<Rc<Answer>>, Shown)>);
    let kept = &mut *kept.borrow_mut();
    if let Some(request) = request.ok().filter(|request| request.question.board.flat().is_some()) {
        let is_current = |(old, shown): &(Option<Rc<Answer>>, Shown)| match &answer {
            Some(answer) => old.as_ref().is_some_and(|old| Rc::ptr_eq(old, answer)),
            None => job.is_running() && shown.route.board == request.question.board,
        };
        if !kept.as_ref().is_some_and(is_current) {
            *kept = Some((answer.clone(), Shown::new(&request, answer.as_deref())));
        }
    }
    let shown = kept.as_ref().map(|kept| &kept.1);
    html! {
        <div class="spread follows">
            <div class="heading">
                {heading("Find a magic tour", "Choose a board, and get a *magic* tour of it or the \
                    reason that there is none.")}
                <Form address={address.clone()} submit="Find a magic tour">
                    { for FIELDS.iter().map(|field| form::field(&address, field)) }
                    {Html::from_iter(unhonoured.iter().map(|field| form::field(&address, field)))}
                    {form::crossing("Magic", true, Screen::Find, &[DIAGONAL])}
                    {form::field(&address, &DIAGONAL)}
                </Form>
                {if unhonoured.is_empty() { job.status() } else { refusal(&unhonoured, &plain) }}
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
