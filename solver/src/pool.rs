//! Running a job on the pool, from the one thread that can talk to JavaScript.

use std::sync::{Condvar, Mutex};
use std::time::Duration;
use wasm_bindgen::UnwrapThrowExt;

/// How often a pool's news is passed on. Waking for each item would take a core from the pool.
const REPORT_INTERVAL: Duration = Duration::from_millis(40);

/// This thread stays out of the pool, and calls `report` now and then, and once when the work is done.
pub fn run<T: Send>(work: impl FnOnce() -> T + Send, mut report: impl FnMut()) -> T {
    let outcome = Mutex::new(None);
    let finished = Condvar::new();
    rayon::in_place_scope(|pool| {
        pool.spawn(|_| {
            let result = work();
            *outcome.lock().unwrap_throw() = Some(result);
            finished.notify_one();
        });
        loop {
            let mut slot = outcome.lock().unwrap_throw();
            if slot.is_none() {
                slot = finished.wait_timeout(slot, REPORT_INTERVAL).unwrap_throw().0;
            }
            report();
            if let Some(result) = slot.take() {
                return result;
            }
        }
    })
}
