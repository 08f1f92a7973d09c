//! The front door: what a tour is, and a picture that leads to each section.

use crate::browser::{self, motion};
use crate::model::address::{Address, Screen};
use crate::model::attempt::Attempt;
use crate::model::explore::Action;
use crate::model::survey::Survey;
use crate::widgets::board::vignette;
use crate::widgets::coaching::{self, saying};
use crate::widgets::{button_if, link, marked, prose};
use gloo::utils::document_element;
use quarte::diagram::Marks;
use quarte::tour::historic::route;
use quarte::tour::{Layer, Route, View};
use yew::prelude::*;

pub const QUESTION: &str = "Can a knight visit every square just once?";
/// Remembered in a tab that has shown the tour at rest.
const SEEN: &str = "quarte-front-seen";

/// Whether the knight draws the tour. The front page's address soon becomes the tour's link, which
/// people copy, and which the reload for threads opens again. So arriving by that counts too.
pub fn opens(fragment: &str, is_arrival: bool) -> bool {
    let is_wanted = match Address::parse(fragment) {
        Some(address) => address.screen == Screen::Home,
        None => is_arrival && browser::recall(SEEN).is_none(),
    };
    is_wanted && !motion::is_reduced() && document_element().closest(".embed") == Ok(None)
}

pub fn note_seen() {
    browser::remember(SEEN, "true");
}

/// In the place of playback, once the visitor has taken the knight over.
pub fn coach(attempt: &Attempt, act: &Callback<Action>) -> Html {
    let route = &attempt.route;
    let words = match Survey::of(route).trouble() {
        _ if attempt.is_won() => saying("You did it!", &coaching::achievement(route)),
        Some(trouble) => coaching::trouble(&trouble),
        None => saying("Your move.", "Jump in an L, to a green square."),
    };
    html! {
        <div class="takeover">
            <div role="status" data-testid="coach">{coaching::objection(attempt).unwrap_or(words)}</div>
            <div class="buttons">
                {button_if(attempt.can_go_back(), "Undo", act.reform(|_| Action::TakeBack))}
                {link("button", Screen::Draw.with("tour", attempt.word()), "Go on in Draw")}
                {button_if(true, "Show the tour", act.reform(|_| Action::ShowWhole))}
            </div>
        </div>
    }
}

pub fn welcome() -> Html {
    html! {
        <div class="heading welcome">
            <header class="heading">
                <h1>{QUESTION}</h1>
                {prose("It can, and you can make such a *tour* too. In William Beverley’s, every \
                    row and column adds up to 260.")}
            </header>
            <div class="buttons">
                {link("button primary", Address::from(Screen::Lessons), "Try it on a small board")}
            </div>
        </div>
    }
}

pub fn doors() -> Html {
    let door = |screen: Screen, title: &str, text: &str, route: Route, layers: &[Layer]| {
        html! {
            <a class="door" href={Address::from(screen).to_string()}>
                {vignette(route, View::of(layers), Marks::default())}
                <h2>{title}</h2>
                <p>{marked(text)}</p>
            </a>
        }
    };
    let small = route("euler-6x6");
    let begun = small.with_cells(small.cells[..11].into());
    let line = &[Layer::Path];
    html! {
        <nav class="doors" aria-label="Where to go next">
            {door(Screen::Find, "Find a tour", "Any piece on any board, or why there is none.",
                route("perec"), line)}
            {door(Screen::Count, "Count them", "Exactly, even when there are trillions.",
                small, line)}
            {door(Screen::Draw, "Draw your own", "Move by move, with a hint when you are stuck.",
                begun, &[Layer::Path, Layer::Numbers])}
            {door(Screen::Theory, "Read the theory", "Four chapters, with figures to play with.",
                route("jaenisch"), &[Layer::Path, Layer::Quartes])}
            {door(Screen::Historic, "Twelve centuries", "Famous tours, from al-Adli to Euler and \
                Perec.",
                route("al-adli"), line)}
            {door(Screen::Open, "Check yours", "Paste a tour, and see whether it is right.",
                route("de-moivre"), &[Layer::Heat])}
        </nav>
    }
}
