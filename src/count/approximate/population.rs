//! One run: partial tours that grow together, and are resampled by their prospects.
//!
//! A sample's weight is one over the chance of its choices. In resampling, a sample has as many
//! copies on average as its share of weight times prospects, and each copy's weight is divided by
//! that. So the mean of the last weights is an unbiased estimate, however good the prospects are.

use super::block::{Block, LANES, Lanes, NO_EDGE, next_bits};
use super::large::Large;
use super::plan::{Plan, STRETCH};
use crate::run::{Control, Outcome, filled};

pub struct Population {
    blocks: Vec<Block>,
    /// For each sample: what its block's weight is multiplied by, its prospects, and its share.
    scales: Vec<Large>,
    prospects: Vec<Large>,
    shares: Vec<f64>,
    /// The sample that each became a copy of, at the latest resampling.
    parents: Vec<u32>,
    copies: Vec<u32>,
    history: Option<History>,
}

/// For each turn and block, the edges that were chosen; and for each resampling, the parents.
struct History {
    choices: Vec<[Lanes<u32>; 2]>,
    parents: Vec<u32>,
}

fn resamplings(plan: &Plan) -> usize {
    plan.turns.iter().filter(|turn| turn.held.is_some()).count()
}

impl Population {
    /// For each block.
    pub fn bytes(plan: &Plan, keeps_tours: bool) -> u64 {
        let own = 2 * size_of::<Large>() + size_of::<f64>() + 2 * size_of::<u32>();
        let history = size_of::<u32>() * (2 * plan.turns.len() + resamplings(plan));
        Block::bytes(plan) + LANES as u64 * (own + if keeps_tours { history } else { 0 }) as u64
    }

    pub fn new(plan: &Plan, blocks: usize, keeps_tours: bool) -> Outcome<Self> {
        let size = blocks * LANES;
        let history = || -> Outcome<History> {
            let choices = filled([[NO_EDGE; LANES]; 2], blocks * plan.turns.len())?;
            Ok(History { choices, parents: filled(0, size * resamplings(plan))? })
        };
        Ok(Self {
            blocks: (0..blocks).map(|_| Block::new(plan)).collect::<Outcome<_>>()?,
            scales: filled(Large::ZERO, size)?,
            prospects: filled(Large::ZERO, size)?,
            shares: filled(0.0, size)?,
            parents: filled(0, size)?,
            copies: filled(0, size)?,
            history: keeps_tours.then(history).transpose()?,
        })
    }

    /// Grows every sample to a circuit or a dead end, and gives the estimate of the circuits. It
    /// does not allocate.
    pub fn run(&mut self, plan: &Plan, mut luck: u64, control: &Control) -> Outcome<Large> {
        let size = self.scales.len();
        self.scales.fill(Large::ONE / size as f64);
        self.blocks.iter_mut().for_each(|block| block.begin(plan));
        let (mut stage, mut first) = (0, 0);
        loop {
            let is_pause = |&turn: &usize| plan.turns[turn].held.is_some();
            let pause = (first + 1..plan.turns.len()).find(is_pause);
            for place in 0..self.blocks.len() {
                self.grow(plan, place, first, pause, &mut luck, control)?;
            }
            let total = self.share_out();
            let Some(pause) = pause.filter(|_| !total.is_zero()) else { return Ok(total) };
            self.resample(total, &mut luck, control)?;
            if let Some(history) = &mut self.history {
                history.parents[stage * size..][..size].copy_from_slice(&self.parents);
            }
            (stage, first) = (stage + 1, pause);
        }
    }

    /// Takes one block from the choice at `first` to just before that at the pause, or to the end.
    fn grow(
        &mut self,
        plan: &Plan,
        place: usize,
        first: usize,
        pause: Option<usize>,
        luck: &mut u64,
        control: &Control,
    ) -> Outcome<()> {
        let blocks = self.blocks.len();
        let block = &mut self.blocks[place];
        for now in first..pause.unwrap_or(plan.turns.len()) {
            control.check()?;
            if now > first && now.is_multiple_of(STRETCH as usize) {
                for (scale, weight) in
                    self.scales[place * LANES..].iter_mut().zip(&mut block.weights)
                {
                    *scale = *scale * *weight;
                    *weight = if *weight > 0.0 { 1.0 } else { 0.0 };
                }
            }
            if now == 0 || now > first {
                block.prepare(plan, now as u32);
            }
            let chosen = block.choose(plan, now as u32, luck);
            if let Some(history) = &mut self.history {
                history.choices[now * blocks + place] = chosen;
            }
        }
        let logs = if let Some(now) = pause {
            block.prepare(plan, now as u32);
            block.prospects(plan, plan.turns[now].held.as_deref().unwrap_or_default(), now as u32)
        } else {
            block.finish(plan);
            [0.0; LANES]
        };
        for (lane, sample) in (0..LANES).zip(place * LANES..) {
            self.prospects[sample] = Large::rough_power(logs[lane]);
            self.scales[sample] =
                self.scales[sample] * block.weights[lane] * self.prospects[sample];
        }
        block.weights = [1.0; LANES];
        Ok(())
    }

    /// Sets each sample's share of the sum of weights times prospects, and gives that sum.
    fn share_out(&mut self) -> Large {
        let unit = self.scales.iter().fold(Large::ZERO, |unit, &scale| unit.or_larger(scale));
        if unit.is_zero() {
            self.shares.fill(0.0);
            return unit;
        }
        self.shares
            .iter_mut()
            .zip(&self.scales)
            .for_each(|(share, scale)| *share = scale.over(unit));
        let sum: f64 = self.shares.iter().sum();
        self.shares.iter_mut().for_each(|share| *share /= sum);
        unit * sum
    }

    /// Systematic resampling. A sample that survives stays where it is.
    #[inline(never)]
    fn resample(&mut self, total: Large, luck: &mut u64, control: &Control) -> Outcome<()> {
        let size = self.shares.len();
        let mut reach = fraction(luck);
        let mut placed = 0;
        for (copies, share) in self.copies.iter_mut().zip(&self.shares) {
            reach += share * size as f64;
            *copies = (reach as u32).min(size as u32) - placed;
            placed += *copies;
        }
        let each = total / size as f64;
        let mut vacant = (0..size).filter(|&sample| self.copies[sample] == 0);
        for parent in (0..size).filter(|&sample| self.copies[sample] > 0) {
            let scale = each / self.prospects[parent];
            (self.scales[parent], self.parents[parent]) = (scale, parent as u32);
            for child in vacant.by_ref().take(self.copies[parent] as usize - 1) {
                control.check()?;
                Block::copy(&mut self.blocks, parent, child);
                (self.scales[child], self.parents[child]) = (scale, parent as u32);
            }
        }
        // Rounding could leave one place over.
        let survivor = self.copies.iter().position(|&copies| copies > 0).unwrap_or(0);
        for sample in vacant {
            Block::copy(&mut self.blocks, survivor, sample);
            self.scales[sample] = Large::ZERO;
        }
        Ok(())
    }

    /// After a run: each sample's share of its estimate, which is 0 unless it is a circuit.
    pub fn shares(&self) -> &[f64] {
        &self.shares
    }

    /// The labels of a sample that is a circuit. The tours must have been kept.
    pub fn circuit(&self, plan: &Plan, mut sample: usize) -> Vec<u32> {
        let History { choices, parents } = self.history.as_ref().expect("the tours are kept");
        let mut earlier = parents.rchunks(self.shares.len());
        let mut labels = Vec::with_capacity(plan.network.needs.len());
        labels.extend(&plan.network.forced);
        for (turn, choices) in plan.turns.iter().zip(choices.chunks(self.blocks.len())).rev() {
            let edges = choices[sample / LANES].iter().map(|edges| edges[sample % LANES]);
            let edges = edges.filter(|&edge| edge != NO_EDGE);
            labels.extend(edges.map(|edge| plan.network.edges[edge as usize].label));
            if turn.held.is_some()
                && let Some(parents) = earlier.next()
            {
                sample = parents[sample] as usize;
            }
        }
        labels
    }
}

/// From 0 up to 1.
pub fn fraction(luck: &mut u64) -> f64 {
    const WHOLE: u64 = 1 << f64::MANTISSA_DIGITS;
    (next_bits(luck) % WHOLE) as f64 / WHOLE as f64
}
