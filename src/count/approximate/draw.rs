//! Tours at random, from a board whose tours are too many to number.
//!
//! Within a run, a tour is picked by its weight, and the run is kept with the chance of its estimate
//! over a ceiling. Every tour would then be exactly as likely, if no estimate ever passed the ceiling.
//! Nothing proves that, so the tours are called only nearly uniform.

use super::large::Large;
use super::population::fraction;
use super::sampler::{Run, Sample, Sampler};
use crate::run::{Control, Outcome, scrambled};
use std::ops::ControlFlow;

/// The ceiling is so many times the greatest of so many runs that are made for the purpose.
const HEADROOM: f64 = 1.5;
const PILOT_RUNS: u64 = 8;
/// While some of those have no tour, they are made so much larger, up to so many steps in all.
const GROWTH: u32 = 4;
const MOST_PILOT_STEPS: u64 = 2_000_000_000;
/// Even on a small board a run has this many blocks, so that its estimate varies little.
const FEWEST_BLOCKS: u32 = 2;
/// The pilots' streams are their numbers of blocks.
const DRAWING_STREAM: u32 = 0;

/// Visits independent tours until it is told to stop. False, with none visited, if they are too
/// rare to be sampled.
pub fn draw(
    sampler: &Sampler,
    seed: u32,
    visit: &mut dyn FnMut(&Sample) -> Outcome<ControlFlow<()>>,
    control: &Control,
) -> Outcome<bool> {
    let Some((blocks, ceiling)) = pilot(sampler, control)? else { return Ok(false) };
    let mut luck = scrambled(seed.into());
    let mut pick = |run: &Run| {
        let mut mark = fraction(&mut luck);
        // A run over the ceiling must not favour its first samples.
        let estimate = sampler.estimate(run);
        let unit = if estimate.over(ceiling) > 1.0 { estimate } else { ceiling };
        let is_marked = |sample: &Sample| {
            mark -= sample.weight.over(unit);
            mark < 0.0
        };
        let sample = sampler.samples(run).find(is_marked);
        sample.map_or(Ok(ControlFlow::Continue(())), |sample| visit(&sample))
    };
    sampler.each_run(DRAWING_STREAM, 0..u64::MAX, blocks, &mut pick, control)?;
    Ok(true)
}

/// The blocks of a run in which some sample is always a tour, and the ceiling.
fn pilot(sampler: &Sampler, control: &Control) -> Outcome<Option<(u32, Large)>> {
    let (likely, most) = sampler.blocks();
    let mut blocks = likely.max(FEWEST_BLOCKS).min(most);
    loop {
        let mut greatest = Large::ZERO;
        let mut is_barren = false;
        let mut note = |run: &Run| {
            let estimate = sampler.estimate(run);
            is_barren = estimate.is_zero();
            if greatest.is_zero() || estimate.over(greatest) > 1.0 {
                greatest = estimate;
            }
            Ok(if is_barren { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        };
        sampler.each_run(blocks, 0..PILOT_RUNS, blocks, &mut note, control)?;
        if !is_barren {
            return Ok(Some((blocks, greatest * HEADROOM)));
        }
        blocks *= GROWTH;
        if blocks > most || PILOT_RUNS * u64::from(blocks) * sampler.steps() > MOST_PILOT_STEPS {
            return Ok(None);
        }
    }
}
