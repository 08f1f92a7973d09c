//! From clues as they were typed to a puzzle that may be solved, and from a puzzle's link.

use super::Clues;
use crate::board::Cell;
use crate::error::Result;
use crate::notation::{Context, Form, GridEntry, Hints, link};
use crate::puzzle::check_size;
use crate::question::Question;
use crate::question::QuestionError;

impl Clues {
    /// As it was typed, and so unchecked.
    pub fn question(&self) -> Question {
        let clues = self.entries.iter().map(|entry| (entry.cell, entry.number)).collect();
        Question::clued(self.board.clone(), self.piece.clone(), self.closed, clues)
    }

    /// Its refusals name the lines of the text.
    pub fn puzzle(&self) -> Result<Question> {
        let puzzle = self.question();
        check_size(&self.board)?;
        let Err(mut error) = puzzle.check_clues() else { return Ok(puzzle) };
        let line_of = |cell: Cell| {
            let mut lined = self.entries.iter().filter(|entry| entry.line > 0);
            Some(lined.find(|entry| entry.cell == cell)?.line)
        };
        match &mut error {
            QuestionError::ClueOutOfRange { cell, line, .. } => *line = line_of(*cell),
            QuestionError::ClueRepeated { cells, .. } => {
                *cells = cells.map(|at| (at.0, line_of(at.0)))
            }
            _ => {}
        }
        Err(error.into())
    }
}

/// The puzzle whose link the text holds, if it holds one.
pub fn linked(text: &str, hints: &Hints) -> Option<Result<Clues>> {
    let of_puzzle = |Question { board, piece, closed, clues, .. }| {
        let entry = |(cell, number)| GridEntry { number, cell, line: 0 };
        let board = Context::new(None, None, hints).joined(board);
        Clues {
            piece,
            closed,
            ..Clues::new(board, clues.into_iter().map(entry).collect(), Form::Link)
        }
    };
    Some(link::puzzle::find(text)?.map(of_puzzle))
}
