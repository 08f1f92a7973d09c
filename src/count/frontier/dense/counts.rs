//! The counts of a layer, no wider than they need to be, and their passage along the links of a
//! plan.

use super::matching::Tables;
use super::plan::{Link, Plan, Shard};
use crate::count::frontier::budget::Budget;
use crate::run::{Control, Outcome, Undecided};
use bytemuck::{Pod, cast_slice, cast_slice_mut};
use dashu_int::UBig;
use rayon::prelude::*;

/// A long count is held in limbs of this many bits. The rest of each word takes the sums of one
/// step, so that carries wait until its end: a state is fed by at most 256 choices, and by fewer
/// than 32 matchings in each. A last limb that has outgrown its bits is split during the next step.
pub const LIMB_BITS: usize = 50;

/// New words are cleared this many at a time, a few milliseconds' work, between looks at the flag.
const CLEARED_AT_ONCE: usize = 1 << 21;
/// A thread is given no fewer words to clear, since a smaller share is not worth handing over.
const CLEARED_BY_A_THREAD: usize = 1 << 14;
/// The links between two looks at the flag feed about this many states. One may carry millions.
const BATCH_STATES: u64 = 50_000;
/// This many links are enough to make the looks cost nothing.
const MOST_BATCH_LINKS: u64 = 256;

/// The number of partial tours in each state of a layer.
#[derive(Default)]
pub struct Counts {
    words: Vec<u64>,
    /// The words in each count, or 0 while every count fits in half a word.
    limbs: usize,
    /// Whether the next layer needs one more limb.
    full: bool,
}

impl Counts {
    /// A single count of 1, in an empty buffer that may have room for more.
    pub fn one(mut words: Vec<u64>) -> Self {
        words.push(bytemuck::cast([1u32, 0]));
        Self { words, ..Self::default() }
    }

    pub fn of(&self, state: usize) -> UBig {
        if self.limbs == 0 {
            return cast_slice::<u64, u32>(&self.words)[state].into();
        }
        let limbs = &self.words[state * self.limbs..][..self.limbs];
        limbs.iter().rev().fold(UBig::ZERO, |count, &limb| (count << LIMB_BITS) + limb)
    }

    pub fn bytes(&self) -> u64 {
        8 * self.words.len() as u64
    }

    /// Becomes the layer that follows `old`. The budget is for these counts alone.
    pub fn follow(
        &mut self,
        old: &Self,
        plan: &Plan,
        tables: &Tables,
        budget: Budget,
        control: &Control,
    ) -> Outcome<()> {
        let states = u64::from(plan.layer.states);
        if old.limbs == 0 {
            self.lengthen(states.div_ceil(2), budget, control)?;
            let old = cast_slice(&old.words);
            let add = |links: &[Link], new: &mut [u32]| add_halves(links, tables, old, new);
            if !each_shard(plan, cast_slice_mut(&mut self.words), 1, add, |_| false, control)? {
                self.limbs = 0;
                self.full = false;
                return Ok(());
            }
        }
        let limbs = old.limbs.max(1) + usize::from(old.full);
        self.lengthen(states * limbs as u64, budget, control)?;
        let add = |links: &[Link], new: &mut [u64]| {
            match (old.limbs, limbs) {
                (0, _) => feed(links, tables, cast_slice(&old.words), new, |sum, &count: &u32| {
                    *sum += u64::from(count)
                }),
                (1, 1) => add::<1>(links, tables, &old.words, new),
                (2, 2) => add::<2>(links, tables, &old.words, new),
                (3, 3) => add::<3>(links, tables, &old.words, new),
                (4, 4) => add::<4>(links, tables, &old.words, new),
                _ => add_long(links, tables, old, new, limbs),
            }
            false
        };
        let finish = |words: &mut [u64]| carry(words, limbs) >> LIMB_BITS != 0;
        self.full = each_shard(plan, &mut self.words, limbs, add, finish, control)?;
        self.limbs = limbs;
        Ok(())
    }

    /// The pool touches the new pages.
    fn lengthen(&mut self, length: u64, budget: Budget, control: &Control) -> Outcome<()> {
        budget.afford(self.bytes().max(8 * length))?;
        let length = usize::try_from(length).map_err(|_| Undecided::OutOfMemory)?;
        let words = &mut self.words;
        words.try_reserve_exact(length.saturating_sub(words.len()))?;
        while words.len() < length {
            control.check()?;
            let zeros = rayon::iter::repeat_n(0, (length - words.len()).min(CLEARED_AT_ONCE));
            words.par_extend(zeros.with_min_len(CLEARED_BY_A_THREAD));
        }
        Ok(())
    }
}

/// Clears each shard's counts, which have `width` items each, adds its links and finishes it. Says
/// whether `add` or `finish` ever found the counts too narrow.
fn each_shard<T: Pod + Send>(
    plan: &Plan,
    mut rest: &mut [T],
    width: usize,
    add: impl Fn(&[Link], &mut [T]) -> bool + Sync,
    finish: impl Fn(&mut [T]) -> bool + Sync,
    control: &Control,
) -> Outcome<bool> {
    let part = |shard: &Shard| rest.split_off_mut(..shard.states as usize * width);
    let parts = Vec::from_iter(plan.shards.iter().map_while(part));
    let fill = |(shard, counts): (&Shard, &mut [T])| {
        counts.fill(T::zeroed());
        let mut narrow = false;
        let batch = shard.links.len() as u64 * BATCH_STATES / shard.states.max(1);
        for links in shard.links.chunks(batch.clamp(1, MOST_BATCH_LINKS) as usize) {
            control.check()?;
            narrow |= add(links, counts);
        }
        Ok(narrow | finish(counts))
    };
    plan.shards.par_iter().zip(parts).map(fill).try_reduce(|| false, |a, b| Ok(a | b))
}

/// Adds each state's count into that of the state which it feeds.
#[inline]
fn feed<Old, New>(
    links: &[Link],
    tables: &Tables,
    old: &[Old],
    new: &mut [New],
    mut add: impl FnMut(&mut New, &Old),
) {
    for link in links {
        let block = &mut new[link.to as usize..];
        let table = tables.of(link.splice);
        let counts = &old[link.from as usize..][..table.len()];
        if link.splice.is_none() {
            // With no table to look up, the compiler adds several counts at a time.
            block.iter_mut().zip(counts).for_each(|(sum, count)| add(sum, count));
            continue;
        }
        for (&to, count) in table.iter().zip(counts) {
            // A short circuit has a number beyond every block.
            if let Some(sum) = block.get_mut(to as usize) {
                add(sum, count);
            }
        }
    }
}

/// Says whether a sum overflowed.
fn add_halves(links: &[Link], tables: &Tables, old: &[u32], new: &mut [u32]) -> bool {
    let mut bits = 0;
    feed(links, tables, old, new, |sum, &count| {
        let whole = u64::from(*sum) + u64::from(count);
        *sum = whole as u32;
        bits |= whole;
    });
    bits >> 32 != 0
}

fn add<const LIMBS: usize>(links: &[Link], tables: &Tables, old: &[u64], new: &mut [u64]) {
    let old = old.as_chunks::<LIMBS>().0;
    let new = new.as_chunks_mut::<LIMBS>().0;
    feed(links, tables, old, new, |sum, count| {
        *sum = std::array::from_fn(|limb| sum[limb] + count[limb])
    });
}

fn add_long(links: &[Link], tables: &Tables, old: &Counts, new: &mut [u64], limbs: usize) {
    for link in links {
        let block = &mut new[link.to as usize * limbs..];
        let states = block.len() / limbs;
        let counts = old.words[link.from as usize * old.limbs..].chunks_exact(old.limbs);
        for (&to, count) in
            tables.of(link.splice).iter().zip(counts).filter(|&(&to, _)| (to as usize) < states)
        {
            let sum = &mut block[to as usize * limbs..][..limbs];
            sum.iter_mut().zip(count).for_each(|(sum, limb)| *sum += limb & ((1 << LIMB_BITS) - 1));
            sum[limbs - 1] += count[old.limbs - 1] >> LIMB_BITS;
        }
    }
}

/// Carries into each count's last limb, and gives the union of the bits of those limbs.
fn carry(words: &mut [u64], limbs: usize) -> u64 {
    if limbs == 1 {
        return words.iter().fold(0, |bits, word| bits | word);
    }
    words.chunks_exact_mut(limbs).fold(0, |bits, count| {
        for limb in 1..limbs {
            count[limb] += count[limb - 1] >> LIMB_BITS;
            count[limb - 1] &= (1 << LIMB_BITS) - 1;
        }
        bits | count[limbs - 1]
    })
}
