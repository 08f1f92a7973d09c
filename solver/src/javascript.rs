//! The npm package's door to the commands. `js/worker.js` calls it, and gets the commands' JSON.

use crate::allocator::has_run_out_of_memory;
use js_sys::Function;
use quarte::command::call::{self, Callable};
use quarte::command::report::halted;
use quarte::run::{Control, Standing, Undecided, following, signal};
use serde_json::json;
use std::cell::RefCell;
use std::sync::atomic::{AtomicI32, AtomicU32, Ordering::Relaxed};
use wasm_bindgen::prelude::*;

/// Some solvers ask whether to stop far more often than JavaScript can be asked.
const ASKS_A_LOOK: u32 = 32;

thread_local! {
    static LISTENER: RefCell<Option<Function>> = const { RefCell::new(None) };
    static ASK_SIGNAL: RefCell<Option<Function>> = const { RefCell::new(None) };
    static PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Runs the command of this name, with options in JSON. If the job can be stopped,
/// `ask_signal` is called now and then, and returns one of [`signal`].
#[wasm_bindgen]
pub fn call(
    name: &str,
    options: &str,
    text: Option<Vec<u8>>,
    ask_signal: Option<Function>,
    on_progress: Function,
) -> String {
    std::panic::set_hook(Box::new(|panic| PANIC.set(panic.to_string())));
    LISTENER.set(Some(on_progress));
    let can_stop = ask_signal.is_some();
    ASK_SIGNAL.set(ask_signal);
    let run = || {
        let command = Callable::named(name)?;
        let options = command.options(options)?;
        let flag = AtomicI32::new(signal::RUN);
        let asks = AtomicU32::new(0);
        let alarm = || {
            let is_due = asks.fetch_add(1, Relaxed).is_multiple_of(ASKS_A_LOOK);
            if is_due && flag.load(Relaxed) == signal::RUN {
                flag.store(asked_signal().unwrap_or(signal::RUN), Relaxed);
            }
        };
        let listener = following(report);
        let mut control = Control::new(&flag, &listener);
        if can_stop {
            control = control.with_alarm(&alarm);
        }
        command.call(options, text.as_deref(), &control)
    };
    run().unwrap_or_else(|halt| halted(&halt))
}

fn asked_signal() -> Option<i32> {
    let answer = ASK_SIGNAL.with_borrow(|ask| ask.as_ref()?.call0(&JsValue::NULL).ok())?;
    Some(answer.as_f64()? as i32)
}

fn report(standing: &Standing) {
    let progress = json!({ "stage": standing.stage, "fraction": standing.fraction() });
    LISTENER.with_borrow(|listener| {
        let text = progress.to_string().into();
        _ = listener.as_ref().map(|listener| listener.call1(&JsValue::NULL, &text));
    });
}

/// Why the last call ended in a trap, as JSON.
#[wasm_bindgen(js_name = lastFault)]
pub fn last_fault() -> String {
    let why = if has_run_out_of_memory() {
        Undecided::OutOfMemory
    } else {
        Undecided::Crashed(PANIC.take())
    };
    halted(&why.into())
}

/// Every command and its options, as JSON, from which `scripts/pack-library.mjs` writes the
/// package's functions and their types.
#[wasm_bindgen]
pub fn describe() -> String {
    let [timeout, stop] =
        [Undecided::OutOfTime, Undecided::Cancelled].map(|why| halted(&why.into()));
    let unfinished = json!({ "timeout": timeout, "stop": stop });
    json!({ "commands": call::describe(), "unfinished": unfinished }).to_string()
}
