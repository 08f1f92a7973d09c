//! The best tour, and the longest path.

use super::answer::{Answer, Reason};
use super::control::Control;
use super::error::Error;
use super::measure::Measure;
use super::question::Question;
use super::tour::Tour;
use crate::records::{self, Budget};
use crate::tour;

/// What makes a tour best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The fewest of this.
    Fewest(Measure),
    /// The most of this.
    Most(Measure),
}

/// The best that a search found. If it is cancelled, that is the best so far.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Extreme<T> {
    /// A tour, or a path's cells.
    pub route: T,
    /// Its measure, or its moves.
    pub value: u32,
    /// Nothing does better than this.
    pub bound: u32,
    /// Whether nothing does better than the value.
    pub is_proved: bool,
}

impl<T> Extreme<T> {
    fn new(route: T, found: &records::Extreme) -> Self {
        Self { route, value: found.value, bound: found.bound, is_proved: found.ending.is_proof() }
    }
}

/// Seeks the tour with the fewest or the most of a measure. One that could close is measured with
/// its closing move.
///
/// ```
/// # use quarte::{Board, Control, Goal, Measure, Question};
/// let question = Question::new(Board::new(6, 6)?).closed();
/// let best = quarte::best(&question, Goal::Fewest(Measure::Turns), 0, &Control::new())?;
/// assert!(best.found().is_some_and(|best| best.value == 32 && best.is_proved));
/// # Ok::<(), quarte::Error>(())
/// ```
pub fn best(
    question: &Question,
    goal: Goal,
    seed: u32,
    control: &Control,
) -> Result<Answer<Extreme<Tour>>, Error> {
    let (Goal::Fewest(measure) | Goal::Most(measure)) = goal;
    let goal = tour::Goal { measure: measure.inner()?, is_most: goal == Goal::Most(measure) };
    let question = question.asked()?;
    let request = records::best::Request { question, goal, seed, budget: Budget::default() };
    Ok(match control.run(|control| records::best::best(&request, control))? {
        records::best::Answer::None(why) => Answer::None(Reason::ruled_out(why, request.question)),
        records::best::Answer::Found(found) => {
            let tour = tour::Tour::from_solver(found.route.clone()).map_err(Error)?;
            Answer::Found(Extreme::new(Tour(tour), &found))
        }
    })
}

/// Which paths [`longest`] may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Paths {
    /// Any that visits no cell twice.
    Any,
    /// Only those that never cross themselves.
    Uncrossed,
}

/// Seeks the longest path, or the longest circuit if the question is closed. Its cells are empty if
/// none was found.
///
/// ```
/// # use quarte::{Board, Control, Paths, Question};
/// let question = Question::new(Board::new(4, 4)?);
/// assert_eq!(quarte::longest(&question, Paths::Any, 0, &Control::new())?.route.len(), 15);
/// assert_eq!(quarte::longest(&question, Paths::Uncrossed, 0, &Control::new())?.value, 5);
/// # Ok::<(), quarte::Error>(())
/// ```
pub fn longest(
    question: &Question,
    paths: Paths,
    seed: u32,
    control: &Control,
) -> Result<Extreme<Vec<Vec<u32>>>, Error> {
    let (question, uncrossed) = (question.asked()?, paths == Paths::Uncrossed);
    let request =
        records::longest::Request { question, uncrossed, seed, budget: Budget::default() };
    let found = control.run(|control| records::longest::longest(&request, control))?;
    let cells = found.route.cells.iter().map(|&cell| found.route.board.coords(cell));
    Ok(Extreme::new(cells.collect(), &found))
}
