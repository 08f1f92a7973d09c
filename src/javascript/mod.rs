//! The npm package's door to the commands. `js/worker.js` calls it, and gets the commands' JSON.

mod object;

use crate::command::call::Callable;
use crate::command::json;
use crate::control::{Control, Standing, Undecided, following, signal};
use crate::job::worker::has_run_out_of_memory;
use crate::options::{Input, Parameter};
use js_sys::Function;
use serde_json::{Value, json};
use std::cell::RefCell;
use std::sync::atomic::AtomicI32;
use wasm_bindgen::JsValue;

thread_local! {
    static LISTENER: RefCell<Option<Function>> = const { RefCell::new(None) };
    static PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Runs the command of this name, with options in JSON. It is stopped only by ending its worker.
pub fn call(name: &str, options: &str, text: Option<Vec<u8>>, on_progress: Function) -> String {
    std::panic::set_hook(Box::new(|panic| PANIC.set(panic.to_string())));
    LISTENER.set(Some(on_progress));
    let run = || {
        let command = Callable::named(name)?;
        let options = object::options(&command.spec, options)?;
        let flag = AtomicI32::new(signal::RUN);
        command.call(options, text.as_deref(), &Control::new(&flag, &following(report)))
    };
    run().unwrap_or_else(|halt| json::halted(&halt).to_string())
}

fn report(standing: &Standing) {
    let progress = json!({ "stage": standing.stage, "fraction": standing.fraction() });
    LISTENER.with_borrow(|listener| {
        let text = progress.to_string().into();
        _ = listener.as_ref().map(|listener| listener.call1(&JsValue::NULL, &text));
    });
}

/// Why the last call ended in a trap, as JSON.
pub fn last_fault() -> String {
    let why = match has_run_out_of_memory() {
        true => Undecided::OutOfMemory,
        false => Undecided::Crashed(PANIC.take()),
    };
    json::halted(&why.into()).to_string()
}

/// Every command and its options, as JSON, from which `scripts/pack-library.mjs` writes the
/// package's functions and their types.
pub fn describe() -> String {
    let commands = Callable::all().map(|command| {
        let spec = &command.spec;
        json!({
            "name": spec.name,
            "about": spec.about,
            "takesText": command.takes_text(),
            "operand": spec.operand.parameter().map(described),
            "options": Vec::from_iter(spec.options().into_iter().map(described)),
        })
    });
    let out_of_time = json::halted(&Undecided::OutOfTime.into());
    json!({ "commands": Vec::from_iter(commands), "outOfTime": out_of_time }).to_string()
}

fn described(Parameter { name, input, help, .. }: Parameter) -> Value {
    let input = match input {
        Input::Flag => json!("flag"),
        Input::Text(_) => json!("text"),
        Input::Number(_) => json!("number"),
        Input::List(_) => json!("list"),
        Input::Choice(choices) => choices.iter().map(|choice| choice.0).collect(),
    };
    json!({ "name": name, "input": input, "help": help })
}
