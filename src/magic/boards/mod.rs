//! Finding a magic tour of any rectangle, or the reason that there is none.
//!
//! The cheapest method that applies decides: first the [`reasons`] that need no search, then for
//! the [`knight`] a tour whose [`braid`] is lengthened, and last [`searching`].

mod answer;
mod backtrack;
mod beam;
mod braid;
mod detour;
mod diagonals;
mod knight;
mod limit;
mod mirrored;
mod plan;
mod reasons;
mod reroute;
mod searching;
#[cfg(test)]
mod tests;
pub mod words;

pub use answer::{Answer, Method};
pub use beam::{MAX_CELLS, MAX_LINES};
pub use diagonals::MAX_SIDE as MAX_DIAGONAL_SIDE;
pub use reasons::Reason;

use crate::error::refuse;
use crate::magic::MagicError;
use crate::question::{Question, Verb};
use crate::run::{Control, Outcome, Random};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub question: Question,
    /// The two long diagonals must have the magic sum too.
    pub diagonal: bool,
    pub seed: u32,
}

impl Request {
    /// Ranks and files. [`find`] has refused a board that has no such sides.
    fn sides(&self) -> (u32, u32) {
        (self.question.board.sides()[0], self.question.board.sides()[1])
    }
}

pub fn find(request: &Request, control: &Control) -> Outcome<Answer> {
    let Request { question, diagonal, seed } = request;
    question.check(Verb::MagicFind)?;
    let board = &question.board;
    let Some((ranks, files)) = board.flat().filter(|_| board.is_plain()) else {
        refuse!(MagicError::MagicFindNeedsRectangle);
    };
    if !question.piece.is_leaper() {
        refuse!(MagicError::MagicFindNeedsLeaper { piece: question.piece.title() });
    }
    if *diagonal && ranks != files {
        refuse!(MagicError::DiagonalsNeedSquare { board: board.clone() });
    }
    control.check()?;
    if let Some(reason) = reasons::rule_out(request, control)? {
        return Ok(Answer::None(reason));
    }
    let random = &mut Random::new(*seed);
    match knight::find(request, random, control)? {
        Some(answer) => Ok(answer),
        None => searching::find(request, random, control),
    }
}
