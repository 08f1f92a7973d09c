//! A Web Lock, held while a job runs. Chromium may freeze a hidden tab that holds none.

use js_sys::{Function, JSON, Promise};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Throws where there are no locks, as on a page served without TLS.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, options: &JsValue, hold: &JsValue) -> Result<Promise, JsValue>;
}

/// Dropping it lets the lock go.
pub struct StayAwake {
    release: Option<Function>,
}

impl StayAwake {
    pub fn new() -> Self {
        let mut release = None;
        let released = Promise::new(&mut |resolve, _| release = Some(resolve));
        // Shared, so that every tab with a job holds it at once.
        let options = JSON::parse(r#"{"mode":"shared"}"#).unwrap_or_default();
        let hold = Closure::once_into_js(move || released);
        if let Ok(granted) = request_lock("quarte-solver", &options, &hold) {
            // It is refused where storage is blocked, and the job then runs without it.
            yew::platform::spawn_local(async move { _ = granted.await });
        }
        Self { release }
    }
}

impl Drop for StayAwake {
    fn drop(&mut self) {
        self.release.iter().for_each(|release| _ = release.call0(&JsValue::NULL));
    }
}
