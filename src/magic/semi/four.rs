//! Semi-magic tours of 4×n, by matching half-tours.
//!
//! Sainte-Marie: a tour is a half-tour of one domino set, then a half-tour of the other taken
//! backwards, with inner ends two files apart. Number each half from 1 to 2n from its outer end, so
//! that the second's k is the tour's 4n + 1 − k. A file has two cells of each half, so it is magic
//! exactly when the halves have equal sums in it. A rank has one half's cells in its even files and
//! the other's in its odd files, and likewise is magic when those sums are equal. So the second
//! halves go in a table by a hash of their sums, and each first half looks up its partners.
//!
//! Putting the first half in set 0, with its inner end on the left, picks one of a tour's four
//! images.

use super::halves::{FILES, Half, Prefix, Weights};
use super::harvest::{Finds, Harvest, grade};
use super::{Grade, Lines};
use crate::run::{Control, Outcome, scrambled};
use rayon::prelude::*;
use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// Serial loops look for a stop after this many half-tours.
const BATCH: usize = 1 << 14;

pub fn search(files: usize, lines: Lines, harvest: &mut Harvest, control: &Control) -> Outcome<()> {
    control.stage("Matching half-tours");
    // Reversing and mirroring a tour moves its link from the files (end, end + 2) to (last − end,
    // last − end + 2).
    let last = files - 3;
    let links = last / 2 + 1;
    for end in 0..links {
        let report = |percent: usize| control.advance(((100 * end + percent) / links) as u64, 100);
        let seconds = Side::new(files, end + 2, 1, lines);
        let table = Table::new(&seconds, lines == Lines::Long, control)?;
        let firsts = Side::new(files, end, 0, lines);
        let done = AtomicU32::new(0);
        let finds = (firsts.prefixes.par_iter().with_max_len(4))
            .fold(Finds::new, |mut finds, prefix| {
                prefix.complete(files, &firsts.weights, |first| {
                    let mut sums = None;
                    for i in table.bucket(first).filter(|&i| table.halves[i].hash() == first.hash())
                    {
                        let second = table.halves[i];
                        let sums = sums.get_or_insert_with(|| firsts.sums(first));
                        let grade = match table.sums.get(i) {
                            Some(others) => sums.grade_with(others, files, lines),
                            None => sums.grade_with(&seconds.sums(second), files, lines),
                        };
                        if let Some(grade) = grade {
                            finds.add(grade, (first, second));
                        }
                    }
                    !control.stopped()
                });
                report(50 + 50 * (done.fetch_add(1, Relaxed) as usize + 1) / firsts.prefixes.len());
                finds
            })
            .reduce(Finds::new, Finds::followed_by);
        control.check()?;
        let route = |&(first, second): &(Half, Half)| {
            first.unpacked(files, firsts.end).linked_to(&second.unpacked(files, seconds.end))
        };
        harvest.gather(&finds, route)?;
        if 2 * end < last {
            harvest.gather(&finds, |find| route(find).reversed())?;
        }
    }
    Ok(())
}

/// The first halves (in set 0) or the second halves (in set 1) that have one inner end.
struct Side {
    files: usize,
    end: usize,
    set: usize,
    weights: Weights,
    prefixes: Vec<Prefix>,
}

impl Side {
    fn new(files: usize, end: usize, set: usize, lines: Lines) -> Self {
        // Each line that must be magic has one weight. The lower ranks are magic if the upper ranks
        // are.
        let weight = |line: usize, magic: bool| if magic { scrambled(line as u64) } else { 0 };
        let weights = [0, 1].map(|kind| {
            std::array::from_fn(|file| {
                let rank = weight(FILES + kind, lines != Lines::Short && file % 2 == set);
                rank.wrapping_add(weight(file, lines != Lines::Long))
            })
        });
        Self { files, end, set, weights, prefixes: Prefix::all(files, end, &weights) }
    }

    fn sums(&self, half: Half) -> HalfSums {
        let mut sums = HalfSums { files: [0; FILES], ranks: [0; 4] };
        for (number, file) in (1..).zip(half.files(self.files, self.end)) {
            let inner = usize::from(number % 2 == 0);
            let row = if file % 2 == self.set { inner } else { 3 - inner };
            sums.files[file] += number as u8;
            sums.ranks[row] +=
                if self.set == 0 { number } else { 4 * self.files as u16 + 1 - number };
        }
        sums
    }
}

struct HalfSums {
    /// In the half-tour's own numbers.
    files: [u8; FILES],
    /// In the tour's numbers.
    ranks: [u16; 4],
}

impl HalfSums {
    /// `None` if the lines asked for are not magic: the hashes were equal by chance.
    #[inline]
    fn grade_with(&self, second: &Self, files: usize, lines: Lines) -> Option<Grade> {
        let doubled_constant = (files * (4 * files + 1)) as i32;
        let ranks = [0, 1, 2, 3]
            .map(|row| 2 * i32::from(self.ranks[row] + second.ranks[row]) - doubled_constant);
        let excesses = self.files[..files]
            .iter()
            .zip(&second.files)
            .map(|(&a, &b)| i32::from(a) - i32::from(b));
        match lines {
            Lines::Short => (self.files == second.files).then(|| grade(ranks)),
            Lines::Long => (ranks == [0; 4]).then(|| grade(excesses)),
            Lines::Both => (ranks == [0; 4] && self.files == second.files).then_some(Grade::Magic),
        }
    }
}

/// Half-tours in buckets by the top bits of their hashes.
struct Table {
    shift: u32,
    starts: Vec<u32>,
    halves: Vec<Half>,
    /// Empty unless each half has so many partners that its sums are worth keeping.
    sums: Vec<HalfSums>,
}

impl Table {
    fn new(side: &Side, keep_sums: bool, control: &Control) -> Outcome<Self> {
        let lists = side.prefixes.par_iter().with_max_len(4).map(|prefix| {
            let mut list = Vec::new();
            let mut room = Ok(());
            prefix.complete(side.files, &side.weights, |half| {
                room = list.try_reserve(1).map(|()| list.push(half));
                room.is_ok() && !control.stopped()
            });
            room?;
            list.shrink_to_fit();
            control.check().map(|()| list)
        });
        let lists: Vec<Vec<Half>> = lists.collect::<Outcome<_>>()?;
        let total: usize = lists.iter().map(Vec::len).sum();
        let bits = total.max(2).ilog2();
        let shift = 32 - bits;
        let mut starts = zeroed::<u32>((1 << bits) + 1, control)?;
        let mut halves = zeroed(total, control)?;
        let batches = || lists.iter().flat_map(|list| list.chunks(BATCH));
        for batch in batches() {
            control.check()?;
            batch.iter().for_each(|half| starts[(half.hash() >> shift) as usize] += 1);
        }
        for i in 1..starts.len() {
            starts[i] += starts[i - 1];
        }
        // Filling each bucket from its end leaves `starts` at its start.
        for batch in batches() {
            control.check()?;
            for &half in batch {
                let start = &mut starts[(half.hash() >> shift) as usize];
                *start -= 1;
                halves[*start as usize] = half;
            }
        }
        let mut sums = Vec::new();
        if keep_sums {
            sums.try_reserve_exact(total)?;
            for batch in halves.chunks(BATCH) {
                control.check()?;
                sums.extend(batch.iter().map(|&half| side.sums(half)));
            }
        }
        Ok(Self { shift, starts, halves, sums })
    }

    fn bucket(&self, half: Half) -> Range<usize> {
        let bucket = (half.hash() >> self.shift) as usize;
        self.starts[bucket] as usize..self.starts[bucket + 1] as usize
    }
}

fn zeroed<T: Clone + Default>(length: usize, control: &Control) -> Outcome<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(length)?;
    while items.len() < length {
        control.check()?;
        items.resize(length.min(items.len() + BATCH), T::default());
    }
    Ok(items)
}
