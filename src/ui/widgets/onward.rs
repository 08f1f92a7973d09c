//! Links that take a route to another view.

use super::link;
use crate::board::MAX_ORIENTED_SIDES;
use crate::command::find::BOARD;
use crate::model::address::{Address, Screen};
use crate::notation::link::{Spelling, encode};
use crate::question::Verb;
use crate::tour::{Route, View};
use gloo::utils::window;
use js_sys::{Reflect, Uint8Array};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// The most cells on a board that is offered for editing or analysis.
pub const MAX_STUDIED_CELLS: u32 = 4096;
/// The property of the window in which a tour too long for a link is left for Explore, which is
/// another module and shares no memory.
const HANDOVER: &str = "quarteHandover";

pub type Shown = (Rc<Route>, View);

pub fn handed_over() -> Option<Shown> {
    let bytes: Uint8Array = Reflect::get(&window(), &HANDOVER.into()).ok()?.dyn_into().ok()?;
    _ = Reflect::delete_property(&window(), &HANDOVER.into());
    postcard::from_bytes(&bytes.to_vec()).ok()
}

/// A link that opens a route in Explore.
pub fn anchor(
    route: &Rc<Route>,
    view: View,
    class: &'static str,
    style: String,
    contents: Html,
) -> Html {
    html! { <Anchor route={route.clone()} {view} {class} {style} {contents} /> }
}

#[derive(Properties, PartialEq)]
struct AnchorProps {
    route: Rc<Route>,
    view: View,
    class: &'static str,
    style: String,
    contents: Html,
}

#[component]
fn Anchor(AnchorProps { route, view, class, style, contents }: &AnchorProps) -> Html {
    let spelling = use_memo(route.clone(), |route| Spelling::of(route).ok());
    let href = spelling
        .as_ref()
        .as_ref()
        .map_or(Address::from(Screen::Unlinked).to_string(), |spelling| spelling.link(*view));
    let onclick = spelling.is_none().then(|| {
        let shown = (route.clone(), *view);
        Callback::from(move |_| {
            let bytes = postcard::to_allocvec(&shown).unwrap_or_default();
            _ = Reflect::set(&window(), &HANDOVER.into(), &Uint8Array::from(&bytes[..]));
        })
    });
    html! { <a class={*class} style={style.clone()} {href} {onclick}>{contents.clone()}</a> }
}

pub fn open_button(route: &Rc<Route>, view: View) -> Html {
    anchor(route, view, "button", String::new(), Html::from("Open in Explore"))
}

/// Links to the library, the comparison, the analysis and, if `to_edit`, the drawing board.
pub fn onward_links(route: &Route, view: View, to_edit: bool) -> Html {
    let is_small = route.board.size() <= MAX_STUDIED_CELLS;
    let Ok(permalink) = encode(route, view) else { return Html::default() };
    let to =
        |screen: Screen, option, label| link("button", screen.with(option, &permalink[1..]), label);
    html! { <>
        {to(Screen::Library, "add", "Save")}
        if is_small && to_edit { {to(Screen::Draw, "tour", "Edit")} }
        if route.board.size() <= crate::puzzle::MAX_CELLS && route.check().fault.is_none() {
            {to(Screen::SetPuzzle, "tour", "Set a puzzle")}
        }
        if is_small && route.board.sides().len() <= MAX_ORIENTED_SIDES {
            {to(Screen::Compare, "first", "Compare")}
        }
        if is_small && route.board.flat().is_some() { {to(Screen::Analyse, "tour", "Analyse")} }
    </> }
}

/// The same question for the finder, which lights the cells that rule a tour out.
pub fn finder(address: &Address) -> String {
    let is_shared =
        |name: &str| Verb::Find.conditions().any(|condition| condition.parameter.name == name);
    let options = address.filtered(|name| name == BOARD.name || is_shared(name));
    Address { screen: Screen::Find, options }.to_string()
}
