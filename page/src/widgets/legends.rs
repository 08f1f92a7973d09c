//! What the colours of a diagram mean.

use super::note;
use quarte::diagram::{Ink, Scene, Theme};
use quarte::tour::{Layer, Route, View};
use yew::prelude::*;

/// A style that sets `--ink` to a diagram's colour in either theme.
pub fn ink_style(ink: Ink) -> String {
    format!("--light:#{};--dark:#{}", ink.hex(Theme::Light), ink.hex(Theme::Dark))
}

/// What the colours on a board mean.
pub fn legend(entries: Vec<(Ink, String)>) -> Html {
    html! {
        <ul class="legend">
            { for entries.into_iter().map(|(ink, name)| html! {
                <li class="inked" style={ink_style(ink)}>{name}</li>
            }) }
        </ul>
    }
}

/// What colouring by move number means.
pub fn ramp() -> Html {
    ramp_between("first move", "last")
}

/// The scale of colours, with a name at each end.
pub fn ramp_between(lowest: &str, highest: &str) -> Html {
    html! { <p class="ramp"><span>{lowest}</span><i /><span>{highest}</span></p> }
}

/// What the numbers beside the board mean, if the view shows them.
pub fn sums_key(route: &Route, view: View) -> Html {
    let is_shown = view.shows(Layer::Sums) && !view.shows(Layer::Murray) && Scene::has_sums(route);
    html! {
        if is_shown { {note("Beside each rank and under each file is the sum of its numbers.")} }
    }
}

/// The view that suits a route, where nothing is said of its sums.
pub fn without_sums(route: &Route) -> View {
    let view = View::suited_to(route);
    if view.shows(Layer::Sums) { view.toggled(Layer::Sums) } else { view }
}
