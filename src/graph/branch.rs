//! The circuits one by one, by branching on an edge: it is used, or it is not. The time grows with
//! the number of circuits and not with the graph's width, so this is the engine where they are few.

use super::partial::{Fate, Partial};
use super::problem::{Problem, Rows};
use crate::run::{Control, Outcome, Random};
use rayon::prelude::*;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The branches between two looks at the flag.
const NODES_AT_ONCE: u64 = 4096;
/// A count is cut into at least this many subtrees, so that the threads end together.
const SUBTREES: usize = 512;
/// The random walks that measure a tree.
const PROBES: u32 = 300;

pub enum Event {
    Circuit,
    /// There is no more.
    End,
    /// The branches that were allowed are spent.
    Pause,
}

/// A walk through the tree, which can be taken up again after each circuit.
pub struct Branching<'a> {
    partial: Partial<'a>,
    /// Each edge that is used and has yet to be dropped, with the mark before it.
    choices: Vec<(u32, usize)>,
    /// Whether the present node is still to be looked at.
    is_fresh: bool,
    pub nodes: u64,
}

impl<'a> Branching<'a> {
    pub fn new(partial: Partial<'a>) -> Self {
        Self { partial, choices: Vec::new(), is_fresh: true, nodes: 0 }
    }

    /// A tree whose first choices are these edges of one circuit, in order. It meets that circuit first.
    pub fn guided(partial: Partial<'a>, guide: &[u32]) -> Self {
        let mut tree = Self::new(partial);
        for &edge in guide {
            if tree.is_fresh && tree.partial.fate(edge) == Fate::Open {
                tree.choices.push((edge, tree.partial.mark()));
                tree.is_fresh = tree.partial.decide(edge, true);
            }
        }
        tree
    }

    /// Goes on until the next circuit, or until [`Self::nodes`] reaches the limit.
    #[inline(never)]
    pub fn advance(&mut self, limit: u64) -> Event {
        while self.nodes < limit {
            self.nodes += 1;
            if !self.is_fresh {
                let Some((edge, mark)) = self.choices.pop() else { return Event::End };
                self.partial.undo_to(mark);
                self.is_fresh = self.partial.decide(edge, false);
            } else if self.partial.is_complete() {
                self.is_fresh = false;
                if self.has_right_parity() {
                    return Event::Circuit;
                }
            } else {
                let edge = self.partial.tightest_edge();
                self.choices.push((edge, self.partial.mark()));
                self.is_fresh = self.partial.decide(edge, true);
            }
        }
        Event::Pause
    }

    /// Moves to the next circuit, if there is one.
    pub fn find_next(&mut self, control: &Control) -> Outcome<bool> {
        loop {
            control.check()?;
            match self.advance(self.nodes + NODES_AT_ONCE) {
                Event::Circuit => return Ok(true),
                Event::End => return Ok(false),
                Event::Pause => {}
            }
        }
    }

    /// The labels of the edges of the circuit just found.
    pub fn circuit(&self) -> Vec<u32> {
        self.partial.used_edges().map(|edge| edge.label).collect()
    }

    fn has_right_parity(&self) -> bool {
        !self.partial.problem.wants_odd
            || self.partial.used_edges().filter(|edge| edge.is_odd).count() % 2 == 1
    }
}

/// Counts the circuits. `report` is told what share of the subtrees is done.
pub fn count(problem: &Problem, report: &(dyn Fn(f64) + Sync), control: &Control) -> Outcome<u64> {
    count_those(problem, &|_| true, report, control)
}

/// [`count`], of the circuits at which the walk is passed by a test.
pub fn count_those(
    problem: &Problem,
    is_wanted: &(dyn Fn(&Branching) -> bool + Sync),
    report: &(dyn Fn(f64) + Sync),
    control: &Control,
) -> Outcome<u64> {
    let rows = problem.rows();
    let Some(root) = Partial::new(problem, &rows) else { return Ok(0) };
    let subtrees = subtrees(root.clone(), control)?;
    let done = AtomicU64::new(0);
    let count_below = |decisions: &Decisions| {
        let mut partial = root.clone();
        replay(&mut partial, decisions);
        let mut branching = Branching::new(partial);
        let mut circuits = 0;
        while branching.find_next(control)? {
            circuits += u64::from(is_wanted(&branching));
        }
        report((done.fetch_add(1, Relaxed) + 1) as f64 / subtrees.len() as f64);
        Ok(circuits)
    };
    subtrees.par_iter().with_max_len(1).map(count_below).sum()
}

/// Edges, each with whether it is used.
type Decisions = Vec<(u32, bool)>;

fn replay(partial: &mut Partial, decisions: &Decisions) -> bool {
    decisions.iter().all(|&(edge, is_used)| partial.decide(edge, is_used))
}

fn subtrees(mut partial: Partial, control: &Control) -> Outcome<Vec<Decisions>> {
    let mark = partial.mark();
    let mut complete = Vec::new();
    let mut open = std::collections::VecDeque::from([Decisions::new()]);
    // In a tree that is long and thin, each node is met too often to go on for ever.
    for _ in 0..4 * SUBTREES {
        control.check()?;
        let Some(decisions) = open.pop_front() else { break };
        replay(&mut partial, &decisions);
        if partial.is_complete() {
            complete.push(decisions);
        } else {
            let edge = partial.tightest_edge();
            let sides = sound_sides(&mut partial, edge);
            open.extend(sides.map(|is_used| [&decisions[..], &[(edge, is_used)]].concat()));
        }
        partial.undo_to(mark);
        if open.len() >= SUBTREES {
            break;
        }
    }
    Ok(complete.into_iter().chain(open).collect())
}

/// Which of using and dropping the edge do not fail at once.
fn sound_sides(partial: &mut Partial, edge: u32) -> impl Iterator<Item = bool> + use<> {
    let mark = partial.mark();
    let sound = [true, false].map(|is_used| {
        let is_sound = partial.decide(edge, is_used);
        partial.undo_to(mark);
        is_sound.then_some(is_used)
    });
    sound.into_iter().flatten()
}

/// The size of the tree: exact if it has at most `limit` nodes, and otherwise by Knuth's random
/// walks, each of which multiplies the numbers of branches that it passes.
pub fn nodes(problem: &Problem, rows: &Rows, limit: u64, control: &Control) -> Outcome<f64> {
    let Some(mut partial) = Partial::new(problem, rows) else { return Ok(1.0) };
    let mut branching = Branching::new(partial.clone());
    loop {
        match branching.advance(limit) {
            Event::Circuit => {}
            Event::End => return Ok(branching.nodes as f64),
            Event::Pause => break,
        }
    }
    let mut random = Random::new(0);
    let mark = partial.mark();
    let mut total = 0.0;
    for _ in 0..PROBES {
        control.check()?;
        let mut alike = 1.0;
        while !partial.is_complete() {
            total += 2.0 * alike;
            let edge = partial.tightest_edge();
            let sides = Vec::from_iter(sound_sides(&mut partial, edge));
            if sides.is_empty() {
                break;
            }
            alike *= sides.len() as f64;
            partial.decide(edge, random.pick(&sides));
        }
        partial.undo_to(mark);
    }
    Ok(f64::max(total / f64::from(PROBES), limit as f64))
}
