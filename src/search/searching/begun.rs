//! Finishing a route that someone began. What remains is an open tour from its last cell, with its
//! others as holes.

use super::{Effort, search};
use crate::question::Question;
use crate::run::{Control, Outcome};
use crate::search::ruling_out::{self, Reason};
use crate::search::{Answer, accept};

/// The route must have made a move, and [`ruling_out::by_route_begun`] must have passed it.
pub fn finish(
    question: &Question,
    seed: u32,
    effort: Effort,
    control: &Control,
) -> Outcome<Answer> {
    let behind = &question.begun[..question.begun.len() - 1];
    let at = question.begun[behind.len()];
    let board = question.board.clone().with_holes([question.board.holes(), behind].concat())?;
    let rest =
        Question { board, closed: false, start: Some(at), begun: Vec::new(), ..question.clone() };
    let answer = match ruling_out::by_shape(&rest) {
        Some(obstruction) => Answer::None(obstruction),
        None => {
            let last = if rest.end.is_none() { ruling_out::closing_cells(question) } else { None };
            search(&rest, last, seed, effort, control)?
        }
    };
    match answer {
        Answer::Found { tour, method } => {
            accept(question, [behind, &tour.cells].concat(), method, control)
        }
        Answer::None(mut obstruction) => {
            obstruction.reason = Reason::CannotFinish {
                from: at,
                back_to: question.closed.then_some(behind[0]),
                rest: obstruction.reason.into(),
            };
            Ok(Answer::None(obstruction))
        }
    }
}
