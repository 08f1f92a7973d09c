//! Counts of tours: exact, or estimated where that is out of reach.

pub mod approximate;
pub mod clued;
pub mod computed;
mod error;
pub mod four;
pub mod frontier;
pub mod list;
pub mod listing;
mod modular;
mod reason;
pub mod recurrence;
pub mod second;
mod sequence;
mod sequence_table;
mod series;
mod sorted;
#[cfg(test)]
mod stopped_tests;
mod table_words;
mod words;

pub use error::{CountError, RangeLimit};
pub use reason::Reason;
pub use sequence::{Lengths, Sequence};

use crate::board::Board;
use crate::error::{Result, refuse};
use crate::question::Question;
use crate::run::{Control, Outcome};
use crate::tour::Measure;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The longest 4×n board whose tours are counted.
pub const MAX_FILES: u32 = 1_000_000;
/// The most that the lengths in a range may add up to, each taken once for every family. A count
/// has about two digits for every three files, so this holds an answer to some 40 MB.
pub const MAX_RANGE_FILES: u64 = 60_000_000;

/// What the method of half-tours holds: each count as a number and as text, and its work on the
/// longest.
const DIGITS_A_FILE: f64 = 0.7;
const COPIES_OF_DIGITS: f64 = 3.0;
const BYTES_A_FILE: u64 = 40;

/// Which tours to count. The last four count geometrically distinct tours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Family {
    /// Undirected paths.
    #[default]
    Diagrams,
    Directed,
    Geometric,
    /// Unchanged by a half-turn, which is the only symmetry that a knight's tour of 4×n can have.
    Symmetric,
    /// With one move off the braid if n is odd, and three if it is even.
    EdgeHugging,
    /// Made of quartes that are all squares or diamonds.
    SquaresAndDiamonds,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// A fixed end gives a path its direction, so that directed tours and diagrams are then as many.
    pub question: Question,
    pub families: Vec<Family>,
    /// Counts every board whose last side runs from this up to the last side of the question's.
    #[serde(default)]
    pub from: Option<u32>,
    /// Whether the other sides of a range's boards grow with the last, as those of squares do.
    #[serde(default)]
    pub grows_every_side: bool,
    /// The cap on a sweep's memory, in megabytes; what can be spared if there is none.
    #[serde(default)]
    pub memory: Option<u32>,
}

/// The counts on one board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// The last side; or, where the knight's half-tours are counted, the side that is not 4.
    pub n: u32,
    /// In decimal, one for each family of the request.
    pub counts: Vec<String>,
    /// Why there are no such tours, if every count is 0.
    pub reason: Option<Reason>,
}

/// One row for each board of the request, shortest first.
pub fn count(request: &Request, control: &Control) -> Outcome<Vec<Row>> {
    match request.four_by_n() {
        Some(_) => four::rows(
            request.four_by_n_range()?,
            &request.families,
            request.question.closed,
            control,
        ),
        None => frontier::rows(request, control),
    }
}

impl Request {
    /// The diagrams of one board.
    pub fn new(question: Question) -> Self {
        let families = vec![Family::Diagrams];
        Self { question, families, from: None, grows_every_side: false, memory: None }
    }

    /// The same count of a question that is made from this one's.
    pub fn varied(&self, change: impl FnOnce(Question) -> Question) -> Self {
        Self { question: change(self.question.clone()), families: self.families.clone(), ..*self }
    }

    /// Or the last number in the name of its shape.
    pub fn last_side(&self) -> u32 {
        self.question.board.length()
    }

    /// One board of its range, with no holes.
    pub fn board_at(&self, length: u32) -> Result<Board> {
        let board = &self.question.board;
        if !self.grows_every_side {
            return board.with_length(length);
        }
        let whole = Board::new(vec![length; board.sides().len()])?;
        whole.with_wraps(board.wraps())?.with_twist(board.is_twisted())
    }

    /// The question on that board.
    pub fn question_at(&self, length: u32) -> Result<Question> {
        self.question.on_board(self.board_at(length)?)
    }

    /// Whether it asks for more than one board.
    pub fn is_range(&self) -> bool {
        self.from.is_some_and(|first| first < self.last_side())
    }

    /// Whether it counts every diagram, or each in both directions.
    pub fn is_plain_count(&self) -> bool {
        let is_plain = |family: &Family| matches!(family, Family::Diagrams | Family::Directed);
        self.question.symmetry.is_none()
            && self.question.with.is_empty()
            && self.families.iter().all(is_plain)
    }

    /// Whether no graph counts its tours, so that they are measured only one by one.
    fn is_only_listed(&self) -> bool {
        let is_of_four_ranks =
            matches!(self.families[..], [Family::EdgeHugging | Family::SquaresAndDiamonds]);
        is_of_four_ranks || !self.question.clues.is_empty()
    }

    /// Refuses to count or sort by a measure that the board lacks, or that a tour does not share with
    /// the images that it stands for.
    pub fn check_measure(&self, measure: Measure) -> Result<()> {
        measure.check_on(&self.question.board, &self.question.piece)?;
        let is_distinct = |family: &Family| !matches!(family, Family::Diagrams | Family::Directed);
        if matches!(measure, Measure::Slope(_)) && self.families.iter().any(is_distinct) {
            refuse!(CountError::SlopesOfDistinctTours);
        }
        Ok(())
    }

    /// The question whose found tour is one of those counted, if the finder can be asked for just
    /// those. It would take a circuit for a path, though no path need have its symmetry.
    pub fn one_of_them(&self) -> Option<&Question> {
        let is_any =
            matches!(self.families[0], Family::Diagrams | Family::Directed | Family::Geometric);
        (is_any && self.question.readings().count() == 1).then_some(&self.question)
    }

    /// The side that is not 4, if the method of half-tours applies.
    pub fn four_by_n(&self) -> Option<u32> {
        match (self.question.knight_rectangle()?, self.from) {
            _ if self.grows_every_side => None,
            ((4, n), _) | ((n, 4), None) if self.question.has_only(&[]) => Some(n),
            _ => None,
        }
    }

    /// The lengths to count by the method of half-tours, if they are within its limits.
    fn four_by_n_range(&self) -> Outcome<RangeInclusive<u32>> {
        let last = self.four_by_n().unwrap_or_default();
        if last > MAX_FILES {
            refuse!(CountError::TooLongToCount { files: last });
        }
        let first = self.first(last)?;
        let files = sum_of_lengths(first, last).saturating_mul(self.families.len() as u64);
        if files > MAX_RANGE_FILES {
            refuse!(CountError::RangeTooLong { first, last, limit: RangeLimit::Lengths });
        }
        let written = DIGITS_A_FILE * files as f64;
        frontier::Budget::of(self)
            .afford((written * COPIES_OF_DIGITS) as u64 + BYTES_A_FILE * u64::from(last))?;
        Ok(first..=last)
    }

    /// The first length to count, if there is anything to count.
    fn first(&self, last: u32) -> Outcome<u32> {
        let first = self.from.unwrap_or(last);
        if first == 0 {
            refuse!(CountError::RangeFromZero);
        }
        if first > last {
            refuse!(CountError::RangeBackwards { first, last });
        }
        if self.families.is_empty() {
            refuse!(CountError::NoFamily);
        }
        Ok(first)
    }
}

/// `first + … + last`.
fn sum_of_lengths(first: u32, last: u32) -> u64 {
    u64::from(first + last) * u64::from(last - first + 1) / 2
}
