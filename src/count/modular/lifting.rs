//! A recurrence in whole numbers, from its images modulo one prime after another.

use super::Rule;
use dashu_int::IBig;
use dashu_int::ops::BitTest;

/// The coefficients are taken as found once so many primes running have changed none.
const IDLE_PRIMES: usize = 2;

pub struct Lifting {
    /// As in a [`Rule`].
    pub coefficients: Vec<IBig>,
    product: IBig,
    pub primes: usize,
    idle: usize,
}

impl Lifting {
    pub fn new() -> Self {
        Self { coefficients: Vec::new(), product: IBig::ONE, primes: 0, idle: 0 }
    }

    /// A prime that gives a shorter rule than another has divided some minor by chance, and is
    /// left out.
    pub fn take(&mut self, Rule { modulus, coefficients }: &Rule) {
        if coefficients.len() > self.coefficients.len() {
            *self = Self { coefficients: vec![IBig::ZERO; coefficients.len()], ..Self::new() };
        }
        if coefficients.len() == self.coefficients.len() {
            let moved = modulus.lift(&mut self.coefficients, &mut self.product, coefficients);
            self.idle = if moved { 0 } else { self.idle + 1 };
            self.primes += 1;
        }
    }

    pub fn is_settled(&self) -> bool {
        self.idle >= IDLE_PRIMES
    }

    /// Of the product of the primes.
    pub fn bits(&self) -> usize {
        self.product.bit_len()
    }
}
