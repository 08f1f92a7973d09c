//! Searching for a tour, where no argument rules one out and no construction gives one.
//!
//! The general search lists the moves and seeks a Hamiltonian cycle ([`hamilton`]). A route
//! [`begun`] and a [`symmetric`] tour are the same search on a smaller graph, and so is one that is
//! [`folded`]. The [`queue`] is for boards with too many moves to list.

pub mod begun;
pub mod clued;
pub mod cycles;
pub mod exact;
pub mod factor;
pub mod folded;
mod hamilton;
mod merge;
pub mod prune;
pub mod queue;
pub mod symmetric;
pub mod trail;

use super::graph::Graph;
use super::{Answer, Method, Random, Request, ruling_out};
use crate::board::Cell;
use crate::control::{Control, Halt, Outcome, Undecided};
use hamilton::Verdict;

/// How hard a search tries.
#[derive(Clone, Copy)]
pub struct Effort {
    /// In steps. The first attempt at merging is made whatever this is.
    pub longest_turn: u64,
    /// It is the whole job, so it reports its stages and may use the pool.
    pub alone: bool,
}

impl Effort {
    /// The limit that the manual states for one turn of merging.
    pub const FULL: Self = Self { longest_turn: 1 << 30, alone: true };

    fn stage(self, name: &str, control: &Control) {
        if self.alone {
            control.stage(name);
        }
    }
}

/// `last` lists, in ascending order, the cells where an open tour with no fixed end may end.
pub fn search(
    request: &Request,
    last: Option<Vec<Cell>>,
    effort: Effort,
    control: &Control,
) -> Outcome<Answer> {
    effort.stage("Listing the moves", control);
    let Some(graph) = Graph::of_moves(&request.board, &request.piece, control)? else {
        let obstruction = ruling_out::by_landmarks(request, control)?;
        return obstruction.map(Answer::None).ok_or_else(|| too_many_moves(request));
    };
    let survey = graph.survey(control)?;
    if let Some(obstruction) = ruling_out::by_graph(request, &graph, &survey) {
        return Ok(Answer::None(obstruction));
    }
    if graph.len() <= 2 {
        return request.verify(request.orient(request.board.cells().collect()), Method::OnlyWay);
    }
    let graph = if request.wants_cycle() {
        graph
    } else {
        let first = request.start.map(|start| vec![start]);
        let last = request.end.map(|end| vec![end]).or(last);
        graph.bridged([first, last], survey.colours.as_deref(), control)?
    };
    drop(survey);
    match hamilton::solve(&graph, None, effort, &mut Random::new(request.seed), control)? {
        Verdict::Cycle(cycle, method) => {
            effort.stage("Checking the tour", control);
            request.verify(request.orient(graph.cells_along(cycle)), method)
        }
        Verdict::None(proof) => Ok(Answer::None(ruling_out::by_proof(request, &graph, &proof))),
    }
}

fn too_many_moves(request: &Request) -> Halt {
    let board = request.board.plain().into();
    let piece = request.piece.clone().into();
    Undecided::TooManyMoves { board, piece }.into()
}
