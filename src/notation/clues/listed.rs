//! Clues in a list, each with its cell: `b3=2`, `given(1, 3, 7).`, or a line of three numbers.

use super::Clues;
use super::choice::{Candidate, choose};
use super::remarks::{Remarks, span_of};
use crate::board::Board;
use crate::error::{Result, refuse};
use crate::notation::account::Role;
use crate::notation::scan::sheet::{Kind, Row, Setting, Sheet};
use crate::notation::scan::token::Value;
use crate::notation::shape::split::distinct;
use crate::notation::{Context, Form, GridEntry, ReadError, WrittenCell};

/// A clue as it is written: two coordinates, or a square's file and rank, and a number.
struct Record {
    row: Row,
    cell: [Value; 2],
    number: Value,
}

impl Record {
    fn of(sheet: &Sheet, row: &Row) -> Option<Self> {
        let loose = sheet.before(row).first().or(sheet.after(row).first());
        let (cell, number) = match (sheet.fields(row), loose) {
            (&[a, b], Some(&number)) if row.kind == Kind::Square || row.is_cell() => {
                ([a, b], number)
            }
            (&[a, b, number], None) if row.kind == Kind::Numbers && !row.is_named() => {
                ([a, b], number)
            }
            _ => return None,
        };
        [cell[0], cell[1], number].iter().all(Value::is_numeral).then_some(Self {
            row: *row,
            cell,
            number,
        })
    }

    fn is_triple(&self) -> bool {
        self.row.len >= 3
    }
}

/// `None` unless the sheet is such a list. Numbers that run on from the first are a route's, if
/// nothing gives a board that they leave unfilled.
pub fn read(text: &str, sheet: &Sheet, context: &Context) -> Option<Result<Clues>> {
    let mut records = Vec::from_iter(sheet.rows.iter().filter_map(|row| Record::of(sheet, row)));
    let shape = |record: &Record| (record.row.kind, record.is_triple(), record.row.is_cell());
    let usual = shape(records.get(records.len() / 2)?);
    records.retain(|record| shape(record) == usual);
    if context.exact || 2 * records.len() < sheet.sorted_rows().0.len() {
        return None;
    }
    let spans = records.iter().filter_map(|record| span_of(text, &sheet.values[record.row.span()]));
    let spans = Vec::from_iter(spans.map(|span| whole_statement(text, span)));
    let remarks = Remarks::beside(text, sheet, spans);
    let boards = context.board.clone().map_or_else(|| remarks.boards(), |board| vec![board]);
    put_numbers_last(&mut records);
    let mut numbers = Vec::from_iter(records.iter().map(|record| record.number.number));
    numbers.sort_unstable();
    numbers.dedup();
    let runs_on = numbers[0] <= 1 && numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    let is_bare = records[0].is_triple() && records[0].row.words == 0;
    let is_table = |board: &Board| is_bare && board.sides() == [records.len() as u32, 3];
    let is_filled = |board: &Board| runs_on && records.len() >= board.size() as usize;
    if boards.iter().any(|board| is_table(board) || is_filled(board)) {
        return None;
    }
    if boards.is_empty() {
        let is_route = runs_on || is_bare;
        return (!is_route)
            .then(|| Err(ReadError::BoardNotShown { line: records[0].row.line }.into()));
    }
    let is_square = records[0].row.kind == Kind::Square;
    let origins = match context.origin {
        _ if is_square => vec![1],
        Some(origin) => vec![origin],
        None => vec![1, 0],
    };
    let mut candidates = Vec::new();
    for board in &boards {
        for &origin in &origins {
            candidates.push(candidate(&records, board, origin, sheet, context).and_then(
                |mut candidate| {
                    remarks.judge(&mut candidate.clues, sheet, context, &mut candidate.uses)?;
                    Ok(candidate)
                },
            ));
        }
    }
    Some(choose(candidates, context))
}

/// With the name before its bracket, and the words between its values.
fn whole_statement(text: &str, span: std::ops::Range<u32>) -> std::ops::Range<u32> {
    let before = text[..span.start as usize]
        .trim_end_matches(|c: char| c.is_alphabetic() || " _([{\"':=".contains(c));
    before.len() as u32..span.end
}

/// Of three bare numbers the clue is the last, unless those repeat and the first do not.
fn put_numbers_last(records: &mut [Record]) {
    let differ = |of: fn(&Record) -> u32| distinct(records.iter().map(of)) == records.len();
    if records[0].is_triple()
        && !differ(|record| record.number.number)
        && differ(|record| record.cell[0].number)
    {
        for Record { cell, number, .. } in records {
            (*number, *cell) = (cell[0], [cell[1], *number]);
        }
    }
}

fn candidate(
    records: &[Record],
    board: &Board,
    origin: u32,
    sheet: &Sheet,
    context: &Context,
) -> Result<Candidate> {
    let Some((ranks, _)) = board.flat() else {
        refuse!(ReadError::SquaresNeedFlatBoard { board: board.clone() })
    };
    let mut entries = Vec::new();
    let mut uses = Vec::new();
    for &Record { row, cell: written, number } in records {
        let line = row.line;
        if let Some(&unfit) = written
            .iter()
            .find(|value| !value.is_whole())
            .or(Some(&number).filter(|n| !n.is_positive()))
        {
            refuse!(ReadError::StrayWordInGrid { line, text: sheet.written(unfit) });
        }
        let [a, b] = written.map(|value| value.number);
        let (coords, as_written) = match (row.kind, row.setting) {
            (Kind::Square, _) => {
                ([ranks.wrapping_sub(b), a], WrittenCell::Square { line, file: a, rank: b })
            }
            (_, setting) => {
                let down = a.wrapping_sub(origin);
                let row =
                    if setting == Setting::Upward { (ranks - 1).wrapping_sub(down) } else { down };
                (
                    [row, b.wrapping_sub(origin)],
                    WrittenCell::Coordinates { line, coords: vec![a, b] },
                )
            }
        };
        let Some(cell) = board.cell_at(&coords) else {
            refuse!(ReadError::ListedCellOffBoard { cell: as_written, board: board.clone().into() })
        };
        uses.extend([written[0], written[1], number].map(|value| (value.end, Role::Cell(cell))));
        entries.push(GridEntry { number: number.number, cell, line });
    }
    let form = if records[0].row.kind == Kind::Square {
        Form::ClueSquares
    } else {
        Form::ListedClues { base: origin }
    };
    Ok(Candidate::new(Clues::new(context.joined(board.clone())?, entries, form), uses))
}
