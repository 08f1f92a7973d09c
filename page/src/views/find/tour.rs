//! One piece on one board.

use super::tools::{Tool, trimmed};
use super::{further, pieces};
use crate::browser;
use crate::browser::history;
use crate::model::address::{Address, Screen};
use crate::solver::use_job;
use crate::widgets::board::{
    BoardView, moves_key, picture_switch, pictured, plot, use_viewpoint, with_picture,
};
use crate::widgets::form::{self, Form};
use crate::widgets::found::{Shown, key, outcome};
use crate::widgets::lasting::use_last_answer;
use crate::widgets::onward::open_button;
use crate::widgets::travel::unless_refused;
use crate::widgets::{Props, examples, group, heading, link, note, switch, toggle, typing};
use quarte::command::Command;
use quarte::command::find::{self, Find};
use quarte::error::Result;
use quarte::search::{Request, rules};
use quarte::tour::{Layer, View};
use yew::prelude::*;

const EXAMPLE: &str = "board=8x8&closed";
const EXAMPLES: [(&str, &str); 20] = [
    ("Zebra 10×10", "board=10x10&piece=zebra&closed"),
    ("Giraffe 9×10", "board=9x10&piece=giraffe&closed"),
    ("Camel 8×8", "board=8x8&piece=camel"),
    ("Dudeney’s cube", "board=surface:8x8x8&closed"),
    ("Whirling knight", "board=8x8&whirling&closed"),
    ("Hexagons", "board=hexagon:6&closed"),
    ("Möbius strip", "board=4x12&wrap=mobius&closed"),
    ("Poster 50×50", "board=50x50&poster"),
    ("Quarter-turn", "board=10x10&symmetry=quarter&closed"),
    ("Torus", "board=4x8&wrap=both&closed"),
    ("Box 3×4×5", "board=3x4x5&closed"),
    ("1000×1000", "board=1000x1000&closed"),
    ("Threeleaper 2^10", "board=2^10&piece=threeleaper&closed&euclidean"),
    ("Threeleaper 2^11", "board=2^11&piece=threeleaper&closed&euclidean"),
    ("Zebra 2^14", "board=2^14&piece=zebra&closed&euclidean"),
    ("Zebra 2^15", "board=2^15&piece=zebra&closed&euclidean"),
    ("Knight 3^5", "board=3^5&euclidean"),
    ("Closed 3^5", "board=3^5&closed&euclidean"),
    ("Zebra 3^13", "board=3^13&piece=zebra&euclidean"),
    ("Threeleaper 3^9", "board=3^9&piece=threeleaper&euclidean"),
];

/// Holes painted within this many milliseconds of one another are undone together by Back.
const STROKE: f64 = 400.0;

fn request(address: &Address) -> Result<Request> {
    Find::spec().allow(&address.own_options(), &[])?;
    Find::from_options(address)
}

/// Pointing at the board changes the question as it is typed. If that is unsound, or of another
/// board, it waits in its fields.
fn with_what_is_typed(shown: Address) -> Address {
    let outline = |address: &Address| Some(request(address).ok()?.question.board.plain());
    match form::typed(Screen::Find) {
        Some(typed) if typing::is_waiting() && outline(&typed) == outline(&shown) => {
            typing::discard();
            typed
        }
        _ => shown,
    }
}

fn question(address: &Address) -> Html {
    html! {
        <Form address={address.clone()} submit="Find a tour">
            {form::question(address, &find::BOARD, "Ends, holes, edges and symmetry", &[find::POSTER, find::TILES, find::SEED])}
            {form::crossing("Magic", false, Screen::MagicFind, &[])}
        </Form>
    }
}

#[component]
pub fn Finder(Props { address }: &Props) -> Html {
    let address = address.or(EXAMPLE);
    let request = request(&address);
    let rules = use_job(request.clone().map(|request| rules::Request {
        piece: request.question.piece,
        board: request.question.board,
    }));
    let job = use_job(request.clone());
    let tool = use_state(|| Tool::Look);
    let (viewpoint, look_from) = use_viewpoint(&address, "");
    // The last answer stays on the board until another replaces it, unless the question is being
    // edited there.
    let answer = job.answer();
    let kept = use_last_answer(request.clone().ok(), answer.clone(), |request, answer| {
        Shown::new(request, Some(answer))
    });
    // With cells left over from a larger board, it is the smaller one that is shown.
    let mended = trimmed(&address);
    let drawn = mended.as_ref().map_or(request.clone(), self::request);
    let is_edited = *tool != Tool::Look || kept.is_none() || mended.is_some();
    let editing = drawn.as_ref().ok().filter(|_| answer.is_none() && is_edited);
    let is_stale = answer.is_none() && editing.is_none();
    let shown = editing.map(|request| Shown::new(request, None)).or(kept);
    let last_pick = use_mut_ref(|| 0.0);
    let on_pick = (*tool != Tool::Look).then(|| {
        let tool = *tool;
        let address = address.clone();
        Callback::from(move |cell| {
            // One stroke may pick several cells before the view is drawn again.
            let address = history::address().map_or(address.clone(), |now| now.or(EXAMPLE));
            let address = trimmed(&address).unwrap_or(address);
            let address = with_what_is_typed(address);
            let request = self::request(&address).ok();
            let request = request.filter(|request| cell < request.question.board.size());
            if let Some(next) = request.and_then(|request| tool.apply(&address, &request, cell)) {
                let now = js_sys::Date::now();
                let same_stroke = now - last_pick.replace(now) < STROKE && tool == Tool::Holes;
                history::record(&next.to_string(), !same_stroke);
                browser::announce("hashchange");
            }
        })
    });
    let tools = Tool::ALL.map(|(choice, name)| {
        let setter = tool.setter();
        toggle(name, *tool == choice, Callback::from(move |_| setter.set(choice)))
    });
    let show_picture = |usual: View| {
        let address = address.clone();
        let tool = tool.setter();
        Callback::from(move |picture| {
            tool.set(Tool::Look);
            history::navigate(&with_picture(&address, picture, usual));
        })
    };
    let stage = |Shown { route, marks, headline }: &Shown| {
        let usual = View { viewpoint, ..View::suited_to(route) };
        let is_looked_at = *tool == Tool::Look;
        let suited =
            if is_looked_at { pictured(&address, route, usual) } else { usual.with_picture(None) };
        // Sums come and go with the holes, which would move the board under the pointer.
        let view = if suited.shows(Layer::Sums) { suited.toggled(Layer::Sums) } else { suited };
        html! {
            <div class={classes!("stage", on_pick.is_some().then_some("edited"))}>
                {plot(route, view, look_from.clone()).unwrap_or_else(|| html! {
                    <BoardView route={route.clone()} {view} marks={marks.clone()}
                        description={format!("{headline}.")}
                        {on_pick} paints={*tool == Tool::Holes} />
                })}
                {switch("What pointing at the board does", tools.into())}
                {key(route, marks, view)}
                {moves_key(route, view)}
                <div class="buttons">
                    {picture_switch(route, view, &show_picture(usual))}
                    if !route.cells.is_empty() { {open_button(route, suited)} }
                    if is_stale {
                        {note(format!("The previous answer: {headline}."))}
                    } else if !route.cells.is_empty() {
                        {link("button", address.reseeded(), "Another tour")}
                    }
                </div>
            </div>
        }
    };
    html! {
        <div class="spread follows">
            <div class="heading">
                {heading("Find a tour", "Choose a board and a piece, and get a *tour* or the \
                    reason that there is none.")}
                {question(&address)}
                {unless_refused(&address, job.status())}
                if let Some(mended) = &mended {
                    <div class="buttons">
                        {link("button", mended, "Drop the cells that are off it")}
                    </div>
                }
                if let (Some(answer), Some(shown)) = (&answer, &shown) {
                    {outcome(answer, &shown.headline, &job.elapsed())}
                }
                if let (Some(answer), Ok(request)) = (&answer, &request) {
                    {further::links(&address, request, answer)}
                }
            </div>
            {shown.as_ref().map(stage).unwrap_or_default()}
            <div class="panel">
                {pieces::picker(&address)}
                {group("Examples", examples(&address, &EXAMPLES))}
                if let (Some(rules), Ok(request)) = (rules.answer(), &request)
                    && request.question.piece.is_leaper()
                    && request.question.board.is_square_lattice()
                {
                    {pieces::rules(&request.question.piece, &rules)}
                }
            </div>
        </div>
    }
}
