//! What Set's address says of a puzzle: its tour, or a board to find one on; and which of the tour's
//! cells are clues, or how hard a choice of them to make.

use super::super::verdict;
use crate::model::PageError;
use crate::model::address::{Address, Screen};
use crate::model::clues::{AVOID, with_walls};
use crate::model::ladder::{genre_in, usual};
use crate::widgets::link;
use quarte::board::parse_positive;
use quarte::command::Command;
use quarte::command::find::BOARD;
use quarte::command::puzzle::{IN_ORDER, LEVEL, SetPuzzle, WALLS};
use quarte::error::Result;
use quarte::notation::{self, Reading};
use quarte::puzzle::set::Clueing;
use quarte::puzzle::solve::{Solved, Verdict, telling_clue};
use quarte::puzzle::{Genre, Level, PuzzleError};
use quarte::question::Question;
use quarte::tour::{Tour, View, beverley};
use yew::prelude::*;

pub const TOUR: &str = "tour";
/// The numbers, along the tour, of the cells that are clues or checkpoints, with commas between.
pub const KEEP: &str = "keep";
const CLOSED: &str = "closed";

/// The text of the setter's own tour, unless the address leaves the tour to be found.
pub fn tour_text(address: &Address) -> Option<String> {
    let wants_any = address.has(&BOARD) || address.has(&Genre::PARAMETER);
    let own = address.get(TOUR).map(str::to_owned);
    own.or_else(|| (!wants_any).then(|| notation::write::grid(&beverley())))
}

pub fn allow(address: &Address) -> Result<()> {
    if tour_text(address).is_none() {
        return SetPuzzle::spec().allow(&address.own_options(), &[]);
    }
    address.allow_only(&[TOUR, KEEP, LEVEL.name, "seed", CLOSED, IN_ORDER.name, WALLS.name, AVOID])
}

pub fn tour_in(readings: &[Reading]) -> Result<Tour> {
    let [reading] = readings else {
        return Err(PageError::NotOneRoute { count: readings.len() }.into());
    };
    let tour = Tour::new(reading.route.clone()).ok().filter(|_| reading.flaw.is_none());
    tour.ok_or_else(|| PuzzleError::NotATourToSet { verdict: reading.verdict() }.into())
}

/// The tour's board and piece, with the address's walls.
fn blank(address: &Address, tour: &Tour) -> Result<Question> {
    let closed = address.flag(CLOSED) && tour.is_closed();
    Question::tours(tour.board.clone(), tour.piece.clone(), closed)
        .with(&address.filtered(|name| name == AVOID))
}

/// The puzzle whose clues the address lists, if it does. A path's two ends are always checkpoints.
pub fn listed(address: &Address, tour: &Tour) -> Result<Option<Question>> {
    let last = tour.cells.len() as u32;
    let number = |word: &str| parse_positive(word, "a clue", last);
    let numbers =
        |text: &str| text.split(',').filter(|word| !word.is_empty()).map(number).collect();
    let Some::<Vec<u32>>(mut numbers) = address.parsed(KEEP, numbers)? else { return Ok(None) };
    let is_path = genre_in(address) == Genre::Checkpoints;
    if is_path {
        numbers.extend([1, last]);
    }
    numbers.sort_unstable();
    numbers.dedup();
    let cells = numbers.iter().map(|&number| tour.cells[number as usize - 1]);
    let blank = blank(address, tour)?;
    Ok(Some(if is_path {
        Question { checkpoints: cells.collect(), ..blank }
    } else {
        blank.with_clues(cells.zip(numbers.iter().copied()).collect())
    }))
}

/// What to ask for, if the address lists no clues for the setter's tour.
pub fn thinning(address: &Address, tour: Tour) -> Result<SetPuzzle> {
    quarte::puzzle::check_size(&tour.board)?;
    if listed(address, &tour)?.is_some() {
        return Err(PageError::NotReady.into());
    }
    Ok(SetPuzzle {
        question: blank(&address.without(AVOID), &tour)?,
        level: address.choice(&LEVEL, &Level::ALL)?.unwrap_or(Level::Medium),
        seed: address.seed()?,
        clueing: match genre_in(address) {
            Genre::Checkpoints if address.has(&WALLS) => Clueing::CheckpointsAndWalls,
            Genre::Checkpoints => Clueing::Checkpoints,
            _ => Clueing::Numbers,
        },
        tour: Some(tour),
    })
}

/// What to ask for, if there is no tour yet.
pub fn any(address: &Address) -> Result<SetPuzzle> {
    allow(address)?;
    let usual = Screen::SetPuzzle.with_query(usual(genre_in(address)));
    let board = address.get(BOARD.name).or(usual.get(BOARD.name)).unwrap_or_default();
    SetPuzzle::from_options(&address.with(BOARD.name, board))
}

/// The numbers, along the tour, of the puzzle's clues or checkpoints.
pub fn kept(puzzle: &Question, tour: &Tour) -> Vec<u32> {
    let numbers = tour.numbers();
    puzzle.shown_numbers().iter().map(|clue| numbers[clue.0 as usize]).collect()
}

/// The address of this tour with these cells kept, and the puzzle's walls. `text` is how the tour was
/// typed, if it was.
pub fn address_of(
    puzzle: &Question,
    tour: &Tour,
    text: Option<&str>,
    mut kept: Vec<u32>,
) -> Option<Address> {
    let link = notation::link::encode(tour, View::default()).ok()?;
    kept.sort_unstable();
    let kept = Vec::from_iter(kept.iter().map(u32::to_string)).join(",");
    let mut address = Screen::SetPuzzle.with(TOUR, text.unwrap_or(&link[1..])).with(KEEP, kept);
    let is_path = !puzzle.checkpoints.is_empty();
    let flags = [
        (CLOSED, puzzle.closed),
        (IN_ORDER.name, is_path),
        (WALLS.name, is_path && !puzzle.avoid.is_empty()),
    ];
    for (flag, _) in flags.into_iter().filter(|flag| flag.1) {
        address = address.with(flag, "");
    }
    Some(with_walls(&address, puzzle))
}

/// The way from a solved grid to Set.
pub fn offer(puzzle: &Question, solved: &Solved) -> Html {
    if Genre::of(puzzle) == Genre::Words || !verdict::is_playable(puzzle, solved) {
        return Html::default();
    }
    let tour = &solved.tours[0];
    let to = address_of(puzzle, tour, None, kept(puzzle, tour));
    to.map(|to| link("button", to, "Open in Set")).unwrap_or_default()
}

/// The clue that is offered must be true of the setter's tour, whichever solution came first.
pub fn favouring(tour: &Tour, solved: &Solved) -> Solved {
    let others = Vec::from_iter(solved.tours.iter().filter(|&other| other != tour).cloned());
    let mut solved = solved.clone();
    if let Verdict::Several { clue, .. } = &mut solved.verdict {
        *clue = telling_clue(tour, &others);
    }
    solved
}
