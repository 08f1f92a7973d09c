//! Annealing over Euler's rotations.
//!
//! The state is a path through every vertex. A rotation joins one end to a vertex further along,
//! and drops the edge that would make a loop. Whenever the two ends are neighbours, a circuit is
//! noted. Some walkers may drop the other edge instead, and so shed loops and take them up again.
//! They move far more freely, but on a large board are seldom in one piece.
//!
//! An end has no angle, so with plain costs the ends would settle where angles are dear and stay
//! there. With the [`Prices`] added, every vertex's best pair costs nothing, and the ends roam.

use super::ring::Ring;
use crate::graph::Vertex;
use crate::graph::priced::{Arc, Costs, Prices, log2};
use crate::run::Random;

/// Energies are whole numbers, with this many to a unit of cost.
pub const UNIT: i32 = 1024;
/// How many values of the exponential distribution are tabulated.
const QUANTILES: usize = 4096;
/// An end bears this much of what its best second arc would cost. With all of it, it moves less.
const END_TENTHS: i32 = 6;

/// What the walkers on one graph share.
pub struct Landscape {
    /// For each arc, its price; and the energy of an end that has only this arc.
    prices: Vec<i32>,
    end_energies: Vec<i32>,
    /// Exponentially distributed, with a mean of one [`UNIT`].
    allowances: Vec<i32>,
}

impl Landscape {
    pub fn new(costs: &Costs, prices: &Prices) -> Self {
        let mut whole = vec![0; costs.arcs.len()];
        for &arc in &costs.arc_of_edge {
            whole[arc] = (prices.price(arc) * f64::from(UNIT)) as i32;
            whole[costs.twin(arc)] = -whole[arc];
        }
        let mut end_energies = Vec::new();
        for vertex in 0..costs.problem.vertices {
            let cheapest_with = |arc: Arc| {
                let others = costs.arcs_of(vertex).filter(|&other| other != arc);
                let energies = others.map(|other| UNIT * costs.pair(arc, other) + whole[other]);
                whole[arc] + energies.min().unwrap_or(0)
            };
            let energies = Vec::from_iter(costs.arcs_of(vertex).map(cheapest_with));
            let least = energies.iter().copied().min().unwrap_or(0);
            end_energies.extend(energies.iter().map(|own| least + (own - least) * END_TENTHS / 10));
        }
        let allowance = |place: usize| {
            let chance = (place as f64 + 0.5) / QUANTILES as f64;
            (-log2(chance) * std::f64::consts::LN_2 * f64::from(UNIT)) as i32
        };
        Self { prices: whole, end_energies, allowances: (0..QUANTILES).map(allowance).collect() }
    }
}

pub struct Walker<'a> {
    costs: &'a Costs,
    landscape: &'a Landscape,
    /// `None` if loops may break off.
    ring: Option<Ring>,
    ends: [Vertex; 2],
    /// Each vertex's two arcs. An end has the same one twice.
    links: Vec<[u32; 2]>,
    /// For each edge, how many edges in use cross it.
    crossed: Vec<i32>,
    /// Without prices.
    cost: i32,
    /// A xorshift generator: the steps are so short that a better one would double their time.
    noise: u64,
    /// Only a circuit that costs less than this is noted, and then this is its cost.
    pub to_beat: i32,
    /// The vertices of the last one noted; empty if there is none.
    pub noted: Vec<Vertex>,
    traced: Vec<Vertex>,
}

impl<'a> Walker<'a> {
    /// `None` unless this is a circuit of the graph, with every forced edge and some other.
    pub fn new(
        costs: &'a Costs,
        landscape: &'a Landscape,
        circuit: &[Vertex],
        sheds_loops: bool,
        random: &mut Random,
    ) -> Option<Self> {
        let count =
            Some(circuit.len()).filter(|&count| count == costs.problem.vertices as usize)?;
        let arc = |place: usize| costs.arc_between(circuit[place], circuit[(place + 1) % count]);
        let arcs: Vec<Arc> = (0..count).map(arc).collect::<Option<_>>()?;
        let forced = costs.problem.edges.iter().filter(|edge| edge.is_forced).count();
        if arcs.iter().filter(|&&arc| costs.is_forced(arc)).count() < forced {
            return None;
        }
        let gap = arcs.iter().position(|&arc| !costs.is_forced(arc))?;
        let mut walker = Self {
            costs,
            landscape,
            ring: (!sheds_loops).then(|| Ring::new(circuit)),
            ends: [0; 2],
            links: vec![[0; 2]; count],
            crossed: vec![0; costs.problem.edges.len()],
            cost: 0,
            noise: (random.below(1 << 30) as u64) << 32 | random.below(1 << 30) as u64 | 1,
            to_beat: i32::MAX,
            noted: Vec::with_capacity(count),
            traced: Vec::with_capacity(count),
        };
        for (place, &arc) in arcs.iter().enumerate() {
            let back = costs.twin(arcs[(place + count - 1) % count]);
            walker.links[circuit[place] as usize] = [back as u32, arc as u32];
            walker.cost += costs.pair(back, arc);
            walker.lay(arc, 1);
        }
        walker.open(circuit[gap], arcs[gap]);
        Some(walker)
    }

    #[inline]
    fn link(&self, end: Vertex) -> Arc {
        self.links[end as usize][0] as usize
    }

    /// The arc of `vertex` that leads to `to`, and its other.
    #[inline]
    fn links_towards(&self, vertex: Vertex, to: Vertex) -> (Arc, Arc) {
        let [first, second] = self.links[vertex as usize].map(|arc| arc as usize);
        if self.costs.arcs[first].to == to { (first, second) } else { (second, first) }
    }

    #[inline]
    fn crossing_cost(&self, arc: Arc) -> i32 {
        self.crossed[self.costs.arcs[arc].edge as usize] * self.costs.per_crossing
    }

    /// Counts an edge's crossings in, or with a `sign` of −1 out.
    #[inline]
    fn lay(&mut self, arc: Arc, sign: i32) {
        if let Some(crossers) = self.costs.crossers.get(self.costs.arcs[arc].edge as usize) {
            self.cost += sign * self.crossing_cost(arc);
            crossers.iter().for_each(|&edge| self.crossed[edge as usize] += sign);
        }
    }

    /// The energy that an end with the arc `own` gains with a second arc.
    #[inline]
    fn joining(&self, own: Arc, second: Arc) -> i32 {
        let Landscape { prices, end_energies, .. } = self.landscape;
        UNIT * self.costs.pair(own, second) + prices[own] + prices[second] - end_energies[own]
    }

    /// `heat` is the temperature in [`UNIT`]s.
    #[inline(never)]
    pub fn walk(&mut self, steps: u32, heat: i32) {
        for _ in 0..steps {
            self.noise ^= self.noise << 13;
            self.noise ^= self.noise >> 7;
            self.noise ^= self.noise << 17;
            let allowance = self.landscape.allowances[(self.noise >> 1) as usize % QUANTILES];
            self.step(self.noise, allowance * heat / UNIT);
        }
    }

    /// Tries one rotation, and makes it if the energy rises by no more than the allowance.
    #[inline(always)]
    fn step(&mut self, noise: u64, allowance: i32) {
        let costs = self.costs;
        let side = (noise & 1) as usize;
        let end = self.ends[side];
        let other_end = self.ends[1 - side];
        let own = self.link(end);
        let arcs = costs.arcs_of(end);
        let added = arcs.start + scaled(noise >> 48, arcs.len() - 1);
        let added = added + usize::from(added >= own);
        let pivot = costs.arcs[added].to;
        if pivot == other_end {
            return self.close([end, other_end], added, noise, allowance);
        }
        let is_forwards =
            self.ring.as_ref().is_some_and(|ring| ring.beside(end, true) == other_end);
        let new_end = match &self.ring {
            Some(ring) => ring.beside(pivot, is_forwards),
            None => costs.arcs[self.either_link(pivot, noise)].to,
        };
        let (dropped, kept) = self.links_towards(pivot, new_end);
        let (lost, left) = self.links_towards(new_end, pivot);
        let gained = costs.twin(added);
        // The two edges meet at the pivot, so they do not cross each other.
        let rise = self.joining(own, added) + self.joining(kept, gained)
            - self.joining(kept, dropped)
            - self.joining(left, lost)
            + UNIT * (self.crossing_cost(added) - self.crossing_cost(dropped));
        if rise > allowance || new_end == other_end || costs.is_forced(dropped) {
            return;
        }
        self.cost += costs.pair(own, added) + costs.pair(kept, gained)
            - costs.pair(kept, dropped)
            - costs.pair(left, lost);
        self.lay(dropped, -1);
        self.lay(added, 1);
        self.links[end as usize] = [own as u32, added as u32];
        self.links[pivot as usize] = [kept as u32, gained as u32];
        self.links[new_end as usize] = [left as u32; 2];
        self.ends[side] = new_end;
        match &mut self.ring {
            Some(ring) if is_forwards => ring.reverse(new_end, end),
            Some(ring) => ring.reverse(end, new_end),
            None => {}
        }
    }

    #[inline]
    fn either_link(&self, vertex: Vertex, noise: u64) -> Arc {
        self.links[vertex as usize][(noise >> 15 & 1) as usize] as usize
    }

    /// Joins the ends by `added`, and then opens another edge if it can, or else the same.
    fn close(&mut self, ends: [Vertex; 2], added: Arc, noise: u64, allowance: i32) {
        let costs = self.costs;
        for (end, arc) in ends.into_iter().zip([added, costs.twin(added)]) {
            self.cost += costs.pair(self.link(end), arc);
            self.links[end as usize][1] = arc as u32;
        }
        self.lay(added, 1);
        if self.cost < self.to_beat {
            self.note();
        }
        let vertex = scaled(noise >> 16, self.links.len()) as Vertex;
        let arc = self.either_link(vertex, noise);
        let rise = self.energy_of(ends[0], added) - self.energy_of(vertex, arc);
        if rise > allowance || costs.is_forced(arc) {
            self.open(ends[0], added);
        } else {
            self.open(vertex, arc);
        }
    }

    /// The arcs at the two ends of an edge in use: each end's other arc, and the edge's own.
    fn corners(&self, vertex: Vertex, arc: Arc) -> [(Vertex, Arc, Arc); 2] {
        let other = self.costs.arcs[arc].to;
        [(vertex, other), (other, vertex)].map(|(from, to)| {
            let (own, kept) = self.links_towards(from, to);
            (from, kept, own)
        })
    }

    /// What [`Self::open`] would save.
    fn energy_of(&self, vertex: Vertex, arc: Arc) -> i32 {
        let [near, far] = self.corners(vertex, arc).map(|(_, kept, own)| self.joining(kept, own));
        near + far + UNIT * self.crossing_cost(arc)
    }

    /// Drops an edge when there are no ends.
    fn open(&mut self, vertex: Vertex, arc: Arc) {
        for (side, (end, kept, own)) in self.corners(vertex, arc).into_iter().enumerate() {
            self.cost -= self.costs.pair(kept, own);
            self.links[end as usize] = [kept as u32; 2];
            self.ends[side] = end;
        }
        self.lay(arc, -1);
    }

    /// Keeps the edges in use, if they make a single circuit.
    fn note(&mut self) {
        let costs = self.costs;
        let ends = |hub: Vertex| self.links[hub as usize].map(|arc| costs.arcs[arc as usize].to);
        if costs.problem.hub().is_some_and(|hub| !costs.may_end_on(ends(hub))) {
            return;
        }
        self.traced.clear();
        self.traced.push(0);
        let mut from = 0;
        let mut vertex = costs.arcs[self.link(0)].to;
        while vertex != 0 {
            self.traced.push(vertex);
            (from, vertex) = (vertex, costs.arcs[self.links_towards(vertex, from).1].to);
        }
        if self.traced.len() == self.links.len() {
            self.to_beat = self.cost;
            std::mem::swap(&mut self.noted, &mut self.traced);
        }
    }
}

/// A number below `bound`, from the lowest 16 bits.
#[inline]
fn scaled(noise: u64, bound: usize) -> usize {
    ((noise & 0xffff) as usize * bound) >> 16
}
