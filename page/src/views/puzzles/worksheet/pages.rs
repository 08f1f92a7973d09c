//! The pages of a worksheet. The screen shows them as they will be printed.

use super::code::Code;
use crate::browser::press::Press;
use crate::model::rules::rules;
use crate::model::worksheet::places;
use crate::widgets::once;
use quarte::diagram::{Picture, Theme, svg};
use quarte::puzzle::Level;
use quarte::question::Question;
use quarte::tour::Route;
use quarte::words::listed_all;
use yew::prelude::*;

/// The longest side of a QR code in millimetres: beside a puzzle that has a page to itself, and
/// beside any other.
const CODE_ROOM: (usize, usize) = (56, 32);

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub puzzle: Question,
    pub answer: Option<Route>,
    pub level: Option<Level>,
}

#[derive(Properties, PartialEq)]
pub struct PagesProps {
    pub entries: Vec<Entry>,
    pub title: String,
    /// The puzzles to a page, if the visitor has said.
    pub each: Option<usize>,
    /// `None` for no QR codes.
    pub press: Option<Press>,
    /// Takes an entry's place, from 0.
    pub on_remove: Callback<usize>,
}

/// Its markup is the product's own, and holds any text as text.
fn drawing(picture: &Picture) -> Html {
    html! { <div class="drawing">{Html::from_html_unchecked(svg::render(picture).into())}</div> }
}

/// Once for each kind of puzzle on a page, beside the picture of its move.
fn instructions(page: &[(usize, &Entry)]) -> Html {
    let mut kinds: Vec<(String, &Question, Vec<usize>)> = Vec::new();
    for &(number, Entry { puzzle, .. }) in page {
        let words = rules(puzzle);
        match kinds.iter_mut().find(|kind| kind.0 == words) {
            Some(kind) => kind.2.push(number),
            None => kinds.push((words, puzzle, vec![number])),
        }
    }
    let is_mixed = kinds.len() > 1;
    let kind = |(words, puzzle, numbers): (String, &Question, Vec<usize>)| {
        let noun = if numbers.len() > 1 { "Puzzles" } else { "Puzzle" };
        html! {
            <div>
                if let Some(picture) = Picture::of_move(&puzzle.piece, &puzzle.board, Theme::Print) { {drawing(&picture)} }
                <p>if is_mixed { <b>{format!("{noun} {}. ", listed_all(numbers))}</b> }{words}</p>
            </div>
        }
    };
    html! { <div class={classes!("rules", is_mixed.then_some("mixed"))}>{ for kinds.into_iter().map(kind) }</div> }
}

#[component]
pub fn Pages(PagesProps { entries, title, each, press, on_remove }: &PagesProps) -> Html {
    let [to_write, to_read] = places(entries.iter().map(|entry| &entry.puzzle), *each);
    let numbered = Vec::from_iter((1..).zip(entries));
    let room = if to_write == 1 { CODE_ROOM.0 } else { CODE_ROOM.1 };
    let puzzle = |&(number, Entry { puzzle, level, .. }): &(usize, &Entry)| {
        let on_remove = on_remove.clone();
        html! {
            <figure>
                {drawing(&Picture::of_puzzle(puzzle, None, Theme::Print))}
                <figcaption>
                    <p><b>{format!("Puzzle {number}")}</b>{level.map(Level::name)}</p>
                    <button type="button" aria-label={format!("Remove puzzle {number}")}
                        onclick={once(move || on_remove.emit(number - 1))}>{"Remove"}</button>
                    if let Some(press) = press {
                        <Code press={press.clone()} puzzle={puzzle.clone()} {room} />
                    }
                </figcaption>
            </figure>
        }
    };
    let puzzle_page = |page: &[(usize, &Entry)]| {
        html! {
            <section class="worksheet" data-testid="worksheet">
                <header><h2>{title}</h2><p class="name">{"Name"}</p></header>
                {instructions(page)}
                <div class="places" data-places={to_write.to_string()}>{ for page.iter().map(puzzle) }</div>
            </section>
        }
    };
    let answer = |&(number, Entry { puzzle, answer, .. }): &(usize, &Entry)| {
        html! {
            <figure>
                {drawing(&Picture::of_puzzle(puzzle, answer.as_ref(), Theme::Print))}
                <figcaption><p><b>{format!("Puzzle {number}")}</b></p></figcaption>
            </figure>
        }
    };
    let answer_page = |page: &[(usize, &Entry)]| {
        html! {
            <section class="worksheet solutions" data-testid="answers">
                <header><h2>{format!("{title}: answers")}</h2></header>
                <div class="places" data-places={to_read.to_string()}>{ for page.iter().map(answer) }</div>
            </section>
        }
    };
    let answered =
        Vec::from_iter(numbered.iter().copied().filter(|(_, entry)| entry.answer.is_some()));
    html! {
        <div class="pages">
            { for numbered.chunks(to_write).map(puzzle_page) }
            { for answered.chunks(to_read).map(answer_page) }
        </div>
    }
}
