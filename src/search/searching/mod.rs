//! Searching for a tour, where no argument rules one out and no construction gives one.
//!
//! The general search lists the moves and seeks a Hamiltonian cycle ([`hamilton`]). A route
//! [`begun`] is the same search on a smaller graph, and so is a tour that is [`folded`].
//! [`clued`] tours have a search of their own. The [`queue`] is for boards with too many moves to list.

mod aimed;
pub mod begun;
pub mod clued;
pub mod cycles;
pub mod exact;
pub mod factor;
pub mod folded;
mod hamilton;
mod merge;
mod patcher;
pub mod prune;
pub mod queue;
pub mod simple;
pub mod trail;

use super::{Answer, Method, ruling_out};
use crate::board::Cell;
use crate::graph::Graph;
use crate::question::Question;
use crate::run::{Control, Halt, Outcome, Random};
use crate::search::limit::Limit;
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
    /// Under a second.
    pub const BRIEF: Self = Self { longest_turn: 1 << 22, alone: false };

    fn stage(self, name: &str, control: &Control) {
        if self.alone {
            control.stage(name);
        }
    }
}

/// `last` lists, in ascending order, the cells where an open tour with no fixed end may end.
pub fn search(
    question: &Question,
    last: Option<Vec<Cell>>,
    seed: u32,
    effort: Effort,
    control: &Control,
) -> Outcome<Answer> {
    effort.stage("Listing the moves", control);
    let Some(graph) = Graph::of_moves(&question.board, &question.piece, control)? else {
        let obstruction = ruling_out::by_landmarks(question, control)?;
        return obstruction.map(Answer::None).ok_or_else(|| too_many_moves(question));
    };
    let survey = graph.survey(control)?;
    if let Some(obstruction) = ruling_out::by_graph(question, &graph, &survey) {
        return Ok(Answer::None(obstruction));
    }
    if graph.len() <= 2 {
        let tour = question.verify(question.numbered(question.board.cells().collect()))?;
        return Ok(Answer::Found { tour, method: Method::OnlyWay });
    }
    let graph = if is_cycle(question) {
        graph
    } else {
        let first = question.start.map(|start| vec![start]);
        let last = question.end.map(|end| vec![end]).or(last);
        graph.bridged([first, last], survey.colours.as_deref(), control)?
    };
    drop(survey);
    match hamilton::solve(&graph, None, effort, &mut Random::new(seed), control)? {
        Verdict::Cycle(cycle, method) => {
            effort.stage("Checking the tour", control);
            let tour = question.verify(question.numbered(graph.cells_along(cycle)))?;
            Ok(Answer::Found { tour, method })
        }
        Verdict::None(proof) => Ok(Answer::None(ruling_out::by_proof(question, &graph, &proof))),
    }
}

/// Whether any Hamiltonian cycle will do. With both ends fixed, a closed tour is sought as a path
/// between them.
pub(super) fn is_cycle(question: &Question) -> bool {
    question.closed && (question.start.is_none() || question.end.is_none())
}

fn too_many_moves(question: &Question) -> Halt {
    let board = question.board.plain().into();
    let piece = question.piece.clone().into();
    Halt::at_limit(Limit::TooManyMoves { board, piece })
}
