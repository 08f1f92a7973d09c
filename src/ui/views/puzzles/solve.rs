//! Solving a grid of clues, typed on the board or pasted.

use super::pen::Pen;
use super::{grid, verdict};
use crate::board::{Cell, Piece};
use crate::command::Command;
use crate::command::solve::{COUNT, LIMIT, MAGIC, Solve};
use crate::diagram::Marks;
use crate::error::{PageError, Result};
use crate::job::ReadClues;
use crate::model::address::{Address, Screen};
use crate::puzzle::solve::{Solved, Verdict};
use crate::puzzle::{Clue, Puzzle, check_size, read};
use crate::question::{PIECE, Verb};
use crate::tour::{Layer, View, beverley};
use crate::ui::browser::history;
use crate::ui::solver::use_job;
use crate::ui::widgets::board::figure;
use crate::ui::widgets::form::{self, Form};
use crate::ui::widgets::{Props, choice, gallery, heading, how_it_works, link, note};
use yew::prelude::*;

/// The gallery shows no more solutions than this.
const MOST_SHOWN: usize = 120;

const KNIGHT: &str = "\
. . . 47 . 27 . .
. 64 . . 41 . . .
24 . 48 . . 13 . .
1 . 63 . 49 . . .
. . . . . . . .
. . . 44 . . . .
36 . . 61 . . 6 .
3 . 35 . . 8 . .";
const HIDATO: &str = "\
# 6 . . . 1 #
. . 13 . . . 45
8 . 12 . 29 . .
. 10 . . . 33 .
. 16 . . . . .
23 . 20 26 35 . .
# . . . . 39 #";
const NUMBRIX: &str = "\
65 . 69 . . . 1 . .
. . . . . 81 . 13 .
. . . . . . . . .
. . . . 74 . . 11 .
. 56 . . . . . . .
. . . . . 19 . . .
. . . . 25 36 . . .
. . . . . . . . .
. . . . . . . . 43";
const SQUARES: &str = "1 4 9 16 25 36 49 64";

fn examples() -> [(&'static str, Address); 5] {
    let grid = |text: &str| match read::plain_grid(text, Piece::knight()) {
        Ok(Some(aligned)) => address_of(&aligned),
        _ => Screen::Solve.with("grid", text),
    };
    let carpenter = format!("{SQUARES}{}", "\n. . . . . . . .".repeat(7));
    let tour = beverley();
    let ends = tour.cells.iter().copied().zip(1..).filter(|clue| !(7..=58).contains(&clue.1));
    let ends = Puzzle::new(tour.board.clone(), Piece::knight(), false, ends.collect());
    [
        ("Knight", grid(KNIGHT)),
        ("Hidato", grid(HIDATO).with("piece", "king")),
        ("Numbrix", grid(NUMBRIX).with("piece", "wazir")),
        ("Carpenter’s squares", grid(&carpenter)),
        ("Magic", address_of(&ends).with(MAGIC.name, "").with(LIMIT.name, 12)),
    ]
}

pub fn address_of(puzzle: &Puzzle) -> Address {
    let address = Screen::Solve.with("grid", read::write(puzzle, false).trim_end());
    let flags = [("closed", puzzle.closed), ("euclidean", puzzle.piece.is_euclidean())];
    let flags = flags.into_iter().filter(|flag| flag.1);
    let address = flags.fold(address, |address, flag| address.with(flag.0, ""));
    if puzzle.piece.is_knight() { address } else { address.with(PIECE.name, &puzzle.piece) }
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
            read::write(&Puzzle::new(board, Piece::knight(), false, Vec::new()), false)
        }
    };
    Ok(ReadClues { text, piece: address.parsed(PIECE.name, str::parse)? })
}

/// The address with the clue added, or with the cell blanked if it has one.
fn toggled(address: &Address, grid: &Puzzle, (cell, number): Clue) -> Address {
    let mut clues = grid.clues.clone();
    if clues.iter().any(|clue| clue.0 == cell) {
        clues.retain(|clue| clue.0 != cell);
    } else if !grid.board.is_hole(cell) {
        clues.retain(|clue| clue.1 != number);
        clues.push((cell, number));
    }
    let text = read::write(&grid.with_clues(clues), !address.has(&PIECE));
    let address = address.without("board").with("grid", text.trim_end());
    if grid.closed { address.with("closed", "") } else { address }
}

fn solutions(puzzle: &Puzzle, solved: &Solved) -> Html {
    let shown = |(number, tour): (usize, &crate::tour::Tour)| {
        let washes = puzzle.clues.iter().map(|clue| (clue.0, grid::CAUSE)).collect();
        let view = View::of(&[Layer::Path, Layer::Numbers]);
        figure(tour, view, Marks { washes, ..Marks::default() }, format!("No. {number}"))
    };
    html! { if matches!(solved.verdict, Verdict::Several { .. }) {
        {gallery(11, (1..=MOST_SHOWN).zip(&solved.tours).map(shown).collect())}
        if solved.tours.len() > MOST_SHOWN { {note(format!("These are the first {MOST_SHOWN}."))} }
    } }
}

#[component]
pub fn Solver(Props { address }: &Props) -> Html {
    let examples = examples();
    let address = if address.options.is_empty() { &examples[0].1 } else { address };
    let reading = reading(address);
    // A plain grid needs no reader, so the board keeps up with the quickest hand.
    let plain = reading.as_ref().ok().and_then(|ReadClues { text, piece }| {
        read::plain_grid(text, piece.clone().unwrap_or_default()).transpose()
    });
    let reader = use_job(match &plain {
        Some(plain) => plain.clone().and(Err(PageError::NotReady.into())),
        None => reading.clone(),
    });
    let read_by = |answer: Option<std::rc::Rc<Puzzle>>| match &plain {
        Some(plain) => plain.clone().ok(),
        None => answer.as_deref().cloned(),
    };
    let grid = read_by(reader.answer());
    let request = grid.clone().map(|grid| Solve::request(grid, address));
    let job = use_job(request.clone().unwrap_or(Err(PageError::NotReady.into())));
    let solved = job.answer();

    // While a text is being read, or is at fault, the last board stays.
    let last_shown = use_mut_ref(|| None::<Puzzle>);
    let newest = request.and_then(Result::ok).map(|request| request.puzzle).or(grid.clone());
    let puzzle = newest.or(last_shown.take());
    last_shown.replace(puzzle.clone());
    let last = puzzle.as_ref().map_or(1, |puzzle| puzzle.board.cell_count());
    let pen = use_state_eq(|| None::<u32>);
    let is_missing = |number: &u32| puzzle.iter().flat_map(|p| &p.clues).all(|c| c.1 != *number);
    let number = pen.filter(|&pen| pen <= last).or((1..=last).find(is_missing)).unwrap_or(1);
    let set_pen = use_callback(pen.setter(), |number, pen| pen.set(Some(number)));
    let on_clue = Callback::from({
        let (address, grid) = (address.clone(), grid.clone());
        move |clue| grid.iter().for_each(|grid| history::navigate(&toggled(&address, grid, clue)))
    });
    let on_pick = Callback::from({
        let (on_clue, clues) = (on_clue.clone(), grid.as_ref().map(|grid| grid.clues.clone()));
        move |cell: Cell| {
            let erased = clues.iter().flatten().find(|clue| clue.0 == cell);
            pen.set(Some(erased.map_or(number + 1, |clue| clue.1)));
            on_clue.emit((cell, number));
        }
    });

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
    let example = |(label, to): &(&str, Address)| choice(label, to, to == address);
    html! {
        <div class="spread follows">
            <div class="heading">
                {heading("Solve a grid", "Learn whether your clues fit no *tour*, one or several. \
                    Choose a cell to number it, or to blank it.")}
            </div>
            <div class={classes!("stage", grid.is_none().then_some("stale"))}>
                if let Some(board) = board {
                    {board}
                    <div class="buttons"><Pen {number} {last} on_change={set_pen} /></div>
                }
            </div>
            <div class="panel">
                {if grid.is_some() { job.status() } else { reader.status() }}
                if let Some((puzzle, solved)) = puzzle.as_ref().zip(solved.as_deref()) {
                    {verdict::outcome(puzzle, solved, &on_clue, html! { if solved.count.is_none() {
                        {link("button", address.with(COUNT.name, ""), "Count them")}
                    } })}
                    {solutions(puzzle, solved)}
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
                        {link("button", address_of(&grid.with_clues(Vec::new())),
                            "Clear the clues")}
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
