//! What a sample holds at each turn of the sweep, and which messages are sent afresh.
//!
//! A sample holds only the vertices and edges near the frontier, each in a **slot** that is used
//! again once it has been swept. Beyond those, the messages are the network's priors.

use super::network::{Link, Network};
use super::order;
use crate::graph::Vertex;
use crate::run::{Control, Outcome};
use std::cmp::Reverse;

/// The vertices nearest to a turn's own send about this many messages before it chooses. More
/// would cost more time than they save samples.
const MESSAGES_A_TURN: usize = 64;
/// A hub has many messages, and they change slowly. It sends them at most this far apart.
const HUB_TURNS: usize = 16;
/// The weights of so many turns fit in a float. The population is resampled after each such stretch,
/// or less often where it holds over so many edges for each turn since the last time.
pub const STRETCH: u32 = 32;
const COPIED_EDGES_A_TURN: usize = 16;
/// A turn's choice takes about as long as this many messages.
const STEPS_A_CHOICE: u64 = 50;

const NEVER: u32 = u32::MAX;

/// The turns for which a vertex or an edge is held, both included, and where.
#[derive(Clone, Copy)]
pub struct Stay {
    pub first: u32,
    pub last: u32,
    pub slot: u32,
}

#[derive(Default)]
pub struct Turn {
    pub own: Vertex,
    /// Those that are first held now.
    pub new_vertices: Vec<Vertex>,
    pub new_edges: Vec<u32>,
    /// The vertices that send their messages afresh before the choice, the farthest first.
    pub senders: Vec<Vertex>,
    /// If the population is resampled before the choice: every vertex that is held.
    pub held: Option<Vec<Vertex>>,
}

/// The stays of the vertices, or of the edges.
pub struct Stays {
    pub of: Vec<Stay>,
    pub slots: usize,
    free: Vec<u32>,
}

impl Stays {
    fn ending(lasts: impl Iterator<Item = u32>) -> Self {
        let of = lasts.map(|last| Stay { first: NEVER, last, slot: 0 }).collect();
        Self { of, slots: 0, free: Vec::new() }
    }

    /// False if it is held already.
    fn hold(&mut self, item: u32, now: u32) -> bool {
        let stay = &mut self.of[item as usize];
        if stay.first != NEVER {
            return false;
        }
        stay.first = now;
        stay.slot = self.free.pop().unwrap_or(self.slots as u32);
        self.slots = self.slots.max(stay.slot as usize + 1);
        true
    }

    fn release(&mut self, item: u32) {
        self.free.push(self.of[item as usize].slot);
    }
}

pub struct Plan {
    /// Each vertex's links are in the order in which they are swept, the last first.
    pub network: Network,
    pub turns: Vec<Turn>,
    pub vertices: Stays,
    pub edges: Stays,
    /// The work on one sample. A step is one message, or about a nanosecond.
    pub steps: u64,
}

impl Plan {
    pub fn new(mut network: Network, control: &Control) -> Outcome<Self> {
        let is_hub = order::hubs(&network);
        let sequence = order::sequence(&network, &is_hub, control)?;
        let mut lasts = vec![0; is_hub.len()];
        (0..).zip(&sequence).for_each(|(turn, &own)| lasts[own as usize] = turn);
        let swept = |[a, b]: [Vertex; 2]| lasts[a as usize].min(lasts[b as usize]);
        let edges = Stays::ending(network.edges.iter().map(|edge| swept(edge.ends)));
        for links in &mut network.links {
            links.sort_by_key(|link| Reverse(edges.of[link.edge as usize].last));
        }
        let vertices = Stays::ending(lasts.into_iter());
        let mut plan = Self { network, turns: Vec::new(), vertices, edges, steps: STEPS_A_CHOICE };
        let mut met_at = vec![NEVER; is_hub.len()];
        let mut held = Vec::new();
        let mut resampled = 0;
        for (now, &own) in (0..).zip(&sequence) {
            control.check()?;
            let senders = plan.near(own, now, &is_hub, &mut met_at);
            let mut turn = plan.turn(own, senders, now, &is_hub);
            held.extend(&turn.new_vertices);
            let edges = plan.edges.slots - plan.edges.free.len();
            let is_due = edges <= (now - resampled) as usize * COPIED_EDGES_A_TURN;
            if now > 0 && now.is_multiple_of(STRETCH) && is_due {
                resampled = now;
                held.retain(|&vertex| plan.vertices.of[vertex as usize].last >= now);
                turn.held = Some(held.clone());
            }
            plan.turns.push(turn);
        }
        Ok(plan)
    }

    /// The links of a vertex that are not swept before this turn.
    #[inline]
    pub fn open(&self, vertex: Vertex, now: u32) -> &[Link] {
        let links = &self.network.links[vertex as usize];
        &links[..links.partition_point(|link| self.edges.of[link.edge as usize].last >= now)]
    }

    /// The senders for a turn: every neighbour of its vertex, and the nearest of the others.
    fn near(&self, own: Vertex, now: u32, is_hub: &[bool], met_at: &mut [u32]) -> Vec<Vertex> {
        let mut near = vec![own];
        met_at[own as usize] = now;
        let mut messages = 0;
        let mut next = 0;
        while let Some(&vertex) = near.get(next).filter(|_| messages < MESSAGES_A_TURN) {
            next += 1;
            if vertex != own && is_hub[vertex as usize] {
                continue;
            }
            for &Link { other, .. } in self.open(vertex, now) {
                let has_room = vertex == own || messages < MESSAGES_A_TURN;
                if !has_room || std::mem::replace(&mut met_at[other as usize], now) == now {
                    continue;
                }
                let degree = self.open(other, now).len();
                let period = (2 * degree).div_ceil(MESSAGES_A_TURN).min(HUB_TURNS);
                if !is_hub[other as usize] {
                    messages += degree;
                    near.push(other);
                } else if now.is_multiple_of(period as u32) {
                    near.push(other);
                }
            }
        }
        near.into_iter().skip(1).rev().collect()
    }

    /// Finds slots for all that the turn touches, and frees those of what it sweeps.
    fn turn(&mut self, own: Vertex, senders: Vec<Vertex>, now: u32, is_hub: &[bool]) -> Turn {
        let mut turn = Turn { own, ..Turn::default() };
        let mut touched = vec![own];
        // A hub sends only along the edges that are held for their other ends.
        for &vertex in senders.iter().filter(|&&sender| !is_hub[sender as usize]).chain([&own]) {
            let open = self.open(vertex, now).len();
            self.steps += open as u64;
            for link in &self.network.links[vertex as usize][..open] {
                if self.edges.hold(link.edge, now) {
                    turn.new_edges.push(link.edge);
                    touched.extend([vertex, link.other]);
                }
            }
        }
        let mates = &self.network.mates;
        let with_mates = touched.into_iter().flat_map(|vertex| [vertex, mates[vertex as usize]]);
        turn.new_vertices.extend(with_mates.filter(|&vertex| self.vertices.hold(vertex, now)));

        self.vertices.release(own);
        let open = self.open(own, now).len();
        for link in &self.network.links[own as usize][..open] {
            self.edges.release(link.edge);
        }
        self.steps += STEPS_A_CHOICE;
        Turn { senders, ..turn }
    }
}
