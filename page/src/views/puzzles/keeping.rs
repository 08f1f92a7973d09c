//! What the games and the drawing have in common: a text in storage, which other tabs write too.

use crate::browser;
use crate::widgets::{durability, note};
use gloo::events::EventListener;
use gloo::utils::window;
use std::cell::Cell;
use yew::prelude::*;

thread_local! {
    static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
}

#[derive(Clone, Copy, PartialEq)]
pub enum Keeping {
    Stored,
    /// Storage is full or blocked.
    Refused,
    /// Storage holds a text that this version cannot read, and so must not replace.
    Unreadable,
}

impl Keeping {
    /// A note, unless all is well. `what` is the work that is at stake.
    pub fn warning(self, what: &str) -> Html {
        match self {
            Self::Stored => Html::default(),
            Self::Refused => note(format!("This browser is not storing {what}.")),
            Self::Unreadable => note(format!(
                "This browser is not storing {what}: it holds earlier work that this version of \
                 Quarte cannot read, which is left as it is. A reload may bring a later version."
            )),
        }
    }
}

/// An empty text is nothing to lose.
pub fn read(key: &str) -> Option<String> {
    browser::kept(key).filter(|text| !text.is_empty())
}

pub fn write(key: &str, text: &str) -> Keeping {
    if browser::keep(key, text) { Keeping::Stored } else { Keeping::Refused }
}

/// For when the visitor has made something. The browser is asked once.
pub fn make_lasting() {
    if !HAS_ASKED.replace(true) {
        yew::platform::spawn_local(async { _ = durability::ask().await });
    }
}

/// Calls back whenever another tab may have written. A page that Back restores has heard nothing.
#[hook]
pub fn use_other_tabs(on_news: Callback<()>) {
    use_effect_with(on_news, |on_news| {
        let listeners = ["storage", "pageshow"].map(|event| {
            let on_news = on_news.clone();
            EventListener::new(&window(), event, move |_| on_news.emit(()))
        });
        move || drop(listeners)
    });
}
