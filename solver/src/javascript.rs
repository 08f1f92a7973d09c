//! The npm package's door to the commands. `js/worker.js` calls it, and gets the commands' JSON.

use crate::allocator::has_run_out_of_memory;
use crate::pool;
use js_sys::Function;
use quarte::command::call::{self, Callable};
use quarte::command::report::halted;
use quarte::run::{Control, Standing, Undecided, following, signal};
use serde_json::json;
use std::cell::RefCell;
use std::sync::atomic::{AtomicI32, AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use wasm_bindgen::prelude::*;

/// Some solvers ask whether to stop far more often than JavaScript can be asked.
const ASKS_A_LOOK: u32 = 32;

thread_local! {
    static LISTENER: RefCell<Option<Function>> = const { RefCell::new(None) };
    static ASK_SIGNAL: RefCell<Option<Function>> = const { RefCell::new(None) };
}

static PANIC: Mutex<String> = Mutex::new(String::new());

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
    std::panic::set_hook(Box::new(|panic| *locked(&PANIC) = panic.to_string()));
    LISTENER.set(Some(on_progress));
    let can_stop = ask_signal.is_some();
    ASK_SIGNAL.set(ask_signal);
    let flag = AtomicI32::new(signal::RUN);
    let run = |control: &Control| {
        let command = Callable::named(name)?;
        command.call(command.options(options)?, text.as_deref(), control)
    };
    let look = || {
        let asked = asked_signal().unwrap_or(signal::RUN);
        _ = flag.compare_exchange(signal::RUN, asked, Relaxed, Relaxed);
    };
    let outcome = if cfg!(feature = "threads") {
        let latest = Mutex::new(None);
        let listener = following(|standing| *locked(&latest) = Some(standing.clone()));
        let pass_on = || {
            let standing = locked(&latest).take();
            standing.iter().for_each(report);
            look();
        };
        look();
        pool::run(|| run(&Control::new(&flag, &listener)), pass_on)
    } else {
        let asks = AtomicU32::new(0);
        let alarm = || {
            if asks.fetch_add(1, Relaxed).is_multiple_of(ASKS_A_LOOK) {
                look();
            }
        };
        let listener = following(report);
        let control = Control::new(&flag, &listener);
        run(&if can_stop { control.with_alarm(&alarm) } else { control })
    };
    outcome.unwrap_or_else(|halt| halted(&halt))
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What JavaScript throws is thrown on, since a pool that has lost a thread never finishes.
fn asked_signal() -> Option<i32> {
    let answer = ASK_SIGNAL.with_borrow(|ask| Some(ask.as_ref()?.call0(&JsValue::NULL)))?;
    Some(answer.unwrap_or_else(|error| wasm_bindgen::throw_val(error)).as_f64()? as i32)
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
        Undecided::Crashed(locked(&PANIC).clone())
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
