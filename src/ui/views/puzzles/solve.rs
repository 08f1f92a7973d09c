//! Solving a grid of clues, typed on the board or pasted.

use super::pen::Pen;
use super::{examples, grid, verdict};
use crate::board::{Cell, Piece};
use crate::command::Command;
use crate::command::solve::{COUNT, LIMIT, MAGIC, Solve};
use crate::diagram::Marks;
use crate::error::{Error, PageError, PuzzleError, Result};
use crate::job::ReadClues;
use crate::model::address::{Address, Screen};
use crate::puzzle::solve::{Request, Solved, Verdict};
use crate::puzzle::{Clue, Puzzle, check_size, read};
use crate::question::{PIECE, Verb};
use crate::tour::{Layer, Route, Tour, View};
use crate::ui::browser::history;
use crate::ui::solver::use_job;
use crate::ui::widgets::board::figure;
use crate::ui::widgets::form::{self, Form};
use crate::ui::widgets::{Props, choice, gallery, heading, how_it_works, link, note};
use std::rc::Rc;
use yew::prelude::*;

/// The gallery shows no more solutions than this.
const MOST_SHOWN: usize = 120;
/// The options that give clues beside the grid's own.
const CLUE_OPTIONS: [&str; 4] = ["start", "end", "begun", "clues"];

pub fn address_of(puzzle: &Puzzle) -> Address {
    let address = Screen::Solve.with("grid", read::write(puzzle, false).trim_end());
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
fn request(grid: Puzzle, address: &Address) -> Result<Request> {
    let request = Solve::request(grid, address)?;
    let shows_all = request.is_magic && !address.has(&LIMIT);
    Ok(if shows_all { Request { limit: MOST_SHOWN as u32, ..request } } else { request })
}

/// `board` asks for an empty grid.
fn reading(address: &Address) -> Result<ReadClues> {
    Solve::spec().allow(&address.own_options(), &["grid", "board"])?;
    let text = match (address.get("grid"), address.get("board")) {
        (Some(_), Some(_)) => return Err(address.conflict("grid", "board")),
        (Some(text), None) => text.into(),
        (None, board) => {
            let board = board.unwrap_or("8x8").parse()?;
            check_size(&board)?;
            read::write(&Puzzle::clued(board, Piece::knight(), false, Vec::new()), false)
        }
    };
    Ok(ReadClues { text, piece: address.parsed(PIECE.name, str::parse)? })
}

/// The address with these clues in its grid, and none in its other options.
fn with_clues(address: &Address, grid: &Puzzle, clues: Vec<Clue>) -> Address {
    let written = Puzzle { clues, closed: false, ..grid.clone() };
    let text = read::write(&written, !address.has(&PIECE));
    let options = address.filtered(|name| name != "board" && !CLUE_OPTIONS.contains(&name));
    let address = Address { screen: Screen::Solve, options }.with("grid", text.trim_end());
    if grid.closed { address.with("closed", "") } else { address }
}

/// The clues with this one added, or with its cell blanked if that has one.
fn toggled(puzzle: &Puzzle, (cell, number): Clue) -> Vec<Clue> {
    let mut clues = puzzle.clues.clone();
    if clues.iter().any(|clue| clue.0 == cell) {
        clues.retain(|clue| clue.0 != cell);
    } else if !puzzle.board.is_hole(cell) {
        clues.retain(|clue| clue.1 != number);
        clues.push((cell, number));
    }
    clues
}

fn solutions<'a>(puzzle: &Puzzle, tours: impl Iterator<Item = &'a Route>) -> Html {
    let shown = |(number, tour): (usize, &Route)| {
        let washes = puzzle.clues.iter().map(|clue| (clue.0, grid::CAUSE)).collect();
        let view = View::of(&[Layer::Path, Layer::Numbers]);
        figure(tour, view, Marks { washes, ..Marks::default() }, format!("No. {number}"))
    };
    gallery(11, (1..=MOST_SHOWN).zip(tours).map(shown).collect())
}

/// The solutions, if there are several, and the way to those left out.
fn several(address: &Address, puzzle: &Puzzle, solved: &Solved) -> Html {
    let shown = solved.tours.len().min(MOST_SHOWN);
    let is_all = solved.count == Some(shown as u64);
    html! { if matches!(solved.verdict, Verdict::Several { .. }) {
        {solutions(puzzle, solved.tours.iter().map(|tour| &**tour))}
        if !is_all && shown == MOST_SHOWN {
            {note(format!("These are the first {MOST_SHOWN}."))}
        } else if !is_all {
            {link("", address.with(LIMIT.name, MOST_SHOWN), "Show more solutions")}
        }
    } }
}

/// What a magic search, which may be long, has met so far.
fn met(puzzle: &Puzzle, found: &[Rc<Route>]) -> Html {
    let fits = |route: &&Route| Tour::new(Route::clone(route)).is_ok_and(|t| puzzle.admits(&t));
    html! { if !found.is_empty() { {solutions(puzzle, found.iter().map(Rc::as_ref).filter(fits))} } }
}

#[component]
pub fn Solver(Props { address }: &Props) -> Html {
    let examples = examples::all();
    let is_bare = address.own_options().is_empty();
    let is_completion = address.screen == Screen::Complete;
    let address = &match address.screen {
        Screen::Complete if is_bare => magic(&examples::beverleys_ends()),
        Screen::Complete => magic(address),
        _ if is_bare => examples[0].1.clone(),
        _ => address.clone(),
    };
    let reading = reading(address);
    // A plain grid needs no reader, so the board keeps up with the quickest hand.
    let plain = reading.as_ref().ok().and_then(|ReadClues { text, piece }| {
        read::plain_grid(text, piece.clone().unwrap_or_default()).transpose()
    });
    let reader = use_job(match &plain {
        Some(plain) => plain.clone().and(Err(PageError::NotReady.into())),
        None => reading.clone(),
    });
    let read_by = |answer: Option<Rc<Puzzle>>| match &plain {
        Some(plain) => plain.clone().ok(),
        None => answer.as_deref().cloned(),
    };
    let grid = read_by(reader.answer());
    let request = grid.clone().map(|grid| request(grid, address));
    let job = use_job(request.clone().unwrap_or(Err(PageError::NotReady.into())));
    let solved = job.answer();
    // `#/magic/complete` has promised a count of 0 for a repeated number.
    let is_repeat = |error: &Error| matches!(error, Error::Puzzle(why) if matches!(**why, PuzzleError::ClueRepeated { .. }));
    let has_repeat = reader.is_refused_for(is_repeat) || job.is_refused_for(is_repeat);

    // While a text is being read, or is at fault, the last board stays.
    let last_shown = use_mut_ref(|| None::<Puzzle>);
    let newest = request.and_then(Result::ok).map(|request| request.puzzle).or(grid.clone());
    let puzzle = newest.or(last_shown.take());
    last_shown.replace(puzzle.clone());
    let last = puzzle.as_ref().map_or(1, |puzzle| puzzle.board.cell_count());
    // The number chosen lasts only as long as the address that it was chosen for.
    let pen = use_state_eq(|| None::<(String, u32)>);
    let here = address.to_string();
    let chosen = pen.iter().find(|pen| pen.0 == here && pen.1 <= last).map(|pen| pen.1);
    let is_missing = |number: &u32| puzzle.iter().flat_map(|p| &p.clues).all(|c| c.1 != *number);
    let number = chosen.or((1..=last).find(is_missing)).unwrap_or(1);
    let set_pen = use_callback((pen.setter(), here), |number, (pen, here)| {
        pen.set(Some((here.clone(), number)))
    });
    let on_clue = Callback::from({
        let (address, edited) = (address.clone(), grid.clone().zip(puzzle.clone()));
        move |clue: Clue| {
            let Some((grid, puzzle)) = &edited else { return };
            let erased = puzzle.clues.iter().find(|other| other.0 == clue.0);
            let to = with_clues(&address, grid, toggled(puzzle, clue));
            pen.set(Some((to.to_string(), erased.map_or(clue.1 + 1, |erased| erased.1))));
            history::navigate(&to);
        }
    });
    let on_pick = on_clue.reform(move |cell: Cell| (cell, number));

    let board = puzzle.as_ref().map(|puzzle| {
        let filled = match solved.as_deref() {
            Some(Solved { verdict: Verdict::Unique(_), tours, .. }) => &tours[0].cells[..],
            _ => &[],
        };
        let filled = Vec::from_iter(filled.iter().copied().zip(1..));
        let marks = grid::numbered(puzzle, &filled, verdict::lights(solved.as_deref()));
        grid::board(puzzle, marks, on_pick, Callback::noop())
    });
    let text = reading.map_or(address.get("grid").unwrap_or_default().into(), |task| task.text);
    let rows = text.lines().count().clamp(4, 12).to_string();
    let (title, aim) = match address.has(&MAGIC) {
        true => ("Complete a magic tour", "Get every *magic* tour that fits your clues."),
        false => ("Solve a grid", "Learn whether your clues fit no *tour*, one or several."),
    };
    let example = |(label, to): &(&str, Address)| choice(label, to, to == address);
    html! {
        <div class="spread follows">
            <div class="heading">
                {heading(title, &format!("{aim} Choose a cell to number it, or to blank it."))}
            </div>
            <div class={classes!("stage", grid.is_none().then_some("stale"))}>
                if let Some(board) = board {
                    {board}
                    <div class="buttons"><Pen {number} {last} on_change={set_pen} /></div>
                }
            </div>
            <div class="panel">
                {if grid.is_some() { job.status() } else { reader.status() }}
                if is_completion && has_repeat {
                    <p data-testid="result" data-value="0">{"So no magic tour fits."}</p>
                }
                if let Some((puzzle, solved)) = puzzle.as_ref().zip(solved.as_deref()) {
                    {verdict::outcome(puzzle, solved, &on_clue, html! { if solved.count.is_none() {
                        {link("button", address.with(COUNT.name, ""), "Count them")}
                    } })}
                    {several(address, puzzle, solved)}
                } else if let Some(puzzle) = &puzzle {
                    if job.is_running() && address.has(&MAGIC) {
                        {note("With very few clues, the search for magic tours can take days.")}
                    }
                    {met(puzzle, &job.found())}
                }
                <nav class="buttons asks" aria-label="Examples">
                    { for examples.iter().map(example) }
                </nav>
                <Form address={address.clone()} submit="Solve">
                    <label class="field wide">{"Grid, with a dot for a blank and # for a hole"}
                        <textarea name="grid" {rows} wrap="off" spellcheck="false"
                            data-sample={text.clone()} ~defaultValue={text} />
                    </label>
                    {form::conditions(address, Verb::Solve, "Moves, ends and more", &[LIMIT])}
                    {form::field(address, &MAGIC)}
                    {form::field(address, &COUNT)}
                </Form>
                <div class="buttons">
                    if let Some(grid) = &grid {
                        {link("button", with_clues(address, grid, Vec::new()), "Clear the clues")}
                    }
                    { for ["5x5", "6x6", "8x8", "10x10"].map(|board| link("button",
                        Screen::Solve.with("board", board), &board.replace('x', "×"))) }
                </div>
                {how_it_works("Each cell keeps the numbers that it can still hold, and each move \
                    is open, taken or dropped. A cell can hold a number only if one neighbour can \
                    hold the one before and another the one after. When nothing more follows, the \
                    solver tries a move, and then its absence.")}
            </div>
        </div>
    }
}
