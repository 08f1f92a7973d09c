//! The question that every verb takes.

use super::board::{Board, Piece, locate};
use super::error::Error;
use super::measure::Measure;
use crate::board::Cell;
use crate::options::Options;
use crate::question::{self, CONDITIONS, Turn};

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

/// What may leave a tour's diagram as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Of either kind.
    HalfTurn,
    /// Only a square board has it.
    QuarterTurn,
    /// A reflection in either median.
    Mirror,
    /// A half turn that carries a closed tour along itself.
    Eulerian,
    /// A half turn that reverses the tour.
    Bergholtian,
}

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

    /// This must leave the tour's diagram as it was.
    ///
    /// ```
    /// # use quarte::{Board, Control, Question, Symmetry};
    /// let question = Question::new(Board::new(6, 6)?).closed().symmetry(Symmetry::QuarterTurn);
    /// assert_eq!(quarte::count(&question, &Control::new())?.to_u128(), Some(10));
    /// # Ok::<(), quarte::Error>(())
    /// ```
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.0.symmetry = Some(match symmetry {
            Symmetry::HalfTurn => Turn::Half,
            Symmetry::QuarterTurn => Turn::Quarter,
            Symmetry::Mirror => Turn::Mirror,
            Symmetry::Eulerian => Turn::Eulerian,
            Symmetry::Bergholtian => Turn::Bergholtian,
        });
        self
    }

    /// The tour must make the move between these cells, in either direction.
    ///
    /// ```
    /// # use quarte::{Board, Control, Question};
    /// let count = |question| quarte::count(&question, &Control::new()).map(|it| it.to_u128());
    /// let all = Question::new(Board::new(5, 5)?);
    /// let with = count(all.clone().through([2, 2], [0, 1])?)?.unwrap();
    /// let without = count(all.avoid([2, 2], [0, 1])?)?.unwrap();
    /// assert_eq!(with + without, 864);
    /// # Ok::<(), quarte::Error>(())
    /// ```
    pub fn through(
        mut self,
        one: impl AsRef<[u32]>,
        other: impl AsRef<[u32]>,
    ) -> Result<Self, Error> {
        let ends = self.ends([one.as_ref(), other.as_ref()])?;
        self.0.through.push(ends);
        Ok(self)
    }

    /// The tour must not make the move between these cells.
    pub fn avoid(
        mut self,
        one: impl AsRef<[u32]>,
        other: impl AsRef<[u32]>,
    ) -> Result<Self, Error> {
        let ends = self.ends([one.as_ref(), other.as_ref()])?;
        self.0.avoid.push(ends);
        Ok(self)
    }

    /// The tour must start with exactly these cells.
    pub fn begun(
        mut self,
        cells: impl IntoIterator<Item = impl AsRef<[u32]>>,
    ) -> Result<Self, Error> {
        self.0.begun = self.cells(cells)?;
        Ok(self)
    }

    /// The tour must start on the first of these cells, visit them in order, and end on the last.
    pub fn checkpoints(
        mut self,
        cells: impl IntoIterator<Item = impl AsRef<[u32]>>,
    ) -> Result<Self, Error> {
        self.0.checkpoints = self.cells(cells)?;
        Ok(self)
    }

    /// This cell must have this number, from 1.
    pub fn clue(mut self, cell: impl AsRef<[u32]>, number: u32) -> Result<Self, Error> {
        self.0.clues.push((locate(&self.0.board, cell.as_ref())?, number));
        Ok(self)
    }

    /// Each cell whose number is given, with that number.
    pub fn clues(&self) -> impl Iterator<Item = (Vec<u32>, u32)> {
        self.0.pins().into_iter().map(|(cell, number)| (self.0.board.coords(cell), number))
    }

    /// The tour must have so many of a measure. Its closing move counts only if the question is
    /// closed.
    ///
    /// ```
    /// # use quarte::{Board, Control, Measure, Question};
    /// let question = Question::new(Board::new(6, 6)?).closed().having(Measure::Crossings, 52)?;
    /// assert_eq!(quarte::count(&question, &Control::new())?.to_u128(), Some(14));
    /// # Ok::<(), quarte::Error>(())
    /// ```
    pub fn having(mut self, measure: Measure, value: u32) -> Result<Self, Error> {
        self.0.with.push((measure.inner()?, value));
        Ok(self)
    }

    fn cells(
        &self,
        cells: impl IntoIterator<Item = impl AsRef<[u32]>>,
    ) -> Result<Vec<Cell>, Error> {
        cells.into_iter().map(|cell| locate(&self.0.board, cell.as_ref())).collect()
    }

    /// The lesser first.
    fn ends(&self, cells: [&[u32]; 2]) -> Result<[Cell; 2], Error> {
        let cells = self.cells(cells)?;
        Ok([cells[0].min(cells[1]), cells[0].max(cells[1])])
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
