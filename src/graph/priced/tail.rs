//! The circuits with one value of a measure, sought among those with no more, or with no less. Near
//! an extreme, those are few.

use super::{Costs, Event, MOST_ARCS_TO_PROVE, PROVING_SHARPNESS, Prices, Prover};
use crate::graph::{Group, Halves, Moves, Partial, Problem, Rows, Wanted};
use crate::question::Value;
use crate::run::{Control, Outcome};
use crate::tour::measure::Goal;

/// The prover's work between two looks at the flag: about a millisecond.
const WORK_AT_ONCE: u64 = 1 << 20;

pub struct Tail {
    costs: Costs,
    rows: Rows,
    prices: Prices,
    limit: i32,
    /// How far the value lies within the bound on all the circuits. Below 0, none has it.
    pub slack: i32,
}

impl Tail {
    /// Both tails of each value, the nearest to its bound first. There are none if the prover does
    /// not take the problem, which must be reduced.
    pub fn all(
        values: &[Value],
        (moves, group, problem): (&Moves, &Group, &Problem),
        control: &Control,
    ) -> Outcome<Vec<Self>> {
        let is_whole = group.members().len() == 1 && moves.halves == Halves::None;
        let is_taken = moves.cells.len() > 2 && 2 * problem.edges.len() <= MOST_ARCS_TO_PROVE;
        let mut tails = Vec::new();
        for &(measure, value) in values.iter().filter(|_| is_whole && is_taken) {
            for goal in [false, true].map(|is_most| Goal { measure, is_most }) {
                let costs = Costs::new(goal, moves, problem.clone(), control)?;
                let limit = goal.sign() * i32::try_from(value).unwrap_or(i32::MAX / 2);
                tails.push(Self::new(costs, limit, control)?);
            }
        }
        tails.sort_by_key(|tail| tail.slack);
        Ok(tails)
    }

    fn new(costs: Costs, limit: i32, control: &Control) -> Outcome<Self> {
        let rows = costs.problem.rows();
        let mut prices = Prices::new(&costs);
        let mut slack = -1;
        if let Some(root) = Partial::new(&costs.problem, &rows) {
            prices.settle(PROVING_SHARPNESS, &costs, &root, control)?;
            slack = limit.saturating_sub(Prover::new(&costs, root, prices.clone()).bound());
        }
        Ok(Self { costs, rows, prices, limit, slack })
    }

    /// The one that is first to meet a wanted circuit, or to end. They take turns, each twice as
    /// long as the last.
    pub fn quickest(
        mut tails: Vec<Self>,
        wanted: &Wanted,
        control: &Control,
    ) -> Outcome<Option<Self>> {
        let mut walks = Vec::from_iter(tails.iter().map(|tail| tail.walk(wanted)));
        let mut until = WORK_AT_ONCE;
        let place = 'race: loop {
            for (place, walk) in walks.iter_mut().enumerate() {
                if walk.next(until, control)?.is_some() || walk.is_finished() {
                    break 'race place;
                }
            }
            if walks.is_empty() {
                return Ok(None);
            }
            until = until.saturating_mul(2);
        };
        Ok(Some(tails.swap_remove(place)))
    }

    pub fn walk<'a>(&'a self, wanted: &'a Wanted) -> TailWalk<'a> {
        let root = Partial::new(&self.costs.problem, &self.rows);
        let prover = root.map(|root| Prover::new(&self.costs, root, self.prices.clone()));
        TailWalk { prover, limit: self.limit, wanted }
    }
}

/// It meets each wanted circuit once, in an order that depends on the tail alone.
pub struct TailWalk<'a> {
    /// `None` once there is no more.
    prover: Option<Prover<'a>>,
    limit: i32,
    wanted: &'a Wanted,
}

impl TailWalk<'_> {
    pub fn is_finished(&self) -> bool {
        self.prover.is_none()
    }

    /// The labels of the next circuit, unless the walk ends or its work in all reaches `until`.
    pub fn next(&mut self, until: u64, control: &Control) -> Outcome<Option<Vec<u32>>> {
        while let Some(prover) = self.prover.as_mut().filter(|prover| prover.work < until) {
            control.check()?;
            match prover.advance(self.limit, until.min(prover.work + WORK_AT_ONCE)) {
                Event::Circuit(_) => {
                    let labels = prover.labels();
                    if self.wanted.admits(&labels) {
                        return Ok(Some(labels));
                    }
                }
                Event::Paused => {}
                Event::Exhausted => self.prover = None,
            }
        }
        Ok(None)
    }
}
