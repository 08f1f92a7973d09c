//! The sweep itself: the counts of all the states, carried one step at a time.

use super::cache::PlanCache;
use super::counts::Counts;
use super::history::History;
use super::matching::Tables;
use super::plan::Plan;
use super::spec::Spec;
use super::viable::Viable;
use crate::count::frontier::budget::Budget;
use crate::count::frontier::meter::Load;
use crate::run::{Control, Outcome, reserved};
use dashu_int::UBig;
use std::sync::Arc;

/// The lists of viable patterns may take one part in this many of the cap, and so may the cached
/// plans. Both only save time, so most of the cap is left to the counts.
const CAP_PARTS: u64 = 8;
/// The room set aside for a layer, over its forecast, which is rough.
const BUFFER_MARGIN: f64 = 1.5;
/// The most of the cap that is set aside for a layer: there are two, and the plans besides.
const BUFFER_CAP_SHARE: f64 = 0.45;

/// What a forecast advises. It affects the time and memory, and never a count.
#[derive(Clone, Copy)]
pub struct Tuning {
    /// For how many of the last steps the patterns that can be completed are listed.
    pub horizon: usize,
    /// The counts of the largest layer.
    pub layer_bytes: f64,
}

pub struct Sweep<'a> {
    spec: &'a Spec,
    /// It holds the kept layers.
    budget: Budget,
    /// The steps taken.
    turn: usize,
    /// The plan of the last step, whose layer the counts are of.
    plan: Arc<Plan>,
    counts: Counts,
    /// The room for the next counts.
    spare: Counts,
    tables: Tables,
    viable: Viable,
    cache: PlanCache<'a>,
    /// Every earlier layer, if they are kept.
    layers: Option<Vec<(Arc<Plan>, Counts)>>,
}

impl<'a> Sweep<'a> {
    /// `stops` are the numbers of steps, ascending, after which [`Self::finished`] will be asked.
    /// If the budget is for drawing, the layers are kept for [`Self::into_history`].
    pub fn new(
        spec: &'a Spec,
        stops: &[usize],
        tuning: Tuning,
        budget: Budget,
        control: &Control,
    ) -> Outcome<Self> {
        // Each layer that is kept gets a buffer of its own size.
        let tuning = if budget.drawing { Tuning { layer_bytes: 0.0, ..tuning } } else { tuning };
        let room = budget.cap() / CAP_PARTS;
        let viable = Viable::new(spec, stops, tuning.horizon, room, control)?;
        Ok(Self {
            spec,
            budget,
            turn: 0,
            plan: Arc::new(Plan::start()),
            counts: Counts::one(buffer(tuning, budget)),
            spare: Counts::one(buffer(tuning, budget)),
            tables: Tables::new(spec.pairings),
            viable,
            cache: PlanCache::new(spec, room),
            layers: budget.drawing.then(Vec::new),
        })
    }

    /// Takes the next step, if there is one.
    pub fn advance(&mut self, control: &Control) -> Outcome<Option<Load>> {
        let turn = self.turn;
        if turn == self.spec.steps.len() {
            return Ok(None);
        }
        control.check()?;
        let for_patterns = self.viable.bytes() + self.plan.bytes() + self.cache.bytes();
        let budget = self.budget.beside(for_patterns + self.counts.bytes());
        let plan =
            self.next_plan(budget.beside(self.spare.bytes() + self.tables.bytes), control)?;

        let budget = budget.beside(plan.bytes());
        self.tables.build(budget.beside(self.spare.bytes()), control)?;

        let budget = budget.beside(self.tables.bytes);
        self.spare.follow(&self.counts, &plan, &self.tables, budget, control)?;

        self.move_on(plan);
        Ok(Some(Load {
            turn,
            states: self.plan.layer.states.into(),
            held_bytes: budget.held + self.counts.bytes(),
        }))
    }

    /// The steps taken so far.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// The circuits through exactly the cells swept so far.
    pub fn finished(&self) -> UBig {
        let Spec { steps, goal, .. } = self.spec;
        let pattern = steps.get(self.turn).map_or(*goal, |next| next.widen(*goal));
        self.plan.layer.block(pattern).map_or(UBig::ZERO, |state| self.counts.of(state))
    }

    /// Empty unless the budget was for drawing.
    pub fn into_history(self) -> History<'a> {
        History { spec: self.spec, layers: self.layers.unwrap_or_default(), tables: self.tables }
    }

    /// From the cache if it is there, and otherwise made afresh.
    fn next_plan(&mut self, budget: Budget, control: &Control) -> Outcome<Arc<Plan>> {
        let Spec { steps, period, .. } = self.spec;
        let turn = self.turn;
        let viable = self.viable.take(steps.len() - turn);
        // A pruned step has a plan of its own.
        let cached = if viable.is_none() { self.cache.take(turn, &self.plan) } else { None };
        // Keeping a new plan pays only if two periods are left before the pruning begins.
        let may_recur = cached.is_some() || turn + 2 * period + self.viable.steps() < steps.len();
        let plan = match cached {
            Some(plan) => plan,
            None => Arc::new(Plan::new(
                &self.plan.layer,
                &steps[turn],
                steps.get(turn + 1),
                viable.as_deref(),
                &self.tables,
                budget,
                control,
            )?),
        };
        self.cache.offer(turn, &self.plan, &plan, may_recur);
        Ok(plan)
    }

    /// Makes the new layer the present one. The old is kept, or its room is used again.
    fn move_on(&mut self, plan: Arc<Plan>) {
        let before = std::mem::replace(&mut self.plan, plan);
        std::mem::swap(&mut self.counts, &mut self.spare);
        if let Some(layers) = &mut self.layers {
            self.budget = self.budget.beside(before.bytes() + self.spare.bytes());
            layers.push((before, std::mem::take(&mut self.spare)));
        }
        self.turn += 1;
    }
}

/// Room for the largest layer, if it can be had. It costs nothing until it is used, and a
/// WebAssembly heap would be left full of gaps by a buffer that kept growing.
fn buffer(tuning: Tuning, budget: Budget) -> Vec<u64> {
    let bytes =
        f64::min(BUFFER_MARGIN * tuning.layer_bytes, BUFFER_CAP_SHARE * budget.cap() as f64);
    reserved((bytes / size_of::<u64>() as f64) as usize).unwrap_or_default()
}
