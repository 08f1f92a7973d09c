//! A second computation of a count, when it is asked for.

use crate::model::address::Address;
use crate::solver::use_job;
use crate::widgets::{link, note, verdicts};
use quarte::command::count_more::TWICE;
use quarte::count::second::{Comparison, Method, Recount};
use yew::prelude::*;

/// The button that asks for it, or else what it finds. Nothing, if there is no second method.
pub fn offer(address: &Address, task: Recount) -> Html {
    if address.flag(TWICE.name) {
        return html! { <Twice {task} /> };
    }
    html! { if Recount::check(&task.request).is_ok() {
        <div class="buttons">{link("button", address.with(TWICE.name, ""), "Check by a second method")}</div>
    } }
}

#[derive(Properties, PartialEq)]
struct TwiceProps {
    task: Recount,
}

#[component]
fn Twice(TwiceProps { task }: &TwiceProps) -> Html {
    let job = use_job(Ok(task.clone()));
    let Some(comparisons) = job.answer() else { return job.status() };
    let is_made = comparisons.iter().any(|comparison| comparison.second != Method::Argument);
    let verdict = format!("A second computation agrees, in {}.", job.elapsed());
    let said = |comparison: &Comparison| note(comparison.to_string());
    html! {
        <div class="panel" data-testid="twice">
            if is_made { {verdicts(vec![(true, verdict)])} }
            {Html::from_iter(comparisons.iter().map(said))}
        </div>
    }
}
