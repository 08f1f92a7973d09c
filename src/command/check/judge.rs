//! Holds the routes of a file to the conditions, one by one, and then to their expected number.

use super::EXPECT;
use crate::command::input;
use crate::error::Result;
use crate::notation::Reading;
use crate::options::Options;
use crate::question::{Question, Verb, is_condition};
use crate::run::Control;
use crate::search::clued;
use crate::tour::Route;
use crate::tour::tally::{Summary, Tally};
use crate::words::{counted, thousands};
use std::fmt;
use std::ops::ControlFlow;

/// Steps times cells, for the search for a missing tour: a second or so, and as long again for each
/// ten thousand tours that it must pass over.
const SEARCH_WORK: u64 = 20_000_000;
const WORK_FOR_EACH_TOUR: u64 = 2_000;

pub struct Judged {
    pub reading: Reading,
    /// The first condition that a tour does not meet.
    pub unmet: Option<Unmet>,
}

pub struct Unmet {
    /// The name of its option.
    pub condition: &'static str,
    /// The option as it was typed.
    pub option: String,
}

pub struct Judge {
    /// Only those that are conditions.
    options: Options,
    expected: Option<u32>,
    tally: Tally,
    unmet: usize,
    /// What the last route was asked, with its own board and piece.
    asked: Option<(Question, Question)>,
    is_one_question: bool,
}

/// What is said of all the routes together.
pub struct Closing {
    pub summary: Summary,
    /// How many of the tours do not meet a condition.
    pub unmet: usize,
    pub expected: Option<u32>,
    /// A tour that meets the conditions and is in no file.
    pub missing: Option<Route>,
}

impl Judge {
    pub fn new(options: &Options) -> Result<Self> {
        Ok(Self {
            options: options.filtered(is_condition),
            expected: options.number(EXPECT.name, u32::MAX)?,
            tally: Tally::default(),
            unmet: 0,
            asked: None,
            is_one_question: true,
        })
    }

    pub fn count(&self) -> usize {
        self.tally.summary().routes
    }

    /// A condition that makes no sense on a tour's board is refused. A faulty route's board may be
    /// what is wrong, so its own fault is told.
    pub fn add(&mut self, mut reading: Reading) -> Result<Judged> {
        let mut unmet = None;
        if reading.is_whole() && (!self.options.is_empty() || self.expected.is_some()) {
            match self.question(&reading.route) {
                Ok(question) => {
                    reading = reading.on(&question.board);
                    unmet =
                        reading.flaw.is_none().then(|| question.unmet(&reading.route)).flatten();
                }
                Err(error) if reading.flaw.is_none() => return Err(error),
                Err(_) => {}
            }
        }
        self.tally.add(&reading.route, reading.flaw.is_none());
        self.unmet += usize::from(unmet.is_some());
        let typed = |condition| {
            let value = self.options.get(condition).unwrap_or_default();
            let option = format!("{} {value}", self.options.spell(condition)).trim_end().into();
            Unmet { condition, option }
        };
        Ok(Judged { reading, unmet: unmet.map(typed) })
    }

    fn question(&mut self, Route { board, piece, .. }: &Route) -> Result<&Question> {
        let asked = match self.asked.take() {
            Some(asked) if asked.0.board == *board && asked.0.piece == *piece => asked,
            last => {
                self.is_one_question &= last.is_none();
                let own = Question::tours(board.clone(), piece.clone(), false);
                let question = input::question(own.clone(), &self.options)?;
                question.check(Verb::Check)?;
                (own, question)
            }
        };
        Ok(&self.asked.insert(asked).1)
    }

    pub fn closing(&self, control: &Control) -> Closing {
        let summary = self.tally.summary();
        let held = summary.tours - summary.repeated;
        let is_short = self
            .expected
            .is_some_and(|expected| held.saturating_sub(self.unmet) < expected as usize);
        let missing = match &self.asked {
            Some((_, question)) if is_short && self.is_one_question => {
                self.missing(question, held, control)
            }
            _ => None,
        };
        Closing { summary, unmet: self.unmet, expected: self.expected, missing }
    }

    /// A tour that is held in no numbering, if there is one; or else a numbering that is not held.
    fn missing(&self, question: &Question, held: usize, control: &Control) -> Option<Route> {
        control.stage("Looking for a missing tour");
        let is_held = |route: &Route| {
            self.tally.has(route)
                || !question.is_one_way() && self.tally.has(&route.reversed())
                || (question.closed && self.tally.has_diagram(route))
        };
        // From one cell, a circuit is met twice, and not once for each of its numberings.
        let start = question.board.cells().next();
        let is_loop = question.is_bare_loop();
        let from_one_cell =
            if is_loop { Question { start, ..question.clone() } } else { question.clone() };
        let steps =
            (SEARCH_WORK + WORK_FOR_EACH_TOUR * held as u64) / u64::from(question.board.size());
        let first = |question: &Question, is_held: &dyn Fn(&Route) -> bool| {
            let mut found = None;
            // The verdict stands without it, so a search that cannot end only leaves it unnamed.
            _ = clued::visit_within(question, steps, control, &mut |tour| {
                if is_held(&tour) {
                    return ControlFlow::Continue(());
                }
                found = Some(tour.into_route());
                ControlFlow::Break(())
            });
            found
        };
        first(&from_one_cell, &is_held).or_else(|| first(question, &|route| self.tally.has(route)))
    }
}

impl Closing {
    pub fn passes(&self) -> bool {
        let Summary { routes, tours, .. } = self.summary;
        tours == routes && self.unmet == 0 && self.is_as_expected()
    }

    fn is_as_expected(&self) -> bool {
        let Summary { tours, repeated, .. } = self.summary;
        self.expected.is_none_or(|expected| tours == expected as usize && repeated == 0)
    }
}

/// Sentences on the conditions and the number expected, each on a line. There may be none.
impl fmt::Display for Closing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.unmet > 0 && self.summary.routes > 1 {
            let fail = if self.unmet == 1 { "fails" } else { "fail" };
            writeln!(f, "{} {fail} a condition.", counted(self.unmet, "tour"))?;
        }
        let Some(expected) = self.expected else { return Ok(()) };
        let Summary { tours, repeated, .. } = self.summary;
        let expected = counted(expected as usize, "different tour");
        match repeated {
            _ if self.is_as_expected() => writeln!(f, "As expected: {expected}."),
            0 => writeln!(f, "Expected {expected}, but found {}.", thousands(tours)),
            _ => {
                let different = thousands(tours - repeated);
                writeln!(
                    f,
                    "Expected {expected}, but found {different} and {}.",
                    counted(repeated, "repeat")
                )
            }
        }
    }
}
