//! A question: a board, a piece, and conditions on the tour. Every verb takes one.

mod conditions;
mod lists;
mod range;
#[cfg(test)]
mod tests;

pub use conditions::{CONDITIONS, Condition, EUCLIDEAN, PIECE, SYMMETRY};
pub use range::parse_range;

use crate::board::{Board, Cell, Piece};
use crate::error::{OptionError, Result, refuse};
use crate::options::Options;
use crate::search::Turn;
use crate::{count, search};

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// With its holes and wrapping.
    pub board: Board,
    pub piece: Piece,
    pub closed: bool,
    pub start: Option<Cell>,
    pub end: Option<Cell>,
    /// The tour starts with exactly these cells.
    pub begun: Vec<Cell>,
    pub symmetry: Option<Turn>,
    /// Moves to make and to avoid, each with its lesser cell first.
    pub through: Vec<[Cell; 2]>,
    pub avoid: Vec<[Cell; 2]>,
    /// Cells, each with its move number, from 1.
    pub clues: Vec<(Cell, u32)>,
}

/// What can be done with a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verb {
    Find,
    Count,
    Solve,
    Puzzle,
    Best,
    Longest,
    #[strum(serialize = "magic find")]
    MagicFind,
}

impl Verb {
    pub fn conditions(self) -> impl Iterator<Item = &'static Condition> {
        CONDITIONS.iter().filter(move |condition| condition.verbs.contains(&self))
    }
}

impl Question {
    /// Any knight's tour of the board.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            piece: Piece::knight(),
            closed: false,
            start: None,
            end: None,
            begun: Vec::new(),
            symmetry: None,
            through: Vec::new(),
            avoid: Vec::new(),
            clues: Vec::new(),
        }
    }

    /// Takes every condition that the options give, and passes over any other option.
    pub fn parse(board: Board, options: &Options) -> Result<Self> {
        Self::new(board).with(options)
    }

    /// Adds every condition that the options give.
    pub fn with(mut self, options: &Options) -> Result<Self> {
        for condition in CONDITIONS.iter().filter(|condition| options.has(&condition.parameter)) {
            options.parsed(condition.parameter.name, |text| (condition.set)(&mut self, text))?;
        }
        Ok(self)
    }

    /// A condition that a verb cannot honour is refused by name, never ignored.
    pub fn honoured_by(&self, verb: Verb) -> Result<Self> {
        let unmet =
            |condition: &&Condition| (condition.is_set)(self) && !condition.verbs.contains(&verb);
        if let Some(condition) = CONDITIONS.iter().find(unmet) {
            let verb = <&str>::from(verb).into();
            refuse!(OptionError::ConditionNotHonoured {
                verb,
                condition: condition.parameter.name.into()
            });
        }
        Ok(self.clone())
    }

    // These two name every field, so that a new condition does not compile until each has placed
    // it.

    pub fn to_request(&self, verb: Verb, seed: u32) -> Result<search::Request> {
        let Self { board, piece, closed, start, end, begun, symmetry, through, avoid, clues } =
            self.honoured_by(verb)?;
        Ok(search::Request {
            board,
            piece,
            closed,
            start,
            end,
            seed,
            begun,
            symmetry,
            through,
            avoid,
            clues,
        })
    }

    pub fn to_count(&self) -> Result<count::Request> {
        let Self { board, piece, closed, start, end, begun: _, symmetry, through, avoid, clues } =
            self.honoured_by(Verb::Count)?;
        let any = count::Request::new(board, piece, closed);
        Ok(count::Request { start, end, symmetry, through, avoid, clues, ..any })
    }

    pub fn to_find(&self, seed: u32) -> Result<search::Request> {
        self.to_request(Verb::Find, seed)
    }
}

/// The piece that the options `piece` and `euclidean` name, for a screen that has no board.
pub fn piece_in(options: &Options) -> Result<Piece> {
    let about_the_piece = options.filtered(|name| name == PIECE.name || name == EUCLIDEAN.name);
    Ok(Question::parse(Board::chess(), &about_the_piece)?.piece)
}
