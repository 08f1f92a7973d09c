//! Running out of memory traps without a panic, and so without a word, unless it is noted here.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use wasm_bindgen::prelude::wasm_bindgen;

#[global_allocator]
static ALLOCATOR: WatchedAllocator = WatchedAllocator;

static OUT_OF_MEMORY: AtomicBool = AtomicBool::new(false);

#[wasm_bindgen(module = "/faults.js")]
extern "C" {
    #[wasm_bindgen(js_name = noteOutOfMemory)]
    fn note_out_of_memory();
}

/// The system's allocator, noting each failure.
struct WatchedAllocator;

fn watched(pointer: *mut u8) -> *mut u8 {
    if pointer.is_null() {
        OUT_OF_MEMORY.store(true, Relaxed);
        note_out_of_memory();
    }
    pointer
}

/// Whether an allocation has ever failed.
pub fn has_run_out_of_memory() -> bool {
    OUT_OF_MEMORY.load(Relaxed)
}

// SAFETY: every call is passed to `System` unchanged, and its result returned unchanged.
unsafe impl GlobalAlloc for WatchedAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        watched(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        watched(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        watched(unsafe { System.realloc(pointer, layout, size) })
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}
