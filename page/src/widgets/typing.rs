//! What has been typed into a form, and not yet sent. It outlasts a change of address.
//!
//! A field's default is what the address says. When it is typed in, it is marked with that default,
//! so that it can be told later whether the address has set the field since.

use gloo::utils::document;
use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlFormElement};

const MARK: &str = "data-typed-over";
const MARKED: &str = "[data-typed-over]";

fn is_checkbox(field: &Element) -> bool {
    field.get_attribute("type").as_deref() == Some("checkbox")
}

fn default_of(field: &Element) -> String {
    if is_checkbox(field) {
        return field.has_attribute("checked").to_string();
    }
    if let Ok(Some(option)) = field.query_selector("option[selected]") {
        return option.get_attribute("value").unwrap_or_default();
    }
    let text = Reflect::get(field, &"defaultValue".into()).ok();
    text.and_then(|text| text.as_string()).unwrap_or_default()
}

/// The name of the property that holds what was typed.
fn contents(field: &Element) -> JsValue {
    if is_checkbox(field) { "checked".into() } else { "value".into() }
}

fn marked_in(root: &Element) -> Vec<Element> {
    let Ok(fields) = root.query_selector_all(MARKED) else { return Vec::new() };
    (0..fields.length()).filter_map(|place| fields.get(place)?.dyn_into().ok()).collect()
}

pub fn mark(field: &Element) {
    if field.has_attribute("name") {
        _ = field.set_attribute(MARK, &default_of(field));
    }
}

/// Whether anything on the screen is typed and not sent.
pub fn is_waiting() -> bool {
    matches!(document().query_selector(MARKED), Ok(Some(_)))
}

/// Lets the next address replace what was typed in the form.
pub fn release(form: &Element) {
    marked_in(form).iter().for_each(|field| _ = field.remove_attribute(MARK));
}

/// Puts every form back to what the address says, for a question that replaces the whole of it.
pub fn discard() {
    for field in marked_in(&gloo::utils::body()) {
        if let Ok(Some(form)) = field.closest("form") {
            release(&form);
            form.unchecked_ref::<HtmlFormElement>().reset();
        }
    }
}

/// Shows a new address, but for what was typed in the fields that it has not changed.
pub fn follow_address(form: &HtmlFormElement) {
    let mut kept = Vec::new();
    for field in marked_in(form) {
        if field.get_attribute(MARK) == Some(default_of(&field)) {
            kept.push((Reflect::get(&field, &contents(&field)).unwrap_or_default(), field));
        } else {
            _ = field.remove_attribute(MARK);
        }
    }
    form.reset();
    for (typed, field) in kept {
        _ = Reflect::set(&field, &contents(&field), &typed);
    }
}

pub fn empty_unless_typed(name: &str) {
    let selector = format!("form input[name={name}]:not({MARKED})");
    if let Ok(Some(field)) = document().query_selector(&selector) {
        _ = Reflect::set(&field, &contents(&field), &"".into());
    }
}
