//! Counting and listing.

use super::answer::Reason;
use super::control::Control;
use super::error::Error;
use super::measure::Measure;
use super::question::Question;
use super::tour::Tour;
use crate::count::frontier::{ByMeasure, by_measure};
use crate::count::list::{self as listing, Member, Pick};
use crate::count::{self as counting, Row};
use std::collections::BTreeMap;
use std::fmt;
use std::ops::ControlFlow;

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
    Ok(Count {
        digits: counts.swap_remove(0),
        reason: reason.map(|why| Reason::new(why.kind(), why)),
    })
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

/// Counts the tours with each value of a measure. Only a [closed](Question::closed) question's
/// tours are measured with their closing move.
///
/// ```
/// # use quarte::{Board, Control, Measure, Question};
/// let question = Question::new(Board::new(6, 6)?).closed();
/// let by_turns = quarte::count_by(&question, Measure::Turns, &Control::new())?;
/// assert_eq!(by_turns[&32].to_u128(), Some(18));
/// # Ok::<(), quarte::Error>(())
/// ```
pub fn count_by(
    question: &Question,
    measure: Measure,
    control: &Control,
) -> Result<BTreeMap<u32, Count>, Error> {
    let request = counting::Request::new(question.asked()?);
    let task = ByMeasure { request, measure: measure.inner()? };
    let bars = control.run(|control| by_measure(&task, control))?.bars.into_iter();
    Ok(bars.map(|(value, digits)| (value, Count { digits, reason: None })).collect())
}

/// Visits each tour that [`count()`] counts, in an order that is the same on every machine, until
/// `visit` breaks.
///
/// ```
/// # use quarte::{Board, Control, Question};
/// # use std::ops::ControlFlow;
/// let mut tours = Vec::new();
/// quarte::list(&Question::new(Board::new(3, 4)?), &Control::new(), |tour| {
///     tours.push(tour);
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!(tours.len(), 8);
/// # Ok::<(), quarte::Error>(())
/// ```
pub fn list(
    question: &Question,
    control: &Control,
    mut visit: impl FnMut(Tour) -> ControlFlow<()>,
) -> Result<(), Error> {
    let request = counting::Request::new(question.asked()?);
    let mut visit = |member: Member| visit(Tour(member.tour));
    let first = Pick::From("1".into());
    control.run(|control| listing::list(&request, &first, &mut visit, control)).map(drop)
}
