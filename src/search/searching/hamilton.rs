//! Deciding whether a graph has a Hamiltonian cycle.
//!
//! A 2-factor is found and its cycles are merged, which settles nearly every board that has a tour.
//! If that stalls, the useless edges are removed, and then the exact solver, fresh attempts at
//! merging and Held and Karp's bound take turns, with budgets that double. Long turns are taken
//! side by side. The first in that order to decide wins, so the verdict is the same on any number
//! of threads.

use super::Effort;
use super::exact::{Exact, Finding, MAX_EDGES};
use super::factor::{Cover, Factor, cover};
use super::merge::merge;
use super::prune::{stages, too_many_parts, usable_edges};
use crate::graph::{Graph, Vertex};
use crate::run::{Control, Halt, Outcome, Random};
use crate::search::Method;
use crate::search::limit::Limit;
use crate::search::ruling_out::Proof;
use crate::search::ruling_out::tolls::Tolls;

/// Steps of merging for each vertex, in the first attempt.
const FIRST_EFFORT: u64 = 256;
/// Exact search and the tolls get this many steps for each of merging, which has failed once
/// already.
const PROVING_SHARE: u64 = 4;
/// Turns shorter than this are not worth waking another thread for.
const SHARED_TURN: u64 = 1 << 18;

/// Attempts in a row that may end in an even cycle before exact search is called in.
const EVEN_CYCLES: u32 = 16;

/// Says of each edge whether it is odd, or `None` if it may be counted either way. The cycle must
/// then be odd.
pub type Parity<'a> = &'a (dyn Fn(Vertex, Vertex) -> Option<bool> + Sync);

pub enum Verdict {
    /// The vertices in order.
    Cycle(Vec<Vertex>, Method),
    None(Proof),
}

/// How an attempt at merging ends.
enum Attempt {
    Decided(Verdict),
    Stalled(Option<Factor>),
}

pub fn solve(
    graph: &Graph,
    parity: Option<Parity>,
    effort: Effort,
    random: &mut Random,
    control: &Control,
) -> Outcome<Verdict> {
    let mut budget = FIRST_EFFORT * graph.len() as u64;
    effort.stage("Merging circuits", control);
    let (pruned, hint) = match attempt(graph, parity, budget, random, control)? {
        Attempt::Decided(verdict) => return Ok(verdict),
        Attempt::Stalled(Some(factor)) => (Some(usable_edges(graph, &factor, control)?), factor),
        Attempt::Stalled(None) => (None, Factor::empty(graph)?),
    };
    let mut circuits = None;
    if let Some(unbridged) = graph.without_bridge(control)?
        && let Cover::Found(factor) = cover(&unbridged, random, control)?
    {
        if let Some(partition) = too_many_parts(&unbridged, &factor, control)? {
            return Ok(Verdict::None(Proof::Parted(partition)));
        }
        circuits = Some((unbridged, factor));
    }
    let graph = pruned.as_ref().unwrap_or(graph);
    let survey = graph.survey(control)?;
    if survey.components > 1 {
        return Ok(Verdict::None(Proof::CutOff(survey.smallest)));
    }

    let mut exact = None;
    let mut tolls = None;
    if graph.edge_count() <= MAX_EDGES && budget <= effort.longest_turn {
        effort.stage("Searching exactly", control);
        tolls = Some(Tolls::new(graph)?);
        let exact = exact.insert(Exact::new(graph, &hint, control)?);
        if let Some((unbridged, factor)) = circuits.take()
            && let Some(stages) = stages(unbridged, factor, control)?
        {
            exact.follow_trail(&stages)?;
        }
    }
    drop(circuits);
    let mut forked = random.fork();
    while budget <= effort.longest_turn {
        let mut first = || -> Outcome<Option<Verdict>> {
            Ok(
                match exact
                    .as_mut()
                    .map(|exact| exact.run(PROVING_SHARE * budget, parity, random))
                    .transpose()?
                {
                    Some(Finding::Cycle(cycle)) => Some(Verdict::Cycle(cycle, Method::ExactSearch)),
                    Some(Finding::Exhausted) => Some(Verdict::None(Proof::Exhausted)),
                    Some(Finding::OverBudget) | None => None,
                },
            )
        };
        let mut second = || -> Outcome<Option<Verdict>> {
            if let Attempt::Decided(verdict) = attempt(graph, parity, budget, &mut forked, control)?
            {
                return Ok(Some(verdict));
            }
            let dearest = tolls
                .as_mut()
                .map(|tolls| tolls.run(PROVING_SHARE * budget, control))
                .transpose()?;
            Ok(dearest.flatten().map(|cells| Verdict::None(Proof::Tolls(cells))))
        };
        let verdict = if effort.alone && budget >= SHARED_TURN && rayon::current_num_threads() > 1 {
            let (first, second) = rayon::join(first, second);
            first.transpose().or(second.transpose())
        } else {
            first().transpose().or_else(|| second().transpose())
        };
        if let Some(verdict) = verdict {
            return verdict;
        }
        budget *= 2;
    }
    Err(Halt::at_limit(Limit::SearchLimit { tried_exact: exact.is_some() }))
}

fn attempt(
    graph: &Graph,
    parity: Option<Parity>,
    budget: u64,
    random: &mut Random,
    control: &Control,
) -> Outcome<Attempt> {
    let mut even_cycles = 0;
    loop {
        let mut factor = match cover(graph, random, control)? {
            Cover::Found(factor) => factor,
            Cover::Shortage(needy) => {
                return Ok(Attempt::Decided(Verdict::None(Proof::Shortage(needy))));
            }
            Cover::Unknown => return Ok(Attempt::Stalled(None)),
        };
        let layout = merge(graph, &mut factor, budget, random, control)?;
        if layout.cycles().len() > 1 || even_cycles == EVEN_CYCLES {
            return Ok(Attempt::Stalled(Some(factor)));
        }
        if parity.is_none_or(|parity| sheets(&layout.order, parity).is_none()) {
            return Ok(Attempt::Decided(Verdict::Cycle(layout.order, Method::MergedCircuits)));
        }
        even_cycles += 1;
    }
}

/// If a Hamiltonian cycle cannot be odd: for each vertex, whether the way along the cycle to it is
/// odd.
pub fn sheets(cycle: &[Vertex], parity: Parity) -> Option<Vec<bool>> {
    let mut sheets = vec![false; cycle.len()];
    let mut odd = false;
    for (&v, &u) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
        odd ^= parity(v, u)?;
        sheets[u as usize] = odd;
    }
    (!odd).then_some(sheets)
}
