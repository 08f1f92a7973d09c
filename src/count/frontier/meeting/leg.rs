//! A meeting's sweep as a tree.
//!
//! The three parts of a gate differ little until the gate's cell is about to be settled. So a large
//! sweep goes that far once, and then **forks**: each part goes on from the same layers. The parts
//! are smaller than the whole, and those that have no leader are not swept at all.

use super::cut::Cut;
use super::layer::Layer;
use super::middle::Middle;
use super::rings::Joiner;
use super::sieve::Sieve;
use super::sweep::Sweeper;
use super::{forecast, join};
use crate::count::frontier::dense::Step;
use crate::count::frontier::forecast::{Outlook, Size};
use crate::count::frontier::meter::{Meter, Share};
use crate::count::frontier::order::Gate;
use crate::run::{Control, Outcome};
use dashu_int::UBig;
use std::ops::Range;
use std::sync::Arc;

/// A sweep that needs less is not forked. One that needs more has no hope, and is not worth the many
/// forecasts.
const FORKED_BYTES: Range<f64> = 500e6..250e9;
/// The layers at a fork are held all through its parts. They may have this share of the whole's bytes.
const MOST_HELD: f64 = 0.6;
/// The most gates that forks add. A gate and its images are four.
pub const FORKED_GATES: usize = 4;

/// Some turns of a part's halves, and what follows them.
pub struct Leg {
    /// The near half, and the far one unless it is the same. None if the part counts nothing.
    halves: Vec<Half>,
    /// The parts that go on from its end. If there are none, the halves are joined there.
    parts: Vec<Leg>,
}

/// It has a sieve for each turn, and one more step and forecast layer.
pub struct Half {
    pub steps: Vec<Step>,
    pub sieves: Vec<Sieve>,
    outlook: Outlook,
}

impl Half {
    fn last_bytes(&self) -> f64 {
        self.outlook.layers.last().map_or(0.0, |layer| layer.bytes)
    }

    /// Keeps only some of its turns.
    fn trim(&mut self, turns: Range<usize>) {
        self.steps = self.steps[turns.start..=turns.end].to_vec();
        self.sieves = self.sieves[turns.clone()].to_vec();
        let layers = self.outlook.layers[turns.start..=turns.end].to_vec();
        self.outlook = Outlook::of_width(self.outlook.size.width, layers);
        // A layer's time is that of making it, and the first is given.
        self.outlook.seconds -= self.outlook.layers[0].seconds;
    }
}

impl Leg {
    /// The part with these gates, from a turn to the join. `None` if a frontier is too wide.
    pub fn new(cut: &Cut, gates: &[Gate], turn: usize, control: &Control) -> Outcome<Option<Self>> {
        let Some(orders) = cut.orders(gates, control)? else { return Ok(None) };
        let mut halves = Vec::new();
        for order in orders {
            let Some(spec) = cut.spec(&order) else { return Ok(None) };
            let sieves = cut.sieves(&order);
            let outlook = forecast::half(&order, &spec.steps, &sieves, &cut.colours);
            let mut half = Half { steps: spec.steps, sieves, outlook };
            half.trim(turn..half.sieves.len());
            halves.push(half);
        }
        Ok(Some(Self { halves, parts: Vec::new() }))
    }

    /// Forks a new leg, and then its parts, wherever `is_due` says so of its bytes and of those that
    /// the fork would hold.
    pub fn fork(
        &mut self,
        cut: &Cut,
        gates: &[Gate],
        most_gates: usize,
        is_due: fn(f64, f64) -> bool,
        control: &Control,
    ) -> Outcome<()> {
        let Some(((turn, parts), half)) = cut.fork(gates).zip(self.halves.first()) else {
            return Ok(());
        };
        let start = cut.turns - half.sieves.len();
        let turn = turn.max(start);
        let held = self.halves.iter().map(|half| half.outlook.layers[turn - start].bytes).sum();
        if parts[0].len() > most_gates || !is_due(self.size(0.0).bytes, held) {
            return Ok(());
        }
        self.halves.iter_mut().for_each(|half| half.trim(0..turn - start));
        for gates in parts {
            let part = Self::new(cut, &gates, turn, control)?;
            let mut part = part.expect("a gate leaves the frontier as wide as it was");
            part.fork(cut, &gates, most_gates, is_due, control)?;
            self.parts.extend(Some(part).filter(|part| !part.halves.is_empty()));
        }
        if self.parts.is_empty() {
            self.halves.clear();
        }
        Ok(())
    }

    /// The turn up to which the two halves of a new leg take the same steps.
    pub fn parting_turn(&self) -> Option<usize> {
        let [near, far] = &self.halves[..] else { return None };
        let alike = near.steps.iter().zip(&far.steps).take_while(|(near, far)| near == far).count();
        alike.checked_sub(1)
    }

    /// Only its near half's turns before this one, and then the rest.
    pub fn leading_to(mut self, turn: usize, rest: Self) -> Self {
        self.halves.truncate(1);
        self.halves[0].trim(0..turn);
        Self { parts: vec![rest], ..self }
    }

    /// At its largest. `inherited` is the bytes of the layers that it starts from, if it is the last
    /// to need them.
    pub fn size(&self, inherited: f64) -> Size {
        let mut size = Size { width: 0, states: 0.0, bytes: 0.0 };
        let mut take = |other: Size, held: f64| {
            size.states = size.states.max(other.states);
            size.bytes = size.bytes.max(held + other.bytes);
        };
        let mut held = inherited;
        match &self.halves[..] {
            [only] if !only.sieves.is_empty() => {
                take(only.outlook.size, 0.0);
                held = only.last_bytes();
            }
            [near, far] if !near.sieves.is_empty() => {
                take(near.outlook.size, inherited);
                take(far.outlook.size, near.last_bytes());
                held = near.last_bytes() + far.last_bytes();
            }
            _ => {}
        }
        if let Some((last, others)) = self.parts.split_last() {
            others.iter().for_each(|part| take(part.size(0.0), held));
            take(last.size(held), 0.0);
        }
        size
    }

    pub fn seconds(&self) -> f64 {
        self.stages().iter().sum()
    }

    /// The seconds for each sweep, and then for each part or for the join.
    fn stages(&self) -> Vec<f64> {
        let sweeps = self.halves.iter().map(|half| half.outlook.seconds);
        if !self.parts.is_empty() {
            return sweeps.chain(self.parts.iter().map(Self::seconds)).collect();
        }
        let join = self.halves.iter().map(|half| forecast::join_seconds(&half.outlook)).sum();
        sweeps.chain([join]).collect()
    }

    /// Goes on from a near layer and a far one.
    pub fn count(&self, run: &Run, from: [Arc<Layer>; 2], share: Share) -> Outcome<UBig> {
        let shares = share.divided(self.stages());
        let (sweeps, rest) = shares.split_at(self.halves.len());
        // A layer that no half needs is let go at once.
        let starts = Vec::from_iter(self.halves.iter().zip(from));
        let mut layers = Vec::new();
        for ((half, from), &share) in starts.into_iter().zip(sweeps) {
            layers.push(run.sweeper.sweep(half, from, Meter::new(&half.outlook, share))?);
        }
        let Some(far) = layers.pop() else { return Ok(UBig::ZERO) };
        let near = layers.pop().unwrap_or_else(|| far.clone());
        let Some((last, others)) = self.parts.split_last() else {
            let control = run.sweeper.control;
            return join::circuits([&near, &far], run.middle, &run.joiner, rest[0], control);
        };
        let mut count = UBig::ZERO;
        for (part, &share) in others.iter().zip(rest) {
            count += part.count(run, [near.clone(), far.clone()], share)?;
        }
        Ok(count + last.count(run, [near, far], rest[others.len()])?)
    }
}

/// What all the legs of one count share.
pub struct Run<'a> {
    pub middle: &'a Middle,
    pub sweeper: Sweeper<'a>,
    pub joiner: Joiner<'a>,
}

/// Whether a sweep of so many bytes gains by a fork that holds so many.
pub fn is_worth_forking(bytes: f64, held: f64) -> bool {
    FORKED_BYTES.contains(&bytes) && held <= MOST_HELD * bytes
}
