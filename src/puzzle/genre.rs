//! The games, by the names that people know.

use crate::board::{Board, Piece};
use crate::options::{Input, Parameter};
use crate::question::Question;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Genre {
    /// Numbers, for the knight or for any piece that has no game of its own.
    Knight,
    Hidato,
    Numbrix,
    Checkpoints,
    Words,
}

impl Genre {
    pub const ALL: [Self; 5] =
        [Self::Knight, Self::Hidato, Self::Numbrix, Self::Checkpoints, Self::Words];

    pub const PARAMETER: Parameter = Parameter::new(
        "game",
        Input::Choice(&[
            ("knight", "Knight"),
            ("hidato", "Hidato"),
            ("numbrix", "Numbrix"),
            ("checkpoints", "Checkpoints"),
            ("words", "Words"),
        ]),
        "A game with its usual piece. A word tour that is given no text takes a saying",
    )
    .labelled("Game", "");

    pub fn of(puzzle: &Question) -> Self {
        if !puzzle.words.is_empty() || !puzzle.letters.is_empty() {
            return Self::Words;
        }
        if !puzzle.checkpoints.is_empty() {
            return Self::Checkpoints;
        }
        let piece = puzzle.piece.title();
        let is_its_game = |game: &Self| game.piece_on(&puzzle.board) == piece;
        if puzzle.board.has_squares() {
            Self::of_piece(&puzzle.piece)
        } else {
            Some(Self::Hidato).filter(is_its_game).unwrap_or(Self::Knight)
        }
    }

    /// The game in which this piece's moves are numbered among squares.
    pub fn of_piece(piece: &Piece) -> Self {
        if piece.whirls() {
            return Self::Knight;
        }
        let piece = piece.to_string();
        let named = [Self::Hidato, Self::Numbrix].into_iter().find(|game| game.piece() == piece);
        named.unwrap_or(Self::Knight)
    }

    /// As the option `game` takes it.
    pub fn name(self) -> &'static str {
        Self::PARAMETER.input.choices()[self as usize].0
    }

    /// One word, for a row of them.
    pub fn label(self) -> &'static str {
        Self::PARAMETER.input.choices()[self as usize].1
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Knight => "Tour puzzle",
            Self::Hidato | Self::Numbrix => self.label(),
            Self::Checkpoints => "Checkpoint path",
            Self::Words => "Word tour",
        }
    }

    /// Hidato goes to any cell that touches, which among hexagons is the wazir's move.
    pub fn piece_on(self, board: &Board) -> &'static str {
        if self == Self::Hidato && !board.has_squares() { "wazir" } else { self.piece() }
    }

    /// The name of its usual piece among squares.
    pub fn piece(self) -> &'static str {
        match self {
            Self::Knight | Self::Words => "knight",
            Self::Hidato => "king",
            Self::Numbrix | Self::Checkpoints => "wazir",
        }
    }

    /// Whether the player writes numbers, and does not draw a line.
    pub fn is_numbered(self) -> bool {
        !matches!(self, Self::Checkpoints | Self::Words)
    }
}
