//! One step on the patterns alone: which there are next, and which feeds which.

use super::matching::{Splice, Tables};
use super::merge::{PIECE, Piece};
use super::spec::{Pattern, Step, ends};
use crate::count::frontier::budget::Budget;
use crate::count::frontier::limit::Limit;
use crate::run::{Control, Halt, Outcome, reserved};
use rayon::prelude::*;

/// The pieces that [`retreat`] merges at once, each of which is given room for the worst case.
const RETREAT_BATCH: usize = 256;

/// A pattern and the start of its block.
const PATTERN_BYTES: u64 = (size_of::<Pattern>() + size_of::<u32>()) as u64;
const LINK_BYTES: u64 = size_of::<Link>() as u64;
/// For each possible link while a plan is made: itself, a pattern in its shard, and a part of one
/// in the joined layer, since links outnumber patterns.
const PLANNING_BYTES: u64 = 32;
/// Marks a shard whose patterns have too many ends.
const TOO_MANY_STATES: u64 = u32::MAX as u64 + 1;

/// Patterns in ascending order. Each has a block of states, one for each matching of its ends.
#[derive(Default, PartialEq)]
pub struct Layer {
    pub patterns: Vec<Pattern>,
    /// Where each block begins.
    pub blocks: Vec<u32>,
    pub states: u32,
}

impl Layer {
    pub fn block(&self, pattern: Pattern) -> Option<usize> {
        self.patterns.binary_search(&pattern).ok().map(|i| self.blocks[i] as usize)
    }

    pub fn bytes(&self) -> u64 {
        PATTERN_BYTES * self.patterns.len() as u64
    }
}

/// Adds one block of the old layer into one of the new.
pub struct Link {
    pub from: u32,
    /// Within the shard.
    pub to: u32,
    pub splice: Splice,
}

/// The links into a range of the new layer.
pub struct Shard {
    pub links: Vec<Link>,
    pub states: u64,
}

pub struct Plan {
    pub shards: Vec<Shard>,
    pub layer: Layer,
}

impl Plan {
    /// Before the first step: one state, with an empty frontier.
    pub fn start() -> Self {
        let layer = Layer { patterns: vec![0], blocks: vec![0], states: 1 };
        Self { shards: Vec::new(), layer }
    }

    /// `viable` lists the patterns that may be kept, if that is known. The new layer is widened for
    /// the `next` step.
    pub fn new(
        old: &Layer,
        step: &Step,
        next: Option<&Step>,
        viable: Option<&[Pattern]>,
        tables: &Tables,
        budget: Budget,
        control: &Control,
    ) -> Outcome<Self> {
        let patterns = &old.patterns[..];
        let pieces = Piece::of_step(patterns, step);
        budget.afford(pieces.iter().map(|piece| PLANNING_BYTES * piece.len() as u64).sum())?;
        let mut work = reserved(pieces.len())?;
        for piece in &pieces {
            let layer = Layer {
                patterns: reserved(piece.len())?,
                blocks: reserved(piece.len())?,
                states: 0,
            };
            work.push((Shard { links: reserved(piece.len())?, states: 0 }, layer));
        }
        work.par_iter_mut().zip(&pieces).try_for_each(|((shard, layer), piece)| {
            control.check()?;
            let mut viable = viable
                .map(|viable| &viable[viable.partition_point(|&pattern| pattern < piece.least)..]);
            piece.merge(patterns, 0, |target, sources| {
                if let Some(rest) = &mut viable {
                    *rest = &rest[rest.iter().take_while(|&&pattern| pattern < target).count()..];
                    if rest.first() != Some(&target) {
                        return;
                    }
                }
                let widened = next.map_or(target, |next| next.widen(target));
                if next.is_some_and(|next| next.bans(widened)) {
                    return;
                }
                let count = ends(target);
                let linked = shard.links.len();
                let Some(&block_size) = tables.block_sizes.get(count as usize / 2) else {
                    shard.states = TOO_MANY_STATES;
                    return;
                };
                for &(choice, source) in sources {
                    let choice = &step.choices[choice as usize];
                    // A pattern with no ends is a finished circuit, beside which no path may begin.
                    if count == 2
                        && !step.is_first
                        && choice.degree == 0
                        && ends(target - choice.change) == 0
                    {
                        continue;
                    }
                    let splice = choice.splice(target, count);
                    tables.want(splice);
                    shard.links.push(Link {
                        from: old.blocks[source as usize],
                        to: shard.states as u32,
                        splice,
                    });
                }
                if shard.links.len() > linked {
                    layer.patterns.push(widened);
                    layer.blocks.push(shard.states as u32);
                    shard.states += u64::from(block_size);
                }
            });
            Outcome::Ok(())
        })?;
        Self::joined(work, 2 * (tables.block_sizes.len() as u32 - 1))
    }

    /// Lays the shards' parts of the new layer end to end.
    fn joined(work: Vec<(Shard, Layer)>, most_ends: u32) -> Outcome<Self> {
        if work.iter().map(|(shard, _)| shard.states).sum::<u64>() >= TOO_MANY_STATES {
            return Err(Halt::at_limit(Limit::FrontierLimit { most_ends }));
        }
        let length = work.iter().map(|(_, part)| part.patterns.len()).sum();
        let mut layer = Layer { patterns: reserved(length)?, blocks: reserved(length)?, states: 0 };
        let mut shards = reserved(work.len())?;
        for (shard, part) in work {
            layer.patterns.extend(part.patterns);
            layer.blocks.extend(part.blocks.iter().map(|block| block + layer.states));
            layer.states += shard.states as u32;
            shards.push(shard);
        }
        Ok(Self { shards, layer })
    }

    pub fn bytes(&self) -> u64 {
        let links: usize = self.shards.iter().map(|shard| shard.links.capacity()).sum();
        self.layer.bytes() + LINK_BYTES * links as u64
    }
}

/// The patterns from which the step can lead to one of these, as the step before leaves them.
pub fn retreat(patterns: &[Pattern], step: &Step, control: &Control) -> Outcome<Vec<Pattern>> {
    let streams =
        Vec::from_iter(step.choices.iter().map(|choice| (0..patterns.len(), -choice.change)));
    let cuts = patterns
        .iter()
        .step_by(PIECE)
        .skip(1)
        .flat_map(|pattern| [0, 1, 2].map(|top| pattern + (top << step.top)));
    let pieces = Piece::split(patterns, &streams, cuts.collect());
    let mut earlier = Vec::new();
    for batch in pieces.chunks(RETREAT_BATCH) {
        let mut parts = batch
            .iter()
            .map(|piece| reserved(piece.len()))
            .collect::<Outcome<Vec<Vec<Pattern>>>>()?;
        parts.par_iter_mut().zip(batch).try_for_each(|(part, piece)| {
            piece.merge(patterns, step.banned_bits, |pattern, _| {
                part.extend((!step.bans(pattern)).then(|| step.narrow(pattern)));
            });
            control.check()
        })?;
        earlier.try_reserve(parts.iter().map(Vec::len).sum())?;
        parts.iter().for_each(|part| earlier.extend(part));
    }
    earlier.shrink_to_fit();
    Ok(earlier)
}
