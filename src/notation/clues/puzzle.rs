//! From clues as they were typed to a puzzle that may be solved, and from a puzzle's link.

use super::Clues;
use crate::board::Cell;
use crate::error::Result;
use crate::notation::{Form, GridEntry, Hints, link};
use crate::puzzle::check_size;
use crate::question::Question;
use crate::question::QuestionError;

impl Clues {
    /// As it was typed, and so unchecked.
    pub fn question(&self) -> Question {
        let mut clues = Vec::from_iter(self.entries.iter().map(|entry| (entry.cell, entry.number)));
        let mut checkpoints = Vec::new();
        if self.is_in_order {
            clues.sort_by_key(|clue| clue.1);
            checkpoints.extend(clues.drain(..).map(|clue| clue.0));
        }
        Question {
            avoid: self.walls[0].clone(),
            avoid_one_way: self.walls[1].clone(),
            checkpoints,
            letters: self.letters.clone(),
            words: self.words.clone(),
            ..Question::clued(self.board.clone(), self.piece.clone(), self.closed, clues)
        }
    }

    /// Its refusals name the lines of the text.
    pub fn puzzle(&self) -> Result<Question> {
        let puzzle = self.question();
        check_size(&self.board)?;
        let Err(mut error) = self.check_order().and_then(|()| puzzle.check_clues()) else {
            return Ok(puzzle);
        };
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

    /// Checkpoints may have any numbers, so long as they differ.
    fn check_order(&self) -> Result<(), QuestionError> {
        let mut entries = self.entries.clone();
        entries.sort_by_key(|entry| entry.number);
        match entries.windows(2).find(|pair| pair[0].number == pair[1].number) {
            Some(&[first, second]) if self.is_in_order => Err(QuestionError::ClueRepeated {
                board: self.board.clone(),
                number: first.number,
                cells: [(first.cell, None), (second.cell, None)],
            }),
            _ => Ok(()),
        }
    }
}

/// The puzzle whose link the text holds, if it holds one.
pub fn linked(text: &str, hints: &Hints) -> Option<Result<Clues>> {
    let of_puzzle = |puzzle: Question| {
        let clues = puzzle.shown_numbers();
        let Question { board, piece, closed, avoid, checkpoints, letters, words, .. } = puzzle;
        let entry = |(cell, number)| GridEntry { number, cell, line: 0 };
        let board = hints.joined(board)?;
        Ok(Clues {
            piece,
            closed,
            is_in_order: !checkpoints.is_empty(),
            walls: [avoid, puzzle.avoid_one_way],
            letters,
            words,
            ..Clues::new(board, clues.into_iter().map(entry).collect(), Form::Link)
        })
    };
    Some(link::puzzle::find(text)?.and_then(of_puzzle))
}
