//! A tour to put on a wall: closed, as symmetric as the board allows, and tangled alike all over.

use super::{Answer, Effort, Look, find_with};
use crate::question::{Question, Turn};
use crate::run::{Control, Outcome};

/// The most striking first.
const TURNS: [Turn; 3] = [Turn::Quarter, Turn::Half, Turn::Mirror];

/// If there is none, the answer is why no closed tour has the last symmetry that was tried.
pub fn find(question: &Question, seed: u32, control: &Control) -> Outcome<Answer> {
    let with = |turn: Turn| {
        let symmetric = Question { symmetry: Some(turn), ..question.as_circuit() };
        find_with(&symmetric, seed, Look::Tangled, Effort::FULL, control)
    };
    let is_of_the_board =
        |turn: &Turn| turn.symmetries().iter().any(|it| it.keeps(&question.board));
    let mut turns = Vec::from_iter(TURNS.into_iter().filter(is_of_the_board));
    if question.symmetry.is_some() {
        turns = Vec::from_iter(question.symmetry);
    }
    let last = turns.pop().unwrap_or(Turn::Half);
    for turn in turns {
        if let found @ Answer::Found { .. } = with(turn)? {
            return Ok(found);
        }
    }
    with(last)
}
