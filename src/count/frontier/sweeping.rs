//! A sweep that is ready to run: its order, its engine and its forecast.

use super::budget::Budget;
use super::dense::{self, Pairings, Spec, Tuning};
use super::forecast::{self, Outlook};
use super::meter::{Meter, Share};
use super::order::{Gate, Order};
use super::split::{Divisible, Part, Thirds};
use super::{outlook, sparse};
use crate::graph::{Problem, Vertex};
use crate::run::{Control, Outcome};
use dashu_int::UBig;

/// The far edge rules out many patterns within this many frontier widths of it, and few beyond.
const HORIZON_WIDTHS: f64 = 2.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Engine {
    Dense(Dense),
    /// Without a trial, the forecast is an upper bound.
    Sparse {
        is_tried: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub struct Dense {
    pub pairings: Pairings,
    /// The turns after which the patterns are likely to come round again.
    pub period: usize,
    pub is_range: bool,
    /// See [`forecast::dense`].
    pub thins: bool,
}

enum Program {
    Dense(Spec),
    Sparse(sparse::Steps),
}

pub struct Sweeping {
    engine: Engine,
    pub sequence: Vec<Vertex>,
    gates: Vec<Gate>,
    pub order: Order,
    pub outlook: Outlook,
    program: Program,
}

/// Every layer of a finished sweep.
pub enum History<'a> {
    Dense(dense::History<'a>, &'a Order),
    Sparse(sparse::History<'a>),
}

impl Sweeping {
    /// `None` if the frontier is too wide for the engine.
    pub fn new(
        problem: &Problem,
        engine: Engine,
        sequence: Vec<Vertex>,
        gates: Vec<Gate>,
        control: &Control,
    ) -> Outcome<Option<Self>> {
        let Some(order) = Order::new(problem, &sequence, &gates, control)? else { return Ok(None) };
        let colours = problem.colours();
        let (outlook, program) = match engine {
            Engine::Dense(Dense { pairings, period, is_range, thins }) => {
                let Some(spec) = Spec::new(&order, pairings, period, is_range) else {
                    return Ok(None);
                };
                (forecast::dense(&order, &spec, &colours, thins), Program::Dense(spec))
            }
            Engine::Sparse { is_tried } => {
                let Some(steps) = sparse::Steps::new(&order) else { return Ok(None) };
                let outlook = if is_tried {
                    outlook::tried(&order, &steps, &colours, control)?
                } else {
                    outlook::at_most(&order, &colours)
                };
                (outlook, Program::Sparse(steps))
            }
        };
        Ok(Some(Self { engine, sequence, gates, order, outlook, program }))
    }

    pub fn is_dense(&self) -> bool {
        matches!(self.engine, Engine::Dense(_))
    }

    fn tuning(&self) -> Tuning {
        let horizon = (HORIZON_WIDTHS * self.outlook.size.width as f64) as usize;
        let layer_bytes = self.outlook.layers.iter().map(|layer| layer.bytes).fold(0.0, f64::max);
        Tuning { horizon, layer_bytes }
    }

    /// The count, and every layer if the budget is for drawing.
    pub fn run(
        &self,
        budget: Budget,
        share: Share,
        control: &Control,
    ) -> Outcome<(UBig, History<'_>)> {
        let mut meter = Meter::new(&self.outlook, share);
        match &self.program {
            Program::Dense(spec) => {
                let mut sweep = dense::Sweep::new(spec, &[], self.tuning(), budget, control)?;
                while let Some(load) = sweep.advance(control)? {
                    meter.record(&load, control);
                }
                Ok((sweep.finished(), History::Dense(sweep.into_history(), &self.order)))
            }
            Program::Sparse(steps) => {
                let mut sweep = sparse::Sweep::new(steps, budget);
                while let Some(load) = sweep.advance(control)? {
                    meter.record(&load, control);
                }
                Ok((sweep.finished(), History::Sparse(sweep.into_history())))
            }
        }
    }

    /// Visits the count of the cells swept so far, after each of the ascending numbers of turns in
    /// `stops`. The engine must be the dense one, set for a range.
    pub fn count_at(
        &self,
        stops: &[usize],
        budget: Budget,
        mut visit: impl FnMut(UBig) -> Outcome<()>,
        control: &Control,
    ) -> Outcome<()> {
        let Program::Dense(spec) = &self.program else { unreachable!("a range is swept densely") };
        let mut sweep = dense::Sweep::new(spec, stops, self.tuning(), budget, control)?;
        let mut meter = Meter::new(&self.outlook, Share::WHOLE);
        while let Some(load) = sweep.advance(control)? {
            if stops.binary_search(&sweep.turn()).is_ok() {
                visit(sweep.finished())?;
            }
            meter.record(&load, control);
        }
        Ok(())
    }
}

impl Divisible for Sweeping {
    fn outlook(&self) -> &Outlook {
        &self.outlook
    }

    fn signature(&self) -> &[Vertex] {
        &self.sequence
    }

    fn gates(&self) -> &[Gate] {
        &self.gates
    }

    fn gated(
        &self,
        problem: &Problem,
        gates: Part,
        control: &Control,
    ) -> Outcome<Box<dyn Divisible>> {
        let part = Self::new(problem, self.engine, self.sequence.clone(), gates, control)?;
        Ok(Box::new(part.expect("a gate leaves the frontier as wide as it was")))
    }

    fn thirds(
        &self,
        problem: &Problem,
        gates: &[Gate],
        control: &Control,
    ) -> Outcome<Option<Thirds>> {
        let order = |gates: &[Gate]| Order::new(problem, &self.sequence, gates, control);
        let Some(whole) = order(gates)? else { return Ok(None) };
        let widest = whole.weights().zip(&whole.turns).max_by(|a, b| a.0.total_cmp(&b.0));
        let mut best: Option<(f64, Thirds)> = None;
        for vertex in widest.iter().flat_map(|(_, turn)| &turn.frontier).map(|digit| digit.vertex) {
            for turn in 1..whole.turns.len() {
                let before = &whole.turns[turn - 1];
                let is_touched =
                    before.forward.iter().any(|to| before.frontier[to.0].vertex == vertex);
                let digit = whole.turns[turn].frontier.iter().find(|digit| digit.vertex == vertex);
                if !is_touched || digit.is_none_or(|digit| digit.least >= digit.most) {
                    continue;
                }
                let gate = |edges| Gate { vertex, turn: turn as u32, edges };
                let mut parts = [0, 1, 2].map(|edges| ([gates, &[gate(edges)]].concat(), 0.0));
                // Squares count the widest layers most, and those set the memory.
                let mut squares = 0.0;
                for (part, work) in &mut parts {
                    for weight in order(part)?.iter().flat_map(Order::weights) {
                        *work += weight;
                        squares += weight * weight;
                    }
                }
                if best.as_ref().is_none_or(|best| squares < best.0) {
                    best = Some((squares, parts));
                }
            }
        }
        Ok(best.map(|best| best.1))
    }

    fn count(&self, budget: Budget, share: Share, control: &Control) -> Outcome<UBig> {
        Ok(self.run(budget, share, control)?.0)
    }

    fn is_range(&self) -> bool {
        matches!(self.engine, Engine::Dense(dense) if dense.is_range)
    }
}

impl History<'_> {
    /// The labels of the circuit with this number, which is from 0 and below the count.
    pub fn circuit(&mut self, number: UBig, control: &Control) -> Outcome<Vec<u32>> {
        match self {
            Self::Sparse(history) => history.circuit(number, control),
            Self::Dense(history, order) => {
                let mut labels = Vec::new();
                for (choice, turn) in history.trace(number, control)?.iter().zip(&order.turns) {
                    let is_chosen = |place| choice.neighbours().any(|other| other == place);
                    let chosen = turn.forward.iter().filter(|to| is_chosen(to.0));
                    labels.extend(chosen.map(|to| to.1.label));
                }
                Ok(labels)
            }
        }
    }
}
