//! What a partial circuit must remember of its measures: for each edge still to be settled, how much
//! it would add beside the edges chosen so far. That is its **context**, packed in words, with a
//! **lane** for each such edge. A measure that must come to a value has a lane for its total too.
//!
//! A lane is cleared as soon as no way on from the node uses its edge, so that contexts merge.

use crate::count::frontier::sparse::{Stage, Trellis};
use crate::graph::Weights;
use crate::run::{Control, Outcome, zeroed};

#[derive(Clone, Copy)]
struct Lane {
    word: usize,
    shift: u32,
    /// Its bits, before they are shifted.
    ones: u64,
}

impl Lane {
    #[inline]
    fn read(self, context: &[u64]) -> u32 {
        (context[self.word] >> self.shift & self.ones) as u32
    }

    fn add(self, value: u64, words: &mut [u64]) {
        words[self.word] += value << self.shift;
    }

    fn mark(self, words: &mut [u64]) {
        words[self.word] |= self.ones << self.shift;
    }
}

/// What a choice adds to one measure: a constant, and what some lanes hold.
#[derive(Default)]
struct Gain {
    constant: u32,
    lanes: Vec<Lane>,
}

impl Gain {
    #[inline]
    fn in_context(&self, context: &[u64]) -> u32 {
        self.constant + self.lanes.iter().map(|lane| lane.read(context)).sum::<u32>()
    }
}

/// What a choice does.
struct Effect {
    /// For each measure.
    gains: Vec<Gain>,
    /// To the lanes of later edges.
    added: Vec<u64>,
}

/// What a stage does.
struct Passage {
    effects: Vec<Effect>,
    /// The bits of the lanes that go on standing for the same edge.
    kept: Vec<u64>,
    /// For each node after it, the bits that still matter.
    masks: Vec<u64>,
}

pub struct Contexts {
    /// In each context.
    pub words: usize,
    passages: Vec<Passage>,
    /// For each measure but the first: the lane of its total, and the value that it must reach.
    totals: Vec<(Lane, u32)>,
}

impl Contexts {
    /// The first measure is the one that is tallied. Each other comes with its value.
    pub fn new(
        trellis: &Trellis,
        tallied: &Weights,
        others: &[(&Weights, u32)],
        control: &Control,
    ) -> Outcome<Self> {
        let mut turns = vec![None; tallied.labels()];
        for (turn, stage) in trellis.stages.iter().enumerate() {
            for &label in stage.choices.iter().flatten() {
                turns.get_mut(label as usize).into_iter().for_each(|own| *own = Some(turn));
            }
        }
        let mut bits = Bits::default();
        let totals = Vec::from_iter(others.iter().map(|other| (bits.lane(u32::BITS), other.1)));
        let measures = [tallied].into_iter().chain(others.iter().map(|other| other.0));
        let layouts =
            Vec::from_iter(measures.map(|weights| Layout::new(weights, &turns, &mut bits)));
        let words = bits.used.div_ceil(u64::BITS).max(1) as usize;

        let mut contexts = Self { words, passages: Vec::new(), totals };
        let mut masks = vec![0; words];
        contexts.totals.iter().for_each(|total| total.0.mark(&mut masks));
        for (turn, stage) in trellis.stages.iter().enumerate().rev() {
            control.check()?;
            let effect = |labels: &Vec<u32>| {
                let mut added = vec![0; words];
                let gains = layouts.iter().map(|it| it.choose(labels, turn, &mut added)).collect();
                Effect { gains, added }
            };
            let effects = stage.choices.iter().map(effect).collect();
            let mut kept = vec![0; words];
            contexts.totals.iter().for_each(|total| total.0.mark(&mut kept));
            layouts.iter().flat_map(|it| it.lasting(turn)).for_each(|lane| lane.mark(&mut kept));
            let passage = Passage { effects, kept, masks };
            masks = passage.masks_before(stage)?;
            contexts.passages.push(passage);
        }
        contexts.passages.reverse();
        Ok(contexts)
    }

    pub fn bytes(&self) -> u64 {
        self.passages.iter().map(|passage| size_of_val(&passage.masks[..]) as u64).sum()
    }

    /// Writes the context after a choice that leads to a node, and gives what the choice adds to the
    /// tallied measure. `None` if another measure has passed its value.
    #[inline]
    pub fn follow(
        &self,
        (turn, choice, node): (usize, u32, usize),
        before: &[u64],
        after: &mut [u64],
    ) -> Option<u32> {
        let Passage { effects, kept, masks } = &self.passages[turn];
        let Effect { gains, added } = &effects[choice as usize];
        let mask = &masks[node * self.words..][..self.words];
        for (word, after) in after.iter_mut().enumerate() {
            *after = ((before[word] & kept[word]) + added[word]) & mask[word];
        }
        for (&(lane, value), gain) in self.totals.iter().zip(&gains[1..]) {
            let gain = gain.in_context(before);
            if gain > value - lane.read(before) {
                return None;
            }
            lane.add(gain.into(), after);
        }
        Some(gains[0].in_context(before))
    }

    /// That of the wanted circuits, after the last turn.
    pub fn goal(&self) -> Vec<u64> {
        let mut context = vec![0; self.words];
        self.totals.iter().for_each(|&(lane, value)| lane.add(value.into(), &mut context));
        context
    }
}

impl Passage {
    fn masks_before(&self, stage: &Stage) -> Outcome<Vec<u64>> {
        let words = self.kept.len();
        let mut masks = zeroed(stage.nodes_before * words)?;
        for (node, later) in self.masks.chunks_exact(words).enumerate() {
            for branch in stage.branches_into(node) {
                let mask = &mut masks[branch.node as usize * words..][..words];
                (0..words).for_each(|word| mask[word] |= later[word] & self.kept[word]);
                let gains = &self.effects[branch.choice as usize].gains;
                gains.iter().flat_map(|gain| &gain.lanes).for_each(|lane| lane.mark(mask));
            }
        }
        Ok(masks)
    }
}

/// Hands out lanes, none of which lies across two words.
#[derive(Default)]
struct Bits {
    used: u32,
}

impl Bits {
    fn lane(&mut self, width: u32) -> Lane {
        if self.used % u64::BITS + width > u64::BITS {
            self.used = self.used.next_multiple_of(u64::BITS);
        }
        let start = self.used;
        self.used += width;
        Lane {
            word: (start / u64::BITS) as usize,
            shift: start % u64::BITS,
            ones: (1 << width) - 1,
        }
    }
}

/// An edge has a lane from the turn of its first partner until its own.
#[derive(Clone, Copy)]
struct Tenancy {
    lane: Lane,
    from: usize,
    until: usize,
}

/// The lanes of one measure.
struct Layout<'a> {
    weights: &'a Weights,
    /// For each label.
    tenancies: Vec<Option<Tenancy>>,
    /// For each turn, the lanes that are held both before it and after.
    lasting: Vec<Vec<Lane>>,
}

impl<'a> Layout<'a> {
    /// `turns` has the turn of each edge that some circuit uses.
    fn new(weights: &'a Weights, turns: &[Option<usize>], bits: &mut Bits) -> Self {
        let mut spans = Vec::new();
        let mut most = 1;
        for (label, &until) in (0..).zip(turns) {
            let Some(until) = until else { continue };
            let partners = weights.partners(label).iter();
            let earlier = partners.filter_map(|&(other, weight)| {
                Some((turns[other as usize].filter(|&turn| turn < until)?, weight))
            });
            most = most.max(earlier.clone().map(|(_, weight)| weight).sum());
            spans.extend(earlier.map(|(from, _)| (from, until, label)).min());
        }
        spans.sort_unstable();
        let turn_count = turns.iter().flatten().max().map_or(0, |last| last + 1);
        let mut layout = Self {
            weights,
            tenancies: vec![None; turns.len()],
            lasting: vec![Vec::new(); turn_count],
        };
        let mut latest: Vec<Tenancy> = Vec::new();
        for (from, until, label) in spans {
            let ended = latest.iter().position(|tenancy| tenancy.until <= from);
            let lane = ended.map(|place| latest.swap_remove(place).lane);
            let lane = lane.unwrap_or_else(|| bits.lane(most.ilog2() + 1));
            latest.push(Tenancy { lane, from, until });
            layout.tenancies[label as usize] = latest.last().copied();
            layout.lasting[from + 1..until].iter_mut().for_each(|lanes| lanes.push(lane));
        }
        layout
    }

    fn lasting(&self, turn: usize) -> impl Iterator<Item = Lane> {
        self.lasting.get(turn).into_iter().flatten().copied()
    }

    /// The gain of choosing these edges. What they mean for later ones goes into `added`.
    fn choose(&self, labels: &[u32], turn: usize, added: &mut [u64]) -> Gain {
        let tenancy = |label: u32| self.tenancies.get(label as usize).copied().flatten();
        let mut gain = Gain::default();
        for (count, &label) in labels.iter().enumerate() {
            gain.constant += self.weights.own(label);
            gain.lanes.extend(tenancy(label).map(|tenancy| tenancy.lane));
            for &(other, weight) in self.weights.partners(label) {
                gain.constant += weight * u32::from(labels[..count].contains(&other));
                let is_later = |tenancy: &Tenancy| (tenancy.from..tenancy.until).contains(&turn);
                tenancy(other).filter(is_later).inspect(|it| it.lane.add(weight.into(), added));
            }
        }
        gain
    }
}
