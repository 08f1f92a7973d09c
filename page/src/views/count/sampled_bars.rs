//! A count by a measure that is estimated from samples.

use super::approximate::{estimated, use_sampling};
use super::histogram::{Bar, histogram};
use super::measured::{marked, narrowed, summary};
use crate::counts::headline;
use crate::counts::tours::list_address;
use crate::model::address::Address;
use crate::widgets::{link, note, problem};
use quarte::command::approximate::task;
use quarte::command::count::BY;
use quarte::command::list::{LIMIT, RANDOM};
use quarte::count::Row;
use quarte::count::approximate::{Figure, Finding, Sampled};
use quarte::count::frontier::ByMeasure;
use quarte::notation::link::Spelling;
use quarte::tour::{Layer, Measure, View};
use yew::prelude::*;

/// A bar with at least this share leads to so many of its tours, on a board of up to so many cells.
/// Any other's would be slow to draw, so it leads to the one that was kept.
const LEAST_DRAWN_SHARE: f64 = 0.02;
const DRAWN_TOURS: u32 = 6;
const MOST_DRAWN_CELLS: u32 = 150;

#[derive(Properties, PartialEq)]
pub struct SampledBarsProps {
    pub address: Address,
    pub exact: ByMeasure,
    /// Why there is no exact count, if one was tried.
    #[prop_or_default]
    pub children: Html,
}

fn bars(sampled: &Sampled, measure: Measure, address: &Address) -> Vec<Bar> {
    let total = sampled.tally.figure().about;
    if total.is_zero() {
        return Vec::new();
    }
    let bar = |(value, figure): (u32, Figure)| {
        let share = figure.about.over(total);
        let example = sampled.examples.get(&value);
        let is_drawn = share >= LEAST_DRAWN_SHARE
            && example.is_some_and(|tour| tour.board.size() <= MOST_DRAWN_CELLS);
        let spelling = example.filter(|_| !is_drawn).and_then(|tour| Spelling::of(tour).ok());
        let address = match spelling {
            Some(spelling) => spelling.link(View::of(&[Layer::Path])),
            None => {
                let list = list_address(&narrowed(address, measure, value));
                list.with(RANDOM.name, "").with(LIMIT.name, DRAWN_TOURS).to_string()
            }
        };
        let margin = figure.margin().unwrap_or("with no interval".into());
        let count = format!("about {} {margin}", figure.rounded().in_print());
        let doubt = figure.interval().map(|ends| ends.map(|end| end.over(total)));
        Bar { value, share, doubt, count, address }
    };
    sampled.tally.figures().map(bar).collect()
}

#[component]
pub fn SampledBars(SampledBarsProps { address, exact, children }: &SampledBarsProps) -> Html {
    let ByMeasure { request, measure } = exact;
    let wanted = task(address, request);
    let sampling = use_sampling(wanted.clone());
    let sampled = match (wanted, sampling.found.first().map(|found| &found.finding)) {
        (Err(error), _) => return html! { <div class="answer">{problem(&error.to_string())}</div> },
        (_, None) => return html! { <div class="answer">{sampling.status()}</div> },
        (_, Some(Finding::Exact { count, reason })) => {
            let row =
                Row { n: request.last_side(), counts: vec![count.clone()], reason: reason.clone() };
            let none =
                headline(&row, &request.subject(false), &sampling.job.elapsed(), Html::default());
            return html! { <div class="answer">{none}</div> };
        }
        (_, Some(Finding::Sampled(sampled))) => sampled,
    };
    let bars = bars(sampled, *measure, address);
    let marked = marked(address, exact);
    html! { <>
        <div class="stage measured-stage">
            {histogram(*measure, &bars, marked)}
            if !bars.is_empty() { {note("Sampled: each line is a 95% interval, a rare value opens one example, and rarer ones are missing.")} }
        </div>
        <div class="answer measured-stage">
            if bars.iter().any(|bar| bar.doubt.is_some()) { {summary(*measure, &bars, marked)} }
            {sampling.status()}
            {estimated(sampled, &request.subject(false))}
            if !sampling.job.is_running() {
                <div class="buttons">
                    {sampling.onward(address)}
                    {link("button", address.without(BY.name).without(super::measured::TOUR), "The total")}
                </div>
            }
            {children.clone()}
        </div>
    </> }
}
