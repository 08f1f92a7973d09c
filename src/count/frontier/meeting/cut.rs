//! A problem cut in two halves that a reflection exchanges.
//!
//! The **middle** vertices keep the halves apart, and so does the hub. An edge between two of them
//! belongs to one half, and its image to the other. Each such edge of the near half is swept as a
//! **bead**: a vertex in the middle of it, which a circuit may leave out.

use super::join::Middle;
use crate::count::frontier::dense::{Choice, Pairings, Spec};
use crate::count::frontier::order::{Gate, Order};
use crate::count::frontier::slices::inwards;
use crate::graph::{Edge, Permutation, Problem, Vertex};
use crate::run::{Control, Outcome};

pub struct Cut {
    /// With the beads numbered after the cells, and any hub still last.
    problem: Problem,
    /// Those of the cells and the beads. A bead has none.
    pub colours: Vec<i8>,
    /// The near half, then the middle, the far half and any hub.
    pub sequence: Vec<Vertex>,
    /// The turns of the near half.
    turns: usize,
    cells: u32,
    pub middle: Middle,
}

impl Cut {
    /// `near` is the near half in order, and `inner` has one of each two middle cells that the
    /// reflection exchanges. Of an edge and its image, the near half takes the one at the earlier of
    /// those. The reflection must keep the problem as it is, and move every middle edge.
    pub fn new(
        whole: &Problem,
        reflection: &Permutation,
        near: &[Vertex],
        inner: &[Vertex],
    ) -> Self {
        let cells = reflection.0.len() as u32;
        let image = |vertex: Vertex| if vertex < cells { reflection.of(vertex) } else { vertex };
        let images = |half: &[Vertex]| Vec::from_iter(half.iter().rev().map(|&cell| image(cell)));
        let is_middle =
            |vertex| vertex == cells || inner.iter().any(|&c| [c, image(c)].contains(&vertex));
        let first_inner =
            |ends: [Vertex; 2]| inner.iter().take_while(|c| !ends.contains(c)).count();
        let is_bead = |Edge { ends, .. }: &Edge| {
            ends.iter().copied().all(is_middle) && first_inner(*ends) < first_inner(ends.map(image))
        };
        let (beads, plain): (Vec<Edge>, Vec<Edge>) = whole.edges.iter().copied().partition(is_bead);
        let problem = threaded(whole, plain, &beads);

        let mut sequence = near_turns(whole, near, &beads);
        let turns = sequence.len();
        // Gates go to the first middle cells, and save the more the sooner those are settled.
        let mut inner = inner.to_vec();
        inner.sort_by_cached_key(|&cell| {
            near.iter().rposition(|&own| whole.joins(own, cell) || whole.joins(own, image(cell)))
        });
        sequence.extend(inner.iter().chain(&images(&inner)).chain(&images(near)));
        sequence.extend(problem.hub());

        let mut colours = whole.colours();
        colours.resize(problem.vertices as usize, 0);
        let middle = Middle { cells: 2 * inner.len() as u32, has_hub: whole.has_hub };
        Self { problem, colours, sequence, turns, cells, middle }
    }

    /// The middle cells, from the highest digit to the lowest.
    pub fn middle_cells(&self) -> &[Vertex] {
        &self.sequence[self.turns..][..self.middle.cells as usize]
    }

    /// The three gates that divide a part further. They go to the highest digit, then to its image,
    /// and so on inwards, which soon tells whether a pattern is less than its partner.
    pub fn next_gates(&self, gates: &[Gate]) -> Option<[Gate; 3]> {
        let vertex = inwards(self.middle_cells()).nth(gates.len())?;
        Some([0, 1, 2].map(|edges| Gate { vertex, turn: self.turns as u32, edges }))
    }

    /// The order of each half that a part must sweep: none if it is seen to have no circuit. `None`
    /// if the engine cannot take them.
    pub fn orders(&self, gates: &[Gate], control: &Control) -> Outcome<Option<Vec<Order>>> {
        let halves = self.halves(gates).into_iter().map(|gates| self.order(&gates, control));
        let orders: Option<Vec<Order>> = halves.collect::<Outcome<_>>()?;
        let is_barred = |order: &Order| {
            order.turns[self.turns].frontier.iter().any(|digit| digit.least > digit.most)
        };
        Ok(orders.map(|orders| if orders.iter().any(is_barred) { Vec::new() } else { orders }))
    }

    /// The gates of each half that a part must sweep. The far half is swept as its own image, so it
    /// may be the same as the near. If every pattern is greater than its partner, there is no need.
    fn halves(&self, gates: &[Gate]) -> Vec<Vec<Gate>> {
        let cells = self.middle_cells();
        let partner = |gate: &Gate| {
            let image = cells.iter().zip(cells.iter().rev()).find(|pair| *pair.0 == gate.vertex);
            Gate {
                vertex: image.map_or(gate.vertex, |pair| *pair.1),
                edges: 2 - gate.edges,
                ..*gate
            }
        };
        let mut sums = gates.chunks_exact(2).map(|pair| pair[0].edges + pair[1].edges);
        match sums.find(|&sum| sum != 2) {
            Some(3..) => Vec::new(),
            None if gates.len().is_multiple_of(2) => vec![gates.to_vec()],
            _ => vec![gates.to_vec(), gates.iter().map(partner).collect()],
        }
    }

    /// The turns of the near half, one more whose frontier is the middle, and the hub's. `None` if a
    /// frontier is too wide, or the near half does not reach every middle cell.
    fn order(&self, gates: &[Gate], control: &Control) -> Outcome<Option<Order>> {
        let order = Order::new(&self.problem, &self.sequence, gates, control)?;
        Ok(order.and_then(|mut order| {
            order.turns.drain(self.turns + 1..order.cell_turns().len());
            let last = &mut order.turns[self.turns];
            let is_met = |vertex| {
                Some(vertex) == self.problem.hub() || self.middle_cells().contains(&vertex)
            };
            last.frontier.retain(|digit| is_met(digit.vertex));
            last.forward.clear();
            let digits = self.middle.cells + u32::from(self.middle.has_hub);
            (last.frontier.len() == digits as usize).then_some(order)
        }))
    }

    pub fn spec(&self, order: &Order) -> Option<Spec> {
        let mut spec = Spec::new(order, Pairings::All, self.turns, false)?;
        for (step, turn) in spec.steps.iter_mut().zip(&order.turns) {
            let is_optional = turn.forward.iter().all(|to| !to.1.is_forced);
            if turn.own().vertex >= self.cells && is_optional {
                step.choices.push(Choice::LEFT_OUT);
            }
        }
        Some(spec)
    }
}

/// The problem with a bead on each of some edges.
fn threaded(whole: &Problem, plain: Vec<Edge>, beads: &[Edge]) -> Problem {
    let cells = whole.vertices - u32::from(whole.has_hub);
    let vertices = whole.vertices + beads.len() as u32;
    let renumbered = |vertex| if vertex == cells { vertices - 1 } else { vertex };
    let plain = plain.into_iter().map(|edge| Edge { ends: edge.ends.map(renumbered), ..edge });
    let threads = (cells..).zip(beads).flat_map(|(bead, &edge)| {
        edge.ends.map(|end| Edge { ends: [renumbered(end), bead], ..edge })
    });
    Problem { vertices, edges: plain.chain(threads).collect(), ..*whole }
}

/// The near cells and the beads. The hub's beads go in as early as they can, while the layers are
/// small. The others would make the layers large too soon, and come last.
fn near_turns(whole: &Problem, near: &[Vertex], beads: &[Edge]) -> Vec<Vertex> {
    let cells = whole.vertices - u32::from(whole.has_hub);
    let mut turns = near.to_vec();
    for (bead, edge) in (cells..).zip(beads) {
        let end = whole.hub().filter(|hub| edge.ends.contains(hub)).map(|hub| edge.other(hub));
        let reaches = |&own: &Vertex| own < cells && end.is_some_and(|end| whole.joins(own, end));
        let turn = turns.iter().position(reaches).map_or(turns.len(), |turn| turn + 1);
        turns.insert(turn, bead);
    }
    turns
}
