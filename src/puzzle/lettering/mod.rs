//! Word tours. A text is laid along one tour after another, until no second route spells it.

mod fit;
mod syllables;

pub use fit::{fitting_board, saying};
pub use syllables::with_syllables_marked;

use super::set::{Made, Setting};
use super::{Clue, Level, PuzzleError};
use crate::board::Cell;
use crate::graph::numbering::{self, Ending};
use crate::question::{Question, text};
use crate::run::{Control, Halt, Outcome};
use crate::search::clued;
use crate::tour::Tour;
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;

/// Tours that are tried at random, times cells.
const TRYING_CELLS: usize = 6_000;
/// Steps times cells, for showing that no second route spells one grid.
const CHECKING_WORK: u64 = 30_000;
/// A board with no more tours than this has them all tried.
const FEW_TOURS: usize = 2_000;
/// Steps times cells, for listing them.
const LISTING_WORK: u64 = 500_000;
/// In an easy puzzle, given cells are at least so many moves apart.
const LEAST_GAP: u32 = 3;

/// Why every grid of a text is spelt by two routes or more.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Ambiguity {
    TextReadsBackwards,
    /// A closed tour spells it from another cell too.
    TextReadsRound,
    /// Each of the board's tours was tried.
    EveryGridAmbiguous,
    /// Of the setter's own tour.
    TourAmbiguous,
}

impl Ambiguity {
    pub fn kind(self) -> &'static str {
        self.into()
    }

    /// What the text alone shows.
    fn of(question: &Question) -> Option<Self> {
        let keys = Vec::from_iter(question.syllables().iter().map(|part| text::key(part.text)));
        let count = keys.len();
        let backwards = Vec::from_iter(keys.iter().rev().cloned());
        let ways = if question.is_one_way() { vec![&keys] } else { vec![&keys, &backwards] };
        if count > 1 && ways[1..].contains(&&keys) {
            return Some(Self::TextReadsBackwards);
        }
        let is_same_from = |first: usize| {
            ways.iter().any(|way| way.iter().cycle().skip(first).take(count).eq(&keys))
        };
        // Two cells have no way round but there and back.
        (question.closed && count > 2 && (1..count).any(is_same_from))
            .then_some(Self::TextReadsRound)
    }
}

/// A word tour is the easier, the more of its cells are numbered.
pub(super) fn level(puzzle: &Question) -> Level {
    match puzzle.clues.len() {
        0 => Level::Hard,
        1 => Level::Medium,
        _ => Level::Easy,
    }
}

/// The first cell, and in an easy puzzle also the last, and those where words begin.
fn clues(puzzle: &Question, cells: &[Cell], level: Level) -> Vec<Clue> {
    let last = cells.len() as u32;
    let mut numbers = Vec::from_iter((level < Level::Hard).then_some(1));
    if level == Level::Easy {
        for (syllable, number) in puzzle.syllables().iter().zip(1..) {
            let is_apart = number >= numbers[numbers.len() - 1] + LEAST_GAP;
            if syllable.starts_word && is_apart && number + LEAST_GAP <= last {
                numbers.push(number);
            }
        }
        numbers.extend((last > 1).then_some(last));
    }
    numbers.into_iter().map(|number| (cells[number as usize - 1], number)).collect()
}

/// The question with its words laid along the tour.
pub fn laid(question: &Question, tour: &Tour) -> Question {
    let syllables = question.syllables();
    let numbers = tour.numbers();
    let letter = |cell: Cell| syllables[numbers[cell as usize] as usize - 1].text.to_owned();
    Question { letters: question.board.cells().map(letter).collect(), ..question.clone() }
}

/// [`Ending::Exhausted`] if only one route spells the grid, and [`Ending::Stopped`] if a second does.
fn seek_second(puzzle: &Question, steps: u64, control: &Control) -> Outcome<Ending> {
    let mut routes = 0;
    numbering::visit(&clued::grid(puzzle, control)?, steps, control, &mut |_| {
        routes += 1;
        if routes < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
}

/// Every tour, if they are few.
fn few_tours(wanted: &Question, control: &Control) -> Outcome<Option<Vec<Tour>>> {
    let mut tours = Vec::new();
    let steps = LISTING_WORK / u64::from(wanted.board.cell_count());
    let ending = clued::visit_within(wanted, steps, control, &mut |tour| {
        tours.push(tour);
        if tours.len() <= FEW_TOURS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok((ending == Ending::Exhausted).then_some(tours))
}

/// The tours on which a text may be laid.
pub(super) enum Tours<'a> {
    Own(&'a Tour),
    /// It gives another at each call.
    Drawn(&'a mut dyn FnMut() -> Outcome<Tour>),
}

/// The letters alone settle the route: the numbers that a level adds are only a help.
pub(super) fn set(
    question: &Question,
    level: Level,
    tours: Tours,
    control: &Control,
) -> Outcome<Setting> {
    if let Some(why) = Ambiguity::of(question) {
        return Ok(Setting::Ambiguous(why));
    }
    let blank = Question { start: None, end: None, ..question.clone() };
    let attempt = |tour: &Tour, steps: u64| -> Outcome<Option<Setting>> {
        control.check()?;
        let mut puzzle = laid(&blank, tour);
        if seek_second(&puzzle, steps, control)? != Ending::Exhausted {
            return Ok(None);
        }
        puzzle.clues = clues(&puzzle, &tour.cells, level);
        Ok(Some(Setting::Made(Made {
            level: self::level(&puzzle),
            puzzle,
            solution: tour.clone(),
        })))
    };
    let draw = match tours {
        Tours::Own(tour) => {
            let setting = attempt(tour, u64::MAX)?;
            return Ok(setting.unwrap_or(Setting::Ambiguous(Ambiguity::TourAmbiguous)));
        }
        Tours::Drawn(draw) => draw,
    };
    let cells = question.board.cell_count();
    let tries = TRYING_CELLS.div_ceil(cells as usize);
    for done in 0..tries {
        control.advance(done as u64, tries as u64);
        if let Some(setting) = attempt(&draw()?, CHECKING_WORK / u64::from(cells))? {
            return Ok(setting);
        }
    }
    let Some(tours) = few_tours(&Question { words: String::new(), ..question.clone() }, control)?
    else {
        return Err(Halt::at_limit(PuzzleError::NoUniqueGridFound { tries }));
    };
    for tour in &tours {
        if let Some(setting) = attempt(tour, u64::MAX)? {
            return Ok(setting);
        }
    }
    Ok(Setting::Ambiguous(Ambiguity::EveryGridAmbiguous))
}
