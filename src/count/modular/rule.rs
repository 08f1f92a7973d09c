//! Linear recurrences modulo one number: the shortest that some terms obey, and a distant term.

use super::Modulus;
use crate::run::{Control, Outcome};

/// Σ `coefficients[j]`·a(n − j) = 0 for every n from [`Self::length`] on, counted from 0.
pub struct Rule {
    pub modulus: Modulus,
    /// The first is 1. Zeros at the end delay the place from which it holds.
    pub coefficients: Vec<u64>,
}

impl Rule {
    pub fn length(&self) -> usize {
        self.coefficients.len() - 1
    }

    /// By the method of Berlekamp and Massey. `None` if it would have to divide by a factor of the
    /// modulus, which never happens with a prime.
    pub fn shortest(terms: &[u64], modulus: Modulus, control: &Control) -> Outcome<Option<Self>> {
        let backwards = Vec::from_iter(terms.iter().rev().copied());
        let [mut current, mut previous, mut spare] = [(); 3].map(|()| {
            let mut polynomial = Vec::with_capacity(terms.len() + 1);
            polynomial.push(1 % modulus.0);
            polynomial
        });
        let mut previous_inverse = 1;
        let mut gap = 0;
        for place in (0..terms.len()).rev() {
            control.check()?;
            gap += 1;
            let error = modulus.dot(&current, &backwards[place..]);
            if error == 0 {
                continue;
            }
            let grows = previous.len() + gap > current.len();
            if grows {
                spare.clone_from(&current);
                current.resize(previous.len() + gap, 0);
            }
            let scale = modulus.mul(error, previous_inverse);
            modulus.take_multiples(&mut current[gap..], scale, &previous);
            if grows {
                let Some(inverse) = modulus.inverse(error) else { return Ok(None) };
                std::mem::swap(&mut previous, &mut spare);
                (previous_inverse, gap) = (inverse, 0);
            }
        }
        Ok(Some(Self { modulus, coefficients: current }))
    }

    /// The first terms of the product with the series of `terms`. They are 0 wherever it holds.
    fn residuals(&self, terms: &[u64]) -> Vec<u64> {
        let backwards = Vec::from_iter(terms.iter().rev().copied());
        let at = |place| self.modulus.dot(&self.coefficients, &backwards[place..]);
        (0..terms.len()).rev().map(at).collect()
    }

    pub fn holds_for(&self, terms: &[u64]) -> bool {
        self.residuals(terms).iter().skip(self.length()).all(|&residual| residual == 0)
    }

    /// The term at `place` of the solution that begins with `terms`. As Bostan and Mori do, it
    /// multiplies P(x)/Q(x) above and below by Q(−x), and keeps every second coefficient.
    pub fn term(&self, terms: &[u64], mut place: u64, control: &Control) -> Outcome<u64> {
        let mut numerator = self.residuals(&terms[..self.length()]);
        let mut denominator = self.coefficients.clone();
        let halvings = u64::from(u64::BITS - place.leading_zeros());
        for done in 1..=halvings {
            let parity = (place % 2) as usize;
            numerator = self.half_product(&numerator, &denominator, parity, control)?;
            denominator = self.half_product(&denominator, &denominator, 0, control)?;
            place /= 2;
            control.advance(done, halvings);
        }
        Ok(numerator.first().copied().unwrap_or(0))
    }

    /// The even or the odd coefficients of a(x)·b(−x).
    fn half_product(
        &self,
        a: &[u64],
        b: &[u64],
        parity: usize,
        control: &Control,
    ) -> Outcome<Vec<u64>> {
        let modulus = self.modulus;
        let signed =
            |(power, &c): (usize, &u64)| if power % 2 == 1 { modulus.sub(0, c) } else { c };
        let backwards = Vec::from_iter(b.iter().enumerate().map(signed).rev());
        let degree = b.len() - 1;
        let at = |power: usize| {
            control.check()?;
            let first = power.saturating_sub(degree);
            Ok(modulus.dot(&a[first..], &backwards[degree + first - power..]))
        };
        (parity..a.len() + degree).step_by(2).map(at).collect()
    }
}
