//! The device's own sheet for sharing.

use gloo::utils::window;
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use yew::Callback;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_sheet(message: &Object) -> Result<js_sys::Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = canShare)]
    fn can_share(message: &Object) -> Result<bool, JsValue>;
}

/// The names of the errors for a sheet that was closed, or is open already.
const NO_FAILURE: [&str; 2] = ["AbortError", "InvalidStateError"];

pub struct Message<'a> {
    pub title: &'a str,
    pub text: &'a str,
    pub link: &'a str,
    /// It is left out where the device takes no files.
    pub png: Option<Vec<u8>>,
}

pub fn is_possible() -> bool {
    Reflect::get(&window().navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}

/// It must be called within a click.
pub fn share(Message { title, text, link, png }: Message, on_failure: Callback<()>) {
    let message = Object::new();
    for (name, value) in [("title", title), ("text", text), ("url", link)] {
        _ = Reflect::set(&message, &name.into(), &value.into());
    }
    if let Some(png) = png {
        let file =
            gloo::file::File::new_with_options("quarte.png", &png[..], Some("image/png"), None);
        let file: &web_sys::File = file.as_ref();
        _ = Reflect::set(&message, &"files".into(), &Array::of1(file));
        if can_share(&message) != Ok(true) {
            _ = Reflect::delete_property(&message, &"files".into());
        }
    }
    let opened = open_sheet(&message);
    yew::platform::spawn_local(async move {
        let outcome = match opened {
            Ok(promise) => promise.await,
            Err(error) => Err(error),
        };
        let Err(error) = outcome else { return };
        let name = Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string());
        if !NO_FAILURE.contains(&name.unwrap_or_default().as_str()) {
            on_failure.emit(());
        }
    });
}
