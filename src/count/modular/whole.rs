//! From remainders to a whole number, and from that to its digits, by halves so that a stop is
//! noticed on the way.

use super::Prime;
use crate::run::{Control, Outcome};
use dashu_int::IBig;
use dashu_int::ops::{BitTest, DivRem};
use rayon::prelude::*;

/// The Chinese remainder theorem on a tree of products: with M the product of the primes, a number
/// is Σ r·w·(M/p) modulo M, where r is its remainder by p and w is the inverse of M/p modulo p.
pub struct Remainders<'a> {
    primes: &'a [Prime],
    /// The primes, the products of pairs of them, and so on up to M.
    products: Vec<Vec<IBig>>,
    weights: Vec<u32>,
}

impl<'a> Remainders<'a> {
    pub fn new(primes: &'a [Prime], control: &Control) -> Outcome<Self> {
        let mut products = vec![primes.iter().map(|prime| IBig::from(prime.0)).collect::<Vec<_>>()];
        while let Some(below) = products.last().filter(|below| below.len() > 1) {
            let product = |i: usize| Ok(below[2 * i..].iter().take(2).product());
            products.push(level(products.len(), below.len().div_ceil(2), product, control)?);
        }
        // For each product, that of all the other primes, modulo it.
        let mut others = vec![IBig::ONE];
        for (height, nodes) in products.iter().enumerate().rev().skip(1) {
            let other = |i: usize| match nodes.get(i ^ 1) {
                Some(sibling) => {
                    Ok(go_on(go_on(&others[i / 2] % &nodes[i], control)? * sibling, control)?
                        % &nodes[i])
                }
                None => Ok(others[i / 2].clone()),
            };
            others = level(height, nodes.len(), other, control)?;
        }
        let weight = |(prime, other): (&Prime, _)| {
            control.check().map(|()| prime.inverse(prime.residue(other)))
        };
        let weights = primes.iter().zip(&others).map(weight).collect::<Outcome<_>>()?;
        Ok(Self { primes, products, weights })
    }

    /// The least number that leaves `remainder(i)` when divided by prime i.
    pub fn combine(&self, remainder: impl Fn(usize) -> u32, control: &Control) -> Outcome<IBig> {
        let leaf = |i: usize| IBig::from(self.primes[i].mul(remainder(i), self.weights[i]));
        let mut sums: Vec<IBig> = (0..self.primes.len()).map(leaf).collect();
        let (top, levels) = self.products.split_last().expect("the primes are the first level");
        for (height, nodes) in levels.iter().enumerate() {
            let sum = |i: usize| match nodes.get(2 * i + 1) {
                Some(right) => {
                    Ok(go_on(&sums[2 * i] * right, control)? + &sums[2 * i + 1] * &nodes[2 * i])
                }
                None => Ok(sums[2 * i].clone()),
            };
            sums = level(height, nodes.len().div_ceil(2), sum, control)?;
        }
        Ok(&sums[0] % &top[0])
    }
}

/// Looks for a stop between two long operations, neither of which can be interrupted.
fn go_on(number: IBig, control: &Control) -> Outcome<IBig> {
    control.check().map(|()| number)
}

/// One level of the tree. Only high ones go to the pool: lower down the time goes on allocation,
/// which is serial.
fn level(
    height: usize,
    size: usize,
    node: impl Fn(usize) -> Outcome<IBig> + Sync,
    control: &Control,
) -> Outcome<Vec<IBig>> {
    let node = |i| control.check().and_then(|()| node(i));
    if height >= 9 {
        (0..size).into_par_iter().map(node).collect()
    } else {
        (0..size).map(node).collect()
    }
}

/// The digits of a number that is not negative.
pub fn decimal(number: &IBig, control: &Control) -> Outcome<String> {
    control.check()?;
    if number.bit_len() < 1 << 17 {
        return Ok(number.to_string());
    }
    // About half of the digits, since log₁₀ 2 is just over 0.3.
    let places = number.bit_len() / 20 * 3;
    let (high, low) = number.div_rem(go_on(IBig::from(5).pow(places), control)? << places);
    let (high, low) = rayon::join(|| decimal(&high, control), || decimal(&low, control));
    let low = low?;
    Ok(high? + &"0".repeat(places - low.len()) + &low)
}
