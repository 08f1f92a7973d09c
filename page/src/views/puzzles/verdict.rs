//! What the solver found, on the board, under it and beside it.

use super::grid::OPEN;
use crate::model::address::Screen;
use crate::widgets::onward::open_button;
use crate::widgets::share::whole_link;
use crate::widgets::{CopyButton, button_if, link, note, once};
use quarte::diagram::Marks;
use quarte::notation::link::puzzle as puzzle_link;
use quarte::notation::write;
use quarte::puzzle::Clue;
use quarte::puzzle::solve::{Solved, Verdict};
use quarte::question::Question;
use quarte::tour::View;
use std::rc::Rc;
use yew::prelude::*;

/// The clues that conflict, or the cells where solutions differ. If those are over three quarters of
/// the board, a wash would tell nothing, and would hide where the cells part.
pub fn lights(solved: Option<&Solved>) -> Marks {
    let cells = solved.and_then(|solved| solved.tours.first()).map_or(0, |tour| tour.cells.len());
    match solved.map(|solved| &solved.verdict) {
        Some(Verdict::None(conflict)) => Marks::faults(&conflict.cells()),
        Some(Verdict::Several { differing, .. }) if 4 * differing.len() <= 3 * cells => Marks {
            washes: differing.iter().map(|&cell| (cell, OPEN)).collect(),
            ..Marks::default()
        },
        _ => Marks::default(),
    }
}

/// Whether it has one solution, and a link can hold it. A link holds neither moves to make nor
/// magic, and such a puzzle has no level. No game has both checkpoints and other clues.
pub fn is_playable(puzzle: &Question, solved: &Solved) -> bool {
    let is_mixed = !puzzle.checkpoints.is_empty() && puzzle.clues.len() + puzzle.letters.len() > 0;
    matches!(solved.verdict, Verdict::Unique(Some(_))) && !is_mixed
}

/// A button that copies the address at which a puzzle is played.
pub fn copy_link(word: &str) -> Html {
    let fragment = Screen::Play.with("link", word).to_string();
    let text = Callback::from(move |()| whole_link(&fragment));
    html! { <CopyButton label="Copy its link" {text} /> }
}

/// For the board's reply. `on_clue` is given if a clue can be added, and `tally` follows the headline.
pub fn outcome(
    puzzle: &Question,
    solved: &Solved,
    on_clue: Option<&Callback<Clue>>,
    tally: &str,
) -> Html {
    let offer = match (&solved.verdict, on_clue.cloned()) {
        (&Verdict::Several { clue, .. }, Some(on_clue)) => {
            button_if(true, "Add that clue", once(move || on_clue.emit(clue)))
        }
        _ => Html::default(),
    };
    html! { <>
        <div class="verdict" data-testid="result" data-outcome={<&str>::from(&solved.verdict)}
            data-value={solved.count.map(|count| count.to_string())}>
            <h2>{solved.headline()}</h2>
            {note(format!("{} {tally}", solved.explanation(puzzle)).trim().to_owned())}
        </div>
        {offer}
    </> }
}

/// What can be done with the puzzle, followed by `more`.
pub fn actions(puzzle: &Question, solved: &Solved, more: Html) -> Html {
    let word = puzzle_link::encode(puzzle);
    let text = Rc::<str>::from(write::clues(puzzle, true));
    html! {
        <div class="buttons">
            if is_playable(puzzle, solved) {
                {link("button", Screen::Play.with("link", &word), "Play it")}
                {copy_link(&word)}
                <CopyButton label="Copy as text" text={move |()| text.clone()} />
            }
            if let (Verdict::Unique(_), [tour]) = (&solved.verdict, &solved.tours[..]) {
                {open_button(&Rc::new(tour.clone().into_route()), View::suited_to(tour))}
            }
            {more}
        </div>
    }
}
