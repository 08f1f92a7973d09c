//! Files that the visitor chooses, and files that the page gives.

use super::pasting::Brought;
use crate::model::PageError;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::Uint8Array;
use quarte::error::{Result, refuse};
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{File, HtmlAnchorElement};

pub const MAX_FILE_MEGABYTES: u32 = 160;

thread_local! {
    /// Each takes away the picture that was last printed.
    static REMOVALS: Cell<Vec<EventListener>> = Cell::default();
}

async fn contents(file: &File) -> Result<Vec<u8>> {
    if file.size() > f64::from(MAX_FILE_MEGABYTES) * 1e6 {
        refuse!(PageError::FileTooLarge { name: file.name(), megabytes: MAX_FILE_MEGABYTES });
    }
    let buffer =
        file.array_buffer().await.map_err(|_| PageError::FileUnreadable { name: file.name() })?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// Each file's name and bytes.
pub async fn all_contents(files: Vec<File>) -> Result<Brought> {
    let size: f64 = files.iter().map(|file| file.size()).sum();
    if files.len() > 1 && size > f64::from(MAX_FILE_MEGABYTES) * 1e6 {
        refuse!(PageError::FilesTooLarge { megabytes: MAX_FILE_MEGABYTES });
    }
    let mut all = Brought::new();
    for file in files {
        all.push((file.name(), contents(&file).await?));
    }
    Ok(all)
}

/// A phone decides by it what to open a file with, and may add an extension that suits it.
fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next().unwrap_or_default() {
        "csv" => "text/csv",
        "gif" => "image/gif",
        "json" => "application/json",
        "jsonl" => "application/jsonl",
        "pdf" => "application/pdf",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "tex" => "application/x-tex",
        "txt" => "text/plain",
        _ => "application/octet-stream",
    }
}

pub fn download(name: &str, contents: &[u8]) {
    let url = ObjectUrl::from(Blob::new_with_options(contents, Some(media_type(name))));
    let link: HtmlAnchorElement = document().create_element("a").unwrap_throw().unchecked_into();
    link.set_href(&url);
    // A board's name may have a colon, and a piece's a slash, which no file's may.
    link.set_download(&name.replace([':', '/'], "-"));
    link.click();
    // Dropping the address revokes it, which must wait until the browser has fetched it.
    Timeout::new(60_000, move || drop(url)).forget();
}

/// Prints a picture alone, in place of the page. `svg` is the product's own markup.
///
/// A phone renders the page again whenever the paper is changed, each time with its `afterprint`.
/// So the picture stays until the visitor does something else in the page.
pub fn print(svg: &str) {
    let Some(sheet) = document().get_element_by_id("printed") else { return };
    sheet.set_inner_html(svg);
    let removal = |name| {
        let sheet = sheet.clone();
        let early = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&window(), name, early, move |_| sheet.set_inner_html(""))
    };
    REMOVALS.set(["pointerdown", "keydown", "hashchange"].map(removal).into());
    _ = window().print();
}
