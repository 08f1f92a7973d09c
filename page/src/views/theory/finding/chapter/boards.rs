//! A table of small rectangles, over a tour of the chosen one or the reason that it has none.

use crate::model::address::Address;
use crate::model::attempt::written;
use crate::solver::use_job;
use crate::widgets::board::BoardView;
use crate::widgets::coaching::saying;
use crate::widgets::{Props, lit_key, note, ruled_out};
use quarte::board::Piece;
use quarte::diagram::{Ink, Marks};
use quarte::question::Question;
use quarte::search::{Answer, Request, sizes};
use quarte::tour::{Layer, Route, View};
use std::ops::RangeInclusive;
use std::rc::Rc;
use yew::prelude::*;

const OPTION: &str = "size";
const RANKS: RangeInclusive<u32> = 3..=6;
const FILES: RangeInclusive<u32> = 3..=10;
const USUAL: &str = "5x6";

fn name(ranks: u32, files: u32) -> String {
    format!("{ranks}x{files}")
}

fn chosen(address: &Address) -> &str {
    let mut names = RANKS.flat_map(|ranks| FILES.map(move |files| name(ranks, files)));
    address.get(OPTION).filter(|&size| names.any(|name| name == size)).unwrap_or(USUAL)
}

#[component]
fn Table(Props { address }: &Props) -> Html {
    let largest = *FILES.end();
    let request = |closed| Ok(sizes::Request { piece: Piece::knight(), closed, largest });
    let (any, closed) = (use_job(request(false)), use_job(request(true)));
    let tables = any.answer().zip(closed.answer());
    let entry = |ranks: u32, files: u32| {
        let place = ((ranks - 1) * largest + files - 1) as usize;
        let (sign, meaning) = match tables.as_ref().map(|(any, closed)| (any[place], closed[place]))
        {
            Some((_, sizes::FOUND)) => ("●", "a closed tour"),
            Some((sizes::FOUND, sizes::NONE)) => ("○", "only open tours"),
            Some((sizes::NONE, _)) => ("×", "no tour"),
            _ => ("?", "not decided"),
        };
        let size = name(ranks, files);
        html! {
            <td>
                <a href={address.with(OPTION, &size).to_string()}
                    aria-current={(size == chosen(address)).then_some("true")}
                    aria-label={format!("{ranks}×{files}: {meaning}")}>{sign}</a>
            </td>
        }
    };
    let row = |ranks: u32| {
        html! { <tr><th scope="row">{ranks}</th>{ for FILES.map(|files| entry(ranks, files)) }</tr> }
    };
    html! { <>
        <table class="rectangles" aria-label="Boards, by their ranks and files">
            <tr><td />{ for FILES.map(|files| html! { <th scope="col">{files}</th> }) }</tr>
            { for RANKS.map(row) }
        </table>
        {note("● a closed tour   ○ only open tours   × no tour")}
        {if any.answer().is_none() { any.status() } else { closed.status() }}
    </> }
}

#[component]
pub fn Boards(Props { address }: &Props) -> Html {
    let blank = written(chosen(address), "");
    let request = |closed| {
        let question = Question::tours(blank.board.clone(), Piece::knight(), closed);
        Ok(Request::new(question))
    };
    let (any, closed) = (use_job(request(false)), use_job(request(true)));
    let size = blank.board.title();
    let (route, marks, words) = match (any.answer().as_deref(), closed.answer().as_deref()) {
        (_, Some(Answer::Found { tour, .. })) => {
            let words =
                saying(&format!("{size} has a closed tour."), "The broken line leads home.");
            (Route::clone(tour), Marks::default(), words)
        }
        (Some(Answer::Found { tour, .. }), Some(Answer::None(why))) => {
            let words = saying(&format!("{size} has a tour, but no closed one."), &why.to_string());
            (Route::clone(tour), ruled_out(why), words)
        }
        (Some(Answer::None(why)), _) => {
            (blank, ruled_out(why), saying(&format!("{size} has no tour."), &why.to_string()))
        }
        (None, _) => (blank, Marks::default(), any.status()),
        _ => (blank, Marks::default(), closed.status()),
    };
    // Under a tour, the colours of an argument are pale, so that the line can be followed.
    let marks = if route.cells.is_empty() { marks } else { paled(marks) };
    let key = lit_key(&marks).unwrap_or_default();
    html! { <>
        <Table address={address.clone()} />
        <div class="rectangle">
            <BoardView route={Rc::new(route)} view={View::of(&[Layer::Path, Layer::Numbers])}
                marks={Rc::new(marks)} description={format!("The {size} board.")} />
        </div>
        <div class="reason" role="status" data-testid="rectangle">{words}{key}</div>
    </> }
}

fn paled(marks: Marks) -> Marks {
    let pale = |(cell, ink)| match ink {
        Ink::Series(place) => (cell, Ink::Wash(place)),
        _ => (cell, ink),
    };
    Marks { washes: marks.washes.into_iter().map(pale).collect(), ..Marks::default() }
}
