//! Murray's testing procedure for any matrix: the orders in which its quartes link into a magic
//! tour.
//!
//! The matrix fixes each line's N, and so the X that it needs, (260 − N) / 4. An irregular quarte
//! may meet a line twice or not at all, so the lines do not move together as in a regular tour, and
//! each has its own account.

use super::layout::has_several;
use crate::magic::bits;
use crate::magic::links::Links;
use crate::magic::regular::Matrix;
use crate::run::Outcome;
use std::array::from_fn;

/// 1 in each byte.
const ONES: u64 = u64::MAX / 255;

/// A byte for each rank, and a byte for each file.
type Lines = [u64; 2];

/// Visits the cells of every magic tour on the matrix.
pub fn link(matrix: &Matrix, visit: &mut dyn FnMut(&[u8]) -> Outcome<()>) -> Outcome<()> {
    let mut shares = [[0; 2]; 16];
    let mut n = [0u64; 2];
    for (index, quarte) in matrix.iter().enumerate() {
        for (place, cell) in (1..).zip(quarte) {
            for (side, line) in [cell / 8, cell % 8].into_iter().enumerate() {
                shares[index][side] += 1 << (8 * line);
                n[side] += place << (8 * line);
            }
        }
    }
    if (n[0] | n[1]) & (3 * ONES) != 0 {
        return Ok(());
    }
    let Links { successors, predecessors } = Links::of(matrix);
    let [successors, predecessors] = [successors, predecessors].map(|sets| sets.map(u64::from));
    let firsts =
        predecessors.iter().position(|&links| links == 0).map_or(0xffff, |first| 1 << first);
    let mut walk = Walk { matrix, shares, successors, predecessors, order: [0; 16], visit };
    walk.extend(0, firsts, 0xffff, n.map(|n| 65 * ONES - n / 4), [8 * ONES; 2])
}

/// Whether no byte of `low` exceeds its byte of `high`. Those of `high` are below 128 and those of
/// `low` no more.
#[inline]
fn at_most(low: u64, high: u64) -> bool {
    const GUARDS: u64 = 128 * ONES;
    ((high | GUARDS) - low) & GUARDS == GUARDS
}

/// A depth-first search on one matrix. A set of quartes has one bit for each.
struct Walk<'a> {
    matrix: &'a Matrix,
    /// How often each quarte meets each line.
    shares: [Lines; 16],
    successors: [u64; 16],
    predecessors: [u64; 16],
    order: [usize; 16],
    visit: &'a mut dyn FnMut(&[u8]) -> Outcome<()>,
}

impl Walk<'_> {
    /// Tries each of `choices` at place `x`, while the lines lack `debts` of their X and have
    /// `blanks` cells to come.
    fn extend(
        &mut self,
        x: u64,
        choices: u64,
        unused: u64,
        debts: Lines,
        blanks: Lines,
    ) -> Outcome<()> {
        for quarte in bits(choices) {
            let share = self.shares[quarte];
            let blanks: Lines = from_fn(|side| blanks[side] - share[side]);
            // Each cell still to come adds more than x, and at most 15.
            let payable = |side: usize| {
                let paid = share[side] * x;
                at_most(paid + blanks[side] * (x + 1), debts[side])
                    && at_most(debts[side], paid + blanks[side] * 15)
            };
            if !(payable(0) && payable(1)) {
                continue;
            }
            self.order[x as usize] = quarte;
            let unused = unused ^ 1 << quarte;
            if unused == 0 {
                return (self.visit)(self.order.map(|quarte| self.matrix[quarte]).as_flattened());
            }
            // A quarte that no unused one leads to must come next; one that leads to no unused one
            // must come last.
            let (next, last) = bits(unused).fold((unused, unused), |(next, last), other| {
                (next & !self.successors[other], last & !self.predecessors[other])
            });
            let choices = self.successors[quarte] & if next == 0 { unused } else { next };
            if choices != 0 && !has_several(next) && !has_several(last) {
                self.extend(
                    x + 1,
                    choices,
                    unused,
                    from_fn(|side| debts[side] - share[side] * x),
                    blanks,
                )?;
            }
        }
        Ok(())
    }
}
