//! Where the page is scrolled to: the top of a new screen, the old place after Back, and what a
//! tap has caused.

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

/// What may answer a question, the most pressing first.
const ANSWERS: [&str; 4] =
    ["[data-testid=error]", "[data-testid=result]", "[data-testid=cancel]", ".reply"];
/// What an answer speaks of: the stage, or failing that one of its boards.
const SUBJECTS: &str = ".spread > .stage, .spread > .stage canvas";

#[derive(Clone, Copy, PartialEq)]
enum Deed {
    /// A form was sent, or something was chosen in an element of the class `asks`.
    Asked,
    /// Any other button was pressed.
    Pressed,
}

thread_local! {
    /// What the visitor did on which screen, if they have done nothing since.
    static LAST_DEED: Cell<Option<(Deed, Screen)>> = const { Cell::new(None) };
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

fn first(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

fn all(selector: &str) -> Vec<Element> {
    let Ok(found) = document().query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|place| found.get(place)?.dyn_into().ok()).collect()
}

fn show(element: &Element, position: ScrollLogicalPosition) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(position);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Scrolls to the first element that matches, once a new screen has been scrolled to its top,
/// unless Back has found an older place.
pub fn later(selector: &'static str, position: ScrollLogicalPosition) {
    if marked_place().is_none() {
        Timeout::new(0, move || _ = first(selector).inspect(|found| show(found, position)))
            .forget();
    }
}

/// Scrolls a row sideways, and the page not at all.
pub fn centre_in_row(selector: &str) {
    let Some(item) = first(selector) else { return };
    let Some(row) = item.parent_element() else { return };
    let [middle, wanted] = [&item, &row].map(|element| {
        let bounds = element.get_bounding_client_rect();
        bounds.left() + bounds.width() / 2.0
    });
    row.scroll_by_with_x_and_y(middle - wanted, 0.0);
}

fn screen() -> Option<Screen> {
    Some(super::history::address()?.screen)
}

fn last_deed() -> Option<Deed> {
    let (deed, done_on) = LAST_DEED.get()?;
    (screen() == Some(done_on)).then_some(deed)
}

fn fit_together(a: &Element, b: &Element) -> bool {
    let (a, b) = (a.get_bounding_client_rect(), b.get_bounding_client_rect());
    let height = a.bottom().max(b.bottom()) - a.top().min(b.top());
    height <= f64::from(document_element().client_height())
}

/// After a view has been drawn. If something was asked, the answer is brought into view, and with
/// it as much of its subject as there is room for.
pub fn reveal() {
    if last_deed() != Some(Deed::Asked) {
        return;
    }
    let answer = ANSWERS.into_iter().find_map(first);
    let fits = |subject: &Element| fit_together(subject, answer.as_ref().unwrap_or(subject));
    let subject = all(SUBJECTS).into_iter().find(fits);
    for element in subject.iter().chain(&answer) {
        show(element, ScrollLogicalPosition::Nearest);
    }
}

/// Brings a new message into view, if it follows a button. One that follows typing, or a tap on a
/// board, must not move the page.
pub fn reveal_message(message: &Element) {
    if last_deed().is_some() {
        show(message, ScrollLogicalPosition::Nearest);
    }
}

fn deed_of(click: &Event) -> Option<Deed> {
    let target = click.target()?.dyn_into::<Element>().ok()?;
    let is_in = |selector| matches!(target.closest(selector), Ok(Some(_)));
    if is_in(".asks :is(a, button)") {
        return Some(Deed::Asked);
    }
    is_in("button, .file").then_some(Deed::Pressed)
}

pub(super) fn listen() {
    let on = |name, handler: fn(&Event)| {
        let early = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&document(), name, early, handler).forget();
    };
    for name in ["pointerdown", "wheel", "keydown"] {
        on(name, |_| {
            LAST_DEED.set(None);
            RETURNING_TO.set(None);
        });
    }
    // A board must not move under the pointer, though its view is drawn again.
    on("pointermove", |event| {
        if event.target().is_some_and(|target| target.has_type::<HtmlCanvasElement>()) {
            LAST_DEED.set(None);
        }
    });
    on("submit", |_| LAST_DEED.set(Some(Deed::Asked).zip(screen())));
    on("click", |event| LAST_DEED.set(deed_of(event).zip(screen())));
}
