//! 2-factors: sets of edges with two at every vertex, that is, covers of the graph by disjoint
//! cycles.
//!
//! A Hamiltonian cycle is a 2-factor, and unlike it a 2-factor is easy to find. Warnsdorff's rule
//! (go where the fewest onward moves remain) covers the graph with a few paths, and alternating
//! trails then pair off their ends.

use super::trail::{Ending, Trails, is_simple};
use crate::graph::{Graph, NONE, Vertex};
use crate::run::{Control, Outcome, Random, filled, reserved};

/// At most two edges at each vertex.
pub struct Factor {
    /// Each vertex's partners, or `NONE`.
    links: Vec<[Vertex; 2]>,
}

pub enum Cover {
    Found(Factor),
    /// There is no 2-factor: these vertices lack edges even when their neighbours give all that
    /// they can (Hall, Ore).
    Shortage(Vec<Vertex>),
    /// Odd cycles stood in the way. Another attempt may do better.
    Unknown,
}

/// The cycles of a 2-factor, end to end.
pub struct Layout {
    pub order: Vec<Vertex>,
    /// Where each cycle begins in `order`, and where the last one ends.
    bounds: Vec<u32>,
    /// The number of each vertex's cycle.
    pub labels: Vec<u32>,
}

impl Layout {
    pub fn cycles(&self) -> impl ExactSizeIterator<Item = &[Vertex]> {
        self.bounds.windows(2).map(|pair| &self.order[pair[0] as usize..pair[1] as usize])
    }
}

impl Factor {
    pub fn empty(graph: &Graph) -> Outcome<Self> {
        Ok(Self { links: filled([NONE; 2], graph.len())? })
    }

    #[inline]
    pub fn links(&self, v: Vertex) -> [Vertex; 2] {
        self.links[v as usize]
    }

    #[inline]
    pub fn joins(&self, v: Vertex, u: Vertex) -> bool {
        let [first, second] = self.links(v);
        first == u || second == u
    }

    #[inline]
    pub fn link(&mut self, v: Vertex, u: Vertex) {
        self.replace(v, NONE, u);
        self.replace(u, NONE, v);
    }

    #[inline]
    fn replace(&mut self, v: Vertex, old: Vertex, new: Vertex) {
        let links = &mut self.links[v as usize];
        links[usize::from(links[0] != old)] = new;
    }

    /// Takes in the first, third, … edges of a simple alternating trail and gives up the others.
    pub fn exchange(&mut self, trail: &[Vertex]) {
        for &[v, u] in trail[1..].as_chunks().0 {
            self.replace(v, u, NONE);
            self.replace(u, v, NONE);
        }
        trail.as_chunks().0.iter().for_each(|&[v, u]| self.link(v, u));
    }

    /// Every vertex must have both its edges.
    pub fn layout(&self, control: &Control) -> Outcome<Layout> {
        let count = self.links.len();
        let mut layout =
            Layout { order: reserved(count)?, bounds: vec![0], labels: filled(NONE, count)? };
        for first in 0..count as Vertex {
            if layout.labels[first as usize] != NONE {
                continue;
            }
            let mut previous = self.links(first)[1];
            let mut v = first;
            while layout.labels[v as usize] == NONE {
                control.check()?;
                layout.labels[v as usize] = layout.bounds.len() as u32 - 1;
                layout.order.push(v);
                let [one, other] = self.links(v);
                let next = one ^ other ^ previous;
                previous = v;
                v = next;
            }
            layout.bounds.push(layout.order.len() as u32);
        }
        Ok(layout)
    }
}

pub fn cover(graph: &Graph, random: &mut Random, control: &Control) -> Outcome<Cover> {
    /// Searches from one vertex that may meet only trails which repeat an edge.
    const RETRIES: u32 = 16;
    /// The edges that a search may look at in the first round: those a few moves away.
    const FIRST_LIMIT: u64 = 256;
    /// Each round looks this much further, so that the earlier ones cost little beside it.
    const GROWTH: u64 = 8;
    let mut factor = paths(graph, random, control)?;
    let mut trails = Trails::new(graph, control)?;
    let mut lacking: Vec<Vertex> =
        graph.vertices().rev().filter(|&v| factor.joins(v, NONE)).collect();
    // Near pairs go first, so that few searches have to cross the board.
    let mut limit = FIRST_LIMIT;
    while !lacking.is_empty() {
        for &root in &lacking {
            let mut retries = 0;
            while factor.joins(root, NONE) {
                let mut offered = false;
                let accept = |trail: &[Vertex]| {
                    offered = true;
                    (trail[trail.len() - 1] != root || factor.links(root) == [NONE; 2])
                        && is_simple(trail)
                };
                match trails.search(
                    &factor,
                    (root, None),
                    limit,
                    random,
                    |v| factor.joins(v, NONE),
                    accept,
                )? {
                    Ending::Accepted => factor.exchange(trails.last()),
                    Ending::OverLimit => break,
                    Ending::Exhausted if !offered => return Ok(Cover::Shortage(trails.reached())),
                    Ending::Exhausted if retries == RETRIES => return Ok(Cover::Unknown),
                    Ending::Exhausted => retries += 1,
                }
            }
        }
        lacking.retain(|&v| factor.joins(v, NONE));
        limit *= GROWTH;
    }
    Ok(Cover::Found(factor))
}

/// Covers the cells with paths by Warnsdorff's rule, leaving the bridge out.
fn paths(graph: &Graph, random: &mut Random, control: &Control) -> Outcome<Factor> {
    const VISITED: u32 = u32::MAX;
    /// On a board of more cells, breaking ties in reading order leaves fewer ends, and nearer ones,
    /// than chance does.
    const LARGE: usize = 1 << 16;
    /// Even there, so many moves are left to chance, so that the seed matters.
    const SEEDED_MOVES: usize = 256;
    let count = graph.cells().len();
    let mut factor = Factor::empty(graph)?;
    let mut exits = reserved(graph.len())?;
    exits.extend((0..count as Vertex).map(|v| graph.neighbours(v).len() as u32));
    exits.resize(graph.len(), VISITED);
    let mut visited = 0;
    for first in 0..count as Vertex {
        if exits[first as usize] == VISITED {
            continue;
        }
        let mut v = first;
        loop {
            control.check()?;
            exits[v as usize] = VISITED;
            visited += 1;
            let in_order = count > LARGE && visited > SEEDED_MOVES;
            let mut fewest = VISITED;
            let mut next = NONE;
            for u in random.rotation(graph.neighbours(v)) {
                let left = &mut exits[u as usize];
                *left -= u32::from(*left != VISITED);
                if *left < fewest || in_order && *left == fewest && fewest != VISITED && u < next {
                    fewest = *left;
                    next = u;
                }
            }
            if next == NONE {
                break;
            }
            factor.link(v, next);
            v = next;
        }
    }
    Ok(factor)
}
