//! The ways of pairing loose ends, numbered, and what one more stretch of path does to their
//! numbers.
//!
//! A matching's number is in mixed radix: the last end chooses its mate among the others, and then
//! the rest are matched.

use super::pairings::{MATCHINGS, MAX_ENDS, Mates, Pairings};
use crate::count::frontier::budget::Budget;
use crate::run::{Control, Outcome, filled};
use rayon::prelude::*;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// In a table, a matching on which the splice would close a circuit too soon.
pub const SHORT_CIRCUIT: u32 = u32::MAX;

/// The entries of a table that make one piece of work. It is one of [`MATCHINGS`], so that each
/// piece is all the matchings that follow some first choices.
const PART_LENGTH: usize = MATCHINGS[6] as usize;

const PLACES: u32 = MAX_ENDS + 2;
pub const SPLICES: usize = ((MAX_ENDS / 2 + 1) * PLACES * PLACES * 4) as usize;

/// A new stretch of path between two frontier cells. Each was a loose end and stops being one, or
/// the reverse.
#[derive(Clone, Copy)]
pub struct Splice(u16);

impl Splice {
    /// `ends` counts the loose ends afterwards, and `places` the untouched ends below each of the
    /// two cells.
    #[inline]
    pub fn new(ends: u32, places: [u32; 2], were_ends: [bool; 2]) -> Self {
        let flags = u32::from(were_ends[0]) + 2 * u32::from(were_ends[1]);
        Self((((ends / 2 * PLACES + places[0]) * PLACES + places[1]) * 4 + flags) as u16)
    }

    /// No new stretch.
    #[inline]
    pub fn none(ends: u32) -> Self {
        Self::new(ends, [PLACES - 1; 2], [false; 2])
    }

    #[inline]
    pub fn is_none(self) -> bool {
        u32::from(self.0) / 4 % PLACES == PLACES - 1
    }

    /// Below [`SPLICES`].
    #[inline]
    pub fn code(self) -> usize {
        self.0.into()
    }

    /// What it makes of one matching, worked out with no table. All pairings must have room.
    pub fn image(self, number: u32) -> u32 {
        let (before, after, cells) = self.unpack();
        cells
            .map_or(number, |cells| spliced(mates_of(before, number), [before, after], cells, None))
    }

    /// The ends before and after as sets of places, and the two cells' places if there is a
    /// stretch.
    fn unpack(self) -> (u32, u32, Option<[usize; 2]>) {
        let flags = u32::from(self.0) % 4;
        let code = u32::from(self.0) / 4;
        let ends = code / (PLACES * PLACES) * 2;
        let a = code / PLACES % PLACES;
        let b = code % PLACES + 1;
        if b == PLACES {
            return ((1 << ends) - 1, (1 << ends) - 1, None);
        }
        let all = (1 << (ends + flags.count_ones())) - 1;
        let old = (flags & 1) << a | (flags >> 1) << b;
        (all ^ old ^ (1 << a | 1 << b), all ^ old, Some([a as usize, b as usize]))
    }

    /// The pairs of ends before it, and after.
    pub fn pairs(self) -> [u32; 2] {
        let (before, after, _) = self.unpack();
        [before.count_ones() / 2, after.count_ones() / 2]
    }

    /// Fills the part of the table that begins at `first`. `lists` is empty if all pairings have
    /// room.
    pub fn tabulate(self, first: usize, part: &mut [u32], lists: &[Vec<Mates>]) {
        let (before, after, cells) = self.unpack();
        let Some(cells) = cells else {
            return part.iter_mut().zip(first as u32..).for_each(|(entry, number)| *entry = number);
        };
        let [old_list, new_list] = self.pairs().map(|pairs| lists.get(pairs as usize));
        let mut entries = part.iter_mut();
        let length = entries.len();
        let mut enter = |mates: &[u8; 32]| {
            let number = spliced(*mates, [before, after], cells, new_list);
            entries.next().into_iter().for_each(|entry| *entry = number);
        };
        match old_list {
            Some(list) => list[first..][..length].iter().for_each(|m| enter(&spread(m, before))),
            None => each_matching(before, first, length, &mut [0; 32], &mut enter),
        }
    }
}

/// The number of a matching once a stretch joins the two cells.
#[inline]
fn spliced(
    mut mates: [u8; 32],
    [before, after]: [u32; 2],
    cells: [usize; 2],
    list: Option<&Vec<Mates>>,
) -> u32 {
    let [x, y] = cells.map(|cell| if before >> cell & 1 == 1 { mates[cell] } else { cell as u8 });
    if usize::from(x) == cells[1] {
        return if after == 0 { 0 } else { SHORT_CIRCUIT };
    }
    mates[usize::from(x)] = y;
    mates[usize::from(y)] = x;
    list.map_or_else(|| number_of(after, &mates), |list| place_in(list, after, &mates))
}

fn members(set: u32) -> impl Iterator<Item = usize> {
    (0..PLACES as usize).filter(move |place| set >> place & 1 == 1)
}

/// A listed matching, on the places of a set.
fn spread(listed: &Mates, set: u32) -> [u8; 32] {
    let mut places = [0; 32];
    members(set).zip(&mut places).for_each(|(member, place)| *place = member as u8);
    let mut mates = [0; 32];
    members(set).zip(listed).for_each(|(member, &mate)| mates[member] = places[usize::from(mate)]);
    mates
}

/// A matching that is not listed has paths that cross, and so no partial tour leads to it.
fn place_in(list: &[Mates], set: u32, mates: &[u8; 32]) -> u32 {
    let mut listed = Mates::default();
    for (member, mate) in members(set).zip(&mut listed) {
        *mate = (set & ((1 << mates[member]) - 1)).count_ones() as u8;
    }
    list.binary_search(&listed).map_or(SHORT_CIRCUIT, |place| place as u32)
}

/// Visits `length` matchings of a set in order, from number `first`. They must be all that follow
/// some first choices.
fn each_matching(
    set: u32,
    first: usize,
    length: usize,
    mates: &mut [u8; 32],
    visit: &mut impl FnMut(&[u8; 32]),
) {
    if set == 0 {
        return visit(mates);
    }
    let last = set.ilog2();
    let rest = set ^ 1 << last;
    let each = MATCHINGS[rest.count_ones() as usize / 2] as usize;
    let mut others = rest;
    for choice in 0..(first + length).div_ceil(each) {
        let mate = others.trailing_zeros();
        others &= others - 1;
        if (choice + 1) * each > first {
            mates[last as usize] = mate as u8;
            mates[mate as usize] = last as u8;
            each_matching(rest ^ 1 << mate, first % each, length.min(each), mates, visit);
        }
    }
}

/// The inverse of [`number_of`].
fn mates_of(mut set: u32, mut number: u32) -> [u8; 32] {
    let mut mates = [0; 32];
    for each in MATCHINGS[..set.count_ones() as usize / 2].iter().rev() {
        let last = set.ilog2();
        let mate = (0..number / each).fold(set, |rest, _| rest & (rest - 1)).trailing_zeros();
        number %= each;
        mates[last as usize] = mate as u8;
        mates[mate as usize] = last as u8;
        set ^= 1 << last | 1 << mate;
    }
    mates
}

fn number_of(mut set: u32, mates: &[u8; 32]) -> u32 {
    let mut number = 0;
    let mut ends = set.count_ones();
    while ends > 2 {
        let last = set.ilog2();
        let mate = 1 << mates[last as usize];
        number = number * (ends - 1) + (set & (mate - 1)).count_ones();
        set ^= 1 << last | mate;
        ends -= 2;
    }
    number
}

/// For each splice in use, the number of the matching that it makes of each matching.
pub struct Tables {
    tables: Vec<Vec<u32>>,
    wanted: Vec<AtomicBool>,
    unbuilt: AtomicBool,
    pub bytes: u64,
    pairings: Pairings,
    /// The states of a pattern, for each number of pairs that it may have.
    pub block_sizes: Vec<u32>,
    /// For each number of pairs met so far, unless all pairings have room.
    lists: Vec<Vec<Mates>>,
}

impl Tables {
    pub fn new(pairings: Pairings) -> Self {
        let size = |pairs| pairings.count(pairs) as u32;
        let wanted = (0..SPLICES).map(|_| AtomicBool::new(false)).collect();
        Self {
            tables: vec![Vec::new(); SPLICES],
            wanted,
            unbuilt: AtomicBool::new(false),
            bytes: 0,
            pairings,
            block_sizes: (0..=pairings.most_ends() / 2).map(size).collect(),
            lists: Vec::new(),
        }
    }

    #[inline]
    pub fn want(&self, splice: Splice) {
        let wanted = &self.wanted[splice.code()];
        if !wanted.load(Relaxed) {
            wanted.store(true, Relaxed);
            self.unbuilt.store(true, Relaxed);
        }
    }

    /// Empty unless the splice was wanted before the last [`Self::build`].
    #[inline]
    pub fn of(&self, splice: Splice) -> &[u32] {
        &self.tables[splice.code()]
    }

    /// Builds the tables that are wanted. The budget is for all the tables.
    pub fn build(&mut self, budget: Budget, control: &Control) -> Outcome<()> {
        if !self.unbuilt.swap(false, Relaxed) {
            return Ok(());
        }
        let mut parts = Vec::new();
        for (code, (table, wanted)) in self.tables.iter_mut().zip(&self.wanted).enumerate() {
            if table.is_empty() && wanted.load(Relaxed) {
                let splice = Splice(code as u16);
                let [before, after] = splice.pairs();
                let length = self.block_sizes[before as usize] as usize;
                self.bytes += 4 * length as u64;
                budget.afford(self.bytes)?;
                control.check()?;
                *table = filled(0, length)?;
                while self.pairings != Pairings::All && self.lists.len() as u32 <= before.max(after)
                {
                    self.lists.push(self.pairings.list(self.lists.len() as u32));
                }
                let numbered = table.chunks_mut(PART_LENGTH).enumerate();
                parts.extend(numbered.map(|(i, part)| (splice, i * PART_LENGTH, part)));
            }
        }
        parts.into_par_iter().try_for_each(|(splice, first, part)| {
            splice.tabulate(first, part, &self.lists);
            control.check()
        })
    }
}
