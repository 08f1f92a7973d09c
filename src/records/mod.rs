//! Extremes: the [`best`] tour by some measure, the [`longest`] path, and the [`published`] records.
//!
//! Both searches improve on a first answer round by round, and tell the control of each gain. A
//! round is counted in steps, so the same request always passes through the same routes. That is
//! how `until` comes back to a search that was stopped.

pub mod best;
mod error;
pub mod longest;
pub mod ours;
pub mod published;
mod sweep;
#[cfg(test)]
mod tests;
mod words;

pub use error::RecordError;

use crate::run::{Control, Halt, Outcome, Undecided};
use crate::tour::Route;
use serde::{Deserialize, Serialize};

/// The most that a search's budget may be multiplied by.
pub const MAX_EFFORT: u32 = 10_000;
/// The index of an entry that gives the bound. Any other is a round, with the value reached in it.
pub const BOUND_ENTRY: u32 = u32::MAX;

/// How long to search.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Budget {
    /// Times the usual number of steps.
    pub effort: u32,
    /// A value that is good enough.
    pub until: Option<u32>,
}

impl Default for Budget {
    fn default() -> Self {
        Self { effort: 1, until: None }
    }
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    BoundMet,
    SearchedEverything,
    BudgetSpent,
    GoodEnough,
    Stopped,
}

impl Ending {
    pub fn kind(self) -> &'static str {
        self.into()
    }

    pub fn is_proof(self) -> bool {
        matches!(self, Self::BoundMet | Self::SearchedEverything)
    }
}

/// The best that a search found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Extreme {
    /// Checked, and measured, by code that the search does not use.
    pub route: Route,
    pub value: u32,
    /// No route does better than this. It is the value, if that is proved.
    pub bound: u32,
    pub ending: Ending,
    /// Each round that brought a gain, with the value then; and last, the final round.
    pub history: Vec<(u32, u32)>,
}

impl Extreme {
    /// As the JSON has it. An empty route stands for none found.
    pub fn outcome(&self) -> &'static str {
        match self.route.cells.is_empty() {
            false => "found",
            true if self.ending.is_proof() => "none",
            true => "undecided",
        }
    }
}

/// The best so far.
struct Tracker<'a> {
    best: Extreme,
    is_most: bool,
    until: Option<u32>,
    round: u32,
    control: &'a Control<'a>,
}

impl<'a> Tracker<'a> {
    fn new(
        (route, value): (Route, u32),
        bound: u32,
        is_most: bool,
        budget: Budget,
        control: &'a Control,
    ) -> Self {
        control.entry(BOUND_ENTRY, bound);
        route.announce(control);
        control.entry(0, value);
        let history = vec![(0, value)];
        let best = Extreme { route, value, bound, ending: Ending::Stopped, history };
        Self { best, is_most, until: budget.until, round: 0, control }
    }

    fn beats(&self, value: u32, other: u32) -> bool {
        if self.is_most { value > other } else { value < other }
    }

    fn offer(&mut self, route: Route, value: u32) {
        if self.beats(value, self.best.value) {
            route.announce(self.control);
            self.control.entry(self.round, value);
            self.best.history.push((self.round, value));
            self.best.route = route;
            self.best.value = value;
        }
    }

    fn tighten(&mut self, bound: u32) {
        if self.beats(self.best.bound, bound) {
            self.best.bound = bound;
            self.control.entry(BOUND_ENTRY, bound);
        }
    }

    /// Why there is no need to go on, if there is none.
    fn ending(&self) -> Option<Ending> {
        let Extreme { value, bound, .. } = self.best;
        if value == bound {
            Some(Ending::BoundMet)
        } else {
            self.until.filter(|&until| !self.beats(until, value)).map(|_| Ending::GoodEnough)
        }
    }

    /// [`Self::ending`], for a search that may have so many rounds.
    fn ending_within(&self, rounds: u32) -> Option<Ending> {
        self.ending().or((self.round >= rounds).then_some(Ending::BudgetSpent))
    }

    /// A search that is stopped still has an answer.
    fn finish(self, ending: Outcome<Ending>) -> Outcome<Extreme> {
        if self.beats(self.best.value, self.best.bound) {
            return Err(fault("its route beats its bound"));
        }
        let mut best = self.best;
        best.ending = match ending {
            Err(Halt::Undecided(Undecided::Cancelled | Undecided::OutOfTime)) => Ending::Stopped,
            ending => ending?,
        };
        if best.ending.is_proof() {
            best.bound = best.value;
        }
        best.history.push((self.round, best.value));
        Ok(best)
    }
}

fn fault(what: &str) -> Halt {
    Undecided::Crashed(what.into()).into()
}
