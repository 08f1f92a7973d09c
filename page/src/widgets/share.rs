//! A button that shares a link, with a title and a picture of the board.

use super::CopyButton;
use crate::browser::sharing::{self, Message};
use crate::canvas::context;
use base64::{Engine, engine::general_purpose::STANDARD};
use gloo::utils::{document, window};
use quarte::diagram::Ink;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement};
use yew::prelude::*;

/// Round the board, as a share of its width.
const MARGIN: f64 = 0.05;

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    pub title: AttrValue,
    pub text: AttrValue,
    /// Asked for at the click.
    pub link: Callback<(), Rc<str>>,
    /// Whether Copy link takes its place where the device cannot share.
    #[prop_or_default]
    pub or_copies: bool,
}

/// The page's whole address, with another fragment.
pub fn whole_link(fragment: impl ToString) -> Rc<str> {
    let address = window().location().href().unwrap_or_default();
    format!("{}{}", address.split('#').next().unwrap_or_default(), fragment.to_string()).into()
}

/// The board that a button belongs to, as it is on the screen, on its paper.
fn snapshot(button: &Element) -> Option<Vec<u8>> {
    let place = button.closest(".figure, .spread, main").ok()??;
    let board: HtmlCanvasElement = place.query_selector(".board canvas").ok()??.unchecked_into();
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let margin = (f64::from(board.width()) * MARGIN) as u32;
    canvas.set_width(board.width() + 2 * margin);
    canvas.set_height(board.height() + 2 * margin);
    let pen = context(&canvas)?;
    pen.set_fill_style_str(&format!("#{}", Ink::Paper.hex(super::board::screen::theme())));
    pen.fill_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
    pen.draw_image_with_html_canvas_element(&board, margin.into(), margin.into()).ok()?;
    STANDARD.decode(canvas.to_data_url().ok()?.split_once(";base64,")?.1).ok()
}

/// If sharing fails, Copy link takes its place.
#[component]
pub fn ShareButton(ShareProps { title, text, link, or_copies }: &ShareProps) -> Html {
    let has_failed = use_state(|| false);
    let onclick = {
        let (title, text, link) = (title.clone(), text.clone(), link.clone());
        let has_failed = has_failed.setter();
        move |click: MouseEvent| {
            let png = snapshot(&click.target_unchecked_into());
            let message = Message { title: &title, text: &text, link: &link.emit(()), png };
            let has_failed = has_failed.clone();
            sharing::share(message, Callback::from(move |()| has_failed.set(true)));
        }
    };
    html! {
        if sharing::is_possible() && !*has_failed {
            <button type="button" {onclick}>{"Share"}</button>
        } else if *or_copies {
            <CopyButton label="Copy link" text={link.clone()} />
        } else if *has_failed {
            <span class="note" role="status">{"This browser would not share it."}</span>
        }
    }
}
