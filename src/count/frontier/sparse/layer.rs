//! The states between two turns, each with its count, and their passage through a turn.

use super::key::Key;
use super::step::Step;
use crate::count::frontier::budget::Budget;
use crate::run::{Control, Outcome};
use dashu_int::UBig;
use rayon::prelude::*;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// About this many states make a bucket, so that its table stays in the cache.
const BUCKET_STATES: usize = 2048;
const MAX_BUCKETS: usize = 1 << 15;
/// The buckets are shared out in at most this many groups, each of which is one piece of work.
const MAX_GROUPS: usize = 64;
/// A count is given another limb when its last passes this many bits. The rest take one turn's
/// sums: a state is fed by far fewer than 2^14 others.
const LIMB_LIMIT_BITS: u32 = 50;
const KEY_WORDS: usize = 2;
const EMPTY: u32 = u32::MAX;

/// The states that came from some buckets of the layer before, sorted by their new buckets.
struct Group {
    /// For each state its key, and then its count, the lowest limb first.
    words: Vec<u64>,
    /// Where each bucket begins, in states, and where the last ends.
    starts: Vec<u32>,
    /// The bits of the last limbs.
    top_bits: u64,
}

pub struct Layer {
    groups: Vec<Group>,
    buckets: usize,
    limbs: usize,
}

pub fn key_of(entry: &[u64]) -> Key {
    Key([entry[0], entry[1]])
}

pub fn count_of(entry: &[u64]) -> UBig {
    entry[KEY_WORDS..].iter().rev().fold(UBig::ZERO, |count, &limb| (count << 64) + limb)
}

impl Layer {
    /// Before the first turn.
    pub fn start() -> Self {
        let group = Group { words: vec![0, 0, 1], starts: vec![0, 1], top_bits: 1 };
        Self { groups: vec![group], buckets: 1, limbs: 1 }
    }

    pub fn states(&self) -> usize {
        self.groups.iter().map(|group| group.starts[self.buckets] as usize).sum()
    }

    pub fn bytes(&self) -> u64 {
        let of = |group: &Group| size_of_val(&group.words[..]) + size_of_val(&group.starts[..]);
        self.groups.iter().map(|group| of(group) as u64).sum()
    }

    /// Every state, in pieces of work.
    pub fn in_groups(&self) -> impl IndexedParallelIterator<Item = impl Iterator<Item = &[u64]>> {
        self.groups.par_iter().map(|group| group.words.chunks_exact(KEY_WORDS + self.limbs))
    }

    /// Every state that the step could lead to this one, and others besides.
    pub fn beside(&self, key: Key, step: Option<&Step>) -> impl Iterator<Item = &[u64]> {
        self.bucket(bucket_of(key, step, self.buckets))
    }

    fn bucket(&self, bucket: usize) -> impl Iterator<Item = &[u64]> {
        self.runs(bucket).flat_map(|run| run.chunks_exact(KEY_WORDS + self.limbs))
    }

    /// The bucket's words in each group.
    fn runs(&self, bucket: usize) -> impl Iterator<Item = &[u64]> {
        let stride = KEY_WORDS + self.limbs;
        self.groups.iter().map(move |group| {
            let [start, end] = [bucket, bucket + 1].map(|at| group.starts[at] as usize * stride);
            &group.words[start..end]
        })
    }

    /// The layer after `step`, dealt for `next`. The budget is for that layer alone.
    pub fn after(
        &self,
        step: &Step,
        next: Option<&Step>,
        budget: Budget,
        control: &Control,
    ) -> Outcome<Self> {
        let is_full = self.groups.iter().any(|group| group.top_bits >> LIMB_LIMIT_BITS != 0);
        let limbs = self.limbs + usize::from(is_full);
        let buckets = (self.states() / BUCKET_STATES).clamp(1, MAX_BUCKETS);
        let groups = self.buckets.min(MAX_GROUPS);
        let taken = AtomicU64::new(0);
        let group = |table: &mut Table, group: usize| {
            let own: Range<usize> =
                group * self.buckets / groups..(group + 1) * self.buckets / groups;
            table.words.clear();
            for bucket in own {
                control.check()?;
                budget.afford(taken.load(Relaxed) + table.bytes())?;
                table.take_in(self, bucket, step)?;
            }
            let bytes = size_of_val(&table.words[..]) as u64;
            budget.afford(taken.fetch_add(bytes, Relaxed) + bytes + table.bytes())?;
            table.dealt(next, buckets)
        };
        let table = || Table { stride: KEY_WORDS + limbs, ..Table::default() };
        let groups = (0..groups).into_par_iter().map_init(table, group).collect::<Outcome<_>>()?;
        Ok(Self { groups, buckets, limbs })
    }
}

#[inline]
fn bucket_of(key: Key, step: Option<&Step>, buckets: usize) -> usize {
    step.map_or(0, |step| key.degrees(step.untouched).hashed(buckets))
}

/// Gathers the new states of one group, a bucket at a time.
#[derive(Default)]
struct Table {
    stride: usize,
    words: Vec<u64>,
    /// Open addressing: where each state of the present bucket begins in `words`, after `first`.
    places: Vec<u32>,
    first: usize,
    /// The new bucket of each state.
    homes: Vec<u16>,
}

impl Table {
    fn bytes(&self) -> u64 {
        (size_of_val(&self.words[..]) + size_of_val(&self.places[..])) as u64
    }

    #[inline(never)]
    fn take_in(&mut self, old: &Layer, bucket: usize, step: &Step) -> Outcome<()> {
        let old_stride = KEY_WORDS + old.limbs;
        let states = old.runs(bucket).map(|run| run.len() / old_stride).sum::<usize>();
        self.first = self.words.len();
        self.resize((6 * states).max(16).next_power_of_two())?;
        let mut room = self.room();
        for run in old.runs(bucket) {
            for entry in run.chunks_exact(old_stride) {
                let mut outcome = Ok(());
                step.successors(key_of(entry), |key, _| {
                    if self.words.len() >= room {
                        outcome = self.resize(2 * self.places.len());
                        room = self.room();
                    }
                    if outcome.is_ok() {
                        self.add(key, &entry[KEY_WORDS..]);
                    }
                });
                outcome?;
            }
        }
        Ok(())
    }

    /// The length of `words` at which the table is half full.
    fn room(&self) -> usize {
        self.first + self.places.len() / 2 * self.stride
    }

    fn resize(&mut self, size: usize) -> Outcome<()> {
        self.words.try_reserve(self.first + size / 2 * self.stride - self.words.len())?;
        self.places.clear();
        self.places.try_reserve(size)?;
        self.places.resize(size, EMPTY);
        for at in (self.first..self.words.len()).step_by(self.stride) {
            let place = self.place_of(key_of(&self.words[at..]));
            self.places[place] = (at - self.first) as u32;
        }
        Ok(())
    }

    /// Where the key is, or would go.
    #[inline]
    fn place_of(&self, key: Key) -> usize {
        let mut place = key.hashed(self.places.len());
        while self.places[place] != EMPTY
            && key_of(&self.words[self.first + self.places[place] as usize..]) != key
        {
            place = (place + 1) & (self.places.len() - 1);
        }
        place
    }

    #[inline]
    fn add(&mut self, key: Key, count: &[u64]) {
        let place = self.place_of(key);
        let limbs = self.stride - KEY_WORDS;
        if self.places[place] == EMPTY {
            self.places[place] = (self.words.len() - self.first) as u32;
            self.words.extend_from_slice(&[key.0[0], key.0[1], count[0]]);
            (1..limbs).for_each(|limb| self.words.push(count.get(limb).copied().unwrap_or(0)));
            return;
        }
        let sum = &mut self.words[self.first + self.places[place] as usize + KEY_WORDS..][..limbs];
        let mut carry = false;
        for (limb, sum) in sum.iter_mut().enumerate() {
            (*sum, carry) = sum.carrying_add(count.get(limb).copied().unwrap_or(0), carry);
        }
    }

    /// Sorts the states by their buckets for the next step.
    #[inline(never)]
    fn dealt(&mut self, next: Option<&Step>, buckets: usize) -> Outcome<Group> {
        let entries = || self.words.chunks_exact(self.stride);
        let mut starts = vec![0u32; buckets + 1];
        let mut top_bits = 0;
        self.homes.clear();
        self.homes.try_reserve(entries().len())?;
        for entry in entries() {
            let home = bucket_of(key_of(entry), next, buckets);
            self.homes.push(home as u16);
            starts[home] += 1;
            top_bits |= entry[self.stride - 1];
        }
        for bucket in 1..=buckets {
            starts[bucket] += starts[bucket - 1];
        }
        let mut words = crate::run::filled(0, self.words.len())?;
        for (entry, &home) in entries().zip(&self.homes) {
            starts[usize::from(home)] -= 1;
            let to = &mut words[starts[usize::from(home)] as usize * self.stride..][..self.stride];
            // Nearly every state has one limb, and a copy of known length needs no call.
            to[..=KEY_WORDS].copy_from_slice(&entry[..=KEY_WORDS]);
            (KEY_WORDS + 1..self.stride).for_each(|word| to[word] = entry[word]);
        }
        Ok(Group { words, starts, top_bits })
    }
}
