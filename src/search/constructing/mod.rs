//! Tours that are written down by a rule, in linear time, with no list of the board's moves.

pub mod cube;
mod knight;

use super::Answer;
use crate::question::Question;
use crate::run::{Control, Outcome};

/// `None` if no construction applies, which proves nothing. The question must name nothing but its
/// ends, and have passed [`super::ruling_out::by_shape`].
pub fn construct(question: &Question, seed: u32, control: &Control) -> Outcome<Option<Answer>> {
    if question.board.is_hypercube() && question.piece.is_leaper() {
        cube::gray::construct(question, seed, control)
    } else {
        knight::construct(question, seed, control)
    }
}
