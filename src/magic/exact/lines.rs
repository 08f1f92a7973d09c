//! The rule of the sums: what a line's other cells must take at least, no one cell can have.

use super::lanes::{Lanes, above, every, pick, unrolled};
use super::node::{Node, WAYS, parity};
use super::rules::Rules;
use fearless_simd::prelude::*;

/// A line's sum when the numbers run from 0 to 63. It fits a byte, and a sum that saturates is too
/// great.
const MAGIC: u8 = 252;

/// The room that each line is taken to have beyond its own. The tour passes through an inner line
/// often, and so seldom fails it. These numbers made a sample of the census smallest.
const EASE: [u8; 8] = [0, 4, 20, 45, 45, 20, 4, 0];

/// How near the lines are to being too great.
pub struct Slack<S: Simd> {
    /// Not zero where some line cannot reach its sum.
    pub excess: Lanes<S>,
    /// For each way, the mean of what its two fullest lines have to spare.
    pub room: [Lanes<S>; WAYS],
}

/// Narrows the intervals.
#[inline(always)]
pub fn narrow<S: Simd>(simd: S, nodes: &mut Node<Lanes<S>>, rules: &Rules) -> Slack<S> {
    let mut most = every(simd, 0);
    let mut fullest = [most; WAYS];
    let mut next_fullest = [most; WAYS];
    unrolled!((lines, across, along) in [(rules.ranks, 8, 1), (rules.files, 1, 8)] {
        for pair in 0..4 {
            // In pairs, so that the colour of each cell is a constant.
            unrolled!(line in [2 * pair, 2 * pair + 1] {
                if lines >> line & 1 == 1 {
                    let sum = narrow_line(simd, nodes, rules, line * across, along);
                    unrolled!(way in [0, 1] {
                        most = most.max(sum[way]);
                        let eased = sum[way].saturating_sub(every(simd, EASE[line]));
                        next_fullest[way] = next_fullest[way].max(fullest[way].min(eased));
                        fullest[way] = fullest[way].max(eased);
                    });
                }
            });
        }
    });
    let magic = every(simd, MAGIC);
    let mut room = fullest;
    unrolled!(way in [0, 1] {
        room[way] = ((magic - fullest[way]) >> 1) + ((magic - next_fullest[way]) >> 1);
    });
    Slack { excess: most.saturating_sub(magic), room }
}

/// Returns the line's least sum in each way.
#[inline(always)]
fn narrow_line<S: Simd>(
    simd: S,
    nodes: &mut Node<Lanes<S>>,
    rules: &Rules,
    first: usize,
    step: usize,
) -> [Lanes<S>; WAYS] {
    let zero = every(simd, 0);
    let one = every(simd, 1);
    let mut least = [[zero; 8]; WAYS];
    unrolled!(i in [0, 1, 2, 3, 4, 5, 6, 7] {
        unrolled!(way in [0, 1] { least[way][i] = nodes.least[way][first + i * step] });
    });
    let (sum, crowded) = spaced(simd, least, if rules.spacing { 2 } else { 0 });
    // Without a cell, the others take at least the sum less the greater of its own bound and
    // `crowded`. The cell has at most the rest of 252, and in the other way at least 63 less that.
    // Both differences are rounded up to the cell's parity there, which is not its parity here.
    let mut over = sum;
    let mut cap = [[zero; 2]; WAYS];
    unrolled!(way in [0, 1] {
        let exact = sum[way].saturating_sub(every(simd, MAGIC - 63));
        let uncrowded = exact.saturating_sub(crowded[way]);
        over[way] = exact | one;
        cap[way] = [(uncrowded + one) & !one, uncrowded | one];
    });
    unrolled!(i in [0, 1, 2, 3, 4, 5, 6, 7] {
        let cell = first + i * step;
        let least = [nodes.least[0][cell], nodes.least[1][cell]];
        unrolled!(way in [0, 1] {
            let cap = cap[way][usize::from(parity(1 - way, cell))];
            let bound = over[way].saturating_sub(least[way]).min(cap);
            nodes.least[1 - way][cell] = least[1 - way].max(bound);
        });
    });
    sum
}

/// A knight leaves its rank and file at every move, so the numbers in a line have a gap of 2 or
/// more. Returns, for each way, the least sum of such numbers with these bounds, and the greatest
/// of them that had to be raised.
#[inline(always)]
fn spaced<S: Simd>(
    simd: S,
    mut least: [[Lanes<S>; 8]; WAYS],
    gap: u8,
) -> ([Lanes<S>; WAYS], [Lanes<S>; WAYS]) {
    // Batcher's sorting network.
    unrolled!((i, j) in [
        (0, 1), (2, 3), (4, 5), (6, 7), (0, 2), (1, 3), (4, 6), (5, 7), (1, 2), (5, 6),
        (0, 4), (1, 5), (2, 6), (3, 7), (2, 4), (3, 5), (1, 2), (3, 4), (5, 6)
    ] {
        unrolled!(way in [0, 1] {
            (least[way][i], least[way][j]) = (least[way][i].min(least[way][j]),
                least[way][i].max(least[way][j]));
        });
    });
    let mut last = [least[0][0], least[1][0]];
    let mut sum = last;
    let mut crowded = [every(simd, 0); WAYS];
    unrolled!(i in [1, 2, 3, 4, 5, 6, 7] {
        unrolled!(way in [0, 1] {
            let clear = last[way] + every(simd, gap);
            crowded[way] = pick(above(simd, clear, least[way][i]), clear, crowded[way]);
            last[way] = clear.max(least[way][i]);
            sum[way] = sum[way].saturating_add(last[way]);
        });
    });
    (sum, crowded)
}
