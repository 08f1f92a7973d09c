//! Practice: a tour of the chessboard from any square, without help, with mistakes counted.

use super::playing::{MISTAKES, Playing, SHARED, Slot, use_attempt, use_undo_key};
use super::winning::{share_button, use_colours, use_wins};
use crate::model::address::{Address, Screen};
use crate::model::attempt::{Attempt, Step, written};
use crate::model::lessons::Wins;
use crate::model::survey::Survey;
use crate::widgets::coaching::{self, OPEN, saying};
use crate::widgets::title::use_title;
use crate::widgets::{Props, button_if, counted, heading, link, note, once, problem, reply};
use quarte::board::{Board, Cell};
use quarte::diagram::Marks;
use quarte::error::Result;
use yew::prelude::*;

const START: &str = "start";
const SLOT: Slot = Slot { route: "tour", counts_mistakes: true };
pub const RULES: &str = "A mistake is a jump that is not allowed, or going back, however far.";

/// With the start that the address sets, if it sets one.
fn opening(address: &Address) -> Result<Attempt> {
    let start = address.get(START).map(|start| Board::chess().parse_square(start)).transpose()?;
    let route = written("8x8", "").with_cells(Vec::from_iter(start));
    Ok(Attempt::new(route, usize::from(start.is_some())))
}

/// One from which no tour has been made, while there is one.
fn random_start(wins: &Wins) -> Cell {
    let mut starts = Vec::from_iter(Board::chess().cells());
    if wins.practice.len() < starts.len() {
        starts.retain(|start| !wins.practice.contains_key(start));
    }
    starts[(js_sys::Math::random() * starts.len() as f64) as usize]
}

/// The fewest mistakes from each start that has been toured.
fn scores(wins: &Wins) -> Marks {
    let label = |mistakes: u32| if mistakes == 0 { "✓".into() } else { mistakes.to_string() };
    Marks {
        washes: wins.practice.keys().map(|&start| (start, OPEN)).collect(),
        labels: wins.practice.iter().map(|(&start, &best)| (start, label(best))).collect(),
        ..Marks::default()
    }
}

fn words(attempt: &Attempt, wins: &Wins, is_shared: bool) -> Html {
    let route = &attempt.route;
    let mistakes = match attempt.mistakes {
        0 => "no mistakes".into(),
        many => counted(many as usize, "mistake"),
    };
    let Some(&start) = route.cells.first() else {
        let text = match wins.practice.len() {
            0 => "Every one of them has a tour.".into(),
            done => format!(
                "You have toured from {done} of the 64. Each shows your fewest mistakes, or ✓ for none."
            ),
        };
        return saying("Tap any square to start.", &text);
    };
    let result = format!("All 64 squares from {}, with {mistakes}.", route.board.name(start));
    let standing = format!("{} squares, {mistakes}.", route.cells.len());
    let standing = if route.cells.len() == 1 { format!("1 square, {mistakes}.") } else { standing };
    match attempt.objection {
        _ if is_shared => saying("Someone found this tour.", &result),
        _ if attempt.is_won() && attempt.mistakes == 0 => saying("Perfect!", &result),
        _ if attempt.is_won() => saying("You did it!", &result),
        Some(objection) => saying(&standing, &objection.describe(&route.board, &route.piece)),
        None if Survey::of(route).open().is_empty() => {
            saying(&standing, "The knight has no jump left. Undo some moves, or start again.")
        }
        None => saying(&standing, ""),
    }
}

/// The board, what is said of it, and its buttons.
#[component]
pub fn Exercise(Props { address }: &Props) -> Html {
    let opening = opening(address).unwrap_or_else(|_| Attempt::new(written("8x8", ""), 0));
    let playing = use_attempt(&opening, address, SLOT);
    let Playing { attempt, act, refusal } = &playing;
    let route = &attempt.route;
    let is_alone = address.screen == Screen::Practice;
    // Among the chapter's figures, the key would cost a mistake that nobody saw.
    use_undo_key(if is_alone { act.clone() } else { Callback::noop() });
    let wins = use_wins(attempt, |wins| wins.note_practice(route.cells[0], attempt.mistakes));
    let colours = use_colours(attempt);
    let marks = match colours {
        Some(colours) => colours,
        None if route.cells.is_empty() => scores(&wins),
        None => coaching::trail(route),
    };
    let is_shared = attempt.is_won() && address.flag(SHARED);
    let words = match refusal {
        Some(error) => problem(&error.to_string()),
        None => words(attempt, &wins, is_shared),
    };
    let buttons = if is_shared {
        let start = Screen::Practice.with(START, route.board.name(route.cells[0]));
        link("button primary", start, "Try it yourself")
    } else if attempt.is_won() {
        let here =
            Screen::Practice.with(SLOT.route, attempt.word()).with(MISTAKES, attempt.mistakes);
        let another = match attempt.given {
            0 => playing.button(true, "Another start", attempt.restart()),
            _ => link("button", Address::from(Screen::Practice), "Another start"),
        };
        html! { <>{share_button(attempt, &here)}{another}</> }
    } else {
        let act = act.clone();
        let deal = once(move || act.emit(Step::Afresh(vec![random_start(&wins)])));
        html! { <>
            {playing.undo()}{playing.restart()}
            {button_if(attempt.given == 0 && route.cells.len() <= 1, "Random start", deal)}
        </> }
    };
    html! {
        <div class={classes!("stage", "lesson", attempt.is_won().then_some("won"))}>
            {playing.board(marks)}
            {reply("practice", words)}
            <div class={classes!("buttons", is_alone.then_some("asks"))}>{buttons}</div>
        </div>
    }
}

#[component]
pub fn Practice(Props { address }: &Props) -> Html {
    let from = address.get(START).map(|start| format!(" from {start}")).unwrap_or_default();
    use_title(format!("Practice: a knight’s tour of the chessboard{from}"));
    let allowed = address.allow_only(&[START, SLOT.route, MISTAKES, SHARED]);
    if let Err(error) = allowed.and_then(|()| opening(address)) {
        let way_on = link("onward", Address::from(Screen::Practice), "Practise from any square");
        return html! { <div class="sheet">{problem(&error.to_string())}{way_on}</div> };
    }
    html! {
        <div class="spread">
            <div class="heading">{heading("Practice", "Tour the chessboard, with no help.")}</div>
            <Exercise address={address.clone()} />
            <div class="panel">{note(RULES)}</div>
        </div>
    }
}
