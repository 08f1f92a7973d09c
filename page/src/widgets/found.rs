//! What the board and the panel show of the search for a tour.

use crate::canvas::MAX_DRAWN_CELLS;
use crate::widgets::{decided, legend, lit_key, ramp, ruled_out};
use quarte::diagram::{Ink, Marks, Stroke};
use quarte::question::Question;
use quarte::search::{Answer, Look, Request};
use quarte::tour::{Layer, Route, View};
use std::rc::Rc;
use yew::prelude::*;

const ASKED_FOR: Ink = Ink::Series(2);
const AVOIDED: Ink = Ink::Series(1);

#[derive(Clone)]
pub struct Shown {
    pub route: Rc<Route>,
    pub marks: Rc<Marks>,
    pub headline: String,
}

impl Shown {
    /// Without an answer, the question: the board, with the ends and the route begun.
    pub fn new(Request { question, look, .. }: &Request, answer: Option<&Answer>) -> Self {
        let empty = || question.route(Vec::new());
        let (route, mut marks, headline) = match answer {
            None => (
                empty(),
                Marks::default(),
                format!("The question, on {}", question.board.description()),
            ),
            Some(Answer::Found { tour, .. }) => {
                let kind = if tour.is_closed() { "A closed" } else { "An open" };
                let subject = Question { closed: false, ..question.clone() }.in_words("tour");
                (Route::clone(tour), Marks::default(), format!("{kind} {subject}"))
            }
            Some(Answer::None(obstruction)) => {
                // There may well be tours that are no posters.
                let headline = match look {
                    Look::Poster => format!("No poster among the {}", question.in_words("tours")),
                    _ => format!("No {}", question.in_words("tour")),
                };
                (empty(), ruled_out(obstruction), headline)
            }
        };
        if route.cells.is_empty() {
            marks.labels.extend(
                (1..)
                    .zip(&question.begun)
                    .map(|(number, &cell): (u32, _)| (cell, number.to_string())),
            );
            marks.name_ends(question.start, question.end);
            marks.labels.extend(question.clues.iter().map(|&(cell, n)| (cell, n.to_string())));
        }
        marks
            .strokes
            .extend((question.begun.len() > 1).then(|| Stroke::heavy(&question.begun, ASKED_FOR)));
        let through = question.through.iter().chain(&question.through_one_way);
        let avoid = question.avoid.iter().chain(&question.avoid_one_way);
        marks.strokes.extend(through.map(|ends| Stroke::heavy(ends, ASKED_FOR)));
        marks.strokes.extend(avoid.map(|ends| Stroke::broken(ends, AVOIDED)));
        Self { route: Rc::new(route), marks: Rc::new(marks), headline }
    }
}

/// What the board's colours mean.
pub fn key(route: &Route, marks: &Marks, view: View) -> Html {
    let is_heated = view.shows(Layer::Heat) || route.board.size() > MAX_DRAWN_CELLS;
    let has = |dashed| marks.strokes.iter().any(|stroke| stroke.dashed == dashed);
    let moves = [(false, ASKED_FOR, "moves asked for"), (true, AVOIDED, "moves to avoid, dashed")];
    let moves = moves.into_iter().filter(|entry| has(entry.0));
    let moves = Vec::from_iter(moves.map(|(_, ink, name)| (ink, name.into())));
    html! { <>
        if !moves.is_empty() { <div class="buttons">{legend(moves)}</div> }
        if let Some(key) = lit_key(marks) {
            {key}
        } else if is_heated && matches!(view.picture(), None | Some(Layer::Solid)) && !route.cells.is_empty() {
            {ramp()}
        }
    </> }
}

pub fn outcome(answer: &Answer, headline: &str, elapsed: &str) -> Html {
    match answer {
        Answer::Found { tour, method, .. } => decided(
            Some(tour),
            headline,
            &format!("{method} Every move was then verified."),
            elapsed,
        ),
        Answer::None(obstruction) => decided(None, headline, &obstruction.to_string(), elapsed),
    }
}
