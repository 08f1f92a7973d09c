//! The solver. The page's `static/worker.js` starts it, and so does the npm package's
//! `js/worker.js`.

mod allocator;
mod javascript;
mod pool;
mod worker;

#[cfg(feature = "threads")]
pub use wasm_bindgen_rayon::init_thread_pool;
