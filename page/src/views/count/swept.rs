//! The count of one board or of a range, on any board but the knight's four ranks.

use super::approximate::{self, Approximated};
use super::extras::{self, MOST_SHOWN_CELLS};
use super::list::FirstFew;
use super::symmetries::{Symmetries, unsorted};
use quarte::words::thousands;

use crate::counts::range::Range;
use crate::counts::tours::list_address;
use crate::counts::{headline, request, twice};
use crate::model::PageError;
use crate::model::address::{Address, Screen};
use crate::solver::{highest_cap, use_job};
use crate::widgets::{Props, link, note, topic};
use quarte::count::frontier::{BySymmetry, Column, Cost, Estimate, MAX_BY_START_CELLS};
use quarte::count::second::Recount;
use quarte::count::{Family, Reason, Request, Row};
use quarte::run::memory::MEGABYTE;
use quarte::tour::Measure;
use std::rc::Rc;
use yew::prelude::*;

/// A list that is expected to take longer than this waits to be asked for.
const MOST_UNASKED_MILLISECONDS: u64 = 1500;
/// So does the table of symmetries on a larger board than this.
const MOST_UNASKED_CELLS: u32 = 100;
/// While a count that is expected to take longer than this runs, an estimate is offered.
const MOST_AWAITED_MILLISECONDS: u64 = 5000;

/// A count is not begun if it is forecast at this many times the most memory that a tab can have.
const HOPELESS_CAPS: f64 = 4.0;

fn is_hopeless(cost: &Cost) -> bool {
    let most_bytes = HOPELESS_CAPS * f64::from(highest_cap()) * MEGABYTE as f64;
    matches!(cost, Cost::Sweep { size, is_split: false, .. } if size.bytes > most_bytes)
}

pub fn by_symmetry(address: &Address) -> Html {
    let address = unsorted(address).without("seed").without("by-start").without("bfile");
    link("button", address.with("by-symmetry", ""), "By symmetry")
}

/// What else can be done with a count that is not 0.
fn offers(address: &Address, request: &Request, cost: Option<&Cost>) -> Html {
    let offers_starts = !request.question.closed
        && request.question.start.or(request.question.end).is_none()
        && matches!(request.families[0], Family::Diagrams | Family::Directed)
        && request.question.board.size() <= MAX_BY_START_CELLS
        && cost.is_some_and(Cost::allows_starts);
    html! { <>
        if cost.is_some() {
            {link("button", address.without("by-start").reseeded(), "Draw one at random")}
        }
        if offers_starts {
            {link("button", address.without("seed").with("by-start", ""), "By starting cell")}
        }
    </> }
}

#[component]
pub fn Swept(Props { address }: &Props) -> Html {
    let request = request(address);
    let forecast = use_job(request.clone().map(Estimate)).answer();
    let hopeless =
        forecast.as_ref().map(|forecast| &forecast.cost).filter(|cost| is_hopeless(cost));
    let hopeless = hopeless.filter(|_| request.as_ref().is_ok_and(|it| it.from.is_none()));
    let job =
        use_job(if hopeless.is_some() { Err(PageError::NotReady.into()) } else { request.clone() });
    let Ok(request) = request else { return html! { <div class="answer">{job.status()}</div> } };
    let cost = forecast.as_ref().map(|forecast| &forecast.cost);
    let oeis = forecast.as_ref().and_then(|forecast| forecast.oeis);
    let single = |row: &Row| {
        let more = match &row.reason {
            None => offers(address, &request, cost),
            Some(Reason::OnlyClosedTours) => {
                link("button", address.with("closed", ""), "Count the closed tours")
            }
            // The finder would take a closed tour, whose symmetry no path need have.
            Some(_) if request.question.symmetry.is_some() && !request.question.closed => {
                Html::default()
            }
            Some(_) if request.families[0] == Family::Symmetric => Html::default(),
            Some(Reason::ValuesUnmet(_)) => Html::default(),
            Some(Reason::RuledOut { .. }) => {
                link("button", address.carried_to(Screen::Find), "Change the board in Find")
            }
            Some(_) => link("button", address.carried_to(Screen::Find), "See why on the board"),
        };
        html! { <>
            {headline(row, &request.subject(row.counts[0] == "1"), &job.elapsed(), more)}
            if request.question.is_one_way() && row.reason.is_none() {
                {note("Some moves are one-way, so each tour is counted with its direction.")}
            }
            {oeis.as_ref().map(|oeis| note(format!("OEIS {oeis}."))).unwrap_or_default()}
        </> }
    };
    let slowing_cap = cost.filter(|_| job.is_running()).and_then(Cost::slowing_cap);
    let may_allow_more = job.cap_reached().or(slowing_cap).is_some_and(|cap| cap < highest_cap());
    let allow_more = html! {
        if may_allow_more {
            {link("button", address.with("memory", highest_cap()).to_string(),
                &format!("Allow {} MB", thousands(highest_cap())))}
        }
    };
    let out_of_reach = hopeless.map(|cost| approximate::why_not_exact(&cost.to_string()));
    let out_of_reach = out_of_reach.or_else(|| approximate::out_of_reach(&job));
    // A range that has begun keeps its exact rows.
    if let Some(why) = out_of_reach.clone().filter(|_| request.from.is_none() || job.is_refused()) {
        return html! {
            <Approximated address={address.clone()} {request}>
                {why}
                if may_allow_more { <div class="buttons">{allow_more}</div> }
            </Approximated>
        };
    }
    let is_long =
        |cost: &Cost| *cost == Cost::Measured || cost.milliseconds() > MOST_AWAITED_MILLISECONDS;
    let offers_estimate = out_of_reach.is_some() || job.is_running() && cost.is_some_and(is_long);
    let status = html! { <>
        if job.answer().is_none() { {cost.map(|cost| note(cost.to_string())).unwrap_or_default()} }
        {job.status()}
        if may_allow_more || offers_estimate {
            <div class="buttons">
                {allow_more}
                if offers_estimate { {approximate::instead(address)} }
            </div>
        }
    </> };
    if request.from.is_some() {
        // Rows that have come in stay, even if the sweep is cancelled or runs out of memory.
        let rows = job.answer().unwrap_or_else(|| Rc::new(job.rows()));
        let elapsed = job.answer().map(|_| job.elapsed());
        return html! { <>
            {status}
            if !rows.is_empty() {
                <Range {rows} request={request.clone()} address={address.clone()} {elapsed} />
                <div class="buttons">{by_symmetry(address)}</div>
            }
        </> };
    }
    let row = job.answer().and_then(|rows| rows.first().cloned());
    let reason = row.as_ref().and_then(|row| row.reason.as_ref());
    let any = row.as_ref().is_some_and(|row| row.counts[0] != "0");
    html! { <>
        <div class="answer">{status}{row.as_ref().map(single).unwrap_or_default()}</div>
        <div class="stage">
            if let Some(Reason::RuledOut { obstruction, .. }) = reason {
                {extras::why_none(&request, obstruction)}
            } else if any && address.flag("by-start") {
                <extras::Starts request={request.clone()} address={address.clone()} />
            } else if any && address.get("seed").is_some() {
                <extras::Random request={request.clone()} seed={address.seed()} />
            } else {
                <extras::Specimen request={request.clone()} has_tours={any} />
            }
        </div>
        if any { <Below address={address.clone()} {request} /> }
    </> }
}

#[derive(Properties, PartialEq)]
pub struct BelowProps {
    pub address: Address,
    pub request: Request,
}

/// The symmetries and the first tours of one board's count, once it is known.
#[component]
pub fn Below(BelowProps { address, request }: &BelowProps) -> Html {
    let forecast = use_job(Ok(Estimate(request.clone()))).answer();
    let cells = request.question.board.size();
    // The count has just been made, so it comes from memory.
    let count = use_job(Ok(request.clone())).answer().map(|rows| rows[0].counts[0].clone());
    let (Some(forecast), Some(count)) = (forecast, count.filter(|count| count != "0")) else {
        return Html::default();
    };
    let is_quick = forecast.cost.milliseconds() <= MOST_UNASKED_MILLISECONDS;
    let plain = Column::All.request(request);
    let again = Recount { request: request.clone(), counts: vec![count.clone()] };
    let diagrams = (plain == *request).then_some(count);
    let has_table =
        cells <= MOST_UNASKED_CELLS && diagrams.is_some() && forecast.cost != Cost::Measured;
    html! {
        <div class="below">
            {twice::offer(address, again)}
            if request.question.clues.is_empty() {
                {topic("By symmetry", html! {
                    if has_table {
                        <Symmetries address={address.clone()}
                            task={BySymmetry { request: plain, diagrams }} />
                    } else {
                        <div class="buttons">{by_symmetry(address)}</div>
                    }
                })}
            }
            if Measure::Turns.check_on(&request.question.board, &request.question.piece).is_ok() {
                {topic("By a measure", super::measured::offers(address, &request.question))}
            }
            {topic("The tours", html! {
                if cells <= MOST_SHOWN_CELLS && (is_quick || !forecast.cost.is_numbered()) {
                    <FirstFew address={address.clone()} request={request.clone()} />
                } else {
                    <div class="buttons">{link("button", list_address(address), "List them")}</div>
                }
            })}
        </div>
    }
}
