//! A sweep in parts, each of which needs less memory and can be run alone.
//!
//! A frontier vertex has no, one or two edges by some turn, so three [`Gate`]s share out the
//! circuits. A part's layers are smaller only while that vertex is on the frontier. So the parts
//! take longer in all than the whole, and the more so the longer the sweep stays wide.

use super::budget::Budget;
use super::meter::Share;
use super::order::{Gate, Order};
use super::sweeping::Sweeping;
use crate::circuit::Problem;
use crate::control::{Control, Halt, Outcome, Undecided};
use dashu_int::UBig;
use std::ops::Range;

/// A sweep is split to fit a cap only if it is expected to need at most this many times as much.
/// Beyond that the parts are too many.
const MOST_SHRINKING: f64 = 12.0;
/// The most gates that are added to fit a cap.
const MOST_GATES: usize = 12;
const SAMPLED_PARTS: u32 = 5;

/// The gates of one part.
pub type Part = Vec<Gate>;

/// The best three parts, each with its share of the work. `None` if it cannot be split.
fn thirds(
    problem: &Problem,
    sweeping: &Sweeping,
    gates: &[Gate],
    control: &Control,
) -> Outcome<Option<[(Part, f64); 3]>> {
    let order = |gates: &[Gate]| Order::new(problem, &sweeping.sequence, gates, control);
    let Some(whole) = order(gates)? else { return Ok(None) };
    let widest = whole.weights().zip(&whole.turns).max_by(|a, b| a.0.total_cmp(&b.0));
    let mut best: Option<(f64, [(Part, f64); 3])> = None;
    for vertex in widest.iter().flat_map(|(_, turn)| &turn.frontier).map(|digit| digit.vertex) {
        for turn in 1..whole.turns.len() {
            let before = &whole.turns[turn - 1];
            let is_touched = before.forward.iter().any(|to| before.frontier[to.0].vertex == vertex);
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

/// Whether [`count`] will try parts.
pub fn is_worthwhile(sweeping: &Sweeping, budget: Budget) -> bool {
    !sweeping.is_range() && sweeping.outlook.size.bytes <= MOST_SHRINKING * budget.cap() as f64
}

/// The time that [`count`] will take, from a few parts spread through the work.
pub fn seconds(
    problem: &Problem,
    sweeping: &Sweeping,
    budget: Budget,
    control: &Control,
) -> Outcome<f64> {
    let fits = |part: &Sweeping| part.outlook.size.bytes <= budget.cap() as f64;
    if fits(sweeping) || !is_worthwhile(sweeping, budget) {
        return Ok(sweeping.outlook.seconds);
    }
    let mut total = 0.0;
    for sample in 0..SAMPLED_PARTS {
        // Where the part lies in the work of the one that holds it, and its share of the whole.
        let mut place = (f64::from(sample) + 0.5) / f64::from(SAMPLED_PARTS);
        let mut share = 1.0;
        let mut part = sweeping.gated(problem, sweeping.gates.clone(), control)?;
        for _ in 0..MOST_GATES {
            let thirds =
                if fits(&part) { None } else { thirds(problem, sweeping, &part.gates, control)? };
            let Some(thirds) = thirds else { break };
            let work: f64 = thirds.iter().map(|third| third.1).sum();
            for (gates, own) in thirds.map(|(gates, own)| (gates, own / work)) {
                if place < own {
                    part = sweeping.gated(problem, gates, control)?;
                    share *= own;
                    place /= own;
                    break;
                }
                place -= own;
            }
        }
        total += part.outlook.seconds / share;
    }
    Ok(total / f64::from(SAMPLED_PARTS))
}

/// Counts the circuits, in parts if the whole is expected to pass the cap, or is found to.
pub fn count(
    problem: &Problem,
    sweeping: &Sweeping,
    budget: Budget,
    share: Share,
    control: &Control,
) -> Outcome<UBig> {
    let gates = if is_worthwhile(sweeping, budget) { MOST_GATES } else { 0 };
    count_with(problem, sweeping, gates, budget, share, control)
}

fn count_with(
    problem: &Problem,
    sweeping: &Sweeping,
    spare_gates: usize,
    budget: Budget,
    share: Share,
    control: &Control,
) -> Outcome<UBig> {
    let full = Undecided::MemoryCap { megabytes: budget.megabytes, drawing: false };
    if spare_gates == 0 || sweeping.outlook.size.bytes <= budget.cap() as f64 {
        match sweeping.count(budget, share, control) {
            Err(Halt::Undecided(Undecided::MemoryCap { .. })) if spare_gates > 0 => {}
            outcome => return outcome,
        }
    }
    let parts = thirds(problem, sweeping, &sweeping.gates, control)?.ok_or(full)?;
    let shares = share.divided(parts.iter().map(|part| part.1));
    let mut count = UBig::ZERO;
    for ((gates, _), share) in parts.into_iter().zip(shares) {
        let part = sweeping.gated(problem, gates, control)?;
        count += count_with(problem, &part, spare_gates - 1, budget, share, control)?;
    }
    Ok(count)
}

/// The parts of one of the `shards` into which the part with these gates is shared out.
pub fn shard(
    problem: &Problem,
    sweeping: &Sweeping,
    gates: Part,
    shards: Range<u32>,
    index: u32,
    control: &Control,
) -> Outcome<Vec<Part>> {
    if !shards.contains(&index) {
        return Ok(Vec::new());
    }
    let thirds = if shards.len() > 1 { thirds(problem, sweeping, &gates, control)? } else { None };
    let Some(thirds) = thirds else {
        return Ok(Vec::from_iter((index == shards.start).then_some(gates)));
    };
    let total = thirds.iter().map(|third| third.1).sum::<f64>().max(f64::MIN_POSITIVE);
    let boundary = |work: f64| shards.start + (work / total * shards.len() as f64).round() as u32;
    let mut parts = Vec::new();
    let mut before = 0.0;
    for (gates, work) in thirds {
        // A third too small for a shard of its own joins a neighbour's.
        let first = boundary(before).min(shards.end - 1);
        before += work;
        let own = first..boundary(before).clamp(first + 1, shards.end);
        parts.extend(shard(problem, sweeping, gates, own, index, control)?);
    }
    Ok(parts)
}
