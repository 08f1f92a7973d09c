//! A problem cut in two halves that a reflection exchanges.
//!
//! The **middle** vertices keep the halves apart, and so does the hub. An edge between two of them
//! belongs to one half, and its image to the other. Each such edge of the near half is swept as a
//! **bead**: a vertex in the middle of it, which a circuit may leave out.
//!
//! An edge from the hub to a cell that the reflection fixes is its own image. It is **shared**: in
//! each circuit it belongs to the half that has the cell's other edge.

use super::middle::Middle;
use super::sieve::{Sieve, hub_surplus};
use crate::count::frontier::dense::{Choice, Pairings, Spec};
use crate::count::frontier::order::{Gate, Order, Turn};
use crate::count::frontier::split::Part;
use crate::graph::{Edge, Permutation, Problem, Vertex};
use crate::run::{Control, Outcome};

/// Where a board is cut.
pub struct Line<'a> {
    /// It must keep the problem as it is, and move every edge between two middle cells.
    pub reflection: &'a Permutation,
    /// Another reflection that keeps the problem. It is used if it also keeps each half.
    pub flip: Option<&'a Permutation>,
    /// The near half, in order.
    pub near: &'a [Vertex],
    /// The middle cells that the reflection fixes.
    pub fixed: &'a [Vertex],
    /// One of each two that it exchanges. Of an edge and its image, the near half takes the one at
    /// the earlier of these.
    pub inner: &'a [Vertex],
    /// Whether it takes the image instead, of the hub's edges.
    pub has_outer_ends: bool,
}

impl Line<'_> {
    /// A symmetry leaves the hub where it is.
    fn image(symmetry: &Permutation, vertex: Vertex) -> Vertex {
        symmetry.0.get(vertex as usize).copied().unwrap_or(vertex)
    }

    fn reflected(&self, vertex: Vertex) -> Vertex {
        Self::image(self.reflection, vertex)
    }

    fn is_shared(&self, ends: [Vertex; 2]) -> bool {
        ends.map(|end| self.reflected(end)) == ends
    }

    fn is_bead(&self, ends: [Vertex; 2]) -> bool {
        let images = ends.map(|end| self.reflected(end));
        let first_inner =
            |ends: [Vertex; 2]| self.inner.iter().take_while(|cell| !ends.contains(cell)).count();
        let is_middle = !ends.iter().chain(&images).any(|end| self.near.contains(end));
        let is_hubs = ends.iter().any(|&end| end as usize == self.reflection.0.len());
        let is_inner = first_inner(ends) < first_inner(images);
        is_middle && is_inner != (is_hubs && self.has_outer_ends) || self.is_shared(ends)
    }

    /// From the highest digit to the lowest. Gates go to the first, and save the more the sooner
    /// those are settled.
    fn middle_cells(&self, whole: &Problem) -> Vec<Vertex> {
        let by_settling = |cells: &[Vertex]| {
            let mut cells = cells.to_vec();
            cells.sort_by_cached_key(|&cell| {
                let reaches =
                    |own| whole.joins(own, cell) || whole.joins(own, self.reflected(cell));
                self.near.iter().copied().rposition(reaches)
            });
            cells
        };
        let inner = by_settling(self.inner);
        let outer = inner.iter().rev().map(|&cell| self.reflected(cell)).collect();
        [by_settling(self.fixed), inner, outer].concat()
    }

    /// The place of each middle cell's flip, if the flip keeps each half.
    fn flipped(&self, middle: &[Vertex], beads: &[Edge]) -> Option<Vec<usize>> {
        let flip = self.flip?;
        let has_image = |bead: &Edge| self.is_bead(bead.ends.map(|end| Self::image(flip, end)));
        let place = |&cell: &Vertex| middle.iter().position(|&other| other == flip.of(cell));
        beads.iter().all(has_image).then(|| middle.iter().map(place).collect())?
    }

    /// The near cells and the beads. Beads make the layers large, and so come last. But those at a
    /// fixed cell come as soon as its other edges are settled, so that its gate acts early. And the
    /// hub's others go in as early as they can, while the layers are small.
    fn turns(&self, whole: &Problem, problem: &Problem, beads: &[Edge]) -> Vec<Vertex> {
        let cells = self.reflection.0.len() as Vertex;
        let mut turns = self.near.to_vec();
        for (bead, Edge { ends, .. }) in (cells..).zip(beads) {
            let is_reached = |own: Vertex, end: Vertex| own < cells && whole.joins(own, end);
            let reaching = |end: Vertex| turns.iter().position(|&own| is_reached(own, end));
            let is_hub = |end: &Vertex| Some(*end) == whole.hub();
            let reached = ends.iter().filter(|end| !is_hub(end)).map(|&end| reaching(end)).max();
            let after = match ends.iter().find(|end| self.fixed.contains(end)) {
                Some(&cell) => {
                    let settled = turns.iter().rposition(|&own| problem.joins(own, cell));
                    settled.max(reached.flatten())
                }
                None => reached.flatten().filter(|_| ends.iter().any(is_hub)),
            };
            turns.insert(after.map_or(turns.len(), |turn| turn + 1), bead);
        }
        turns
    }
}

pub struct Cut {
    /// With the beads numbered after the cells, and any hub still last.
    problem: Problem,
    /// Those of the cells and the beads. A bead has none.
    pub colours: Vec<i8>,
    /// The near half, then the middle, the far half and any hub.
    sequence: Vec<Vertex>,
    /// All that gives the gates their meaning: the sequence, and the flip if one is used.
    pub signature: Vec<Vertex>,
    /// The turns of the near half.
    pub turns: usize,
    cells: u32,
    /// The beads from this one on are shared.
    first_shared: Vertex,
    pub middle: Middle,
}

impl Cut {
    /// `None` if a shared edge is forced, since neither half alone could see to that.
    pub fn new(whole: &Problem, line: &Line) -> Option<Self> {
        let cells = line.reflection.0.len() as u32;
        let mut colours = whole.colours();
        let edges = whole.edges.iter().copied().filter(|edge| suits(edge, whole, &colours));
        let (mut beads, mut plain): (Vec<_>, Vec<_>) = edges.partition(|e| line.is_bead(e.ends));
        let middle_cells = line.middle_cells(whole);
        let flip = line.flipped(&middle_cells, &beads);
        let flipped_cells = Vec::from_iter(flip.iter().flatten().map(|&at| middle_cells[at]));
        let middle = Middle::new(line.fixed.len(), middle_cells.len(), whole.has_hub, flip);
        if !flipped_cells.is_empty() {
            // Then the gates that the flip compares act at once.
            let deciding = || middle.deciding().iter().map(|&place| middle_cells[place]);
            beads.sort_by_key(|bead| deciding().position(|cell| bead.ends.contains(&cell)));
        }
        beads.sort_by_key(|bead| line.is_shared(bead.ends));
        let (own, shared) = beads.split_at(beads.partition_point(|b| !line.is_shared(b.ends)));
        if shared.iter().any(|edge| edge.is_forced) {
            return None;
        }
        plain.extend(shared);
        let problem = threaded(whole, plain, &beads);
        colours.resize(problem.vertices as usize, 0);

        let mut sequence = line.turns(whole, &problem, &beads);
        let turns = sequence.len();
        sequence.extend(&middle_cells);
        sequence.extend(line.near.iter().rev().map(|&cell| line.reflected(cell)));
        sequence.extend(problem.hub());

        let signature = [&sequence[..], &flipped_cells].concat();
        let first_shared = cells + own.len() as Vertex;
        Some(Self { problem, colours, sequence, signature, turns, cells, first_shared, middle })
    }

    /// From the highest digit to the lowest.
    pub fn middle_cells(&self) -> &[Vertex] {
        &self.sequence[self.turns..][..self.middle.cells()]
    }

    /// The three gates that divide a part further.
    pub fn next_gates(&self, gates: &[Gate]) -> Option<[Gate; 3]> {
        let vertex = self.middle_cells()[*self.middle.deciding().get(gates.len())?];
        Some([0, 1, 2].map(|edges| Gate { vertex, turn: self.turns as u32, edges }))
    }

    /// The turn at which a sweep should fork, and the gates of its parts. A cell that the reflection
    /// moves is gated with its image, and that saves little until the beads.
    pub fn fork(&self, gates: &[Gate]) -> Option<(usize, Vec<Part>)> {
        let thirds = |gates: &[Gate]| {
            Some(self.next_gates(gates)?.map(|gate| [gates, &[gate]].concat()).to_vec())
        };
        let parts = thirds(gates)?;
        let deciding = &self.middle.deciding()[..=gates.len()];
        let place = deciding[gates.len()];
        let image = self.middle.mirrored(place);
        let cell = self.middle_cells()[place];
        let settles =
            |&own: &Vertex| own < self.cells && (image != place || self.problem.joins(own, cell));
        let settling = self.sequence[..self.turns].iter().rposition(settles)?;
        let turn = (settling + usize::from(image != place)).min(self.turns - 1);
        if deciding.contains(&image) {
            return Some((turn, parts));
        }
        Some((turn, parts.iter().filter_map(|part| thirds(part)).flatten().collect()))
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
    /// may be the same as the near. If no pattern is a leader, there is no need.
    fn halves(&self, gates: &[Gate]) -> Vec<Vec<Gate>> {
        let cells = self.middle_cells();
        let gate_at = |place: usize| gates.iter().find(|gate| gate.vertex == cells[place]);
        let known = |place| (place < cells.len()).then(|| Some(gate_at(place)?.edges))?;
        if !self.middle.may_lead(known) {
            return Vec::new();
        }
        let partner = |place: usize| {
            let gate = gate_at(self.middle.mirrored(place))?;
            Some(Gate { vertex: cells[place], edges: 2 - gate.edges, ..*gate })
        };
        let far = Vec::from_iter((0..cells.len()).filter_map(partner));
        let is_near = far.iter().all(|gate| gates.contains(gate));
        if is_near { vec![far] } else { vec![gates.to_vec(), far] }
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
            (last.frontier.len() == self.middle.digits()).then_some(order)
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

    pub fn sieves(&self, order: &Order) -> Vec<Sieve> {
        Sieve::all(order, &self.colours, |turn: &Turn| turn.own().vertex >= self.first_shared)
    }
}

/// Whether the colours allow an edge. Where one has a cell more, a tour has both ends on it.
fn suits(edge: &Edge, whole: &Problem, colours: &[i8]) -> bool {
    let Some(hub) = whole.hub().filter(|hub| edge.ends.contains(hub)) else { return true };
    edge.is_forced || hub_surplus(colours) * i32::from(colours[edge.other(hub) as usize]) >= 0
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
