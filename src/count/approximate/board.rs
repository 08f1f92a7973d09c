//! The estimate for one board.
//!
//! To stop as soon as the interval looked narrow would favour the estimates that had missed their
//! heavy samples. So a **pilot** settles how many runs to make, and is then thrown away.

use super::large::Large;
use super::sampler::{Run, Sampler};
use super::{Approximate, Approximation, Doubt, Finding, Sampled, is_out_of_reach};
use crate::count::frontier::{self, Budget, Counter, Estimate, Terms, directions, kind};
use crate::count::{Reason, Request, Row, count};
use crate::graph::Moves;
use crate::question::Question;
use crate::run::{Control, Outcome, Undecided};
use crate::search::{self, Answer};
use std::collections::btree_map::{BTreeMap, Entry};
use std::ops::{ControlFlow, Range};

/// The usual sampling of a board ends here, after about 20 s of one core.
pub const MOST_STEPS: u64 = 20_000_000_000;
/// The error that is aimed at. It is less than 1%, since the pilot's variance is itself an estimate.
const AIM: f64 = 0.0075;
/// The same for the tallest bar of a distribution.
const BAR_AIM: f64 = 0.02;
/// A pilot has so many runs, if they are no more than this part of the steps.
const PILOT_RUNS: u64 = 64;
const PILOT_PART: u64 = 8;
/// The runs are kept small enough that the steps pay for this many.
const FEWEST_RUNS: u64 = 64;
/// Where a run's variance is over this, its weights are too skewed, and it is made so much larger.
const MOST_VARIANCE: f64 = 1.0;
const GROWTH: u32 = 4;
/// So few tours are counted exactly, if that is forecast to take no longer than this.
const FEW_TOURS: f64 = 1e6;
const BRIEF_MILLISECONDS: u64 = 3000;
/// The estimate is handed over each time that the runs have grown by this part.
const NEWS_PART: u64 = 8;
/// The pilots' streams are their numbers of blocks.
const MAIN_STREAM: u32 = 0;

pub struct Estimator<'a> {
    pub task: &'a Approximate,
    /// For this board alone.
    pub request: &'a Request,
    pub steps: u64,
    pub control: &'a Control<'a>,
}

impl Estimator<'_> {
    pub fn finding(&self) -> Outcome<Finding> {
        let Self { task, request, control, .. } = *self;
        let question = &request.question;
        let earlier = task.earlier.iter().find(|earlier| earlier.n == request.last_side());
        let earlier = match earlier.map(|earlier| &earlier.finding) {
            Some(exact @ Finding::Exact { .. }) => return Ok(exact.clone()),
            Some(Finding::Sampled(sampled)) if sampled.planned.is_some() => Some(sampled.clone()),
            _ => None,
        };
        control.stage(match task.request.from {
            Some(_) => format!("Sampling the tours of {}", question.board.title()),
            None => "Sampling the tours".into(),
        });
        let unclued = request.varied(|question| question.with_clues(Vec::new()));
        let moves = match Counter::new(&unclued, control)? {
            Ok(counter) => counter.moves,
            Err(reason) => {
                let reason = reason.or_only_closed(request, control)?;
                return Ok(Finding::Exact { count: "0".into(), reason: Some(reason) });
            }
        };
        let sampler = self.sampler(&moves)?;
        let mut sampled = match earlier {
            Some(earlier) => earlier,
            None => {
                let pilot =
                    self.pilot(&sampler, sampler.blocks().0.min(self.most_blocks(&sampler)))?;
                if let Some(exact) = self.exact(&pilot)? {
                    return Ok(exact);
                }
                self.planned(&sampler, pilot)?
            }
        };
        let runs = sampled.planned.unwrap_or(0) * u64::from(task.effort);
        let numbers = sampled.tally.runs..runs;
        self.sample(&sampler, MAIN_STREAM, numbers, &mut sampled)?;
        Ok(Finding::Sampled(sampled))
    }

    pub fn sampler<'a>(&'a self, moves: &'a Moves) -> Outcome<Sampler<'a>> {
        let Self { task, request, control, .. } = *self;
        let (question, family) = (&request.question, request.families[0]);
        let terms = Terms::new(question, moves, kind(request, family)?)?;
        // With clues, each numbering counts once.
        let directions = if question.clues.is_empty() { directions(request, family) } else { 1 };
        let each = f64::from(directions) / terms.alike.len() as f64;
        let sampler = Sampler::new(question, moves, Budget::of(request), task.seed);
        let mut sampler = sampler.keeping_tours(task.by.is_some());
        for (group, multiple) in &terms.groups {
            for fold in moves.folds(group, control)?.iter().filter(|fold| terms.admits(fold)) {
                sampler.add(group, fold, *multiple as f64 * each, control)?;
            }
        }
        Ok(sampler)
    }

    /// The runs of so many blocks that the steps pay for.
    fn affordable(&self, sampler: &Sampler, blocks: u32) -> u64 {
        (self.steps / sampler.steps() / u64::from(blocks)).max(1)
    }

    fn most_blocks(&self, sampler: &Sampler) -> u32 {
        (self.affordable(sampler, 1) / FEWEST_RUNS).clamp(1, sampler.blocks().1.into()) as u32
    }

    fn pilot_runs(&self, sampler: &Sampler, blocks: u32) -> u64 {
        (self.affordable(sampler, blocks) / PILOT_PART).clamp(1, PILOT_RUNS)
    }

    fn pilot(&self, sampler: &Sampler, blocks: u32) -> Outcome<Sampled> {
        let mut pilot = Sampled { blocks, ..Sampled::default() };
        self.sample(sampler, blocks, 0..self.pilot_runs(sampler, blocks), &mut pilot)?;
        Ok(pilot)
    }

    /// The count, if the pilot found few tours or could not tell, and they are soon counted.
    fn exact(&self, pilot: &Sampled) -> Outcome<Option<Finding>> {
        let Self { task, request, .. } = *self;
        let figure = pilot.tally.figure();
        let are_few = figure.about.over(Large::from(FEW_TOURS)) < 1.0;
        if figure.about.is_zero() {
            let question = &request.question;
            if let Some(Answer::None(why)) = search::find_briefly(question, self.control)? {
                let reason = Some(Reason::ruled_out(why, question.board.clone()));
                return Ok(Some(Finding::Exact { count: "0".into(), reason }));
            }
        } else if task.by.is_some() {
            // A count is no distribution, unless it is 0.
            return Ok(None);
        }
        // A search among clues is not forecast.
        let is_skewed = figure.error == Err(Doubt::FewCarryTheWeight);
        let is_doubtful = is_skewed && request.question.clues.is_empty();
        if !are_few && !is_doubtful {
            return Ok(None);
        }
        // Nor is a count with the value of a measure, which is brief if all the tours are few.
        let unmeasured = request.varied(|question| Question { with: Vec::new(), ..question });
        let mut row = self.counted(&unmeasured)?;
        if !request.question.with.is_empty() {
            let is_few = |row: &Row| row.counts[0].parse().is_ok_and(|all: f64| all < FEW_TOURS);
            row = row.filter(is_few).map(|_| self.counted(request)).transpose()?.flatten();
        }
        Ok(row.filter(|row| task.by.is_none() || row.counts[0] == "0").map(Finding::from))
    }

    /// `None` if it would take long, or is beyond some limit.
    fn counted(&self, request: &Request) -> Outcome<Option<Row>> {
        let control = &self.control.quiet();
        let rows = frontier::estimate(&Estimate(request.clone()), control).and_then(|forecast| {
            let is_brief = forecast.cost.milliseconds() <= BRIEF_MILLISECONDS;
            if is_brief { count(request, control) } else { Ok(Vec::new()) }
        });
        match rows {
            Err(halt) if is_out_of_reach(&halt) => Ok(None),
            rows => Ok(rows?.pop()),
        }
    }

    /// An empty tally, with the size and the number of its runs.
    fn planned(&self, sampler: &Sampler, mut pilot: Sampled) -> Outcome<Sampled> {
        while pilot.tally.total.variance(pilot.tally.runs) > MOST_VARIANCE
            && pilot.blocks * GROWTH <= self.most_blocks(sampler)
            && pilot.tally.runs == PILOT_RUNS
        {
            pilot = self.pilot(sampler, pilot.blocks * GROWTH)?;
        }
        let Sampled { tally, blocks, .. } = pilot;
        let most = self.affordable(sampler, blocks);
        let wanted = match tally.tallest_bar() {
            _ if tally.figure().error.is_err() => f64::INFINITY,
            Some(bar) => {
                bar.runs_for(tally.runs, BAR_AIM).max(tally.total.runs_for(tally.runs, AIM))
            }
            None => tally.total.runs_for(tally.runs, AIM),
        };
        let planned = (wanted as u64).max(2 * PILOT_RUNS).min(most);
        Ok(Sampled { blocks, planned: Some(planned), ..Sampled::default() })
    }

    /// Adds these runs to the tally, and hands it over as it grows.
    fn sample(
        &self,
        sampler: &Sampler,
        stream: u32,
        numbers: Range<u64>,
        sampled: &mut Sampled,
    ) -> Outcome<()> {
        let (control, all, blocks) = (self.control, numbers.end, sampled.blocks);
        // The pilot's estimate stands until there is a better one.
        let mut due = if stream == MAIN_STREAM { self.pilot_runs(sampler, blocks) } else { 1 };
        let mut untold = BTreeMap::new();
        let tell = |sampled: &Sampled, untold: &mut BTreeMap<_, _>| {
            let news = Sampled {
                tally: sampled.tally.clone(),
                examples: std::mem::take(untold),
                ..*sampled
            };
            control.hand_over(&Approximation {
                n: self.request.last_side(),
                finding: Finding::Sampled(news),
            });
        };
        let mut visit = |run: &Run| {
            for value in self.add(sampler, run, sampled)? {
                untold.insert(value, sampled.examples[&value].clone());
            }
            let runs = sampled.tally.runs;
            if stream == MAIN_STREAM {
                control.advance(runs, all);
            }
            if runs >= due {
                due = runs + runs.div_ceil(NEWS_PART);
                tell(sampled, &mut untold);
            }
            Ok(ControlFlow::Continue(()))
        };
        let outcome = sampler.each_run(stream, numbers, blocks, &mut visit, control);
        if outcome.is_err() && sampled.tally.runs >= self.pilot_runs(sampler, blocks) {
            tell(sampled, &mut untold);
        }
        outcome
    }

    /// Gives the values that have an example for the first time.
    fn add(&self, sampler: &Sampler, run: &Run, sampled: &mut Sampled) -> Outcome<Vec<u32>> {
        let Sampled { tally, examples, .. } = sampled;
        let mut new = Vec::new();
        let Some(measure) = self.task.by else {
            tally.total.add(sampler.estimate(run));
            tally.runs += 1;
            return Ok(new);
        };
        let question = &self.request.question;
        let mut bars = BTreeMap::<u32, Large>::new();
        for sample in sampler.samples(run) {
            let value = measure.of(&question.route(sample.cells()), question.closed);
            let value = value.ok_or_else(|| Undecided::Crashed("a tour has no measure".into()))?;
            let bar = bars.entry(value).or_default();
            *bar = *bar + sample.weight;
            if let Entry::Vacant(example) = examples.entry(value) {
                let cells = sample.numberings().pop().unwrap_or_default();
                example.insert(question.verify(cells)?);
                new.push(value);
            }
        }
        tally.total.add(bars.values().copied().sum());
        bars.into_iter().for_each(|(value, bar)| tally.bars.entry(value).or_default().add(bar));
        tally.runs += 1;
        Ok(new)
    }
}
