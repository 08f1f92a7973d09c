//! The circuits that the states of two blocks make: those of each two whose matchings form one ring.
//!
//! Trying every two would cost the square of a block. So the far half's paths are spliced into the
//! near block one at a time, and all far matchings that begin alike share that work.

use super::block::{Block, COUNT_BITS};
use super::splices::Splices;
use crate::count::frontier::dense::{MATCHINGS, SHORT_CIRCUIT, Splice};
use crate::run::{Control, Outcome, zeroed};
use std::sync::OnceLock;

/// A matching's number and its count, in one word.
#[derive(Clone, Copy)]
struct State(u64);

impl State {
    fn new(matching: u32, count: u64) -> Self {
        Self(u64::from(matching) << COUNT_BITS | count)
    }

    fn matching(self) -> u32 {
        (self.0 >> COUNT_BITS) as u32
    }

    fn count(self) -> u64 {
        self.0 & ((1 << COUNT_BITS) - 1)
    }
}

/// What one thread joins its blocks with.
#[derive(Default)]
pub struct Bench {
    /// For the near counts after each path.
    room: Vec<u64>,
    /// The far block, unpacked.
    states: Vec<State>,
}

/// The loose ends that are still to be joined.
#[derive(Clone, Copy)]
pub struct Ends {
    pub pairs: usize,
    /// So many of the highest are at cells that the reflection fixes.
    pub fixed: usize,
    /// Whether the lowest is the hub.
    pub has_hub: bool,
}

impl Ends {
    fn mates(self) -> usize {
        2 * self.pairs - 1
    }

    /// The near half's place for one of the far half's ends.
    #[inline]
    fn seen(self, end: usize) -> usize {
        let reversed = usize::from(self.has_hub)..2 * self.pairs - self.fixed;
        if reversed.contains(&end) { reversed.start + reversed.end - 1 - end } else { end }
    }

    /// The ends of the far path from its last end to the one at `mate`, as the near half sees them,
    /// the lower first.
    #[inline]
    fn places(self, mate: usize) -> [usize; 2] {
        let [a, b] = [self.seen(self.mates()), self.seen(mate)];
        [a.min(b), a.max(b)]
    }

    fn path(self, mate: usize) -> Splice {
        let [a, b] = self.places(mate).map(|place| place as u32);
        Splice::new(self.mates() as u32 - 1, [a, b - 1], [true; 2])
    }

    #[inline]
    fn without(self, mate: usize) -> Self {
        let is_mate_fixed = mate + self.fixed > self.mates();
        Self {
            pairs: self.pairs - 1,
            fixed: self.fixed.saturating_sub(1 + usize::from(is_mate_fixed)),
            has_hub: self.has_hub && mate != 0,
        }
    }

    /// The far states, which are numbered from `first`, by the mate of their last end. Each run
    /// comes with the number that it begins at.
    #[inline]
    fn runs(self, mut far: &[State], first: u32) -> impl Iterator<Item = (usize, &[State], u32)> {
        let each = MATCHINGS[self.pairs - 1];
        std::iter::from_fn(move || {
            let mate = (far.first()?.matching() - first) / each;
            let start = first + mate * each;
            let length = far.partition_point(|state| state.matching() < start + each);
            Some((mate as usize, far.split_off(..length)?, start))
        })
    }
}

/// For each path, the near matchings that lead to each shorter one, side by side.
struct Gathers([Vec<OnceLock<Vec<u32>>>; MATCHINGS.len()]);

impl Gathers {
    fn new() -> Self {
        Self(std::array::from_fn(|pairs| vec![OnceLock::new(); 4 * pairs * pairs]))
    }

    #[inline]
    fn of(&self, ends: Ends, mate: usize) -> &[u32] {
        let [a, b] = ends.places(mate);
        self.0[ends.pairs][2 * ends.pairs * a + b].get_or_init(|| {
            let mut table = vec![0; MATCHINGS[ends.pairs] as usize];
            ends.path(mate).tabulate(0, &mut table, &[]);
            let mut sources = Vec::from_iter(0..table.len() as u32);
            sources.retain(|&source| table[source as usize] != SHORT_CIRCUIT);
            sources.sort_by_key(|&source| table[source as usize]);
            sources
        })
    }
}

pub struct Joiner<'a> {
    splices: &'a Splices,
    gathers: Gathers,
    control: &'a Control<'a>,
}

impl<'a> Joiner<'a> {
    pub fn new(splices: &'a Splices, control: &'a Control) -> Self {
        Self { splices, gathers: Gathers::new(), control }
    }

    /// There must be loose ends. The first path is spliced into the packed near block, and gives a
    /// count for every shorter matching.
    pub fn blocks(&self, near: Block, far: Block, ends: Ends, bench: &mut Bench) -> Outcome<u128> {
        let Bench { room, states } = bench;
        states.clear();
        states.try_reserve(far.shape.states as usize)?;
        far.each(|matching, count| states.push(State::new(matching, count)));
        let far = &states[..];
        let needed = MATCHINGS[..ends.pairs].iter().sum::<u32>() as usize + 1;
        if room.len() < needed {
            *room = zeroed(needed)?;
        }
        let length = MATCHINGS[ends.pairs - 1] as usize;
        let (counts, room) = room.split_at_mut(length + 1);
        let mut total = 0;
        for (mate, far, first) in ends.runs(far, 0) {
            self.control.check()?;
            counts.fill(0);
            self.splices.apply(ends.path(mate), near, |matching, count| {
                // A short circuit's count goes to the spare word, which saves a branch.
                counts[length.min(matching as usize)] += count;
            });
            total += self.rings(counts, far, first, ends.without(mate), room);
        }
        Ok(total)
    }

    fn rings(&self, near: &[u64], far: &[State], first: u32, ends: Ends, room: &mut [u64]) -> u128 {
        match ends.pairs {
            // The last path closes the ring, if the first has not.
            0 | 1 => return u128::from(near[0]) * u128::from(far[0].count()),
            2 => return rings_of_four(near, far, first, ends),
            _ => {}
        }
        let (counts, room) = room.split_at_mut(MATCHINGS[ends.pairs - 1] as usize);
        let mut total = 0;
        for (mate, far, first) in ends.runs(far, first) {
            // A shorter matching comes from any of its paths, cut open either way round.
            let sources = self.gathers.of(ends, mate).chunks_exact(ends.mates() - 1);
            for (sum, sources) in counts.iter_mut().zip(sources) {
                *sum = sources.iter().map(|&source| near[source as usize]).sum();
            }
            total += self.rings(counts, far, first, ends.without(mate), room);
        }
        total
    }
}

/// Two matchings of four ends make one ring unless they are the same.
#[inline]
fn rings_of_four(near: &[u64], far: &[State], first: u32, ends: Ends) -> u128 {
    let all = near[0] + near[1] + near[2];
    let rings = |state: &State| {
        // A matching of four is numbered by the mate of the last.
        let [a, b] = ends.places((state.matching() - first) as usize);
        let same = if b == 3 { a } else { 3 - a - b };
        u128::from(all - near[same]) * u128::from(state.count())
    };
    far.iter().map(rings).sum()
}
