//! The link, the downloads, and the tour as text.

use crate::browser::history;
use crate::widgets::export::{embed_code, save};
use crate::widgets::onward::Onward;
use crate::widgets::{CopyButton, button, fold, group, note, sentence};
use quarte::error::Result;
use quarte::notation::write;
use quarte::tour::{Route, View};
use std::rc::Rc;
use yew::prelude::*;

/// The longest tour that is written out on the page.
const MAX_TEXT_CELLS: u32 = 4096;
/// In pixels, of a frame with room for the board and its playback.
const EMBEDDED_HEIGHT: u32 = 560;

/// What depends on the route alone, and is too slow to work out at every step of playback.
pub struct Prepared {
    text: Option<AttrValue>,
    /// An error if the route has no link.
    onward: Result<Onward>,
}

impl Prepared {
    pub fn has_link(&self) -> bool {
        self.onward.is_ok()
    }

    pub fn of(route: &Route) -> Self {
        Self {
            onward: Onward::of(route, true),
            text: (route.board.size() <= MAX_TEXT_CELLS).then(|| write::grid(route).into()),
        }
    }
}

/// How the names of its files begin.
pub fn stem(route: &Route) -> String {
    format!("{}-{}", route.piece, route.board).replace(['^', ','], "-")
}

pub fn link_button(prepared: &Prepared) -> Html {
    let address = Callback::from(|()| Rc::from(history::whole_address()));
    match &prepared.onward {
        Err(why) => note(sentence(&why.to_string())),
        Ok(_) => {
            html! { <div class="buttons"><CopyButton label="Copy link" text={address} /></div> }
        }
    }
}

pub fn onward(prepared: &Prepared, view: View) -> Html {
    let Ok(onward) = &prepared.onward else { return Html::default() };
    let links = onward.links(View { step: None, ..view });
    group("Take it further", html! { <div class="buttons">{links}</div> })
}

pub fn files(route: &Rc<Route>, prepared: &Prepared) -> Html {
    let file = |label, extension: &'static str, write: fn(&Route) -> String| {
        let route = route.clone();
        button(label, move || save(&stem(&route), extension, write(&route).as_bytes()))
    };
    group(
        "Data",
        html! { <>
            <div class="buttons">
                {file("Grid", "txt", write::grid)}
                {file("Moves", "moves.txt", write::moves)}
                {file("CSV", "csv", write::csv)}
                {file("JSON", "json", write::json)}
                if route.board.is_hypercube() { {file("Binary words", "words.txt", write::words)} }
                if prepared.onward.is_ok() {
                    <CopyButton label="Copy embed code" text={|()| embed_code(&history::fragment(), "A tour", EMBEDDED_HEIGHT)} />
                }
            </div>
            if let Some(text) = &prepared.text {
                {fold("The tour as text", html! {
                    <pre class="scrolls" tabindex="0" data-testid="grid">{text}</pre>
                })}
            }
        </> },
    )
}
