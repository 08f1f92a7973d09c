//! Estimates of counts that are out of exact reach, and tours drawn from them.
//!
//! Samples are grown by a sweep whose choices are steered by belief propagation (sequential Monte
//! Carlo). Each **run** of a population gives an unbiased estimate, and independent runs give the
//! interval.
//!
//! | Part | Modules |
//! |---|---|
//! | The jobs | `board`, `draw` |
//! | Runs, and their mean | `sampler`, `tally`, `large`, `words` |
//! | One run, which knows no board or piece | `population`, `block`, `belief` |
//! | What is worked out once for a graph | `network`, `order`, `plan` |

mod belief;
mod block;
mod board;
mod draw;
mod large;
mod network;
mod order;
mod plan;
mod population;
mod sampler;
mod tally;
#[cfg(test)]
mod tests;
mod words;

pub(super) use draw::draw;
pub use large::Large;
pub(super) use sampler::{Sample, Sampler};
pub use tally::{Doubt, Figure, Tally};
pub use words::Rounded;

use super::frontier::{ByMeasure, ended_at, first_length, of_length};
use super::{Reason, Request};
use crate::run::{Control, Halt, Outcome, Undecided};
use crate::tour::{Measure, Tour};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Estimate the count of the request's first family, on each of its boards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Approximate {
    pub request: Request,
    /// Also estimates the tours with each value of this.
    pub by: Option<Measure>,
    pub seed: u32,
    /// Takes so many times the usual samples.
    pub effort: u32,
    /// What the same task had found when it was stopped, or with less effort. It goes on from there,
    /// to the answer that it would have reached afresh.
    pub earlier: Vec<Approximation>,
}

/// Of one board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Approximation {
    /// The last side.
    pub n: u32,
    pub finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    /// The board is ruled out, or its tours are soon counted.
    Exact {
        count: String,
        reason: Option<Reason>,
    },
    Sampled(Sampled),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sampled {
    pub tally: Tally,
    /// A tour for each value of the measure.
    pub examples: BTreeMap<u32, Tour>,
    /// The size of a run.
    blocks: u32,
    /// The runs for each unit of effort. It is unknown while the tally is a pilot's.
    planned: Option<u64>,
}

impl Sampled {
    pub fn samples(&self) -> u64 {
        self.tally.runs * u64::from(self.blocks) * block::LANES as u64
    }
}

impl Approximate {
    pub fn new(request: Request) -> Self {
        Self { request, by: None, seed: 0, effort: 1, earlier: Vec::new() }
    }

    /// The answer as far as it goes, from the parts that the task has handed over.
    pub fn so_far(&self, parts: impl IntoIterator<Item = Approximation>) -> Vec<Approximation> {
        let mut all = self.earlier.clone();
        for mut part in parts {
            let Some(known) = all.iter_mut().find(|known| known.n == part.n) else {
                all.push(part);
                continue;
            };
            // A part has only the examples that are new, unless it begins a tally.
            if let (Finding::Sampled(old), Finding::Sampled(new)) =
                (&mut known.finding, &mut part.finding)
                && (old.planned, old.blocks) == (new.planned, new.blocks)
            {
                new.examples.append(&mut old.examples);
            }
            *known = part;
        }
        all
    }
}

/// Whether an exact count ended for the width of its board or for want of memory, so that an
/// estimate is the next thing to try.
pub fn is_out_of_reach(halt: &Halt) -> bool {
    match halt {
        Halt::Refused(error) => matches!(error.kind(), "too-wide-to-count" | "too-wide-to-measure"),
        Halt::Undecided(why) => {
            matches!(
                why,
                Undecided::MemoryCap { .. } | Undecided::OutOfMemory | Undecided::Limit(_)
            )
        }
    }
}

/// Hands over an [`Approximation`] whenever one has changed enough to show.
pub fn approximate(task: &Approximate, control: &Control) -> Outcome<Vec<Approximation>> {
    within(task, board::MOST_STEPS, control)
}

/// With so many steps for each board and unit of effort.
fn within(task: &Approximate, steps: u64, control: &Control) -> Outcome<Vec<Approximation>> {
    let request = &task.request;
    if let Some(measure) = task.by {
        ByMeasure { request: request.clone(), measure }.check()?;
    } else if request.four_by_n().is_some() {
        let rows = super::count(request, control)?;
        return Ok(rows
            .into_iter()
            .map(|row| Approximation { n: row.n, finding: row.into() })
            .collect());
    }
    let mut all = Vec::new();
    for n in first_length(request)?..=request.last_side() {
        let single = of_length(request, n)?;
        let finding = board::Estimator { task, request: &single, steps, control }.finding();
        all.push(Approximation { n, finding: finding.map_err(|halt| ended_at(request, n, halt))? });
        if request.from.is_some() {
            control.hand_over(&all[all.len() - 1]);
        }
    }
    Ok(all)
}

impl From<super::Row> for Finding {
    fn from(mut row: super::Row) -> Self {
        Self::Exact { count: row.counts.swap_remove(0), reason: row.reason }
    }
}
