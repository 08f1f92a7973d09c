//! Arguments for a whole {0,1}^k, where a move is only a choice of coordinates to change.

use super::colours::{by_alternation, is_odd};
use super::{Obstruction, Reason};
use crate::question::Question;

/// `weights` are the numbers of coordinates that the piece's moves change.
pub fn by_weights(question: &Question, weights: &[u32]) -> Option<Obstruction> {
    let board = &question.board;
    let k = board.sides().len() as u32;
    if weights.is_empty() {
        Some(Obstruction::lighting(question, Reason::LeapDoesNotFit, [0]))
    } else if k > 1 && weights.iter().all(|&weight| weight == k) {
        Some(Obstruction::lighting(question, Reason::OppositeCorners, [0, board.size() - 1]))
    } else if weights.iter().all(|weight| weight % 2 == 0) {
        Some(Obstruction::dividing(question, Reason::EvenMoves, |cell| !is_odd(board, cell)))
    } else if weights.iter().all(|weight| weight % 2 == 1) {
        by_alternation(question, board.size() / 2, |cell| is_odd(board, cell))
    } else {
        None
    }
}
