//! Where one route ends and the next begins.
//!
//! Layout alone cannot tell: an empty line may part two tours, two layers of a box, or two ranks of
//! one grid. But a tour uses each number, or each cell, once. So once the text has begun to repeat
//! itself, it is cut at the strongest boundary so far.

use crate::notation::RING;
use crate::notation::scan::sheet::{Gap, Kind, Row, Setting};
use crate::notation::share::MOST;
use std::collections::BTreeSet;

/// Whether values repeat is judged on so many: coordinates do by then, and a grid's numbers do not.
pub const HEAD_VALUES: usize = 36;
/// Fewer repeats than this are slips.
const LEAST_REPEATS: usize = 3;
/// So many repeats in a row are another route, however long the last was.
const CLEAR_STREAK: usize = 12;

/// Runs of rows of one kind and, across a gap, of one length.
pub fn groups(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(|row, next| {
        let is_double_spaced = [row.gap, next.gap] == [Gap::Space; 2] && !row.is_cell();
        let is_near = next.gap < Gap::Space || is_double_spaced;
        let set_alike = row.is_cell() == next.is_cell();
        let fits = if row.len == next.len {
            is_near || set_alike
        } else {
            is_near && (set_alike || next.gap == Gap::None)
        };
        // Lines of chatter, and then a grid.
        let is_chatter = |line: &Row, rank: &Row| {
            line.words != 0 && line.len <= 2 && rank.words == 0 && rank.len > 2
        };
        let fits =
            fits && !(next.gap > Gap::None && (is_chatter(row, next) || is_chatter(next, row)));
        let are_arrows = [row.setting, next.setting] == [Setting::Arrows; 2];
        row.kind == next.kind && (fits || are_arrows || row.kind != Kind::Numbers)
    })
}

/// The rows of each route. `keys` gives a row's numbers or cells, as numbers in these `radices`.
pub fn runs<'a, K: Iterator<Item = u32>>(
    mut rows: &'a [Row],
    radices: &[u32],
    keys: impl Fn(&Row) -> K,
) -> Vec<&'a [Row]> {
    let mut seen = Seen::default();
    let mut runs = Vec::new();
    while !rows.is_empty() {
        let mut length = first_run(rows, radices, &keys, &mut seen);
        seen.clear();
        length += usize::from(closes(rows, length, &keys));
        runs.extend(rows.split_off(..length));
    }
    runs
}

/// Whether a gap comes before the rows, and a lesser one between the first two.
pub fn is_set_apart(rows: &[Row]) -> bool {
    rows[0].gap >= Gap::Space && rows.get(1).is_none_or(|next| next.gap < rows[0].gap)
}

/// A place to cut. The greatest is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Boundary {
    /// The keys before it fill their box.
    complete: bool,
    gap: Gap,
    /// Peaks where the new keys give way to repeats.
    novelty: isize,
    row: usize,
    keys: usize,
    repeats: usize,
}

/// The number of rows in the first route.
fn first_run<K: Iterator<Item = u32>>(
    rows: &[Row],
    radices: &[u32],
    keys_of: impl Fn(&Row) -> K,
    seen: &mut Seen,
) -> usize {
    let mut best: Option<Boundary> = None;
    let mut extents = vec![(u32::MAX, 0); radices.len()];
    let mut keys = 0;
    let mut repeats = 0;
    let mut streak = 0;
    let mut size = 0;
    for (i, row) in rows.iter().enumerate() {
        if keys >= RING || (keys > 0 && is_set_apart(&rows[i..])) {
            let complete = keys >= RING && keys == size;
            let novelty = keys as isize - 2 * repeats as isize;
            best =
                best.max(Some(Boundary { complete, gap: row.gap, novelty, row: i, keys, repeats }));
        }
        for mut key in keys_of(row) {
            let is_new = seen.insert(key);
            keys += usize::from(is_new);
            repeats += usize::from(!is_new);
            streak = if is_new { 0 } else { streak + 1 };
            let mut grows = false;
            for (axis, (low, high)) in extents.iter_mut().enumerate().rev() {
                let digit = if axis == 0 { key } else { key % radices[axis] };
                key = if axis == 0 { 0 } else { key / radices[axis] };
                grows |= digit < *low || digit > *high;
                *low = digit.min(*low);
                *high = digit.max(*high);
            }
            if grows {
                size = extents.iter().map(|(low, high)| (high - low + 1) as usize).product();
            }
        }
        let Some(best) = best.filter(|best| repeats - best.repeats >= LEAST_REPEATS) else {
            continue;
        };
        let is_last = i + 1 == rows.len() && (best.complete || best.gap >= Gap::Space);
        let is_plain = best.complete && best.gap > Gap::None;
        if MOST.is_met(repeats - best.repeats, best.keys)
            || streak >= CLEAR_STREAK
            || is_last
            || is_plain
        {
            return best.row;
        }
    }
    rows.len()
}

/// Whether the row after the first `length` repeats their start to close them, and does not open
/// the next route: that route then has the cell too.
fn closes<K: Iterator<Item = u32>>(rows: &[Row], length: usize, keys: impl Fn(&Row) -> K) -> bool {
    let is_start = |row: &Row| keys(row).eq(keys(&rows[0])) && keys(row).count() == 1;
    match &rows[length..] {
        [row, rest @ ..] if is_start(row) && rest.first().is_some_and(|n| n.gap >= row.gap) => {
            rest.iter().take(length - 1).any(is_start)
        }
        _ => false,
    }
}

/// A set of small numbers.
#[derive(Default)]
struct Seen {
    words: Vec<u64>,
    /// The words that are not 0.
    used: Vec<usize>,
}

impl Seen {
    /// Whether the key is new.
    fn insert(&mut self, key: u32) -> bool {
        let word = key as usize / 64;
        if word >= self.words.len() {
            self.words.resize(word + 1, 0);
        }
        let before = self.words[word];
        if before == 0 {
            self.used.push(word);
        }
        self.words[word] |= 1 << (key % 64);
        self.words[word] != before
    }

    fn clear(&mut self) {
        self.used.drain(..).for_each(|word| self.words[word] = 0);
    }
}

/// How many of the items differ.
pub fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> usize {
    BTreeSet::from_iter(items).len()
}
