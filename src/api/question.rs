//! The question that [`crate::find`] and [`crate::count()`] take.

use super::board::{Board, Piece, locate};
use super::error::Error;
use crate::options::Options;
use crate::question::{self, CONDITIONS};

/// A board, a piece, and conditions on the tour. A function that cannot honour a condition refuses
/// it by name, with the kind `condition-not-honoured`.
///
/// ```
/// # use quarte::{Board, Control, Question};
/// // 1 . . . .
/// // . . . . .
/// // . . . . .
/// // . . . . .
/// // . . . . .
/// let from_a_corner = Question::new(Board::new(5, 5)?).start([0, 0])?;
/// assert_eq!(quarte::count(&from_a_corner, &Control::new())?.to_u128(), Some(304));
/// # Ok::<(), quarte::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Question(pub(super) question::Question);

impl Question {
    /// Any knight's tour of the board, open or closed.
    pub fn new(board: Board) -> Self {
        Self(question::Question::new(board.0))
    }

    /// By this piece instead.
    pub fn piece(mut self, piece: Piece) -> Self {
        let whirls = piece.0.whirls() || self.0.piece.whirls();
        self.0.piece = piece.0.with_whirling(whirls);
        self
    }

    /// The tour must end one move from its start.
    pub fn closed(mut self) -> Self {
        self.0.closed = true;
        self
    }

    /// The tour must start on this cell.
    pub fn start(mut self, cell: impl AsRef<[u32]>) -> Result<Self, Error> {
        self.0.start = Some(locate(&self.0.board, cell.as_ref())?);
        Ok(self)
    }

    /// The tour must end on this cell.
    pub fn end(mut self, cell: impl AsRef<[u32]>) -> Result<Self, Error> {
        self.0.end = Some(locate(&self.0.board, cell.as_ref())?);
        Ok(self)
    }

    /// Adds any condition that `quarte find` or `quarte count` takes, by its name without dashes
    /// and its value as typed. A flag's value is empty.
    ///
    /// ```
    /// # use quarte::{Answer, Board, Control, Question};
    /// let question = Question::new(Board::new(6, 6)?).with("symmetry", "quarter")?;
    /// assert!(matches!(quarte::find(&question, 0, &Control::new())?, Answer::Found(_)));
    /// # Ok::<(), quarte::Error>(())
    /// ```
    pub fn with(self, name: &str, value: &str) -> Result<Self, Error> {
        let mut options = Options::default();
        options.push(name, value);
        let names = Vec::from_iter(CONDITIONS.iter().map(|condition| condition.parameter.name));
        options.allow_only(&names).map_err(Error::refused)?;
        self.0.with(&options).map(Self).map_err(Error::refused)
    }

    pub(super) fn asked(&self) -> Result<question::Question, Error> {
        self.0.clone().without_centre().map_err(Error::refused)
    }
}
