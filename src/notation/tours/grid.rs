//! Numbered grids: each cell holds the number of the move that reaches it.

use super::numbering::Numbering;
use super::tidy::tidy;
use super::{infer, sequence};
use crate::board::{Board, MAX_CELLS};
use crate::error::{Result, refuse};
use crate::notation::scan::sheet::{Gap, Row, Setting, Sheet};
use crate::notation::scan::token::Value;
use crate::notation::shape::split::{self, distinct};
use crate::notation::shape::table::{self, Rank, Table, is_count};
use crate::notation::share::{HALF, SLIPS};
use crate::notation::{Context, FEW, GridLayout, NARROWEST, ReadError, Reading, on_line};
use std::cmp::Reverse;

/// Rows are a grid if this share of its moves, in thousandths, is legal. Numbers that are no grid
/// make almost none.
const GRID_FIT: usize = 500;

/// Labels and grids abreast are looked for in so many rows.
const SAMPLE_ROWS: usize = 64;

/// The rows of each grid, or of each sequence.
pub fn runs(sheet: &Sheet, rows: &[Row], context: &Context) -> Vec<Vec<Row>> {
    let head = &rows[..rows.len().min(SAMPLE_ROWS)];
    let counts = |end: fn(&[Value]) -> Option<&Value>| {
        let ends =
            Vec::from_iter(head.iter().filter_map(|row| Some(end(sheet.fields(row))?.number)));
        let steps = ends.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) <= 1).count();
        usize::from(!context.exact && head[0].len > 1 && HALF.is_exceeded(steps, head.len()))
    };
    let (left, right) = (counts(<[_]>::first), counts(<[_]>::last));
    // Pairs among words are moves or chatter, and no ranks.
    let are_worded = head.iter().all(|row| row.words != 0 && row.len == 2);
    if left == 0 && !context.exact && (are_worded || sequence::holds_pairs(sheet, head)) {
        return rows.chunk_by(|_, row| row.gap < Gap::Space).map(Vec::from).collect();
    }
    let strip = if context.exact { None } else { strip_width(sheet, head) };
    let keys = |row: &Row| {
        let values = sheet.fields(row);
        let is_labels = values.len() >= NARROWEST
            && values[0].number.abs_diff(values[2].number) == 2
            && is_count(&numbers(values));
        let end = strip.unwrap_or(usize::MAX).min(values.len().saturating_sub(right));
        let values = if is_labels { &[] } else { values.get(left..end).unwrap_or_default() };
        // In `1 -> 11, 11 -> 5`, one number ends a move and starts the next.
        let chained = row.setting == Setting::Arrows;
        let once =
            values.chunk_by(move |a, b| chained && a.number == b.number).map(|same| same[0].number);
        once.filter(|number| (1..=MAX_CELLS).contains(number))
    };
    let runs = split::runs(rows, &[u32::MAX], keys).into_iter();
    let Some(strip) = strip.map(|width| width as u32) else { return runs.map(Vec::from).collect() };
    let strips = |run: &[Row]| {
        let part = |row: &Row, x: u32| {
            let len = if x + strip == run[0].len {
                row.len.saturating_sub(x)
            } else {
                row.len.saturating_sub(x).min(strip)
            };
            Row { start: row.start + x.min(row.len), len, before: 0, after: 0, ..*row }
        };
        let starts = (0..run[0].len).step_by(strip as usize);
        Vec::from_iter(
            starts.map(|x| run.iter().map(|row| part(row, x)).filter(|row| row.len > 0).collect()),
        )
    };
    runs.flat_map(strips).collect()
}

fn numbers(values: &[Value]) -> Vec<u32> {
    values.iter().filter(|value| value.is_whole()).map(|value| value.number).collect()
}

/// The width of each grid, if several stand side by side: the numbers then repeat along the lines,
/// and not down them.
fn strip_width(sheet: &Sheet, rows: &[Row]) -> Option<usize> {
    let rows = rows.chunk_by(|_, row| row.gap < Gap::Space).next()?;
    let width = rows[0].len as usize;
    let variety = |rows: &[Row], strip: usize| {
        let values = rows.iter().flat_map(|row| sheet.core(row).iter().take(strip));
        let numbers = Vec::from_iter(values.filter(|v| v.is_positive()).map(|v| v.number));
        (distinct(&numbers), numbers.len())
    };
    if rows.len() < NARROWEST
        || !(2 * NARROWEST..=SAMPLE_ROWS).contains(&width)
        || rows[1].len != rows[0].len
    {
        return None;
    }
    let (different, all) = variety(rows, width);
    let count = (all + different / 2) / different.max(1);
    let is_varied = |(different, all): (usize, usize)| different + SLIPS >= all;
    (count > 1 && different >= FEW && width.is_multiple_of(count) && width >= NARROWEST * count)
        .then(|| width / count)
        .filter(|&strip| {
            is_varied(variety(rows, strip))
                && !is_varied(variety(&rows[..rows.len().div_ceil(count)], width))
        })
}

pub fn read(sheet: &Sheet, rows: &[Row], context: &Context) -> Result<Reading> {
    let lined = rows.len() == 1
        || rows.iter().all(|row| row.len == 1)
        || rows[0].setting == Setting::Arrows
        || context.numbers.is_some_and(|numbers| !numbers.are_moves());
    let line = rows[0].line;
    // Where every number comes once, nothing is a margin. In our own grids nothing ever is.
    let plain =
        Table::plain(sheet, rows).map(|table| (Numbering::of(&table.values, context), table));
    let has_empty_boxes = rows[0].is_boxed
        && table::rim(&[&rows[0], &rows[rows.len() - 1]].map(|row| Rank::of(sheet, row))) != [0; 2];
    let is_outlined = rows[0].setting == Setting::Parsed(GridLayout::Outline);
    let plain = plain.filter(|(numbering, table)| {
        context.exact || is_outlined || (numbering.fills(table.values.len()) && !has_empty_boxes)
    });
    let table = plain.map(Ok).unwrap_or_else(|| {
        tidy(sheet, rows, context).map(|table| (Numbering::of(&table.values, context), table))
    });
    let grid = table.and_then(|(numbering, table)| {
        let board = context.joined(board_of(&table, &numbering, line, context)?)?;
        let layout = match rows[0].setting {
            Setting::Parsed(layout) => layout,
            _ if board.sides().len() > 2 => GridLayout::Layers,
            _ => GridLayout::Ranks,
        };
        numbering.reading(board, &table.values, layout, sheet, context)
    });
    // Numbers far apart fit no piece, and a list of cells has no blanks.
    let convinces = |Reading { route, flaw, .. }: &Reading| {
        flaw.is_none()
            || !HALF.is_exceeded(route.cells.len(), route.board.size() as usize)
            || infer::fit(&route.board, &route.piece, infer::moves(&route.cells)) >= GRID_FIT
    };
    if grid.as_ref().is_ok_and(|grid| context.exact || (!lined && (is_outlined || convinces(grid))))
    {
        return grid;
    }
    let has_sense = grid.as_ref().is_ok_and(|grid| grid.flaw.is_none() || context.board.is_some());
    match sequence::read(sheet, rows, context) {
        Some(reading) => reading,
        None if lined && !has_sense => refuse!(ReadError::NumbersFitNoBoard { line }),
        None => grid,
    }
}

fn board_of(table: &Table, numbering: &Numbering, line: u32, context: &Context) -> Result<Board> {
    let ranks = table.gaps.len() as u32;
    let files = table.width as u32;
    let flat = Board::rectangle(ranks, files).map_err(on_line(line))?;
    let fit = |board: &Board| {
        let piece = context.piece(board, &numbering.cells);
        (infer::fit(board, &piece, infer::moves(&numbering.cells)), Reverse(piece.leaps().len()))
    };
    match context.board.clone() {
        Some(board) if board.size() == flat.size() && board.sides().last() == Some(&files) => {
            Ok(board)
        }
        Some(board) => refuse!(ReadError::GridDoesNotFit { line, ranks, files, board }),
        None => Ok(layered(table).filter(|layered| fit(layered) > fit(&flat)).unwrap_or(flat)),
    }
}

/// The box that the table would be, if its gaps cut it into equal layers.
fn layered(table: &Table) -> Option<Board> {
    let ranks = table.gaps.iter().skip(1).position(|&gap| gap)? + 1;
    let even = table.gaps.iter().enumerate().skip(1).all(|(y, &gap)| gap == (y % ranks == 0));
    let sides = [table.gaps.len() / ranks, ranks, table.width].map(|side| side as u32);
    (even && ranks > 1 && table.gaps.len().is_multiple_of(ranks))
        .then(|| Board::new(sides.into()).ok())?
}
