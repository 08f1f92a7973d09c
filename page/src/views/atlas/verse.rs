//! Rudraṭa's verse, which reads the same along its lines as along his tour.

use crate::model::address::Screen;
use crate::widgets::board::BoardView;
use crate::widgets::{Fold, link, note, prose, toggle};
use quarte::diagram::{Ink, Marks};
use quarte::notation::write;
use quarte::puzzle::Genre;
use quarte::question::{Question, WORDS};
use quarte::tour::{Layer, Route, View};
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// Kāvyālaṅkāra 5.15, as G. S. S. Murthy gives it in “Rudrata's knight's move verse” (2016).
const LATIN: &str = "se nā lī lī lī nā nā lī lī nā nā nā nā lī lī lī nā lī nā lī le nā lī nā lī lī lī nā nā nā nā lī";
const DEVANAGARI: &str =
    "से ना ली ली ली ना ना ली ली ना ना ना ना ली ली ली ना ली ना ली ले ना ली ना ली ली ली ना ना ना ना ली";
/// Enough moves to show what the figure is about.
const FIRST_STEP: usize = 5;
const LINE_INK: Ink = Ink::Wash(2);

/// The verse written line by line, and asked of the knight.
fn puzzle(route: &Route, verse: &str) -> Question {
    let letters = verse.split(' ').map(str::to_owned).collect();
    Question { letters, words: verse.into(), ..Question::new(route.board.clone()) }
}

#[derive(Properties, PartialEq)]
pub struct VerseProps {
    pub route: Rc<Route>,
}

#[component]
fn Reading(VerseProps { route }: &VerseProps) -> Html {
    let step = use_state(|| FIRST_STEP);
    let original = use_state(|| false);
    let (read, is_original) = (*step, *original);
    let puzzle = puzzle(route, if is_original { DEVANAGARI } else { LATIN });
    let visited = Vec::from_iter(route.cells[..read].iter().copied().zip(1..));
    let marks = Marks {
        washes: (0..read as u32).map(|cell| (cell, LINE_INK)).collect(),
        ..Marks::of_puzzle(&puzzle, &visited)
    };
    let by_lines = puzzle.letters[..read].join(" ");
    let by_knight =
        Vec::from_iter(visited.iter().map(|clue| &*puzzle.letters[clue.0 as usize])).join(" ");
    let oninput = move |event: InputEvent| {
        step.set(event.target_unchecked_into::<HtmlInputElement>().value().parse().unwrap_or(1));
    };
    let solve = Screen::Solve.with("grid", write::clues(&puzzle, false).trim_end());
    let solve = solve.with(WORDS.name, &puzzle.words).with("count", "");
    html! {
        <div class="verse" data-testid="verse">
            {prose("Slide to read on. One reader keeps to the lines, over the green cells. The other \
                follows the knight. At every step they meet the same syllable.")}
            <BoardView route={Rc::new(puzzle.route(Vec::new()))} view={View::of(&[Layer::Numbers])}
                marks={Rc::new(marks)} description="The 32 syllables of the verse, on 4×8." reads_marks=true />
            <div class="playback">
                <input type="range" min="1" max={route.cells.len().to_string()} value={read.to_string()}
                    aria-label="Syllables read" {oninput} />
                {toggle("Devanagari", is_original, (move |_| original.set(!is_original)).into())}
            </div>
            <dl class="facts">
                <dt>{"By lines"}</dt><dd data-testid="by-lines">{by_lines}</dd>
                <dt>{"By knight"}</dt><dd data-testid="by-knight">{by_knight}</dd>
            </dl>
            {prose("The knight’s second cell is the 11th along the lines, so syllables 2 and 11 must be \
                alike. Such ties sort the 32 cells into just four sets, and so Rudraṭa had four \
                syllables to make sense with: se, nā, lī and le.")}
            {note("Kāvyālaṅkāra 5.15. The text, and the count of four, are from G. S. S. Murthy’s notes on \
                the verse (2016).")}
            <div class="buttons">
                {link("button", solve, "Count the routes that spell it")}
                {link("button", Screen::SetPuzzle.with(Genre::PARAMETER.name, Genre::Words.name()),
                    "Hide a text of your own")}
            </div>
        </div>
    }
}

/// It is drawn only while it is unfolded.
pub fn verse(route: &Route) -> Html {
    let preview = html! { <Reading route={Rc::new(route.clone())} /> };
    html! { <Fold summary="How the verse works" {preview}>{Html::default()}</Fold> }
}

#[cfg(test)]
mod tests {
    use super::*;
    use quarte::tour::historic::HISTORIC;

    #[test]
    fn the_tour_spells_the_verse_and_ties_its_cells_into_four_sets() {
        let route = &HISTORIC.iter().find(|tour| tour.id == "rudrata").unwrap().route;
        assert!([LATIN, DEVANAGARI].iter().all(|verse| puzzle(route, verse).admits(route)));
        let tied_to = |first: u32| {
            let next = |&cell: &u32| Some(route.cells[cell as usize]);
            std::iter::successors(Some(first), next).take(route.cells.len())
        };
        assert_eq!((0..32).filter(|&cell| tied_to(cell).min() == Some(cell)).count(), 4);
        assert_eq!(route.cells[1], 10);
    }
}
