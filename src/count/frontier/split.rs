//! A sweep in parts, each of which needs less memory and can be run alone.
//!
//! A frontier vertex has no, one or two edges by some turn, so three [`Gate`]s share out the
//! circuits. A part's layers are smaller only while that vertex is on the frontier. So the parts
//! take longer in all than the whole, and the more so the longer the sweep stays wide.

use super::budget::Budget;
use super::forecast::Outlook;
use super::meter::Share;
use super::order::Gate;
use crate::graph::{Problem, Vertex};
use crate::run::{Control, Halt, Outcome, Undecided};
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

/// The three parts of a part, each with its share of the work.
pub type Thirds = [(Part, f64); 3];

/// A count that can be run whole, or divided by gates.
pub trait Divisible {
    fn outlook(&self) -> &Outlook;
    /// The vertices in turn, and whatever else gives the gates their meaning.
    fn signature(&self) -> &[Vertex];
    fn gates(&self) -> &[Gate];
    /// The part that passes these gates, which include its own.
    fn gated(
        &self,
        problem: &Problem,
        gates: Part,
        control: &Control,
    ) -> Outcome<Box<dyn Divisible>>;
    /// The best way to divide the part with these gates, if there is one.
    fn thirds(
        &self,
        problem: &Problem,
        gates: &[Gate],
        control: &Control,
    ) -> Outcome<Option<Thirds>>;
    fn count(&self, budget: Budget, share: Share, control: &Control) -> Outcome<UBig>;

    /// A range is never divided.
    fn is_range(&self) -> bool {
        false
    }
}

/// Whether [`count`] will try parts.
pub fn is_worthwhile(sweeping: &dyn Divisible, budget: Budget) -> bool {
    !sweeping.is_range() && sweeping.outlook().size.bytes <= MOST_SHRINKING * budget.cap() as f64
}

/// The time that [`count`] will take, from a few parts spread through the work.
pub fn seconds(
    problem: &Problem,
    sweeping: &dyn Divisible,
    budget: Budget,
    control: &Control,
) -> Outcome<f64> {
    let fits = |part: &dyn Divisible| part.outlook().size.bytes <= budget.cap() as f64;
    if fits(sweeping) || !is_worthwhile(sweeping, budget) {
        return Ok(sweeping.outlook().seconds);
    }
    let mut total = 0.0;
    for sample in 0..SAMPLED_PARTS {
        // Where the part lies in the work of the one that holds it, and its share of the whole.
        let mut place = (f64::from(sample) + 0.5) / f64::from(SAMPLED_PARTS);
        let mut share = 1.0;
        let mut part = sweeping.gated(problem, sweeping.gates().to_vec(), control)?;
        for _ in 0..MOST_GATES {
            let thirds = if fits(&*part) {
                None
            } else {
                sweeping.thirds(problem, part.gates(), control)?
            };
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
        total += part.outlook().seconds / share;
    }
    Ok(total / f64::from(SAMPLED_PARTS))
}

/// Counts the circuits, in parts if the whole is expected to pass the cap, or is found to.
pub fn count(
    problem: &Problem,
    sweeping: &dyn Divisible,
    budget: Budget,
    share: Share,
    control: &Control,
) -> Outcome<UBig> {
    let gates = if is_worthwhile(sweeping, budget) { MOST_GATES } else { 0 };
    count_with(problem, sweeping, gates, budget, share, control)
}

fn count_with(
    problem: &Problem,
    sweeping: &dyn Divisible,
    spare_gates: usize,
    budget: Budget,
    share: Share,
    control: &Control,
) -> Outcome<UBig> {
    let full = Undecided::MemoryCap { megabytes: budget.megabytes, drawing: false };
    if spare_gates == 0 || sweeping.outlook().size.bytes <= budget.cap() as f64 {
        match sweeping.count(budget, share, control) {
            Err(Halt::Undecided(Undecided::MemoryCap { .. })) if spare_gates > 0 => {}
            outcome => return outcome,
        }
    }
    let parts = sweeping.thirds(problem, sweeping.gates(), control)?.ok_or(full)?;
    let shares = share.divided(parts.iter().map(|part| part.1));
    let mut count = UBig::ZERO;
    for ((gates, _), share) in parts.into_iter().zip(shares) {
        let part = sweeping.gated(problem, gates, control)?;
        count += count_with(problem, &*part, spare_gates - 1, budget, share, control)?;
    }
    Ok(count)
}

/// The parts of one of the `shards` into which the part with these gates is shared out.
pub fn shard(
    problem: &Problem,
    sweeping: &dyn Divisible,
    gates: Part,
    shards: Range<u32>,
    index: u32,
    control: &Control,
) -> Outcome<Vec<Part>> {
    if !shards.contains(&index) {
        return Ok(Vec::new());
    }
    let thirds = if shards.len() > 1 { sweeping.thirds(problem, &gates, control)? } else { None };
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
