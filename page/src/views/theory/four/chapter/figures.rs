//! The figures of the chapter on four ranks. Each has its own options in the address.

use super::super::shading::{
    STRAY, dark_cells, domino_sets, half_tour_marks, networks, off_the_braid, outer_ranks,
};
use super::super::{cards, constructions, files, tables};
use crate::model::address::Address;
use crate::solver::{Run, use_job};
use crate::widgets::board::{BoardView, figure};
use crate::widgets::captions::{halves_legend, quarte_legend};
use crate::widgets::chapter::{another, chooser, chosen, turn};
use crate::widgets::onward::open_button;
use crate::widgets::{
    Props, abridged, choice, counted, legend, link, note, option_switch, sentence, switch, tiles,
};
use quarte::board::file_name;
use quarte::count::Family;
use quarte::count::four::browse::{Browse, Collection, Page, Pick};
use quarte::count::four::constructions::Construction;
use quarte::count::four::halves::{HalfTour, domino_set};
use quarte::count::four::tables::Tabulate;
use quarte::diagram::{Ink, Marks, Scene};
use quarte::tour::{Layer, Route, View};
use quarte::words::thousands;
use std::rc::Rc;
use yew::prelude::*;

const OPTIONS: &[&str] = &[
    "n",
    "seed",
    "shade",
    "split",
    "square",
    "inner",
    "table",
    "odd",
    "symmetric",
    "braid",
    "hugging",
    "blocks",
    "rings",
    "pack",
];

#[derive(Properties, PartialEq)]
pub struct FigureProps {
    pub address: Address,
    /// The length of the board.
    pub n: u32,
}

fn random(files: u32, family: Family, seed: u32) -> Browse {
    Browse { files, collection: Collection::Family(family), pick: Pick::Random(seed), size: 1 }
}

/// The chapter's own tour, which several figures show.
#[hook]
fn use_tour(address: &Address, files: u32) -> Run<Browse> {
    use_job(Ok(random(files, Family::Directed, turn(address, "seed"))))
}

fn first(page: Option<Rc<Page>>) -> Option<Rc<Route>> {
    Some(Rc::new(page?.members.first()?.1.clone()))
}

fn board(route: &Rc<Route>, layers: &[Layer], marks: Marks, description: &'static str) -> Html {
    let marks = Rc::new(marks);
    html! { <BoardView route={route.clone()} view={View::of(layers)} {marks} {description} /> }
}

fn lengths(address: &Address, current: u32) -> Html {
    let length = |n: u32| choice(&format!("4×{n}"), &address.with("n", n), n == current);
    switch("The board", [5, 6, 7, 8, 9, 12].map(length).into())
}

#[component]
pub fn Opening(Props { address }: &Props) -> Html {
    let length = address.allow_only(OPTIONS).and(files(address));
    let job =
        use_job(length.clone().and_then(|n| Ok(random(n, Family::Directed, address.seed()?))));
    let page = job.latest();
    let layers = [Layer::Path, Layer::Numbers];
    html! { <>
        if let Some(tour) = first(page.clone()) {
            {board(
                &tour, &layers, outer_ranks(tour.board.size() / 4), "A tour, outer ranks shaded.",
            )}
            <div class="buttons">
                {lengths(address, length.unwrap_or_default())}
                {link("button", address.reseeded(), "Another tour")}
                {open_button(&tour, View::of(&layers))}
            </div>
        } else {
            if let Some(reason) = page.as_ref().and_then(|page| page.reason.as_ref()) {
                <p class="outcome" data-testid="result" data-value="0">
                    {sentence(&format!("this board has 0 tours: {reason}"))}
                </p>
            }
            if !job.is_running() { {lengths(address, 0)} }
        }
        {job.status()}
    </> }
}

#[component]
pub fn Shades(FigureProps { address, n }: &FigureProps) -> Html {
    const SHADES: &[(&str, &str)] = &[("ranks", "Outer cells"), ("colours", "Dark cells")];
    let Some(tour) = first(use_tour(address, *n).latest()) else { return Html::default() };
    let files = tour.board.size() / 4;
    let marks = match chosen(address, "shade", SHADES) {
        "ranks" => outer_ranks(files),
        _ => dark_cells(files),
    };
    html! { <>
        {board(&tour, &[Layer::Path], marks, "A tour on a shaded board.")}
        {chooser("Shading", address, "shade", SHADES)}
    </> }
}

#[component]
pub fn Halves(FigureProps { address, n }: &FigureProps) -> Html {
    const PICTURES: &[(&str, &str)] = &[("tour", "A tour"), ("networks", "The two networks")];
    let Some(tour) = first(use_tour(address, *n).latest()) else { return Html::default() };
    let is_tour = chosen(address, "split", PICTURES) == "tour";
    let sets = domino_sets(tour.board.size() / 4, tour.cells[0]);
    let blank = Rc::new(tour.with_cells(Vec::new()));
    html! { <>
        if is_tour {
            {board(&tour, &[Layer::Halves], sets, "A tour as two half-tours and their link.")}
        } else {
            {board(&blank, &[], networks(&tour), "Every move that touches an outer cell.")}
        }
        <div class="buttons">
            {chooser("Picture", address, "split", PICTURES)}
            {link("button", address.without("split").reseeded(), "Another tour")}
        </div>
        if is_tour { {halves_legend()} } else { {note("No move here leaves its set.")} }
    </> }
}

#[component]
pub fn HalfTours(FigureProps { address, n }: &FigureProps) -> Html {
    const SHOWN: u32 = 4;
    let own = format!("4×{n}");
    let boards = [("0", &*own), ("1", "4×4")];
    let files = if chosen(address, "square", &boards) == "1" { 4 } else { *n };
    let inner = address.positive("inner", 1, files).unwrap_or(1);
    let collection = Collection::HalfTours { inner: inner - 1, outer: None };
    let page = use_job(Ok(Browse { files, collection, pick: Pick::From("1".into()), size: SHOWN }));
    let tables = use_job(Ok(Tabulate { files }));
    let (Some(page), Some(tables)) = (page.latest(), tables.latest()) else {
        return Html::default();
    };
    let entry = |(file, count): (u32, &String)| {
        let href = address.with("inner", file).to_string();
        html! {
            <a {href} aria-current={(file == inner).then_some("true")}>
                <small>{format!("H({file})")}</small>{thousands(count)}
            </a>
        }
    };
    let half = |(number, half): &(String, Route)| {
        let caption = format!("No. {number} of {}", thousands(&page.total));
        figure(half, View::of(&[]), half_tour_marks(half), caption)
    };
    html! { <>
        {chooser("The board", &address.without("inner"), "square", &boards)}
        {switch("The file of the inner end", (1..).zip(&tables.by_inner_end).map(entry).collect())}
        {tiles(if files == 4 { 7 } else { 13 }, page.members.iter().map(half).collect())}
        if page.members.is_empty() { {note("No half-tour has its inner end on this file.")} }
    </> }
}

#[component]
pub fn Dual(FigureProps { address, n }: &FigureProps) -> Html {
    let Some(tour) = first(use_tour(address, *n).latest()) else { return Html::default() };
    let half = HalfTour::first_of(&tour);
    let set = domino_set(tour.board.size() / 4, tour.cells[0]);
    let shown = |name: &str, half: &HalfTour| {
        let files = Vec::from_iter(half.0.iter().map(|&file| file_name(file))).join(" ");
        let route = half.route(set);
        figure(&route, View::of(&[]), half_tour_marks(&route), format!("{name}\n{files}"))
    };
    html! { <>
        {tiles(13, vec![shown("A half-tour", &half), shown("Its dual", &half.dual())])}
        {link("button", address.reseeded(), "Another half-tour")}
    </> }
}

#[component]
pub fn Grids(FigureProps { address, n }: &FigureProps) -> Html {
    const TABLES: &[(&str, &str)] = &[("h", "Half-tours, H"), ("g", "Whole tours, G")];
    let Some(all) = use_job(Ok(Tabulate { files: *n })).latest() else { return Html::default() };
    let is_halves = chosen(address, "table", TABLES) == "h";
    html! { <>
        <div class="buttons">
            {chooser("Table", address, "table", TABLES)}{lengths(address, *n)}
        </div>
        {if is_halves { tables::half_tour_map(&all) } else { tables::tour_map(&all) }}
    </> }
}

#[component]
pub fn Totals(FigureProps { address, n }: &FigureProps) -> Html {
    let Some(all) = use_job(Ok(Tabulate { files: *n })).latest() else { return Html::default() };
    html! { <>{lengths(address, *n)}{tables::working(&all)}{tables::sum(&all, "total")}</> }
}

fn by_halves(tour: &Rc<Route>) -> Html {
    let description = "A tour as two half-tours and their link.";
    html! { <>{board(tour, &[Layer::Halves], Marks::default(), description)}{halves_legend()}</> }
}

fn by_rings(tour: &Rc<Route>) -> Html {
    let description = "A tour of squares and diamonds.";
    html! { <>
        {board(tour, &[Layer::Path, Layer::Quartes], Marks::default(), description)}
        {quarte_legend(&Scene::quarte_kinds(tour).unwrap_or_default())}
    </> }
}

fn by_braid(tour: &Rc<Route>) -> Html {
    let marks = off_the_braid(tour);
    let strays = format!("{} off the braid", counted(marks.strokes.len(), "move"));
    html! { <>
        {board(tour, &[Layer::Path], marks, "A tour that keeps to the braid round the edge.")}
        {legend(vec![(Ink::Path, "the braid round the edge".into()), (STRAY, strays)])}
    </> }
}

/// A family of tours that only some boards have.
#[derive(PartialEq)]
pub struct Kind {
    family: Family,
    /// The options for its length, and for its seed.
    options: [&'static str; 2],
    lengths: &'static [(&'static str, &'static str)],
}

pub const SYMMETRIC: &Kind = &Kind {
    family: Family::Symmetric,
    options: ["odd", "symmetric"],
    lengths: &[("7", "4×7"), ("9", "4×9"), ("11", "4×11")],
};

pub const SQUARES_AND_DIAMONDS: &Kind = &Kind {
    family: Family::SquaresAndDiamonds,
    options: ["blocks", "rings"],
    lengths: &[("8", "4×8"), ("12", "4×12")],
};

#[derive(Properties, PartialEq)]
pub struct VarietyProps {
    pub address: Address,
    pub kind: &'static Kind,
}

/// A handful of a family, for [`one_of`].
fn handful(files: u32, family: Family) -> Browse {
    Browse { size: 12, ..random(files, family, 0) }
}

/// Each turn shows a different tour from the last, although a small family is drawn with repeats.
fn one_of(page: &Page, turn: u32, draw: fn(&Rc<Route>) -> Html) -> Option<Html> {
    let mut members = Vec::from_iter(&page.members);
    members.sort_by_key(|member| &member.0);
    members.dedup_by_key(|member| &member.0);
    let (number, tour) = members.get((turn as usize).checked_rem(members.len())?)?;
    Some(html! { <>
        {draw(&Rc::new(tour.clone()))}
        {note(format!("No. {number} of the {} distinct tours of this kind.",
            abridged(&page.total, 15)))}
    </> })
}

#[component]
pub fn Variety(VarietyProps { address, kind }: &VarietyProps) -> Html {
    let [length, seed] = kind.options;
    let files = chosen(address, length, kind.lengths);
    let job = use_job(Ok(handful(files.parse().unwrap_or_default(), kind.family)));
    let draw = if kind.family == Family::SquaresAndDiamonds { by_rings } else { by_halves };
    html! { <>
        {job.latest().and_then(|page| one_of(&page, turn(address, seed), draw))
            .unwrap_or_default()}
        <div class="buttons">
            {option_switch("The board", address, length, kind.lengths, files)}
            {another(address, seed, "Another tour")}
        </div>
    </> }
}

#[component]
pub fn Braids(FigureProps { address, n }: &FigureProps) -> Html {
    const PICTURES: &[(&str, &str)] = &[("edge", "Round the edge"), ("grow", "Growing")];
    let seed = turn(address, "hugging");
    let hugging = use_job(Ok(handful(*n, Family::EdgeHugging)));
    let growing = use_job(Ok(Construction::Extend { files: 5, times: 1, seed }));
    html! { <>
        if chosen(address, "braid", PICTURES) == "edge" {
            {hugging.latest().and_then(|page| one_of(&page, seed, by_braid))
                .unwrap_or_default()}
        } else {
            {growing.latest().map(|stages| tiles(10, constructions::extension_stages(&stages)))
                .unwrap_or_default()}
            {constructions::extension_key()}
        }
        <div class="buttons">
            {chooser("Picture", address, "braid", PICTURES)}
            {another(address, "hugging", "Another tour")}
        </div>
    </> }
}

#[component]
pub fn Cards(Props { address }: &Props) -> Html {
    let Some(all) = use_job(Ok(Construction::Cards)).latest() else { return Html::default() };
    let place = turn(address, "pack") as usize % all.len();
    html! { <>
        {cards::laid_out(&all[place], None)}
        <div class="buttons">
            {note(format!("Solution {} of {}.", place + 1, all.len()))}
            {another(address, "pack", "The next solution")}
        </div>
    </> }
}
