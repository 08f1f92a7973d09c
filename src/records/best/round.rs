//! One round of the search in one case: a cooling for each walker, and as much work for the prover
//! as for all of them. A symmetric case has menders in place of walkers. They work side by side,
//! and hear of one another only between rounds.

use super::anneal::{UNIT, Walker};
use super::case::Case;
use super::mend::Mender;
use crate::graph::priced::{Event, MOST_ARCS_TO_PROVE, Prover};
use crate::graph::{Partial, Vertex};
use crate::run::{Control, Outcome, Random};
use rayon::prelude::*;

/// A walker's steps in a round, and the prover's work, for each vertex.
const STEPS: u32 = 768;
const WORK: u64 = 30_000;
/// A unit of this is quicker than one for angles.
const MENDING_WORK_FOR_CROSSINGS: u64 = 80_000;
/// A smaller board is worked on as if it had this many, which proves more of them.
const FEWEST_VERTICES: u32 = 64;
/// A round passes through this many temperatures, and the control is asked at each.
const STAGES: u32 = 64;
/// The bound on crossings is weak. Up to the knight's 6×6 it is given more work, and then less.
const MOST_ARCS_TO_PROVE_CROSSINGS: usize = 240;

/// A way to anneal. The temperatures are in hundredths of a unit of cost.
struct Plan {
    sheds_loops: bool,
    rounds_a_cooling: u32,
    hot: i32,
    cold: i32,
}

/// The straight lines of a board freeze early into one of a few patterns, and only one of them is
/// best. So many quick coolings, from a heat that melts it, beat a slow one, up to about 20×20.
const FOR_ANGLES: [Plan; 4] = [
    Plan { sheds_loops: true, rounds_a_cooling: 1, hot: 60, cold: 20 },
    Plan { sheds_loops: true, rounds_a_cooling: 1, hot: 60, cold: 20 },
    Plan { sheds_loops: true, rounds_a_cooling: 4, hot: 60, cold: 16 },
    Plan { sheds_loops: false, rounds_a_cooling: 4, hot: 45, cold: 14 },
];
const FOR_CROSSINGS: [Plan; 4] = [
    Plan { sheds_loops: true, rounds_a_cooling: 2, hot: 100, cold: 35 },
    Plan { sheds_loops: false, rounds_a_cooling: 2, hot: 100, cold: 40 },
    Plan { sheds_loops: false, rounds_a_cooling: 4, hot: 120, cold: 35 },
    Plan { sheds_loops: false, rounds_a_cooling: 16, hot: 100, cold: 30 },
];

/// For each mender, one step in how many may make its tour worse.
const RARITIES: [usize; 2] = [6, 24];

/// A circuit, after its cost.
pub type Find = (i32, Vec<Vertex>);

pub struct Team<'a> {
    pub case: &'a Case,
    walkers: Vec<(Walker<'a>, &'static Plan)>,
    menders: Vec<Mender<'a>>,
    prover: Prover<'a>,
    /// No circuit of the case costs less.
    pub bound: i32,
    /// Whether it has none cheaper than the best so far.
    pub is_exhausted: bool,
}

impl<'a> Team<'a> {
    pub fn new(case: &'a Case, seed: u32) -> Option<Self> {
        let Case { costs, landscape, first, .. } = case;
        let partial = Partial::new(&costs.problem, &case.rows)?;
        let mut prover = Prover::new(costs, partial.clone(), case.prices.clone());
        let least = prover.bound().max(case.floor);
        let bound = least + least.wrapping_neg().rem_euclid(costs.grain);
        let plans: &[Plan] = if costs.per_crossing == 0 { &FOR_ANGLES } else { &FOR_CROSSINGS };
        let mut random = Random::new(seed);
        let mut walkers = Vec::new();
        let mut menders = Vec::new();
        if costs.ties.is_empty() {
            walkers.extend(plans.iter().filter_map(|plan| {
                Some((Walker::new(costs, landscape, first, plan.sheds_loops, &mut random)?, plan))
            }));
        } else if !first.is_empty() {
            let mender = |rarity| Mender::new(case, partial.clone(), rarity, random.fork());
            menders.extend(RARITIES.map(mender));
        }
        Some(Self { case, walkers, menders, prover, bound, is_exhausted: false })
    }

    /// The cheapest circuit found, if it costs less than `to_beat`. Rounds count from 1.
    pub fn round(&mut self, round: u32, to_beat: i32, control: &Control) -> Outcome<Option<Find>> {
        let case = self.case;
        let costs = &case.costs;
        let vertices = costs.problem.vertices.max(FEWEST_VERTICES);
        let walk = |(walker, plan): &mut (Walker, &Plan)| {
            walker.to_beat = to_beat;
            let stages = (STAGES * plan.rounds_a_cooling) as i32;
            let first = STAGES * ((round - 1) % plan.rounds_a_cooling);
            for stage in (first..first + STAGES).take_while(|_| !control.stopped()) {
                let cooled = UNIT * (plan.hot - plan.cold) * stage as i32 / stages;
                walker.walk(vertices * STEPS / STAGES, (UNIT * plan.hot - cooled) / 100);
            }
        };
        let mend = |mender: &mut Mender| {
            let work = if costs.per_crossing == 0 { WORK } else { MENDING_WORK_FOR_CROSSINGS };
            let until = mender.work + work * u64::from(vertices);
            while mender.work < until && !control.stopped() {
                mender.step();
            }
        };
        let work = match costs.per_crossing {
            0 => WORK,
            _ if costs.arcs.len() <= MOST_ARCS_TO_PROVE_CROSSINGS => 4 * WORK,
            _ => WORK / 8,
        };
        let prover = &mut self.prover;
        let prove = || {
            let mut best = (to_beat, Vec::new());
            let stages = if costs.arcs.len() <= MOST_ARCS_TO_PROVE { STAGES } else { 0 };
            let began = prover.work;
            for stage in (1..=stages).take_while(|_| !control.stopped()) {
                let until = began + work * u64::from(vertices * stage / STAGES);
                loop {
                    match prover.advance(costs.below(best.0), until) {
                        Event::Circuit(circuit) => match case.cost(&circuit) {
                            Some(cost) if cost < best.0 => best = (cost, circuit),
                            _ => {}
                        },
                        Event::Paused => break,
                        Event::Exhausted => return (best, true),
                    }
                }
            }
            (best, false)
        };
        let anneal = || {
            self.walkers.par_iter_mut().with_max_len(1).for_each(walk);
            self.menders.par_iter_mut().with_max_len(1).for_each(mend);
        };
        let ((proved, is_exhausted), ()) = rayon::join(prove, anneal);
        control.check()?;
        self.is_exhausted = is_exhausted;
        let walked = self.walkers.iter().map(|(walker, _)| (walker.to_beat, walker.noted.clone()));
        let mended = self.menders.iter().map(|mender| mender.best.clone());
        let finds = walked.chain(mended).chain([proved]);
        Ok(finds.filter(|find| find.0 < to_beat).min_by_key(|find| find.0))
    }
}
