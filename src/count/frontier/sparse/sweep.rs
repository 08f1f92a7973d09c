//! The sweep itself, one turn at a time.

use super::history::History;
use super::layer::{Layer, count_of, key_of};
use super::step::Steps;
use super::trellis::Trellis;
use crate::count::frontier::budget::Budget;
use crate::count::frontier::meter::{Load, Share};
use crate::run::{Control, Outcome};
use dashu_int::UBig;

pub struct Sweep<'a> {
    steps: &'a Steps,
    /// It holds the kept layers.
    budget: Budget,
    turn: usize,
    layer: Layer,
    /// Whether `layers` gets every earlier one.
    keeps_layers: bool,
    layers: Vec<Layer>,
}

impl<'a> Sweep<'a> {
    pub fn new(steps: &'a Steps, budget: Budget) -> Self {
        let keeps_layers = budget.drawing;
        Self { steps, budget, turn: 0, layer: Layer::start(), keeps_layers, layers: Vec::new() }
    }

    /// Takes the next turn, if there is one.
    pub fn advance(&mut self, control: &Control) -> Outcome<Option<Load>> {
        let turn = self.turn;
        let steps = &self.steps.steps;
        let Some(step) = steps.get(turn) else { return Ok(None) };
        let budget = self.budget.beside(self.layer.bytes());
        let layer = self.layer.after(step, steps.get(turn + 1), budget, control)?;
        let before = std::mem::replace(&mut self.layer, layer);
        if self.keeps_layers {
            self.budget = budget;
            self.layers.push(before);
        }
        self.turn += 1;
        let held_bytes = budget.held + self.layer.bytes();
        Ok(Some(Load { turn: step.turn, states: self.layer.states() as u64, held_bytes }))
    }

    /// The circuits, once every turn is taken.
    pub fn finished(&self) -> UBig {
        let goal = self.steps.goal;
        let mut entries = self.layer.beside(goal, None);
        entries.find(|entry| key_of(entry) == goal).map_or(UBig::ZERO, count_of)
    }

    /// The trellis of a whole sweep, and its circuits, if it has any.
    pub fn trellis(
        steps: &'a Steps,
        budget: Budget,
        share: Share,
        control: &Control,
    ) -> Outcome<Option<(Trellis, UBig)>> {
        let mut sweep = Self { keeps_layers: true, ..Self::new(steps, budget) };
        while sweep.advance(control)?.is_some() {
            share.report(sweep.turn as f64 / steps.steps.len() as f64, control);
        }
        let circuits = sweep.finished();
        if circuits.is_zero() {
            return Ok(None);
        }
        Ok(Some((Trellis::new(steps, sweep.layers, budget, control)?, circuits)))
    }

    /// The budget must have been for drawing.
    pub fn into_history(self) -> History<'a> {
        History::new(self.steps, self.layers)
    }
}
