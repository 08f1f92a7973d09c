//! Moves a circuit towards given values of its measures, by laying one patch of it anew at a time.

use crate::graph::branch::{Branching, Event};
use crate::graph::{Edge, Fate, Partial, Problem, Rows, Vertex, Wanted};
use crate::run::Random;

/// A patch grows while it can be laid in every way within so many nodes, and otherwise shrinks.
const NODES_A_PATCH: u64 = 200;
const SMALLEST_PATCH: usize = 8;
/// A way of laying a patch is judged by its distance from the values, in these units, with up to
/// so many more at random. So now and then a step is taken away from them.
const UNIT: usize = 16;
const NOISE: usize = 28;
/// No edge of the whole problem.
const OUTSIDE: u32 = u32::MAX;
/// A greater distance is no worse, and its score fits in 32 bits.
const MOST_DISTANCE: u32 = 1 << 22;

pub struct Patcher<'a> {
    problem: &'a Problem,
    rows: &'a Rows,
    wanted: &'a Wanted,
    /// The circuit's two edges at each vertex.
    links: Vec<[u32; 2]>,
    /// For each label.
    is_used: Vec<bool>,
    /// The circuit's own.
    values: Vec<u32>,
    size: usize,
    /// The work so far, in nodes of a tree or their like.
    pub nodes: u64,
}

impl<'a> Patcher<'a> {
    /// `None` if the labels are no circuit.
    pub fn new(mut root: Partial<'a>, labels: &[u32], wanted: &'a Wanted) -> Option<Self> {
        let (problem, rows) = (root.problem, root.rows);
        let mut is_used = vec![false; wanted.0.first()?.0.labels()];
        labels.iter().for_each(|&label| mark(&mut is_used, label, true));
        for (place, edge) in (0..).zip(&problem.edges) {
            // The edges that stand for no move follow from the rest.
            let is_open = root.fate(place) == Fate::Open;
            if let Some(&is_used) = is_used.get(edge.label as usize).filter(|_| is_open) {
                root.decide(place, is_used).then_some(())?;
            }
        }
        let links_at = |vertex| {
            let is_link = |&&edge: &&u32| root.fate(edge) == Fate::Used;
            let mut links = rows.of(vertex).iter().filter(is_link);
            Some([*links.next()?, *links.next()?])
        };
        let links = (0..problem.vertices).map(links_at).collect::<Option<_>>()?;
        let values = wanted.0.iter().map(|(weights, _)| weights.of(labels)).collect();
        Some(Self { problem, rows, wanted, links, is_used, values, size: SMALLEST_PATCH, nodes: 0 })
    }

    pub fn labels(&self) -> Vec<u32> {
        (0..).zip(&self.is_used).filter(|used| *used.1).map(|used| used.0).collect()
    }

    fn edge(&self, place: u32) -> &'a Edge {
        &self.problem.edges[place as usize]
    }

    /// Whether the circuit now has the values.
    #[inline(never)]
    pub fn lay_anew(&mut self, random: &mut Random) -> bool {
        let patch = self.patch(random);
        let inside = self.within(&patch);
        let rows = inside.rows();
        let is_laid =
            |edge: &&Edge| self.links[patch[edge.ends[0] as usize] as usize].contains(&edge.label);
        let laid = Vec::from_iter(inside.edges.iter().filter(is_laid).map(|edge| edge.label));
        self.lay(&laid, false);
        let mut best = (self.distance(&laid) * UNIT + random.below(NOISE), laid.clone());
        let mut is_exhausted = true;
        if let Some(mut tree) = Partial::new(&inside, &rows).map(Branching::new) {
            loop {
                match tree.advance(NODES_A_PATCH) {
                    Event::Circuit => {}
                    Event::End => break,
                    Event::Pause => break is_exhausted = false,
                }
                let mut edges = tree.circuit();
                edges.retain(|&edge| edge != OUTSIDE);
                let score = match self.distance(&edges) {
                    0 => 0,
                    distance => distance * UNIT + random.below(NOISE),
                };
                if score < best.0 {
                    best = (score, edges);
                }
            }
            self.nodes += tree.nodes;
        }
        self.nodes += (self.size + self.links.len() / UNIT) as u64;
        self.size =
            if is_exhausted { patch.len() + 1 } else { (self.size - 1).max(SMALLEST_PATCH) };
        let is_met = self.distance(&best.1) == 0;
        self.lay(&best.1, true);
        self.relink(&laid, &best.1);
        is_met
    }

    /// Some vertices near a random one, and any hub.
    fn patch(&self, random: &mut Random) -> Vec<Vertex> {
        let cells = self.problem.vertices - u32::from(self.problem.has_hub);
        let mut patch = vec![random.below(cells as usize) as Vertex];
        let mut next = 0;
        while let Some(&vertex) = patch.get(next).filter(|_| patch.len() < self.size) {
            for edge in random.rotation(self.rows.of(vertex)) {
                let other = self.edge(edge).other(vertex);
                if other < cells && patch.len() < self.size && !patch.contains(&other) {
                    patch.push(other);
                }
            }
            next += 1;
        }
        patch.extend(self.problem.hub());
        patch
    }

    /// The patch as a problem, in which each stretch of the circuit outside it is one forced edge.
    /// Any other edge is labelled with its place in the whole.
    fn within(&self, patch: &[Vertex]) -> Problem {
        let mut places = vec![None; self.links.len()];
        (0..).zip(patch).for_each(|(place, &vertex)| places[vertex as usize] = Some(place));
        let mut edges = Vec::new();
        for (own, &vertex) in (0..).zip(patch) {
            for &first in self.rows.of(vertex) {
                let mut edge = Edge { label: first, ..*self.edge(first) };
                let (mut last, mut end) = (first, edge.other(vertex));
                let is_link = self.links[vertex as usize].contains(&first);
                while is_link && places[end as usize].is_none() {
                    let [one, other] = self.links[end as usize];
                    last = if one == last { other } else { one };
                    end = self.edge(last).other(end);
                    let is_odd = edge.is_odd != self.edge(last).is_odd;
                    edge = Edge { label: OUTSIDE, is_forced: true, is_odd, ..edge };
                }
                let far = places[end as usize].filter(|&far| far > own);
                edges.extend(far.map(|far| Edge { ends: [own, far], ..edge }));
            }
        }
        Problem { vertices: patch.len() as u32, edges, ..*self.problem }
    }

    /// For each measure, what these edges add to the rest of the circuit.
    fn gains(&mut self, edges: &[u32]) -> Vec<u32> {
        let labels = Vec::from_iter(edges.iter().map(|&edge| self.edge(edge).label));
        self.wanted.0.iter().map(|(weights, _)| weights.gain(&labels, &mut self.is_used)).collect()
    }

    /// How far from the values the circuit would be with these edges.
    fn distance(&mut self, edges: &[u32]) -> usize {
        let gains = self.gains(edges);
        let values = self.values.iter().zip(gains).map(|(value, gain)| value + gain);
        let distances = values.zip(&self.wanted.0).map(|(value, wanted)| value.abs_diff(wanted.1));
        distances.map(|distance| distance.min(MOST_DISTANCE) as usize).sum()
    }

    /// Takes edges into the values, or out of them.
    fn lay(&mut self, edges: &[u32], is_used: bool) {
        let mark_all = |this: &mut Self, is_used| {
            for &edge in edges {
                let label = this.edge(edge).label;
                mark(&mut this.is_used, label, is_used);
            }
        };
        mark_all(self, false);
        for (gain, value) in self.gains(edges).into_iter().zip(&mut self.values) {
            *value = if is_used { *value + gain } else { *value - gain };
        }
        mark_all(self, is_used);
    }

    fn relink(&mut self, old: &[u32], new: &[u32]) {
        let changes = old.iter().map(|&edge| (edge, edge, OUTSIDE));
        for (edge, from, to) in changes.chain(new.iter().map(|&edge| (edge, OUTSIDE, edge))) {
            for end in self.edge(edge).ends {
                let links = &mut self.links[end as usize];
                links[usize::from(links[0] != from)] = to;
            }
        }
    }
}

fn mark(is_used: &mut [bool], label: u32, value: bool) {
    is_used.get_mut(label as usize).into_iter().for_each(|is_used| *is_used = value);
}
