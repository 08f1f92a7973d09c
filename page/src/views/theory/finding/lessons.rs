//! The first lessons: from the knight's move to a tour of the chessboard, on boards that grow.

use super::outlook::{Outlook, use_outlook};
use super::playing::{Playing, SHARED, Slot, adjust, use_attempt, use_undo_key};
use super::winning::{self, share_button, use_colours, use_wins};
use crate::model::address::{Address, Screen};
use crate::model::attempt::{Attempt, Step};
use crate::model::lessons::{LESSONS, Lesson, Wins};
use crate::model::survey::{Survey, Trouble};
use crate::widgets::coaching::{self, saying};
use crate::widgets::title::use_title;
use crate::widgets::{Props, button_if, counted, heading, link, once, problem, reply};
use quarte::diagram::Ink;
use quarte::error::Result;
use quarte::options::choose_among;
use yew::prelude::*;

const BOARD: &str = "board";
const SLOT: Slot = Slot { route: "tour", counts_mistakes: false };

fn address_of(lesson: &Lesson) -> Address {
    Screen::Lessons.with(BOARD, lesson.board)
}

/// The place of the lesson that the address names, or else of the next to be won.
fn place(address: &Address) -> Result<usize> {
    address.allow_only(&[BOARD, SLOT.route, SHARED])?;
    let Some(board) = address.get(BOARD) else { return Ok(winning::wins().next_lesson()) };
    choose_among(&LESSONS.map(|lesson| lesson.board), board, &Vec::from_iter(0..LESSONS.len()))
}

#[component]
pub fn Lessons(Props { address }: &Props) -> Html {
    match &*use_memo((), |()| place(address)) {
        Ok(place) => html! { <Taught address={address.clone()} place={*place} /> },
        Err(error) => html! {
            <div class="sheet">{problem(&error.to_string())}{rail(None, &winning::wins())}</div>
        },
    }
}

/// A link to each lesson, ticked if it is won.
fn rail(current: Option<&Lesson>, wins: &Wins) -> Html {
    let stop = |lesson: &Lesson| {
        let is_current = current.is_some_and(|current| current.board == lesson.board);
        let is_won = wins.lessons.contains(lesson.board);
        let label =
            format!("{}: {}{}", lesson.size(), lesson.title, if is_won { ", won" } else { "" });
        html! {
            <a href={address_of(lesson).to_string()} class={classes!(is_won.then_some("won"))}
                aria-current={is_current.then_some("step")} aria-label={label}>{lesson.size()}</a>
        }
    };
    html! { <nav class="rail" aria-label="Lessons">{ for LESSONS.iter().map(stop) }</nav> }
}

/// What is said of an unfinished attempt. `go_back` keeps so many cells.
fn advice(lesson: &Lesson, attempt: &Attempt, outlook: &Outlook, go_back: Callback<usize>) -> Html {
    let route = &attempt.route;
    let words = match (Survey::of(route).trouble(), outlook) {
        (Some(trouble), _) => coaching::trouble(&trouble),
        (_, Outlook::Leads(cell)) => saying(
            "Try the ringed square,",
            &format!("{}. From there the tour can be finished.", route.board.name(*cell)),
        ),
        (_, Outlook::Lost { .. }) => {
            saying("A dead end lies ahead.", "Whichever way you go from here, a square is missed.")
        }
        _ if route.cells.is_empty() => {
            saying("Where will you start?", "Tap a square to put the knight on it.")
        }
        _ => saying(&coaching::progress(route), lesson.tip),
    };
    let way_on = match *outlook {
        Outlook::Waiting(ref status) => status.clone(),
        Outlook::Lost { kept } => {
            let label = format!("Go back {}", counted(route.cells.len() - kept, "jump"));
            let onclick = once(move || go_back.emit(kept));
            html! { <button type="button" class="primary" {onclick}>{label}</button> }
        }
        _ => Html::default(),
    };
    html! { <>{coaching::objection(attempt).unwrap_or(words)}{way_on}</> }
}

fn after_a_win(place: usize, playing: &Playing) -> Html {
    let here = address_of(&LESSONS[place]).with(SLOT.route, playing.attempt.word());
    let onward = match LESSONS.get(place + 1) {
        Some(next) => link("button primary", address_of(next), &format!("Next: {}", next.size())),
        None => link("button primary", Address::from(Screen::Finding), "Next: the methods"),
    };
    html! { <>
        {playing.button(true, "Again", playing.attempt.restart())}
        {share_button(&playing.attempt, &here)}
        {onward}
    </> }
}

#[derive(Properties, PartialEq)]
struct TaughtProps {
    address: Address,
    place: usize,
}

#[component]
fn Taught(TaughtProps { address, place }: &TaughtProps) -> Html {
    let lesson = &LESSONS[*place];
    let playing = use_attempt(&lesson.opening(), address, SLOT);
    let Playing { attempt, act, refusal } = &playing;
    let route = &attempt.route;
    use_effect_with((), {
        let named = address.with(BOARD, lesson.board);
        move |()| adjust(&named)
    });
    use_undo_key(act.clone());
    let wins = use_wins(attempt, |wins| _ = wins.lessons.insert(lesson.board.into()));
    let colours = use_colours(attempt);
    let is_won = attempt.is_won();
    let is_shared = is_won && address.flag(SHARED);
    use_title(if is_won {
        format!("A knight’s tour of {}", lesson.size())
    } else {
        format!("{}: a first lesson on {}", lesson.title, lesson.size())
    });

    // The cells for which a hint was asked. It lapses at the next move.
    let hinted = use_state_eq(|| None);
    let trouble = Survey::of(route).trouble();
    let is_doomed_start = matches!(trouble, Some(Trouble::RarerColour { .. }));
    let needs_solver = trouble.is_some() || hinted.as_ref() == Some(&route.cells);
    let outlook = use_outlook((needs_solver && !is_doomed_start).then_some(route));
    let hint = Callback::from({
        let (hinted, cells) = (hinted.setter(), route.cells.clone());
        move |_| hinted.set(Some(cells.clone()))
    });
    let go_back = act.reform({
        let (hinted, cells) = (hinted.setter(), route.cells.clone());
        move |kept| {
            hinted.set(Some(cells[..kept].to_vec()));
            Step::Keep(kept)
        }
    });
    let on_pick =
        act.reform(
            move |cell| {
                if is_doomed_start { Step::Afresh(vec![cell]) } else { Step::Pick(cell) }
            },
        );

    let mut marks = colours.unwrap_or_else(|| coaching::marks(attempt, lesson.help));
    if let Outlook::Leads(cell) = outlook {
        marks.rings.push((cell, Ink::Good));
    }
    let (words, buttons) = if is_shared {
        let words = saying("Someone found this tour.", "Can you find one too?");
        (words, link("button primary", address_of(lesson), "Try it yourself"))
    } else if is_won {
        (saying("You did it!", &coaching::achievement(route)), after_a_win(*place, &playing))
    } else {
        let words = match refusal {
            Some(error) => problem(&error.to_string()),
            None => advice(lesson, attempt, &outlook, go_back),
        };
        let hint = button_if(trouble.is_none(), "Hint", hint);
        (words, html! { <>{playing.undo()}{hint}{playing.restart()}</> })
    };
    html! {
        <div class={classes!("spread", "lesson", is_won.then_some("won"))}>
            <div class="heading">{heading(lesson.title, lesson.task)}</div>
            <div class="stage">
                {playing.board_with(marks, on_pick)}
                {reply("coach", words)}
                <div class="buttons asks">{buttons}</div>
            </div>
            <div class="panel">
                {rail(Some(lesson), &wins)}
                {link("onward", Address::from(Screen::Finding), "Read how tours are found")}
                {link("onward", Address::from(Screen::Play), "Play a puzzle")}
            </div>
        </div>
    }
}
