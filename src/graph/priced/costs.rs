//! A measure as a cost on the circuits of a graph: so much for each pair of edges that meet at a
//! vertex, and so much for each pair that cross. The best tour is the cheapest circuit.

use crate::graph::crossers::crossers;
use crate::graph::{Edge, Moves, Problem, Vertex};
use crate::run::{Control, Outcome};
use crate::tour::measure::{Angle, afford_pairs};
use crate::tour::{Goal, Measure};
use std::ops::Range;

/// An edge as one of its ends sees it. The arcs of a vertex are numbered consecutively.
pub type Arc = usize;

#[derive(Clone, Copy)]
pub struct ArcFacts {
    pub to: Vertex,
    pub edge: u32,
    /// The same edge, from the other end.
    pub twin: u32,
    /// Added to another arc of the same vertex, it gives the pair's place in the table.
    row: u32,
}

pub struct Costs {
    pub problem: Problem,
    pub arcs: Vec<ArcFacts>,
    /// For each edge, the arc that leaves its first end.
    pub arc_of_edge: Vec<Arc>,
    starts: Vec<Arc>,
    /// Each is between −2 and 2.
    pairs: Vec<i8>,
    /// The edges that cross each edge. Empty if crossings are free.
    pub crossers: Vec<Vec<u32>>,
    pub per_crossing: i32,
    /// With a hub, each vertex's neighbours on the board. A path whose ends are neighbours is a
    /// closed tour and has one more move, so the circuits through a hub leave it out.
    pub neighbours: Vec<Vec<Vertex>>,
    /// Permutations of the edges, other than the identity, that change nothing. At most seven.
    pub symmetries: Vec<Vec<u32>>,
    /// Those, other than the identity, that must leave the circuit itself as it is.
    pub ties: Vec<Vec<u32>>,
    /// Every circuit's cost is a multiple of this.
    pub grain: i32,
}

impl Costs {
    /// `problem` is that of `moves`, perhaps with fewer edges.
    pub fn new(goal: Goal, moves: &Moves, problem: Problem, control: &Control) -> Outcome<Self> {
        let (board, measure) = (&moves.board, goal.measure);
        // The hub has no cell, and its edges come last.
        let cell = |vertex: Vertex| moves.cells.get(vertex as usize).copied();
        let line = |edge: &Edge| cell(edge.ends[0]).zip(cell(edge.ends[1]));
        let lines = Vec::from_iter(problem.edges.iter().map_while(line).map(<[_; 2]>::from));
        let rows = problem.rows();
        let degrees = (0..moves.cells.len()).map(|vertex| rows.of(vertex as Vertex).len() as u64);
        afford_pairs(degrees.map(|degree| degree.pow(2)).sum())?;
        let mut costs = Self::of_corners(problem, |[before, corner, after]| {
            let own = moves.cells[corner as usize];
            let ends = [cell(before), cell(after)];
            // A move is counted at its lesser cell.
            let is_counted = |&end: &_| own < end && measure.counts_move(board, [own, end]);
            let angle = ends[0].zip(ends[1]).map(|ends| Angle::at(board, [ends.0, own, ends.1]));
            let count = ends.into_iter().flatten().filter(is_counted).count() as i8
                + i8::from(angle.is_some_and(|angle| angle.counts_for(measure)));
            goal.sign() as i8 * count
        });
        if measure == Measure::Crossings {
            costs.crossers = crossers(&lines, board, control)?;
            costs.crossers.resize(costs.problem.edges.len(), Vec::new());
            costs.per_crossing = goal.sign();
        }
        Ok(costs)
    }

    /// `cost` is asked about three vertices in a row, of which the middle is not the hub.
    fn of_corners(problem: Problem, cost: impl Fn([Vertex; 3]) -> i8) -> Self {
        let rows = problem.rows();
        let mut arcs = Vec::new();
        let mut starts = vec![0];
        let mut arc_of_edge = vec![0; problem.edges.len()];
        // The table opens with zeros, which all the hub's pairs share.
        let mut pairs = vec![0; 2 * problem.edges.len()];
        let mut ends = vec![[0; 2]; problem.edges.len()];
        for vertex in 0..problem.vertices {
            let first = arcs.len();
            let other = |edge: u32| problem.edges[edge as usize].other(vertex);
            for &edge in rows.of(vertex) {
                let mut row = 0;
                if Some(vertex) != problem.hub() {
                    row = (pairs.len() - first) as u32;
                    pairs.extend(rows.of(vertex).iter().map(|&second| {
                        if edge == second { 0 } else { cost([other(edge), vertex, other(second)]) }
                    }));
                }
                let side = usize::from(problem.edges[edge as usize].ends[0] != vertex);
                ends[edge as usize][side] = arcs.len();
                arcs.push(ArcFacts { to: other(edge), edge, twin: 0, row });
            }
            starts.push(arcs.len());
        }
        for (edge, &[first, second]) in ends.iter().enumerate() {
            arcs[first].twin = second as u32;
            arcs[second].twin = first as u32;
            arc_of_edge[edge] = first;
        }
        Self {
            problem,
            arcs,
            arc_of_edge,
            starts,
            pairs,
            crossers: Vec::new(),
            per_crossing: 0,
            neighbours: Vec::new(),
            symmetries: Vec::new(),
            ties: Vec::new(),
            grain: 1,
        }
    }

    #[inline]
    pub fn arcs_of(&self, vertex: Vertex) -> Range<Arc> {
        self.starts[vertex as usize]..self.starts[vertex as usize + 1]
    }

    /// The two arcs leave one vertex.
    #[inline]
    pub fn pair(&self, first: Arc, second: Arc) -> i32 {
        self.pairs[self.arcs[first].row as usize + second].into()
    }

    #[inline]
    pub fn twin(&self, arc: Arc) -> Arc {
        self.arcs[arc].twin as usize
    }

    /// Whether a circuit may pass through the hub from one of these to the other.
    pub fn may_end_on(&self, [first, last]: [Vertex; 2]) -> bool {
        !self.neighbours[first as usize].contains(&last)
    }

    #[inline]
    pub fn is_forced(&self, arc: Arc) -> bool {
        self.problem.edges[self.arcs[arc].edge as usize].is_forced
    }

    /// The cost of a circuit, unless it is left out.
    pub fn of(&self, circuit: &[Vertex]) -> Option<i32> {
        let count = circuit.len();
        let mut is_used = vec![false; self.problem.edges.len()];
        let mut cost = 0;
        for (place, &vertex) in circuit.iter().enumerate() {
            let beside = [1, count - 1].map(|step| circuit[(place + step) % count]);
            if Some(vertex) == self.problem.hub() && !self.may_end_on(beside) {
                return None;
            }
            let forth = self.arc_between(vertex, beside[0])?;
            let edge = self.arcs[forth].edge as usize;
            let crossers = self.crossers.get(edge).into_iter().flatten();
            let crossings = crossers.filter(|&&other| is_used[other as usize]).count() as i32;
            cost += self.pair(forth, self.arc_between(vertex, beside[1])?);
            cost += self.per_crossing * crossings;
            is_used[edge] = true;
        }
        Some(cost)
    }

    pub fn arc_between(&self, from: Vertex, to: Vertex) -> Option<Arc> {
        self.arcs_of(from).find(|&arc| self.arcs[arc].to == to)
    }
}

/// The binary logarithm of a positive normal number, to about ten places. It uses only the four
/// operations, whose results are the same on every machine.
pub fn log2(number: f64) -> f64 {
    const FRACTION_BITS: u32 = 52;
    let exponent = (number.to_bits() >> FRACTION_BITS) as i32 - 1023;
    let fraction = number.to_bits() & ((1 << FRACTION_BITS) - 1);
    let mantissa = f64::from_bits(fraction | 1f64.to_bits());
    let ratio = (mantissa - std::f64::consts::SQRT_2) / (mantissa + std::f64::consts::SQRT_2);
    let terms = [1.0 / 11.0, 1.0 / 9.0, 1.0 / 7.0, 1.0 / 5.0, 1.0 / 3.0, 1.0];
    let series = terms.iter().fold(0.0, |sum, term| sum * ratio * ratio + term);
    f64::from(exponent) + 0.5 + 2.0 * std::f64::consts::LOG2_E * ratio * series
}
