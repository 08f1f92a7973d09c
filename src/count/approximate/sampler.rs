//! Runs on every fold that a question needs, several at a time, and the tours that they end with.

use super::block::LANES;
use super::large::Large;
use super::network::Network;
use super::plan::Plan;
use super::population::Population;
use crate::board::Cell;
use crate::count::frontier::Budget;
use crate::graph::{Fold, Group, Moves};
use crate::question::Question;
use crate::run::{Control, Outcome, scrambled};
use rayon::prelude::*;
use std::ops::{ControlFlow, Range};

/// Reading a tour and judging it takes about so many steps for each cell.
const READING_STEPS: u64 = 200;
/// A run's population takes at most this, whatever the machine, unless one block is more.
const MOST_RUN_BYTES: u64 = 64_000_000;
/// A run's variance grows with its turns and falls with its blocks. This keeps it near a third.
const TURNS_A_BLOCK: usize = 1500;
/// Each thread is given runs of about so many steps at a time, but no more runs than this.
const STEPS_AT_ONCE: u64 = 10_000_000;
const MOST_RUNS_AT_ONCE: u64 = 16;

/// The circuits of one fold, and how many times each counts.
struct Term {
    group: Group,
    is_sifted: bool,
    multiple: f64,
    plan: Plan,
}

pub struct Sampler<'a> {
    question: &'a Question,
    moves: &'a Moves,
    terms: Vec<Term>,
    budget: Budget,
    seed: u32,
    /// Whether the caller will read tours.
    wants_tours: bool,
}

/// One population for each term, and its estimate.
pub struct Run(Vec<(Population, Large)>);

/// A tour at the end of a run.
pub struct Sample<'a> {
    sampler: &'a Sampler<'a>,
    term: &'a Term,
    population: &'a Population,
    place: usize,
    /// The tours that it stands for. The sum of these over a run is the run's estimate.
    pub weight: Large,
}

impl<'a> Sampler<'a> {
    /// With no fold yet.
    pub fn new(question: &'a Question, moves: &'a Moves, budget: Budget, seed: u32) -> Self {
        Self { question, moves, terms: Vec::new(), budget, seed, wants_tours: false }
    }

    pub fn keeping_tours(self, wants_tours: bool) -> Self {
        Self { wants_tours, ..self }
    }

    pub fn add(
        &mut self,
        group: &Group,
        fold: &Fold,
        multiple: f64,
        control: &Control,
    ) -> Outcome<()> {
        if let Some(network) = Network::new(&fold.problem, control)? {
            let plan = Plan::new(network, control)?;
            self.terms.push(Term {
                group: group.clone(),
                is_sifted: fold.is_sifted,
                multiple,
                plan,
            });
        }
        Ok(())
    }

    /// Whether the graph leaves out some condition, so that each tour must be judged.
    fn judges(&self) -> bool {
        !self.question.has_only(&["start", "end", "begun", "through", "avoid", "symmetry"])
    }

    fn reads(&self, term: &Term) -> bool {
        self.wants_tours || term.is_sifted || self.judges()
    }

    /// The work on one block of a run.
    pub fn steps(&self) -> u64 {
        let reading = READING_STEPS * u64::from(self.question.board.cell_count());
        let steps = |term: &Term| term.plan.steps + if self.reads(term) { reading } else { 0 };
        LANES as u64 * self.terms.iter().map(steps).sum::<u64>().max(READING_STEPS)
    }

    fn bytes(&self) -> u64 {
        let bytes = |term: &Term| Population::bytes(&term.plan, self.reads(term));
        self.terms.iter().map(bytes).sum::<u64>().max(1)
    }

    /// The blocks that a run is likely to need, and the most that it may have.
    pub fn blocks(&self) -> (u32, u32) {
        let turns = self.terms.iter().map(|term| term.plan.turns.len()).max().unwrap_or(0);
        let most = (MOST_RUN_BYTES / self.bytes()).max(1) as u32;
        ((turns.div_ceil(TURNS_A_BLOCK) as u32).clamp(1, most), most)
    }

    /// Visits these runs in order. Each depends only on the seed, the `stream`, its number and its
    /// blocks, so threads and memory change only how many are made at once.
    pub fn each_run(
        &self,
        stream: u32,
        mut numbers: Range<u64>,
        blocks: u32,
        visit: &mut dyn FnMut(&Run) -> Outcome<ControlFlow<()>>,
        control: &Control,
    ) -> Outcome<()> {
        let mut runs = self.room(blocks, numbers.end.saturating_sub(numbers.start))?;
        let stream = scrambled(u64::from(self.seed) << u32::BITS | u64::from(stream));
        while !numbers.is_empty() {
            let first = numbers.start;
            runs.truncate((numbers.end - first).min(runs.len() as u64) as usize);
            numbers.start += runs.len() as u64;
            runs.par_iter_mut().enumerate().try_for_each(|(place, Run(populations))| {
                let mut luck = scrambled(stream ^ (first + place as u64));
                for (term, (population, estimate)) in self.terms.iter().zip(populations) {
                    luck = scrambled(luck);
                    *estimate = population.run(&term.plan, luck, control)? * term.multiple;
                }
                control.check()
            })?;
            for run in &runs {
                control.check()?;
                if visit(run)?.is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Room for as many runs as are made at once.
    fn room(&self, blocks: u32, wanted: u64) -> Outcome<Vec<Run>> {
        let bytes = self.bytes() * u64::from(blocks);
        self.budget.afford(bytes)?;
        let each = (STEPS_AT_ONCE / (self.steps() * u64::from(blocks))).clamp(1, MOST_RUNS_AT_ONCE);
        let spare = (self.budget.cap() - self.budget.held) / bytes;
        let runs = (each * rayon::current_num_threads() as u64).min(spare).min(wanted);
        let population = |term: &Term| {
            Ok((Population::new(&term.plan, blocks as usize, self.reads(term))?, Large::ZERO))
        };
        (0..runs)
            .map(|_| self.terms.iter().map(population).collect::<Outcome<_>>().map(Run))
            .collect()
    }

    /// A run's estimate of the count.
    pub fn estimate(&self, run: &Run) -> Large {
        let judges = self.judges();
        let of_term = |(term, (population, estimate)): (&Term, &(Population, Large))| {
            if !judges && !term.is_sifted {
                return *estimate;
            }
            self.samples_of(term, population, *estimate).map(|sample| sample.weight).sum()
        };
        self.terms.iter().zip(&run.0).map(of_term).sum()
    }

    /// The tours of a run that answer the question.
    pub fn samples<'b>(&'b self, run: &'b Run) -> impl Iterator<Item = Sample<'b>> {
        let terms = self.terms.iter().zip(&run.0);
        terms
            .flat_map(|(term, (population, estimate))| self.samples_of(term, population, *estimate))
    }

    fn samples_of<'b>(
        &'b self,
        term: &'b Term,
        population: &'b Population,
        estimate: Large,
    ) -> impl Iterator<Item = Sample<'b>> {
        let judges = self.judges();
        let circuits = population.shares().iter().enumerate().filter(|(_, share)| **share > 0.0);
        circuits.filter_map(move |(place, &share)| {
            let sample =
                Sample { sampler: self, term, population, place, weight: estimate * share };
            if term.is_sifted && !self.moves.unfolds_whole(&sample.labels(), &term.group) {
                return None;
            }
            let times = if judges { sample.numberings().len() } else { 1 };
            (times > 0).then(|| Sample { weight: sample.weight * times as f64, ..sample })
        })
    }
}

impl Sample<'_> {
    pub fn group(&self) -> &Group {
        &self.term.group
    }

    pub fn labels(&self) -> Vec<u32> {
        self.population.circuit(&self.term.plan, self.place)
    }

    /// The cells along its diagram.
    pub fn cells(&self) -> Vec<Cell> {
        self.sampler.moves.cells_along(&self.labels(), self.group())
    }

    /// The ways to number it that answer the question. Without clues, one stands for all.
    pub fn numberings(&self) -> Vec<Vec<Cell>> {
        let question = self.sampler.question;
        let cells = self.cells();
        let mut all = Vec::new();
        if let Some(&(clued, number)) = question.clues.first() {
            let backwards = Vec::from_iter(cells.iter().rev().copied());
            all.extend([cells, backwards].into_iter().take(if question.is_one_way() {
                1
            } else {
                2
            }));
            for cells in all.iter_mut().filter(|_| question.closed) {
                let place = cells.iter().position(|&cell| cell == clued).unwrap_or(0);
                cells.rotate_left(place);
                cells.rotate_right(number as usize - 1);
            }
            all.dedup();
        } else {
            all.push(question.numbered(cells));
        }
        all.retain(|cells| question.admits(&question.route(cells.clone())));
        all
    }
}
