//! Meeting in the middle: a board whose halves are mirror images is swept only half way.
//!
//! | Part | Module |
//! |---|---|
//! | The halves, and the moves between them | `cut`, and the `middle` where they meet |
//! | The sweep of one half | `sweep`, on a `layer` of `block`s, with `splices` and a `sieve` |
//! | Sweeps that share their first turns | `leg` |
//! | The circuits of the two | `join`, by their `rings` |
//! | The same, by a slope | `graded` |
//! | What it will take | `forecast` |

mod block;
mod cut;
mod forecast;
pub mod graded;
mod join;
mod layer;
mod leg;
mod middle;
mod rings;
mod sieve;
mod splices;
mod sweep;
#[cfg(test)]
mod tests;

pub use cut::{Cut, Line};

use super::budget::Budget;
use super::forecast::{Outlook, Size};
use super::meter::Share;
use super::order::{Gate, Order};
use super::split::{Divisible, Part, Thirds};
use crate::graph::{Problem, Vertex};
use crate::run::{Control, Outcome};
use dashu_int::UBig;
use leg::{FORKED_GATES, Leg, Run, is_worth_forking};
use rings::Joiner;
use splices::Splices;
use std::sync::Arc;
use sweep::Sweeper;

/// The circuits of a cut problem that pass some gates, all of which stand in the middle. A circuit
/// goes with its images, and the one whose pattern leads must pass.
pub struct Meeting {
    cut: Arc<Cut>,
    gates: Part,
    first: Leg,
    outlook: Outlook,
}

impl Meeting {
    /// `None` if a frontier is too wide.
    pub fn new(cut: Arc<Cut>, gates: Part, control: &Control) -> Outcome<Option<Self>> {
        let Some(mut first) = Leg::new(&cut, &gates, 0, control)? else { return Ok(None) };
        let most_gates = gates.len() + FORKED_GATES;
        let fork = |leg: &mut Leg| leg.fork(&cut, &gates, most_gates, is_worth_forking, control);
        // The halves of a part are the same until its gates take effect.
        if let Some(turn) = first.parting_turn()
            && let Some(mut rest) = Leg::new(&cut, &gates, turn, control)?
        {
            fork(&mut rest)?;
            first = first.leading_to(turn, rest);
        } else {
            fork(&mut first)?;
        }
        let size = Size { width: cut.middle.cells(), ..first.size(0.0) };
        let seconds = first.seconds();
        let outlook = Outlook { layers: Vec::new(), size, seconds, doubt: [1.0; 2] };
        Ok(Some(Self { cut, gates, first, outlook }))
    }

    /// The time that it would take with no fork, which is quick to forecast.
    pub fn rough_seconds(cut: &Cut, control: &Control) -> Outcome<Option<f64>> {
        Ok(Leg::new(cut, &[], 0, control)?.map(|leg| leg.seconds()))
    }
}

impl Divisible for Meeting {
    fn outlook(&self) -> &Outlook {
        &self.outlook
    }

    fn signature(&self) -> &[Vertex] {
        &self.cut.signature
    }

    fn gates(&self) -> &[Gate] {
        &self.gates
    }

    fn gated(&self, _: &Problem, gates: Part, control: &Control) -> Outcome<Box<dyn Divisible>> {
        let part = Self::new(self.cut.clone(), gates, control)?;
        Ok(Box::new(part.expect("a gate leaves the frontier as wide as it was")))
    }

    fn thirds(&self, _: &Problem, gates: &[Gate], control: &Control) -> Outcome<Option<Thirds>> {
        let Some(next) = self.cut.next_gates(gates) else { return Ok(None) };
        let mut thirds = next.map(|gate| ([gates, &[gate]].concat(), 0.0));
        for (part, work) in &mut thirds {
            let orders = self.cut.orders(part, control)?.unwrap_or_default();
            *work = orders.iter().flat_map(Order::weights).sum();
        }
        Ok(Some(thirds))
    }

    fn count(&self, budget: Budget, share: Share, control: &Control) -> Outcome<UBig> {
        let splices = Splices::new(budget);
        let run = Run {
            middle: &self.cut.middle,
            sweeper: Sweeper::new(&splices, budget, control),
            joiner: Joiner::new(&splices, control),
        };
        let start = Arc::new(sweep::start()?);
        self.first.count(&run, [start.clone(), start], share)
    }
}
