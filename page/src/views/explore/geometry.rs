//! A route's symmetry, measures and directions. Pointing at a measure lights it on the board.

use crate::model::address::Screen;
use crate::widgets::{capitalised, link};
use quarte::board::{Cell, Orientation, Symmetry};
use quarte::tour::{Facts, Measure, Route, View};
use quarte::words::{counted, thousands};
use yew::prelude::*;

/// A tour of a larger board is not set among the others.
const MOST_COMPARED_CELLS: u32 = 400;

fn name(symmetry: Symmetry) -> Option<&'static str> {
    match Symmetry::all().position(|other| other == symmetry)? {
        1 => Some("left–right mirror"),
        2 => Some("top–bottom mirror"),
        3 => Some("half-turn"),
        4 => Some("falling diagonal"),
        5 => Some("quarter-turn"),
        7 => Some("rising diagonal"),
        _ => None, // the quarter-turn the other way
    }
}

/// The symmetries of a line through `cells`, of which [`Facts`] has only those that squares share.
fn among_hexagons(route: &Route, cells: &[Cell]) -> Vec<&'static str> {
    let (board, numbers) = (&route.board, route.numbers());
    // How far apart the numbers at the ends of a closing move are.
    let closing = (cells.len() > route.cells.len()).then(|| route.cells.len() as u32 - 1);
    let keeps = |way: &Orientation| {
        way.board(board) == *board
            && cells.windows(2).all(|ends| {
                let [a, b] = [0, 1].map(|end| numbers[way.cell(board, ends[end]) as usize]);
                a.min(b) > 0 && (a.abs_diff(b) == 1 || Some(a.abs_diff(b)) == closing)
            })
    };
    let mut counts = [0; 2];
    Orientation::all(board)
        .filter(keeps)
        .for_each(|way| counts[usize::from(way.is_reflection())] += 1);
    let turn = match counts[0] {
        2 => Some("half-turn"),
        3 => Some("third of a turn"),
        6 => Some("sixth of a turn"),
        _ => None,
    };
    let mirrors = (counts[1] > 0).then_some(if counts[1] == 1 { "mirror" } else { "mirrors" });
    turn.into_iter().chain(mirrors).collect()
}

/// "2 left, 1 down".
fn direction((right, up): (i64, i64)) -> String {
    let part = |by: i64, ways: [&str; 2]| {
        (by != 0).then(|| format!("{} {}", by.abs(), ways[usize::from(by > 0)]))
    };
    let parts = [part(right, ["left", "right"]), part(up, ["down", "up"])];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

/// `light` is told of the measure under the pointer, and of the one that has the focus.
pub fn panel(route: &Route, facts: &Facts, light: &Callback<(Pointer, Option<Measure>)>) -> Html {
    let symmetries = if route.board.has_squares() {
        facts.symmetries.iter().copied().filter_map(name).collect()
    } else {
        among_hexagons(route, &facts.cells)
    };
    let symmetry = if symmetries.is_empty() { "none".into() } else { symmetries.join(", ") };
    let value = |measure: Measure, label: String| {
        let value = facts.value(measure)?;
        Some(html! {
            <button type="button" class="measure" data-measure={measure.name()}
                title={format!("Show the {}", measure.counted(value))}
                onpointerenter={light.reform(move |_| (Pointer::Hover, Some(measure)))}
                onpointerleave={light.reform(|_| (Pointer::Hover, None))}
                onclick={light.reform(move |_| (Pointer::Focus, Some(measure)))}
                onfocus={light.reform(move |_| (Pointer::Focus, Some(measure)))}
                onblur={light.reform(|_| (Pointer::Focus, None))}>
                {label}{thousands(value)}
            </button>
        })
    };
    let kind = |&(measure, name): &(Measure, &str)| value(measure, capitalised(name) + ": ");
    let angle = |degrees| value(Measure::Angle(degrees), format!("{degrees}°: "));
    let way = |(&way, &count): (&(i64, i64), &u32)| {
        html! { <span>{direction(way)}{": "}<b>{counted(count as usize, "time")}</b></span> }
    };
    let is_compared = route.board.size() <= MOST_COMPARED_CELLS && route.check().fault.is_none();
    let permalink = is_compared.then(|| quarte::notation::link::encode(route, View::default()));
    let first = if facts.is_planar { Measure::Crossings } else { Measure::Turns };
    let among_all =
        |permalink: String| Screen::Count.with("by", first.name()).with("tour", &permalink[1..]);
    html! { <>
        <dl class="facts steers" data-testid="facts">
            if facts.is_planar { <dt>{"Symmetry"}</dt><dd>{symmetry}</dd> }
            if let Some(crossings) = value(Measure::Crossings, String::new()) {
                <dt>{"Crossings"}</dt><dd>{crossings}</dd>
            }
            <dt>{"Turns"}</dt><dd>{value(Measure::Turns, String::new())}</dd>
            <dt>{"Angles"}</dt>
            <dd>{ for Measure::NAMED[2..6].iter().filter_map(kind) }</dd>
            <dt>{"Degrees"}</dt><dd>{ for facts.angles().into_keys().filter_map(angle) }</dd>
            if !facts.directions.is_empty() {
                <dt>{"Moves"}</dt><dd class="tallies">{ for facts.directions.iter().map(way) }</dd>
            }
        </dl>
        if let Some(Ok(permalink)) = permalink {
            <p>{link("", among_all(permalink), "Where does it stand among all the tours?")}</p>
        }
    </> }
}

/// The two ways of pointing. Where they differ, the first is followed.
#[derive(Clone, Copy)]
pub enum Pointer {
    Hover,
    Focus,
}
