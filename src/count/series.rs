//! Sequences of whole numbers that obey a linear recurrence with constant coefficients.
//!
//! A recurrence is guessed modulo primes, by the method of Berlekamp and Massey, but never trusted
//! until it has been checked in whole numbers.

use super::modular::{self, Lifting, Modulus, Rule};
use crate::run::{Control, Outcome};
use dashu_int::IBig;
use dashu_int::ops::BitTest;
use std::ops::Range;

/// Room for the primes that show a recurrence to have settled.
const SPARE_BITS: usize = 256;

/// The rule that Σ `coefficients[j]`·a(n − j) = 0 for every n from `length` on.
#[derive(Clone, Debug)]
pub struct Recurrence {
    /// The denominator of the generating function. The first is 1 and the last is not 0.
    coefficients: Vec<IBig>,
    /// How many first terms fix a solution; at least the order.
    length: usize,
}

impl Recurrence {
    /// From coefficients with zeros at their end, up to one more than its length.
    pub fn padded(mut coefficients: Vec<IBig>) -> Self {
        let length = coefficients.len() - 1;
        while coefficients.pop_if(|last| last.is_zero()).is_some() {}
        Self { coefficients, length }
    }

    pub fn coefficients(&self) -> &[IBig] {
        &self.coefficients
    }

    pub fn modulo(&self, modulus: Modulus) -> Rule {
        let mut coefficients = Vec::from_iter(self.coefficients.iter().map(|c| modulus.residue(c)));
        coefficients.resize(self.length + 1, 0);
        Rule { modulus, coefficients }
    }

    pub fn holds_for(&self, terms: &[IBig], control: &Control) -> Outcome<bool> {
        for place in self.length..terms.len() {
            control.check()?;
            if self.next(&terms[..place]) != terms[place] {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn order(&self) -> usize {
        self.coefficients.len() - 1
    }

    pub fn length(&self) -> usize {
        self.length
    }

    /// The shortest recurrence, if one of length up to `longest` is found, that every coordinate of
    /// these vectors obeys as far as they go. There must be at least twice that many vectors.
    pub fn common(
        vectors: &[Vec<IBig>],
        longest: usize,
        control: &Control,
    ) -> Outcome<Option<Self>> {
        let Some(recurrence) = Self::guess(vectors, longest, control)? else { return Ok(None) };
        for window in
            vectors[recurrence.length - recurrence.order()..].windows(recurrence.order() + 1)
        {
            control.check()?;
            let residual = |i| {
                window
                    .iter()
                    .rev()
                    .zip(&recurrence.coefficients)
                    .map(|(v, c)| c * &v[i])
                    .sum::<IBig>()
            };
            if (0..window[0].len()).any(|i: usize| !residual(i).is_zero()) {
                return Ok(None);
            }
        }
        Ok(Some(recurrence))
    }

    /// Lifts the recurrence from one prime after another until further primes change nothing.
    fn guess(vectors: &[Vec<IBig>], longest: usize, control: &Control) -> Outcome<Option<Self>> {
        // Arbitrary weights, so that no coordinate is likely to cancel another.
        let weights = || std::iter::successors(Some(1u32), |weight| Some(weight * 75 % 65537));
        let terms: Vec<IBig> =
            vectors.iter().map(|v| v.iter().zip(weights()).map(|(x, w)| x * w).sum()).collect();
        let widest = terms.iter().map(|term| term.bit_len()).max().unwrap_or(0);
        let mut lifting = Lifting::new();
        for prime in Modulus::primes() {
            let residues = Vec::from_iter(terms.iter().map(|term| prime.residue(term)));
            let rule = Rule::shortest(&residues, prime, control)?;
            let Some(rule) = rule.filter(|rule| rule.length() <= longest) else { break };
            lifting.take(&rule);
            if lifting.is_settled() {
                return Ok(Some(Self::padded(lifting.coefficients)));
            }
            // Fractions never settle. The bound only ends the search for them.
            if lifting.bits() > widest + longest + SPARE_BITS {
                break;
            }
        }
        Ok(None)
    }

    /// Continues a solution, given at least `length` terms of it, to at least `size` terms.
    pub fn extend(&self, terms: &mut Vec<IBig>, size: usize) {
        while terms.len() < size {
            terms.push(self.next(terms));
        }
    }

    fn next(&self, terms: &[IBig]) -> IBig {
        let pairs = self.coefficients[1..].iter().zip(terms.iter().rev());
        -pairs.filter(|(c, _)| !c.is_zero()).map(|(c, term)| c * term).sum::<IBig>()
    }

    /// The recurrence of a solution that is moved `places` later.
    pub fn delayed(self, places: usize) -> Self {
        Self { length: self.length + places, ..self }
    }

    /// The recurrence of any convolution of two solutions.
    pub fn convolved_with_itself(&self) -> Self {
        let mut coefficients = vec![IBig::ZERO; 2 * self.order() + 1];
        for (i, a) in self.coefficients.iter().enumerate() {
            coefficients[i..].iter_mut().zip(&self.coefficients).for_each(|(sum, b)| *sum += a * b);
        }
        Self { coefficients, length: 2 * self.length }
    }

    /// The recurrence of any termwise product of two solutions: the characteristic polynomial of
    /// the symmetric square of the companion matrix. If the roots have power sums p(k), its roots
    /// have (p(k)² + p(2k))/2, and Newton's identities turn coefficients into power sums and back.
    pub fn symmetric_square(&self, control: &Control) -> Outcome<Self> {
        let order = self.order() * (self.order() + 1) / 2;
        let mut sums = Vec::new();
        for k in 1..=2 * order {
            sums.push(self.next(&sums) - self.coefficients.get(k).map_or(IBig::ZERO, |c| c * k));
        }
        let sums: Vec<IBig> =
            (1..=order).map(|k| (&sums[k - 1] * &sums[k - 1] + &sums[2 * k - 1]) / 2).collect();
        let mut coefficients = vec![IBig::ONE];
        for k in 1..=order {
            control.check()?;
            coefficients.push(
                -coefficients.iter().rev().zip(&sums).map(|(c, sum)| c * sum).sum::<IBig>() / k,
            );
        }
        Ok(Self { coefficients, length: order + self.length - self.order() })
    }
}

/// A sequence of numbers that are not negative, given by its first terms and a recurrence.
pub struct Series {
    recurrence: Recurrence,
    /// At least as many as the recurrence's length.
    terms: Vec<IBig>,
}

impl Series {
    /// Stepping from the start is quicker than leaping, up to this many terms and this many more
    /// for each one wanted.
    const STEPS: usize = 2000;
    const STEPS_PER_TERM: usize = 10;

    /// From a recurrence known to hold, and at least as many terms as its length.
    pub fn new(recurrence: Recurrence, terms: Vec<IBig>) -> Self {
        Self { recurrence, terms }
    }

    /// The terms at these places, all known to be below 2^`bits`.
    pub fn terms(
        mut self,
        places: Range<usize>,
        bits: f64,
        control: &Control,
    ) -> Outcome<Vec<IBig>> {
        if places.end > Self::STEPS {
            self.shorten(control)?;
        }
        let mut start = 0;
        if places.start > self.terms.len() + Self::STEPS + Self::STEPS_PER_TERM * places.len() {
            let Recurrence { coefficients, length } = &self.recurrence;
            let product = |n: usize| {
                coefficients.iter().zip(self.terms[..=n].iter().rev()).map(|(c, t)| c * t).sum()
            };
            let numerator: Vec<IBig> = (0..*length).map(product).collect();
            start = places.start;
            let seeds = start..places.end.min(start + length);
            self.terms = modular::coefficients(&numerator, coefficients, seeds, bits, control)?;
            if self.terms.len() < places.len() {
                control.stage("Stepping the recurrence");
            }
        }
        let size = places.end - start;
        self.step(size, |done| control.advance(done as u64, size as u64), control)?;
        self.terms.truncate(size);
        Ok(self.terms.split_off(places.start - start))
    }

    /// Moves to a shorter recurrence, if there is one. What it leaves over obeys the longer one,
    /// and so is zero for ever once it has been zero for that one's length.
    fn shorten(&mut self, control: &Control) -> Outcome<()> {
        let length = self.recurrence.length;
        self.step(2 * length, |_| (), control)?;
        let vectors: Vec<Vec<IBig>> = self.terms.iter().map(|term| vec![term.clone()]).collect();
        if let Some(shorter) = Recurrence::common(&vectors, length, control)? {
            self.recurrence = shorter;
        }
        Ok(())
    }

    fn step(&mut self, size: usize, report: impl Fn(usize), control: &Control) -> Outcome<()> {
        self.terms.try_reserve(size.saturating_sub(self.terms.len()))?;
        while self.terms.len() < size {
            control.check()?;
            self.terms.push(self.recurrence.next(&self.terms));
            report(self.terms.len());
        }
        Ok(())
    }
}
