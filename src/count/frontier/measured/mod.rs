//! The circuits of one fold by a measure, or those with given values of their measures.
//!
//! | Way | Serves |
//! |---|---|
//! | [`Weighing`], with its `context`s and `tallies` | Any measure, on a board that can be swept with every layer kept |
//! | Branching | Any measure, where the tours are few |
//! | A [`Tail`] | A value near an extreme, on any whole board |
//! | A [`graded`] meeting | One slope, on a knight's rectangle with even sides |

mod context;
mod tallies;
#[cfg(test)]
mod tests;
mod weighing;

pub use weighing::Weighing;

use super::budget::Budget;
use super::counter::Case;
use super::course::{Course, Setting};
use super::limit::Limit;
use super::meeting::{Cut, Meeting, graded};
use super::meter::Share;
use super::sparse::Steps;
use crate::count::Request;
use crate::graph::branch::{self, Branching};
use crate::graph::priced::Tail;
use crate::graph::{Moves, Wanted, Weights};
use crate::question::Value;
use crate::run::{Control, Halt, Outcome};
use crate::tour::Measure;
use dashu_int::UBig;
use std::collections::BTreeMap;
use std::sync::Mutex;

/// The most states in all the layers of a sweep that is weighed, by its forecast.
const MOST_WEIGHED_STATES: f64 = 1.5e8;
/// Branching that is expected to take longer than this is not begun.
const MOST_BRANCHED_SECONDS: f64 = 1e4;
/// A graded meeting takes some twenty times as long as the plain one, which may take this.
const MOST_MEETING_SECONDS: f64 = 20.0;
/// A tail is walked only if its value is this near to its bound, and for about a quarter of a minute.
/// A list waits only an eighth as long to know its total.
const MOST_SLACK: i32 = 5;
const MOST_TAIL_WORK: u64 = 1 << 34;
const MOST_LISTED_TAIL_WORK: u64 = 1 << 31;

/// How many circuits have each value. None is 0.
pub type Bars = BTreeMap<u32, UBig>;

/// What is asked of the measures.
#[derive(Clone, Copy)]
pub struct Asked<'a> {
    /// The measure to count by.
    pub by: Option<Measure>,
    pub request: &'a Request,
}

impl<'a> Asked<'a> {
    pub fn with(self) -> &'a [Value] {
        &self.request.question.with
    }

    /// The slope that is asked of, if nothing else is.
    fn only_slope(self) -> Option<Measure> {
        let measure = match (self.by, self.with()) {
            (Some(measure), []) | (None, &[(measure, _)]) => measure,
            _ => return None,
        };
        matches!(measure, Measure::Slope(_)).then_some(measure)
    }

    pub fn is_anything(self) -> bool {
        self.by.is_some() || !self.with().is_empty()
    }
}

/// The same, as weights on one fold.
pub struct Scales {
    pub by: Option<Weights>,
    pub wanted: Wanted,
}

impl Scales {
    pub fn new(asked: Asked, moves: &Moves, case: &Case, control: &Control) -> Outcome<Self> {
        let fold = (moves, &case.group, &case.fold.problem);
        let by = asked.by.map(|measure| Weights::new(measure, fold, control)).transpose()?;
        Ok(Self { by, wanted: Wanted::new(asked.with(), fold, control)? })
    }

    /// Of the measure to count by, or else 0.
    pub fn value(&self, labels: &[u32]) -> u32 {
        self.by.as_ref().map_or(0, |weights| weights.of(labels))
    }
}

/// It depends on the question alone.
pub enum Way {
    Weighing(Steps),
    Branching,
    Tail(Box<Tail>),
    /// It gives no list.
    Meeting(Box<Cut>),
}

impl Way {
    /// `None` if the circuits are beyond every way.
    pub fn best(
        asked: Asked,
        moves: &Moves,
        case: &Case,
        control: &Control,
    ) -> Outcome<Option<Self>> {
        if let Some(steps) = Self::steps(case) {
            return Ok(Some(Self::Weighing(steps)));
        }
        let is_few = |seconds| seconds <= MOST_BRANCHED_SECONDS;
        if matches!(case.course, Some(Course::Branching { seconds }) if is_few(seconds)) {
            return Ok(Some(Self::Branching));
        }
        let tails = Tail::all(asked.with(), (moves, &case.group, &case.fold.problem), control)?;
        let nearest = tails.into_iter().next().filter(|tail| tail.slack <= MOST_SLACK);
        if let Some(tail) = nearest {
            return Ok(Some(Self::Tail(Box::new(tail))));
        }
        let cut = asked
            .only_slope()
            .and_then(|_| Setting::of(asked.request, moves, &case.fold).cut_by_turning());
        let Some(cut) = cut else { return Ok(None) };
        let is_quick =
            Meeting::rough_seconds(&cut, control)?.is_some_and(|it| it <= MOST_MEETING_SECONDS);
        Ok(is_quick.then(|| Self::Meeting(Box::new(cut))))
    }

    /// Those of the case's sweep, if it is small enough to be weighed.
    pub fn steps(case: &Case) -> Option<Steps> {
        let Some(Course::Sweep { whole, .. }) = &case.course else { return None };
        let states = whole.outlook.layers.iter().map(|layer| layer.states).sum::<f64>();
        (states <= MOST_WEIGHED_STATES).then(|| Steps::new(&whole.order))?
    }

    /// Without a measure to count by, there is at most one bar.
    pub fn bars(
        &self,
        asked: Asked,
        (moves, case): (&Moves, &Case),
        (budget, share): (Budget, Share),
        control: &Control,
    ) -> Outcome<Bars> {
        let scales = Scales::new(asked, moves, case, control)?;
        match self {
            Self::Weighing(steps) => {
                let weighing = Weighing::new(steps, &scales, budget, share, control)?;
                let bars = weighing.map(|weighing| weighing.bars()).unwrap_or_default();
                Ok(bars
                    .into_iter()
                    .map(|(value, count)| (asked.by.map_or(0, |_| value), count))
                    .collect())
            }
            Self::Branching => by_branching(&scales, (moves, case), share, control),
            Self::Tail(tail) => in_tail(tail, &scales, control),
            Self::Meeting(cut) => match &scales.by {
                Some(weights) => graded::bars(cut, weights, (budget, share), control),
                None => {
                    let (weights, value) = &scales.wanted.0[0];
                    let mut bars = graded::bars(cut, weights, (budget, share), control)?;
                    Ok(Bars::from_iter(bars.remove(value).map(|count| (0, count))))
                }
            },
        }
    }
}

fn by_branching(
    scales: &Scales,
    (moves, case): (&Moves, &Case),
    share: Share,
    control: &Control,
) -> Outcome<Bars> {
    let bars = Mutex::new(Bars::new());
    let tally = |walk: &Branching| {
        let labels = walk.circuit();
        let is_tour = !case.fold.is_sifted || moves.unfolds_whole(&labels, &case.group);
        if is_tour && scales.wanted.admits(&labels) {
            let value = scales.value(&labels);
            *bars.lock().expect("no thread panics").entry(value).or_default() += 1u8;
        }
        true
    };
    branch::count_those(&case.fold.problem, &tally, &|done| share.report(done, control), control)?;
    Ok(bars.into_inner().expect("no thread panics"))
}

/// Whether the tail's circuits can soon be counted.
pub fn is_short(tail: &Tail, scales: &Scales, control: &Control) -> Outcome<bool> {
    let mut walk = tail.walk(&scales.wanted);
    while walk.next(MOST_LISTED_TAIL_WORK, control)?.is_some() {}
    Ok(walk.is_finished())
}

fn in_tail(tail: &Tail, scales: &Scales, control: &Control) -> Outcome<Bars> {
    let mut bars = Bars::new();
    let mut walk = tail.walk(&scales.wanted);
    while let Some(labels) = walk.next(MOST_TAIL_WORK, control)? {
        *bars.entry(scales.value(&labels)).or_default() += 1u8;
    }
    if !walk.is_finished() {
        return Err(Halt::at_limit(Limit::TailTooLong));
    }
    Ok(bars)
}
