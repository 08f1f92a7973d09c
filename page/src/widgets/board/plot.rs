//! A solid, a projection or a strip on canvas, and the switch between them and the board.

use super::camera::{Camera, Stage};
use super::screen::{self, Watch};
use quarte::words::thousands;

use crate::browser::history;
use crate::model::address::Address;
use crate::widgets::{legend, note, ramp_between, switch, toggle};
use quarte::diagram::{Ink, Plot, Rect};
use quarte::tour::{Layer, Route, View, Viewpoint};
use std::rc::Rc;
use web_sys::{HtmlCanvasElement, HtmlInputElement};
use yew::prelude::*;

/// Hundredths of a radian that an arrow key turns a picture by. A drag turns it by one a pixel.
const KEY_TURN: i32 = 10;
/// A picture that turns has the room of a board of so many cells to a side.
const ROOM: f64 = 10.0;

/// Each picture's button, and its name in an address.
const PICTURES: [(Layer, &str, &str); 3] = [
    (Layer::Solid, "Solid", "solid"),
    (Layer::Projection, "Projection", "projection"),
    (Layer::Strip, "Strip", "strip"),
];
const FLAT: &str = "flat";

/// Buttons that choose among the pictures of a route, if it has several.
pub fn picture_switch(route: &Route, view: View, on_change: &Callback<Option<Layer>>) -> Html {
    let choice = |label, picture| {
        toggle(label, Plot::shown(route, view) == picture, on_change.reform(move |_| picture))
    };
    let mut choices =
        vec![choice(if route.board.flat().is_some() { "Flat" } else { "Grids" }, None)];
    for (picture, label, _) in PICTURES {
        choices.extend(Plot::applies_to(route, picture).then(|| choice(label, Some(picture))));
    }
    html! { if choices.len() > 1 { {switch("Picture", choices)} } }
}

/// The view with the picture that the option `picture` names, if the route has that.
pub fn pictured(address: &Address, route: &Route, usual: View) -> View {
    let name = address.get("picture");
    let named = PICTURES.into_iter().find(|picture| Some(picture.2) == name);
    match named.filter(|picture| Plot::applies_to(route, picture.0)) {
        Some((picture, ..)) => usual.with_picture(Some(picture)),
        None if name == Some(FLAT) => usual.with_picture(None),
        None => usual,
    }
}

/// The address at which [`pictured`] gives this picture.
pub fn with_picture(address: &Address, picture: Option<Layer>, usual: View) -> Address {
    let name = PICTURES.into_iter().find(|it| Some(it.0) == picture).map_or(FLAT, |it| it.2);
    if picture == usual.picture() {
        address.without("picture")
    } else {
        address.with("picture", name)
    }
}

fn viewpoint_in(address: &Address, option: &str) -> Option<Viewpoint> {
    let mut numbers = address.get(option)?.split(',').map(|number| number.parse().ok());
    let mut next = || numbers.next()?;
    let viewpoint = Viewpoint { first: next()?, yaw: next()?, pitch: next()? };
    (viewpoint.yaw.max(viewpoint.pitch) < Viewpoint::FULL_TURN).then_some(viewpoint)
}

/// Where a plot is looked at from. The option `viewpoint` follows it, without a new visit. Where a
/// screen has several plots, each has its own `name` before that word.
#[hook]
pub fn use_viewpoint(address: &Address, name: &str) -> (Viewpoint, Callback<Viewpoint>) {
    let option = format!("{name}viewpoint");
    let moved = use_state(|| None::<(Address, Viewpoint)>);
    let since_opening = moved.as_ref().filter(|moved| moved.0 == *address).map(|moved| moved.1);
    let viewpoint = since_opening.or_else(|| viewpoint_in(address, &option)).unwrap_or_default();
    let address = address.clone();
    let look_from = move |viewpoint @ Viewpoint { first, yaw, pitch }| {
        let mut options = address.filtered(|name| name != option);
        options.push(&option, format!("{first},{yaw},{pitch}"));
        history::amend(&Address { options, ..address });
        moved.set(Some((address.clone(), viewpoint)));
    };
    (viewpoint, Callback::from(look_from))
}

/// The plot that the view asks for, if any, to show in place of the board.
pub fn plot(route: &Rc<Route>, view: View, on_move: Callback<Viewpoint>) -> Option<Html> {
    Plot::shown(route, view).map(|_| html! { <PlotView route={route.clone()} {view} {on_move} /> })
}

/// What the colours of a strip mean.
fn strip_key(route: &Route) -> Html {
    let sides = route.board.sides();
    let longest = sides.iter().copied().max().unwrap_or(1);
    html! { <>
        if sides.contains(&2) { {legend(vec![(Ink::DarkCell, "0".into()), (Ink::Path, "1".into())])} }
        if longest > 2 { {ramp_between("coordinate 0", "highest")} }
    </> }
}

#[derive(Properties, PartialEq)]
struct PlotProps {
    route: Rc<Route>,
    view: View,
    on_move: Callback<Viewpoint>,
}

#[component]
fn PlotView(PlotProps { route, view, on_move }: &PlotProps) -> Html {
    let canvas = use_node_ref();
    let redraw = use_force_update();
    let lit = use_state_eq(|| None::<usize>);
    let viewpoint = view.viewpoint;
    let pointer = use_mut_ref(|| (0, 0));
    let plot = use_memo((route.clone(), *view), |(route, view)| Plot::of(route, *view));
    use_effect_with(canvas.clone(), move |canvas| {
        let watch = canvas
            .cast()
            .map(|canvas| Watch::new(&canvas, Callback::from(move |()| redraw.force_update())));
        move || drop(watch)
    });
    let stage = {
        let canvas = canvas.clone();
        let plot = plot.clone();
        move || Some(Stage::fixed(plot.as_ref().as_ref()?.bounds, screen::size(&canvas.cast()?)?))
    };
    use_effect({
        let canvas = canvas.clone();
        let plot = plot.clone();
        let stage = stage.clone();
        let lit = *lit;
        move || {
            let (Some(canvas), Some(plot), Some(stage)) =
                (canvas.cast::<HtmlCanvasElement>(), &*plot, stage())
            else {
                return;
            };
            if let Some(surface) =
                screen::surface(&canvas, Camera::WHOLE.window(stage), Camera::WHOLE.scale(stage))
            {
                surface.clear();
                surface.draw(&plot.shapes);
                surface.draw(&lit.map(|index| plot.spotlight(index)).unwrap_or_default());
            }
        }
    });
    let Some(shown) = &*plot else { return Html::default() };
    let turns = view.picture() != Some(Layer::Strip);
    let stretch = shown.stretch.clone();
    let turn = {
        let on_move = on_move.clone();
        move |across, down| on_move.emit(viewpoint.turned(across, down))
    };
    let onpointer = Callback::from({
        let plot = plot.clone();
        let route = route.clone();
        let lit = lit.setter();
        let turn = turn.clone();
        move |event: PointerEvent| {
            let x = event.offset_x();
            let y = event.offset_y();
            let last = pointer.replace((x, y));
            if turns && event.buttons() == 1 && event.type_() == "pointermove" {
                lit.set(None);
                turn(x - last.0, y - last.1);
            } else if let (Some(plot), Some(stage)) = (&*plot, stage()) {
                lit.set(
                    plot.index_near(&route, Camera::WHOLE.point_under(stage, (x.into(), y.into()))),
                );
            }
        }
    });
    let onkeydown = {
        let lit = lit.clone();
        let stretch = stretch.clone();
        move |event: KeyboardEvent| {
            let step = |by| {
                lit.set(Some(
                    lit.map_or(0, |index| index.saturating_add_signed(by))
                        .clamp(stretch.start, stretch.end - 1),
                ))
            };
            match (event.key().as_str(), turns) {
                ("ArrowLeft", true) => turn(-KEY_TURN, 0),
                ("ArrowRight", true) => turn(KEY_TURN, 0),
                ("ArrowUp", true) => turn(0, -KEY_TURN),
                ("ArrowDown", true) => turn(0, KEY_TURN),
                ("," | "ArrowLeft", _) => step(-1),
                ("." | "ArrowRight", _) => step(1),
                _ => return,
            }
            event.prevent_default();
        }
    };
    let oninput = on_move.reform(move |event: InputEvent| {
        let first = event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u32;
        Viewpoint { first, ..viewpoint }
    });
    let readout = lit
        .filter(|index| stretch.contains(index))
        .map(|index| format!("{} · move {}", route.board.name(route.cells[index]), index + 1));
    let label = if view.picture() == Some(Layer::Solid) {
        "Drag the solid, or use the arrow keys, to turn it. Point at a cell for its move."
    } else if turns {
        "A projection of the route. Drag, or use the arrow keys, to turn it."
    } else {
        "A row for each coordinate, and a column for each move."
    };
    // A solid of a few cells is as large as any other.
    let room =
        if turns { Rect { width: ROOM, height: ROOM, ..shown.bounds } } else { shown.bounds };
    let range = format!("Moves {}–{}", thousands(stretch.start + 1), thousands(stretch.end));
    html! {
        <figure class={classes!("board", turns.then_some("turns"))}
            style={screen::shape_style(room, 8.0)}>
            <canvas ref={canvas} data-testid="board" tabindex="0" role="img" aria-label={label}
                onpointerdown={onpointer.clone()} onpointermove={onpointer} {onkeydown} />
            <figcaption>
                <p class="readout" aria-live="polite">
                    <strong data-testid="cell">{readout.clone()}</strong>
                </p>
                if readout.is_none() { {note(label)} }
            </figcaption>
            if !turns { {strip_key(route)} }
            if view.step.is_none() && stretch.len() < route.cells.len() {
                <label class="playback"><span>{range}</span>
                    <input type="range" max={(route.cells.len() - stretch.len()).to_string()}
                        value={stretch.start.to_string()} {oninput} />
                </label>
            }
        </figure>
    }
}
