//! A tour to put on a wall: closed, as symmetric as the board allows, and tangled alike all over.

use super::{Answer, Effort, Look, find_with};
use crate::question::{Question, Turn};
use crate::run::{Control, Outcome};

/// The most striking first.
const TURNS: [Turn; 3] = [Turn::Quarter, Turn::Half, Turn::Mirror];

/// Where no closed tour is symmetric, an open one will do, if the question allows it.
pub fn find(question: &Question, seed: u32, control: &Control) -> Outcome<Answer> {
    let with = |turn: Turn, question: Question| {
        let symmetric = Question { symmetry: Some(turn), ..question };
        find_with(&symmetric, seed, Look::Tangled, Effort::FULL, control)
    };
    let is_of_the_board =
        |turn: &Turn| turn.symmetries().iter().any(|way| way.keeps(&question.board));
    let turns = match question.symmetry {
        Some(turn) => vec![turn],
        None => TURNS.into_iter().filter(is_of_the_board).collect(),
    };
    for &turn in &turns {
        if let found @ Answer::Found { .. } = with(turn, question.as_circuit())? {
            return Ok(found);
        }
    }
    let plainest = turns.iter().copied().find(|&turn| turn != Turn::Quarter);
    with(question.symmetry.or(plainest).unwrap_or(Turn::Half), question.clone())
}
