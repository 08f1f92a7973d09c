//! Some partial tours side by side, so that their messages are worked out several at a time.

use super::belief::{Sums, message, rough_log};
use super::network::Link;
use super::plan::Plan;
use crate::graph::Vertex;
use crate::run::{Outcome, filled, scrambled};
use std::array::from_fn;

/// The samples in a block.
pub const LANES: usize = 64;
pub type Lanes<T> = [T; LANES];

/// The mate of both ends of a path that lacks only its closing edge.
const NO_MATE: u32 = u32::MAX;
/// In place of an edge that was not chosen.
pub const NO_EDGE: u32 = u32::MAX;

pub struct Block {
    /// Two for each edge's slot: the messages to its two ends.
    messages: Vec<Lanes<f32>>,
    /// For each vertex's slot: the edges that it needs, and the slot of its path's other end.
    needs: Vec<Lanes<f32>>,
    mates: Vec<Lanes<u32>>,
    /// The edges that each sample has yet to choose, and whether those chosen are odd.
    lacking: Lanes<u32>,
    is_odd: Lanes<bool>,
    /// One over the chance of the choices since it was last set; 0 at a dead end.
    pub weights: Lanes<f64>,
}

/// The row of the messages that come in by a link. Those that go out are in the row beside it.
#[inline]
fn row(plan: &Plan, link: &Link) -> usize {
    2 * plan.edges.of[link.edge as usize].slot as usize + usize::from(link.side)
}

#[inline]
fn slot(plan: &Plan, vertex: Vertex) -> usize {
    plan.vertices.of[vertex as usize].slot as usize
}

impl Block {
    pub fn bytes(plan: &Plan) -> u64 {
        (size_of::<Self>() + 2 * size_of::<Lanes<f32>>() * (plan.edges.slots + plan.vertices.slots))
            as u64
    }

    pub fn new(plan: &Plan) -> Outcome<Self> {
        Ok(Self {
            messages: filled([0.0; LANES], 2 * plan.edges.slots)?,
            needs: filled([0.0; LANES], plan.vertices.slots)?,
            mates: filled([0; LANES], plan.vertices.slots)?,
            lacking: [0; LANES],
            is_odd: [false; LANES],
            weights: [0.0; LANES],
        })
    }

    pub fn begin(&mut self, plan: &Plan) {
        self.lacking = [plan.network.lacking(); LANES];
        self.is_odd = [false; LANES];
        self.weights = [1.0; LANES];
    }

    /// Takes in what is first held at this turn, and brings the messages near it up to date.
    #[inline(never)]
    pub fn prepare(&mut self, plan: &Plan, now: u32) {
        let (turn, network) = (&plan.turns[now as usize], &plan.network);
        for &vertex in &turn.new_vertices {
            let mate = slot(plan, network.mates[vertex as usize]) as u32;
            self.needs[slot(plan, vertex)] = [network.needs[vertex as usize].into(); LANES];
            self.mates[slot(plan, vertex)] =
                [if network.lacking() == 1 { NO_MATE } else { mate }; LANES];
        }
        for &edge in &turn.new_edges {
            let first = 2 * plan.edges.of[edge as usize].slot as usize;
            for (side, prior) in network.priors[edge as usize].into_iter().enumerate() {
                self.messages[first + side] = [prior; LANES];
            }
        }
        for &sender in &turn.senders {
            self.send(plan, sender, now);
        }
    }

    /// The sums of a vertex's messages. An edge to its own mate would close a short circuit, so
    /// that message becomes 0.
    #[inline]
    fn listen(&mut self, plan: &Plan, vertex: Vertex, links: &[Link], now: u32) -> [Lanes<f32>; 2] {
        let is_held = |link: &&Link| plan.edges.of[link.edge as usize].first <= now;
        let prior = |link: &Link| plan.network.priors[link.edge as usize][usize::from(link.side)];
        let far =
            links.iter().filter(|link| !is_held(link)).map(prior).fold(Sums::default(), Sums::with);
        let (mut singles, mut pairs) = ([far.singles; LANES], [far.pairs; LANES]);
        let mates = self.mates[slot(plan, vertex)];
        for link in links.iter().filter(is_held) {
            let other = slot(plan, link.other) as u32;
            let heard = &mut self.messages[row(plan, link)];
            for lane in 0..LANES {
                heard[lane] = if mates[lane] == other { 0.0 } else { heard[lane] };
                pairs[lane] += singles[lane] * heard[lane];
                singles[lane] += heard[lane];
            }
        }
        [singles, pairs]
    }

    #[inline(never)]
    fn send(&mut self, plan: &Plan, vertex: Vertex, now: u32) {
        let links = plan.open(vertex, now);
        let [singles, pairs] = self.listen(plan, vertex, links, now);
        let needs = self.needs[slot(plan, vertex)];
        for link in links.iter().filter(|link| plan.edges.of[link.edge as usize].first <= now) {
            let row = row(plan, link);
            let Ok([heard, sent]) = self.messages.get_disjoint_mut([row, row ^ 1]) else {
                continue;
            };
            for lane in 0..LANES {
                let sums = Sums { singles: singles[lane], pairs: pairs[lane] };
                sent[lane] = message(needs[lane], sums, heard[lane], links.len());
            }
        }
    }

    /// The binary logarithm of the ways in which each sample can be finished, but for a constant:
    /// Bethe's estimate. A sample that plainly cannot be finished loses its weight.
    #[inline(never)]
    pub fn prospects(&mut self, plan: &Plan, held: &[Vertex], now: u32) -> Lanes<f32> {
        let mut logs = [0.0; LANES];
        let mut is_stuck = [0u32; LANES];
        for &vertex in held {
            let [singles, pairs] = self.listen(plan, vertex, plan.open(vertex, now), now);
            let needs = &self.needs[slot(plan, vertex)];
            for lane in 0..LANES {
                let ways = Sums { singles: singles[lane], pairs: pairs[lane] }.ways(needs[lane]);
                is_stuck[lane] |= u32::from(ways == 0.0);
                logs[lane] += rough_log(ways);
            }
        }
        let links = held.iter().flat_map(|&vertex| plan.open(vertex, now));
        for link in
            links.filter(|link| link.side == 0 && plan.edges.of[link.edge as usize].first <= now)
        {
            let (there, back) =
                (&self.messages[row(plan, link)], &self.messages[row(plan, link) + 1]);
            for lane in 0..LANES {
                logs[lane] -= rough_log(1.0 + there[lane] * back[lane]);
            }
        }
        for lane in (0..LANES).filter(|&lane| is_stuck[lane] != 0) {
            self.weights[lane] = 0.0;
        }
        logs
    }

    /// Gives the turn's vertex the edges that it needs, at random by their messages. `luck` is a
    /// counter for random numbers. The edges come back, for each sample.
    #[inline(never)]
    pub fn choose(&mut self, plan: &Plan, now: u32, luck: &mut u64) -> [Lanes<u32>; 2] {
        let own = plan.turns[now as usize].own;
        let links = plan.open(own, now);
        let mut chosen = [[NO_EDGE; LANES]; 2];
        // The first link that each sample may yet take. Its second edge comes after its first.
        let mut firsts = [0; LANES];
        for (need, chosen) in [2.0, 1.0].into_iter().zip(&mut chosen) {
            let (places, factors) = self.draw(plan, own, links, need, &firsts, luck);
            let needs = self.needs[slot(plan, own)];
            let mut lanes =
                (0..LANES).fold(0u64, |set, lane| set | u64::from(needs[lane] == need) << lane);
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                lanes &= lanes - 1;
                self.weights[lane] *= f64::from(factors[lane]);
                if self.weights[lane] > 0.0 {
                    let link = &links[places[lane] as usize];
                    self.join(lane, slot(plan, own), slot(plan, link.other));
                    self.is_odd[lane] ^= plan.network.edges[link.edge as usize].is_odd;
                    chosen[lane] = link.edge;
                    firsts[lane] = places[lane] + 1;
                }
            }
        }
        chosen
    }

    /// For each sample, as if it needed so many edges: the place of the first, and one over its
    /// chance, or 0 if there is none to take.
    #[inline]
    fn draw(
        &mut self,
        plan: &Plan,
        own: Vertex,
        links: &[Link],
        need: f32,
        firsts: &Lanes<u32>,
        luck: &mut u64,
    ) -> (Lanes<u32>, Lanes<f32>) {
        let mates = self.mates[slot(plan, own)];
        // The row of what the vertex would send is free now, and takes each link's share.
        let (mut later, mut totals) = ([0.0; LANES], [0.0; LANES]);
        for (place, link) in links.iter().enumerate().rev() {
            let (row, other) = (row(plan, link), slot(plan, link.other));
            let Ok([heard, shares]) = self.messages.get_disjoint_mut([row, row ^ 1]) else {
                continue;
            };
            let needs = &self.needs[other];
            for lane in 0..LANES {
                let is_open = (needs[lane] != 0.0)
                    & (mates[lane] != other as u32)
                    & (firsts[lane] as i32 <= place as i32);
                let odds = if is_open { heard[lane] } else { 0.0 };
                shares[lane] = odds * if need == 2.0 { later[lane] } else { 1.0 };
                later[lane] += odds;
                totals[lane] += shares[lane];
            }
        }
        let mut marks = fractions(luck);
        (0..LANES).for_each(|lane| marks[lane] *= totals[lane]);
        let (mut places, mut taken) = ([0; LANES], [1.0; LANES]);
        for (place, link) in (0..).zip(links) {
            let shares = &self.messages[row(plan, link) ^ 1];
            for lane in 0..LANES {
                let is_reached = (marks[lane] >= 0.0) & (shares[lane] > 0.0);
                places[lane] = if is_reached { place } else { places[lane] };
                taken[lane] = if is_reached { shares[lane] } else { taken[lane] };
                marks[lane] -= shares[lane];
            }
        }
        (places, from_fn(|lane| totals[lane] / taken[lane]))
    }

    #[inline]
    fn join(&mut self, lane: usize, own: usize, other: usize) {
        self.needs[own][lane] -= 1.0;
        self.needs[other][lane] -= 1.0;
        self.lacking[lane] -= 1;
        if self.lacking[lane] > 0 {
            let [a, b] = [own, other].map(|end| self.mates[end][lane]);
            let is_last = self.lacking[lane] == 1;
            self.mates[a as usize][lane] = if is_last { NO_MATE } else { b };
            self.mates[b as usize][lane] = if is_last { NO_MATE } else { a };
        }
    }

    /// After the last turn: a circuit of the wrong parity loses its weight.
    pub fn finish(&mut self, plan: &Plan) {
        for lane in 0..LANES {
            if plan.network.wants_odd.is_some_and(|wanted| wanted != self.is_odd[lane]) {
                self.weights[lane] = 0.0;
            }
        }
    }

    /// Makes one sample of these blocks a copy of another.
    #[inline]
    pub fn copy(blocks: &mut [Self], from: usize, to: usize) {
        fn within<T: Copy>(rows: &mut [Lanes<T>], from: usize, to: usize) {
            rows.iter_mut().for_each(|row| row[to] = row[from]);
        }
        fn across<T: Copy>(source: &[Lanes<T>], target: &mut [Lanes<T>], from: usize, to: usize) {
            source.iter().zip(target).for_each(|(source, target)| target[to] = source[from]);
        }
        let ([source, target], from, to) = ([from / LANES, to / LANES], from % LANES, to % LANES);
        blocks[target].lacking[to] = blocks[source].lacking[from];
        blocks[target].is_odd[to] = blocks[source].is_odd[from];
        if let Ok([source, target]) = blocks.get_disjoint_mut([source, target]) {
            across(&source.messages, &mut target.messages, from, to);
            across(&source.needs, &mut target.needs, from, to);
            across(&source.mates, &mut target.mates, from, to);
        } else {
            let Self { messages, needs, mates, .. } = &mut blocks[source];
            within(messages, from, to);
            within(needs, from, to);
            within(mates, from, to);
        }
    }
}

/// Each from 0 up to 1.
#[inline]
fn fractions(luck: &mut u64) -> Lanes<f32> {
    const WHOLE: u32 = 1 << f32::MANTISSA_DIGITS;
    let mut fractions = [0.0; LANES];
    for pair in fractions.as_chunks_mut().0 {
        let bits = next_bits(luck);
        *pair = [bits, bits >> 32].map(|bits| (bits as u32 % WHOLE) as i32 as f32 / WHOLE as f32);
    }
    fractions
}

/// SplitMix64. The crate's own generator would take longer than the choice that it serves.
#[inline]
pub fn next_bits(luck: &mut u64) -> u64 {
    *luck = luck.wrapping_add(0x9e37_79b9_7f4a_7c15);
    scrambled(*luck)
}
