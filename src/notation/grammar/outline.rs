//! The rows of a board that has a name, each with only the cells within its outline:
//!
//! ```text
//!   1   .
//! .   .   5
//!   .   7
//! ```
//!
//! They go to the sheet as the whole rectangle that the board is laid out in.

use super::picture;
use crate::board::{Board, Shape};
use crate::error::{Result, refuse};
use crate::notation::scan::text::{Place, Text};
use crate::notation::scan::token::{MAX_NUMBER, Value};
use crate::notation::scan::{Reader, WINDOW_BYTES};
use crate::notation::{GridLayout, MAX_BYTES, Purpose, ReadError};
use std::ops::Range;

/// Fewer rows could be squares that were typed unevenly.
const FEWEST_TELLING_ROWS: usize = 4;

struct Row {
    place: Place,
    /// In bytes, with its line break.
    length: u32,
    /// Each with the columns of the text that it covers.
    cells: Vec<(Value, Range<usize>)>,
}

/// Takes the rows that come next, if they are those of a shape. Gives whether they were.
pub fn read(reader: &mut Reader, text: &mut Text) -> Result<bool> {
    let is_wanted = match &reader.context.board {
        Some(board) => board.shape() != Shape::Box,
        None => reader.lexer.purpose == Purpose::Clues,
    };
    let start = text.place.offset;
    if !is_wanted || start < reader.no_outline_before {
        return Ok(false);
    }
    let rows = rows_ahead(text)?;
    let length: u32 = rows.iter().map(|row| row.length).sum();
    reader.no_outline_before = start + length;
    let Some(board) = reader.context.board.clone().or_else(|| honeycomb(&rows)) else {
        return Ok(false);
    };
    if !fill(&rows, &board)? {
        return Ok(false);
    }
    add(reader, &rows, &board);
    reader.context.board = Some(board);
    reader.note_parsed(start..start + length);
    text.advance(length as usize);
    reader.drain_if_due()?;
    Ok(true)
}

/// The lines, up to the first that is not all cells.
fn rows_ahead(text: &mut Text) -> Result<Vec<Row>> {
    let mut place = text.place;
    let mut rows = Vec::new();
    let mut passed = 0;
    let mut wanted = WINDOW_BYTES;
    while passed <= MAX_BYTES {
        let ahead = text.ahead(passed + wanted)?;
        let line = ahead[passed..].split_inclusive('\n').next().unwrap_or_default();
        let Some(row) = Row::of(line, place) else { break };
        if !line.ends_with('\n') && line.len() >= wanted {
            wanted = 2 * line.len();
            continue;
        }
        passed += line.len();
        place = Place { offset: place.offset + row.length, line: place.line + 1 };
        rows.push(row);
    }
    Ok(rows)
}

impl Row {
    fn of(line: &str, place: Place) -> Option<Self> {
        let mut cells = Vec::new();
        let (mut offset, mut column) = (place.offset, 0);
        for word in line.split([' ', '\t', '\n']) {
            let width = word.chars().count();
            offset += word.len() as u32;
            if width > 0 {
                cells.push((cell(word, offset)?, column..column + width));
            }
            offset += 1;
            column += width + 1;
        }
        (!cells.is_empty()).then_some(Self { place, length: line.len() as u32, cells })
    }

    fn first(&self) -> &Range<usize> {
        &self.cells[0].1
    }

    fn last(&self) -> &Range<usize> {
        &self.cells[self.cells.len() - 1].1
    }
}

/// A number, or one mark that may be repeated.
fn cell(word: &str, end: u32) -> Option<Value> {
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        let number = word.parse().ok().filter(|&number| number <= MAX_NUMBER)?;
        return Some(Value { number, end });
    }
    let mark = word.chars().next().filter(|&mark| word.chars().all(|c| c == mark))?;
    picture::cell(mark, end)
}

/// The number of cells in each row, holes included.
fn lengths(board: &Board) -> Vec<usize> {
    let (ranks, files) = board.flat().unwrap_or_default();
    let length = |row| (0..files).filter(|&column| board.shape().covers(row, column)).count();
    (0..ranks).map(length).collect()
}

/// The hexagon or the triangle that the rows draw, if they have blanks and each juts out beyond
/// the shorter one beside it.
fn honeycomb(rows: &[Row]) -> Option<Board> {
    let has_blanks = rows.iter().flat_map(|row| &row.cells).any(|cell| cell.0.is_blank());
    let juts = |pair: &[Row]| {
        let is_growing = pair[0].cells.len() < pair[1].cells.len();
        let [short, long] = if is_growing { [&pair[0], &pair[1]] } else { [&pair[1], &pair[0]] };
        let is_left = |a: &Range<usize>, b: &Range<usize>| {
            a.start + a.end < b.start + b.end && a.end <= b.end
        };
        long.cells.len() == short.cells.len() + 1
            && is_left(long.first(), short.first())
            && is_left(short.last(), long.last())
    };
    if rows.len() < FEWEST_TELLING_ROWS || !has_blanks || !rows.windows(2).all(juts) {
        return None;
    }
    let shape = match rows[0].cells.len() {
        1 => Shape::Triangle(rows.len() as u32),
        side => Shape::Hexagon(side as u32),
    };
    let has_lengths = |board: &Board| rows.iter().map(|row| row.cells.len()).eq(lengths(board));
    Board::shaped(shape).ok().filter(has_lengths)
}

/// Whether the rows are the board's. If they nearly are, the first that is not is refused.
fn fill(rows: &[Row], board: &Board) -> Result<bool> {
    let Some((_, files)) = board.flat().filter(|sides| sides.0 as usize == rows.len()) else {
        return Ok(false);
    };
    let wanted = lengths(board);
    let misfits = rows.iter().zip(wanted).filter(|(row, wanted)| row.cells.len() != *wanted);
    let not_full = rows.iter().filter(|row| row.cells.len() != files as usize).count();
    if let Some((row, wanted)) = misfits.clone().next() {
        if misfits.count() < not_full.min(rows.len().div_ceil(2)) {
            let (line, cells, board) = (row.place.line, row.cells.len(), board.plain());
            refuse!(ReadError::RowDoesNotFit { line, cells, wanted, board });
        }
        return Ok(false);
    }
    // Rows that zigzag, or lean to the left, have other neighbours than a rhombus's.
    let leans_right = rows.is_sorted_by_key(|row| row.first().start)
        || rows.is_sorted_by_key(|row| row.first().end);
    if matches!(board.shape(), Shape::Rhombus(_)) && !leans_right {
        refuse!(ReadError::RanksStaggered { line: rows[0].place.line });
    }
    Ok(true)
}

fn add(reader: &mut Reader, rows: &[Row], board: &Board) {
    let files = board.sides()[1];
    for (y, row) in (0..).zip(rows) {
        if let Some(spans) = &mut reader.lexer.spans {
            let numbers = row.cells.iter().filter(|cell| cell.0.is_whole());
            spans.extend(
                numbers.map(|(value, columns)| value.end - columns.len() as u32..value.end),
            );
        }
        // It ends just after the row's last token, so the account gives it none.
        let outside = Value::mark('#', 1, row.cells[row.cells.len() - 1].0.end + 1);
        let mut cells = row.cells.iter();
        let mut value = |x| board.shape().covers(y, x).then(|| cells.next()).flatten();
        let rank = (0..files).map(|x| (value(x).map_or(outside, |cell| cell.0), row.place));
        reader.add_grid(&Vec::from_iter(rank), files as usize, GridLayout::Outline);
    }
}
