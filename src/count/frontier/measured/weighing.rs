//! The sweep that carries a measure. The plain sweep comes first, and is reduced to a trellis. The
//! tallies then pass along that, and so none is spent on a partial tour that cannot be finished.

use super::context::Contexts;
use super::tallies::{Format, Tallies, Tally};
use super::{Bars, Scales};
use crate::count::frontier::budget::Budget;
use crate::count::frontier::meter::Share;
use crate::count::frontier::sparse::{Steps, Sweep, Trellis};
use crate::run::memory::MEGABYTE;
use crate::run::{Control, Outcome, Undecided};
use crate::words::thousands;
use dashu_int::UBig;
use dashu_int::ops::BitTest;

/// The parts of the work that go to the plain sweep and to the tallies, roughly.
const STAGES: [f64; 2] = [1.0, 3.0];

pub struct Weighing {
    trellis: Trellis,
    contexts: Contexts,
    /// After the last turn; and before that each earlier layer, if the budget was for drawing.
    layers: Vec<Tallies>,
    /// The one value that is wanted, if the tallied measure is a condition.
    only: Option<u32>,
}

impl Weighing {
    /// `None` if the fold has no circuit at all.
    pub fn new(
        steps: &Steps,
        scales: &Scales,
        budget: Budget,
        share: Share,
        control: &Control,
    ) -> Outcome<Option<Self>> {
        let shares = share.divided(STAGES);
        let Some((trellis, total)) = Sweep::trellis(steps, budget, shares[0], control)? else {
            return Ok(None);
        };
        let mut others = Vec::from_iter(scales.wanted.0.iter().map(|(it, value)| (it, *value)));
        let (tallied, only) = match &scales.by {
            Some(weights) => (weights, None),
            None => (others[0].0, Some(others.remove(0).1)),
        };
        let contexts = Contexts::new(&trellis, tallied, &others, control)?;
        let limbs = total.bit_len().div_ceil(u64::BITS as usize);
        let format = Format { words: contexts.words, limbs, most: only.unwrap_or(u32::MAX) };

        let mut budget = budget.beside(trellis.bytes() + contexts.bytes());
        let mut layers = Vec::new();
        let mut layer = Tallies::start(format);
        let stages = trellis.stages.iter();
        let shares = shares[1].divided(stages.clone().map(|stage| stage.nodes_after() as f64));
        for (stage, share) in stages.enumerate().zip(shares) {
            let beside = budget.beside(layer.bytes());
            let next = layer.after(stage, &contexts, beside, control)?;
            let megabytes = (beside.held + next.bytes()).div_ceil(MEGABYTE);
            control.note(format!("{} states · {} MB", thousands(next.len()), thousands(megabytes)));
            share.report(1.0, control);
            let before = std::mem::replace(&mut layer, next);
            if budget.drawing {
                budget = beside;
                layers.push(before);
            }
        }
        layers.push(layer);
        Ok(Some(Self { trellis, contexts, layers, only }))
    }

    fn finished(&self) -> impl Iterator<Item = Tally<'_>> {
        let goal = self.contexts.goal();
        self.layers
            .last()
            .into_iter()
            .flat_map(|last| last.of(0))
            .filter(move |it| it.context == goal)
    }

    pub fn bars(&self) -> Bars {
        let format = self.layers[0].format;
        let mut bars = Bars::new();
        for tally in self.finished() {
            for value in tally.values(format).filter(|&it| self.only.is_none_or(|only| only == it))
            {
                *bars.entry(value).or_default() += tally.count(value, format);
            }
        }
        bars.retain(|_, count| !count.is_zero());
        bars
    }

    /// The labels of one circuit of a bar, by its number from 0. The budget must have been for
    /// drawing. Each tally hands over to the one that fed it that number.
    pub fn circuit(
        &self,
        mut value: u32,
        mut number: UBig,
        control: &Control,
    ) -> Outcome<Vec<u32>> {
        let mut labels = Vec::new();
        let mut node = 0;
        let mut context = self.contexts.goal();
        let mut reached = context.clone();
        'turns: for (turn, stage) in self.trellis.stages.iter().enumerate().rev() {
            control.check()?;
            let layer = &self.layers[turn];
            for branch in stage.branches_into(node) {
                for tally in layer.of(branch.node) {
                    let step = (turn, branch.choice, node);
                    let gain = self.contexts.follow(step, tally.context, &mut reached);
                    let before =
                        gain.filter(|_| reached == context).and_then(|it| value.checked_sub(it));
                    let Some(before) = before else { continue };
                    let count = tally.count(before, layer.format);
                    if number < count {
                        labels.extend(&stage.choices[branch.choice as usize]);
                        context.copy_from_slice(tally.context);
                        (node, value) = (branch.node as usize, before);
                        continue 'turns;
                    }
                    number -= count;
                }
            }
            return Err(Undecided::Crashed("its counts do not add up".into()).into());
        }
        Ok(labels)
    }
}
