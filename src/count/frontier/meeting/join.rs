//! The circuits that two halves make where they meet. A pattern meets just one other, its
//! **partner**, which gives each middle cell the moves that it lacks.

use super::layer::Layer;
use super::rings::{Bench, Ends, Joiner};
use super::splices::Splices;
use crate::count::frontier::dense::{Pattern, ends};
use crate::count::frontier::meter::Share;
use crate::run::{Control, Outcome};
use dashu_int::UBig;
use rayon::prelude::*;
use std::cmp::Ordering;

/// The patterns are joined in this many stretches, for the progress bar.
const STRETCHES: usize = 20;
/// A thread takes no more patterns than this, since a few of them have most of the work.
const MOST_AT_ONCE: usize = 512;

/// The digits where the halves meet. The reflection reverses those of the cells, and leaves the
/// hub's the lowest.
#[derive(Clone, Copy)]
pub struct Middle {
    pub cells: u32,
    pub has_hub: bool,
}

impl Middle {
    fn partner(self, pattern: Pattern) -> Pattern {
        let hub_bits = 2 * u32::from(self.has_hub);
        let lacking = |shift: u32| 2 - (pattern >> shift & 3);
        let cells = (0..self.cells).fold(0, |all, cell| all << 2 | lacking(hub_bits + 2 * cell));
        cells << hub_bits | if self.has_hub { lacking(0) } else { 0 }
    }
}

/// A pattern and its partner make as many circuits either way round. So the lesser is joined, and
/// counted twice.
pub fn circuits(
    [near, far]: [&Layer; 2],
    middle: Middle,
    splices: &Splices,
    share: Share,
    control: &Control,
) -> Outcome<UBig> {
    let joiner = Joiner::new(splices, control);
    let join = |bench: &mut Bench, index: usize| {
        let pattern = near.patterns[index];
        let partner = middle.partner(pattern);
        let times = match pattern.cmp(&partner) {
            // Halves with no loose end cannot be joined.
            _ if ends(pattern) == 0 => return Ok(0),
            Ordering::Less => 2,
            Ordering::Equal => 1,
            Ordering::Greater => return Ok(0),
        };
        let Ok(other) = far.patterns.binary_search(&partner) else { return Ok(0) };
        let ends =
            Ends { pairs: ends(pattern) as usize / 2, has_hub: middle.has_hub && pattern & 1 == 1 };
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
