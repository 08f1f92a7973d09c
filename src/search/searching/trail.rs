//! Alternating trails: routes whose edges are by turns outside and inside a [`Factor`].
//!
//! Exchanging the two kinds of edge along such a trail leaves the degree of every inner vertex as
//! it was (Petersen, Berge). So a trail between two vertices that lack an edge gives each one more,
//! and a closed trail turns one 2-factor into another.

use super::factor::Factor;
use crate::graph::{Graph, NONE, Vertex};
use crate::run::{Control, Outcome, Random, filled, reserved};

/// A breadth-first search for alternating trails, which keeps its memory between uses.
pub struct Trails<'a> {
    graph: &'a Graph,
    control: &'a Control<'a>,
    /// For each vertex, whether it has been reached by an edge outside the factor, and whether by
    /// one inside.
    marks: Vec<u8>,
    /// Vertices that gain an edge.
    gaining: Vec<Vertex>,
    /// Vertices that lose an edge, and so must take another.
    losing: Vec<Step>,
    trail: Vec<Vertex>,
    /// Edges looked at, in all searches so far.
    pub steps: u64,
}

const GAINING: u8 = 1;
const LOSING: u8 = 2;

#[derive(Clone, Copy)]
struct Step {
    vertex: Vertex,
    /// The other end of the edge that it loses.
    through: Vertex,
    /// The place in `losing` of the step before.
    parent: u32,
}

#[derive(PartialEq)]
pub enum Ending {
    Accepted,
    OverLimit,
    /// Everything that can be reached has been.
    Exhausted,
}

impl<'a> Trails<'a> {
    pub fn new(graph: &'a Graph, control: &'a Control) -> Outcome<Self> {
        let marks = filled(0, graph.len())?;
        let gaining = reserved(graph.len())?;
        let losing = reserved(graph.len())?;
        Ok(Self { graph, control, marks, gaining, losing, trail: Vec::new(), steps: 0 })
    }

    /// Offers to `accept`, shortest first, trails that leave `root` by an edge outside the factor
    /// (the one to `second`, if given) and reach a goal by another. It looks at about `limit` edges
    /// at most. Where the graph has odd cycles a trail may repeat an edge: see [`is_simple`].
    pub fn search(
        &mut self,
        factor: &Factor,
        (root, second): (Vertex, Option<Vertex>),
        limit: u64,
        random: &mut Random,
        is_goal: impl Fn(Vertex) -> bool,
        mut accept: impl FnMut(&[Vertex]) -> bool,
    ) -> Outcome<Ending> {
        self.gaining.drain(..).for_each(|v| self.marks[v as usize] = 0);
        self.losing.drain(..).for_each(|step| self.marks[step.vertex as usize] = 0);
        self.marks[root as usize] = LOSING;
        self.losing.push(Step { vertex: root, through: NONE, parent: NONE });
        let limit = self.steps.saturating_add(limit);
        let mut head = 0;
        while let Some(&Step { vertex: from, .. }) = self.losing.get(head) {
            self.control.check()?;
            let choices = if head == 0 && second.is_some() {
                second.as_slice()
            } else {
                self.graph.neighbours(from)
            };
            for to in random.rotation(choices) {
                self.steps += 1;
                if self.steps > limit {
                    return Ok(Ending::OverLimit);
                }
                if factor.joins(from, to) {
                    continue;
                }
                if is_goal(to) && accept(self.trace(head, to)) {
                    return Ok(Ending::Accepted);
                }
                if self.marks[to as usize] & GAINING == 0 {
                    self.marks[to as usize] |= GAINING;
                    self.gaining.push(to);
                    for vertex in factor.links(to) {
                        if vertex != NONE && self.marks[vertex as usize] & LOSING == 0 {
                            self.marks[vertex as usize] |= LOSING;
                            self.losing.push(Step { vertex, through: to, parent: head as u32 });
                        }
                    }
                }
            }
            head += 1;
        }
        Ok(Ending::Exhausted)
    }

    fn trace(&mut self, mut place: usize, goal: Vertex) -> &[Vertex] {
        self.trail.clear();
        self.trail.push(goal);
        while place != 0 {
            let step = self.losing[place];
            self.trail.extend([step.vertex, step.through]);
            place = step.parent as usize;
        }
        self.trail.push(self.losing[0].vertex);
        self.trail.reverse();
        &self.trail
    }

    /// The trail last offered.
    pub fn last(&self) -> &[Vertex] {
        &self.trail
    }

    /// What the last search reached: the vertices that would need an edge.
    pub fn reached(&self) -> Vec<Vertex> {
        self.losing.iter().map(|step| step.vertex).collect()
    }
}

/// Whether no edge comes twice.
pub fn is_simple(trail: &[Vertex]) -> bool {
    let mut edges: Vec<_> =
        trail.windows(2).map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1]))).collect();
    edges.sort_unstable();
    edges.windows(2).all(|pair| pair[0] != pair[1])
}
