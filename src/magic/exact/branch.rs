//! Choosing how to split a node, and carrying the choice out.

use super::lanes::{Lanes, above, equal, every, pick, unrolled};
use super::node::{Choice, Node, WAYS};
use super::rules::Rules;
use fearless_simd::prelude::*;

/// An end that has fewer numbers than this may yet be almost anywhere, which leaves every rule weak.
const UNDER_WAY: u8 = 6;

/// The bounds of all the cells, added up in four parts so that a round's gain in one seldom passes
/// a byte.
pub struct Totals<S: Simd>([Lanes<S>; 4]);

/// What becomes of each lane after a round.
pub struct Decision<S: Simd> {
    /// Not zero where some cell has no number left.
    pub empty: Lanes<S>,
    /// Zero where no cell can take the next number of some way.
    pub fewest: Lanes<S>,
    /// All ones where the node has two children.
    pub splits: Lanes<S>,
    pub children: [Choice<Lanes<S>>; 2],
}

/// Applies each node's choice to its bounds.
#[inline(always)]
pub fn descend<S: Simd>(simd: S, nodes: &mut Node<Lanes<S>>) -> Totals<S> {
    let (zero, Choice { cell: picked, places }) = (every(simd, 0), nodes.choice);
    let mut number = [zero; WAYS];
    let mut reverse = [zero; WAYS];
    unrolled!(way in [0, 1] {
        let idle = above(simd, zero, picked[way]);
        // No bound of a living node is all ones.
        number[way] = nodes.next[way] | idle;
        reverse[way] = (every(simd, 63) - nodes.next[way]) & places;
        nodes.next[way] -= places & !idle;
    });
    let mut totals = [zero; 4];
    let mut index = zero;
    for group in 0..16 {
        unrolled!(part in [0, 1, 2, 3] {
            let is_picked = [equal(simd, picked[0], index), equal(simd, picked[1], index)];
            unrolled!(way in [0, 1] {
                let least = &mut nodes.least[way][4 * group + part];
                // All ones is −1, so a cell that loses the number moves on to the next of its
                // colour.
                let loses = equal(simd, *least, number[way]) & (is_picked[way] ^ places);
                *least = (*least - loses - loses).max(is_picked[1 - way] & reverse[1 - way]);
                totals[part] += *least;
            });
            index += every(simd, 1);
        });
    }
    Totals(totals)
}

/// A number with just one cell is placed. Otherwise a node whose round gained little is split, on
/// the next number of the way that is nearer to failing; and any other node has another round.
#[inline(always)]
pub fn decide<S: Simd>(
    simd: S,
    nodes: &Node<Lanes<S>>,
    before: Totals<S>,
    room: [Lanes<S>; WAYS],
    rules: &Rules,
) -> Decision<S> {
    let zero = every(simd, 0);
    let one = every(simd, 1);
    let mut most = zero;
    let mut totals = [zero; 4];
    let mut index = zero;
    // For each way, how many cells can take the next number, the last of them, and their sum.
    let mut count = [zero; WAYS];
    let mut last = [zero; WAYS];
    let mut sum = [zero; WAYS];
    for group in 0..16 {
        unrolled!(part in [0, 1, 2, 3] {
            let least = [nodes.least[0][4 * group + part], nodes.least[1][4 * group + part]];
            let both = least[0].saturating_add(least[1]);
            (most, totals[part]) = (most.max(both), totals[part] + both);
            unrolled!(way in [0, 1] {
                let can = equal(simd, least[way], nodes.next[way]);
                (count[way], last[way], sum[way]) = (count[way] - can, last[way].max(can & index),
                    sum[way] + (can & index));
            });
            index += one;
        });
    }
    let mut gain = zero;
    unrolled!(part in [0, 1, 2, 3] { gain = gain.saturating_add(totals[part] - before.0[part]) });

    let forced = [equal(simd, count[0], one), equal(simd, count[1], one)];
    let splits =
        equal(simd, gain.saturating_sub(every(simd, rules.stall)) | forced[0] | forced[1], zero);
    // That is the way with less room in its lines, fewer cells for its next number, and more
    // numbers placed.
    let mut ease = room;
    unrolled!(way in [0, 1] {
        ease[way] = room[way].saturating_add(count[way] + count[way] + nodes.next[1 - way]);
    });
    // But until both ends are under way it is the one with fewer cells, or else with fewer numbers.
    let is_early = above(simd, every(simd, UNDER_WAY), nodes.next[0].min(nodes.next[1]));
    let has_fewer = above(simd, count[0] - above(simd, nodes.next[0], nodes.next[1]), count[1]);
    let takes_second =
        pick(is_early, has_fewer, !equal(simd, ease[0].saturating_sub(ease[1]), zero));
    let idle = [!(forced[0] | splits & !takes_second), !(forced[1] | splits & takes_second)];
    // With two cells, to keep the number off one is to put it on the other, which saves a round.
    let is_pair = equal(simd, pick(takes_second, count[1], count[0]), every(simd, 2));
    let mut children =
        [Choice { cell: last, places: !zero }, Choice { cell: last, places: is_pair }];
    unrolled!(way in [0, 1] {
        children[1].cell[way] = pick(is_pair, sum[way] - last[way], last[way]) | idle[way];
        children[0].cell[way] |= idle[way];
    });
    let fewest = count[0].min(count[1]);
    Decision { empty: most.saturating_sub(every(simd, 63)), fewest, splits, children }
}
