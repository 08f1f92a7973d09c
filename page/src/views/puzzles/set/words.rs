//! Laying a typed text along a tour.

use super::super::figure::Export;
use super::super::grid::{self, Touches};
use super::super::{chooser, ladder, verdict};
use super::{DeskProps, heading, use_hiding};
use crate::model::address::{Address, Screen};
use crate::solver::use_job;
use crate::widgets::form::{self, Form};
use crate::widgets::{CopyButton, counted, link, note, reply, toggle};
use quarte::command::Command;
use quarte::command::find::BOARD;
use quarte::command::puzzle::{FIT, LEVEL, SetPuzzle};
use quarte::diagram::Marks;
use quarte::notation::link::puzzle as puzzle_link;
use quarte::notation::write;
use quarte::puzzle::Genre;
use quarte::puzzle::set::{Made, Setting};
use quarte::question::WORDS;
use std::rc::Rc;
use yew::prelude::*;

const EXAMPLE: &str = "A knight goes the long way round";

fn outcome(Made { puzzle, level, .. }: &Made) -> Html {
    let cells = counted(puzzle.letters.len(), "cell");
    html! {
        <div class="verdict" data-testid="result" data-outcome="unique">
            <h2>{"Exactly one route spells it"}</h2>
            {note(format!("{cells} of {}. {}", puzzle.board.title(), level.meaning(Genre::Words)))}
        </div>
    }
}

#[component]
pub(super) fn WordDesk(props: &DeskProps) -> Html {
    let mut address = props.address.without(Genre::PARAMETER.name);
    let is_example = !address.has(&WORDS);
    for (name, usual) in [(WORDS.name, EXAMPLE), (LEVEL.name, "medium")] {
        if address.get(name).is_none() {
            address = address.with(name, usual);
        }
    }
    let fitted = address.with(BOARD.name, address.get(BOARD.name).unwrap_or(FIT));
    let allowed = SetPuzzle::spec().allow(&address.own_options(), &[]);
    let job = use_job(allowed.and_then(|()| SetPuzzle::from_options(&fitted)));
    let setting = job.answer();
    let made = setting.as_deref().and_then(Setting::made);
    let word = made.map(|made| puzzle_link::encode(&made.puzzle));
    use_hiding(props, word.clone().filter(|_| !is_example));
    let answered = use_state(|| false);
    let is_answered = *answered;

    // While the next is made, or a text is at fault, the last board stays.
    let last_shown = use_mut_ref(|| None::<Made>);
    let shown = made.cloned().or(last_shown.take());
    last_shown.replace(shown.clone());
    let board = shown.map(|Made { puzzle, solution, .. }| {
        let marks = if is_answered {
            Marks::of_answer(&puzzle, &solution)
        } else {
            Marks::of_puzzle(&puzzle, &[])
        };
        grid::board(&puzzle, marks, Touches::default())
    });
    let said = match (made, &setting) {
        (Some(made), _) => outcome(made),
        (_, Some(setting)) => {
            let unworded = Address { screen: Screen::Play, ..fitted.without(WORDS.name) };
            ladder::unmade(&unworded, setting)
        }
        _ => job.status(),
    };
    let grid =
        Rc::<str>::from(made.map(|made| write::clues(&made.puzzle, true)).unwrap_or_default());
    html! {
        <div class="spread follows">
            {heading(Genre::Words, "Type a text, and get a grid that spells it by just one route. \
                Its link hides the answer.")}
            <div class={classes!("stage", made.is_none().then_some("stale"))}>
                {board.unwrap_or_default()}
                {reply("reply", said)}
                <div class="buttons">
                    {toggle("Show the route", is_answered, (move |_| answered.set(!is_answered)).into())}
                    {link("button", address.reseeded(), "Another grid")}
                </div>
            </div>
            <div class="panel">
                <Form address={address.clone()} submit="Make the grid">
                    {chooser::text_field(&address)}
                    {form::text(&address, BOARD.name, "Board", "to fit the text", "")}
                    {form::field(&address, &LEVEL)}
                    {chooser::word_fields(&address)}
                    if address.get("holes").is_none() { {form::text(&address, "holes", "Holes", "none", "")} }
                </Form>
                if let Some(word) = &word {
                    <div class="buttons">
                        {link("button", Screen::Play.with("link", word), "Play it")}
                        {verdict::copy_link(word)}
                        <CopyButton label="Copy as text" text={move |()| grid.clone()} />
                    </div>
                    <div class="folds"><Export link={word.clone()} /></div>
                }
            </div>
        </div>
    }
}
