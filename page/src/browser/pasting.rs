//! What is pasted or dropped, on its way to the place where it belongs.

use crate::model::address::Screen;
use gloo::events::EventListener;
use gloo::utils::{document, window};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlTextAreaElement, InputEvent};
use yew::{hook, use_effect_with, use_force_update, use_mut_ref};

const ARRIVAL: &str = "quarte-brought";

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
    let event = InputEvent::new("input").ok()?;
    event.init_event_with_bubbles("input", true);
    field.dispatch_event(&event).ok().map(drop)
}

/// Whether the input is a whole text, and not a keystroke.
pub fn is_pasted(event: &Event) -> bool {
    event.dyn_ref::<InputEvent>().is_some_and(|input| {
        input.input_type().starts_with("insertFrom")
            || (!input.is_composing()
                && input
                    .data()
                    .is_some_and(|text| text.contains([' ', '\n', ',']) && text.len() > 2))
    })
}

/// A field that still holds its `data-sample` gives it up to whatever is pasted there.
pub fn replace_samples() {
    for name in ["paste", "beforeinput"] {
        let select = move |event: &Event| {
            let field =
                event.target().and_then(|target| target.dyn_into::<HtmlTextAreaElement>().ok());
            let holds_sample = |field: &HtmlTextAreaElement| {
                field.get_attribute("data-sample") == Some(field.value())
            };
            if let Some(field) =
                field.filter(holds_sample).filter(|_| name == "paste" || is_pasted(event))
            {
                field.select();
            }
        };
        EventListener::new(&document(), name, select).forget();
    }
}
