//! Solving a grid of clues, typed on the board or pasted.

use super::grid::{self, Touches};
use super::pen::Pen;
use super::{chooser, examples, set, verdict};
use crate::browser::{self, history};
use crate::model::PageError;
use crate::model::address::{Address, Screen};
use crate::model::brought;
use crate::model::clues::{self, Entry, Shown};
use crate::model::ladder::genre_in;
use crate::solver::use_job;
use crate::widgets::account::account;
use crate::widgets::board::figure;
use crate::widgets::form::{self, Form};
use crate::widgets::{Fold, file_button, reply, typing};
use crate::widgets::{Props, choice, example_links, gallery, how_it_works, note, problem};
use quarte::board::Cell;
use quarte::command::input::CORRECTIONS;
use quarte::command::solve::{COUNT, IN_ORDER, LIMIT, MAGIC, Solve};
use quarte::diagram::Marks;
use quarte::error::{Error, Result};
use quarte::notation::{decode, write};
use quarte::puzzle::solve::{Request, Solved, Verdict};
use quarte::puzzle::{Clue, Genre};
use quarte::question::Question;
use quarte::question::{PIECE, Verb, WORDS};
use quarte::tour::{Layer, Route, Tour, View};
use std::rc::Rc;
use yew::prelude::*;

/// The gallery shows no more solutions than this.
const MOST_SHOWN: usize = 120;
const SIDES: [u32; 4] = [5, 6, 8, 10];

pub fn address_of(puzzle: &Question) -> Address {
    let address = Screen::Solve.with("grid", write::clues(puzzle, false).trim_end());
    let mut address = clues::with_walls(&address, puzzle);
    if !puzzle.letters.is_empty() {
        address = address.with(WORDS.name, &puzzle.words);
        if let Some(clues) = puzzle.options().get("clues") {
            address = address.with("clues", clues);
        }
    }
    let flags = [
        ("closed", puzzle.closed),
        ("euclidean", puzzle.piece.is_euclidean()),
        ("whirling", puzzle.piece.whirls()),
        (IN_ORDER.name, !puzzle.checkpoints.is_empty()),
    ];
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

/// For a link whose end is worked out from the form as it is typed at the click.
fn as_typed(to: impl Fn(&Address) -> Address + 'static) -> impl Fn(MouseEvent) {
    move |event| {
        let is_for_this_tab = !(event.ctrl_key() || event.meta_key() || event.shift_key());
        if is_for_this_tab && let Some(typed) = form::typed(Screen::Solve) {
            event.prevent_default();
            send(&to(&typed));
        }
    }
}

fn onward(label: &str, here: &Address, to: impl Fn(&Address) -> Address + 'static) -> Html {
    html! { <a class="button" href={to(here).to_string()} onclick={as_typed(to)}>{label}</a> }
}

/// The same grid under another game's rules. An example, which is nobody's work, gives way to that
/// game's own; so do letters to numbers, and numbers to letters, unless they are still at fault.
fn in_game(typed: &Address, genre: Genre) -> Address {
    let is_worded = genre == Genre::Words;
    let is_other_kind = is_worded != typed.has(&WORDS);
    if examples::has_one(typed) || is_other_kind && clues::read(typed).is_ok() {
        return examples::of(genre);
    }
    if is_worded {
        return typed
            .without(IN_ORDER.name)
            .with(WORDS.name, typed.get(WORDS.name).unwrap_or_default());
    }
    let piece = clues::read(typed).map_or(genre.piece(), |(grid, _)| genre.piece_on(&grid.board));
    let address = typed.without(WORDS.name).without(IN_ORDER.name).with(PIECE.name, piece);
    if genre == Genre::Checkpoints { address.with(IN_ORDER.name, "") } else { address }
}

fn games(address: &Address, current: Genre) -> Html {
    chooser::games(current, |genre, label, is_current| {
        let href = in_game(address, genre).to_string();
        let onclick = as_typed(move |typed| in_game(typed, genre));
        html! { <a {href} {onclick} aria-current={is_current.then_some("true")}>{label}</a> }
    })
}

fn solutions<'a>(puzzle: &Question, tours: impl Iterator<Item = &'a Route>) -> Html {
    let shown = |(number, tour): (usize, &Route)| {
        let washes = puzzle.shown_numbers().iter().map(|clue| (clue.0, grid::CAUSE)).collect();
        let walls = puzzle.avoid.clone();
        let view = View::of(&[Layer::Path, Layer::Numbers]);
        figure(tour, view, Marks { washes, walls, ..Marks::default() }, format!("No. {number}"))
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
    let is_bare = address.own_options().is_empty();
    let address = &match address.screen {
        Screen::Complete if is_bare => magic(&examples::beverleys_ends()),
        Screen::Complete => magic(address),
        _ if is_bare => examples::of(Genre::Knight),
        _ if address.allow_only(&[Genre::PARAMETER.name]).is_ok() => {
            examples::of(genre_in(address))
        }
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
    let is_example = examples::has_one(address);
    let size = |side: u32| {
        let shown = shown.clone();
        onward(&format!("{side}×{side}"), address, move |to| shown.resized(to, side, is_example))
    };
    let clear = {
        let shown = shown.clone();
        move |typed: &Address| shown.cleared(typed)
    };
    let genre = match (genre_in(address), &grid) {
        (genre, Some(grid)) if genre.is_numbered() => Genre::of(puzzle.as_ref().unwrap_or(grid)),
        (genre, _) => genre,
    };
    let on_wall = Callback::from({
        let shown = shown.clone();
        move |ends| {
            if let Some(to) =
                form::typed(Screen::Solve).and_then(|typed| shown.walled(&typed, ends))
            {
                send(&to);
            }
        }
    });
    let touches = Touches {
        on_pick: (genre != Genre::Words).then(|| on_clue.reform(move |cell: Cell| (cell, number))),
        on_drag: (genre == Genre::Checkpoints).then_some(on_wall),
        ..Touches::default()
    };

    let board = puzzle.as_ref().map(|puzzle| {
        let filled = match solved.as_deref() {
            Some(Solved { verdict: Verdict::Unique(_), tours, .. }) => &tours[0].cells[..],
            _ => &[],
        };
        let filled = Vec::from_iter(filled.iter().copied().zip(1..));
        let marks = grid::numbered(puzzle, &filled, verdict::lights(solved.as_deref()));
        grid::board(puzzle, marks, touches)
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
        .filter(|((clues, _), puzzle)| !is_own && clues.board.plain() == puzzle.board.plain());
    let how = read.as_ref().map(|((clues, _), puzzle)| clues.how_text(&puzzle.route(Vec::new())));
    let explained = read.map(|((_, text), _)| account(&text, 0, &[], None, Callback::noop()));
    let corrections = &CORRECTIONS.map(|correction| address.has(&correction));
    let is_corrected = address.get("grid").is_some() && corrections.contains(&true);
    let corrected =
        if address.get("grid").is_some() { address.clone() } else { address.without("board") };
    let rows = text.lines().count().clamp(4, 12).to_string();
    let aim = match genre {
        Genre::Words => "Type a grid of letters and a text, and get the routes that spell it.",
        Genre::Checkpoints => {
            "Tap cells to make them checkpoints, or drag between two to build a wall."
        }
        _ => "Tap a cell to number it, and learn if the clues fit no *tour*, one or several.",
    };
    let heading = if address.has(&MAGIC) {
        let aim =
            "Get every *magic* tour that fits your clues. Tap a cell to number it, or to blank it.";
        crate::widgets::heading("Complete a magic tour", aim)
    } else {
        chooser::heading("Solve a grid", games(address, genre), aim)
    };
    let judged = puzzle.as_ref().zip(solved.as_deref());
    let said = html! { <>
        if let Some(objection) = objection { <p class="foul no">{objection}</p> }
        {checked.map_or_else(|error| problem(&error.to_string()), |_| job.status())}
        if let Some((puzzle, solved)) = judged {
            {verdict::outcome(puzzle, solved, genre.is_numbered().then_some(&on_clue), "")}
        }
    </> };
    let grid_label = match genre {
        Genre::Words => "Grid of letters or syllables, with # for a hole",
        _ => "Grid, with a dot for a blank and # for a hole",
    };
    let example = |(label, to): &(&str, Address)| choice(label, to, to == address);
    html! {
        <div class="spread follows">
            <div class="heading">{heading}</div>
            <div class={classes!("stage", grid.is_none().then_some("stale"))}>
                {board.unwrap_or_default()}
                {reply("objection", said)}
                if puzzle.is_some() && genre != Genre::Words {
                    <div class="buttons"><Pen {number} {last} on_change={set_pen} /></div>
                }
            </div>
            <div class="panel">
                {file_problem.as_ref().map(|error: &Error| problem(&error.to_string())).unwrap_or_default()}
                if let Some((puzzle, solved)) = judged {
                    {verdict::actions(puzzle, solved, html! { <>
                        if solved.count.is_none() {
                            <span class="asks">
                                {onward("Count them", address, |typed| typed.with(COUNT.name, ""))}
                            </span>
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
                <Form address={address.clone()} submit="Solve">
                    <label class="field wide">{grid_label}
                        <textarea name="grid" {rows} wrap="off" spellcheck="false"
                            data-sample={text.clone()} ~defaultValue={text} />
                    </label>
                    if address.has(&WORDS) {
                        {chooser::text_field(address)}
                        {chooser::word_fields(address)}
                    } else {
                        {form::conditions(address, Verb::Solve, "Moves, ends and more", &[LIMIT])}
                    }
                    if address.has(&IN_ORDER) { {chooser::hidden(IN_ORDER.name, "")} }
                    <Fold summary="Not read as you meant?" starts_open={is_corrected}>
                        <div class="fields">
                            { for CORRECTIONS.iter().map(|correction| form::field(&corrected, correction)) }
                        </div>
                    </Fold>
                    if genre.is_numbered() { {form::field(address, &MAGIC)} }
                    {form::field(address, &COUNT)}
                </Form>
                <div class="buttons asks">
                    if genre != Genre::Words {
                        if grid.is_some() { {onward("Clear the clues", address, clear)} }
                        {Html::from_iter(SIDES.map(size))}
                    }
                    {file_button("Choose a file", take_file(address, file_problem.setter()))}
                </div>
                {example_links(examples::others().iter().map(example).collect())}
                {explained.unwrap_or_default()}
                {how_it_works("Each cell keeps the numbers that it can still hold, and each move \
                    is open, taken or dropped. A cell can hold a number only if one neighbour can \
                    hold the one before and another the one after. When nothing more follows, the \
                    solver tries a move, and then its absence.")}
            </div>
        </div>
    }
}
