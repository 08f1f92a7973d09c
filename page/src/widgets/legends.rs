//! What the colours of a diagram mean.

use quarte::diagram::{Ink, Theme};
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
    html! { <p class="ramp"><span>{"first move"}</span><i /><span>{"last"}</span></p> }
}
