//! The recurrence and the growth of a range's counts.

use crate::browser;
use crate::model::address::Address;
use crate::solver::use_job;
use crate::widgets::{CopyButton, abridged, button, link, marked, note, prose, topic};
use quarte::command::recurrence::{PROVE, strip};
use quarte::count::recurrence::{self, Found, Standing};
use quarte::count::{Request, listing};
use quarte::words::thousands;
use std::rc::Rc;
use yew::prelude::*;

/// The option of the address that asks for it.
pub const RECURRENCE: &str = "recurrence";
/// A longer recurrence is shown by its first parts and its last.
const MOST_PARTS: usize = 24;
const FIRST_PARTS: usize = 8;
const COEFFICIENT_DIGITS: usize = 21;

/// `None` if the range's boards are not of one width, or its conditions not the same in every file.
pub fn task(address: &Address, request: &Request) -> Option<recurrence::Request> {
    let strip = strip(&request.across(), address).ok().filter(|_| !request.grows_every_side)?;
    Some(recurrence::Request { strip, must_prove: address.flag(PROVE.name) })
}

#[derive(Properties, PartialEq)]
pub struct RecurrenceProps {
    pub address: Address,
    pub task: recurrence::Request,
}

#[component]
pub fn Recurrence(RecurrenceProps { address, task }: &RecurrenceProps) -> Html {
    let job = use_job(Ok(task.clone()));
    let contents = |found: Rc<Found>| {
        let order = found.coefficients.len();
        let name = format!("{}-recurrence.txt", listing::strip_stem(&task.strip.specimen));
        let (copied, saved) = (found.clone(), found.clone());
        let download = move || browser::download(&name, (saved.formula() + "\n").as_bytes());
        html! { <>
            <div data-testid="recurrence" data-value={order.to_string()}
                data-proved={found.standing.is_proof().to_string()}>
                {prose(&summary(&found))}
            </div>
            <p class="prose">{formula(&found)}</p>
            {note(found.standing.to_string())}
            <div class="buttons">
                <CopyButton label="Copy the recurrence" text={move |()| Rc::from(copied.formula())} />
                {button("Download the recurrence", download)}
                if matches!(found.standing, Standing::FitsRemainders { .. }) {
                    {link("button", address.with(PROVE.name, ""), "Prove it, however long it takes")}
                }
                {note(format!("Found in {}.", job.elapsed()))}
            </div>
        </> }
    };
    topic("Recurrence and growth", job.answer().map_or_else(|| job.status(), contents))
}

fn summary(Found { coefficients, growth, from, .. }: &Found) -> String {
    let growth = match coefficients.len() {
        0 => "Long boards have no such tour.".into(),
        order => format!(
            "In the long run, each file multiplies the count by {growth}. The least recurrence has \
             order {}.",
            thousands(order)
        ),
    };
    format!("{growth} If $a(n)$ is the count at length $n$, then for $n ≥ {from}$:")
}

fn formula(found: &Found) -> Html {
    let count = found.parts().count();
    let part = |(place, (back, is_negative, digits)): (usize, (usize, bool, &str))| {
        let sign = match (place, is_negative) {
            (0, false) => "",
            (0, true) => "−",
            (_, false) => "+\u{a0}",
            (_, true) => "−\u{a0}",
        };
        if count > MOST_PARTS && (FIRST_PARTS..count - 1).contains(&place) {
            return Html::from(if place == FIRST_PARTS { " +\u{a0}⋯" } else { "" });
        }
        let coefficient = abridged(digits, COEFFICIENT_DIGITS);
        // Only a long coefficient may be parted from its term.
        let space = if digits.len() > COEFFICIENT_DIGITS { " " } else { "\u{202f}" };
        html! { <>{" "}{sign}{coefficient}{space}{marked(&format!("$a(n − {back})$"))}</> }
    };
    let parts = found.parts().enumerate().map(part).filter(|part| *part != Html::from(""));
    html! { <>{marked("$a(n) =$")}{Html::from_iter(parts)}if count == 0 { {" 0"} }</> }
}
