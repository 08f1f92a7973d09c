//! What the colours of a route's own moves mean.

use crate::widgets::legend;
use quarte::diagram::{Plot, Scene};
use quarte::tour::{Layer, Route, View};
use yew::prelude::*;

pub fn moves_key(route: &Route, view: View) -> Html {
    let picture = Plot::shown(route, view);
    let is_flat_line = picture.is_none() && view.shows(Layer::Path);
    let mut entries = Vec::new();
    if let Some(pieces) = route.piece.by_turns()
        && (is_flat_line || picture == Some(Layer::Solid))
    {
        entries.extend([0, 1].map(|turn| (Scene::TURNS[turn], pieces[turn].title())));
    }
    if is_flat_line && matches!(route.board.sides(), [(2..), _, _]) {
        entries.push((Scene::STUBS[0], "to an earlier layer".into()));
        entries.push((Scene::STUBS[1], "to a later layer".into()));
    }
    html! { if !entries.is_empty() && route.cells.len() > 1 { <div class="buttons">{legend(entries)}</div> } }
}
