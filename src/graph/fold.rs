//! The tours that a group of symmetries leaves unchanged, as circuits of the folded board, which
//! has one vertex for each orbit of cells.
//!
//! If every member carries the tour along itself, the tour folds to a circuit. That unfolds to one
//! circuit, and not several, when the turns along it add up to an odd number (Gross and Tucker's
//! voltages). If some members reverse it, it folds to a path between two **pivots**: a cell that
//! such a member leaves in place, or a move that it turns end for end. An open tour has one pivot.

use super::group::Action;
use super::moves::NO_MOVE;
use super::{Edge, Group, Moves, Permutation, Problem, Vertex};
use crate::error::{Result, refuse};
use crate::graph::GraphError;
use crate::run::{Control, Outcome};

pub struct Fold {
    /// Reduced. Its labels are for [`Moves::diagram`].
    pub problem: Problem,
    /// The members that carry the tours along themselves.
    pub rotations: Vec<Permutation>,
    /// The problem's vertex for each cell. It is empty if the fold is too small to be a graph.
    pub orbits: Vec<Vertex>,
}

fn link(ends: [Vertex; 2], is_forced: bool) -> Edge {
    Edge { ends, is_forced, is_odd: false, label: NO_MOVE }
}

/// The circuits that have just one of these edges, as a triangle.
fn one_of(edges: impl Iterator<Item = Edge>, wants_odd: bool) -> Problem {
    let sides = [link([1, 2], true), link([0, 2], true)];
    let edges = edges.map(|edge| Edge { ends: [0, 1], ..edge }).chain(sides).collect();
    Problem { vertices: 3, edges, wants_odd, has_hub: false }
}

impl Moves {
    /// Each tour that every member leaves unchanged is a circuit of just one of these.
    pub fn folds(&self, group: &Group, control: &Control) -> Outcome<Vec<Fold>> {
        let actions = self.actions(group)?.into_iter();
        actions.filter_map(|action| self.fold(group, action, control).transpose()).collect()
    }

    /// The ways in which the group can act on these tours.
    pub fn actions(&self, group: &Group) -> Result<Vec<Action>> {
        if self.cells.len() <= 2 {
            let rotations = group.members()[..1].to_vec();
            return Ok(vec![Action { rotations, reflections: Vec::new() }]);
        }
        let mut actions = group.actions();
        actions.retain(|action| self.closed || action.rotations.len() == 1);
        let mut orders = actions.iter().map(|action| action.rotations.len());
        if let Some(order) = orders.find(|order| !order.is_power_of_two()) {
            refuse!(GraphError::OddSymmetry { order });
        }
        Ok(actions)
    }

    /// The tours on which the group has this action. `None` if it is plain that there is none.
    pub fn fold(&self, group: &Group, action: Action, control: &Control) -> Outcome<Option<Fold>> {
        let (problem, orbits) = match self.cells.len() {
            _ if self.is_impossible => return Ok(None),
            1 if self.closed => return Ok(None),
            1 => (one_of([link([0, 1], true)].into_iter(), false), Vec::new()),
            2 => (one_of(self.edges.iter().copied(), false), Vec::new()),
            _ if group.members().len() == 1 => (self.problem(), group.members()[0].0.clone()),
            _ => {
                let folding = Folding::new(self, group, &action);
                let Some(problem) = folding.problem() else { return Ok(None) };
                (problem, folding.orbits())
            }
        };
        control.check()?;
        let Some(problem) = problem.reduced() else { return Ok(None) };
        control.check()?;
        if problem.has_wrong_parity() {
            return Ok(None);
        }
        Ok(Some(Fold { problem, rotations: action.rotations, orbits }))
    }
}

struct Folding<'a> {
    moves: &'a Moves,
    group: &'a Group,
    action: &'a Action,
    /// For each vertex: its orbit, and whether an odd rotation leads to it from the orbit's first.
    places: Vec<(Vertex, bool)>,
    firsts: Vec<Vertex>,
}

impl<'a> Folding<'a> {
    fn new(moves: &'a Moves, group: &'a Group, action: &'a Action) -> Self {
        let mut places = vec![None; moves.cells.len()];
        let mut firsts = Vec::new();
        for vertex in 0..places.len() as Vertex {
            if places[vertex as usize].is_none() {
                let members = action.rotations.iter().chain(&action.reflections);
                for (power, member) in members.enumerate() {
                    places[member.of(vertex) as usize] =
                        Some((firsts.len() as Vertex, power % 2 == 1));
                }
                firsts.push(vertex);
            }
        }
        Self { moves, group, action, places: places.into_iter().flatten().collect(), firsts }
    }

    /// For [`Fold::orbits`].
    fn orbits(&self) -> Vec<Vertex> {
        if self.firsts.len() == 1 {
            return Vec::new();
        }
        self.places.iter().map(|place| place.0).collect()
    }

    fn orbit(&self, vertex: Vertex) -> Vertex {
        self.places[vertex as usize].0
    }

    /// `None` if a move that must be made cannot be.
    fn problem(&self) -> Option<Problem> {
        let orbits = self.firsts.len() as Vertex;
        let is_rotated = self.action.reflections.is_empty();
        let mut edges = Vec::new();
        for edge in &self.moves.edges {
            match self.folded(edge) {
                Some((folded, true)) => edges.push(folded),
                None if edge.is_forced => return None,
                _ => {}
            }
        }
        if is_rotated && orbits == 1 {
            return Some(one_of(edges.into_iter(), true));
        }
        if is_rotated {
            return Some(Problem { vertices: orbits, edges, wants_odd: true, has_hub: false });
        }

        let mut free_ends = Vec::new();
        for (orbit, &first) in (0..).zip(&self.firsts) {
            match self.action.reflections.iter().position(|member| member.of(first) == first) {
                Some(reflection) => edges.push(link([orbit, self.pivot(reflection)], true)),
                None => free_ends.push(orbit),
            }
        }
        if !self.moves.closed {
            let is_allowed = |&orbit: &_| self.moves.fixed.iter().all(|&v| self.orbit(v) == orbit);
            let allowed = free_ends.into_iter().filter(is_allowed);
            edges.extend(allowed.map(|orbit| link([orbit, orbits], false)));
        }
        let hub = self.pivot(0);
        if hub > orbits {
            edges.push(link([orbits, hub], true));
        }
        Some(Problem { vertices: hub + 1, edges, wants_odd: false, has_hub: true })
    }

    /// The extra vertex at which the folded path ends, if it ends at this reflection's pivot. The
    /// two ends belong to reflections of opposite parity, unless there is only one.
    fn pivot(&self, reflection: usize) -> Vertex {
        let has_one_kind = self.moves.closed && self.action.reflections.len() == 1;
        self.firsts.len() as Vertex + u32::from(!has_one_kind && reflection.is_multiple_of(2))
    }

    /// The edge for a move and its images, and whether this move is the first of them. `None` if no
    /// such tour can make it.
    fn folded(&self, edge: &Edge) -> Option<(Edge, bool)> {
        let mut is_forced = edge.is_forced;
        let mut is_first = true;
        for member in &self.group.members()[1..] {
            let image = &self.moves.edges[self.moves.place(member.of_pair(edge.ends))?];
            is_forced |= image.is_forced;
            is_first &= image.label >= edge.label;
        }
        let [(a, a_is_odd), (b, b_is_odd)] = edge.ends.map(|end| self.places[end as usize]);
        let reflections = &self.action.reflections;
        let images = |member: &Permutation| edge.ends.map(|end| member.of(end));
        let swaps = |member: &Permutation| images(member) == [edge.ends[1], edge.ends[0]];
        let ends = match reflections.iter().position(swaps) {
            // A move that stays in place, ends and all, cannot be part of a reversed tour.
            _ if reflections.iter().any(|member| images(member) == edge.ends) => return None,
            Some(reflection) => [a, self.pivot(reflection)],
            None if a != b || self.firsts.len() == 1 && reflections.is_empty() => [a, b],
            None => return None,
        };
        let is_odd = reflections.is_empty() && a_is_odd != b_is_odd;
        Some((Edge { ends, is_forced, is_odd, label: edge.label }, is_first))
    }
}
