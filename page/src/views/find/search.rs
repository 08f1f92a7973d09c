//! What the two searches show alike: the best so far, how it stands, and the ways to go on.

use super::climb::climb;
use crate::browser::history;
use crate::model::address::Address;
use crate::solver::Run;
use crate::widgets::board::BoardView;
use crate::widgets::extremes::Drawn;
use crate::widgets::onward::open_button;
use crate::widgets::{link, lit_key, note, problem, typeset, typing};
use quarte::command::find::SEED;
use quarte::command::records::{EFFORT, UNTIL};
use quarte::job::Portable;
use quarte::records::published::{Contest, records};
use quarte::records::{BOUND_ENTRY, Ending, Extreme, MAX_EFFORT};
use quarte::tour::Route;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// What "Search longer" multiplies the effort by.
const LONGER: u32 = 4;

/// A finished search is plotted if its history has a start, two gains and an end.
const FEWEST_POINTS: usize = 4;

/// What the job has told so far, if it is running or has ended undecided.
pub fn so_far<T: Portable>(job: &Run<T>) -> Option<Extreme> {
    if !job.is_running() && job.undecided().is_none() {
        return None;
    }
    let (bounds, mut history): (Vec<_>, Vec<_>) =
        job.entries().into_iter().partition(|entry| entry.0 == BOUND_ENTRY);
    // Each route is followed by its value.
    let route = Route::clone(job.found().get(history.len().checked_sub(1)?)?);
    let last = *history.last()?;
    history.push(last);
    let bound = bounds.last()?.1;
    Some(Extreme { route, value: last.1, bound, ending: Ending::Stopped, history })
}

/// When a search is stopped, its address gains the value reached, and so leads to the same route.
#[hook]
pub fn use_address_of_stop(address: &Address, stopped_at: Option<u32>) {
    let stopped_on = use_mut_ref(|| None);
    use_effect_with((address.clone(), stopped_at), move |(address, stopped_at)| {
        let was_stopped = stopped_on.replace(stopped_at.map(|_| address.clone()));
        match stopped_at {
            Some(value) => history::amend(&address.with(UNTIL.name, value)),
            None if was_stopped.as_ref() == Some(address) => history::amend(address),
            None => {}
        }
    });
}

/// A value to stop at is one question's own. So as another question is typed, the field is emptied,
/// unless it has just been typed too.
pub fn forget_stop(event: InputEvent) {
    let name = event.target_unchecked_into::<Element>().get_attribute("name").unwrap_or_default();
    if ![UNTIL.name, EFFORT.name, SEED.name].contains(&name.as_str()) {
        typing::empty_unless_typed(UNTIL.name);
    }
}

/// The words for an extreme.
pub struct Told {
    pub headline: String,
    pub standing: String,
    /// The routes that it was sought among, in words.
    pub among: String,
    /// The published contest that it is in, if the question is just that.
    pub contest: Option<Contest>,
}

/// The job's progress, or else its outcome; and the plot.
pub fn outcome<T: Portable>(job: &Run<T>, extreme: &Extreme, told: &Told) -> Html {
    let records = records().into_iter().filter(|record| Some(record.contest) == told.contest);
    let published =
        records.filter_map(|record| Some(record.beside(record.value_of(&extreme.route)?)));
    let among = note(format!("Among the {}.", told.among));
    let class = match extreme.outcome() {
        "found" if extreme.ending.is_proof() => "yes",
        "none" => "no",
        _ => "",
    };
    html! {
        if job.is_running() {
            <div class="outcome" data-testid="so-far" data-value={extreme.value.to_string()}>
                <h2>{typeset(&told.headline)}</h2>
                {among}
                {job.status_with("Stop")}
                {climb(extreme)}
            </div>
        } else {
            <div class="outcome" role="status" data-testid="result" data-outcome={extreme.outcome()}
                data-value={extreme.value.to_string()}
                data-proved={extreme.ending.is_proof().to_string()}>
                <h2 {class}>{typeset(&told.headline)}</h2>
                <p>{typeset(&told.standing)}</p>
                {among}
                { for published.map(|text| html! {
                    <p class="known" data-testid="record">{typeset(&text)}</p>
                }) }
                if extreme.history.len() >= FEWEST_POINTS { {climb(extreme)} }
                if job.was_cancelled() {
                    {note("This page’s link now leads to this same route.")}
                    <div class="buttons">{job.again("Search again")}</div>
                } else if let Some(why) = job.undecided() {
                    {problem(&why.to_string())}
                    <div class="buttons">{job.again("Search again")}</div>
                } else {
                    {note(format!("Searched for {}.", job.elapsed()))}
                }
            </div>
        }
    }
}

/// `ending` is that of a search that has ended with this route.
pub fn stage(
    address: &Address,
    Drawn { route, view, marks }: Drawn,
    description: &str,
    ending: Option<Ending>,
) -> Html {
    let route = Rc::new(route);
    let key = lit_key(&marks).unwrap_or_default();
    let effort = address.positive(EFFORT.name, 1, MAX_EFFORT).unwrap_or(1);
    let onward = address.without(UNTIL.name);
    let longer = match ending {
        Some(Ending::BudgetSpent) if effort < MAX_EFFORT => {
            Some((onward.with(EFFORT.name, (effort * LONGER).min(MAX_EFFORT)), "Search longer"))
        }
        Some(Ending::GoodEnough) => Some((onward.clone(), "Search on")),
        _ => None,
    };
    html! {
        <div class="stage">
            <BoardView route={route.clone()} {view} marks={Rc::new(marks)}
                description={format!("{description}.")} />
            {key}
            <div class="buttons">
                if !route.cells.is_empty() { {open_button(&route, view)} }
                {longer.map(|(to, label)| link("button", to, label)).unwrap_or_default()}
                if ending.is_some() && !route.cells.is_empty() {
                    {link("button", onward.reseeded(), "Another seed")}
                }
            </div>
        </div>
    }
}
