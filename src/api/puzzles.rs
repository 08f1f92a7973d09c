//! Solving and setting puzzles.

use super::answer::{Answer, Reason};
use super::control::Control;
use super::error::Error;
use super::question::Question;
use super::tour::Tour;
use crate::notation;
use crate::puzzle::deduce;
use crate::puzzle::set::{self, Clueing, Made, Setting};
use crate::puzzle::solve::{self as solving, Verdict};

/// Gives a puzzle's one solution, or two of several. The puzzle is a question with
/// [clues](Question::clue), and may be [read from a grid](Question::read).
///
/// ```
/// # use quarte::{Control, Question};
/// let puzzle = Question::read(
///     "1 . . .
///      . . . 5
///      . . . 12",
/// )?;
/// assert_eq!(quarte::solve(&puzzle, &Control::new())?.found().unwrap().len(), 1);
/// # Ok::<(), quarte::Error>(())
/// ```
pub fn solve(puzzle: &Question, control: &Control) -> Result<Answer<Vec<Tour>>, Error> {
    let request = solving::Request::new(puzzle.asked()?);
    let found = control.run(|control| request.search(control))?;
    if !found.tours.is_empty() {
        return Ok(Answer::Found(found.tours.into_iter().map(Tour).collect()));
    }
    let solved = control.run(|control| request.judge(found, control))?;
    Ok(match solved.verdict {
        Verdict::None(conflict) => {
            Answer::None(Reason::new(conflict.cause.kind(), conflict.describe(&request.puzzle)))
        }
        _ => Answer::Found(solved.tours.into_iter().map(Tour).collect()),
    })
}

impl Question {
    /// The puzzle in a text, in any form that `quarte solve` takes.
    pub fn read(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        let clues = notation::read_clues(text.as_ref(), &notation::Hints::default());
        clues.map(|clues| Self(clues.question())).map_err(Error::refused)
    }
}

/// The hardest kind of step that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Only one free cell is a move from a number's neighbours.
    Easy,
    /// Only one cell is the right number of moves from the nearest numbers.
    Medium,
    /// One of a number's two cells must be followed to a dead end.
    Hard,
}

/// What [`puzzle()`] makes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Puzzle {
    /// With its [clues](Question::clues).
    pub question: Question,
    /// Its only one.
    pub solution: Tour,
    /// It is below the one asked for, if no try reached that.
    pub level: Level,
}

/// Sets a puzzle that has just one solution.
///
/// ```
/// # use quarte::{Answer, Board, Control, Level, Question};
/// let question = Question::new(Board::new(5, 5)?);
/// let puzzle = quarte::puzzle(&question, Level::Easy, 7, &Control::new())?.found().unwrap();
/// assert!(puzzle.question.clues().count() < 25);
/// let solutions = quarte::solve(&puzzle.question, &Control::new())?;
/// assert_eq!(solutions, Answer::Found(vec![puzzle.solution]));
/// # Ok::<(), quarte::Error>(())
/// ```
pub fn puzzle(
    question: &Question,
    level: Level,
    seed: u32,
    control: &Control,
) -> Result<Answer<Puzzle>, Error> {
    let (question, level) = (question.asked()?, deduce::Level::ALL[level as usize]);
    let request = set::Request { question, level, seed, tour: None, clueing: Clueing::Numbers };
    Ok(match control.run(|control| set::set(&request, control))? {
        Setting::Made(Made { puzzle, solution, level }) => Answer::Found(Puzzle {
            question: Question(puzzle),
            solution: Tour(solution),
            level: [Level::Easy, Level::Medium, Level::Hard][level as usize],
        }),
        Setting::None(why) => Answer::None(Reason::ruled_out(why, request.question)),
        Setting::Ambiguous(why) => Answer::None(Reason::new(why.kind(), why)),
    })
}
