//! Two tours side by side and overlaid, with the moves that differ marked.

use crate::model::PageError;
use crate::model::address::Address;
use crate::solver::{Run, use_job};
use crate::widgets::board::{BoardView, figure};
use crate::widgets::form::{self, Form};
use crate::widgets::{
    Props, capitalised, counted, examples, fold, gallery, group, heading, legend, note, problem,
    sentence,
};
use quarte::atlas::recognise;
use quarte::board::Cell;
use quarte::diagram::{Ink, Marks, Stroke};
use quarte::error::{Error, Result};
use quarte::job::Read;
use quarte::notation::{Hints, Reading, write};
use quarte::tour::compare::{Compare, Comparison};
use quarte::tour::historic::HISTORIC;
use quarte::tour::{Layer, Route, View};
use std::rc::Rc;
use yew::prelude::*;

const EXAMPLES: [(&str, &str); 3] = [
    ("Rudraṭa and Ratnākara", "first=rudrata&second=ratnakara"),
    ("Euler and Roget", "first=euler-halves&second=roget-halves"),
    ("Beverley and Jaenisch", "first=beverley&second=jaenisch"),
];
/// Of the moves that only the first tour makes, and only the second.
const INKS: [Ink; 2] = [Ink::Series(0), Ink::Series(1)];
/// More moves than this are counted, and not named.
const MOST_NAMED: usize = 12;

/// The option is a historic tour's id, or any text that the reader takes.
fn task(address: &Address, option: &str) -> Result<Read> {
    address.allow_only(&["first", "second"])?;
    let text = address.get(option).ok_or(PageError::NotReady)?;
    let historic = HISTORIC.iter().find(|tour| tour.id.eq_ignore_ascii_case(text.trim()));
    let text = historic.map_or(text.into(), |tour| write::json(&tour.route));
    Ok(Read { bytes: text.into(), hints: Hints::default() })
}

/// A route with a flaw can be compared, but not a grid whose numbers give no order. A circuit that
/// is no tour has its first cell again at its end, and so its closing move.
fn route_of(readings: &[Reading]) -> Result<Route> {
    match readings {
        [reading] if reading.route.moves().next().is_none() && reading.is_whole() => {
            Err(PageError::NoMovesToCompare.into())
        }
        [reading] if reading.is_whole() => {
            let mut route = reading.route.clone();
            if reading.view.is_some_and(|view| view.closes(&route)) && !route.returns_to_start() {
                route.cells.push(route.cells[0]);
            }
            Ok(route)
        }
        _ => Err(Error::from(PageError::NotOneRoute { count: readings.len() })),
    }
}

fn strokes(moves: &[[Cell; 2]], stroke: impl Fn(&[Cell]) -> Stroke) -> Vec<Stroke> {
    moves.iter().map(|step| stroke(step)).collect()
}

fn overlay(first: &Route, comparison: &Comparison) -> Html {
    let shared = |step: &[Cell]| Stroke { dashed: false, ..Stroke::broken(step, Ink::Muted) };
    let theirs = |step: &[Cell]| Stroke { dashed: true, ..Stroke::plain(step, INKS[1]) };
    let strokes = [
        strokes(&comparison.shared, shared),
        strokes(&comparison.only_first, |step| Stroke::plain(step, INKS[0])),
        strokes(&comparison.only_second, theirs),
    ];
    let marks = Rc::new(Marks { strokes: strokes.concat(), ..Marks::default() });
    let key = [
        (Ink::Muted, "in both"),
        (INKS[0], "only in the first"),
        (INKS[1], "only in the second, dashed"),
    ];
    html! { <>
        <BoardView route={Rc::new(first.with_cells(Vec::new()))} view={View::of(&[])} {marks}
            description="The two tours, one over the other." />
        <div class="buttons">{legend(key.map(|(ink, name)| (ink, name.into())).into())}</div>
    </> }
}

fn side_by_side(first: &Route, comparison: &Comparison) -> Html {
    let shown = |route: &Route, own: &[[Cell; 2]], ink, place: &str| {
        let strokes = strokes(own, |step| Stroke::heavy(step, ink));
        let name = recognise(route).map(|known| format!(": {known}")).unwrap_or_default();
        let marks = Marks { strokes, ..Marks::default() };
        figure(route, View::of(&[Layer::Path]), marks, format!("{place}{name}"))
    };
    let pair = vec![
        shown(first, &comparison.only_first, INKS[0], "First"),
        shown(&comparison.second, &comparison.only_second, INKS[1], "Second"),
    ];
    gallery(11, pair)
}

fn verdict(first: &Route, comparison: &Comparison) -> Html {
    let Comparison { shared, only_first, only_second, placing, .. } = comparison;
    let headline = match comparison.differences() {
        0 => "They are the same diagram".into(),
        _ => format!("They share {}", counted(shared.len(), "move")),
    };
    let placed = match placing.participle() {
        Some(placed) => Some(format!("The second matches best when it is {placed}.")),
        None if comparison.differences() == 0 => None,
        None => Some("No turn or reflection makes them match better.".into()),
    };
    let own = |moves: &[[Cell; 2]], place: &str| {
        let name = |step: &[Cell; 2]| step.map(|cell| first.board.name(cell)).join("–");
        let names = Vec::from_iter(moves.iter().map(name)).join(", ");
        let names = if moves.len() <= MOST_NAMED { format!(": {names}") } else { String::new() };
        let moves = Some(moves.len()).filter(|&count| count > 0)?;
        Some(note(format!("Only the {place} has {}{names}.", counted(moves, "move"))))
    };
    html! {
        <div class="outcome" role="status" data-testid="result"
            data-value={comparison.differences().to_string()}>
            <h2>{headline}</h2>
            if let Some(placed) = placed { <p>{placed}</p> }
            {own(only_first, "first").unwrap_or_default()}
            {own(only_second, "second").unwrap_or_default()}
        </div>
    }
}

fn field(address: &Address, name: &'static str) -> Html {
    html! {
        <label class="field half">{format!("The {name} tour")}
            <textarea {name} rows="3" wrap="off" spellcheck="false" placeholder="A link, or a grid"
                data-sample={address.get(name).unwrap_or_default().to_owned()}
                ~defaultValue={address.get(name).unwrap_or_default()} />
        </label>
    }
}

#[component]
pub fn Comparer(Props { address }: &Props) -> Html {
    let address = address.or(EXAMPLES[0].1);
    let reads = [use_job(task(&address, "first")), use_job(task(&address, "second"))];
    let [first, second] = reads.each_ref().map(|read| read.answer().map(|all| route_of(&all)));
    let both = match (first.clone(), second.clone()) {
        (Some(Ok(first)), Some(Ok(second))) => Ok(Compare { first, second }),
        _ => Err(PageError::NotReady.into()),
    };
    let job = use_job(both.clone());
    let state = |((name, read), route): ((&str, &Run<Read>), &Option<Result<Route>>)| {
        let state = match route {
            _ if address.get(name).is_none() => {
                return Some(note(format!("Give the {name} tour.")));
            }
            None if read.is_running() => return Some(read.status()),
            None => read.status(),
            Some(Err(error)) => problem(&error.to_string()),
            Some(Ok(_)) => {
                let readings = read.answer()?;
                let route = &readings[0].route;
                let fault = route.check().fault?.describe(route);
                note(sentence(&format!("it is not a tour: {fault}")))
            }
        };
        Some(html! { <>{note(format!("In the {name} tour:"))}{state}</> })
    };
    let states =
        ["first", "second"].into_iter().zip(&reads).zip([&first, &second]).filter_map(state);
    let states = Html::from_iter(states);
    let first = first.and_then(Result::ok);
    let fits =
        |route: &Route| first.as_ref().is_none_or(|first| first.board.size() == route.board.size());
    let historic = HISTORIC.iter().filter(|tour| fits(&tour.route)).map(|tour| {
        let is_current = address.get("second") == Some(tour.id);
        form::choice(&capitalised(tour.name), &address, ("second", tour.id), is_current)
    });
    let historic = Vec::from_iter(historic);
    let compared = first.as_ref().zip(job.answer());
    html! {
        <div class="spread follows">
            <div class="heading">
                {heading("Compare two tours", "Paste two tours to see which moves differ, or \
                    whether one is just the other turned round.")}
                <Form address={address.clone()} submit="Compare">
                    {field(&address, "first")}{field(&address, "second")}
                </Form>
                {states}
                if both.is_ok() { {job.status()} }
                if let Some((first, comparison)) = &compared { {verdict(first, comparison)} }
            </div>
            <div class="stage">
                if let Some((first, comparison)) = &compared {
                    {overlay(first, comparison)}
                } else if let Some(first) = &first {
                    <BoardView route={Rc::new(first.clone())} view={View::of(&[Layer::Path])}
                        description="The first tour." />
                }
            </div>
            <div class="panel">
                if let Some((first, comparison)) = &compared { {side_by_side(first, comparison)} }
                if !historic.is_empty() {
                    {fold("Compare the first with a historic tour", html! {
                        <nav class="buttons asks" aria-label="Historic tours">{ for historic }</nav>
                    })}
                }
                {group("Examples", examples(&address, &EXAMPLES))}
            </div>
        </div>
    }
}
