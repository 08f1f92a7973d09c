//! Recurrences for the 4×n counts, derived from the automaton and proved for every n.
//!
//! Write h(a, b) for the half-tours with a files before the inner end and b after it.
//!
//! 1. If a recurrence holds at one place for the sweep's whole vector of counts, it holds from
//!    there on, since each vector is the same linear image of the one before. So h obeys it in a
//!    and, by reflection, in b.
//! 2. A product of two solutions of that recurrence obeys its symmetric square R, whose roots are
//!    the products of two of its roots. The symmetric tours, h(k − 1, k + 1), are a sum of such
//!    products.
//! 3. The sum of h(a, b + 2)·h(a + 2, b) over a + b = n − 3 is a sum of convolutions of two such
//!    products, so its generating function has the denominator R².

use super::automaton::Automaton;
use super::sweep::{Sweep, by_inner_end, linked};
use crate::count::series::{Recurrence, Series};
use crate::run::{Control, Outcome};
use dashu_int::IBig;

pub struct Recurrences {
    /// Holds for h(a, b) in a and in b.
    half_tours: Recurrence,
    /// Holds for any product of two solutions of `half_tours`.
    products: Recurrence,
    /// h(a, b) for enough a to start either series, and enough b for `half_tours` to give the rest.
    table: Vec<Vec<IBig>>,
}

impl Recurrences {
    pub fn derive(automaton: &Automaton, control: &Control) -> Outcome<Self> {
        // Long enough for a recurrence to show itself twice over. The dimension of the vectors
        // bounds the doubling.
        let mut files = 64;
        let (sweep, half_tours) = loop {
            let sweep = Sweep::new(automaton, files, control)?;
            match Recurrence::common(&sweep.before, files / 2, control)? {
                Some(recurrence) => break (sweep, recurrence),
                None => files *= 2,
            }
            assert!(
                files <= 8 * automaton.states.max(64),
                "no recurrence within the dimension bound"
            );
        };
        let products = half_tours.symmetric_square(control)?;
        let corner = half_tours.length();
        let size = 2 * products.length() + 3;
        let mut table = vec![Vec::new(); size];
        for b in 0..corner {
            control.check()?;
            let mut column = (0..corner).map(|a| sweep.half_tours(a, b)).collect();
            half_tours.extend(&mut column, size);
            table.iter_mut().zip(column).for_each(|(row, count)| row.push(count));
        }
        Ok(Self { half_tours, products, table })
    }

    /// So many first terms fix any sum of multiples of the two series, taken by n.
    pub fn bound(&self) -> usize {
        let linked = 2 * self.products.length() + 3;
        let symmetric = 2 * (self.products.length() + 1) + 1;
        linked + symmetric
    }

    /// The series of [`linked`], by n.
    pub fn linked(&self, control: &Control) -> Outcome<Series> {
        let recurrence = self.products.convolved_with_itself().delayed(3);
        let size = recurrence.length();
        let table = self.triangle(size, control)?;
        let mut terms = Vec::new();
        for n in 0..size {
            control.check()?;
            terms.push(linked(&by_inner_end(n, |left, right| table[right][left].clone())));
        }
        Ok(Series::new(recurrence, terms))
    }

    /// The series of symmetric tours on 2k + 1 files, by k.
    pub fn symmetric(&self, control: &Control) -> Outcome<Series> {
        let recurrence = self.products.clone().delayed(1);
        let size = recurrence.length();
        let table = self.triangle(2 * size + 1, control)?;
        let terms = (0..size)
            .map(|k| if k == 0 { IBig::ZERO } else { table[k + 1][k - 1].clone() })
            .collect();
        Ok(Series::new(recurrence, terms))
    }

    /// h(a, b) for b ≤ a and a + b < `size`, at least.
    fn triangle(&self, size: usize, control: &Control) -> Outcome<Vec<Vec<IBig>>> {
        let mut table = self.table.clone();
        for (a, row) in table.iter_mut().enumerate().take(size) {
            control.check()?;
            self.half_tours.extend(row, (a + 1).min(size - a));
        }
        Ok(table)
    }
}

/// A number of bits that holds the total of all half-tours on `files` files, or on fewer.
///
/// A half-tour is a walk, and a walk is a run of shorter walks, each from wherever the last one
/// stopped.
pub fn half_tour_bits(automaton: &Automaton, files: usize) -> f64 {
    // As long as will keep the counts within the range of a float.
    const STRETCH: usize = 512;
    let mut walks = vec![1.0; automaton.states];
    let mut most = 1.0f64;
    for _ in 0..STRETCH {
        let mut longer = vec![0.0; automaton.states];
        automaton.transitions.iter().for_each(|t| longer[t.from] += walks[t.to]);
        walks = longer;
        most = walks.iter().fold(most, |most, &count| most.max(count));
    }
    // Two bits for the choice of start, and one to cover rounding.
    most.log2() * files.div_ceil(STRETCH) as f64 + 3.0
}
