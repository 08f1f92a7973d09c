//! The clipboard.

use wasm_bindgen::prelude::*;
use yew::Callback;

#[wasm_bindgen]
extern "C" {
    /// Throws where there is no clipboard, as on a page served without TLS.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_clipboard(text: &str) -> Result<js_sys::Promise, JsValue>;
}

/// Tells `done` whether the text reached the clipboard.
pub fn copy(text: &str, done: Callback<bool>) {
    let written = write_clipboard(text);
    yew::platform::spawn_local(async move {
        done.emit(match written {
            Ok(promise) => promise.await.is_ok(),
            Err(_) => false,
        });
    });
}
