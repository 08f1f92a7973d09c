//! The timer. It runs while it is shown, the game is unsolved and the tab is in sight.

use super::keeping;
use crate::model::times::{Times, on_a_clock};
use gloo::timers::callback::Interval;
use gloo::utils::document;
use yew::prelude::*;

const KEY: &str = "quarte-timer";
const SECOND: u32 = 1000;

/// `None` if the text cannot be read.
fn stored() -> Option<Times> {
    keeping::read(KEY).map_or(Some(Times::default()), |text| Times::from_text(&text))
}

fn store(change: impl FnOnce(&mut Times)) {
    if let Some(mut times) = stored() {
        change(&mut times);
        keeping::write(KEY, &times.to_text());
    }
}

/// The seconds for which a game has been timed.
pub fn seconds(link: &str) -> u32 {
    stored().map_or(0, |times| times.seconds(link))
}

pub fn reset(link: &str) {
    if seconds(link) > 0 {
        store(|times| times.set(link, 0));
    }
}

#[derive(Properties, PartialEq)]
pub struct TimerProps {
    pub link: String,
    pub is_solved: bool,
}

/// It is a component so that a tick draws nothing else.
#[component]
pub fn Timer(TimerProps { link, is_solved }: &TimerProps) -> Html {
    let shown = use_state(|| stored().is_some_and(|times| times.is_shown));
    let is_shown = *shown;
    let elapsed = use_mut_ref(|| seconds(link));
    let redraw = use_force_update();
    use_effect_with((link.clone(), is_shown && !is_solved), {
        let elapsed = elapsed.clone();
        move |(link, is_running)| {
            let link = link.clone();
            let tick = move || {
                if !document().hidden() {
                    // Another tab may have timed the same game.
                    elapsed.replace_with(|own| seconds(&link).max(*own) + 1);
                    store(|times| times.set(&link, *elapsed.borrow()));
                    redraw.force_update();
                }
            };
            let interval = is_running.then(|| Interval::new(SECOND, tick));
            move || drop(interval)
        }
    });
    let onclick = move |_| {
        store(|times| times.is_shown = !is_shown);
        shown.set(!is_shown);
    };
    let time = on_a_clock(*elapsed.borrow());
    html! {
        <button type="button" class="timer" data-testid="timer" aria-pressed={is_shown.to_string()}
            {onclick}>
            if is_shown { <span class="unseen">{"Timer "}</span>{time} } else { {"Timer"} }
        </button>
    }
}
