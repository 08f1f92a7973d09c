//! A button that goes when it is pressed hands the focus on, so that the keyboard keeps its place.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{body, document};
use js_sys::{Function, Object, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

/// The button may go only when a store or the solver has answered, so it is looked at so often.
const TRIES: u32 = 40;
/// Milliseconds between them.
const INTERVAL: u32 = 50;

/// The elements round a button, from the innermost to its screen.
fn surroundings(button: &Element) -> Vec<Element> {
    let ancestors = std::iter::successors(button.parent_element(), |each| each.parent_element());
    ancestors.take_while(|each| !matches!(each.id().as_str(), "views" | "explore")).collect()
}

/// What has taken the button's place in its row; or else the board, or what was round the button.
fn heir(surroundings: &[Element]) -> Option<Element> {
    let nearest = surroundings.iter().find(|each| each.is_connected())?;
    let within = |place: &Element, selector| place.query_selector(selector).ok()?;
    let is_row = nearest.matches(".buttons").unwrap_or(false);
    let neighbour = within(nearest, "button:enabled, a[href]").filter(|_| is_row);
    let board = || within(&nearest.closest(".spread").ok()??, "canvas[tabindex]");
    neighbour.or_else(board).or_else(|| {
        nearest.set_attribute("tabindex", "-1").ok()?;
        Some(nearest.clone())
    })
}

fn focus_without_scrolling(element: &Element) -> Option<()> {
    let options = Object::new();
    Reflect::set(&options, &"preventScroll".into(), &true.into()).ok()?;
    let focus: Function = Reflect::get(element, &"focus".into()).ok()?.unchecked_into();
    focus.call1(element, &options).ok().map(drop)
}

fn watch(button: Element, surroundings: Vec<Element>, tries: u32) {
    if button.is_connected() {
        if tries > 0 {
            Timeout::new(INTERVAL, move || watch(button, surroundings, tries - 1)).forget();
        }
    } else if document().active_element().is_none_or(|active| active == *body()) {
        heir(&surroundings).as_ref().and_then(focus_without_scrolling);
    }
}

pub(super) fn listen() {
    let on_click = |click: &Event| {
        let target = click.target().and_then(|target| target.dyn_into::<Element>().ok());
        if let Some(button) = target.and_then(|target| target.closest("main button").ok()?) {
            let surroundings = surroundings(&button);
            watch(button, surroundings, TRIES);
        }
    };
    let early = EventListenerOptions::run_in_capture_phase();
    EventListener::new_with_options(&document(), "click", early, on_click).forget();
}
