//! The tours that a group of symmetries leaves unchanged, as circuits of the folded board, which
//! has one vertex for each orbit of cells.
//!
//! If every member carries the tour along itself, the tour folds to a circuit. That unfolds to one
//! circuit, and not several, when the turns along it add up to an odd number (Gross and Tucker's
//! voltages). If some members reverse it, it folds to a path between two **pivots**: a cell that
//! such a member leaves in place, or a move that it turns end for end. An open tour has one pivot.
//!
//! Odd and even tell that only where the rotations are 2, 4 or 8. The fold of any other group is
//! **sifted**: each of its circuits must be unfolded, to see whether it makes one tour.

use super::group::Action;
use super::moves::link;
use super::{Edge, Group, Halves, Moves, Permutation, Problem, Vertex};
use crate::run::{Control, Outcome};

pub struct Fold {
    /// Reduced. Its labels are for [`Moves::diagram`].
    pub problem: Problem,
    /// The members that carry the tours along themselves.
    pub rotations: Vec<Permutation>,
    /// The problem's vertex for each cell. It is empty if the fold is too small to be a graph.
    pub orbits: Vec<Vertex>,
    /// Whether only the circuits that [`Moves::unfolds_whole`] passes are tours.
    pub is_sifted: bool,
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
        let actions = self.actions(group).into_iter();
        actions.filter_map(|action| self.fold(group, action, control).transpose()).collect()
    }

    /// The ways in which the group can act on these tours.
    pub fn actions(&self, group: &Group) -> Vec<Action> {
        if self.cells.len() <= 2 {
            let rotations = group.members()[..1].to_vec();
            return vec![Action { rotations, reflections: Vec::new() }];
        }
        let mut actions = group.actions();
        actions.retain(|action| self.closed || action.rotations.len() == 1);
        if self.halves == Halves::InAndOut {
            let reverses = |member: &Permutation| member.of(0) % 2 == 1;
            actions.retain(|action| {
                !action.rotations.iter().any(reverses) && action.reflections.iter().all(reverses)
            });
        }
        actions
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
        let is_sifted = action.is_sifted();
        Ok(Some(Fold { problem, rotations: action.rotations, orbits, is_sifted }))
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
        let wants_odd = !self.action.is_sifted();
        if is_rotated && orbits == 1 {
            return Some(one_of(edges.into_iter(), wants_odd));
        }
        if is_rotated {
            return Some(Problem { vertices: orbits, edges, wants_odd, has_hub: false });
        }

        let mut free_ends = Vec::new();
        for (orbit, &first) in (0..).zip(&self.firsts) {
            match self.action.reflections.iter().position(|member| member.of(first) == first) {
                Some(reflection) => edges.push(link([orbit, self.pivot(reflection)], true)),
                None => free_ends.push(orbit),
            }
        }
        if !self.moves.closed {
            let is_allowed = |&orbit: &_| {
                let is_in_orbit = |&end| self.moves.ends_at(end).any(|v| self.orbit(v) == orbit);
                self.moves.fixed.iter().all(is_in_orbit)
            };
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
    /// two ends belong to reflections of opposite parity, unless there is only one, or the fold is sifted.
    fn pivot(&self, reflection: usize) -> Vertex {
        let has_one_kind =
            self.moves.closed && self.action.reflections.len() == 1 || self.action.is_sifted();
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
