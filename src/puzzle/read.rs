//! A grid of clues as text. Any but a plain table goes to the reader of tours, which is not left to
//! guess the piece: a few scattered numbers tell nothing of it.

use super::plain::{self, Square};
use super::{Puzzle, check_size, link};
use crate::board::{Board, Piece};
use crate::error::{Result, refuse};
use crate::notation::{self, Flaw, Form, Hints, ReadError, Reading, write};
use crate::puzzle::PuzzleError;
use crate::question::QuestionError;
use crate::tour::Route;

/// The piece is the one given, or else the one that the text declares, or else the knight.
pub fn read(bytes: &[u8], piece: Option<Piece>) -> Result<Puzzle> {
    let text = notation::decode(bytes)?;
    if let Some(puzzle) = link::find(&text).transpose()? {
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
        refuse!(PuzzleError::SeveralGrids { count: readings.len() })
    };
    // Read as a tour, the table has lost its empty ranks and files.
    let is_grid = matches!(reading.how.form, Form::Grid { .. });
    if is_grid
        && !is_declared
        && !is_a_whole_tour(reading)
        && let Some((line, word)) = plain::stray_word(&text)
    {
        refuse!(PuzzleError::StrayWordInGrid { line, text: word.into() });
    }
    Ok(Puzzle { closed: is_declared_closed(&text), ..of_reading(reading)? })
}

/// A few clues that stand together may pass for a tour, but only of a very narrow board.
fn is_a_whole_tour(reading: &Reading) -> bool {
    const NARROWEST: u32 = 3;
    let Route { board, cells, .. } = &reading.route;
    let is_wide = board.sides().iter().all(|&side| side >= NARROWEST);
    is_wide && reading.is_whole() && cells.len() == board.cell_count() as usize
}

fn is_declared_closed(text: &str) -> bool {
    let headers = text.lines().filter_map(|line| Some(line.split_once(write::HEADER)?.1));
    // A spreadsheet may have quoted the line, and added empty fields.
    let mut words = headers.flat_map(|header| header.split([' ', '\t', ',', ';', '"']));
    words.any(|word| word == write::CLOSED)
}

/// `None` unless the text is nothing but ranks of numbers, holes and at least one blank.
pub fn plain_grid(text: &str, piece: Piece) -> Result<Option<Puzzle>> {
    let Some(ranks) = plain::ranks(text) else { return Ok(None) };
    let mut lengths = Vec::from_iter(ranks.iter().map(|rank| rank.squares.len()));
    lengths.sort_unstable();
    let usual = lengths[lengths.len() / 2];
    if let Some(rank) = ranks.iter().find(|rank| rank.squares.len() != usual) {
        refuse!(ReadError::GridRagged { line: rank.line, cells: rank.squares.len(), usual });
    }
    let board = Board::rectangle(ranks.len() as u32, usual as u32)?;
    check_size(&board)?;
    let mut holes = Vec::new();
    let mut clues = Vec::new();
    for (cell, square) in (0..).zip(ranks.iter().flat_map(|rank| &rank.squares)) {
        match *square {
            Square::Hole => holes.push(cell),
            Square::Blank | Square::Number(0) => {}
            Square::Number(number) => clues.push((cell, number)),
        }
    }
    let puzzle = Puzzle::clued(board.with_holes(holes)?, piece, false, clues);
    checked(puzzle, |cell| Some(ranks[cell as usize / usual].line)).map(Some)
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
        _ => refuse!(PuzzleError::NoOrder { flaw: reading.flaw_text().unwrap_or_default() }),
    };
    let clues = match &reading.numbers {
        Some(numbers) => (0..).zip(numbers.iter().copied()).filter(|clue| clue.1 > 0).collect(),
        None => route.cells.iter().copied().zip(1..).collect(),
    };
    let puzzle = Puzzle::clued(route.board.clone(), route.piece.clone(), false, clues);
    checked(puzzle, |cell| Some(entries.iter().find(|entry| entry.cell == cell)?.line))
}

/// [`Puzzle::validate`], with the lines of the text in its refusals.
fn checked(puzzle: Puzzle, line_of: impl Fn(u32) -> Option<u32>) -> Result<Puzzle> {
    let Err(mut error) = puzzle.check_clues() else { return puzzle.validate().map(|()| puzzle) };
    match &mut error {
        QuestionError::ClueOutOfRange { cell, line, .. } => *line = line_of(*cell),
        QuestionError::ClueRepeated { cells, .. } => *cells = cells.map(|at| (at.0, line_of(at.0))),
        _ => {}
    }
    Err(error.into())
}

/// The clues as a grid that [`read`] takes back. A board that is not a plain rectangle has a
/// header. If the text `stands_alone`, so has any piece but the knight, and a closed tour.
pub fn write(puzzle: &Puzzle, stands_alone: bool) -> String {
    let Puzzle { board, piece, .. } = puzzle;
    let files = board.sides()[board.sides().len() - 1];
    let layer = board.sides().iter().rev().take(2).product::<u32>();
    let width = board.cell_count().to_string().len();
    let mut text = String::new();
    let declares_closed = stands_alone && puzzle.closed;
    if !board.is_planar() || declares_closed || stands_alone && !piece.is_knight() {
        text = write::header(&puzzle.route(Vec::new()));
    }
    if declares_closed {
        text = format!("{} {}\n", text.trim_end(), write::CLOSED);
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
