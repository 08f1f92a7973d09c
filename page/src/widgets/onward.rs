//! Links that take a route to another view.

use super::link;
use crate::model::address::{Address, Screen};
use gloo::utils::window;
use js_sys::{Reflect, Uint8Array};
use quarte::board::MAX_ORIENTED_SIDES;
use quarte::error::Result;
use quarte::notation::link::Spelling;
use quarte::tour::{Route, View};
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

/// The ways to the library, the comparison, the analysis and the other views that take a route.
pub struct Onward {
    spelling: Spelling,
    /// Each screen, its option for the route, and its label.
    ways: Vec<(Screen, &'static str, &'static str)>,
}

impl Onward {
    /// With the drawing board, if `to_edit`.
    pub fn of(route: &Route, to_edit: bool) -> Result<Self> {
        let spelling = Spelling::of(route)?;
        let board = &route.board;
        let is_small = board.size() <= MAX_STUDIED_CELLS;
        let mut ways = vec![(Screen::Library, "add", "Save")];
        if is_small && to_edit {
            ways.push((Screen::Draw, "tour", "Edit"));
        }
        if board.size() <= quarte::puzzle::MAX_CELLS && route.check().fault.is_none() {
            ways.push((Screen::SetPuzzle, "tour", "Set a puzzle"));
        }
        if is_small && board.sides().len() <= MAX_ORIENTED_SIDES {
            ways.push((Screen::Compare, "first", "Compare"));
        }
        if is_small && board.ranks_and_files().is_some() {
            ways.push((Screen::Analyse, "tour", "Analyse"));
        }
        Ok(Self { spelling, ways })
    }

    pub fn links(&self, view: View) -> Html {
        let permalink = self.spelling.link(view);
        let to = |&(screen, option, label): &(Screen, &str, &str)| {
            link("button", screen.with(option, &permalink[1..]), label)
        };
        self.ways.iter().map(to).collect()
    }
}

/// Nothing, if the route has no link.
pub fn onward_links(route: &Route, view: View, to_edit: bool) -> Html {
    Onward::of(route, to_edit).map(|onward| onward.links(view)).unwrap_or_default()
}

/// The address at which a tour is analysed.
pub fn analysis_link(route: &Route) -> String {
    let link = quarte::notation::link::encode(route, View::default());
    link.map_or(Screen::Analyse.into(), |link| Screen::Analyse.with("tour", &link[1..])).to_string()
}
