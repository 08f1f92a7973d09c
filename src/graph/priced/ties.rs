//! A symmetry that the tours must have. It ties each edge to its images: a circuit uses all of them
//! or none.

use super::costs::Costs;
use crate::graph::{Edge, Fate, Group, Partial, Permutation, Problem, Vertex};
use std::collections::BTreeMap;

/// The hub is its own image.
fn image(permutation: &Permutation, vertex: Vertex) -> Vertex {
    permutation.0.get(vertex as usize).copied().unwrap_or(vertex)
}

/// Without the edges that lack an image, and with the images of forced edges forced.
pub fn symmetric_part(problem: Problem, group: &Group) -> Problem {
    let is_forced =
        BTreeMap::from_iter(problem.edges.iter().map(|edge| (edge.ends, edge.is_forced)));
    let kept = |edge: &Edge| {
        let mut kept = *edge;
        for member in group.members() {
            let [a, b] = edge.ends.map(|end| image(member, end));
            kept.is_forced |= is_forced.get(&[a.min(b), a.max(b)])?;
        }
        Some(kept)
    };
    Problem { edges: problem.edges.iter().filter_map(kept).collect(), ..problem }
}

impl Costs {
    /// The image of each edge, if each has one.
    pub fn edge_images(&self, permutation: &Permutation) -> Option<Vec<u32>> {
        let edge_image = |edge: &Edge| {
            let [a, b] = edge.ends.map(|end| image(permutation, end));
            Some(self.arcs[self.arc_between(a, b)?].edge)
        };
        self.problem.edges.iter().map(edge_image).collect()
    }

    /// Uses or drops an edge with all that are tied to it. False if no circuit can follow.
    #[inline]
    pub fn decide(&self, partial: &mut Partial, edge: u32, is_used: bool) -> bool {
        let images = self.ties.iter().map(|images| images[edge as usize]);
        images.chain([edge]).all(|edge| match partial.fate(edge) {
            Fate::Open => partial.decide(edge, is_used),
            fate => (fate == Fate::Used) == is_used,
        })
    }

    /// The greatest cost below this one that a circuit can have.
    pub fn below(&self, cost: i32) -> i32 {
        (cost - 1).div_euclid(self.grain) * self.grain
    }
}
