//! Finding and counting.

use super::control::Control;
use super::error::Error;
use super::question::Question;
use super::tour::Tour;
use crate::count::{self as counting, Row};
use crate::search;
use std::fmt;

/// Finds a tour, or the reason that there is none. The same seed gives the same tour on any
/// machine. Every tour is checked, by code that shares nothing with the finder.
///
/// A search that is cancelled, or reaches its limits, is an [`Error`] that
/// [is undecided](Error::is_undecided).
///
/// ```
/// # use quarte::{Answer, Board, Control, Question};
/// // A knight changes colour at each move, and this board has 13 of one and 12 of the other.
/// // x . x . x
/// // . x . x .
/// // x . x . x
/// // . x . x .
/// // x . x . x
/// let question = Question::new(Board::new(5, 5)?).closed();
/// match quarte::find(&question, 0, &Control::new())? {
///     Answer::Found(tour) => panic!("{tour}"),
///     Answer::None(reason) => println!("No such tour exists. {reason}"),
/// }
/// # Ok::<(), quarte::Error>(())
/// ```
pub fn find(question: &Question, seed: u32, control: &Control) -> Result<Answer, Error> {
    let request = search::Request { seed, ..search::Request::new(question.asked()?) };
    Ok(match control.run(|control| request.find(control))? {
        search::Answer::Found { tour, .. } => Answer::Found(Tour(tour)),
        search::Answer::None(obstruction) => {
            Answer::None(Reason(counting::Reason::ruled_out(obstruction, request.question.board)))
        }
    })
}

/// What [`find`] has decided.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// A tour that meets every condition.
    Found(Tour),
    /// It is proved that no tour does.
    None(Reason),
}

/// Why no tour exists. It displays as a few sentences.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason(counting::Reason);

impl Reason {
    /// The `kind` that the command's JSON gives. It never changes, though the words may.
    pub fn kind(&self) -> &'static str {
        self.0.kind()
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Counts the tours exactly. A path and its reversal count once, and so does each circuit of a
/// [closed](Question::closed) question. A fixed start or end gives each tour its direction, and
/// so does a piece that moves one way.
///
/// A board that is too wide to count is refused. The count ends as undecided rather than use more
/// than four fifths of the memory that the process can have.
///
/// ```
/// # use quarte::{Board, Control, Question};
/// let count = |question| quarte::count(&question, &Control::new());
/// assert_eq!(count(Question::new(Board::new(4, 8)?))?.to_string(), "31088");
/// assert_eq!(count(Question::new(Board::new(6, 6)?).closed())?.to_u128(), Some(9862));
///
/// let none = count(Question::new(Board::new(4, 8)?).closed())?;
/// assert_eq!(none.reason().unwrap().kind(), "closed-on-four-ranks");
/// # Ok::<(), quarte::Error>(())
/// ```
pub fn count(question: &Question, control: &Control) -> Result<Count, Error> {
    let request = counting::Request::new(question.asked()?);
    // The request is for one board and one family.
    let Row { mut counts, reason, .. } =
        control.run(|control| counting::count(&request, control))?.swap_remove(0);
    Ok(Count { digits: counts.swap_remove(0), reason: reason.map(Reason) })
}

/// A number of tours. It may have a million digits, and displays them all.
#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    digits: String,
    reason: Option<Reason>,
}

impl Count {
    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        self.digits.parse().ok()
    }

    /// Why it is 0, if it is and the reason is known.
    pub fn reason(&self) -> Option<&Reason> {
        self.reason.as_ref()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad_integral(true, "", &self.digits)
    }
}
