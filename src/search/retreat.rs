//! How far a stuck route must be taken back before it can be finished.

use super::{Answer, find};
use crate::question::Question;
use crate::run::{Control, Outcome};
use serde::{Deserialize, Serialize};

/// A question whose route begun cannot be finished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Retreat(pub Question);

/// The most cells of the route that can be kept; `None` if there is no such tour at all. Whatever
/// can be finished can be finished from earlier too, so the length is found by halving.
pub fn retreat(Retreat(question): &Retreat, control: &Control) -> Outcome<Option<usize>> {
    let mut kept = None;
    let mut untried = 0..question.begun.len();
    while !untried.is_empty() {
        let length = untried.start.midpoint(untried.end);
        let shorter = Question { begun: question.begun[..length].into(), ..question.clone() };
        match find(&shorter, 0, control)? {
            Answer::Found { .. } => {
                kept = Some(length);
                untried.start = length + 1;
            }
            Answer::None(_) => untried.end = length,
        }
    }
    Ok(kept)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Piece};

    #[test]
    fn it_agrees_with_trying_every_length() {
        let control = Control::silent();
        for (board, squares, closed) in [
            ("5x5", "a1 b3 c5 d3 c1 a2 b4 d5", false),
            ("5x5", "b1 c3", false),
            ("5x5", "a1 b3", true),
            ("6x6", "c2 d4 b3 c5", true),
        ] {
            let board: Board = board.parse().unwrap();
            let cells = board.parse_squares(squares).unwrap();
            let first = |length: usize| Question {
                begun: cells[..length].into(),
                ..Question::tours(board.clone(), Piece::knight(), closed)
            };
            let can_finish = |&length: &usize| {
                matches!(find(&first(length), 0, &control), Ok(Answer::Found { .. }))
            };
            assert!(!can_finish(&cells.len()), "{squares}");
            let expected = (0..cells.len()).rfind(can_finish);
            assert_eq!(retreat(&Retreat(first(cells.len())), &control), Ok(expected));
        }
    }
}
