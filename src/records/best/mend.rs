//! Annealing for symmetric tours, which a rotation of Euler's would spoil. Each step drops a move,
//! and has the [`Prover`] lay the cheapest symmetric [`patch`] round it.

use super::case::Case;
use super::patch::patch;
use super::round::Find;
use crate::graph::priced::{Event, Prover};
use crate::graph::{Fate, Partial, Vertex};
use crate::run::Random;

/// The cells of a patch, before its images are added.
const SMALLEST_PATCH: usize = 18;
const LARGEST_PATCH: usize = 46;
/// The prover's branches on one patch.
const BRANCHES: u64 = 50;

pub struct Mender<'a> {
    case: &'a Case,
    root: Partial<'a>,
    /// The circuit as it stands. Its cost is `i32::MAX` if the case leaves it out.
    current: Find,
    /// One step in so many may cost more than the last.
    rarity: usize,
    random: Random,
    pub best: Find,
    /// As the prover counts it.
    pub work: u64,
}

impl<'a> Mender<'a> {
    pub fn new(case: &'a Case, root: Partial<'a>, rarity: usize, random: Random) -> Self {
        let current = (case.cost(&case.first).unwrap_or(i32::MAX), case.first.clone());
        Self { case, root, best: current.clone(), current, rarity, random, work: 0 }
    }

    #[inline(never)]
    pub fn step(&mut self) {
        let costs = &self.case.costs;
        let branch_work = costs.arcs.len() as u64;
        self.work += 8 * branch_work;
        let Some(partial) = self.torn() else { return };
        let rise = costs.ties.len() as i32 + 1;
        let may_rise = self.random.below(self.rarity) == 0;
        let mut limit = self.current.0.saturating_add(if may_rise { rise } else { 0 });
        let mut prover = Prover::new(costs, partial, self.case.prices.clone()).without_images();
        for _ in 0..BRANCHES {
            match prover.advance(limit, prover.work + 1) {
                Event::Circuit(circuit) => {
                    if let Some(cost) = self.case.cost(&circuit).filter(|&cost| cost <= limit) {
                        self.current = (cost, circuit);
                        limit = costs.below(cost);
                    }
                }
                Event::Paused => {}
                Event::Exhausted => break,
            }
        }
        self.work += prover.work;
        if self.current.0 < self.best.0 {
            self.best = self.current.clone();
        }
    }

    /// The circuit outside a new patch, with one of its edges inside ruled out.
    fn torn(&mut self) -> Option<Partial<'a>> {
        let Case { costs, moves, symmetry, .. } = self.case;
        let size = SMALLEST_PATCH + self.random.below(LARGEST_PATCH - SMALLEST_PATCH);
        let is_inside = patch(&moves.board, size, *symmetry, &mut self.random);
        let is_free = |vertex: Vertex| {
            moves.cells.get(vertex as usize).is_none_or(|&cell| is_inside[cell as usize])
        };
        let circuit = &self.current.1;
        let mut partial = self.root.clone();
        let mut inside = Vec::new();
        for (&from, &to) in circuit.iter().zip(circuit.iter().cycle().skip(1)) {
            let edge = costs.arcs[costs.arc_between(from, to)?].edge;
            if is_free(from) && is_free(to) {
                inside.push(edge);
            } else if !costs.decide(&mut partial, edge, true) {
                return None;
            }
        }
        inside.retain(|&edge| partial.fate(edge) == Fate::Open);
        let edge = *inside.get(self.random.below(inside.len()))?;
        costs.decide(&mut partial, edge, false).then_some(partial)
    }
}
