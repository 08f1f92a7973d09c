//! A win: how it is shown, kept and shared.

use super::playing::SHARED;
use crate::browser::{self, motion};
use crate::model::address::Address;
use crate::model::attempt::Attempt;
use crate::model::lessons::Wins;
use crate::widgets::coaching::trail;
use crate::widgets::share::{ShareButton, whole_link};
use gloo::timers::callback::Timeout;
use quarte::diagram::{Ink, Marks};
use yew::prelude::*;

const KEY: &str = "quarte-lessons";
/// Milliseconds in which the colours run along a finished tour.
const SWEEP: u32 = 1200;

fn stored() -> Option<Wins> {
    match browser::kept(KEY) {
        Some(text) if !text.is_empty() => Wins::from_text(&text),
        _ => Some(Wins::default()),
    }
}

/// The wins so far. If the attempt has just been won, `note` adds it to them, and they are stored.
#[hook]
pub fn use_wins<F: Fn(&mut Wins)>(attempt: &Attempt, note: F) -> Wins {
    let is_new = attempt.is_won() && attempt.is_touched;
    use_memo(is_new, |&is_new| {
        if is_new && let Some(mut wins) = stored() {
            note(&mut wins);
            browser::keep(KEY, &wins.to_text());
        }
    });
    wins()
}

pub fn wins() -> Wins {
    stored().unwrap_or_default()
}

/// Once the attempt is won, its cells take their colours one after another.
#[hook]
pub fn use_colours(attempt: &Attempt) -> Option<Marks> {
    let cells = &attempt.route.cells;
    let sweeps = attempt.is_won() && attempt.is_touched && !motion::is_reduced();
    let swept = use_state_eq(|| 0);
    use_effect_with((sweeps, *swept, cells.len()), {
        let swept = swept.setter();
        move |&(sweeps, done, length)| {
            if !sweeps {
                swept.set(0);
            }
            let next = move || swept.set(done + 1);
            let timer =
                (sweeps && done < length).then(|| Timeout::new(SWEEP / length as u32, next));
            move || drop(timer)
        }
    });
    attempt.is_won().then(|| {
        let coloured = if sweeps { *swept } else { cells.len() };
        let mut marks = trail(&attempt.route);
        for (number, wash) in (1..).zip(&mut marks.washes).take(coloured) {
            wash.1 = Ink::heat(number, cells.len());
        }
        marks
    })
}

/// `address` shows the finished tour. Whoever opens the link is asked to find another.
pub fn share_button(attempt: &Attempt, address: &Address) -> Html {
    let route = &attempt.route;
    let title = format!("My knight’s tour of {}", route.board.title());
    let text =
        format!("I took a knight to all {} squares, each just once. Can you?", route.cells.len());
    let address = address.with(SHARED, "");
    html! { <ShareButton {title} {text} link={move |()| whole_link(&address)} or_copies=true /> }
}
