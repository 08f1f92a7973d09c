//! An object of JavaScript's or Python's, in JSON, as [`Options`].

use super::Spec;
use crate::error::{Result, refuse};
use crate::job::JobError;
use crate::options::{Input, OptionError, Options};
use serde_json::{Map, Value};

/// A name that the command lacks is kept as it was given, for [`Spec::allow`] to refuse.
pub fn options(spec: &Spec, json: &str) -> Result<Options> {
    let object: Map<String, Value> = serde_json::from_str(json)
        .map_err(|error| JobError::UnreadableJob { cause: error.to_string() })?;
    let known = [spec.options(), spec.refused_conditions()].concat();
    let known = Vec::from_iter(known.into_iter().chain(spec.operand.parameter()));
    let mut options = Options::default();
    for (key, value) in object.iter().filter(|(_, value)| !value.is_null()) {
        let Some(parameter) = known.iter().find(|known| is_spelling(key, known.name)) else {
            options.push(key, "");
            continue;
        };
        let is_flag = parameter.input == Input::Flag;
        let text = match (parameter.input, value) {
            (Input::Flag, Value::Bool(false)) => continue,
            (Input::Flag, Value::Bool(true)) => Some(String::new()),
            (Input::Flag, _) => None,
            (Input::List(_), Value::Array(items)) => joined(items),
            (Input::List(_), Value::Object(values)) => paired(values),
            _ => typed(value),
        };
        let Some(text) = text else {
            refuse!(OptionError::WrongType { option: options.spell(key), is_flag })
        };
        options.push(parameter.name, text);
    }
    Ok(options)
}

/// `edgeHugging`, `edge_hugging` and `edge-hugging` are one option. So are `with_` and `with`.
fn is_spelling(key: &str, name: &str) -> bool {
    key == name || key.replace('_', "").eq_ignore_ascii_case(&name.replace('-', ""))
}

/// The value as it would be typed. An array is a cell's coordinates, or a leap.
fn typed(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Array(items) => Some(format!("({})", joined(items)?)),
        _ => None,
    }
}

fn joined(items: &[Value]) -> Option<String> {
    Some(items.iter().map(typed).collect::<Option<Vec<_>>>()?.join(","))
}

/// `{"turns": 32}` is `turns=32`.
fn paired(values: &Map<String, Value>) -> Option<String> {
    let pair = |(name, value)| Some(format!("{name}={}", typed(value)?));
    Some(values.iter().map(pair).collect::<Option<Vec<_>>>()?.join(","))
}
