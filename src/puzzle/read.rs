//! A grid of clues as text. The reader of tours does the work, but is not left to guess: a few
//! scattered numbers tell nothing of the piece, and a rank of them may look like a margin.

use super::{Puzzle, check_size, link};
use crate::board::{Board, Piece};
use crate::error::{CommandError, PuzzleError, ReadError, Result, refuse};
use crate::notation::{self, Flaw, Form, Hints, Reading, write};

/// What may stand for a cell without a clue, in a plain grid.
const BLANKS: [&str; 4] = [".", "_", "-", "?"];
const HOLES: [&str; 3] = ["#", "X", "x"];

/// The piece is the one given, or else the one that the text declares, or else the knight.
pub fn read(bytes: &[u8], piece: Option<Piece>) -> Result<Puzzle> {
    let text = notation::decode(bytes)?;
    if let Some((_, rest)) = text.split_once("#/puzzle?link=") {
        let puzzle = link::decode(rest.split(['&', '\n']).next().unwrap_or_default())?;
        return Ok(Puzzle { piece: piece.unwrap_or(puzzle.piece.clone()), ..puzzle });
    }
    if let Some(puzzle) = plain_grid(&text, piece.clone().unwrap_or_default())? {
        return Ok(puzzle);
    }
    let is_declared =
        text.contains(write::HEADER) || text.contains("quarte-tour") || text.contains("t1.");
    let piece = piece.or((!is_declared).then(Piece::knight));
    let readings = notation::read(bytes, &Hints { piece, ..Hints::default() })?;
    let [reading] = &readings[..] else {
        refuse!(CommandError::SeveralGrids { count: readings.len() })
    };
    of_reading(reading)
}

/// `None` unless the text is nothing but ranks of numbers, holes and at least one blank.
pub fn plain_grid(text: &str, piece: Piece) -> Result<Option<Puzzle>> {
    let indent = text[..text.len() - text.trim_start().len()].matches('\n').count() as u32;
    let ranks =
        Vec::from_iter(text.trim().lines().map(|line| Vec::from_iter(line.split_whitespace())));
    let words = ranks.concat();
    let number = |word: &str| word.parse::<u32>().ok().filter(|&number| number > 0);
    let is_cell =
        |word: &&str| BLANKS.contains(word) || HOLES.contains(word) || number(word).is_some();
    let has_blank = words.iter().any(|word| BLANKS.contains(word));
    if !has_blank || !words.iter().all(is_cell) || ranks.iter().any(Vec::is_empty) {
        return Ok(None);
    }
    let lengths = Vec::from_iter(ranks.iter().map(|rank| rank.len() as u32));
    let mut sorted = lengths.clone();
    sorted.sort_unstable();
    let files = sorted[sorted.len() / 2];
    if let Some((line, &cells)) = (indent + 1..).zip(&lengths).find(|rank| *rank.1 != files) {
        refuse!(ReadError::GridRagged { line, cells: cells as usize, usual: files as usize });
    }
    let board = Board::rectangle(ranks.len() as u32, files)?;
    check_size(&board)?;
    let cells = || (0..).zip(&words);
    let holes = cells().filter(|cell| HOLES.contains(cell.1)).map(|cell| cell.0);
    let clues = cells().filter_map(|(cell, word)| Some((cell, number(word)?)));
    let puzzle = Puzzle::new(board.with_holes(holes.collect())?, piece, false, clues.collect());
    checked(puzzle, |cell| Some(indent + 1 + cell / files)).map(Some)
}

fn of_reading(reading: &Reading) -> Result<Puzzle> {
    let route = &reading.route;
    check_size(&route.board)?;
    let is_grid = matches!(reading.how.form, Form::Grid { .. });
    let entries = match &reading.flaw {
        Some(Flaw::NumberRepeated { first, second, .. }) if is_grid => vec![*first, *second],
        Some(Flaw::NumberTooGreat { entry, .. }) if is_grid => vec![*entry],
        Some(Flaw::NumberMissing { .. }) if reading.numbers.is_some() => Vec::new(),
        _ if reading.is_whole() => Vec::new(),
        _ => refuse!(CommandError::NoOrder { number: None, reading: Box::new(reading.clone()) }),
    };
    let clues = match &reading.numbers {
        Some(numbers) => (0..).zip(numbers.iter().copied()).filter(|clue| clue.1 > 0).collect(),
        None => route.cells.iter().copied().zip(1..).collect(),
    };
    let puzzle = Puzzle::new(route.board.clone(), route.piece.clone(), false, clues);
    checked(puzzle, |cell| Some(entries.iter().find(|entry| entry.cell == cell)?.line))
}

/// [`Puzzle::validate`], with the lines of the text in its refusals.
fn checked(puzzle: Puzzle, line_of: impl Fn(u32) -> Option<u32>) -> Result<Puzzle> {
    let Err(mut error) = puzzle.validate() else { return Ok(puzzle) };
    if let crate::error::Error::Puzzle(error) = &mut error {
        match &mut **error {
            PuzzleError::ClueOutOfRange { cell, line, .. } => *line = line_of(*cell),
            PuzzleError::ClueRepeated { cells, .. } => {
                *cells = cells.map(|at| (at.0, line_of(at.0)))
            }
            _ => {}
        }
    }
    Err(error)
}

/// The clues as a grid that [`read`] takes back. It declares its board and piece, unless it is a
/// knight's on a flat board, or `declares_piece` is false and only the piece would call for that.
pub fn write(puzzle: &Puzzle, declares_piece: bool) -> String {
    let Puzzle { board, piece, .. } = puzzle;
    let files = board.sides()[board.sides().len() - 1];
    let layer = board.sides().iter().rev().take(2).product::<u32>();
    let width = board.cell_count().to_string().len();
    let is_plain = board.flat().is_some() && board.wraps() == 0;
    let mut text = String::new();
    if !is_plain || declares_piece && !piece.is_knight() {
        text = write::header(&puzzle.route(Vec::new()));
    }
    for (cell, number) in (0..).zip(puzzle.numbers()) {
        if cell > 0 && cell % layer == 0 {
            text.push('\n');
        }
        let word = match number {
            0 if board.is_hole(cell) => "#".into(),
            0 => ".".into(),
            _ => number.to_string(),
        };
        text += &format!("{word:>width$}{}", if (cell + 1) % files == 0 { '\n' } else { ' ' });
    }
    text
}
