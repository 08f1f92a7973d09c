//! What a search proves about a graph, restated for the cells of the board.

use super::obstruction::listed;
use super::{Obstruction, Reason, Shortage};
use crate::graph::{Graph, Vertex};
use crate::question::Question;
use crate::search::searching::is_cycle;

/// Why a graph has no Hamiltonian cycle.
pub enum Proof {
    /// These vertices lack edges even when their neighbours give all that they can.
    Shortage(Vec<Vertex>),
    /// No 2-factor has an edge between these vertices and the others.
    CutOff(Vec<Vertex>),
    Parted(Partition),
    /// The cells with the highest [`super::tolls`].
    Tolls(Vec<Vertex>),
    Exhausted,
}

/// The cells fall into `parts` that a tour can pass between only `crossings` times, too few to
/// join them.
pub struct Partition {
    pub parts: u32,
    pub crossings: u32,
    pub smallest: Vec<Vertex>,
    /// The number of each cell's part.
    pub labels: Vec<u32>,
}

pub fn by_proof(question: &Question, graph: &Graph, proof: &Proof) -> Obstruction {
    let is_schwenk_exception = is_cycle(question) && question.knight_rectangle().is_some();
    let lighting =
        |reason, lit: &[Vertex]| Obstruction::lighting(question, reason, graph.cells_of(lit));
    let obstruction = match proof {
        Proof::Shortage(needy) => by_shortage(question, graph, needy),
        Proof::CutOff(part) => lighting(Reason::CutOff, part),
        &Proof::Parted(Partition { parts, crossings, ref smallest, ref labels }) => {
            let mut others = Vec::from_iter(0..labels.len() as Vertex);
            let label = |&vertex: &Vertex| labels[vertex as usize];
            others.retain(|vertex| Some(label(vertex)) != smallest.first().map(label));
            others.sort_by_key(label);
            let others = others.chunk_by(|a, b| label(a) == label(b));
            let other_parts = others.map(|part| listed(&question.board, graph.cells_of(part)));
            let reason = Reason::TooManyParts { parts, crossings };
            Obstruction { other_parts: other_parts.collect(), ..lighting(reason, smallest) }
        }
        Proof::Tolls(dearest) => lighting(Reason::Tolls, dearest),
        Proof::Exhausted if is_schwenk_exception => {
            let forced = graph.vertices().filter(|&v| graph.neighbours(v).len() == 2);
            lighting(Reason::ForcedMoves, &Vec::from_iter(forced))
        }
        Proof::Exhausted => lighting(Reason::Exhausted, &[]),
    };
    Obstruction { is_schwenk_exception, ..obstruction }
}

/// Sets the moves that the `needy` cells must make against the most that their neighbours can make
/// to them.
fn by_shortage(question: &Question, graph: &Graph, needy: &[Vertex]) -> Obstruction {
    let mut lit = Vec::from_iter(needy.iter().copied().filter(|&v| graph.is_cell(v)));
    lit.sort_unstable();
    lit.dedup();
    let is_lit = |v: &Vertex| lit.binary_search(v).is_ok();
    let gives = |v: Vertex| graph.neighbours(v).iter().filter(|u| is_lit(u)).take(2).count();
    let cells = graph.cells().len() as Vertex;
    let neighbours = Vec::from_iter((0..cells).filter(|&v| gives(v) > 0));
    let mut shortage = Shortage {
        cells: lit.len(),
        ends: 0,
        neighbours: neighbours.len(),
        double_neighbours: neighbours.iter().filter(|&&v| gives(v) == 2).count(),
        neighbour_ends: 0,
    };
    // Each foot of the bridge stands for an end of the tour, where a cell makes one move fewer.
    for foot in cells..graph.len() as Vertex {
        let ends = || graph.neighbours(foot).iter().filter(|&&v| graph.is_cell(v));
        let takes_neighbour = ends().next().is_some() && ends().all(|&v| gives(v) == 2);
        shortage.ends += usize::from(ends().any(is_lit));
        shortage.neighbour_ends += usize::from(takes_neighbour);
    }
    let others = Vec::from_iter(neighbours.into_iter().filter(|v| !is_lit(v)));
    Obstruction {
        contrast: listed(&question.board, graph.cells_of(&others)),
        ..Obstruction::lighting(question, Reason::TooFewNeighbours(shortage), graph.cells_of(&lit))
    }
}
