//! Saving a figure, whether it is a tour, a puzzle or a plate: its settings, its preview, and a
//! button for each format.

pub mod image;
mod saver;
mod settings;

pub use image::Preview;
pub use saver::{Draw, save, use_saver};
pub use settings::{Settings, use_settings};

use crate::browser::history;
use std::rc::Rc;

/// The markup that shows a fragment of this page in another.
pub fn embed_code(fragment: &str, title: &str, height: u32) -> Rc<str> {
    let address = history::whole_address();
    let page = address.split(['?', '#']).next().unwrap_or_default();
    let source = format!("{page}?embed{fragment}").replace('&', "&amp;");
    let looks = format!(r#"width="480" height="{height}" title="{title}""#);
    format!(r#"<iframe src="{source}" {looks} style="border:0;max-width:100%"></iframe>"#).into()
}
