//! A bound on the cost of the angles, by Lagrangian relaxation.
//!
//! Let every vertex choose its cheapest pair of edges, whatever its neighbours choose: no circuit
//! costs less than the sum. Now let one end of each edge pay the other a price for using it. No
//! circuit's cost changes, since both ends use an edge or neither does, so the sum is a bound at
//! any prices. It is highest when the two ends of each edge want it equally.
//!
//! The prices are found by matrix scaling. A pair weighs 2^(−sharpness × cost) times the factors of
//! its two arcs, and the two factors of an edge, whose product is 1, are set so that the edge has
//! the same odds at both ends.

use super::costs::{Arc, Costs, log2};
use crate::graph::{Fate, Partial, Vertex};
use crate::run::{Control, Outcome};

/// A bound gains up to this sharpness.
pub const PROVING_SHARPNESS: u32 = 64;
/// At each sharpness: as many sweeps as the prices need to settle, if this work allows.
const SWEEPS: u64 = 30;
const MOST_WORK: u64 = 30_000_000;
/// Factors run away where no choice is consistent. Within this, their products stay finite.
const MAX_FACTOR: f64 = 1e100;

#[derive(Clone)]
pub struct Prices {
    factors: Vec<f64>,
    /// Bits of weight to a unit of cost.
    sharpness: u32,
}

/// What a vertex may still choose.
#[derive(Clone, Copy, Default)]
struct Choice {
    /// Its part of [`Choices::open`].
    from: usize,
    to: usize,
    used: Option<Arc>,
}

/// The arcs that a partial circuit leaves open, gathered for quick sweeps.
#[derive(Default)]
pub struct Choices {
    vertices: Vec<Choice>,
    open: Vec<Arc>,
    /// The open edges.
    pub edges: Vec<u32>,
    /// The cost at the vertices that have both their edges.
    settled: i32,
    /// About how many pairs a sweep weighs.
    pub work: u64,
}

impl Choices {
    pub fn gather(&mut self, costs: &Costs, partial: &Partial) {
        self.vertices.clear();
        self.open.clear();
        self.edges.clear();
        self.settled = 0;
        self.work = 0;
        for vertex in 0..costs.problem.vertices {
            let from = self.open.len();
            let mut used = None;
            for arc in costs.arcs_of(vertex) {
                let edge = costs.arcs[arc].edge;
                match (partial.fate(edge), used) {
                    (Fate::Open, _) => {
                        self.open.push(arc);
                        self.edges.extend((arc < costs.twin(arc)).then_some(edge));
                    }
                    (Fate::Used, None) => used = Some(arc),
                    (Fate::Used, Some(first)) => self.settled += costs.pair(first, arc),
                    _ => {}
                }
            }
            let count = (self.open.len() - from) as u64;
            let is_linear = used.is_some() || Some(vertex) == costs.problem.hub();
            self.work += count * (8 + if is_linear { count } else { count * count / 2 });
            self.vertices.push(Choice { from, to: self.open.len(), used });
        }
    }

    fn of(&self, vertex: Vertex) -> (&[Arc], Option<Arc>) {
        let Choice { from, to, used } = self.vertices[vertex as usize];
        (&self.open[from..to], used)
    }
}

impl Prices {
    pub fn new(costs: &Costs) -> Self {
        Self { factors: vec![1.0; costs.arcs.len()], sharpness: 1 }
    }

    /// Sharpens them step by step. Crossings have no prices.
    pub fn settle(
        &mut self,
        sharpness: u32,
        costs: &Costs,
        partial: &Partial,
        control: &Control,
    ) -> Outcome<()> {
        let mut choices = Choices::default();
        choices.gather(costs, partial);
        let sweeps = (MOST_WORK / choices.work.max(1)).clamp(2, SWEEPS);
        while costs.per_crossing == 0 && self.sharpness < sharpness {
            self.sharpen(costs);
            for _ in 0..sweeps {
                control.check()?;
                self.sweep(costs, &choices);
            }
        }
        Ok(())
    }

    /// Doubles the sharpness, and keeps the prices.
    fn sharpen(&mut self, costs: &Costs) {
        self.sharpness *= 2;
        for &arc in &costs.arc_of_edge {
            self.set(costs, arc, self.factors[arc] * self.factors[arc]);
        }
    }

    /// What the arc's own vertex pays for using it.
    pub fn price(&self, arc: Arc) -> f64 {
        -log2(self.factors[arc]) / f64::from(self.sharpness)
    }

    fn set(&mut self, costs: &Costs, arc: Arc, factor: f64) {
        let factor = factor.clamp(1.0 / MAX_FACTOR, MAX_FACTOR);
        self.factors[arc] = factor;
        self.factors[costs.twin(arc)] = 1.0 / factor;
    }

    #[inline]
    fn weight(&self, cost: i32) -> f64 {
        f64::from_bits(((1023 - cost * self.sharpness as i32) as u64) << 52)
    }

    /// The weight of the vertex's pairs with this arc, over that of its pairs without it.
    #[inline]
    pub fn odds(&self, costs: &Costs, choices: &Choices, vertex: Vertex, arc: Arc) -> f64 {
        let (open, used) = choices.of(vertex);
        let beside =
            |first, second: Arc| self.weight(costs.pair(first, second)) * self.factors[second];
        let others = open.iter().enumerate().filter(|other| *other.1 != arc);
        if let Some(used) = used {
            return beside(used, arc) / others.map(|(_, &other)| beside(used, other)).sum::<f64>();
        }
        let is_hub = Some(vertex) == costs.problem.hub();
        let mut with = 0.0;
        let mut without = 0.0;
        for (place, &other) in others {
            let earlier = open[..place].iter().filter(|&&earlier| earlier != arc);
            let partners = if is_hub { with } else { earlier.map(|&e| beside(other, e)).sum() };
            without += self.factors[other] * partners;
            with += beside(arc, other);
        }
        self.factors[arc] * with / without
    }

    /// Sets the price of each open edge once.
    #[inline(never)]
    pub fn sweep(&mut self, costs: &Costs, choices: &Choices) {
        for &edge in &choices.edges {
            let arc = costs.arc_of_edge[edge as usize];
            let [near, far] = costs.problem.edges[edge as usize].ends;
            let near = self.odds(costs, choices, near, arc).sqrt();
            let far = self.odds(costs, choices, far, costs.twin(arc)).sqrt();
            // Going half as far again converges several times sooner.
            let change = far / near;
            if change.is_normal() {
                self.set(costs, arc, self.factors[arc] * change * change.sqrt());
            }
        }
    }

    /// No circuit that the choices allow costs less. For each open arc, `shares` gets the weights
    /// of its vertex's best pairs without it and with it, as shares of the best of all.
    pub fn bound(&self, costs: &Costs, choices: &Choices, shares: &mut [[f64; 2]]) -> f64 {
        let mut bits = 0.0;
        for vertex in 0..costs.problem.vertices {
            let (open, used) = choices.of(vertex);
            if open.is_empty() {
                continue;
            }
            let pairs = |visit: &mut dyn FnMut(Arc, Arc, f64)| {
                for (place, &arc) in open.iter().enumerate() {
                    let weigh = |other| self.weight(costs.pair(arc, other)) * self.factors[arc];
                    match used {
                        Some(used) => visit(arc, arc, weigh(used)),
                        None => open[..place].iter().for_each(|&other| {
                            visit(arc, other, weigh(other) * self.factors[other]);
                        }),
                    }
                }
            };
            let mut best = (0.0, [0; 2]);
            open.iter().for_each(|&arc| shares[arc] = [0.0; 2]);
            pairs(&mut |first, second, weight| {
                if weight > best.0 {
                    best = (weight, [first, second]);
                }
            });
            pairs(&mut |first, second, weight| {
                for arc in [first, second] {
                    shares[arc][1] = shares[arc][1].max(weight);
                }
                for arc in best.1.into_iter().filter(|&arc| arc != first && arc != second) {
                    shares[arc][0] = shares[arc][0].max(weight);
                }
            });
            for &arc in open {
                let [without, with] = shares[arc].map(|weight| weight / best.0);
                shares[arc] = [if best.1.contains(&arc) { without } else { 1.0 }, with];
            }
            bits -= log2(best.0);
        }
        f64::from(choices.settled) + bits / f64::from(self.sharpness)
    }

    /// What a vertex loses by taking a pair with this share of its best weight.
    pub fn loss(&self, share: f64) -> f64 {
        -log2(share.max(f64::MIN_POSITIVE)) / f64::from(self.sharpness)
    }
}
