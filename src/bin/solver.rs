//! The solver. The page's `static/worker.js` starts it, and so does the npm package's
//! `js/worker.js`, which uses the build without threads.

use quarte::executables::{self, WatchedAllocator};
use wasm_bindgen::prelude::wasm_bindgen;

#[cfg(feature = "threads")]
pub use wasm_bindgen_rayon::init_thread_pool;

#[global_allocator]
static ALLOCATOR: WatchedAllocator = WatchedAllocator;

#[wasm_bindgen]
pub fn serve(fault_channel: &str, highest_cap: Option<u32>) {
    executables::serve(fault_channel, highest_cap);
}

#[cfg(not(feature = "threads"))]
mod library {
    use super::*;

    #[wasm_bindgen]
    pub fn call(
        name: &str,
        options: &str,
        text: Option<Vec<u8>>,
        ask_signal: Option<js_sys::Function>,
        on_progress: js_sys::Function,
    ) -> String {
        executables::call(name, options, text, ask_signal, on_progress)
    }

    #[wasm_bindgen]
    pub fn describe() -> String {
        executables::describe()
    }

    #[wasm_bindgen(js_name = lastFault)]
    pub fn last_fault() -> String {
        executables::last_fault()
    }
}

fn main() {}
