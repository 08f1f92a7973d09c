//! A finished sweep with all that is needless taken out. Only the states that lead to a circuit are
//! kept, and those that lead on in just the same ways are one **node**. Each path from the first
//! node to the last is a circuit.

use super::key::Key;
use super::layer::{Layer, key_of};
use super::step::{Step, Steps};
use crate::count::frontier::budget::Budget;
use crate::run::{Control, Outcome, filled, reserved};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

/// For a state while its layer is reduced: its places in three lists and two tables.
const LIVING_STATE_BYTES: u64 = 120;

/// A choice, with the node at its other end.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Branch {
    pub node: u32,
    pub choice: u32,
}

/// One turn.
pub struct Stage {
    /// The labels of the edges of each choice. One that no circuit makes has none.
    pub choices: Vec<Vec<u32>>,
    pub nodes_before: usize,
    /// Where the branches into each later node begin, and where the last end.
    starts: Vec<u32>,
    branches: Vec<Branch>,
}

impl Stage {
    pub fn nodes_after(&self) -> usize {
        self.starts.len() - 1
    }

    /// Each has the node that it comes from.
    #[inline]
    pub fn branches_into(&self, node: usize) -> &[Branch] {
        &self.branches[self.starts[node] as usize..self.starts[node + 1] as usize]
    }

    fn bytes(&self) -> u64 {
        (size_of_val(&self.starts[..]) + size_of_val(&self.branches[..])) as u64
    }
}

pub struct Trellis {
    pub stages: Vec<Stage>,
}

impl Trellis {
    /// `layers` are those before each step, of a sweep that found some circuit.
    pub(super) fn new(
        steps: &Steps,
        mut layers: Vec<Layer>,
        budget: Budget,
        control: &Control,
    ) -> Outcome<Self> {
        let mut nodes = Nodes { of: FxHashMap::from_iter([(steps.goal, 0)]), count: 1 };
        let mut trellis = Self { stages: Vec::new() };
        while let Some(layer) = layers.pop() {
            let step = &steps.steps[layers.len()];
            let living = |entries| Living::among(entries, step, &nodes, control);
            let living = layer.in_groups().map(living).collect::<Outcome<Vec<_>>>()?;
            let states = living.iter().map(|living| living.states.len() as u64).sum::<u64>();
            let kept = layers.iter().chain([&layer]).map(Layer::bytes).sum::<u64>();
            budget.afford(kept + trellis.bytes() + states * LIVING_STATE_BYTES)?;
            drop(layer);
            trellis.stages.push(nodes.step_back(&living, step, control)?);
        }
        trellis.stages.reverse();
        Ok(trellis)
    }

    pub fn bytes(&self) -> u64 {
        self.stages.iter().map(Stage::bytes).sum()
    }
}

/// Some states that lead to a circuit.
#[derive(Default)]
struct Living {
    /// Each with how many branches it has.
    states: Vec<(Key, u32)>,
    /// Each has the node that it leads to.
    branches: Vec<Branch>,
}

impl Living {
    #[inline(never)]
    fn among<'a>(
        entries: impl Iterator<Item = &'a [u64]>,
        step: &Step,
        later: &Nodes,
        control: &Control,
    ) -> Outcome<Self> {
        let mut living = Self::default();
        let most_branches = step.choices().count();
        for key in entries.map(key_of) {
            control.check()?;
            let before = living.branches.len();
            living.branches.try_reserve(most_branches)?;
            step.successors(key, |next, choice| {
                let branch = |&node| Branch { node, choice: choice.number };
                living.branches.extend(later.of.get(&next).map(branch));
            });
            if living.branches.len() > before {
                living.states.try_reserve(1)?;
                living.states.push((key, (living.branches.len() - before) as u32));
            }
        }
        Ok(living)
    }
}

/// Those of one layer.
struct Nodes {
    of: FxHashMap<Key, u32>,
    count: usize,
}

impl Nodes {
    /// Becomes the nodes before the step.
    fn step_back(&mut self, living: &[Living], step: &Step, control: &Control) -> Outcome<Stage> {
        let states = living.iter().map(|living| living.states.len()).sum();
        let mut numbers = FxHashMap::default();
        let mut ways_on = reserved(states)?;
        self.of.clear();
        self.of.try_reserve(states)?;
        numbers.try_reserve(states)?;
        for Living { states, branches } in living {
            control.check()?;
            let mut rest = &branches[..];
            for &(key, count) in states {
                let own;
                (own, rest) = rest.split_at(count as usize);
                let node = *numbers.entry(own).or_insert_with(|| {
                    ways_on.push(own);
                    ways_on.len() as u32 - 1
                });
                self.of.insert(key, node);
            }
        }
        let nodes_after = std::mem::replace(&mut self.count, ways_on.len());
        turned_round(&ways_on, nodes_after, step)
    }
}

/// From the branches out of each node.
fn turned_round(ways_on: &[&[Branch]], nodes_after: usize, step: &Step) -> Outcome<Stage> {
    let mut starts = filled(0u32, nodes_after + 1)?;
    let mut is_made = vec![false; step.choices().count()];
    for branch in ways_on.iter().copied().flatten() {
        starts[branch.node as usize] += 1;
        is_made[branch.choice as usize] = true;
    }
    (1..=nodes_after).for_each(|node| starts[node] += starts[node - 1]);
    let mut branches = filled(Branch::default(), starts[nodes_after] as usize)?;
    for (node, &ways) in (0..).zip(ways_on) {
        for way in ways {
            let start = &mut starts[way.node as usize];
            *start -= 1;
            branches[*start as usize] = Branch { node, ..*way };
        }
    }
    let choices = step.choices().zip(is_made);
    let choices = choices.map(|(choice, is_made)| choice.labels.iter().filter(move |_| is_made));
    let choices = choices.map(|labels| labels.copied().collect()).collect();
    Ok(Stage { choices, nodes_before: ways_on.len(), starts, branches })
}
