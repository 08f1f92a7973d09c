//! The 52-card puzzle: to lay out, and solved.

use crate::browser::history;
use crate::model::address::Address;
use crate::model::pack::{CARDS, Card, Pack};
use crate::model::travel::LENGTH;
use crate::solver::use_job;
use crate::widgets::board::BoardView;
use crate::widgets::onward::open_button;
use crate::widgets::pager::Pager;
use crate::widgets::{Props, button_if, counted, heading, link, note, problem, reply, with_terms};
use quarte::board::Cell;
use quarte::count::four::constructions::Construction;
use quarte::tour::{Layer, Route, View};
use std::rc::Rc;
use yew::prelude::*;

/// The option that holds the squares of the cards that the visitor has laid.
const LAID: &str = "laid";

/// Whether two tours are the same but for a rotation, a reflection or their direction.
fn alike(a: &Route, b: &Route) -> bool {
    quarte::board::Symmetry::of(&a.board)
        .map(|symmetry| a.transformed(symmetry))
        .any(|image| image == *b || image.reversed() == *b)
}

fn face(card: Card) -> Html {
    html! { <>{card.value()}<span>{card.suit()}</span></> }
}

pub fn laid_out(route: &Route, lit: Option<Cell>) -> Html {
    let card = |(cell, number): (Cell, u32)| {
        let card = Card(number as usize - 1);
        let class = classes!(card.is_red().then_some("red"), (lit == Some(cell)).then_some("lit"));
        html! { <li {class}>{face(card)}</li> }
    };
    let cards = (0..).zip(route.numbers()).map(card);
    html! { <ul class="cards" aria-label="The cards, row by row">{ for cards }</ul> }
}

#[derive(Properties, PartialEq)]
struct PartProps {
    address: Address,
    solutions: Rc<Vec<Route>>,
}

#[component]
fn Attempt(PartProps { address, solutions }: &PartProps) -> Html {
    // What was said lasts as long as the address that it was said at.
    let said = use_state(|| None::<(Address, String)>);
    let (pack, broken) = match Pack::laid_on(address.get(LAID).unwrap_or_default()) {
        Ok(laid) => laid,
        Err(error) => return problem(&error.to_string()),
    };
    let laying = |cells: &[Cell]| match cells {
        [] => address.without(LAID),
        _ => address.with(LAID, pack.spell(cells)),
    };
    let go = |cells: &[Cell]| {
        let to = laying(cells);
        Callback::from(move |_: MouseEvent| history::navigate(&to))
    };
    let say = |words: String| {
        let (said, here) = (said.setter(), address.clone());
        Callback::from(move |_: MouseEvent| said.set(Some((here.clone(), words.clone()))))
    };
    let with_one_on = |cell| go(&[&pack.cells[..], &[cell]].concat());
    let place = |cell: Cell| {
        let (card, objection) = (pack.card_on(cell), pack.objection(cell));
        let class = classes!(
            card.map(|_| "laid"),
            card.filter(|card| card.is_red()).map(|_| "red"),
            (pack.cells.last() == Some(&cell)).then_some("lit"),
            (objection.is_none() && !pack.cells.is_empty()).then_some("open"),
        );
        let label =
            format!("{}, {}", pack.board.name(cell), card.map_or("empty".into(), Card::name));
        let onclick = objection.map_or_else(|| with_one_on(cell), say);
        html! {
            <li {class}>
                <button type="button" aria-label={label} {onclick}>{card.map(face)}</button>
            </li>
        }
    };
    let laid = pack.cells.len();
    let (sound, hinted) = pack.best_of(solutions.iter().map(|solution| &solution.cells[..]));
    let hint = match hinted.filter(|_| sound == laid) {
        Some(cell) => with_one_on(cell),
        None => say(format!(
            "No solution begins like this. Take back {}, to before the {}.",
            counted(laid - sound, "card"),
            Card(sound.min(CARDS - 1)).name()
        )),
    };
    let task = match pack.next() {
        None => "Solved! All 52 cards are laid, and each file holds one value.".into(),
        Some(next) if laid == 0 => format!("Lay the {} anywhere.", next.name()),
        Some(next) if pack.openings().is_empty() => {
            format!("The {} has nowhere to go. Undo, or ask for a hint.", next.name())
        }
        Some(next) => format!("Lay the {} on a green place. {} to go.", next.name(), CARDS - laid),
    };
    let answer = said.as_ref().filter(|said| said.0 == *address).map(|said| said.1.clone());
    html! {
        <div class="stage pack">
            <ul class="cards" aria-label="The table">{ for pack.board.cells().map(place) }</ul>
            {reply("progress", note(answer.or(broken).unwrap_or(task)))}
            <div class="buttons">
                {button_if(laid > 0, "Undo", go(&pack.cells[..laid.saturating_sub(1)]))}
                {button_if(laid < CARDS, "Hint", hint)}
                {button_if(laid > 0, "Start again", go(&[]))}
            </div>
        </div>
    }
}

#[component]
fn Solutions(PartProps { address, solutions }: &PartProps) -> Html {
    let lit = use_state(|| None);
    let pager = Pager::in_address(address, solutions.len(), 1);
    let Some(route) = pager.shown(solutions.iter()).next() else { return Html::default() };
    let route = Rc::new(route.clone());
    let view = View::of(&[Layer::Path, Layer::Numbers]);
    let setter = lit.setter();
    html! { <>
        <div class="buttons">{pager.buttons("Solution")}{open_button(&route, view)}</div>
        {laid_out(&route, *lit)}
        <div class="cards-board">
            <BoardView {route} {view} description="The knight’s path through the cards."
                on_light={move |cell| setter.set(cell)} />
        </div>
    </> }
}

#[component]
pub fn Cards(Props { address }: &Props) -> Html {
    // The length only waits here, for the chapter's other screens.
    let job = use_job(address.allow_only(&[LENGTH, LAID]).map(|()| Construction::Cards));
    let contents = |solutions: Rc<Vec<Route>>| {
        let count = solutions.len();
        let is_new = |&i: &usize| !solutions[..i].iter().any(|old| alike(old, &solutions[i]));
        let distinct = (0..count).filter(is_new).count();
        let shows_solutions = address.get("page").is_some();
        html! { <>
            if shows_solutions {
                <Solutions address={address.clone()} {solutions} />
            } else {
                <Attempt address={address.clone()} {solutions} />
            }
            <div class="buttons">
                <p data-testid="result" data-value={count.to_string()}>
                    {with_terms(&format!("{count} solutions, {distinct} geometrically distinct"))}
                </p>
                if shows_solutions {
                    {link("button", address.without("page"), "Try it yourself")}
                } else {
                    {link("button", address.with("page", 1), "Show them")}
                }
            </div>
        </> }
    };
    html! {
        <div class="sheet">
            {heading("The 52-card puzzle", "Lay out a pack so that a knight visits each suit from \
                ace to king, and every *file* holds one value.")}
            {job.status()}
            {job.answer().map(contents).unwrap_or_default()}
        </div>
    }
}
