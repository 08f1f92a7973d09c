//! Cells split in two, so that a move can depend on its direction or on the move before.
//!
//! The halves of a cell are joined by a forced edge, so a circuit that comes in by one goes out by
//! the other. Such a tour is then a plain circuit, and no engine knows the difference.

use super::Vertex;
use crate::board::Cell;
use crate::question::Question;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Halves {
    /// Each cell is one vertex.
    None,
    /// A move leaves by a cell's second half, and arrives at another's first.
    InAndOut,
    /// The first piece's moves join first halves, and the second's second halves.
    ByPiece,
}

impl Halves {
    pub fn of(question: &Question) -> Self {
        if question.board.cell_count() == 1 || !question.has_direction() {
            Self::None
        } else if question.is_one_way() {
            Self::InAndOut
        } else {
            Self::ByPiece
        }
    }

    /// The vertices to a cell.
    pub fn each(self) -> Vertex {
        if self == Self::None { 1 } else { 2 }
    }

    /// Which halves of its two cells a move joins, in its order. `None` if it may not be made.
    pub(super) fn joined_by(
        self,
        question: &Question,
        [from, to]: [Cell; 2],
    ) -> Option<[Vertex; 2]> {
        let is_by_second = || {
            let second = question.piece.by_turns().map(|pieces| &pieces[1]);
            second.is_some_and(|piece| piece.connects(&question.board, from, to))
        };
        match self {
            Self::None => Some([0, 0]),
            Self::InAndOut => question.allows(from, to).then_some([1, 0]),
            Self::ByPiece => Some([is_by_second().into(); 2]),
        }
    }
}
