//! A tour from anywhere: how it was read, the user's corrections, and its first fault.

use super::inbox::{Source, open_files};
use crate::browser::{history, pasting};
use crate::model::address::{Address, Screen};
use crate::model::brought;
use crate::solver::use_job;
use crate::widgets::account::account;
use crate::widgets::board::{BoardView, figure};
use crate::widgets::form::{self, Form};
use crate::widgets::onward::{MAX_STUDIED_CELLS, onward_links, open_button};
use crate::widgets::pager::Pager;
use crate::widgets::reading::{shown, verdict};
use crate::widgets::{
    Fold, Props, button_if, files_button, gallery, group, heading, link, note, verdicts,
    without_sums,
};
use quarte::command::input::{self, HINTS};
use quarte::diagram::{Ink, Marks};
use quarte::error::Result;
use quarte::job::{Examine, Examined};
use quarte::magic::Sums;
use quarte::notation::{Hints, Reading, decode, read_clues};
use quarte::tour::tally::Summary;
use quarte::tour::{Layer, View};
use std::cell::Cell;
use std::rc::Rc;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

/// A longer text would make the box slow to type in.
const MAX_EDITED_BYTES: usize = 200_000;
const EXAMPLE: &str = "A tour of the 3 x 4 board\n1. Na3 2. Nc2 3. Na1 4. Nb3 5. Nd2 6. Nb1\n7. \
    Nc3 8. Nd1 9. Nb2 10. Nd3 11. Nc1 12. Na2\n";

thread_local! {
    static WAS_OPEN: Cell<bool> = const { Cell::new(false) };
}

fn hints(address: &Address) -> Result<Hints> {
    address.allow_only(&HINTS.map(|hint| hint.name))?;
    input::hints(address)
}

/// The first of a text's routes, from which a plate can be made.
fn every_reading(Examined { readings, summary, .. }: &Examined) -> Html {
    const MOST_SHOWN: usize = 144;
    let ordered = readings.iter().filter(|(_, reading)| reading.is_whole());
    let small = ordered.filter(|(_, reading)| reading.route.board.size() <= MAX_STUDIED_CELLS);
    let shown = |(number, reading): &(usize, Reading)| {
        let flaw = if reading.flaw.is_some() { ", not a tour" } else { "" };
        figure(
            &reading.route,
            View::of(&[Layer::Path]),
            Marks::default(),
            format!("No. {number}{flaw}"),
        )
    };
    let figures = Vec::from_iter(small.take(MOST_SHOWN).map(shown));
    let title = if figures.len() == summary.routes {
        "All of them".into()
    } else {
        format!("{} of them", figures.len())
    };
    group(&title, gallery(7, figures))
}

/// How many routes are tours and how many differ, with a way to the first that is no tour.
fn summary(examined: &Examined, shown: usize, pager: &Pager) -> Html {
    let Summary { routes, tours, repeated, distinct, .. } = examined.summary;
    let faulty = examined.readings.iter().position(|(_, reading)| reading.flaw.is_some());
    let show = faulty.filter(|&place| place != shown).map(|place| {
        button_if(true, "Show the first fault", pager.turner().reform(move |_| place))
    });
    html! { <>
        <div data-testid="summary" data-routes={routes.to_string()} data-tours={tours.to_string()}
            data-repeated={repeated.to_string()} data-distinct={distinct.map(|n| n.to_string())}>
            {verdicts(vec![(tours == routes, examined.summary.to_string())])}
        </div>
        if examined.readings.len() < routes {
            {note("All were checked. Only the first are kept to look at, with the first faulty ones.")}
        }
        if show.is_some() { <div class="buttons">{show}</div> }
    </> }
}

#[component]
pub fn Open(Props { address }: &Props) -> Html {
    let source = use_state(|| Source::latest().unwrap_or_else(|| Source::text(EXAMPLE)));
    let which = use_state(|| Pager::place_in(address));
    let is_return = *use_memo((), |()| WAS_OPEN.replace(true));
    let pointed = use_state_eq(|| None);
    let lit = use_state_eq(|| None);
    let job = use_job(source.files.clone().and_then(|files| {
        let files = files.iter().map(|bytes| bytes.clone().into()).collect();
        Ok(Examine { files, hints: hints(address)? })
    }));
    let examined = job.latest().unwrap_or_default();
    let pager = Pager::in_state(address, &which, examined.readings.len());
    let numbered = pager.shown(examined.readings.iter()).next();
    let reading = numbered.map(|(_, reading)| reading);
    let text = match source.files.as_deref() {
        Ok([bytes]) if bytes.len() <= MAX_EDITED_BYTES => decode(bytes).ok(),
        _ => None,
    };
    let is_no_tour = !job.is_running() && (job.answer().is_none() || examined.summary.tours == 0);
    let is_puzzle = |text: &&String| {
        is_no_tour
            && read_clues(text.as_bytes(), &Hints::default()).is_ok_and(|clues| clues.is_sparse())
    };
    let as_puzzle = text.as_ref().filter(is_puzzle).map(|text| brought::solving(address, text));
    let oninput = {
        let source = source.setter();
        let turn_to = pager.turner();
        // Corrections were made for one text. Those of a link are for whatever is pasted first.
        let is_corrected =
            !address.own_options().is_empty() && (text.as_deref() != Some(EXAMPLE) || is_return);
        move |event: InputEvent| {
            let typed = Source::text(&event.target_unchecked_into::<HtmlTextAreaElement>().value());
            typed.keep();
            source.set(typed);
            if !pasting::is_new_text(&event) {
                return;
            }
            turn_to.emit(0);
            if is_corrected {
                history::navigate(&Screen::Open.into());
            }
        }
    };
    let stage = |reading: &Reading| {
        let route = Rc::new(reading.route.clone());
        let onward = reading.view.unwrap_or_else(|| View::suited_to(&route));
        let is_magic = Sums::of(&route).is_some_and(|sums| sums.is_magic());
        let usual = if is_magic { View::suited_to(&route) } else { without_sums(&route) };
        let (view, mut marks) = shown(reading, usual);
        let pointed = pointed.filter(|&cell| cell < route.board.size());
        let reads_marks = !marks.labels.is_empty();
        marks.washes.extend(pointed.map(|cell| (cell, Ink::Wash(2))));
        marks.rings.extend(pointed.map(|cell| (cell, Ink::Series(2))));
        let lit = lit.setter();
        html! {
            <div class={classes!("stage", job.answer().is_none().then_some("stale"))}>
                <BoardView route={route.clone()} {view} marks={Rc::new(marks)} {reads_marks}
                    description={reading.verdict()} on_light={move |cell| lit.set(cell)} />
                // Elsewhere the route would be judged without the part of the text that is at fault.
                if reading.is_whole() {
                    <div class="buttons" inert={job.is_running()}>
                        {open_button(&route, onward)}{onward_links(&route, onward, true)}
                    </div>
                }
            </div>
        }
    };
    let explained = numbered.filter(|_| job.answer().is_some()).and_then(|(number, reading)| {
        let on_point = pointed.setter();
        let on_point = Callback::from(move |cell| on_point.set(cell));
        let text = examined.account.as_ref()?;
        Some(account(text, *number as u32 - 1, &reading.lit_cells(), pointed.or(*lit), on_point))
    });
    html! {
        <div class="spread follows">
            <div class="heading">
                {heading("Open your own tour", "Paste a *tour* or drop a file, in almost any \
                    form, and see whether it is right.")}
                <label class="field wide">{"A grid, a list of squares, coordinates or a link"}
                    <textarea rows="6" wrap="off" spellcheck="false" data-testid="input"
                        value={text.clone().unwrap_or_default()} data-sample={EXAMPLE} {oninput}
                        placeholder={text.is_none().then_some("This one is not shown here. Typing \
                            replaces it.")} />
                </label>
                <div class="buttons">
                    {files_button(true, "Choose a file", Callback::from(open_files))}
                    {note(source.name.clone())}
                </div>
                {job.status()}
                if job.answer().is_some() && examined.summary.routes > 1 { {summary(&examined, *which, &pager)} }
                if let (Some(reading), Some(_)) = (reading, job.answer()) { {verdict(reading)} }
                if let Some(to) = as_puzzle {
                    <div class="buttons">{link("button", to, "Solve it as a puzzle")}</div>
                }
                {pager.buttons("Tour")}
            </div>
            {reading.map(stage).unwrap_or_default()}
            <div class="panel">
                {explained.unwrap_or_default()}
                <Fold summary="Not read as you meant?" starts_open={!address.own_options().is_empty()}>
                    <Form address={address.clone()} submit="Read again">
                        { for HINTS.iter().map(|hint| form::field(address, hint)) }
                    </Form>
                </Fold>
                if examined.readings.len() > 1 { {every_reading(&examined)} }
            </div>
        </div>
    }
}
