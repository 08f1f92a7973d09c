//! The figures of the chapter on magic tours. Each has its own options in the address.

use super::super::{procedure, quads};
use crate::model::PageError;
use crate::widgets::report;
use quarte::board::{Board, Piece};
use quarte::diagram::{Marks, Scene, Stroke};

use crate::model::address::{Address, Screen};
use crate::solver::{Run, use_job};
use crate::widgets::board::{BoardView, figure};
use crate::widgets::captions::quarte_legend;
use crate::widgets::chapter::{another, chooser, chosen, turn};
use crate::widgets::{Props, choice, link, note, switch, tiles};
use quarte::magic::QuarteKind;
use quarte::magic::analysis::{self, Analyse, Card, irregular_quartes};
use quarte::magic::workshop::{Procedure, Quads, Substitution, Worked};
use quarte::tour::{Layer, Route, View, historic};
use std::rc::Rc;
use yew::prelude::*;

/// The tours that the chapter can be read on, by their ids in the Atlas.
const TOURS: &[(&str, &str)] = &[
    ("beverley", "Beverley"),
    ("jaenisch", "Jaenisch"),
    ("mackay-meyrignac-stertenbrink", "Computer"),
    ("al-adli", "Al-Adli"),
];
const EXAMPLES: &[(&str, &str)] = &[("0", "Example 1"), ("1", "Example 2"), ("2", "Example 3")];

fn tour(address: &Address) -> Route {
    historic::route(chosen(address, "tour", TOURS))
}

fn tours(address: &Address) -> Html {
    chooser("The tour", &address.without("division"), "tour", TOURS)
}

fn board(route: Route, layers: &[Layer], marks: Marks, description: &'static str) -> Html {
    let (route, marks) = (Rc::new(route), Rc::new(marks));
    html! { <BoardView {route} view={View::of(layers)} {marks} {description} /> }
}

pub fn sums(address: &Address) -> Html {
    let layers = [Layer::Path, Layer::Numbers, Layer::Sums];
    let board = board(tour(address), &layers, Marks::default(), "A tour, with each line’s sum.");
    html! { <>{board}{tours(address)}</> }
}

fn regular_shapes() -> Vec<Html> {
    let Ok(board) = Board::new(vec![4, 4]) else { return Vec::new() };
    let quarter = Route { board, piece: Piece::knight(), cells: Vec::new() };
    let shape = |squares: &str| {
        let cells = quarter.board.parse_squares(squares).ok()?;
        let kind = QuarteKind::of(cells[..].try_into().ok()?, 4);
        let marks = Marks { strokes: vec![Stroke::heavy(&cells, kind.ink())], ..Marks::default() };
        Some(figure(&quarter, View::of(&[]), marks, format!("A {}", kind.name())))
    };
    ["b4 d3 c1 a2", "d4 b3 a1 c2", "a4 c3 b1 d2"].into_iter().filter_map(shape).collect()
}

pub fn quartes(address: &Address) -> Html {
    let tour = tour(address);
    let legend = quarte_legend(&Scene::quarte_kinds(&tour).unwrap_or_default());
    let board = board(tour, &[Layer::Path, Layer::Quartes], Marks::default(), "A tour’s quartes.");
    html! { <>{board}{legend}{tours(address)}{tiles(5, regular_shapes())}</> }
}

pub fn x_and_n(address: &Address) -> Html {
    const PARTS: &[(&str, &str)] = &[("n", "Show n"), ("x", "Show x"), ("number", "Show 4x + n")];
    let tour = tour(address);
    let part = |index: u32| match chosen(address, "part", PARTS) {
        "n" => index % 4 + 1,
        "x" => index / 4,
        _ => index + 1,
    };
    let labels = (0..).zip(&tour.cells).map(|(index, &cell)| (cell, part(index).to_string()));
    let marks = Marks { labels: labels.collect(), ..Marks::default() };
    html! { <>
        {board(
            tour, &[Layer::Quartes, Layer::Murray], marks, "A tour, with X and N for each line.",
        )}
        <div class="buttons">{chooser("On the cells", address, "part", PARTS)}{tours(address)}</div>
    </> }
}

#[component]
pub fn Quad(Props { address }: &Props) -> Html {
    const SHOWN: usize = 3;
    let job = use_job(Ok(Quads));
    let Some(cards) = job.latest() else { return job.status() };
    let distinct = Vec::from_iter(cards.iter().filter(|card| card.is_representative));
    let first = turn(address, "quads") as usize % distinct.len() * SHOWN;
    let shown = distinct.iter().cycle().skip(first).take(SHOWN);
    html! { <>
        {tiles(6, shown.map(|card| quads::picture(card)).collect())}
        <div class="buttons">
            {note(format!("There are {} quads, or {} distinct ones.", cards.len(), distinct.len()))}
            {another(address, "quads", "More quads")}
        </div>
    </> }
}

/// Murray's matrix, tested on the example in the address.
#[hook]
fn use_example(address: &Address, shift: u8) -> Run<Procedure> {
    let worked = use_job(Ok(Worked)).answer().ok_or(PageError::NotReady.into());
    let place = chosen(address, "example", EXAMPLES).parse().unwrap_or(0);
    use_job(worked.map(|worked| {
        let formula = worked.formulae.get(place).cloned();
        Procedure { quads: worked.quads, formula, shift }
    }))
}

fn examples(address: &Address) -> Html {
    chooser("Murray’s examples", &address.without("start"), "example", EXAMPLES)
}

#[component]
pub fn Formula(Props { address }: &Props) -> Html {
    let Some(tested) = use_example(address, 0).latest() else { return Html::default() };
    let Some((formula, route)) = &tested.chosen else { return Html::default() };
    let labels = tested.matrix.drawing.labels.clone();
    let marks = Marks { labels, ..Marks::default() };
    html! { <>
        {board(route.clone(), &[Layer::Path, Layer::Quartes], marks, "A matrix, joined up.")}
        {procedure::link_table(&tested)}
        {note(format!("The formula: {}", procedure::spelt(&formula.quartes, " ")))}
        {examples(address)}
    </> }
}

#[component]
pub fn Strip(Props { address }: &Props) -> Html {
    let unshifted = use_example(address, 0).answer();
    let is_closed =
        unshifted.is_some_and(|all| all.chosen.as_ref().is_some_and(|one| one.0.closed));
    let shift = if is_closed { turn(address, "start") % 16 } else { 0 };
    let Some(tested) = use_example(address, shift as u8).latest() else { return Html::default() };
    let Some((_, route)) = &tested.chosen else { return Html::default() };
    let slide = |label, by: u32| link("button", address.with("start", (shift + by) % 16), label);
    html! { <>
        {board(
            route.clone(), &[Layer::Numbers, Layer::Sums], Marks::default(), "The tour’s numbers.",
        )}
        {procedure::two_sums(&tested, shift as usize, "sums").unwrap_or_default()}
        <div class="buttons">
            {examples(address)}
            if is_closed { {slide("Slide left", 15)}{slide("Slide right", 1)} }
        </div>
    </> }
}

#[component]
pub fn Chains(Props { address }: &Props) -> Html {
    let tour = tour(address);
    let analysis = use_job(Ok(Analyse { route: tour.clone() })).answer();
    let divisions = analysis.as_ref().map(|analysis| analysis.divisions());
    let place = turn(address, "division") as usize;
    let division = divisions.as_ref().and_then(|all| all.get(place % all.len().max(1)));
    let marks = division.map(|division| report::marks(&division.drawing)).unwrap_or_default();
    let text = match (division, &divisions) {
        (Some(division), _) => {
            let key = "A slash parts two chains that face each other, and their sum is in brackets";
            format!("{}. {key}.", division.text)
        }
        (None, Some(_)) => "This tour cannot be divided into such pairs.".into(),
        (None, None) => String::new(),
    };
    html! { <>
        {board(tour, &[Layer::Numbers], marks, "A tour as pairs of chains, a colour to a pair.")}
        <div class="buttons">
            {tours(address)}
            if divisions.as_ref().is_some_and(|all| all.len() > 1) {
                {another(address, "division", "Another way")}
            }
        </div>
        {note(text)}
    </> }
}

#[component]
pub fn Substituted(Props { address }: &Props) -> Html {
    let Some(report) = use_job(Ok(Substitution)).latest() else { return Html::default() };
    let cases = Vec::from_iter(report.sections.iter().filter(|case| !case.figures.is_empty()));
    let place = turn(address, "case") as usize % cases.len();
    let case = |number: usize| {
        choice(&format!("Tour {}", number + 1), &address.with("case", number), number == place)
    };
    html! { <>
        {tiles(9, cases[place].figures.iter().map(report::picture).collect())}
        {cases[place].findings.last().map(|finding| note(format!("{}.", finding.text)))
            .unwrap_or_default()}
        {switch("The three tours", (0..cases.len()).map(case).collect())}
    </> }
}

#[component]
pub fn Catalogue(Props { address }: &Props) -> Html {
    const SHOWN: usize = 6;
    let Some(survey) = use_job(Ok(analysis::Catalogue)).latest() else { return Html::default() };
    let is_regular = |card: &&Card| irregular_quartes(&card.route) == 0;
    let (regular, others): (Vec<&Card>, Vec<&Card>) = survey.cards.iter().partition(is_regular);
    let labels = [format!("{} regular", regular.len()), format!("{} others", others.len())];
    let kinds = [("regular", &*labels[0]), ("others", &*labels[1])];
    let cards = if chosen(address, "kind", &kinds) == "regular" { regular } else { others };
    let first = turn(address, "more") as usize % cards.len() * SHOWN;
    let view = View::of(&[Layer::Path, Layer::Quartes]);
    let shown = |card: &&Card| figure(&card.route, view, Marks::default(), card.caption.clone());
    html! { <>
        {tiles(9, cards.iter().cycle().skip(first).take(SHOWN).map(shown).collect())}
        <div class="buttons">
            {chooser("Kind of tour", &address.without("more"), "kind", &kinds)}
            {another(address, "more", "More")}
            {link("button", Address::from(Screen::Catalogue),
                &format!("See all {}", survey.cards.len()))}
        </div>
    </> }
}
