//! Merging the cycles of a 2-factor into one, in the manner of Karp's patching.
//!
//! An edge from one cycle to another is completed to a short closed alternating trail, and the
//! edges along it are exchanged if that leaves fewer cycles. Trails of four edges always do, and
//! are sought first. An exchange that leaves as many cycles is made too, and now and then one that
//! leaves more, to give later attempts new ground.

use super::cycles::Cycles;
use super::factor::{Factor, Layout};
use super::trail::{Trails, is_simple};
use crate::graph::{Graph, Vertex};
use crate::run::{Control, Outcome, Random};

type Edge = (Vertex, Vertex);

/// The edges that most searches for a trail may look at. One search in 2^i may look at 2^i times as
/// many.
const REACH: u64 = 128;
/// Trails compared in one attempt.
const CANDIDATES: u32 = 3;
/// The steps charged for finding a vertex in the trees.
const LOOKUP: u64 = 8;
/// One attempt in this many may add a cycle.
const SETBACK_ODDS: usize = 16;
/// Attempts on each cycle in a pass, at the least.
const FEWEST_ATTEMPTS: usize = 8;
/// Laying out this many vertices is worth one more attempt.
const VERTICES_PER_ATTEMPT: usize = 64;

/// Merges until one cycle is left or about `budget` steps are spent, and returns the cycles then.
pub fn merge(
    graph: &Graph,
    factor: &mut Factor,
    budget: u64,
    random: &mut Random,
    control: &Control,
) -> Outcome<Layout> {
    let mut layout = factor.layout(control)?;
    if layout.cycles().len() == 1 {
        return Ok(layout);
    }
    let cycles = Cycles::new(&layout, control)?;
    let trails = Trails::new(graph, control)?;
    let mut merger =
        Merger { graph, factor, cycles, trails, random, best: Vec::new(), attempts: 0 };
    while merger.cycles.count() > 1 && merger.trails.steps < budget {
        merger.pass(&layout, budget, control)?;
        layout = merger.factor.layout(control)?;
    }
    Ok(layout)
}

struct Merger<'a> {
    graph: &'a Graph,
    factor: &'a mut Factor,
    cycles: Cycles,
    trails: Trails<'a>,
    random: &'a mut Random,
    /// The closed trail chosen for the next exchange.
    best: Vec<Vertex>,
    attempts: u64,
}

impl Merger<'_> {
    /// Tries to join each cycle but the longest to another.
    fn pass(&mut self, layout: &Layout, budget: u64, control: &Control) -> Outcome<()> {
        let graph = self.graph;
        let longest = layout
            .cycles()
            .enumerate()
            .max_by_key(|(_, cycle)| cycle.len())
            .map(|(label, _)| label);
        // Enough attempts to be worth the cost of laying the cycles out.
        let quota = FEWEST_ATTEMPTS + graph.len() / VERTICES_PER_ATTEMPT / layout.cycles().len();
        self.trails.steps += graph.len() as u64;
        let mut border = Vec::new();
        let mut stubborn = None;
        'cycles: for (label, cycle) in
            layout.cycles().enumerate().filter(|&(label, _)| Some(label) != longest)
        {
            if self.cycles.count() == 1 {
                break;
            }
            border.clear();
            for v in self.random.rotation(cycle).filter(|&v| graph.is_cell(v)) {
                control.check()?;
                self.trails.steps += graph.neighbours(v).len() as u64;
                for &u in graph
                    .neighbours(v)
                    .iter()
                    .filter(|&&u| layout.labels[u as usize] != label as u32)
                {
                    if self.splice((v, u)) {
                        continue 'cycles;
                    }
                    border.try_reserve(1)?;
                    border.extend(graph.is_cell(u).then_some((v, u)));
                }
            }
            for _ in 0..if border.is_empty() { 0 } else { quota } {
                if self.cycles.count() == 1 || self.trails.steps >= budget {
                    return Ok(());
                }
                let edge = self.random.pick(&border);
                if self.attempt(edge)? {
                    continue 'cycles;
                }
                stubborn = Some(edge);
            }
        }
        // Some edges, such as the one between the halves of a tour on four ranks, can be taken in
        // only by moving an end of the tour. So when all else fails, one is taken in however long
        // its trail and whatever it splits.
        if let Some((v, u)) = stubborn
            && self.cycles.count() >= layout.cycles().len()
            && !self.cycles.together(v, u)
            && self.weigh((v, u), u64::MAX)?.is_some()
        {
            self.exchange();
        }
        Ok(())
    }

    /// The simplest merge: an edge of one cycle and an edge of another give way to the two edges
    /// between them.
    fn splice(&mut self, (v, u): Edge) -> bool {
        self.trails.steps += 4;
        let xs = self.factor.links(u);
        let ys = self.factor.links(v);
        for (x, y) in xs.into_iter().flat_map(|x| ys.map(|y| (x, y))) {
            if self.graph.neighbours(y).binary_search(&x).is_ok() && !self.cycles.together(v, u) {
                self.best.clear();
                self.best.extend([v, u, x, y, v]);
                self.exchange();
                return true;
            }
        }
        false
    }

    /// Whether taking in the edge left fewer cycles. It is tried only if it leads from one cycle to
    /// another.
    fn attempt(&mut self, (v, u): Edge) -> Outcome<bool> {
        self.trails.steps += 2 * LOOKUP;
        if self.cycles.together(v, u) {
            return Ok(false);
        }
        self.attempts += 1;
        let Some(change) = self.weigh((v, u), REACH << self.attempts.trailing_zeros())? else {
            return Ok(false);
        };
        if change <= 0 || change == 1 && self.random.below(SETBACK_ODDS) == 0 {
            self.exchange();
        }
        Ok(change < 0)
    }

    /// Chooses among a few short closed trails through the edge, and returns the number of cycles
    /// that it would add.
    fn weigh(&mut self, (v, u): Edge, limit: u64) -> Outcome<Option<i32>> {
        let Self { factor, cycles, trails, random, best, .. } = self;
        let mut closed = Vec::new();
        let mut least = None;
        let mut seen = 0;
        let mut lookups = 0;
        let accept = |trail: &[Vertex]| {
            closed.clear();
            closed.extend(trail.iter().chain([&v]));
            lookups += closed.len() as u64;
            let change = cycles.change(&closed);
            if least.is_none_or(|least| change < least) && is_simple(&closed) {
                least = Some(change);
                best.clone_from(&closed);
            }
            seen += 1;
            least.is_some_and(|least| least < 0) || seen == CANDIDATES
        };
        trails.search(factor, (v, Some(u)), limit, random, |goal| factor.joins(v, goal), accept)?;
        trails.steps += LOOKUP * lookups;
        Ok(least)
    }

    fn exchange(&mut self) {
        self.factor.exchange(&self.best);
        self.cycles.exchange(&self.best);
    }
}
