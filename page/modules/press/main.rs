//! PDFs and QR codes. Only this module has their libraries, and it is loaded when one is asked for.

mod lettering;
mod trace;

use lettering::Lettering;
use qrcodegen::{QrCode, QrCodeEcc};
use quarte::diagram::{Picture, pdf};
use wasm_bindgen::prelude::*;

fn main() {}

/// Takes a [`Picture`] as postcard bytes, and its size in millimetres. Gives nothing if the browser
/// will not draw its letters.
#[wasm_bindgen]
pub fn pdf(picture: &[u8], width: f64, height: f64) -> Option<Vec<u8>> {
    let picture: Picture = postcard::from_bytes(picture).ok()?;
    let lettering = Lettering::new()?;
    let file = pdf::render(&picture, (width, height), &|text, bold| lettering.outline(text, bold));
    (!lettering.has_failed()).then_some(file)
}

/// A byte for each square, row by row: 1 if it is dark. Gives nothing if the text is too long.
#[wasm_bindgen]
pub fn qr(text: &str) -> Option<Vec<u8>> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let side = code.size();
    Some((0..side * side).map(|at| code.get_module(at % side, at / side).into()).collect())
}
