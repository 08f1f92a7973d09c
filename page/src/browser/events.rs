//! Events on the window, and keys pressed outside any field.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

/// Fires an event at the window, which both of the page's modules can hear.
pub fn announce(name: &str) {
    if let Ok(event) = Event::new(name) {
        _ = window().dispatch_event(&event);
    }
}

/// If the next click makes a double click of the last, it does nothing, wherever it lands.
pub fn pass_over_second_click() {
    let early = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let stop = |event: &Event| {
        if event.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() > 1) {
            event.prevent_default();
            event.stop_propagation();
        }
    };
    EventListener::once_with_options(&window(), "click", early, stop).forget();
}

/// Whether an event is meant for a field that takes text.
pub fn is_typing(event: &Event) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| {
        target
            .matches("textarea, select, input:not([type=range], [type=checkbox])")
            .unwrap_or(false)
    })
}

/// Offers each key pressed outside a field, and whether Ctrl or ⌘ is held. The handler says whether
/// it took it.
pub fn on_shortcut(handler: impl Fn(&str, bool) -> bool + 'static) -> EventListener {
    EventListener::new_with_options(
        &document(),
        "keydown",
        EventListenerOptions::enable_prevent_default(),
        move |event| {
            let Some(key) = event.dyn_ref::<KeyboardEvent>().filter(|_| !is_typing(event)) else {
                return;
            };
            // Many keyboards need Alt for a bracket, and Windows reports AltGr as Ctrl with Alt.
            let is_composed = key.alt_key() && matches!(key.key().as_str(), "[" | "]");
            let is_command = key.ctrl_key() && !is_composed || key.meta_key();
            if (is_composed || !key.alt_key()) && handler(&key.key(), is_command) {
                event.prevent_default();
            }
        },
    )
}
