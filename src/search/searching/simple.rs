//! A [`Problem`] as the simple graph that the search for Hamiltonian cycles takes.

use super::Effort;
use super::hamilton::{self, Verdict};
use crate::graph::branch::Branching;
use crate::graph::{Edge, Graph, Partial, Problem, Rows, Vertex};
use crate::run::{Control, Outcome, Random};
use crate::search::Method;

/// Below this, two edges between one pair of vertices may both be in a circuit.
const FEWEST_SEARCHED: u32 = 6;

/// The labels of a circuit, or `None` if there is none.
pub fn circuit(
    problem: &Problem,
    effort: Effort,
    random: &mut Random,
    control: &Control,
) -> Outcome<Option<(Vec<u32>, Method)>> {
    let rows = problem.rows();
    if problem.vertices < FEWEST_SEARCHED {
        let Some(mut tree) = Partial::new(problem, &rows).map(Branching::new) else {
            return Ok(None);
        };
        return Ok(tree.find_next(control)?.then(|| (tree.circuit(), Method::Branching)));
    }
    let simple = Simple::new(problem, rows);
    let mut graph = simple.graph(control)?;
    let survey = graph.survey(control)?;
    if survey.components > 1 {
        return Ok(None);
    }
    if problem.has_hub {
        graph = graph.bridged(simple.ends(), survey.colours.as_deref(), control)?;
    }
    drop(survey);
    let parity = |a, b| simple.parity(a, b);
    let parity = problem.wants_odd.then_some(&parity as hamilton::Parity);
    Ok(match hamilton::solve(&graph, parity, effort, random, control)? {
        Verdict::Cycle(cycle, method) => Some((simple.labels(&graph.cells_along(cycle)), method)),
        Verdict::None(_) => None,
    })
}

/// The problem without its hub. Two extra vertices along an edge force it.
struct Simple<'a> {
    problem: &'a Problem,
    rows: Rows,
    /// The first extra vertex.
    extra: Vertex,
    /// The places of the forced edges that do not lead to the hub, ascending.
    forced: Vec<u32>,
}

impl<'a> Simple<'a> {
    fn new(problem: &'a Problem, rows: Rows) -> Self {
        let extra = problem.vertices - u32::from(problem.has_hub);
        let is_forced = |edge: &Edge| edge.is_forced && !edge.ends.contains(&extra);
        let forced = (0..).zip(&problem.edges).filter(|(_, edge)| is_forced(edge));
        Self { problem, rows, extra, forced: forced.map(|(place, _)| place).collect() }
    }

    fn edge(&self, place: u32) -> &'a Edge {
        &self.problem.edges[place as usize]
    }

    /// The neighbours of one of the problem's own vertices, each with the edge that leads to it.
    fn links(&self, from: Vertex) -> impl Iterator<Item = (Vertex, Edge)> {
        self.rows.of(from).iter().filter_map(move |&place| {
            let edge = *self.edge(place);
            if !edge.is_forced {
                let other = edge.other(from);
                return (other != self.extra).then_some((other, edge));
            }
            let first = self.extra + 2 * self.forced.binary_search(&place).ok()? as Vertex;
            if from == edge.ends[0] {
                Some((first, edge))
            } else {
                Some((first + 1, Edge { is_odd: false, ..edge }))
            }
        })
    }

    /// The edges between two neighbours. There is none between two extra vertices.
    fn between(&self, a: Vertex, b: Vertex) -> impl Iterator<Item = Edge> {
        let own = (a.min(b) < self.extra).then(|| self.links(a.min(b)));
        own.into_iter().flatten().filter(move |link| link.0 == a.max(b)).map(|link| link.1)
    }

    fn graph(&self, control: &Control) -> Outcome<Graph> {
        let row = |vertex: Vertex, row: &mut Vec<Vertex>| match vertex.checked_sub(self.extra) {
            None => row.extend(self.links(vertex).map(|link| link.0)),
            Some(offset) => {
                let edge = self.edge(self.forced[offset as usize / 2]);
                row.extend([edge.ends[offset as usize % 2], self.extra + (offset ^ 1)]);
            }
        };
        Graph::of_rows(self.extra + 2 * self.forced.len() as Vertex, row, control)
    }

    /// The hub's edges, each after its other end.
    fn to_hub(&self) -> impl Iterator<Item = (Vertex, &'a Edge)> {
        let places = self.problem.hub().map_or(&[][..], |hub| self.rows.of(hub));
        places.iter().map(|&place| (self.edge(place).other(self.extra), self.edge(place)))
    }

    /// Where each end of the path may be, ascending.
    fn ends(&self) -> [Option<Vec<Vertex>>; 2] {
        let of_kind = |is_forced| {
            let edges = self.to_hub().filter(|(_, edge)| edge.is_forced == is_forced);
            let mut ends = Vec::from_iter(edges.map(|(end, _)| end));
            ends.sort_unstable();
            ends.dedup();
            ends
        };
        let forced = of_kind(true);
        [0, 1].map(|side| Some(forced.get(side).map_or_else(|| of_kind(false), |&end| vec![end])))
    }

    /// `None` if the two are joined by edges of both kinds.
    fn parity(&self, a: Vertex, b: Vertex) -> Option<bool> {
        let mut kinds = self.between(a, b).map(|edge| edge.is_odd);
        let first = kinds.next().unwrap_or(false);
        kinds.all(|kind| kind == first).then_some(first)
    }

    /// Of a cycle; or, if there is a hub, of a path.
    fn labels(&self, walk: &[Vertex]) -> Vec<u32> {
        let ends = [walk[walk.len() - 1], walk[0]];
        let steps = walk.windows(2).map(|step| [step[0], step[1]]);
        let steps = steps.chain((!self.problem.has_hub).then_some(ends));
        let first_edge = |[a, b]: [Vertex; 2]| Some(([a, b], self.between(a, b).next()?));
        let mut taken = Vec::from_iter(steps.filter_map(first_edge));
        let is_even = taken.iter().filter(|(_, edge)| edge.is_odd).count() % 2 == 0;
        if self.problem.wants_odd && is_even {
            for ([a, b], edge) in &mut taken {
                if let Some(other) = self.between(*a, *b).find(|e| e.is_odd != edge.is_odd) {
                    *edge = other;
                    break;
                }
            }
        }
        let to_hub = |end: Vertex| {
            let edges = self.to_hub().filter(|link| link.0 == end).map(|link| link.1);
            edges.max_by_key(|edge| edge.is_forced)
        };
        let edges = taken.iter().map(|(_, edge)| edge).chain(ends.into_iter().filter_map(to_hub));
        edges.map(|edge| edge.label).collect()
    }
}
