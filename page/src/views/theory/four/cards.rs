//! The 52-card puzzle, laid out as cards.

use crate::model::travel::LENGTH;
use crate::solver::use_job;
use crate::widgets::board::BoardView;
use crate::widgets::onward::open_button;
use crate::widgets::pager::Pager;
use crate::widgets::{Props, heading};
use quarte::board::Cell;
use quarte::count::four::constructions::Construction;
use quarte::tour::{Layer, Route, View};
use std::rc::Rc;
use yew::prelude::*;

const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS: [&str; 4] = ["♠\u{fe0e}", "♥\u{fe0e}", "♣\u{fe0e}", "♦\u{fe0e}"];

/// Whether two tours are the same but for a rotation, a reflection or their direction.
fn alike(a: &Route, b: &Route) -> bool {
    quarte::board::Symmetry::of(&a.board)
        .map(|symmetry| a.transformed(symmetry))
        .any(|image| image == *b || image.reversed() == *b)
}

pub fn laid_out(route: &Route, lit: Option<Cell>) -> Html {
    let card = |(cell, number): (Cell, u32)| {
        let rank = (number as usize - 1) % RANKS.len();
        let suit = (number as usize - 1) / RANKS.len();
        let class =
            classes!((suit % 2 == 1).then_some("red"), (lit == Some(cell)).then_some("lit"));
        html! { <li {class}>{RANKS[rank]}<span>{SUITS[suit]}</span></li> }
    };
    let cards = (0..).zip(route.numbers()).map(card);
    html! { <ul class="cards" aria-label="The cards, row by row">{ for cards }</ul> }
}

#[component]
pub fn Cards(Props { address }: &Props) -> Html {
    // The length only waits here, for the chapter's other screens.
    let job = use_job(address.allow_only(&[LENGTH]).map(|()| Construction::Cards));
    let lit = use_state(|| None);
    let contents = |solutions: Rc<Vec<Route>>| {
        let distinct = (0..solutions.len())
            .filter(|&i| !solutions[..i].iter().any(|earlier| alike(earlier, &solutions[i])))
            .count();
        let pager = Pager::in_address(address, solutions.len(), 1);
        let route = Rc::new(pager.shown(solutions.iter()).next()?.clone());
        let view = View::of(&[Layer::Path, Layer::Numbers]);
        let setter = lit.setter();
        Some(html! { <>
            <div class="buttons">
                <p class="count" data-testid="result" data-value={solutions.len().to_string()}>
                    <strong>{solutions.len()}</strong>
                    {format!(" solutions, {distinct} geometrically distinct")}
                </p>
                {pager.buttons("Solution")}
                {open_button(&route, view)}
            </div>
            {laid_out(&route, *lit)}
            <div class="cards-board">
                <BoardView {route} {view} description="The knight’s path through the cards."
                    on_light={move |cell| setter.set(cell)} />
            </div>
        </> })
    };
    html! {
        <div class="sheet">
            {heading("The 52-card puzzle", "Step through the ways to lay out a pack so that a \
                knight visits each suit from ace to king, and every file holds one value.")}
            {job.status()}
            {job.answer().and_then(contents).unwrap_or_default()}
        </div>
    }
}
