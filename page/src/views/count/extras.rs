//! What else a count can give: one of its tours, one at random, and its tours by starting cell.

use crate::counts::family::list_link;
use crate::counts::plot::heat_scale;
use crate::model::PageError;
use crate::model::address::Address;
use crate::solver::use_job;
use crate::widgets::board::BoardView;
use crate::widgets::onward::open_button;
use crate::widgets::{link, lit_key, note, ruled_out, table, without_sums};
use quarte::board::Cell;
use quarte::count::frontier::{ByStart, Sample};
use quarte::count::{Family, Request};
use quarte::diagram::{Ink, Marks};
use quarte::error::Result;
use quarte::search::{self, Answer, Obstruction};
use quarte::tour::{Layer, Route, View};
use std::rc::Rc;
use yew::prelude::*;

/// The tours of a larger board are shown only when they are asked for.
pub const MOST_SHOWN_CELLS: u32 = 800;

/// Of tours that come from the sampler.
pub const NEARLY_UNIFORM: &str =
    "Sampled, so that each tour is nearly, but not exactly, as likely as any other.";

/// The board with no tour on it, and its fixed ends named.
pub fn board(request: &Request, mut marks: Marks, description: &'static str) -> Html {
    marks.name_ends(request.question.start, request.question.end);
    if marks.washes.is_empty() {
        marks.labels.extend(
            request.question.clues.iter().map(|&(cell, number)| (cell, number.to_string())),
        );
    }
    let route = Rc::new(Route {
        board: request.question.board.clone(),
        piece: request.question.piece.clone(),
        cells: Vec::new(),
    });
    html! { <BoardView {route} view={View::of(&[])} marks={Rc::new(marks)} {description} /> }
}

/// The cells that the reason for a count of 0 speaks of.
pub fn why_none(request: &Request, obstruction: &Obstruction) -> Html {
    let marks = ruled_out(obstruction);
    let key = lit_key(&marks).unwrap_or_default();
    html! { <>{board(request, marks, "Why there is no tour.")}{key}</> }
}

#[derive(Properties, PartialEq)]
pub struct SpecimenProps {
    pub request: Request,
    /// Whether the count is known, and is not 0.
    pub has_tours: bool,
}

/// The board being counted, and then one of its tours.
#[component]
pub fn Specimen(SpecimenProps { request, has_tours }: &SpecimenProps) -> Html {
    let is_shown = *has_tours && request.question.board.size() <= MOST_SHOWN_CELLS;
    let question = if is_shown { request.one_of_them() } else { None };
    let search = question.map(|question| search::Request::new(question.clone()));
    let job = use_job(search.ok_or(PageError::NotReady.into()));
    let answer = job.answer();
    let Some(Answer::Found { tour, .. }) = answer.as_deref() else {
        return board(request, Marks::default(), "The board being counted.");
    };
    let route = Rc::new(Route::clone(tour));
    let view = View::of(&[Layer::Path]);
    html! { <>
        <BoardView route={route.clone()} {view} description="One of the tours counted." />
        <div class="buttons">{note("One of them.")}{open_button(&route, view)}</div>
    </> }
}

#[derive(Properties, PartialEq)]
pub struct RandomProps {
    pub request: Request,
    pub seed: Result<u32>,
}

#[component]
pub fn Random(RandomProps { request, seed }: &RandomProps) -> Html {
    let job = use_job(seed.clone().map(|seed| Sample { request: request.clone(), seed }));
    let Some(drawn) = job.answer() else { return job.status() };
    let route = Rc::new(Route::clone(&drawn.tour));
    let chances = if drawn.is_uniform {
        "Each of the tours counted is equally likely."
    } else {
        NEARLY_UNIFORM
    };
    let view = without_sums(&route);
    html! {
        <>
            <BoardView route={route.clone()} {view} description="A tour drawn at random." />
            <div class="buttons">
                {note(chances)}{open_button(&route, view)}
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct StartsProps {
    pub address: Address,
    pub request: Request,
}

#[component]
pub fn Starts(StartsProps { address, request }: &StartsProps) -> Html {
    let job = use_job(Ok(ByStart(request.clone())));
    let board = &request.question.board;
    let mut counts = match job.answer() {
        Some(all) => board.cells().map(|cell| (cell, all[cell as usize].clone())).collect(),
        None => job.parts::<(Cell, String)>(),
    };
    if counts.is_empty() {
        return job.status();
    }
    counts.sort_unstable_by_key(|(cell, _)| *cell);
    let mut marks = Marks::default();
    let heat = heat_scale(counts.iter().map(|(_, count)| count));
    for (cell, count) in &counts {
        marks.washes.push((*cell, heat(count).unwrap_or(Ink::LightCell)));
        marks.labels.push((*cell, count.clone()));
    }
    let list = list_link(address, Family::Directed);
    let row = |(cell, count): &(Cell, String)| {
        let name = board.name(*cell);
        let count = match count.as_str() {
            "0" => "0".into(),
            count => link("", list.with("start", &name), count),
        };
        vec![name.into(), count]
    };
    let rows = counts.iter().map(row).collect();
    html! {
        <>
            {self::board(request, marks, "How many tours start on each cell.")}
            {job.status()}
            {note("The directed tours that start on each cell. The colours are on a logarithmic \
                scale.")}
            <details>
                <summary>{"As a table"}</summary>
                    {table("Tours by starting cell", &["Cell", "Tours"], rows)}
            </details>
        </>
    }
}
