//! The section Count: exact counts, their symmetries, and the tours that they count.

mod approximate;
mod extras;
mod histogram;
mod list;
mod magic;
mod measured;
mod modulo;
mod sampled_bars;
mod shards;
mod swept;
mod symmetries;

pub use list::Lister;
pub use magic::MagicCounter;

use crate::counts::{ByHalves, family, request};
use crate::solver::use_job;
use crate::widgets::form::{self, Form};
use crate::widgets::travel::unless_refused;
use crate::widgets::{self, Props, fold, group, heading, how_it_works, link, problem};
use quarte::command::approximate::APPROXIMATE;
use quarte::command::count::{BOARD, BY, Count, MEMORY, SHARD, Way};
use quarte::command::count_more::{MODULO, TWICE};
use quarte::count::frontier::{ByMeasure, BySymmetry, Column, Estimate};
use quarte::count::{Family, Request};
use yew::prelude::*;

/// The summary of the form's fold.
const MORE: &str = "Symmetry, ends, holes and more";

/// A button turns each on. It then has a field, so that it holds for the next board too.
const BREAKDOWNS: [(&str, &str); 3] = [
    ("by-symmetry", "By symmetry"),
    ("by-start", "By starting cell"),
    (APPROXIMATE.name, APPROXIMATE.label),
];

const EXAMPLES: [(&str, &str); 23] = [
    ("Closed 6×6", "board=6x6&closed&seed=0"),
    ("Crossings on 6×8", "board=6x8&closed&by=crossings"),
    ("Starts on 6×6", "board=6x6&by-start"),
    ("4×8", "board=4x8"),
    ("4×n", "board=4x1..30"),
    ("Closed 3×n", "board=3x1..100&closed"),
    ("Recurrence of 3×n", "board=3x1..40&closed&recurrence"),
    ("Last digits of 4×10^18", "board=4x10^18&modulo=10^9"),
    ("King’s squares", "board=1..7^2&piece=king&start=top-left&end=bottom-right"),
    ("3×n by symmetry", "board=3x4..30&closed&by-symmetry"),
    ("Closed 5×n", "board=5x1..40&closed"),
    ("Closed 6×n", "board=6x1..20&closed"),
    ("Closed 7×8", "board=7x8&closed"),
    ("Closed 8×8", "board=8x8&closed"),
    ("Closed 10×10", "board=10x10&closed"),
    ("Cube 4×4×4", "board=4x4x4&closed"),
    ("Wazir 14×14", "board=14x14&piece=wazir&closed&seed=0"),
    ("Zebra 10×10", "board=10x10&piece=zebra&closed"),
    ("Box 2×4×4", "board=2x4x4&closed"),
    ("Torus 5×5", "board=5x5&wrap=both&closed"),
    ("Möbius 3×5", "board=3x5&wrap=mobius&closed"),
    ("Triangles of hexagons", "board=triangle:3..8&piece=wazir&closed"),
    ("Whirling 8×8", "board=8x8&whirling&closed"),
];

#[component]
pub fn Counter(Props { address }: &Props) -> Html {
    let address = measured::with_its_question(&address.or(EXAMPLES[0].1));
    let request = request(&address);
    let way =
        request.clone().and_then(|request| Count::way(&address.without(TWICE.name), &request));
    let is_estimate = address.flag("estimate");
    // A random tour and the map of starts come from the sweep, even on four ranks.
    let wants_more = |request: &Request| {
        (address.flag("by-start") || address.get("seed").is_some())
            && request.from.is_none()
            && matches!(request.families[0], Family::Diagrams | Family::Directed)
    };
    let is_four =
        request.as_ref().is_ok_and(|request| request.four_by_n().is_some() && !wants_more(request));
    // One board is drawn beside its count, and a table needs the whole width. Bad input leaves the
    // layout as it was.
    let is_drawn = use_mut_ref(|| true);
    if let (Ok(request), Ok(way)) = (&request, &way) {
        is_drawn.replace(!is_estimate && request.from.is_none() && !matches!(way, Way::BySymmetry));
    }
    let is_drawn = *is_drawn.borrow() && !address.has(&MODULO);
    let breakdowns = BREAKDOWNS.into_iter().filter(|(name, _)| address.flag(name));
    let breakdowns = breakdowns.map(|(name, label)| form::checkbox(&address, name, label));
    let by = address.get(BY.name).map(|name| measured::field(&address, name.parse().ok()));
    let own = address.clone();
    let answer = match (way, &request) {
        _ if address.has(&MODULO) => html! { <modulo::Modulo address={own} /> },
        (Err(error), _) => {
            let refusal = unless_refused(&address, problem(&error.to_string()));
            html! { <div class="answer">{refusal}</div> }
        }
        (Ok(Way::InShards(task)), _) if !is_estimate => {
            html! { <shards::InShards address={own} task={*task} /> }
        }
        _ if is_estimate => html! { <Estimated address={own} /> },
        (Ok(Way::BySymmetry), Ok(request)) => {
            let task = BySymmetry { request: Column::All.request(request), diagrams: None };
            html! { <symmetries::Symmetries address={own} {task} /> }
        }
        (Ok(Way::ByMeasure(measure)), Ok(request)) => {
            let task = ByMeasure { request: request.clone(), measure };
            html! { <measured::Measured address={own} {task} /> }
        }
        (Ok(Way::Approximately(task)), _) => match (task.by, task.request) {
            (Some(measure), request) => {
                let exact = ByMeasure { request, measure };
                html! { <sampled_bars::SampledBars address={own} {exact} /> }
            }
            (None, request) => html! { <approximate::Approximated address={own} {request} /> },
        },
        (_, Ok(request)) if is_four => html! {
            <ByHalves address={own.clone()}>
                if request.from.is_some() {
                    <div class="buttons">{swept::by_symmetry(&own)}</div>
                } else {
                    <swept::Below address={own} request={request.clone()} />
                }
            </ByHalves>
        },
        _ => html! { <swept::Swept address={own} /> },
    };
    html! {
        <div class={if is_drawn { "spread answers" } else { "sheet" }}>
            <div class="heading">
                {heading("Count the tours", "Give a board, and get the number of its *tours*. \
                    A range such as 5x1..40 gives a table.")}
                <Form address={address.clone()} submit="Count">
                    {form::question_with(&address, &BOARD, MORE, &[MODULO, MEMORY, SHARD],
                        family::folded(&address, request.as_ref().ok()))}
                    {Html::from_iter(by.into_iter().chain(breakdowns))}
                </Form>
            </div>
            {answer}
            <div class="panel">
                {group("Examples", widgets::examples(&address, &EXAMPLES))}
                {how_it_works("A tour and its reversal count once, or twice if they are directed. \
                    Where moves are one-way, every count is of directed tours. \
                    The board is swept cell by cell, remembering only how the paths so far meet \
                    the edge of the sweep. So the work depends on the board’s width far more than \
                    on its length. Where tours are few, they are met one by one. Symmetric tours \
                    are counted on the folded board. The knight’s tours of 4×n are counted by \
                    their *half-tours*, up to 4×1,000,000. An estimate grows tours at random, \
                    and weighs each by one over its chance.")}
                {fold("Share a large count", html! { <shards::AddUp /> })}
            </div>
        </div>
    }
}

#[component]
fn Estimated(Props { address }: &Props) -> Html {
    let job = use_job(request(address).map(Estimate));
    let Some(forecast) = job.answer() else { return job.status() };
    html! { <>
        <p class="outcome" data-testid="result">{forecast.cost.to_string()}</p>
        <div class="buttons">
            {link("button", address.without("estimate").to_string(), "Count them")}
        </div>
    </> }
}
