//! The address bar, written no faster than browsers allow.
//!
//! Safari throws on over 100 writes in 10 s (30 s in older versions), and Chromium and Firefox drop
//! those over 200. So a write may wait, and the next then takes its place. [`fragment`] is always
//! the address as the page means it.

use crate::browser::announce;
use crate::model::address::Address;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, history, window};
use js_sys::Date;
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;

/// The event for a question that is asked again at the same address.
pub const ASKED_AGAIN: &str = "quarte-again";

/// The event for an address that has changed, though the view is to go on as it is.
pub const ADJUSTED: &str = "quarte-adjusted";

/// So many writes may follow one another at once.
const BURST: f64 = 20.0;
/// Milliseconds between writes after that. With the burst, it makes 95 in 30 s.
const INTERVAL: f64 = 400.0;

struct Waiting {
    fragment: String,
    is_new_entry: bool,
    /// The fragment that it is to follow. If that has changed, the visitor has left.
    after: String,
}

#[derive(Default)]
struct Writer {
    waiting: Option<Waiting>,
    /// When the writes so far would have ended, had they been an interval apart.
    paid_off: f64,
    timer: Option<Timeout>,
}

thread_local! {
    static WRITER: RefCell<Writer> = RefCell::default();
}

fn written_fragment() -> String {
    window().location().hash().unwrap_or_default()
}

impl Writer {
    fn waiting(&mut self) -> Option<&Waiting> {
        self.waiting.take_if(|waiting| waiting.after != written_fragment());
        self.waiting.as_ref()
    }

    fn write_when_allowed(&mut self) {
        let delay = self.paid_off - (BURST - 1.0) * INTERVAL - Date::now();
        if delay <= 0.0 { self.write() } else { self.try_after(delay.min(INTERVAL)) }
    }

    fn try_after(&mut self, milliseconds: f64) {
        let retry = || WRITER.with_borrow_mut(Self::write);
        self.timer.get_or_insert_with(|| Timeout::new(milliseconds as u32, retry));
    }

    fn write(&mut self) {
        self.timer = None;
        let Some(Waiting { fragment, is_new_entry, .. }) = self.waiting() else { return };
        // In a frame, the history is the host page's.
        let is_framed = window().top().ok().flatten().is_none_or(|top| top != window());
        _ = if *is_new_entry && !is_framed {
            history().push_state_with_url(&JsValue::NULL, "", Some(fragment))
        } else {
            history().replace_state_with_url(&JsValue::NULL, "", Some(fragment))
        };
        self.paid_off = self.paid_off.max(Date::now()) + INTERVAL;
        // Only a refusal leaves the address as it was.
        if self.waiting().is_some() {
            self.try_after(INTERVAL);
        }
    }
}

pub fn fragment() -> String {
    let waiting = WRITER.with_borrow_mut(|writer| Some(writer.waiting()?.fragment.clone()));
    waiting.unwrap_or_else(written_fragment)
}

/// The screen that is shown and its options, unless the address is a tour's.
pub fn address() -> Option<Address> {
    Address::parse(&fragment())
}

pub fn whole_address() -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}{}", address.split('#').next().unwrap_or_default(), fragment())
}

/// Changes the address to match what is shown, in a new entry of the history or in the current one.
pub fn record(fragment: &str, is_new_entry: bool) {
    WRITER.with_borrow_mut(|writer| {
        let is_new_entry = is_new_entry || writer.waiting().is_some_and(|last| last.is_new_entry);
        let after = written_fragment();
        let waiting = Waiting { fragment: fragment.into(), is_new_entry, after };
        writer.waiting = Some(waiting).filter(|waiting| waiting.fragment != waiting.after);
        writer.write_when_allowed();
    });
}

/// Changes the options in the address to match what is shown, unless the visitor has left that
/// view.
pub fn amend(address: &Address) {
    if self::address().is_some_and(|now| now.screen == address.screen) {
        record(&address.to_string(), false);
    }
}

/// Goes to an address as a click on a link would. If it is the current one, it is opened afresh.
pub fn navigate(to: &Address) {
    let from = address();
    if from.as_ref().is_none_or(|from| from.screen != to.screen) {
        flush();
        _ = window().location().set_hash(&to.to_string());
        return;
    }
    record(&to.to_string(), from.as_ref() != Some(to));
    announce("hashchange");
}

fn flush() {
    WRITER.with_borrow_mut(Writer::write);
}

/// Writes what is waiting before the visitor leaves, so that Back and reload find it.
pub fn listen() {
    super::scroll::listen();
    super::focus::listen();
    EventListener::new(&window(), "beforeunload", |_| flush()).forget();
    let on_click = |event: &web_sys::Event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let Some(link) = target.and_then(|target| target.closest("a[href]").ok()?) else { return };
        flush();
        if link.get_attribute("href") == Some(fragment()) {
            announce(ASKED_AGAIN);
        } else {
            super::scroll::mark();
        }
    };
    let early = EventListenerOptions::run_in_capture_phase();
    EventListener::new_with_options(&document(), "click", early, on_click).forget();
}
