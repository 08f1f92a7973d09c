//! The tour with the fewest, or the most, of some measure.
//!
//! The measure is [priced](crate::graph::priced), which gives a bound. Then, round by round, some
//! walkers [`anneal`] while a branch and bound tries to prove the best so far.
//!
//! A closed tour is measured with its closing move. So a question that allows any tour has two
//! cases, which are searched side by side: the circuits, and the paths that do not close. A
//! symmetry ties the edges together, and is annealed by [`mend`]. Clues and directions have their own
//! search, [`clued`].

mod anneal;
mod case;
mod clued;
mod crossings;
mod mend;
mod patch;
mod ring;
mod round;

use super::{Budget, Ending, Extreme, Tracker, fault};
use crate::error::refuse;
use crate::question::{Question, Verb};
use crate::records::RecordError;
use crate::run::{Control, Outcome};
use crate::search::{self, Obstruction};
use crate::tour::{Facts, Goal, Measure, Tour};
use case::Case;
use round::Team;
use serde::{Deserialize, Serialize};

pub const MAX_CELLS: u32 = 2500;
/// The rounds of a search at the usual effort, on up to 18×18. A round's steps go by the cells, so
/// a larger board has fewer.
const ROUNDS: u32 = 128;
const CELLS_FOR_ALL_ROUNDS: u32 = 324;
/// Up to 8×8, crossings are at their best within a few rounds, and more would not prove it.
/// On any board, their bound is sought after these.
const BRIEF_ROUNDS: u32 = 48;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub question: Question,
    pub goal: Goal,
    #[serde(default)]
    pub seed: u32,
    #[serde(default)]
    pub budget: Budget,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Found(Extreme),
    None(Obstruction),
}

impl Request {
    fn validate(&self) -> Outcome<()> {
        self.question.check(Verb::Best)?;
        let Question { board, piece, .. } = &self.question;
        if board.size() > MAX_CELLS {
            refuse!(RecordError::TooLargeToImprove { board: board.plain(), most: MAX_CELLS });
        }
        self.goal.measure.check_on(board, piece)?;
        if self.question.has_direction() {
            search::clued::check_size(board)?;
        }
        Ok(())
    }

    fn rounds(&self) -> u32 {
        let cells = self.question.board.cell_count();
        let is_brief = self.goal.measure == Measure::Crossings && cells <= 64;
        let usual = ROUNDS * CELLS_FOR_ALL_ROUNDS / cells.max(CELLS_FOR_ALL_ROUNDS);
        self.budget.effort.saturating_mul(if is_brief { BRIEF_ROUNDS } else { usual })
    }

    /// What no tour can better, by counting alone.
    fn loosest_bound(&self) -> u32 {
        let moves = self.question.board.cell_count();
        match self.goal {
            Goal { is_most: false, .. } => 0,
            Goal { measure: Measure::Crossings, .. } => moves * (moves - 1) / 2,
            Goal { .. } => moves,
        }
    }

    fn value(&self, tour: &Tour) -> u32 {
        Facts::of(tour).and_then(|facts| facts.value(self.goal.measure)).unwrap_or(0)
    }
}

pub fn best(request: &Request, control: &Control) -> Outcome<Answer> {
    request.validate()?;
    let tour = match search::find(&request.question, request.seed, control)? {
        search::Answer::Found { tour, .. } => tour,
        search::Answer::None(obstruction) => return Ok(Answer::None(obstruction)),
    };
    let first = (tour.clone().into_route(), request.value(&tour));
    let bound = request.loosest_bound();
    let mut tracker = Tracker::new(first, bound, request.goal.is_most, request.budget, control);
    let ending = search(request, &tour, &mut tracker, control);
    tracker.finish(ending).map(Answer::Found)
}

fn search(
    request: &Request,
    first: &Tour,
    tracker: &mut Tracker,
    control: &Control,
) -> Outcome<Ending> {
    // The cases' searches turn parts of a tour back on themselves.
    if request.question.has_direction() {
        return clued::improve(request, tracker, control);
    }
    control.stage("Working out a bound");
    let cases = Case::all(request, first, control)?;
    let teams = Vec::from_iter(cases.iter().filter_map(|case| Team::new(case, request.seed)));
    let least_cost = teams.iter().map(|team| team.bound).min();
    tracker.tighten(least_cost.map_or(tracker.best.value, i32::unsigned_abs));
    if request.question.clues.is_empty() {
        improve(request, teams, tracker, control)
    } else {
        clued::improve(request, tracker, control)
    }
}

fn improve(
    request: &Request,
    mut teams: Vec<Team>,
    tracker: &mut Tracker,
    control: &Control,
) -> Outcome<Ending> {
    control.stage("Improving the tour");
    let sign = request.goal.sign();
    let rounds = request.rounds();
    loop {
        let cost = |tracker: &Tracker| sign * tracker.best.value as i32;
        teams.retain(|team| !team.is_exhausted && team.bound < cost(tracker));
        let Some(least_cost) = teams.iter().map(|team| team.bound).min() else {
            let is_met = tracker.ending() == Some(Ending::BoundMet);
            return Ok(if is_met { Ending::BoundMet } else { Ending::SearchedEverything });
        };
        tracker.tighten(least_cost.unsigned_abs());
        if let Some(ending) = tracker.ending_within(rounds) {
            return Ok(ending);
        }
        tracker.round += 1;
        // Only a round's best is told of, since `until` can stop only between rounds.
        let mut to_beat = cost(tracker);
        let mut gain = None;
        for team in &mut teams {
            if let Some((cost, circuit)) = team.round(tracker.round, to_beat, control)? {
                to_beat = cost;
                gain = Some(team.case.answer(&request.question, &circuit)?);
            }
        }
        if let Some(tour) = gain {
            let value = request.value(&tour);
            if sign * value as i32 != to_beat {
                return Err(fault("its tour does not have the value that it counted"));
            }
            tracker.offer(tour.into_route(), value);
        }
        if request.goal.measure == Measure::Crossings && tracker.round == rounds.min(BRIEF_ROUNDS) {
            for team in teams.iter_mut().filter(|team| !team.is_exhausted) {
                let bound = crossings::bound(team.case, to_beat, request.budget.effort, control)?;
                team.bound = bound.map_or(team.bound, |bound| bound.max(team.bound));
            }
            control.stage("Improving the tour");
        }
        control.advance(tracker.round.into(), rounds.into());
    }
}
