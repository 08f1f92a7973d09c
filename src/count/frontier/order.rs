//! A problem as a sweep meets it: the vertices in turn, and the frontier at each.
//!
//! A vertex's turn settles its edges to later vertices. The hub comes last, and is on the frontier
//! from the start.

use super::arrange::weight;
use crate::graph::{Edge, Problem, Rows, Vertex};
use crate::run::{Control, Outcome};

/// The most vertices on a frontier that any engine takes, with the one being swept.
pub const MAX_WIDTH: usize = 30;

/// A frontier vertex before a turn.
#[derive(Clone, Copy, PartialEq)]
pub struct Digit {
    pub vertex: Vertex,
    /// The fewest and the most edges that it can have by now, in a whole circuit.
    pub least: u8,
    pub most: u8,
}

pub struct Turn {
    /// The latest to be swept first, so that the last is the vertex whose turn it is.
    pub frontier: Vec<Digit>,
    /// Its edges to later vertices, each with that vertex's place on the frontier, ascending.
    pub forward: Vec<(usize, Edge)>,
}

impl Turn {
    pub fn own(&self) -> Digit {
        self.frontier[self.frontier.len() - 1]
    }
}

/// Keeps only the circuits in which a vertex has so many edges before some turn. The three gates
/// of one vertex and turn share out all the circuits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gate {
    pub vertex: Vertex,
    pub turn: u32,
    pub edges: u8,
}

pub struct Order {
    pub turns: Vec<Turn>,
    pub has_hub: bool,
    pub wants_odd: bool,
}

/// Some of a vertex's edges.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub all: i32,
    pub forced: i32,
}

impl Tally {
    pub fn of<'a>(edges: impl Iterator<Item = &'a Edge>) -> Self {
        edges.fold(Self::default(), Self::with)
    }

    fn with(self, edge: &Edge) -> Self {
        Self { all: self.all + 1, forced: self.forced + i32::from(edge.is_forced) }
    }

    /// The fewest and the most of these that a circuit uses, if the vertex has `whole` in all.
    pub fn bounds(self, whole: Self) -> (i32, i32) {
        let least = self.forced.max(2 - (whole.all - self.all));
        let most = self.all.min(2 - (whole.forced - self.forced));
        (least, most)
    }
}

impl Order {
    /// `sequence` has every vertex once, and any hub last. `None` if a frontier is too wide.
    pub fn new(
        problem: &Problem,
        sequence: &[Vertex],
        gates: &[Gate],
        control: &Control,
    ) -> Outcome<Option<Self>> {
        let mut frontier = Frontier::new(problem, sequence, gates);
        let mut turns = Vec::new();
        turns.try_reserve_exact(sequence.len())?;
        for turn in 0..sequence.len() {
            control.check()?;
            let Some(turn) = frontier.sweep(turn as u32) else { return Ok(None) };
            turns.push(turn);
        }
        Ok(Some(Self { turns, has_hub: problem.has_hub, wants_odd: problem.wants_odd }))
    }

    /// The most cells on the frontier between two turns.
    pub fn width(&self) -> usize {
        let widest = self.turns.iter().map(|turn| turn.frontier.len() - 1).max();
        widest.unwrap_or(0).saturating_sub(usize::from(self.has_hub))
    }

    /// The states before each turn, roughly, on the annealer's scale.
    pub fn weights(&self) -> impl Iterator<Item = f64> {
        let of = |digit: &Digit| weight(digit.least.into(), digit.most.into());
        self.turns.iter().map(move |turn| turn.frontier.iter().map(of).product())
    }

    /// The turns of all but the hub.
    pub fn cell_turns(&self) -> &[Turn] {
        &self.turns[..self.turns.len() - usize::from(self.has_hub)]
    }
}

/// The frontier as it crosses the graph.
struct Frontier<'a> {
    problem: &'a Problem,
    sequence: &'a [Vertex],
    gates: &'a [Gate],
    rows: Rows,
    /// For each vertex: its turn, all its edges, and those that are settled.
    turns: Vec<u32>,
    whole: Vec<Tally>,
    behind: Vec<Tally>,
    /// The turns of its vertices, descending.
    members: Vec<u32>,
}

impl<'a> Frontier<'a> {
    fn new(problem: &'a Problem, sequence: &'a [Vertex], gates: &'a [Gate]) -> Self {
        let rows = problem.rows();
        let mut turns = vec![0; sequence.len()];
        (0..).zip(sequence).for_each(|(turn, &vertex)| turns[vertex as usize] = turn);
        let edges_at = |vertex| rows.of(vertex).iter().map(|&edge| &problem.edges[edge as usize]);
        let whole = (0..problem.vertices).map(|vertex| Tally::of(edges_at(vertex))).collect();
        let behind = vec![Tally::default(); sequence.len()];
        let members = Vec::from_iter(problem.hub().map(|hub| turns[hub as usize]));
        Self { problem, sequence, gates, rows, turns, whole, behind, members }
    }

    fn edges_at(&self, vertex: Vertex) -> impl Iterator<Item = &Edge> {
        self.rows.of(vertex).iter().map(|&edge| &self.problem.edges[edge as usize])
    }

    fn sweep(&mut self, turn: u32) -> Option<Turn> {
        let vertex = self.sequence[turn as usize];
        let with_turn = |edge: &Edge| (self.turns[edge.other(vertex) as usize], *edge);
        let later = Vec::from_iter(self.edges_at(vertex).map(with_turn).filter(|to| to.0 > turn));
        for member in later.iter().map(|to| to.0).chain([turn]) {
            if let Err(place) = self.place(member) {
                self.members.insert(place, member);
            }
            if self.members.len() > MAX_WIDTH {
                return None;
            }
        }
        let digit = |&member: &u32| self.digit(self.sequence[member as usize], turn);
        let frontier = self.members.iter().map(digit).collect();

        let mut forward = Vec::new();
        for (member, edge) in later {
            let behind = &mut self.behind[edge.other(vertex) as usize];
            *behind = behind.with(&edge);
            forward.push((self.place(member).ok()?, edge));
        }
        forward.sort_by_key(|to| to.0);
        self.members.pop();
        Some(Turn { frontier, forward })
    }

    fn place(&self, member: u32) -> Result<usize, usize> {
        self.members.binary_search_by(|other| member.cmp(other))
    }

    fn digit(&self, vertex: Vertex, turn: u32) -> Digit {
        let (mut least, mut most) =
            self.behind[vertex as usize].bounds(self.whole[vertex as usize]);
        for gate in self.gates.iter().filter(|gate| gate.vertex == vertex) {
            let span = turn.min(gate.turn)..turn.max(gate.turn);
            let is_between = |edge: &&Edge| span.contains(&self.turns[edge.other(vertex) as usize]);
            let between = Tally::of(self.edges_at(vertex).filter(is_between));
            let edges = i32::from(gate.edges);
            let (fewest, greatest) = if turn <= gate.turn {
                (edges - between.all, edges - between.forced)
            } else {
                (edges + between.forced, edges + between.all)
            };
            least = least.max(fewest);
            most = most.min(greatest);
        }
        if least <= most {
            Digit { vertex, least: least as u8, most: most as u8 }
        } else {
            Digit { vertex, least: 2, most: 0 }
        }
    }
}
