//! Finding a tour, or the reason that there is none.

use super::control::Control;
use super::error::Error;
use super::question::Question;
use super::tour::Tour;
use crate::search::{self, Obstruction};
use crate::{magic, question};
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
        search::Answer::None(why) => Answer::None(Reason::ruled_out(why, request.question)),
    })
}

/// Which lines of a magic tour have one sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lines {
    /// Each rank has the same sum, and so has each file.
    RanksAndFiles,
    /// So have the two long diagonals.
    DiagonalsToo,
}

/// Finds a magic tour of a rectangle. Of the conditions, it honours only the piece.
///
/// ```
/// # use quarte::{Board, Control, Lines, Question};
/// let question = Question::new(Board::new(12, 12)?);
/// let answer = quarte::find_magic(&question, Lines::RanksAndFiles, 0, &Control::new())?;
/// assert!(answer.found().is_some_and(|tour| tour.is_magic()));
/// # Ok::<(), quarte::Error>(())
/// ```
pub fn find_magic(
    question: &Question,
    lines: Lines,
    seed: u32,
    control: &Control,
) -> Result<Answer, Error> {
    let diagonal = lines == Lines::DiagonalsToo;
    let request = magic::boards::Request { question: question.asked()?, diagonal, seed };
    Ok(match control.run(|control| magic::boards::find(&request, control))? {
        magic::boards::Answer::Found { tour, .. } => Answer::Found(Tour(tour)),
        magic::boards::Answer::None(why) => Answer::None(Reason::new(why.kind(), why)),
    })
}

/// What a search has decided.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer<T = Tour> {
    /// A tour that meets every condition, or what is made of one.
    Found(T),
    /// It is proved that no tour does.
    None(Reason),
}

impl<T> Answer<T> {
    /// Without the reason.
    pub fn found(self) -> Option<T> {
        if let Self::Found(found) = self { Some(found) } else { None }
    }
}

/// Why no tour exists. It displays as a few sentences.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    kind: &'static str,
    words: String,
}

impl Reason {
    pub(super) fn new(kind: &'static str, words: impl ToString) -> Self {
        Self { kind, words: words.to_string() }
    }

    pub(super) fn ruled_out(why: Obstruction, question: question::Question) -> Self {
        Self::new(why.kind(), why.in_words(&question.board))
    }

    /// The `kind` that the command's JSON gives. It never changes, though the words may.
    pub fn kind(&self) -> &'static str {
        self.kind
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}
