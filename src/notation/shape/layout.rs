//! Whether rows list cells or are the ranks of a grid, and which of a list's columns is what.
//!
//! A grid's numbers all differ. Coordinates repeat themselves, and each cell lies at one of a few
//! distances from the last.

use super::moves;
use super::split::distinct;
use crate::board::MAX_DIMENSIONS;
use crate::notation::scan::sheet::{Kind, Row, Setting, Sheet};
use crate::notation::scan::token::{MAX_NUMBER, Value};
use crate::notation::share::{DESPITE_SLIPS, HALF, MOST, NEARLY_ALL, SLIPS, Share};
use crate::notation::{Context, FEW, GridLayout, NARROWEST, RING};
use std::ops::Range;

/// A layout is judged on so many rows, and its repetitions on the first few of them.
const SAMPLE_ROWS: usize = 512;
const HEAD_ROWS: usize = 12;

/// The square of the longest leap that is looked for in three or more dimensions.
const LONGEST_IN_BOX: u64 = 25;

/// The same in a list of moves, whose rows hold both ends: that of the root-fifty leaper.
const LONGEST_MOVE: u64 = 50;
/// The square of the camel's leap. A longer distance that comes only once is chance.
const LONGEST_ONCE: u64 = 10;
/// A compound piece has a few leaps, and each is a good part of its moves.
const MOST_LEAPS: usize = 3;
const OFTEN: Share = Share(1, 6);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Before,
    After,
    Field(usize),
}

#[derive(Clone, Debug)]
pub struct Layout {
    /// The number of fields in a row.
    pub width: usize,
    /// Where the number of the move is.
    pub step: Option<Column>,
    /// The fields that are coordinates.
    pub axes: Range<usize>,
    /// Those fields hold two cells: the ends of a move.
    pub halved: bool,
}

impl Column {
    pub fn of(self, sheet: &Sheet, row: &Row) -> Option<Value> {
        match self {
            Self::Before => sheet.before(row).first(),
            Self::After => sheet.after(row).first(),
            Self::Field(i) => sheet.fields(row).get(i),
        }
        .copied()
    }
}

impl Layout {
    /// `None` if the rows are no list of cells.
    pub fn of(sheet: &Sheet, all: &[Row], context: &Context) -> Option<Self> {
        let width = usual(all.iter().take(SAMPLE_ROWS).map(|row| sheet.fields(row).len()));
        let rows = all.iter().take(SAMPLE_ROWS).filter(|row| sheet.fields(row).len() == width);
        let rows = Vec::from_iter(rows);
        if width == 0 || all[0].setting == Setting::Parsed(GridLayout::Outline) {
            return None;
        }
        let first = rows.first()?;
        let sure = first.kind != Kind::Numbers || first.is_named();
        let table = Vec::from_iter(rows.iter().map(|row| sheet.fields(row)));
        let is_numeric = |row: &&&[Value]| row.iter().all(Value::is_numeral);
        let numeric = NEARLY_ALL.is_met(table.iter().filter(is_numeric).count(), table.len());
        let is_possible = sure || (numeric && (2..=2 * MAX_DIMENSIONS).contains(&width));
        if !is_possible {
            return None;
        }
        let mut layout = Self { width, step: None, axes: 0..width, halved: false };
        if !sure && !context.exact {
            layout.find_step_field(&table);
        }
        let numbers_rows = |column: &Column| {
            let steps = Vec::from_iter(rows.iter().filter_map(|row| column.of(sheet, row)));
            NEARLY_ALL.is_met(steps.len(), rows.len()) && is_step(&steps, 0)
        };
        let loose = [Column::Before, Column::After].into_iter().find(numbers_rows);
        layout.step = layout.step.or(loose);
        let cells = Vec::from_iter(table.iter().map(|row| &row[layout.axes.clone()]));
        layout.halved = first.kind == Kind::Numbers && !context.exact && are_moves(&cells);
        let is_list = match &context.board {
            _ if sure || layout.halved => true,
            // Our own grids hold no 0 and no repeat, and fill the board.
            Some(board) if context.exact => {
                let mut head = numbers(&cells, HEAD_ROWS);
                head.retain(|&number| number <= MAX_NUMBER);
                board.size() as usize != all.len() * width
                    || distinct(&head) < head.len()
                    || head.contains(&0)
            }
            _ if width == 2 => {
                (rows.len() <= NARROWEST && first.is_cell()) || are_flat_cells(&cells, all.len())
            }
            _ => (layout.step.is_some() && are_few(&cells)) || are_steady_and_repeated(&cells),
        };
        is_list.then_some(layout)
    }

    /// Takes a field that tells the rows apart for the move's number, and the longer side of it for
    /// the cell. A running index may stand outside that.
    fn find_step_field(&mut self, table: &[&[Value]]) {
        let column = |x: usize| Vec::from_iter(table.iter().map(|row| row[x]));
        let variety = |x: usize| distinct(table.iter().map(|row| row[x].number));
        let is_time = |x: usize| {
            !HALF.is_met(table.iter().filter(|row| row[x].is_whole()).count(), table.len())
        };
        while self.axes.len() > 2 && is_time(self.axes.end - 1) {
            self.axes.end -= 1;
        }
        while self.axes.len() > 2 {
            let Range { start, end } = self.axes;
            let Some(x) = self.axes.clone().rev().max_by_key(|&x| variety(x)) else { return };
            let rest = if x - start > end - x - 1 { start..x } else { x + 1..end };
            // A tour's number, or a second count, may be as various. Two coordinates are not.
            let mut others = Vec::from_iter(rest.clone().map(variety));
            others.sort_unstable();
            if rest.len() < 2 || !is_step(&column(x), others[1]) {
                return;
            }
            self.step = Some(Column::Field(x));
            self.axes = rest;
        }
    }
}

fn numbers(cells: &[&[Value]], rows: usize) -> Vec<u32> {
    cells.iter().take(rows).flat_map(|cell| *cell).map(|value| value.number).collect()
}

fn positive_numbers(cells: &[&[Value]], rows: usize) -> Vec<u32> {
    numbers(cells, rows).into_iter().filter(|number| (1..=MAX_NUMBER).contains(number)).collect()
}

/// Whether pairs, the first of so many `rows`, are cells, and neither the ranks of a grid of two
/// files nor moves between indices.
fn are_flat_cells(pairs: &[&[Value]], rows: usize) -> bool {
    let head = positive_numbers(pairs, HEAD_ROWS);
    let zeros = numbers(pairs, HEAD_ROWS).iter().filter(|&&number| number == 0).count();
    let is_grid = distinct(&head) == head.len()
        && zeros + 1 < HEAD_ROWS
        && head.iter().all(|&number| number as usize <= 2 * rows);
    let are_indices = pairs.len() >= FEW && moves::are_chained(&numbers(pairs, SAMPLE_ROWS));
    let steps = pairs.windows(2).map(|step| distance(step[0], step[1]));
    !is_grid && !are_indices && (leaps(steps).is_some() || is_boxed(pairs))
}

/// Whether the cells are made of few different numbers.
fn are_few(cells: &[&[Value]]) -> bool {
    let all = positive_numbers(cells, SAMPLE_ROWS);
    !HALF.is_met(distinct(&all), all.len()) && distinct(&all) <= cells.len().max(FEW)
}

/// The ranks of a magic grid are steady too, but far apart.
fn are_steady_and_repeated(cells: &[&[Value]]) -> bool {
    let head = positive_numbers(cells, HEAD_ROWS);
    let steps = cells.windows(2).map(|step| distance(step[0], step[1]));
    !DESPITE_SLIPS.is_exceeded(distinct(&head), head.len())
        && leaps(steps).is_some_and(|all| all[0] <= LONGEST_IN_BOX)
}

/// The commonest of the lengths, each weighed by itself.
pub fn usual(lengths: impl Iterator<Item = usize>) -> usize {
    let mut lengths = Vec::from_iter(lengths);
    lengths.sort_unstable();
    lengths.chunk_by(usize::eq).max_by_key(|same| same.len() * same[0]).map_or(0, |same| same[0])
}

/// Whether the values number the rows: they count, or they hardly repeat, stay small, and are far
/// more various than a coordinate beside them.
fn is_step(values: &[Value], beside: usize) -> bool {
    let numbers = Vec::from_iter(values.iter().map(|value| value.number));
    let counted = numbers.windows(2).filter(|pair| pair[0].wrapping_add(1) == pair[1]).count();
    let variety = distinct(&numbers);
    let head = &numbers[..numbers.len().min(HEAD_ROWS)];
    let small = numbers.iter().filter(|&&number| number as usize <= numbers.len() + 1).count();
    let fills = NEARLY_ALL.is_met(small, numbers.len()) || numbers.len() > SAMPLE_ROWS / 2;
    let counts = MOST.is_met(counted + 1, numbers.len()) && variety > beside;
    let scatters = numbers.len() >= RING && fills && !HALF.is_exceeded(beside, variety);
    let hardly_repeats = distinct(head) + 1 >= head.len();
    numbers.len() > 2 && hardly_repeats && (counts || scatters)
}

/// The square of the distance between two cells.
pub fn distance(from: &[Value], to: &[Value]) -> u64 {
    /// Far enough to be no leap, and near enough for the squares to add up.
    const FAR: u32 = 1 << 20;
    let gap = |(a, b): (&Value, &Value)| u64::from(a.number.abs_diff(b.number).min(FAR));
    from.iter().zip(to).map(|pair| gap(pair).pow(2)).sum()
}

/// The distances that come often, if they account for three quarters of all.
pub fn leaps(distances: impl Iterator<Item = u64>) -> Option<Vec<u64>> {
    let mut all = Vec::from_iter(distances);
    all.sort_unstable();
    let often = all
        .chunk_by(u64::eq)
        .filter(|same| same[0] > 0 && OFTEN.is_exceeded(same.len(), all.len()));
    let often = Vec::from_iter(often.filter(|same| same.len() > 1 || same[0] <= LONGEST_ONCE));
    let explained: usize = often.iter().map(|same| same.len()).sum();
    let steady =
        DESPITE_SLIPS.is_met(explained, all.len()) && (1..=MOST_LEAPS).contains(&often.len());
    steady.then(|| often.iter().map(|same| same[0]).collect())
}

/// Whether pairs could fill a good part of the box round them, as pairs of indices could not.
fn is_boxed(cells: &[&[Value]]) -> bool {
    let side = |axis: usize| distinct(cells.iter().map(|cell| cell[axis].number));
    let different = distinct(cells.iter().map(|cell| [cell[0].number, cell[1].number]));
    cells.len() < FEW || HALF.is_met(different, side(0) * side(1))
}

/// Whether each row is a cell and then the cell that it leads to.
fn are_moves(rows: &[&[Value]]) -> bool {
    let half = rows[0].len() / 2;
    let spans = rows.iter().map(|row| distance(&row[..half], &row[half..]));
    let is_repeated = || {
        let numbers = Vec::from_iter(rows.iter().flat_map(|row| *row).map(|value| value.number));
        !HALF.is_met(distinct(&numbers), numbers.len())
    };
    let sources =
        distinct(rows.iter().map(|row| Vec::from_iter(row[..half].iter().map(|v| v.number))));
    matches!(rows[0].len(), 4 | 6)
        && sources + SLIPS >= RING
        && leaps(spans).is_some_and(|leaps| leaps.len() < MOST_LEAPS && leaps[0] <= LONGEST_MOVE)
        && is_repeated()
}
