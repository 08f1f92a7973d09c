//! The document's title, which names a tab, a bookmark and a shared link.

use gloo::utils::document;
use std::cell::RefCell;
use yew::prelude::*;

#[derive(Default)]
struct Titles {
    /// `None` while the screen belongs to the page's other module.
    of_screen: Option<String>,
    /// A view's own name for what it shows.
    of_subject: Option<String>,
}

thread_local! {
    static TITLES: RefCell<Titles> = RefCell::default();
}

fn change(change: impl FnOnce(&mut Titles)) {
    TITLES.with_borrow_mut(|titles| {
        change(titles);
        if let Some(of_screen) = &titles.of_screen {
            let title = titles.of_subject.as_ref().unwrap_or(of_screen);
            document().set_title(&format!("{title} · Quarte"));
        }
    });
}

/// For the router, as it draws.
pub fn name_screen(title: Option<String>) {
    change(|titles| titles.of_screen = title);
}

/// Names the document after what a view shows, for as long as it does.
#[hook]
pub fn use_title(title: String) {
    use_effect_with(title, |title| {
        let title = title.clone();
        change(|titles| titles.of_subject = Some(title.clone()));
        move || change(|titles| _ = titles.of_subject.take_if(|shown| *shown == title))
    });
}
