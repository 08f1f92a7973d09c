mod characters;
mod clue_damage;
mod damage;
mod forms;
mod kinds;
#[cfg(not(target_arch = "wasm32"))] // proptest needs the system's randomness
mod property;
mod puzzles;
mod rarer;
mod solver;

use crate::board::{Board, Piece};
use crate::error::Result;
use crate::notation::{Hints, Reading, read, read_clues, write};
use crate::question::Question;
use crate::tour::{Route, beverley};

pub fn all(text: &str) -> Vec<Reading> {
    read(text.as_bytes(), &Hints::default()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

pub fn one(text: &str) -> Reading {
    let mut readings = all(text);
    assert_eq!(readings.len(), 1, "{text}");
    readings.remove(0)
}

pub fn puzzle_in(text: &str) -> Result<Question> {
    read_clues(text.as_bytes(), &Hints::default())?.puzzle()
}

pub fn refusal(text: &str) -> String {
    read(text.as_bytes(), &Hints::default()).unwrap_err().to_string()
}

pub fn flaw(text: &str) -> String {
    one(text).flaw_text().unwrap()
}

#[track_caller]
pub fn reads_as(text: &str, route: &Route) {
    let reading = one(text);
    assert_eq!(&reading.route, route, "{text}");
    assert!(reading.is_whole(), "{text}");
    assert_eq!(reading.flaw.is_none(), route.check().fault.is_none(), "{text}");
}

/// The route's grid, with `cell` spelling each number and `rank` each line, given its index and
/// joined cells.
pub fn grid_of(
    route: &Route,
    cell: fn(u32) -> String,
    between: &str,
    rank: fn(usize, String) -> String,
) -> String {
    let numbers = route.numbers();
    let line = |(i, numbers): (usize, &[u32])| {
        rank(i, Vec::from_iter(numbers.iter().map(|&n| cell(n))).join(between))
    };
    numbers.chunks(*route.board.sides().last().unwrap() as usize).enumerate().map(line).collect()
}

pub fn plain(number: u32) -> String {
    number.to_string()
}

pub fn line(_: usize, cells: String) -> String {
    cells + "\n"
}

/// Beverley's tour, with `item` spelling each move from its number, square, row and column.
pub fn list_of(item: fn(usize, String, u32, u32) -> String, between: &str) -> String {
    let Route { board, cells, .. } = beverley();
    Vec::from_iter(
        cells.iter().zip(1..).map(|(&cell, i)| item(i, board.name(cell), cell / 8, cell % 8)),
    )
    .join(between)
}

/// A tour by fewest onward moves, or as far as that rule gets.
fn greedy(board: &str, piece: Piece) -> Route {
    let board: Board = board.parse().unwrap();
    let mut cells = vec![0];
    let free = |from, cells: &[u32]| {
        let mut targets = Vec::new();
        piece.moves_from(&board, from, &mut targets);
        targets.retain(|cell| !cells.contains(cell));
        targets
    };
    while let Some(next) =
        free(cells[cells.len() - 1], &cells).into_iter().min_by_key(|&to| free(to, &cells).len())
    {
        cells.push(next);
    }
    Route { board, piece, cells }
}

pub fn small() -> Route {
    let cells = vec![0, 6, 8, 1, 7, 9, 2, 11, 5, 3, 10, 4];
    Route { board: "3x4".parse().unwrap(), piece: Piece::knight(), cells }
}

pub fn is_sound(bytes: &[u8], hints: &Hints) {
    if let Ok(account) = crate::notation::read_with_account(bytes, hints, drop) {
        assert!(account.tokens.is_sorted_by_key(|entry| entry.span.end));
    }
    let Ok(readings) = read(bytes, hints) else { return };
    assert!(!readings.is_empty());
    for reading in readings {
        let lit = reading.lit_cells();
        let is_whole = reading.is_whole();
        assert_ne!(reading.flaw_text().as_deref(), Some(""));
        let Reading { route, flaw, numbers, .. } = reading;
        assert_eq!(flaw.is_none(), route.check().fault.is_none() && is_whole);
        assert!(route.cells.iter().chain(&lit).all(|&cell| cell < route.board.size()));
        assert!(numbers.is_none_or(|numbers| numbers.len() == route.board.size() as usize));
    }
}
