//! Where the page is scrolled to: the top of a new screen, the old place after Back, and an answer
//! that was asked for.

use crate::model::address::Screen;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, document_element, history, window};
use std::cell::Cell;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, HtmlCanvasElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// A screen's figures arrive after its text and move it, so its height is read so many times.
const TRIES: u32 = 400;
/// Milliseconds between them.
const INTERVAL: u32 = 50;

thread_local! {
    /// The screen on which the visitor has asked for something, if they have done nothing since.
    static ASKED_ON: Cell<Option<Screen>> = const { Cell::new(None) };
    /// The place that Back has found, until the visitor does anything.
    static RETURNING_TO: Cell<Option<f64>> = const { Cell::new(None) };
}

/// Keeps the place in the current entry of the history, before a link is followed.
pub(super) fn mark() {
    let place = window().scroll_y().unwrap_or(0.0);
    if place > 0.0 {
        _ = history().replace_state(&place.into(), "");
    }
}

fn marked_place() -> Option<f64> {
    history().state().ok()?.as_f64()
}

/// After any change of address.
pub fn arrive(is_new_screen: bool) {
    let place = marked_place();
    RETURNING_TO.set(place);
    if let Some(place) = place {
        // Not at once, since the page's other module may have yet to see it.
        Timeout::new(INTERVAL, || _ = history().replace_state(&JsValue::NULL, "")).forget();
        return_to(place, 0, TRIES);
    } else if is_new_screen {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

fn return_to(place: f64, last_height: i32, tries: u32) {
    if RETURNING_TO.get() != Some(place) || tries == 0 {
        return;
    }
    let height = document_element().scroll_height();
    if height != last_height {
        window().scroll_to_with_x_and_y(0.0, place);
    }
    Timeout::new(INTERVAL, move || return_to(place, height, tries - 1)).forget();
}

/// Scrolls to the first element that matches, if there is one.
fn show(selector: &str, position: ScrollLogicalPosition) -> Option<Element> {
    let element = document().query_selector(selector).ok()??;
    let options = ScrollIntoViewOptions::new();
    options.set_block(position);
    element.scroll_into_view_with_scroll_into_view_options(&options);
    Some(element)
}

/// [`show`], once a new screen has been scrolled to its top, unless Back has found an older place.
pub fn later(selector: &'static str, position: ScrollLogicalPosition) {
    if marked_place().is_none() {
        Timeout::new(0, move || _ = show(selector, position)).forget();
    }
}

fn screen() -> Option<Screen> {
    Some(super::history::address()?.screen)
}

/// After a job has been drawn. If it was asked for, its answer or its Cancel is brought into view.
pub fn reveal() {
    let shown = |id: &str| show(&format!("[data-testid={id}]"), ScrollLogicalPosition::Nearest);
    if ASKED_ON.get().is_some_and(|asked_on| screen() == Some(asked_on)) {
        _ = ["error", "result", "cancel"].into_iter().find_map(shown);
    }
}

pub(super) fn listen() {
    let on = |name, handler: fn(&Event)| {
        let early = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&document(), name, early, handler).forget();
    };
    for name in ["pointerdown", "wheel", "keydown"] {
        on(name, |_| {
            ASKED_ON.set(None);
            RETURNING_TO.set(None);
        });
    }
    // A board must not move under the pointer, though its view is drawn again.
    on("pointermove", |event| {
        if event.target().is_some_and(|target| target.has_type::<HtmlCanvasElement>()) {
            ASKED_ON.set(None);
        }
    });
    on("submit", |_| ASKED_ON.set(screen()));
    on("click", |event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        ASKED_ON.set(target.and_then(|target| target.closest(".asks a").ok()?).and(screen()));
    });
}
