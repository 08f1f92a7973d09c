//! Braid extension, the centre-circling tours, and joining a 4×8 tour to its half-turn.

use super::{files, length_form, with_length};
use crate::browser::history;
use crate::model::address::Address;
use crate::solver::use_job;
use crate::widgets::board::figure;
use crate::widgets::captions::halves_legend;
use crate::widgets::pager::Pager;
use crate::widgets::{
    self, Props, counted, gallery, heading, legend, link, note, prose, toggle, topic,
};
use quarte::board::Board;
use quarte::count::Family;
use quarte::count::four::browse::MAX_BUILT_FILES;
use quarte::count::four::constructions::Construction;
use quarte::diagram::{Ink, Marks, Stroke};
use quarte::tour::{Layer, Route, View};
use yew::prelude::*;

const JOINS_A_PAGE: usize = 12;

#[component]
pub fn Constructions(props: &Props) -> Html {
    let address = with_length(props, 5);
    let length = address.allow_only(&["n", "seed", "times", "all"]).and(files(&address));
    let times = address.positive("times", 1, MAX_BUILT_FILES);
    let extension = use_job((|| {
        Ok(Construction::Extend {
            files: length.clone()?,
            times: times.clone()?,
            seed: address.seed()?,
        })
    })());
    let odd = length.as_ref().map_or(5, |&files| (files.min(MAX_BUILT_FILES - 1) | 1).max(3));
    let circles = use_job(Ok(Construction::Circle { files: odd }));
    let all = address.flag("all");
    let joins =
        use_job(Ok(Construction::Join(if all { Family::Geometric } else { Family::EdgeHugging })));
    let switched = if all { address.without("all") } else { address.with("all", "") };
    let switch = Callback::from(move |_| history::navigate(&switched));
    let circle = |(tour, way): (&Route, &str)| {
        figure(tour, View::of(&[Layer::Halves]), Marks::default(), format!("4×{odd}, {way}"))
    };
    html! {
        <div class="sheet">
            {heading("Constructions", "Make tours without searching: lengthen one, circle the \
                centre, or join two into a tour of the chessboard.")}
            {length_form(&address, Html::default())}
            {topic("From 4×n to 4×(n + 2)", html! { <>
                {prose("A tour has a *braid* at one end if it makes all four moves between its \
                    last two files. Each of them is one side of a square or diamond, and can give \
                    way to the other three sides. The longer tour ends in a braid again.")}
                {extension.status()}
                if let (Some(stages), Ok(times)) = (extension.answer(), times) {
                    <div class="braided">
                        {gallery((stages[0].board.size() / 2).max(10), extension_stages(&stages))}
                    </div>
                    {extension_key()}
                    <div class="buttons">
                        {link(
                            "button", address.with("times", times + 1).to_string(), "Extend again",
                        )}
                        {link("button", address.without("times")
                            .reseeded(), "Start from another tour")}
                    </div>
                }
            </> })}
            {topic("Circling the centre", html! { <>
                {prose("On an odd board the braid runs on round the whole edge, and twice round \
                    covers a domino set. Start beside the centre, go either way, and add the \
                    half-turn: the tour is symmetric. An even board has no symmetric tour.")}
                {circles.status()}
                if let Some(tours) = circles.answer() {
                    {gallery((odd * 3).max(14), tours.iter().zip(["one way round", "the other"])
                        .map(circle).collect())}
                    {halves_legend()}
                }
            </> })}
            {topic("From 4×8 to the chessboard", html! { <>
                {prose("Put a 4×8 tour on the lower half of the chessboard and its half-turn on \
                    the upper. If the end of each is a knight’s move from the start of the other, \
                    they join into a symmetric closed tour. Those shown first are edge-hugging.")}
                <div class="buttons">
                    {toggle("Not only edge-hugging tours", all, switch)}
                    if let Some(tours) = joins.answer() {
                        {note(format!("{} can be joined.", counted(tours.len(), "distinct tour")))}
                    }
                </div>
                {joins.status()}
                if let Some(tours) = joins.answer() {
                    {joined_gallery(&tours, &address)}
                }
            </> })}
        </div>
    }
}

/// The first stage is on the longer board, where it is no tour, so it is put back on its own.
fn shorter_tour(stage: &Route) -> Html {
    let longer = stage.board.size() / 4;
    let files = longer - 2;
    let Ok(board) = Board::rectangle(4, files) else { return Html::default() };
    let cells = stage.cells.iter().map(|cell| cell / longer * files + cell % longer).collect();
    let tour = Route { board, piece: stage.piece.clone(), cells };
    let braid =
        tour.cells.windows(2).filter(|step| step.iter().all(|cell| cell % files + 2 >= files));
    let strokes = braid.map(|step| Stroke::heavy(step, Ink::Series(2))).collect();
    let marks = Marks { strokes, ..Marks::default() };
    let caption = format!("A tour of 4×{files}, and its braid");
    // At the scale of the longer boards beside it.
    let style = format!("width:{}%", 100 * files / longer);
    html! { <div {style}>{figure(&tour, View::of(&[Layer::Path]), marks, caption)}</div> }
}

pub fn extension_key() -> Html {
    let entries = [(Ink::Series(2), "a move of the braid"), (Ink::Series(1), "its detour")];
    legend(entries.map(|(ink, name)| (ink, name.into())).into())
}

/// Each stage shows its three new moves heavy, and the move that they replace broken.
pub fn extension_stages(stages: &[Route]) -> Vec<Html> {
    let files = stages[0].board.size() / 4;
    let stage = |(step, route): (usize, &Route)| {
        let Some(before) = step.checked_sub(1).map(|before| &stages[before].cells) else {
            return shorter_tour(route);
        };
        let first = before.iter().zip(&route.cells).take_while(|(old, new)| old == new).count() - 1;
        let detour = &route.cells[first..first + 4];
        let strokes = vec![
            Stroke::broken(&[detour[0], detour[3]], Ink::Series(2)),
            Stroke::heavy(detour, Ink::Series(1)),
        ];
        let marks = Marks { strokes, ..Marks::default() };
        let caption = match step {
            4 => format!("Step 4: a tour of 4×{files}"),
            _ => format!("Step {step}"),
        };
        figure(route, View::of(&[Layer::Path]), marks, caption)
    };
    stages.iter().enumerate().map(stage).collect()
}

fn joined_gallery(tours: &[Route], address: &Address) -> Html {
    let pager = Pager::in_address(address, tours.len(), JOINS_A_PAGE);
    let sorted =
        widgets::sorting::in_order((1..).zip(tours), |sort, (_, tour)| sort.key(tour, true));
    let figures = pager.shown(sorted).map(joined).collect();
    html! { <>{widgets::collection(&address.collection(), 10, figures)}{pager.buttons("Page")}</> }
}

fn joined((number, tour): (usize, &Route)) -> Html {
    let (lower, upper) = tour.cells.split_at(32);
    let strokes = vec![
        Stroke::plain(lower, Ink::Series(0)),
        Stroke::plain(upper, Ink::Series(1)),
        Stroke::heavy(&[lower[31], upper[0]], Ink::Text),
        Stroke::heavy(&[upper[31], lower[0]], Ink::Text),
    ];
    figure(tour, View::of(&[]), Marks { strokes, ..Marks::default() }, format!("No. {number}"))
}
