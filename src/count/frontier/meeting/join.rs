//! The circuits that two halves make where they meet.

use super::layer::Layer;
use super::middle::Middle;
use super::rings::{Bench, Joiner};
use crate::count::frontier::meter::Share;
use crate::run::{Control, Outcome};
use dashu_int::UBig;
use rayon::prelude::*;

/// The patterns are joined in this many stretches, for the progress bar.
const STRETCHES: usize = 20;
/// A thread takes no more patterns than this, since a few of them have most of the work.
const MOST_AT_ONCE: usize = 512;

/// Each leader is joined to its partner.
pub fn circuits(
    [near, far]: [&Layer; 2],
    middle: &Middle,
    joiner: &Joiner,
    share: Share,
    control: &Control,
) -> Outcome<UBig> {
    let join = |bench: &mut Bench, index: usize| {
        let pattern = near.patterns[index];
        let times = u128::from(middle.times(pattern));
        let ends = middle.ends(pattern);
        // Halves with no loose end cannot be joined.
        if times == 0 || ends.pairs == 0 {
            return Ok(0);
        }
        let Ok(other) = far.patterns.binary_search(&middle.partner(pattern)) else { return Ok(0) };
        Ok(times * joiner.blocks(near.block(index), far.block(other), ends, bench)?)
    };
    let mut total = UBig::ZERO;
    let start =
        |stretch: usize| (near.patterns.len() as u64 * stretch as u64 / STRETCHES as u64) as usize;
    for stretch in 0..STRETCHES {
        let joined = (start(stretch)..start(stretch + 1))
            .into_par_iter()
            .with_max_len(MOST_AT_ONCE)
            .map_init(Bench::default, join);
        let sum: Outcome<u128> = joined.try_reduce(|| 0, |a, b| Ok(a + b));
        total += sum?;
        share.report((stretch + 1) as f64 / STRETCHES as f64, control);
    }
    Ok(total)
}
