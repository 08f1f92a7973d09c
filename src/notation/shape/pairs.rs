//! Coordinates that nothing holds together as pairs.

use super::layout::{distance, leaps};
use super::split::{HEAD_VALUES, distinct};
use crate::notation::FEW;
use crate::notation::scan::sheet::{Gap, Kind, Row, Setting, Sheet};
use crate::notation::scan::token::Value;
use crate::notation::share::{HALF, MORE_THAN_SLIPS, SLIPS};

/// The spelling is judged on so many cells.
const SAMPLE_CELLS: usize = 48;

const TWO_DIGITS: u32 = 99;

/// A sheet with a row for each cell, if the rows spell cells in one of these ways, which shows by
/// the steady leaps that they then make:
///
/// - two numbers at a time, as in `0 0, 1 2, 2 4`;
/// - two digits to a cell, as in `11 23 35`;
/// - a line of rows and a line of columns.
pub fn respelled(sheet: &Sheet, rows: &[Row]) -> Option<Sheet> {
    let values = || rows.iter().flat_map(|row| sheet.fields(row).iter().map(move |&v| (row, v)));
    let head = Vec::from_iter(values().take(2 * SAMPLE_CELLS).map(|(_, value)| value.number));
    let variety = distinct(&head);
    let is_repetitive =
        !HALF.is_met(distinct(head.iter().take(HEAD_VALUES)), head.len().min(HEAD_VALUES));
    // A grid's numbers go no higher than there are cells.
    let beyond = head.iter().filter(|&&number| number as usize > variety + 1).count();
    let is_digits = MORE_THAN_SLIPS.is_exceeded(beyond, head.len())
        && head.iter().filter(|&&number| number > TWO_DIGITS).count() < SLIPS;
    let has_blanks = values().take(2 * SAMPLE_CELLS).any(|(_, value)| !value.is_numeral());
    if rows[0].kind != Kind::Numbers || has_blanks || !(is_repetitive || is_digits) {
        return None;
    }
    let digits = |value: Value| match value.number {
        number if value.is_whole() => {
            [number / 10, number % 10].map(|number| Value { number, ..value })
        }
        _ => [value; 2],
    };
    let all = Vec::from_iter(values());
    let cells: Vec<(&Row, Vec<Value>)> = match rows {
        _ if !is_repetitive => {
            all.iter().map(|&(row, value)| (row, digits(value).into())).collect()
        }
        [first, second] if first.len == second.len && is_steady(&zipped(sheet, first, second)) => {
            zipped(sheet, first, second)
        }
        _ => all
            .chunks(2)
            .map(|pair| (pair[0].0, pair.iter().map(|item| item.1).collect()))
            .collect(),
    };
    if !is_steady(&cells) {
        return None;
    }
    let mut paired = Sheet { unfit: sheet.unfit.clone(), ..Sheet::default() };
    let mut last = None;
    for (row, cell) in cells {
        let gap = if last.replace(row.start) == Some(row.start) { Gap::None } else { row.gap };
        paired.next = Row { gap, setting: Setting::Named, ..*row };
        paired.add(None, cell, &[]);
    }
    Some(paired)
}

fn zipped<'a>(sheet: &Sheet, rows: &'a Row, columns: &Row) -> Vec<(&'a Row, Vec<Value>)> {
    let pairs = sheet.core(rows).iter().zip(sheet.core(columns));
    pairs.map(|(&row, &column)| (rows, vec![row, column])).collect()
}

fn is_steady(cells: &[(&Row, Vec<Value>)]) -> bool {
    let steps = cells.windows(2).take(SAMPLE_CELLS).map(|step| distance(&step[0].1, &step[1].1));
    cells.len() >= FEW && leaps(steps).is_some_and(|leaps| leaps.len() == 1)
}
