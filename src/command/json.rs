//! The parts that the commands' JSON shares. A tour's path may have millions of cells, so it is
//! written straight as text, and never becomes a [`Value`].

use crate::board::Board;
use crate::control::Halt;
use crate::notation::write;
use crate::tour::{Route, Tour};
use serde_json::{Value, json};
use std::fmt::Display;

/// An object that is not empty, left open for more fields.
fn opened(fields: &Value) -> String {
    let mut text = fields.to_string();
    text.pop();
    text + ","
}

/// The fields, and then those of the route in the `quarte-tour` format.
pub fn with_route(fields: &Value, route: &Route) -> String {
    opened(fields) + write::json(route)[1..].trim_end()
}

/// The fields, and then a list of objects under `key`.
pub fn with_list(fields: &Value, key: &str, objects: impl IntoIterator<Item = String>) -> String {
    let mut text = if *fields == json!({}) { "{".into() } else { opened(fields) };
    text += &format!(r#""{key}":["#);
    for (place, object) in objects.into_iter().enumerate() {
        text += if place == 0 { "" } else { "," };
        text += &object;
    }
    text + "]}"
}

/// The one tour's object, or an object that lists several under `tours`.
pub fn one_or_more(objects: impl ExactSizeIterator<Item = String>) -> String {
    if objects.len() == 1 { objects.collect() } else { with_list(&json!({}), "tours", objects) }
}

/// The fields, with `seconds` if they were asked for.
pub fn with_seconds(mut fields: Value, seconds: Option<f64>) -> Value {
    if let Some(seconds) = seconds {
        fields["seconds"] = json!(seconds);
    }
    fields
}

/// A tour that a search found, by the method of this kind.
pub fn found(tour: &Tour, method: impl Display, kind: &str, seconds: Option<f64>) -> String {
    let fields = json!({
        "outcome": "found",
        "closed": tour.is_closed(),
        "method": method.to_string(),
        "kind": kind,
    });
    with_route(&with_seconds(fields, seconds), tour)
}

/// That the board has no such tour, for the reason of this kind.
pub fn none(board: &Board, reason: impl Display, kind: &str, seconds: Option<f64>) -> String {
    let fields = json!({
        "outcome": "none",
        "reason": reason.to_string(),
        "kind": kind,
        "sides": board.sides(),
    });
    with_seconds(fields, seconds).to_string()
}

pub fn halted(halt: &Halt) -> Value {
    match halt {
        Halt::Refused(error) => json!({ "error": error.to_string(), "kind": error.kind() }),
        Halt::Undecided(why) => {
            json!({ "outcome": "undecided", "reason": why.to_string(), "kind": why.kind() })
        }
    }
}
