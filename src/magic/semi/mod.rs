//! Counts of semi-magic and magic knight's tours on small rectangles, in the convention of Awani
//! Kumar's tables: the rotations and reflections of a numbered board are one tour, and the reverse
//! numbering is another.
//!
//! A board of four ranks goes to [`four`], which pairs [`halves`]; any other goes to [`backtrack`].

mod backtrack;
mod four;
mod halves;
mod harvest;
#[cfg(test)]
mod tests;

pub use super::Grade;

use crate::board::Board;
use crate::error::refuse;
use crate::magic::{MagicCountLimit, MagicError};
use crate::run::{Control, Outcome};
use crate::tour::Tour;
use harvest::Harvest;
use serde::{Deserialize, Serialize};

/// The most tours of one grade that an answer lists.
pub const MAX_LISTED: usize = 1000;
/// The longest 4×n board, when the short lines must be magic.
pub const MAX_FILES: u32 = 22;
/// The longest 4×n board, when only the long lines must be magic. Far more tours have to be graded.
pub const MAX_FILES_LONG: u32 = 18;
/// The most cells on a board with no side of 4.
pub const MAX_CELLS: u32 = 42;

/// The lines that must be magic. On a square, `Short` and `Long` both mean the lines of one
/// direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lines {
    Short,
    Long,
    Both,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub board: Board,
    pub lines: Lines,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// Kumar's count. It is the sum of `by_grade`, so it always includes the fully magic tours.
    pub count: u64,
    /// Magic, quasi, near and semi, or for `Both` only magic. Each tour has one grade.
    pub by_grade: Vec<(Grade, u64)>,
    /// At most [`MAX_LISTED`] of each grade, in the order of `by_grade`.
    pub tours: Vec<(Grade, Tour)>,
    /// Why the count is 0.
    pub reason: Option<NoMagicTour>,
}

/// Why no tour of a board has the magic lines that were asked for. A `length` is a line's, in
/// cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum NoMagicTour {
    /// A side is 1 or 2.
    BoardTooNarrow,
    SumNotWhole {
        length: u32,
        doubled_sum: u64,
    },
    /// Neighbouring lines have an odd and an even sum.
    SumsAlternate {
        length: u32,
    },
    /// Both sides are twice an odd number.
    SidesSinglyEven,
    /// Only the search shows it.
    Exhausted,
}

impl NoMagicTour {
    /// A stable name, in lower case with hyphens.
    pub fn kind(&self) -> &'static str {
        self.into()
    }
}

/// Counts and lists the tours. The first of each grade also go to the control.
pub fn count(request: &Request, control: &Control) -> Outcome<Tally> {
    let Request { board, lines } = request;
    let Some((ranks, files)) = board.flat().filter(|_| board.is_plain()) else {
        refuse!(MagicError::MagicCountNeedsRectangle);
    };
    let short = ranks.min(files);
    let long = ranks.max(files);
    let mut harvest = Harvest::new(request, control);
    if let Some(reason) = obstruction(short, long, *lines) {
        return Ok(harvest.tally(reason));
    }
    if let Some(limit) = limit_passed(short, long, *lines) {
        refuse!(MagicError::MagicCountTooLarge { board: board.clone(), limit });
    }
    if short == 4 {
        four::search(long as usize, *lines, &mut harvest, control)?;
    } else {
        backtrack::search(&Board::rectangle(short, long)?, *lines, &mut harvest, control)?;
    }
    Ok(harvest.tally(NoMagicTour::Exhausted))
}

fn limit_passed(short: u32, long: u32, lines: Lines) -> Option<MagicCountLimit> {
    match (short, lines) {
        (4, Lines::Long) => (long > MAX_FILES_LONG).then_some(MagicCountLimit::LongLines),
        (4, _) => (long > MAX_FILES).then_some(MagicCountLimit::ShortLines),
        _ => (short * long > MAX_CELLS).then_some(MagicCountLimit::Cells),
    }
}

/// Why no search is needed.
fn obstruction(short: u32, long: u32, lines: Lines) -> Option<NoMagicTour> {
    if long == 1 {
        return None;
    }
    if short <= 2 {
        return Some(NoMagicTour::BoardTooNarrow);
    }
    by_parity(short, long, lines)
}

/// Jelliss's theorems, for any piece that changes colour at every move. That a sum is not whole
/// holds for any piece at all.
pub(super) fn by_parity(short: u32, long: u32, lines: Lines) -> Option<NoMagicTour> {
    let cells = u64::from(short * long);
    let lengths = [(short, lines != Lines::Long), (long, lines != Lines::Short)];
    if let Some((length, _)) = lengths.into_iter().find(|&(length, magic)| magic && length % 2 == 1)
    {
        return Some(if cells % 2 == 0 {
            NoMagicTour::SumNotWhole { length, doubled_sum: u64::from(length) * (cells + 1) }
        } else {
            NoMagicTour::SumsAlternate { length }
        });
    }
    (lines == Lines::Both && short % 4 == 2 && long % 4 == 2)
        .then_some(NoMagicTour::SidesSinglyEven)
}
