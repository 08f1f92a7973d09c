//! What is pasted or dropped, on its way to the place where it belongs.

use crate::model::address::Screen;
use gloo::events::EventListener;
use gloo::utils::{document, window};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, HtmlTextAreaElement, InputEvent};
use yew::{hook, use_effect_with, use_force_update, use_mut_ref};

const ARRIVAL: &str = "quarte-brought";
/// The attribute of a box that has been typed in since its text arrived.
const EDITED: &str = "data-edited";
/// The cells of the smallest board that has a knight's tour.
const FEWEST_IN_A_TOUR: usize = 12;

/// Files by name, with their bytes.
pub type Brought = Vec<(String, Vec<u8>)>;

thread_local! {
    static BROUGHT: RefCell<Option<(Screen, Brought)>> = RefCell::default();
}

/// Leaves files for the view that takes their kind.
pub fn bring(home: Screen, files: Brought) {
    BROUGHT.set(Some((home, files)));
    super::announce(ARRIVAL);
}

/// A number that changes whenever files are brought, for a view that is open already.
#[hook]
pub fn use_arrivals() -> u32 {
    let count = use_mut_ref(|| 0);
    let redraw = use_force_update();
    let counter = count.clone();
    use_effect_with((), move |()| {
        let listener = EventListener::new(&window(), ARRIVAL, move |_| {
            *counter.borrow_mut() += 1;
            redraw.force_update();
        });
        move || drop(listener)
    });
    *count.borrow()
}

pub fn take_brought(home: Screen) -> Option<Brought> {
    BROUGHT.with_borrow_mut(|brought| brought.take_if(|brought| brought.0 == home)).map(|own| own.1)
}

/// Puts the text in the view's box, as if it had been typed there.
pub fn fill_box(text: &str) -> Option<()> {
    let field: HtmlTextAreaElement =
        document().query_selector("main textarea").ok()??.dyn_into().ok()?;
    field.set_value(text);
    _ = field.remove_attribute(EDITED);
    let event = InputEvent::new("input").ok()?;
    event.init_event_with_bubbles("input", true);
    field.dispatch_event(&event).ok().map(drop)
}

/// Whether the input is a whole text, and not a keystroke.
fn is_pasted(event: &Event) -> bool {
    event.dyn_ref::<InputEvent>().is_some_and(|input| {
        input.input_type().starts_with("insertFrom")
            || (!input.is_composing()
                && input
                    .data()
                    .is_some_and(|text| text.contains([' ', '\n', ',']) && text.len() > 2))
    })
}

/// Whether the input has put a new text in place of the whole of a box.
pub fn is_new_text(event: &Event) -> bool {
    box_of(event).is_some_and(|field| !field.has_attribute(EDITED))
}

/// The box that an event is for, if it is one that takes whole texts.
fn box_of(event: &Event) -> Option<HtmlTextAreaElement> {
    let field: HtmlTextAreaElement = event.target()?.dyn_into().ok()?;
    field.has_attribute("data-sample").then_some(field)
}

fn arriving_text(event: &Event) -> Option<String> {
    match event.dyn_ref::<ClipboardEvent>() {
        Some(paste) => paste.clipboard_data()?.get_data("text/plain").ok(),
        None => event.dyn_ref::<InputEvent>()?.data().filter(|_| is_pasted(event)),
    }
}

/// Whether it is a tour or a grid, and not a piece with which to mend one.
fn is_whole(text: &str) -> bool {
    let text = text.trim();
    text.contains(['\n', '#']) || text.split([' ', ',']).count() >= FEWEST_IN_A_TOUR
}

/// Before anything enters a box. A whole text replaces one that has not been typed in, and any
/// paste replaces the box's `data-sample`.
fn make_way(event: &Event) {
    let Some(field) = box_of(event) else { return };
    let text = field.value();
    let (start, end) = (field.selection_start().ok(), field.selection_end().ok());
    let length = text.encode_utf16().count() as u32;
    let is_all_selected = (start, end) == (Some(Some(0)), Some(Some(length)));
    let is_sample = field.get_attribute("data-sample") == Some(text);
    let is_untouched = !field.has_attribute(EDITED) && start == end;
    let replaces = arriving_text(event)
        .is_some_and(|new| is_all_selected || is_sample || is_untouched && is_whole(&new));
    if replaces {
        field.select();
    }
    _ = field.toggle_attribute_with_force(EDITED, !replaces);
}

pub fn replace_samples() {
    EventListener::new(&document(), "paste", make_way).forget();
    let before_input = |event: &Event| {
        // A paste has been seen already, with its text.
        if event.unchecked_ref::<InputEvent>().input_type() != "insertFromPaste" {
            make_way(event);
        }
    };
    EventListener::new(&document(), "beforeinput", before_input).forget();
}
