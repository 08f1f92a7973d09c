//! Solving a grid of clues, typed on the board or pasted.

use super::pen::Pen;
use super::{examples, grid, set, verdict};
use crate::browser::{self, history};
use crate::model::PageError;
use crate::model::address::{Address, Screen};
use crate::model::brought;
use crate::model::clues::{self, Entry, Shown};
use crate::solver::use_job;
use crate::widgets::account::account;
use crate::widgets::board::figure;
use crate::widgets::form::{self, Form};
use crate::widgets::{Fold, file_button, switch, typing};
use crate::widgets::{Props, choice, example_links, gallery, heading, how_it_works, note, problem};
use quarte::board::{Cell, Piece};
use quarte::command::input::CORRECTIONS;
use quarte::command::solve::{COUNT, LIMIT, MAGIC, Solve};
use quarte::diagram::Marks;
use quarte::error::{Error, Result};
use quarte::notation::{decode, write};
use quarte::puzzle::Clue;
use quarte::puzzle::solve::{Request, Solved, Verdict};
use quarte::question::Question;
use quarte::question::{PIECE, Verb};
use quarte::tour::{Layer, Route, Tour, View};
use std::rc::Rc;
use yew::prelude::*;

/// The gallery shows no more solutions than this.
const MOST_SHOWN: usize = 120;
const GAMES: [(&str, &str); 3] =
    [("Knight’s tour", "knight"), ("Hidato: king", "king"), ("Numbrix: wazir", "wazir")];
const SIDES: [u32; 4] = [5, 6, 8, 10];

pub fn address_of(puzzle: &Question) -> Address {
    let address = Screen::Solve.with("grid", write::clues(puzzle, false).trim_end());
    let flags = [("closed", puzzle.closed), ("euclidean", puzzle.piece.is_euclidean())];
    let flags = flags.into_iter().filter(|flag| flag.1);
    let address = flags.fold(address, |address, flag| address.with(flag.0, ""));
    if puzzle.piece.is_knight() { address } else { address.with(PIECE.name, &puzzle.piece) }
}

/// Every magic tour that fits the address's grid.
pub fn magic(address: &Address) -> Address {
    Address { screen: Screen::Solve, ..address.with(MAGIC.name, "") }
}

/// A magic search meets every solution, so there is no cost in showing them.
fn request(grid: Question, address: &Address) -> Result<Request> {
    let request = Solve::request(grid, address)?;
    let shows_all = request.is_magic && !address.has(&LIMIT);
    Ok(if shows_all { Request { limit: MOST_SHOWN as u32, ..request } } else { request })
}

/// Goes to an address that has taken in what was typed, perhaps into another field.
fn send(to: &Address) {
    typing::discard();
    history::navigate(to);
}

/// A link whose end is worked out from the form as it is typed at the click.
fn onward(label: &str, here: &Address, to: impl Fn(&Address) -> Address + 'static) -> Html {
    let href = to(here).to_string();
    let onclick = move |event: MouseEvent| {
        let is_for_this_tab = !(event.ctrl_key() || event.meta_key() || event.shift_key());
        if is_for_this_tab && let Some(typed) = form::typed(Screen::Solve) {
            event.prevent_default();
            send(&to(&typed));
        }
    };
    html! { <a class="button" {href} {onclick}>{label}</a> }
}

fn solutions<'a>(puzzle: &Question, tours: impl Iterator<Item = &'a Route>) -> Html {
    let shown = |(number, tour): (usize, &Route)| {
        let washes = puzzle.clues.iter().map(|clue| (clue.0, grid::CAUSE)).collect();
        let view = View::of(&[Layer::Path, Layer::Numbers]);
        figure(tour, view, Marks { washes, ..Marks::default() }, format!("No. {number}"))
    };
    gallery(11, (1..=MOST_SHOWN).zip(tours).map(shown).collect())
}

/// The solutions, if there are several, and the way to those left out.
fn several(address: &Address, puzzle: &Question, solved: &Solved) -> Html {
    let shown = solved.tours.len().min(MOST_SHOWN);
    let is_all = solved.count == Some(shown as u64);
    html! { if matches!(solved.verdict, Verdict::Several { .. }) {
        {solutions(puzzle, solved.tours.iter().map(|tour| &**tour))}
        if !is_all && shown == MOST_SHOWN {
            {note(format!("These are the first {MOST_SHOWN}."))}
        } else if !is_all {
            <div class="buttons">
                {onward("Show more solutions", address, |typed| typed.with(LIMIT.name, MOST_SHOWN))}
            </div>
        }
    } }
}

/// What a magic search, which may be long, has met so far.
fn met(puzzle: &Question, found: &[Rc<Route>]) -> Html {
    let fits = |route: &&Route| Tour::new(Route::clone(route)).is_ok_and(|t| puzzle.admits(&t));
    html! { if !found.is_empty() { {solutions(puzzle, found.iter().map(Rc::as_ref).filter(fits))} } }
}

/// The piece, by the name of its puzzle.
fn games(address: &Address, piece: Option<&Piece>) -> Html {
    let game = |&(label, name): &(&str, &'static str)| {
        let is_current = piece.is_some_and(|piece| piece.to_string() == name);
        form::choice(label, address, (PIECE.name, name), is_current)
    };
    switch("Game", GAMES.iter().map(game).collect())
}

fn take_file(address: &Address, problem: UseStateSetter<Option<Error>>) -> Callback<web_sys::File> {
    let address = address.clone();
    Callback::from(move |file: web_sys::File| {
        let (address, problem) = (address.clone(), problem.clone());
        yew::platform::spawn_local(async move {
            let files = browser::all_contents(vec![file]).await;
            let text = files.and_then(|files| decode(&files[0].1)).and_then(clues::within_limit);
            problem.set(text.as_ref().err().cloned());
            if let Ok(text) = text {
                typing::discard();
                history::navigate(&brought::solving(&address, &text));
            }
        });
    })
}

#[component]
pub fn Solver(Props { address }: &Props) -> Html {
    let examples = examples::all();
    let is_bare = address.own_options().is_empty();
    let address = &match address.screen {
        Screen::Complete if is_bare => magic(&examples::beverleys_ends()),
        Screen::Complete => magic(address),
        _ if is_bare => examples[0].1.clone(),
        _ => address.clone(),
    };
    let read = clues::read(address);
    let checked = read.clone().and_then(|(clues, _)| clues.puzzle());
    let grid = checked.clone().ok();
    let request = grid.clone().map(|grid| request(grid, address));
    let job = use_job(request.clone().unwrap_or(Err(PageError::NotReady.into())));
    let solved = job.answer();

    // While a text is at fault, the last board stays.
    let last_shown = use_mut_ref(|| None::<Question>);
    let newest = request.and_then(Result::ok).map(|request| request.puzzle).or(grid.clone());
    let puzzle = newest.or(last_shown.take());
    last_shown.replace(puzzle.clone());
    let last = puzzle.as_ref().map_or(1, |puzzle| puzzle.board.cell_count());
    // What a click has left lasts only as long as the address that it led to.
    let entry = use_state(|| None::<Entry>);
    let latest = entry.as_ref().filter(|entry| entry.address == *address);
    let chosen = latest.and_then(|entry| entry.pen).filter(|&pen| pen <= last);
    let number = chosen.or(puzzle.as_ref().map(|puzzle| clues::next_missing(puzzle, 1)));
    let number = number.unwrap_or(1);
    let objection = latest.and_then(|entry| entry.objection).zip(puzzle.as_ref());
    let objection = objection.map(|(why, puzzle)| why.describe(&puzzle.board, &puzzle.piece));
    let set_pen = use_callback((entry.setter(), address.clone()), |number, (entry, here)| {
        entry.set(Some(Entry { address: here.clone(), pen: Some(number), objection: None }))
    });
    let shown = Rc::new(Shown { address: address.clone(), grid: grid.clone() });
    let on_clue = Callback::from({
        let (shown, entry) = (shown.clone(), entry.setter());
        move |clue: Clue| {
            let typed = form::typed(Screen::Solve).unwrap_or_else(|| shown.address.clone());
            let mut made = shown.enter(&typed, clue);
            if made.objection.is_some() {
                made.pen = Some(number);
            }
            let to = made.address.clone();
            entry.set(Some(made));
            send(&to);
        }
    });
    let is_example = examples.iter().any(|example| example.1.get("grid") == address.get("grid"));
    let size = |side: u32| {
        let shown = shown.clone();
        onward(&format!("{side}×{side}"), address, move |to| shown.resized(to, side, is_example))
    };
    let clear = {
        let shown = shown.clone();
        move |typed: &Address| shown.cleared(typed)
    };
    let on_pick = on_clue.reform(move |cell: Cell| (cell, number));

    let board = puzzle.as_ref().map(|puzzle| {
        let filled = match solved.as_deref() {
            Some(Solved { verdict: Verdict::Unique(_), tours, .. }) => &tours[0].cells[..],
            _ => &[],
        };
        let filled = Vec::from_iter(filled.iter().copied().zip(1..));
        let marks = grid::numbered(puzzle, &filled, verdict::lights(solved.as_deref()));
        grid::board(puzzle, marks, on_pick)
    });
    let text = clues::text(address).unwrap_or(address.get("grid").unwrap_or_default().into());
    let file_problem = use_state(|| None);
    use_effect_with(address.clone(), {
        let file_problem = file_problem.setter();
        move |_| file_problem.set(None)
    });
    // A grid that the page has written needs no account.
    let is_own =
        grid.as_ref().is_some_and(|grid| write::clues(grid, false).trim_end() == text.trim_end());
    let read = read
        .ok()
        .zip(puzzle.as_ref())
        .filter(|((clues, _), puzzle)| !is_own && clues.board.sides() == puzzle.board.sides());
    let how = read.as_ref().map(|((clues, _), puzzle)| clues.how_text(&puzzle.route(Vec::new())));
    let explained = read.map(|((_, text), _)| account(&text, 0, &[], None, Callback::noop()));
    let corrections = &CORRECTIONS.map(|correction| address.has(&correction));
    let is_corrected = address.get("grid").is_some() && corrections.contains(&true);
    let corrected =
        if address.get("grid").is_some() { address.clone() } else { address.without("board") };
    let rows = text.lines().count().clamp(4, 12).to_string();
    let (title, aim) = if address.has(&MAGIC) {
        ("Complete a magic tour", "Get every *magic* tour that fits your clues.")
    } else {
        ("Solve a grid", "Learn whether your clues fit no *tour*, one or several.")
    };
    let example = |(label, to): &(&str, Address)| choice(label, to, to == address);
    html! {
        <div class="spread follows">
            <div class="heading">
                {heading(title, &format!("{aim} Choose a cell to number it, or to blank it."))}
                if !address.has(&MAGIC) { {games(address, puzzle.as_ref().map(|puzzle| &puzzle.piece))} }
            </div>
            <div class={classes!("stage", grid.is_none().then_some("stale"))}>
                if let Some(board) = board {
                    {board}
                    <div class="buttons"><Pen {number} {last} on_change={set_pen} /></div>
                    <div class="buttons">
                        <p class="note" role="status" data-testid="objection">{objection}</p>
                    </div>
                }
            </div>
            <div class="panel">
                {file_problem.as_ref().map(|error: &Error| problem(&error.to_string())).unwrap_or_default()}
                {checked.map_or_else(|error| problem(&error.to_string()), |_| job.status())}
                if let Some((puzzle, solved)) = puzzle.as_ref().zip(solved.as_deref()) {
                    {verdict::outcome(puzzle, solved, &on_clue, html! { <>
                        if solved.count.is_none() {
                            {onward("Count them", address, |typed| typed.with(COUNT.name, ""))}
                        }
                        {set::offer(puzzle, solved)}
                    </> })}
                    {several(address, puzzle, solved)}
                } else if let Some(puzzle) = &puzzle {
                    if job.is_running() && address.has(&MAGIC) {
                        {note("With very few clues, the search for magic tours can take days.")}
                    }
                    {met(puzzle, &job.found())}
                }
                if let Some(how) = how { <p class="note" data-testid="how">{how}</p> }
                {example_links(examples.iter().map(example).collect())}
                <Form address={address.clone()} submit="Solve">
                    <label class="field wide">{"Grid, with a dot for a blank and # for a hole"}
                        <textarea name="grid" {rows} wrap="off" spellcheck="false"
                            data-sample={text.clone()} ~defaultValue={text} />
                    </label>
                    {form::conditions(address, Verb::Solve, "Moves, ends and more", &[LIMIT])}
                    <Fold summary="Not read as you meant?" starts_open={is_corrected}>
                        <div class="fields">
                            { for CORRECTIONS.iter().map(|correction| form::field(&corrected, correction)) }
                        </div>
                    </Fold>
                    {form::field(address, &MAGIC)}
                    {form::field(address, &COUNT)}
                </Form>
                <div class="buttons">
                    if grid.is_some() { {onward("Clear the clues", address, clear)} }
                    { for SIDES.map(size) }
                    {file_button("Choose a file", take_file(address, file_problem.setter()))}
                </div>
                {explained.unwrap_or_default()}
                {how_it_works("Each cell keeps the numbers that it can still hold, and each move \
                    is open, taken or dropped. A cell can hold a number only if one neighbour can \
                    hold the one before and another the one after. When nothing more follows, the \
                    solver tries a move, and then its absence.")}
            </div>
        </div>
    }
}
