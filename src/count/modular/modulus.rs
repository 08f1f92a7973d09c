//! Arithmetic modulo any number of up to 60 bits, prime or not.

use dashu_int::ops::RemEuclid;
use dashu_int::{IBig, UBig};

/// So many products of two residues, and one residue more, fit in 128 bits.
const RUN: usize = 255;
/// These bases make Miller and Rabin's test exact on 64 bits.
const WITNESSES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

/// From 1 to 2^60. Residues are from 0 up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Modulus(pub u64);

impl Modulus {
    /// The primes below 2^60, largest first.
    pub fn primes() -> impl Iterator<Item = Self> {
        (1 << 59..1 << 60).rev().map(Self).filter(|modulus| modulus.is_large_prime())
    }

    fn is_large_prime(self) -> bool {
        let minus_one = self.0 - 1;
        let twos = minus_one.trailing_zeros();
        let passes = |&base: &u64| {
            let first = self.power(base, minus_one >> twos);
            let squares = std::iter::successors(Some(first), |&x| Some(self.mul(x, x)));
            first == 1 || squares.take(twos as usize).any(|x| x == minus_one)
        };
        WITNESSES.iter().all(|&small| !self.0.is_multiple_of(small)) && WITNESSES.iter().all(passes)
    }

    fn power(self, base: u64, exponent: u64) -> u64 {
        (0..u64::BITS).rev().fold(1, |power, bit| {
            let square = self.mul(power, power);
            if exponent >> bit & 1 == 1 { self.mul(square, base) } else { square }
        })
    }

    /// With no branch, so that lanes of it are one vector's work.
    #[inline(always)]
    pub fn add(self, a: u64, b: u64) -> u64 {
        self.raised((a + b).wrapping_sub(self.0))
    }

    #[inline(always)]
    pub fn sub(self, a: u64, b: u64) -> u64 {
        self.raised(a.wrapping_sub(b))
    }

    /// Adds the modulus to a number that has wrapped below 0.
    #[inline(always)]
    fn raised(self, x: u64) -> u64 {
        x.wrapping_add(self.0 & (x as i64 >> 63) as u64)
    }

    pub fn mul(self, a: u64, b: u64) -> u64 {
        self.reduce(u128::from(a) * u128::from(b))
    }

    pub fn reduce(self, x: u128) -> u64 {
        (x % u128::from(self.0)) as u64
    }

    /// `None` if it shares a factor with the modulus.
    pub fn inverse(self, a: u64) -> Option<u64> {
        let (mut larger, mut smaller) = ((self.0 as i64, 0), (a as i64, 1));
        while smaller.0 != 0 {
            let times = larger.0 / smaller.0;
            let rest = (larger.0 - times * smaller.0, larger.1 - times * smaller.1);
            (larger, smaller) = (smaller, rest);
        }
        (larger.0 == 1).then(|| larger.1.rem_euclid(self.0 as i64) as u64)
    }

    /// The inner product, as far as the shorter slice goes.
    pub fn dot(self, a: &[u64], b: &[u64]) -> u64 {
        a.chunks(RUN).zip(b.chunks(RUN)).fold(0, |sum, (a, b)| {
            let products = a.iter().zip(b).map(|(&a, &b)| u128::from(a) * u128::from(b));
            self.reduce(products.sum::<u128>() + u128::from(sum))
        })
    }

    /// Takes `scale` times each of `parts` from each of `sums`, with Shoup's one division.
    pub fn take_multiples(self, sums: &mut [u64], scale: u64, parts: &[u64]) {
        let ratio = ((u128::from(scale) << 64) / u128::from(self.0)) as u64;
        for (sum, &part) in sums.iter_mut().zip(parts) {
            let quotient = ((u128::from(ratio) * u128::from(part)) >> 64) as u64;
            let product = scale.wrapping_mul(part).wrapping_sub(quotient.wrapping_mul(self.0));
            *sum = self.sub(*sum, self.sub(product, self.0));
        }
    }

    pub fn residue(self, number: &IBig) -> u64 {
        u64::try_from(number.rem_euclid(IBig::from(self.0))).expect("a residue is below 2^60")
    }

    pub fn of_count(self, count: &UBig) -> u64 {
        count % self.0
    }

    /// Of a count in decimal. It takes time in proportion to the digits, as parsing would not.
    pub fn of_digits(self, digits: &str) -> u64 {
        digits.bytes().fold(0, |rest, digit| (rest * 10 + u64::from(digit - b'0')) % self.0)
    }

    /// Takes this prime into `product`, moving each number to the nearest that also has its given
    /// residue. Returns whether any moved.
    pub fn lift(self, numbers: &mut [IBig], product: &mut IBig, residues: &[u64]) -> bool {
        let inverse = self.inverse(self.residue(product)).expect("no prime is taken twice");
        let mut moved = false;
        for (number, &residue) in numbers.iter_mut().zip(residues) {
            let step = self.mul(self.sub(residue, self.residue(number)), inverse);
            *number +=
                &*product * (step as i64 - if step > self.0 / 2 { self.0 as i64 } else { 0 });
            moved |= step != 0;
        }
        *product *= self.0;
        moved
    }
}
