//! A figure in which the reader follows a method, or has it followed a step at a time.

use super::super::playing::{Playing, Slot, use_attempt};
use super::super::winning::use_colours;
use super::shapes::{self, FAMILIES};
use crate::model::address::Address;
use crate::model::attempt::{Attempt, Step, written};
use crate::model::lessons::Help;
use crate::model::methods::{Method, STUCK, Shape};
use crate::model::survey::{Survey, Trouble};
use crate::widgets::chapter::{chooser, chosen};
use crate::widgets::coaching::{self, OPEN, SPOT, saying};
use crate::widgets::{button_if, counted, reply};
use gloo::timers::callback::Timeout;
use quarte::board::Cell;
use quarte::diagram::{Ink, Marks, Stroke};
use quarte::tour::Route;
use yew::prelude::*;

/// Milliseconds between the steps of a method that runs by itself.
const PACE: u32 = 220;
/// The width of a ring that is still to be visited, in cells.
const FAINT: f64 = 0.018;
const PIVOT: Ink = Ink::Wash(6);

pub fn warnsdorff(address: &Address) -> Html {
    const RULES: &[(&str, &str)] = &[("fewest", "Fewest exits"), ("most", "Most exits")];
    let option = "ruled";
    let is_contrary = chosen(address, "exits", RULES) == "most";
    let method = if is_contrary { Method::Contrary } else { Method::Warnsdorff };
    let opening = Attempt::new(written("8x8", "e4"), 0);
    html! { <>
        <Following address={address.clone()} {option} {method} {opening} />
        {chooser("Rule", &address.without(option), "exits", RULES)}
    </> }
}

pub fn euler(address: &Address) -> Html {
    const BOARDS: &[(&str, &str)] = &[("5x5", "5×5"), ("6x6", "6×6"), ("8x8", "8×8")];
    let option = "mended";
    let board = chosen(address, "stuck", BOARDS);
    let squares = STUCK.iter().find(|stuck| stuck.0 == board).map_or("", |stuck| stuck.1);
    let mut opening = Attempt::new(written(board, squares), 1);
    opening.may_turn = true;
    html! { <>
        <Following address={address.clone()} {option} method={Method::Euler} {opening} />
        {chooser("Board", &address.without(option), "stuck", BOARDS)}
    </> }
}

pub fn roget(address: &Address) -> Html {
    let opening = Attempt::new(written("8x8", "a8"), 0);
    html! { <Following address={address.clone()} option="shaped" method={Method::Roget} {opening} /> }
}

/// The stretch that a turn has run backwards, from the cell on which it turned.
fn turned<'a>(before: &Route, now: &'a Route) -> Option<&'a [Cell]> {
    let same = before.cells.iter().zip(&now.cells).take_while(|(a, b)| a == b).count();
    let is_turn =
        same < now.cells.len() && before.cells[same..].iter().rev().eq(&now.cells[same..]);
    is_turn.then(|| now.cells.get(same.checked_sub(1)?..)).flatten()
}

fn eulers_marks(survey: &Survey, stretch: Option<&[Cell]>) -> Marks {
    let mut marks = Marks::default();
    marks.rings.extend(survey.free().into_iter().map(|cell| (cell, Ink::Accent)));
    marks.washes.extend(survey.pivots().into_iter().map(|cell| (cell, PIVOT)));
    marks.washes.extend(survey.open().into_iter().map(|cell| (cell, OPEN)));
    if let Some(stretch) = stretch {
        marks.strokes.push(Stroke::plain(&stretch[1..], Ink::Series(6)));
        marks.strokes.push(Stroke::heavy(&stretch[..2], Ink::Series(6)));
    }
    marks
}

/// What is left of the knight's family; or, if that is done, of all the others.
fn rogets_marks(survey: &Survey) -> Marks {
    let route = survey.route;
    let family = |&cell: &Cell| Shape::of(&route.board, cell).family;
    let own = route.cells.last().map(family);
    let mut shown = survey.free();
    if shown.iter().any(|cell| Some(family(cell)) == own) {
        shown.retain(|cell| Some(family(cell)) == own);
    }
    let mut marks = shapes::rings(route, &shown);
    marks.strokes.iter_mut().for_each(|stroke| stroke.width = FAINT);
    marks.washes.extend(coaching::trail(route).washes);
    marks.notes.extend(survey.open().into_iter().map(|cell| (cell, SPOT.into())));
    marks
}

fn marks(method: Method, attempt: &Attempt, stretch: Option<&[Cell]>) -> Marks {
    let survey = Survey::of(&attempt.route);
    match method {
        Method::Warnsdorff | Method::Contrary => coaching::marks(attempt, Help::Exits),
        Method::Euler => eulers_marks(&survey, stretch),
        Method::Roget => rogets_marks(&survey),
    }
}

fn eulers_words(survey: &Survey, has_turned: bool) -> Html {
    let left = format!("{} to go.", counted(survey.free().len(), "square"));
    let news = if has_turned { "The purple stretch now runs backwards. " } else { "" };
    let advice = if survey.open().is_empty() {
        "No free square is in reach: tap a purple one."
    } else {
        "The green square is in reach: take it."
    };
    saying(&left, &format!("{news}{advice}"))
}

fn rogets_words(survey: &Survey, end: Cell) -> Html {
    let shape = |cell| Shape::of(&survey.route.board, cell);
    let here = shape(end);
    let name = format!("{} {}", FAMILIES[usize::from(here.family)].1, here.name());
    let free = Vec::from_iter(survey.free().into_iter().map(shape));
    let open = Vec::from_iter(survey.open().into_iter().map(shape));
    let is_kin = |other: &Shape| other.family == here.family;
    let advice = if open.contains(&here) {
        format!("Go on round this {name}.")
    } else if open.iter().any(is_kin) {
        format!("Jump to the {name} of another quarter.")
    } else if free.iter().any(is_kin) {
        format!("No {name} is in reach, and some is left. Undo, and go round the other way.")
    } else {
        format!("Every {name} is done. Jump to another colour.")
    };
    saying(&coaching::progress(survey.route), &advice)
}

fn words(method: Method, attempt: &Attempt, has_turned: bool) -> Html {
    let route = &attempt.route;
    let survey = Survey::of(route);
    let Some(&end) = route.cells.last() else { return saying("Tap any square to start.", "") };
    if attempt.is_won() {
        return saying("A tour!", &coaching::achievement(route));
    }
    if let Some(objection) = coaching::objection(attempt) {
        return objection;
    }
    match (method, survey.trouble()) {
        (Method::Euler, _) => eulers_words(&survey, has_turned),
        (Method::Roget, Some(Trouble::Stuck(_))) => {
            saying("Stuck!", "Undo some moves, or start again.")
        }
        (Method::Roget, _) => rogets_words(&survey, end),
        (_, Some(trouble)) => coaching::trouble(&trouble),
        (Method::Contrary, _) => {
            saying(&coaching::progress(route), "Which green square has the most exits?")
        }
        _ => saying(&coaching::progress(route), "Which green square has the fewest exits?"),
    }
}

#[derive(Properties, PartialEq)]
struct FollowingProps {
    address: Address,
    /// The one that keeps the route.
    option: &'static str,
    method: Method,
    opening: Attempt,
}

#[component]
fn Following(FollowingProps { address, option, method, opening }: &FollowingProps) -> Html {
    let held = use_attempt(opening, address, Slot { route: option, counts_mistakes: false });
    let attempt = &held.attempt;
    let next = method.choice(&attempt.route).filter(|_| !attempt.is_won());
    let is_running = use_state_eq(|| false);
    use_effect_with((*is_running, attempt.route.clone()), {
        let (act, is_running) = (held.act.clone(), is_running.clone());
        move |_| {
            let step = next.filter(|_| *is_running);
            is_running.set(step.is_some());
            let timer = step.map(|cell| Timeout::new(PACE, move || act.emit(Step::Pick(cell))));
            move || drop(timer)
        }
    });
    // Whatever the reader does stops it.
    let act = held.act.reform({
        let is_running = is_running.setter();
        move |step| {
            is_running.set(false);
            step
        }
    });
    let playing = Playing { act, ..held.clone() };
    let routes = use_mut_ref(|| [attempt.route.clone(), attempt.route.clone()]);
    if routes.borrow()[1] != attempt.route {
        routes.replace_with(|[_, last]| [last.clone(), attempt.route.clone()]);
    }
    let stretch = turned(&routes.borrow()[0], &attempt.route);
    let colours = use_colours(attempt);
    let marks = colours.unwrap_or_else(|| marks(*method, attempt, stretch));
    let run_label = if *is_running { "Stop" } else { "Run" };
    let run = Callback::from(move |_| is_running.set(!*is_running));
    html! {
        <div class="stage lesson">
            {playing.board(marks)}
            {reply(option, words(*method, attempt, stretch.is_some()))}
            <div class="buttons">
                {playing.button(next.is_some(), "Step", Step::Pick(next.unwrap_or(0)))}
                if *method == Method::Euler {
                    {playing.button(attempt.route != opening.route, "Start again",
                        Step::Afresh(opening.route.cells.clone()))}
                } else {
                    {button_if(next.is_some(), run_label, run)}
                    {playing.undo()}{playing.restart()}
                }
            </div>
        </div>
    }
}
