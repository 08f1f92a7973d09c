//! Squares up the rows of one grid, and takes off the labels and sums beside it.

use super::layout::usual;
use crate::board::MAX_CELLS;
use crate::error::{Result, refuse};
use crate::notation::account::Role;
use crate::notation::scan::sheet::{Gap, Row, Setting, Sheet};
use crate::notation::scan::token::{EMPTY, END, NOTHING, PIECE, START, Value, WORD};
use crate::notation::tours::margins::{Rank, is_count, total, without_margins};
use crate::notation::{Context, ReadError};
use std::collections::BTreeSet;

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

    /// The grid in rows that may be ragged or decorated.
    pub fn tidy(sheet: &Sheet, rows: &[Row], context: &Context) -> Result<Self> {
        let ranks = rows.iter().map(|&row| Rank { row, values: sheet.core(&row).into() });
        let mut ranks = without_margins(side_by_side(ranks.collect()), context);
        let usual = usual(ranks.iter().map(Rank::filled));
        for rank in ranks.iter_mut().filter(|rank| rank.filled() > usual) {
            rank.values.retain(|value| value.number != WORD);
        }
        let width = ranks.iter().map(|rank| rank.values.len()).max().unwrap_or(0);
        if width.saturating_mul(ranks.len()) > 2 * MAX_CELLS as usize {
            refuse!(ReadError::GridTooLarge { line: rows[0].line });
        }
        // Blank fields at the end of a line may be left off.
        let has_blanks = context.blanks_are_holes.is_some()
            || ranks.iter().any(|rank| rank.values[..rank.filled()].contains(&NOTHING));
        let is_open = |rank: &Rank| {
            rank.values.len() == width
                || (has_blanks && (rank.row.setting == Setting::Delimited || rank.filled() == 1))
        };
        let odd = ranks.iter().find(|rank| rank.filled() != usual);
        if let Some(odd) = odd.filter(|_| !ranks.iter().all(is_open)) {
            let ragged = ReadError::GridRagged { line: odd.row.line, cells: odd.filled(), usual };
            ranks = aligned(&ranks).ok_or(ragged)?;
        }
        let mut table = Self::padded(&ranks);
        table.drop_columns(ranks.iter().all(opens_with_a_dot), context);
        Ok(table)
    }

    /// In a grid whose blanks are empty fields, a row of them is a blank rank.
    fn padded(ranks: &[Rank]) -> Self {
        let width = ranks.iter().map(|rank| rank.values.len()).max().unwrap_or(0);
        let voids: usize = ranks[1..].iter().map(|rank| usize::from(rank.row.voids)).sum();
        let voids_count = (1..ranks.len() - 1).contains(&voids)
            && ranks.iter().any(|rank| rank.values[..rank.filled()].contains(&NOTHING));
        let mut table = Self { width, values: Vec::new(), gaps: Vec::new() };
        for (i, Rank { row, values }) in ranks.iter().enumerate() {
            let voids = if voids_count && i > 0 { row.voids.into() } else { 0 };
            table.gaps.extend(std::iter::repeat_n(false, voids));
            table.values.resize(table.gaps.len() * width, NOTHING);
            table.gaps.push(row.gap >= Gap::Space && !voids_count);
            table.values.extend(values);
        }
        table.values.resize(table.gaps.len() * width, NOTHING);
        table
    }

    fn column(&self, x: usize) -> impl Iterator<Item = u32> + Clone {
        self.values.iter().skip(x).step_by(self.width).map(|value| value.number)
    }

    fn keep_columns(&mut self, keep: impl Fn(usize) -> bool, context: &Context) {
        let mut columns = (0..self.width).cycle();
        self.values.retain(|&value| {
            context.note(value, Role::Label);
            columns.next().is_some_and(&keep)
        });
        self.width = (0..self.width).filter(|&x| keep(x)).count();
    }

    /// Empty margins, a comment's mark, labels and sums.
    fn drop_columns(&mut self, dotted: bool, context: &Context) {
        let all = |x: usize, marks: &[u32]| self.column(x).all(|number| marks.contains(&number));
        let is_void = |x: usize| {
            all(x, &[EMPTY]) || self.gaps.len() > 2 && all(x, &[WORD, START, END, PIECE])
        };
        let void = Vec::from_iter((0..self.width).map(is_void));
        let Some(first) = void.iter().position(|&void| !void) else { return };
        let last = void.iter().rposition(|&void| !void).unwrap_or(first);
        let column = |x: usize| self.values.iter().skip(x).step_by(self.width);
        let lacks = |from: usize, is_blank: fn(&Value) -> bool| {
            (from..self.width).all(|x| void[x] || !column(x).any(is_blank))
        };
        let is_comment =
            column(first).all(Value::is_hole) || (dotted && lacks(first + 1, Value::is_blank));
        let first = first + usize::from(is_comment && last > first + 2);
        let spaced_out = lacks(0, |value| value.number == EMPTY);
        self.keep_columns(|x| (first..=last).contains(&x) && !(spaced_out && void[x]), context);
        if self.gaps.len() < 2 || self.width < 3 {
            return;
        }
        if self.is_labels(0) {
            self.keep_columns(|x| x > 0, context);
        }
        let labels = Some(self.width - 1).filter(|&x| self.is_labels(x));
        if let Some(margin) = (3..self.width).find(|&x| self.is_sums(x)).or(labels) {
            self.keep_columns(|x| x < margin, context);
        }
    }

    fn is_sums(&self, x: usize) -> bool {
        let adds_up = |rank: &&[Value]| {
            rank[x].is_positive() && total(&rank[..x]) == u64::from(rank[x].number)
        };
        let ranks = self.values.chunks(self.width);
        // The first two ranks settle most columns, which keeps this linear.
        ranks.clone().take(2).any(|rank| rank[x].number as usize > x && adds_up(&rank))
            && 4 * ranks.filter(adds_up).count() >= 3 * self.gaps.len()
    }

    /// Whether the column counts the ranks, afresh in each layer, or gives them all one number; and
    /// repeats a number of the grid.
    fn is_labels(&self, x: usize) -> bool {
        let labels = Vec::from_iter(self.column(x));
        let layer = (1..labels.len()).find(|&i| labels[i] == labels[0]).unwrap_or(labels.len());
        let counts = labels.chunks(layer).all(|labels| is_count(labels) && labels.len() == layer);
        let most = labels.iter().copied().max().unwrap_or(0);
        let others = self.values.iter().enumerate().filter(|(i, _)| i % self.width != x);
        let repeats = || others.clone().any(|(_, value)| (1..=most).contains(&value.number));
        let is_constant = self.values[x].is_positive() && labels.iter().all(|&n| n == labels[0]);
        (counts && repeats()) || (is_constant && labels.len() > 2)
    }
}

/// Some programs print a dot in the first column, to keep a line's spaces.
fn opens_with_a_dot(rank: &Rank) -> bool {
    matches!(rank.values[..], [dot, next, ..]
        if dot.is_blank() && dot.end == rank.row.origin + 1 && next.end > dot.end + 2)
}

/// MATLAB and Octave print a wide matrix in blocks of columns.
fn side_by_side(ranks: Vec<Rank>) -> Vec<Rank> {
    let mut blocks = ranks.chunk_by(|_, rank| rank.row.gap != Gap::Columns);
    let height = blocks.clone().next().map_or(0, <[_]>::len);
    if height == ranks.len() || blocks.clone().any(|block| block.len() != height) {
        return ranks;
    }
    let mut joined = blocks.next().unwrap_or_default().to_vec();
    for (y, rank) in blocks.flat_map(|block| block.iter().enumerate()) {
        joined[y].values.extend(&rank.values);
    }
    joined
}

/// Ranks that leave cells blank with spaces, if their numbers line up on the right or on the left.
fn aligned(ranks: &[Rank]) -> Option<Vec<Rank>> {
    [false, true].into_iter().find_map(|left| {
        let place = |rank: &Rank, value: &Value| {
            let digits = if left && value.is_positive() { value.number.ilog10() } else { 0 };
            value.end.saturating_sub(rank.row.origin + digits)
        };
        let places_of = |rank: &Rank| Vec::from_iter(rank.values.iter().map(|v| place(rank, v)));
        let places = Vec::from_iter(BTreeSet::from_iter(ranks.iter().flat_map(places_of)));
        let pitch = places.windows(2).map(|pair| pair[1] - pair[0]).min()?;
        // A rank that is merely short, with nothing to show where, is a slip and not a shape.
        let is_shaped = ranks.iter().any(|rank| !places.starts_with(&places_of(rank)));
        if pitch < 2
            || places[0] == 0
            || places.len() * ranks.len() > MAX_CELLS as usize
            || !is_shaped
        {
            return None;
        }
        let spread = |rank: &Rank| {
            let mut values = vec![NOTHING; places.len()];
            for value in &rank.values {
                let slot = &mut values[places.binary_search(&place(rank, value)).ok()?];
                (std::mem::replace(slot, *value) == NOTHING).then_some(())?;
            }
            Some(Rank { row: rank.row, values })
        };
        ranks.iter().map(spread).collect()
    })
}
