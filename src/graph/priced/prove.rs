//! Branch and bound: finds a circuit that is cheaper than the best so far, or shows that none is
//! left. It works a little at a time.

use super::costs::Costs;
use super::prices::{Choices, Prices};
use crate::graph::{Fate, Partial, Vertex};

/// It keeps its prices at each depth, so its memory grows as the square of this.
pub const MOST_ARCS_TO_PROVE: usize = 8192;
/// Far more than the rounding errors in a bound, and far less than a unit of cost.
const MARGIN: f64 = 1e-5;
/// How often the prices are mended at each branch. With half or twice as many, a proof is slower.
const SWEEPS: u64 = 4;
/// The hub counts as a cell with this many moves, so that the ends are placed early.
const HUB_ROOM: f64 = 24.0;

/// The branch without an edge, which waits while the one with it is searched.
struct Waiting {
    mark: usize,
    edge: u32,
    prices: Prices,
    unbroken: u8,
}

pub enum Event {
    /// Its vertices in order. It may cost more than was asked.
    Circuit(Vec<Vertex>),
    Paused,
    Exhausted,
}

pub struct Prover<'a> {
    costs: &'a Costs,
    partial: Partial<'a>,
    prices: Prices,
    choices: Choices,
    shares: Vec<[f64; 2]>,
    waiting: Vec<Waiting>,
    /// A bit for each of the symmetries that map the present branch to itself.
    unbroken: u8,
    /// Whether the present branch is finished.
    is_spent: bool,
    /// In pairs weighed, or their like.
    pub work: u64,
}

impl<'a> Prover<'a> {
    pub fn new(costs: &'a Costs, partial: Partial<'a>, prices: Prices) -> Self {
        Self {
            costs,
            partial,
            prices,
            choices: Choices::default(),
            shares: vec![[0.0; 2]; costs.arcs.len()],
            waiting: Vec::new(),
            unbroken: u8::MAX,
            is_spent: false,
            work: 0,
        }
    }

    /// For a start that the board's symmetries do not leave as it is.
    pub fn without_images(self) -> Self {
        Self { unbroken: 0, ..self }
    }

    /// No circuit of the present branch costs less.
    pub fn bound(&mut self) -> i32 {
        self.choices.gather(self.costs, &self.partial);
        (self.fractional_bound() - MARGIN).ceil() as i32
    }

    fn fractional_bound(&mut self) -> f64 {
        match self.costs.per_crossing {
            0 => self.prices.bound(self.costs, &self.choices, &mut self.shares),
            _ => self.crossing_bound(),
        }
    }

    /// Seeks a circuit that costs at most `limit`, until [`Self::work`] reaches `until`. The limit
    /// must never rise from one call to the next.
    pub fn advance(&mut self, limit: i32, until: u64) -> Event {
        while self.work < until {
            self.work += self.costs.arcs.len() as u64;
            if self.is_spent {
                let Some(waiting) = self.waiting.pop() else { return Event::Exhausted };
                self.is_spent = !self.resume(waiting);
            } else if self.partial.is_complete() {
                self.is_spent = true;
                return Event::Circuit(self.circuit());
            } else {
                self.is_spent = !self.narrow(f64::from(limit) + MARGIN);
            }
        }
        Event::Paused
    }

    /// Drops the edge, and its images too: a circuit with one of those has had its own image tried.
    fn resume(&mut self, Waiting { mark, edge, prices, unbroken }: Waiting) -> bool {
        self.partial.undo_to(mark);
        self.prices = prices;
        self.unbroken = unbroken;
        let symmetries = self.costs.symmetries.iter().enumerate();
        let symmetries = symmetries.filter(|(bit, _)| unbroken >> bit & 1 == 1);
        let images = symmetries.map(|(_, images)| images[edge as usize]);
        images.chain([edge]).all(|edge| self.costs.decide(&mut self.partial, edge, false))
    }

    /// Decides at least one more edge, or returns false if the branch has nothing within the limit.
    #[inline(never)]
    fn narrow(&mut self, limit: f64) -> bool {
        let costs = self.costs;
        let edge = if costs.per_crossing == 0 {
            self.choices.gather(costs, &self.partial);
            (0..SWEEPS).for_each(|_| self.prices.sweep(costs, &self.choices));
            self.work += (SWEEPS + 1) * self.choices.work;
            let slack = limit - self.fractional_bound();
            if slack < 0.0 || !self.decide_dear_edges(slack) {
                return false;
            }
            let Some(edge) = self.most_doubtful_edge() else { return self.partial.is_complete() };
            edge
        } else if self.fractional_bound() > limit {
            return false;
        } else {
            self.partial.tightest_edge()
        };
        let mark = self.partial.mark();
        let prices = self.prices.clone();
        self.waiting.push(Waiting { mark, edge, prices, unbroken: self.unbroken });
        for (bit, images) in costs.symmetries.iter().enumerate() {
            self.unbroken &= !(u8::from(images[edge as usize] != edge) << bit);
        }
        costs.decide(&mut self.partial, edge, true)
    }

    /// Where using an edge, or doing without it, would alone take up the slack, does the opposite.
    fn decide_dear_edges(&mut self, slack: f64) -> bool {
        for &edge in &self.choices.edges {
            let arc = self.costs.arc_of_edge[edge as usize];
            let [near, far] = [arc, self.costs.twin(arc)].map(|arc| self.shares[arc]);
            for is_used in [false, true] {
                let share = near[usize::from(is_used)] * far[usize::from(is_used)];
                let is_dear = share != 1.0 && self.prices.loss(share) > slack;
                if is_dear && !self.costs.decide(&mut self.partial, edge, !is_used) {
                    return false;
                }
            }
        }
        true
    }

    /// The open edge whose odds are nearest to even. Those in the middle of the board count for
    /// more, which makes a proof several times shorter.
    fn most_doubtful_edge(&self) -> Option<u32> {
        let costs = self.costs;
        let room = |vertex: Vertex| {
            if costs.problem.hub() == Some(vertex) {
                HUB_ROOM
            } else {
                costs.arcs_of(vertex).len() as f64
            }
        };
        let doubt = |&edge: &u32| {
            let [near, far] = costs.problem.edges[edge as usize].ends;
            let arc = costs.arc_of_edge[edge as usize];
            let unused = 1.0 / (1.0 + self.prices.odds(costs, &self.choices, near, arc));
            // `max` also rids it of NaN, whose sign differs from one machine to another.
            ((unused * (1.0 - unused) * room(near) * room(far)).max(0.0), edge)
        };
        let open = self.choices.edges.iter().filter(|&&edge| self.partial.fate(edge) == Fate::Open);
        let most = open.map(doubt).reduce(|most, next| if next.0 > most.0 { next } else { most });
        most.map(|(_, edge)| edge)
    }

    /// The crossings among the edges used, and at each vertex the best that its missing edges can
    /// add. It is counted in quarters: an edge has two ends, and a crossing two edges.
    fn crossing_bound(&mut self) -> f64 {
        let costs = self.costs;
        let mut quarters = 0;
        let mut open = Vec::new();
        for vertex in 0..costs.problem.vertices {
            let mut missing = 2;
            open.clear();
            for edge in costs.arcs_of(vertex).map(|arc| costs.arcs[arc].edge) {
                let crossers = &costs.crossers[edge as usize];
                let count = |fate| {
                    crossers.iter().filter(|&&other| self.partial.fate(other) == fate).count()
                        as i32
                };
                match self.partial.fate(edge) {
                    Fate::Used => {
                        missing -= 1;
                        quarters += costs.per_crossing * count(Fate::Used);
                    }
                    Fate::Open if costs.per_crossing > 0 => open.push(2 * count(Fate::Used)),
                    Fate::Open => open.push(-2 * count(Fate::Used) - count(Fate::Open)),
                    _ => continue,
                }
                self.work += crossers.len() as u64;
            }
            open.sort_unstable();
            quarters += open.iter().take(missing).sum::<i32>();
        }
        f64::from(quarters) / 4.0
    }

    /// Those of the edges of the circuit just found.
    pub fn labels(&self) -> Vec<u32> {
        self.partial.used_edges().map(|edge| edge.label).collect()
    }

    fn circuit(&self) -> Vec<Vertex> {
        let mut circuit = vec![0];
        let mut previous = None;
        while circuit.len() < self.costs.problem.vertices as usize {
            let vertex = circuit[circuit.len() - 1];
            let mut arcs = self.costs.arcs_of(vertex).map(|arc| self.costs.arcs[arc]);
            let next = arcs
                .find(|arc| Some(arc.to) != previous && self.partial.fate(arc.edge) == Fate::Used);
            circuit.push(next.expect("a circuit has two edges at each vertex").to);
            previous = Some(vertex);
        }
        circuit
    }
}
