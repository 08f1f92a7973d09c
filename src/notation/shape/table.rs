//! Rows squared up as a table, with its empty cells. What its margins are, and what its cells mean,
//! is for whoever asks it for a tour or for clues.

use crate::board::MAX_CELLS;
use crate::notation::Context;
use crate::notation::account::Role;
use crate::notation::scan::sheet::{Gap, Row, Setting, Sheet, Voids};
use crate::notation::scan::token::{EMPTY, NOTHING, Value};
use std::ops::Range;

/// A row with its values.
#[derive(Clone)]
pub struct Rank {
    pub row: Row,
    pub values: Vec<Value>,
}

impl Rank {
    pub fn of(sheet: &Sheet, row: &Row) -> Self {
        Self { row: *row, values: sheet.core(row).into() }
    }

    /// Its length up to the last value that is not empty.
    pub fn filled(&self) -> usize {
        self.values.iter().rposition(|value| value.number != EMPTY).map_or(0, |last| last + 1)
    }

    pub fn numbers(&self) -> Vec<u32> {
        self.values.iter().filter(|value| value.is_whole()).map(|value| value.number).collect()
    }

    /// How many of these lines of empty fields are ranks of its table: those that are as wide as
    /// it is, but for a delimiter at the end.
    pub fn empty_ranks(&self, voids: Voids) -> usize {
        let fits = usize::from(voids.width).abs_diff(self.values.len()) <= 1;
        if fits && self.row.setting == Setting::Delimited { voids.count.into() } else { 0 }
    }

    /// The columns of the text that each value covers.
    pub fn spans(&self) -> impl Iterator<Item = Range<u32>> {
        let mut start = self.row.origin;
        self.values.iter().map(move |value| {
            let (width, extra_bytes) = value.extent();
            start += extra_bytes;
            let end = value.end.saturating_sub(start);
            end.saturating_sub(width)..end
        })
    }
}

#[derive(Clone)]
pub struct Table {
    pub width: usize,
    /// In reading order.
    pub values: Vec<Value>,
    /// For each rank, whether a gap comes before it.
    pub gaps: Vec<bool>,
}

impl Table {
    /// The rows as they stand, if they are of one length.
    pub fn plain(sheet: &Sheet, rows: &[Row]) -> Option<Self> {
        let width = rows[0].len as usize;
        rows.iter().all(|row| row.len as usize == width).then(|| {
            let mut values = Vec::with_capacity(width * rows.len());
            rows.iter().for_each(|row| values.extend_from_slice(sheet.core(row)));
            Self { width, values, gaps: rows.iter().map(|row| row.gap >= Gap::Space).collect() }
        })
    }

    /// The ranks, filled out on the right. `rim` is the number of empty ranks above and below
    /// them; with `None`, lines of empty fields are only gaps.
    pub fn padded(ranks: &[Rank], rim: Option<[usize; 2]>) -> Self {
        let width = ranks.iter().map(|rank| rank.values.len()).max().unwrap_or(0);
        let mut table = Self { width, values: Vec::new(), gaps: Vec::new() };
        for (i, rank) in ranks.iter().enumerate() {
            let empty = match rim {
                None => 0,
                Some([above, _]) if i == 0 => above,
                Some(_) => rank.empty_ranks(rank.row.voids_above),
            };
            table.add_empty_ranks(empty);
            table.gaps.push(rank.row.gap >= Gap::Space && empty == 0);
            table.values.extend(&rank.values);
        }
        table.add_empty_ranks(rim.map_or(0, |[_, below]| below));
        table
    }

    fn add_empty_ranks(&mut self, count: usize) {
        self.gaps.extend(std::iter::repeat_n(false, count));
        self.values.resize(self.gaps.len() * self.width, NOTHING);
    }

    pub fn column(&self, x: usize) -> impl Iterator<Item = &Value> + Clone {
        self.values.iter().skip(x).step_by(self.width)
    }

    /// What it drops are labels.
    pub fn keep_columns(&mut self, keep: impl Fn(usize) -> bool, context: &Context) {
        let mut columns = (0..self.width).cycle();
        self.values.retain(|&value| {
            context.note(value, Role::Label);
            columns.next().is_some_and(&keep)
        });
        self.width = (0..self.width).filter(|&x| keep(x)).count();
    }
}

/// The empty ranks above and below, as [`Table::padded`] takes them.
pub fn rim(ranks: &[Rank]) -> [usize; 2] {
    let (first, last) = (&ranks[0], &ranks[ranks.len() - 1]);
    [first.empty_ranks(first.row.voids_above), last.empty_ranks(last.row.voids_below)]
}

/// Whether [`Table::padded`] could make a board of them, with room for margins.
pub fn is_within_limit(ranks: &[Rank]) -> bool {
    let width = ranks.iter().map(|rank| rank.values.len()).max().unwrap_or(0);
    let empty = ranks.iter().map(|rank| rank.empty_ranks(rank.row.voids_above));
    let height = ranks.len() + empty.sum::<usize>() + rim(ranks)[1];
    width.saturating_mul(height) <= 2 * MAX_CELLS as usize
}

/// Ranks whose values stand in columns, with `space` wherever a rank has none. `None` if they do
/// not line up, or only end early: that is a slip and not a shape, since nothing shows where.
pub fn aligned(ranks: &[Rank], space: Value) -> Option<Vec<Rank>> {
    let mut spans = Vec::from_iter(ranks.iter().flat_map(Rank::spans));
    spans.sort_unstable_by_key(|span| span.start);
    let mut columns: Vec<Range<u32>> = Vec::new();
    for span in spans {
        match columns.last_mut() {
            _ if span.is_empty() => return None,
            Some(last) if span.start < last.end => last.end = last.end.max(span.end),
            Some(last) if span.start == last.end => return None,
            _ => columns.push(span),
        }
    }
    let places = places(&columns);
    let width = places.last()? + 1;
    if width * ranks.len() > MAX_CELLS as usize {
        return None;
    }
    let mut is_shaped = false;
    let spread = |rank: &Rank| {
        let mut values = vec![None; width];
        for (i, (span, &value)) in rank.spans().zip(&rank.values).enumerate() {
            let column = columns.partition_point(|column| column.end < span.end);
            is_shaped |= column != i;
            if values[places[column]].replace(value).is_some() {
                return None;
            }
        }
        Some(Rank { row: rank.row, values: values.iter().map(|v| v.unwrap_or(space)).collect() })
    };
    let ranks = ranks.iter().map(spread).collect::<Option<_>>()?;
    is_shaped.then_some(ranks)
}

/// The file of each column. Where their spacing is even, a wider space is a file with nothing in it.
fn places(columns: &[Range<u32>]) -> Vec<usize> {
    let edges: [fn(&Range<u32>) -> u32; 2] = [|column| column.end, |column| column.start];
    let evenly = |edge: fn(&Range<u32>) -> u32| {
        let pitch = columns.windows(2).map(|pair| edge(&pair[1]) - edge(&pair[0])).min()?;
        let offsets = columns.iter().map(|column| edge(column) - edge(&columns[0]));
        offsets.map(|x| x.is_multiple_of(pitch).then_some((x / pitch) as usize)).collect()
    };
    edges.into_iter().find_map(evenly).unwrap_or_else(|| (0..columns.len()).collect())
}

/// Whether the numbers count up from 0 or 1, or down to it.
pub fn is_count(numbers: &[u32]) -> bool {
    let count = |first: u32| (first..).take(numbers.len());
    match *numbers {
        [first, .., last] => {
            (first <= 1 && numbers.iter().copied().eq(count(first)))
                || (last <= 1 && numbers.iter().rev().copied().eq(count(last)))
        }
        _ => false,
    }
}
