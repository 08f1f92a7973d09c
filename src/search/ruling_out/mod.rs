//! Arguments that there is no tour. Each gives an [`Obstruction`], with the cells that show it.

mod colours;
mod conditions;
mod hypercube;
mod moves;
mod obstruction;
mod proof;
mod reason;
mod symmetry;
pub(super) mod tolls;
mod words;

pub(super) use conditions::{by_route_begun, by_turn, closing_cells};
pub(super) use hypercube::by_weights;
pub(super) use moves::{by_graph, by_landmarks};
pub use obstruction::{Obstruction, Subject};
pub(super) use proof::{Partition, Proof, by_proof};
pub use reason::{Argument, Lines, Reason, Shortage};
pub(super) use symmetry::{Prospects, by_symmetry};

use crate::graph::Graph;
use crate::question::Question;
use crate::run::{Control, Outcome};

/// The arguments that need no search. Those about the move graph are tried on boards of up to
/// `most_cells`.
pub fn rule_out(
    question: &Question,
    most_cells: u32,
    control: &Control,
) -> Outcome<Option<Obstruction>> {
    let obstruction = by_shape(question);
    if obstruction.is_some() || question.board.size() > most_cells {
        return Ok(obstruction);
    }
    let Some(graph) = Graph::of_moves(&question.board, &question.piece, &control.quiet())? else {
        return Ok(None);
    };
    Ok(by_graph(question, &graph, &graph.survey(control)?))
}

/// The arguments that need no list of moves.
pub(super) fn by_shape(question: &Question) -> Option<Obstruction> {
    if question.board.cell_count() == 1 {
        let single = || Obstruction::lighting(question, Reason::SingleCell, question.board.cells());
        return question.closed.then(single);
    }
    conditions::by_ends(question)
        .or_else(|| conditions::by_turns(question))
        .or_else(|| colours::by_chequering(question))
        .or_else(|| colours::by_four_ranks(question))
}
