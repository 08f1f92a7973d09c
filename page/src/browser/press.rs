//! The module that makes PDFs and QR codes. It is fetched when it is first asked for.

use gloo::utils::document;
use js_sys::Promise;
use quarte::diagram::{FigureError, Picture};
use quarte::error::Result;
use wasm_bindgen::prelude::*;
use web_sys::HtmlAnchorElement;

#[wasm_bindgen]
extern "C" {
    /// What `modules/press` exports.
    #[derive(Clone, PartialEq)]
    pub type Press;

    #[wasm_bindgen(js_name = import)]
    fn import_module(address: &str) -> Promise;

    #[wasm_bindgen(method, js_name = default)]
    fn start(this: &Press) -> Promise;

    #[wasm_bindgen(method, catch, js_name = pdf)]
    fn pdf_of_bytes(
        this: &Press,
        picture: &[u8],
        width: f64,
        height: f64,
    ) -> Result<Option<Vec<u8>>, JsValue>;

    /// A byte for each square, row by row: 1 if it is dark. `None` if the text is too long.
    #[wasm_bindgen(method)]
    pub fn qr(this: &Press, text: &str) -> Option<Vec<u8>>;
}

/// It lies beside the views.
fn address() -> Option<String> {
    let views = document().query_selector("meta[name=quarte-views]").ok()??;
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&views.get_attribute("content")?.replace("views.js", "press.js"));
    Some(link.href())
}

impl Press {
    pub async fn load() -> Result<Self> {
        let address = address().ok_or(FigureError::PressNotLoaded)?;
        let module = import_module(&address).await.map_err(|_| FigureError::PressNotLoaded)?;
        let press: Self = module.unchecked_into();
        press.start().await.map_err(|_| FigureError::PressNotLoaded)?;
        Ok(press)
    }

    pub fn pdf(&self, picture: &Picture, (width, height): (f64, f64)) -> Result<Vec<u8>> {
        let bytes = postcard::to_allocvec(picture).expect("a picture is plain data");
        let file = self.pdf_of_bytes(&bytes, width, height).ok().flatten();
        Ok(file.ok_or(FigureError::CanvasTooLarge)?)
    }
}
