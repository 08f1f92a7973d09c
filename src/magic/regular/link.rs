//! Murray's testing procedure: the orders in which a matrix's quartes link into a tour with X = 60
//! on every line.
//!
//! A regular quarte adds its x, its place in the tour, once to each line of its quadrant. So X = 60
//! everywhere exactly when the x's of the upper half add up to 60 and so do those of the left half;
//! all sixteen add up to 120.

use super::matrix::Matrix;
use crate::magic::bits;
use crate::magic::links::Links;
use crate::run::Outcome;

const X: usize = 60;

/// How many quartes of each quadrant are still to come is a number in base 5, with these place
/// values.
const PLACES: [usize; 4] = [1, 5, 25, 125];
const ALL_TO_COME: usize = 624;

/// What is the same for every matrix.
pub struct Linker {
    /// Bit `left` of `payable[to_come][upper]` is set if the quartes to come, in some order and
    /// ignoring links, add exactly `upper` to the upper half's X and `left` to the left half's.
    payable: Vec<[u64; 64]>,
}

impl Linker {
    pub fn new() -> Self {
        let mut payable = vec![[0u64; 64]; ALL_TO_COME + 1];
        payable[0][0] = 1;
        for to_come in 1..=ALL_TO_COME {
            let counts = PLACES.map(|place| to_come / place % 5);
            let x = 16 - counts.iter().sum::<usize>();
            let (earlier, later) = payable.split_at_mut(to_come);
            for quadrant in (0..4).filter(|&quadrant| counts[quadrant] > 0) {
                let (upper, left) = shares(quadrant, x);
                for (sums, rest) in
                    later[0][upper..].iter_mut().zip(&earlier[to_come - PLACES[quadrant]])
                {
                    *sums |= rest << left;
                }
            }
        }
        Self { payable }
    }

    /// Visits the cells of every magic tour on the matrix.
    pub fn link(
        &self,
        matrix: &Matrix,
        visit: &mut dyn FnMut(&[u8]) -> Outcome<()>,
    ) -> Outcome<()> {
        let Links { successors, predecessors } = Links::of(matrix);
        // Only the last quarte can do without a successor, and only the first without a
        // predecessor.
        if [successors, predecessors]
            .iter()
            .any(|links| links.iter().filter(|&&set| set == 0).count() > 1)
        {
            return Ok(());
        }
        let after = Unions::new(&successors);
        let before = Unions::new(&predecessors);
        let mut walk = Walk {
            payable: &self.payable,
            matrix,
            successors,
            after,
            before,
            order: [0; 16],
            visit,
        };
        walk.extend(0, u16::MAX, u16::MAX, Debt { to_come: ALL_TO_COME, upper: X, left: X })
    }
}

/// What a quarte at place `x` adds to the X of the upper half and of the left half.
#[inline]
fn shares(quadrant: usize, x: usize) -> (usize, usize) {
    (if quadrant < 2 { x } else { 0 }, if quadrant.is_multiple_of(2) { x } else { 0 })
}

/// What the quartes to come must still add to X.
#[derive(Clone, Copy)]
struct Debt {
    to_come: usize,
    upper: usize,
    left: usize,
}

/// The quartes linked to any of a set, looked up by the set's two bytes.
struct Unions([[u16; 256]; 2]);

impl Unions {
    fn new(links: &[u16; 16]) -> Self {
        let mut tables = [[0; 256]; 2];
        for (table, links) in tables.iter_mut().zip(links.as_chunks::<8>().0) {
            for (bit, link) in links.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | link);
            }
        }
        Self(tables)
    }

    #[inline]
    fn of(&self, set: u16) -> u16 {
        self.0[0][usize::from(set & 255)] | self.0[1][usize::from(set >> 8)]
    }
}

/// A depth-first search on one matrix. A set of quartes has one bit for each.
struct Walk<'a> {
    payable: &'a [[u64; 64]],
    matrix: &'a Matrix,
    successors: [u16; 16],
    after: Unions,
    before: Unions,
    order: [usize; 16],
    visit: &'a mut dyn FnMut(&[u8]) -> Outcome<()>,
}

impl Walk<'_> {
    /// Tries each of `choices` at place `x`.
    fn extend(&mut self, x: usize, choices: u16, unused: u16, debt: Debt) -> Outcome<()> {
        for quarte in bits(choices.into()) {
            let (upper, left) = shares(quarte / 4, x);
            let (Some(upper), Some(left)) =
                (debt.upper.checked_sub(upper), debt.left.checked_sub(left))
            else {
                continue;
            };
            let to_come = debt.to_come - PLACES[quarte / 4];
            if self.payable[to_come][upper] >> left & 1 == 0 {
                continue;
            }
            self.order[x] = quarte;
            let unused = unused ^ 1 << quarte;
            if unused == 0 {
                return (self.visit)(self.order.map(|quarte| self.matrix[quarte]).as_flattened());
            }
            // A quarte that no unused one leads to must come next; one that leads to no unused one
            // must come last.
            let next = unused & !self.after.of(unused);
            let last = unused & !self.before.of(unused);
            if has_several(next) || has_several(last) {
                continue;
            }
            let choices = self.successors[quarte] & if next == 0 { unused } else { next };
            if choices != 0 {
                self.extend(x + 1, choices, unused, Debt { to_come, upper, left })?;
            }
        }
        Ok(())
    }
}

#[inline]
fn has_several(set: u16) -> bool {
    set & set.wrapping_sub(1) != 0
}
