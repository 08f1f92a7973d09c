//! The partial circuits between two turns. Those with one node and one context have one **tally**:
//! how many of them have each value of the measure so far.

use super::context::Contexts;
use crate::count::frontier::budget::Budget;
use crate::count::frontier::sparse::Stage;
use crate::run::{Control, Outcome, reserved, scrambled};
use dashu_int::UBig;
use rayon::prelude::*;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The nodes are shared out in about this many runs, each of which is one piece of work.
const RUNS: usize = 256;
const FEWEST_NODES_IN_A_RUN: usize = 16;

#[derive(Clone, Copy)]
pub struct Tally<'a> {
    pub context: &'a [u64],
    /// The value that its first count is of.
    least: u32,
    /// Each count has the same number of limbs, the lowest first.
    counts: &'a [u64],
}

/// How the tallies of a sweep are stored.
#[derive(Clone, Copy)]
pub struct Format {
    /// In a context.
    pub words: usize,
    /// In a count. None can pass the number of all the circuits.
    pub limbs: usize,
    /// Greater values are dropped.
    pub most: u32,
}

impl Tally<'_> {
    pub fn values(self, format: Format) -> Range<u32> {
        self.least..self.least + (self.counts.len() / format.limbs) as u32
    }

    pub fn count(self, value: u32, format: Format) -> UBig {
        if !self.values(format).contains(&value) {
            return UBig::ZERO;
        }
        let limbs = &self.counts[(value - self.least) as usize * format.limbs..][..format.limbs];
        limbs.iter().rev().fold(UBig::ZERO, |count, &limb| (count << 64) + limb)
    }
}

/// The tallies of some nodes in a row. Each is its context, a word with its least value and its
/// length, and its counts.
#[derive(Default)]
struct Run {
    /// Where each node's begin, and where the last end.
    starts: Vec<usize>,
    words: Vec<u64>,
    tallies: u64,
}

impl Run {
    fn bytes(&self) -> u64 {
        (size_of_val(&self.starts[..]) + size_of_val(&self.words[..])) as u64
    }
}

pub struct Tallies {
    pub format: Format,
    nodes_in_a_run: usize,
    runs: Vec<Run>,
}

fn header(least: u32, length: usize) -> u64 {
    u64::from(least) << u32::BITS | length as u64
}

impl Tallies {
    /// Before the first turn.
    pub fn start(format: Format) -> Self {
        let mut words = vec![0; format.words];
        words.extend([header(0, format.limbs), 1]);
        words.resize(format.words + 1 + format.limbs, 0);
        let run = Run { starts: vec![0, words.len()], words, tallies: 1 };
        Self { format, nodes_in_a_run: 1, runs: vec![run] }
    }

    pub fn len(&self) -> u64 {
        self.runs.iter().map(|run| run.tallies).sum()
    }

    pub fn bytes(&self) -> u64 {
        self.runs.iter().map(Run::bytes).sum()
    }

    #[inline]
    pub fn of(&self, node: u32) -> impl Iterator<Item = Tally<'_>> {
        let run = &self.runs[node as usize / self.nodes_in_a_run];
        let place = node as usize % self.nodes_in_a_run;
        let mut rest = &run.words[run.starts[place]..run.starts[place + 1]];
        std::iter::from_fn(move || {
            let context = rest.split_off(..self.format.words)?;
            let header = *rest.split_off_first()?;
            let counts = rest.split_off(..header as u32 as usize)?;
            Some(Tally { context, least: (header >> u32::BITS) as u32, counts })
        })
    }

    /// Those after a turn. The budget is for them alone.
    pub fn after(
        &self,
        (turn, stage): (usize, &Stage),
        contexts: &Contexts,
        budget: Budget,
        control: &Control,
    ) -> Outcome<Self> {
        let nodes = stage.nodes_after();
        let nodes_in_a_run = nodes.div_ceil(RUNS).max(FEWEST_NODES_IN_A_RUN);
        let taken = AtomicU64::new(0);
        let run = |bench: &mut Bench<'_>, first: usize| {
            let mut starts = reserved(nodes_in_a_run + 1)?;
            bench.run.tallies = 0;
            bench.run.words.clear();
            for node in first..nodes.min(first + nodes_in_a_run) {
                control.check()?;
                budget.afford(taken.load(Relaxed) + bench.run.bytes())?;
                starts.push(bench.run.words.len());
                bench.gather((turn, stage, node), contexts)?;
                bench.merge()?;
            }
            starts.push(bench.run.words.len());
            let mut words = reserved(bench.run.words.len())?;
            words.extend_from_slice(&bench.run.words);
            let run = Run { starts, words, tallies: bench.run.tallies };
            taken.fetch_add(run.bytes(), Relaxed);
            Ok(run)
        };
        let bench =
            || Bench { old: self, contexts: Vec::new(), feeds: Vec::new(), run: Run::default() };
        let firsts = (0..nodes).into_par_iter().step_by(nodes_in_a_run);
        let runs = firsts.map_init(bench, run).collect::<Outcome<_>>()?;
        Ok(Self { format: self.format, nodes_in_a_run, runs })
    }
}

/// An old tally on its way into a new one.
struct Feed<'a> {
    /// Of the new context.
    hash: u64,
    /// Where that is.
    place: u32,
    least: u32,
    counts: &'a [u64],
}

/// What one thread makes its runs with.
struct Bench<'a> {
    old: &'a Tallies,
    contexts: Vec<u64>,
    feeds: Vec<Feed<'a>>,
    run: Run,
}

impl Bench<'_> {
    /// Lists all that feeds a node.
    #[inline(never)]
    fn gather(
        &mut self,
        (turn, stage, node): (usize, &Stage, usize),
        contexts: &Contexts,
    ) -> Outcome<()> {
        let Format { words, limbs, most } = self.old.format;
        self.feeds.clear();
        for branch in stage.branches_into(node) {
            for tally in self.old.of(branch.node) {
                let place = self.feeds.len() * words;
                if self.contexts.len() < place + words {
                    self.contexts.try_reserve(place + words)?;
                    self.contexts.resize(self.contexts.capacity(), 0);
                }
                let context = &mut self.contexts[place..place + words];
                let gain = contexts.follow((turn, branch.choice, node), tally.context, context);
                let Some(least) = gain.map(|gain| tally.least + gain).filter(|&it| it <= most)
                else {
                    continue;
                };
                let room = (u64::from(most - least) + 1) * limbs as u64;
                let counts = &tally.counts[..room.min(tally.counts.len() as u64) as usize];
                let hash = context.iter().fold(0, |hash, word| scrambled(hash ^ word));
                self.feeds.try_reserve(1)?;
                self.feeds.push(Feed { hash, place: place as u32, least, counts });
            }
        }
        Ok(())
    }

    /// Adds up the feeds that have one context.
    #[inline(never)]
    fn merge(&mut self) -> Outcome<()> {
        let Format { words, limbs, .. } = self.old.format;
        let context = |feed: &Feed| &self.contexts[feed.place as usize..][..words];
        let order = |one: &Feed, other: &Feed| {
            one.hash.cmp(&other.hash).then_with(|| context(one).iter().cmp(context(other)))
        };
        self.feeds.sort_unstable_by(order);
        let out = &mut self.run.words;
        for feeds in self.feeds.chunk_by(|one, other| order(one, other).is_eq()) {
            let least = feeds.iter().map(|feed| feed.least).min().unwrap_or(0);
            let start = |feed: &Feed| (feed.least - least) as usize * limbs;
            let length =
                feeds.iter().map(|feed| start(feed) + feed.counts.len()).max().unwrap_or(0);
            out.try_reserve(words + 1 + length)?;
            out.extend(context(&feeds[0]).iter().copied().chain([header(least, length)]));
            let first = out.len();
            out.resize(first + length, 0);
            for feed in feeds {
                add(&mut out[first + start(feed)..], feed.counts, limbs);
            }
            self.run.tallies += 1;
        }
        Ok(())
    }
}

/// No sum outgrows its limbs, so nothing is carried from one count into the next.
#[inline]
fn add(sums: &mut [u64], counts: &[u64], limbs: usize) {
    let pairs = sums.iter_mut().zip(counts);
    if limbs == 1 {
        return pairs.for_each(|(sum, count)| *sum += count);
    }
    let mut carry = false;
    pairs.for_each(|(sum, &count)| (*sum, carry) = sum.carrying_add(count, carry));
}
