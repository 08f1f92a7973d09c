//! Tours with moves to make or avoid, a mirror, or one kind of half turn. Each is a circuit of one
//! of the question's folds, which the ordinary search decides exactly.

use super::hamilton::{self, Verdict};
use super::symmetric::ROUNDS;
use super::{Effort, too_many_moves};
use crate::board::Cell;
use crate::circuit::branch::Branching;
use crate::circuit::{Edge, Fold, Group, Moves, Partial, Problem};
use crate::control::{Control, Halt, Outcome, Undecided};
use crate::search::graph::{Graph, Vertex};
use crate::search::ruling_out::{self, Reason};
use crate::search::{Answer, Method, Obstruction, Random, Request, Turn};
use std::collections::BTreeMap;

/// Below this, two edges between one pair of vertices may both be in a circuit.
const FEWEST_SEARCHED: u32 = 6;

pub fn applies_to(request: &Request) -> bool {
    !request.through.is_empty()
        || !request.avoid.is_empty()
        || request.symmetry.is_some_and(|turn| !matches!(turn, Turn::Half | Turn::Quarter))
}

pub fn find(request: &Request, control: &Control) -> Outcome<Answer> {
    control.stage("Listing the moves");
    if let Some(obstruction) = ruling_out::rule_out(request, u32::MAX, control)? {
        return Ok(Answer::None(obstruction));
    }
    // The diagram of a closed tour has its closing move, so it may be symmetric when no path is.
    let mut closings = vec![request.closed];
    closings.extend((!request.closed && request.symmetry.is_some()).then_some(true));
    let listed = |closed| Moves::new(request, closed, control)?.ok_or(too_many_moves(request));
    let lists = closings.into_iter().map(listed).collect::<Outcome<Vec<Moves>>>()?;
    let mut cases = Vec::new();
    for moves in &lists {
        cases.extend(folds(moves, request.symmetry)?.into_iter().map(|case| (moves, case)));
    }

    let mut random = Random::new(request.seed);
    for rounds_left in (0..ROUNDS).rev() {
        let longest_turn = Effort::FULL.longest_turn >> (2 * rounds_left);
        let effort = Effort { longest_turn, ..Effort::FULL };
        for (moves, (group, fold)) in std::mem::take(&mut cases) {
            match circuit(&fold.problem, effort, &mut random, control) {
                Ok(Some((labels, method))) => {
                    let cells = moves.cells_along(&moves.diagram(&labels, &group));
                    let method = request.symmetry.map_or(method, Method::FoldedBoard);
                    return request.accept(request.numbered(cells, moves.closed), method, control);
                }
                Ok(None) => {}
                Err(Halt::Undecided(Undecided::SearchLimit { .. })) if rounds_left > 0 => {
                    cases.push((moves, (group, fold)));
                }
                Err(halt) => return Err(halt),
            }
        }
    }
    let named = request.through.iter().chain(&request.avoid).flatten().copied();
    let mut lit = Vec::from_iter(named);
    lit.sort_unstable();
    lit.dedup();
    let reason = Reason::ConditionsUnmet { turn: request.symmetry, has_moves: !lit.is_empty() };
    Ok(Answer::None(Obstruction::lighting(request, reason, lit)))
}

fn folds(moves: &Moves, turn: Option<Turn>) -> Outcome<Vec<(Group, Fold)>> {
    let size = moves.cells.len();
    let group = |symmetry| Some(Group::generated(size, &[&moves.symmetry(symmetry)?]));
    let groups = match turn {
        None => vec![Group::generated(size, &[])],
        Some(turn) => turn.symmetries().iter().copied().filter_map(group).collect(),
    };
    let mut all = Vec::new();
    for group in groups {
        all.extend(folds_by(moves, &group, turn)?.map(|fold| (group.clone(), fold)));
    }
    Ok(all)
}

/// Those of the group's folds that are of the turn's kind.
fn folds_by(
    moves: &Moves,
    group: &Group,
    turn: Option<Turn>,
) -> Outcome<impl Iterator<Item = Fold> + use<>> {
    let rotates = turn.and_then(Turn::rotates);
    let is_wanted = move |fold: &Fold| rotates.is_none_or(|is| is == (fold.rotations.len() > 1));
    Ok(moves.folds(group)?.into_iter().filter(is_wanted))
}

/// A brief search for a tour that one group leaves as it is. Its cells are empty if the search is
/// undecided, and `None` if there is no such tour.
pub fn symmetric_cells(
    moves: &Moves,
    group: &Group,
    turn: Turn,
    seed: u32,
    control: &Control,
) -> Outcome<Option<Vec<Cell>>> {
    const BRIEF: Effort = Effort { longest_turn: 1 << 22, alone: false };
    let mut undecided = None;
    for fold in folds_by(moves, group, Some(turn))? {
        match circuit(&fold.problem, BRIEF, &mut Random::new(seed), &control.quiet()) {
            Ok(Some((labels, _))) => {
                return Ok(Some(moves.cells_along(&moves.diagram(&labels, group))));
            }
            Ok(None) => {}
            Err(Halt::Undecided(Undecided::SearchLimit { .. })) => undecided = Some(Vec::new()),
            Err(halt) => return Err(halt),
        }
    }
    Ok(undecided)
}

/// The labels of a circuit, or `None` if there is none.
fn circuit(
    problem: &Problem,
    effort: Effort,
    random: &mut Random,
    control: &Control,
) -> Outcome<Option<(Vec<u32>, Method)>> {
    if problem.vertices < FEWEST_SEARCHED {
        let rows = problem.rows();
        let Some(mut tree) = Partial::new(problem, &rows).map(Branching::new) else {
            return Ok(None);
        };
        return Ok(tree.find_next(control)?.then(|| (tree.circuit(), Method::Branching)));
    }
    let simple = Simple::new(problem);
    let mut graph = simple.graph(control)?;
    let survey = graph.survey(control)?;
    if survey.components > 1 {
        return Ok(None);
    }
    if problem.has_hub {
        graph = graph.bridged(simple.ends(), survey.colours.as_deref(), control)?;
    }
    let parity = |a, b| simple.parity(a, b);
    let parity = problem.wants_odd.then_some(&parity as hamilton::Parity);
    Ok(match hamilton::solve(&graph, parity, effort, random, control)? {
        Verdict::Cycle(cycle, method) => Some((simple.labels(&graph.cells_along(cycle)), method)),
        Verdict::None(_) => None,
    })
}

/// A problem as a simple graph without its hub. Two extra vertices along an edge force it.
struct Simple<'a> {
    problem: &'a Problem,
    size: Vertex,
    /// The edges from each vertex to each other.
    links: BTreeMap<[Vertex; 2], Vec<Edge>>,
    to_hub: Vec<Edge>,
}

impl<'a> Simple<'a> {
    fn new(problem: &'a Problem) -> Self {
        let size = problem.vertices - u32::from(problem.has_hub);
        let mut simple = Self { problem, size, links: BTreeMap::new(), to_hub: Vec::new() };
        for &edge in &problem.edges {
            let [a, b] = edge.ends;
            if problem.hub().is_some_and(|hub| edge.ends.contains(&hub)) {
                simple.to_hub.push(Edge { ends: [a.min(b), a.max(b)], ..edge });
            } else if edge.is_forced {
                let extra = simple.size;
                simple.size += 2;
                simple.link([a, extra], edge);
                simple.link([extra, extra + 1], Edge { is_odd: false, ..edge });
                simple.link([extra + 1, b], Edge { is_odd: false, ..edge });
            } else {
                simple.link([a, b], edge);
            }
        }
        simple
    }

    fn link(&mut self, [a, b]: [Vertex; 2], edge: Edge) {
        self.links.entry([a, b]).or_default().push(edge);
        self.links.entry([b, a]).or_default().push(edge);
    }

    fn graph(&self, control: &Control) -> Outcome<Graph> {
        let row = |a: Vertex, row: &mut Vec<Vertex>| {
            row.extend(self.links.range([a, 0]..[a + 1, 0]).map(|(ends, _)| ends[1]));
        };
        Graph::of_rows(self.size, row, control)
    }

    /// Where each end of the path may be, ascending.
    fn ends(&self) -> [Option<Vec<Vertex>>; 2] {
        let of_kind = |is_forced| {
            let edges = self.to_hub.iter().filter(|edge| edge.is_forced == is_forced);
            let mut ends = Vec::from_iter(edges.map(|edge| edge.ends[0]));
            ends.sort_unstable();
            ends.dedup();
            ends
        };
        let forced = of_kind(true);
        [0, 1].map(|side| Some(forced.get(side).map_or_else(|| of_kind(false), |&end| vec![end])))
    }

    /// `None` if the two are joined by edges of both kinds.
    fn parity(&self, a: Vertex, b: Vertex) -> Option<bool> {
        let edges = &self.links[&[a, b]];
        edges.iter().all(|edge| edge.is_odd == edges[0].is_odd).then_some(edges[0].is_odd)
    }

    /// Of a cycle; or, if there is a hub, of a path.
    fn labels(&self, walk: &[Vertex]) -> Vec<u32> {
        let ends = [walk[walk.len() - 1], walk[0]];
        let steps = walk.windows(2).map(|step| [step[0], step[1]]);
        let steps = Vec::from_iter(steps.chain((!self.problem.has_hub).then_some(ends)));
        let mut edges = Vec::from_iter(steps.iter().map(|step| self.links[step][0]));
        let is_even = edges.iter().filter(|edge| edge.is_odd).count() % 2 == 0;
        let other_kind = |place: usize| {
            let other = self.links[&steps[place]].iter().find(|e| e.is_odd != edges[place].is_odd);
            Some((place, *other?))
        };
        if self.problem.wants_odd
            && is_even
            && let Some((place, other)) = (0..steps.len()).find_map(other_kind)
        {
            edges[place] = other;
        }
        let to_hub = |end| self.to_hub.iter().filter(move |edge| edge.ends[0] == end);
        edges.extend(ends.iter().filter_map(|&end| to_hub(end).max_by_key(|edge| edge.is_forced)));
        edges.iter().map(|edge| edge.label).collect()
    }
}
