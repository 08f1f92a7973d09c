//! Meeting in the middle: a board whose halves are mirror images is swept only half way.
//!
//! | Part | Module |
//! |---|---|
//! | The halves, and the moves between them | `cut`, and the `middle` where they meet |
//! | The sweep of one half | `sweep`, on a `layer` of `block`s, with `splices` and a `sieve` |
//! | The circuits of the two | `join`, by their `rings` |
//! | What it will take | `forecast` |

mod block;
mod cut;
mod forecast;
mod join;
mod layer;
mod middle;
mod rings;
mod sieve;
mod splices;
mod sweep;
#[cfg(test)]
mod tests;

pub use cut::{Cut, Line};

use super::budget::Budget;
use super::dense::Spec;
use super::forecast::{Outlook, Size};
use super::meter::{Meter, Share};
use super::order::{Gate, Order};
use super::split::{Divisible, Part, Thirds};
use crate::graph::{Problem, Vertex};
use crate::run::{Control, Outcome};
use dashu_int::UBig;
use sieve::Sieve;
use splices::Splices;
use std::sync::Arc;

/// The circuits of a cut problem that pass some gates, all of which stand in the middle. A circuit
/// goes with its images, and the one whose pattern leads must pass.
pub struct Meeting {
    cut: Arc<Cut>,
    gates: Part,
    /// The near half, and the far one unless it is the same. None if the part counts nothing.
    halves: Vec<Half>,
    outlook: Outlook,
}

struct Half {
    spec: Spec,
    sieves: Vec<Sieve>,
    outlook: Outlook,
}

impl Meeting {
    /// `None` if a frontier is too wide.
    pub fn new(cut: Arc<Cut>, gates: Part, control: &Control) -> Outcome<Option<Self>> {
        let Some(orders) = cut.orders(&gates, control)? else { return Ok(None) };
        let mut halves = Vec::new();
        for order in orders {
            let Some(spec) = cut.spec(&order) else { return Ok(None) };
            let sieves = cut.sieves(&order);
            let outlook = forecast::half(&order, &spec.steps, &sieves, &cut.colours);
            halves.push(Half { spec, sieves, outlook });
        }
        let mut size = Size { width: cut.middle_cells().len(), states: 0.0, bytes: 0.0 };
        let mut kept_bytes = 0.0;
        for Half { outlook, .. } in &halves {
            size.states = size.states.max(outlook.size.states);
            size.bytes = size.bytes.max(kept_bytes + outlook.size.bytes);
            kept_bytes += outlook.layers.last().map_or(0.0, |layer| layer.bytes);
        }
        let seconds = stages(&halves).sum();
        let outlook = Outlook { layers: Vec::new(), size, seconds, doubt: [1.0; 2] };
        Ok(Some(Self { cut, gates, halves, outlook }))
    }
}

/// The seconds for each sweep, and then for the join.
fn stages(halves: &[Half]) -> impl Iterator<Item = f64> {
    let join = halves.iter().map(|half| forecast::join_seconds(&half.outlook)).sum();
    halves.iter().map(|half| half.outlook.seconds).chain([join])
}

impl Divisible for Meeting {
    fn outlook(&self) -> &Outlook {
        &self.outlook
    }

    fn sequence(&self) -> &[Vertex] {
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

    fn count(&self, mut budget: Budget, share: Share, control: &Control) -> Outcome<UBig> {
        let splices = Splices::new(budget);
        let shares = share.divided(stages(&self.halves));
        let mut layers = Vec::new();
        for (half, &share) in self.halves.iter().zip(&shares) {
            let meter = Meter::new(&half.outlook, share);
            let layer = sweep::sweep(&half.spec.steps, &half.sieves, &splices, budget, meter, control)?;
            budget = budget.beside(layer.bytes());
            layers.push(layer);
        }
        let Some(both) = layers.first().zip(layers.last()) else { return Ok(UBig::ZERO) };
        join::circuits(both.into(), &self.cut.middle, &splices, shares[layers.len()], control)
    }
}
