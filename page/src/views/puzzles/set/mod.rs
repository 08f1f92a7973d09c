//! Setting a puzzle: by choosing its clues on a tour, or by typing its text.
//!
//! An address that holds the tour or the text would give the answer away. So once the solution is
//! unique, the address holds only the puzzle's link, and this tab remembers the rest. Anywhere else
//! it opens in Play.

mod desk;
mod plan;
mod words;

pub use plan::offer;

use super::{Player, chooser};
use crate::browser::{self, history};
use crate::model::address::{Address, Screen};
use crate::model::ladder::{genre_in, usual};
use crate::widgets::Props;
use desk::Desk;
use gloo::utils::window;
use quarte::puzzle::Genre;
use words::WordDesk;
use yew::prelude::*;

const LINK: &str = "link";

/// Where this tab keeps the options that a puzzle's link stands for.
fn key(word: &str) -> String {
    format!("quarte-set-1-{word}")
}

#[component]
pub fn Setter(Props { address }: &Props) -> Html {
    let own = match address.get(LINK) {
        Some(word) => browser::recall(&key(word)).map(|query| Screen::SetPuzzle.with_query(&query)),
        None => Some(address.clone()),
    };
    let play = Address { screen: Screen::Play, ..address.clone() };
    use_effect_with(own.is_none().then(|| play.to_string()), |sent| {
        if let Some(fragment) = sent {
            _ = window().location().replace(fragment);
        }
    });
    let is_hidden = address.get(LINK).is_some();
    match own {
        Some(address) if genre_in(&address) == Genre::Words => {
            html! { <WordDesk {address} {is_hidden} /> }
        }
        Some(address) => html! { <Desk {address} {is_hidden} /> },
        // On a first visit, the router may not be listening yet.
        None => html! { <Player address={play} /> },
    }
}

/// Puts the puzzle's link in the place of the address, unless the visitor has gone on.
fn hide(address: &Address, word: &str) {
    let query = address.to_query();
    browser::remember(&key(word), &query);
    // Without storage, the setter would be sent to Play too.
    if browser::recall(&key(word)) == Some(query) && history::address().as_ref() == Some(address) {
        history::amend(&Screen::SetPuzzle.with(LINK, word));
        browser::announce(history::ADJUSTED);
    }
}

/// `word` is the puzzle's link, once it has one solution.
#[hook]
fn use_hiding(props: &DeskProps, word: Option<String>) {
    let DeskProps { address, is_hidden } = props;
    use_effect_with((address.clone(), word.filter(|_| !is_hidden)), |(address, word)| {
        if let Some(word) = word {
            hide(address, word);
        }
    });
}

fn heading(genre: Genre, text: &str) -> Html {
    let to = |genre| match genre {
        Genre::Knight => Screen::SetPuzzle.into(),
        Genre::Words => Screen::SetPuzzle.with(Genre::PARAMETER.name, genre.name()),
        _ => Screen::SetPuzzle.with_query(usual(genre)),
    };
    html! { <div class="heading">{chooser::heading("Set a puzzle", chooser::games_at(genre, to), text)}</div> }
}

#[derive(Properties, PartialEq)]
struct DeskProps {
    /// With the tour or the text.
    address: Address,
    /// Whether the address bar has the puzzle's link instead.
    is_hidden: bool,
}
