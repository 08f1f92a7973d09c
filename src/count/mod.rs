//! Exact counts of tours.

mod clued;
pub mod four;
pub mod frontier;
pub mod list;
pub mod listing;
mod modular;
mod reason;
mod sequence;
mod series;

pub use reason::Reason;
pub use sequence::{Lengths, Sequence};

use crate::board::{Board, Cell, Piece};
use crate::control::{Control, Outcome};
use crate::error::count::{CountError, RangeLimit};
use crate::error::refuse;
use crate::search::{self, Turn};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The longest 4×n board whose tours are counted.
pub const MAX_FILES: u32 = 1_000_000;
/// The most that the lengths in a range may add up to, each taken once for every family. A count
/// has about two digits for every three files, so this holds an answer to some 40 MB.
pub const MAX_RANGE_FILES: u64 = 60_000_000;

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
    pub board: Board,
    #[serde(default)]
    pub piece: Piece,
    #[serde(default)]
    pub closed: bool,
    pub families: Vec<Family>,
    /// Counts every board whose last side runs from this up to the last side of `board`.
    #[serde(default)]
    pub from: Option<u32>,
    /// A fixed end gives an open tour its direction, so that directed tours and diagrams are then
    /// as many.
    #[serde(default)]
    pub start: Option<Cell>,
    /// The last cell visited. In a closed tour it is one move from the first.
    #[serde(default)]
    pub end: Option<Cell>,
    /// What must leave each diagram unchanged. That of an open tour has no closing move.
    #[serde(default)]
    pub symmetry: Option<Turn>,
    /// Moves to make and to avoid, each with its lesser cell first.
    #[serde(default)]
    pub through: Vec<[Cell; 2]>,
    #[serde(default)]
    pub avoid: Vec<[Cell; 2]>,
    /// Cells, each with its move number, from 1.
    #[serde(default)]
    pub clues: Vec<(Cell, u32)>,
    /// The cap on a sweep's memory, in megabytes; [`frontier::DEFAULT_MEMORY`] if there is none.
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
        Some(_) => {
            four::rows(request.four_by_n_range()?, &request.families, request.closed, control)
        }
        None => frontier::rows(request, control),
    }
}

impl Request {
    /// Every tour of the board, as diagrams.
    pub fn new(board: Board, piece: Piece, closed: bool) -> Self {
        Self {
            board,
            piece,
            closed,
            families: vec![Family::Diagrams],
            from: None,
            start: None,
            end: None,
            symmetry: None,
            through: Vec::new(),
            avoid: Vec::new(),
            clues: Vec::new(),
            memory: None,
        }
    }

    pub fn last_side(&self) -> u32 {
        self.board.sides()[self.board.sides().len() - 1]
    }

    /// Whether it asks for more than one board.
    fn is_range(&self) -> bool {
        self.from.is_some_and(|first| first < self.last_side())
    }

    /// Whether it names moves or clues.
    pub fn is_narrowed(&self) -> bool {
        !self.through.is_empty() || !self.avoid.is_empty() || !self.clues.is_empty()
    }

    /// Whether it counts every diagram, or each in both directions.
    pub fn is_plain_count(&self) -> bool {
        let is_plain = |family: &Family| matches!(family, Family::Diagrams | Family::Directed);
        self.symmetry.is_none() && self.families.iter().all(is_plain)
    }

    /// The tours of one of its boards, of any symmetry, as the finder takes them.
    fn search(&self, board: Board) -> search::Request {
        let any_ends = search::Request::new(board, self.piece.clone(), self.closed);
        let through = self.through.clone();
        let avoid = self.avoid.clone();
        let clues = self.clues.clone();
        search::Request { start: self.start, end: self.end, through, avoid, clues, ..any_ends }
    }

    /// A search for one of the tours counted on its board, if the finder can be asked for just
    /// those. It would take a closed tour for an open one, though no path need have its symmetry.
    pub fn one_of_them(&self) -> Option<search::Request> {
        let is_any =
            matches!(self.families[0], Family::Diagrams | Family::Directed | Family::Geometric);
        (is_any && (self.closed || self.symmetry.is_none()))
            .then(|| search::Request { symmetry: self.symmetry, ..self.search(self.board.clone()) })
    }

    /// Whether it is about the knight on a plain board, with no end, move or clue named.
    pub fn is_knights_free_tour(&self) -> bool {
        let is_free = self.start.or(self.end).is_none() && !self.is_narrowed();
        self.piece.is_knight() && self.board.is_plain() && is_free
    }

    /// The side that is not 4, if the method of half-tours applies.
    pub fn four_by_n(&self) -> Option<u32> {
        let applies = self.is_knights_free_tour() && self.symmetry.is_none();
        match (self.board.flat(), self.from) {
            (Some((4, n)), _) | (Some((n, 4)), None) if applies => Some(n),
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
