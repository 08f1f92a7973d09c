//! Playback, layers and transformations.

use crate::model::explore::{Action, State, Transform};
use crate::widgets::board::{moves_key, picture_switch};
use crate::widgets::captions::{STYLE_NAMES, halves_legend, quarte_legend};
use crate::widgets::onward::MAX_STUDIED_CELLS;
use crate::widgets::{button_if, group, note, prose, ramp, sums_key, switch, toggle};
use quarte::diagram::{Plot, Scene};
use quarte::magic::Sums;
use quarte::tour::{Layer, Style};
use quarte::words::thousands;
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub fn playback(state: &State, act: &Callback<Action>) -> Html {
    let shown = state.shown();
    let length = state.length();
    let key = |class: &'static str, label: &'static str, action| {
        html! {
            <button type="button" class={classes!("key", class)} aria-label={label} title={label}
                onclick={act.reform(move |_| action)} />
        }
    };
    let oninput = act.reform(|event: InputEvent| {
        Action::Scrub(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u32)
    });
    let (class, label) = if state.playing { ("pause", "Pause") } else { ("play", "Play") };
    html! {
        <div class="playback" role="group" aria-label="Playback">
            {key(class, label, Action::PlayOrPause)}
            {key("back", "Step back", Action::StepBy(-1))}
            {key("forward", "Step forward", Action::StepBy(1))}
            <input type="range" aria-label="Moves shown" min="1" max={length.to_string()}
                value={shown.to_string()} {oninput} />
            <span data-testid="step">{thousands(shown)}{" / "}{thousands(length)}</span>
        </div>
    }
}

/// The styles that suit the route, and the key to the colours on the board.
pub fn styles(State { route, view, .. }: &State, act: &Callback<Action>) -> Html {
    let kinds = Scene::quarte_kinds(route);
    let current = Style::of(*view, route);
    let button = |style: Style| {
        let restyle = act.reform(move |_| Action::Restyle(style));
        let applies = style != Style::Quartes || kinds.is_some();
        applies.then(|| toggle(STYLE_NAMES[style as usize], current == Some(style), restyle))
    };
    let is_board = Plot::shown(route, *view).is_none();
    let is_small = route.board.size() <= MAX_STUDIED_CELLS;
    let is_magic = || is_small && Sums::of(route).is_some_and(|sums| sums.is_magic());
    let shown_kinds = kinds.as_ref().filter(|_| view.shows(Layer::Quartes));
    html! {
        <div class="styles">
            {picture_switch(route, *view, &act.reform(Action::Picture))}
            if is_board { {switch("Style", Style::ALL.into_iter().filter_map(button).collect())} }
            if view.shows(Layer::Heat) { {ramp()} }
            {moves_key(route, *view)}
            // The heading of a magic tour tells of its sums.
            if is_board && !is_magic() {
                {sums_key(route, *view)}
            }
            if let Some(kinds) = shown_kinds {
                {quarte_legend(kinds)}
                {prose("Each chain of four cells is a *quarte*, coloured by its shape.")}
            } else if view.shows(Layer::Halves) && Scene::has_halves(route) {
                {halves_legend()}
                {prose("Every tour of 4×n is two *half-tours*, joined by one *link*.")}
            }
            if view.shows(Layer::Murray) && Scene::has_sums(route) {
                {prose("Each line adds up to $4X + N$, in Murray’s *X* and *N*.")}
            }
        </div>
    }
}

pub fn layers(state: &State, act: &Callback<Action>) -> Html {
    let route = &state.route;
    let view = state.view;
    let kinds = Scene::quarte_kinds(route);
    let picture = Plot::shown(route, view);
    let toggle_for = |layer| {
        let (label, applies) = match layer {
            Layer::Path => ("Path", true),
            Layer::Numbers => ("Numbers", true),
            Layer::Heat => ("Colour by move", true),
            Layer::Quartes => ("Quartes", kinds.is_some()),
            Layer::Halves => ("Half-tours", Scene::has_halves(route)),
            Layer::Sums => ("Line sums", Scene::has_sums(route)),
            Layer::Murray => ("X and N", Scene::has_sums(route)),
            Layer::Closing => ("Closing move", route.can_close() && !route.returns_to_start()),
            Layer::Projection | Layer::Strip | Layer::Solid => return None,
        };
        // A solid always has its line, and numbers only the cell that is pointed at.
        let is_on_solid = matches!(layer, Layer::Heat | Layer::Closing);
        (applies && (picture.is_none() || is_on_solid))
            .then(|| toggle(label, view.shows(layer), act.reform(move |_| Action::Toggle(layer))))
    };
    let toggles = Layer::ALL.into_iter().filter_map(toggle_for);
    html! {
        if matches!(picture, None | Some(Layer::Solid)) { {group("Layers", html! { <div class="buttons steers">{ for toggles }</div> })} }
    }
}

pub fn transforms(state: &State, closed: bool, act: &Callback<Action>) -> Html {
    let action =
        |enabled, label: &str, action| button_if(enabled, label, act.reform(move |_| action));
    let transform = |label, transform: Transform| {
        html! { if transform.suits(&state.route) { {action(true, label, Action::Transform(transform))} } }
    };
    // A cell is chosen only on the flat board.
    let closed = closed && Plot::shown(&state.route, state.view).is_none();
    let renumber = state.chosen.filter(|cell| state.route.cells.contains(cell));
    let label = renumber.map_or("Renumber".into(), |cell| {
        format!("Renumber from {}", state.route.board.name(cell))
    });
    group(
        "Transform",
        html! { <>
            <div class="buttons steers">
                {transform("Reverse", Transform::Reverse)}
                {transform("Rotate", Transform::Rotate)}
                {transform("Reflect", Transform::Reflect)}
                if closed { {action(renumber.is_some(), &label, Action::Renumber)} }
            </div>
            if closed && renumber.is_none() {
                {note("It is closed, so it can start anywhere. Choose a cell to renumber it from there.")}
            }
        </> },
    )
}
