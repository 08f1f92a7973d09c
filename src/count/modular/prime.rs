//! Arithmetic modulo primes just below 2^24.

use dashu_int::IBig;
use dashu_int::ops::RemEuclid;

#[derive(Clone, Copy, Debug)]
pub struct Prime(pub u32);

impl Prime {
    /// The primes between 2^23 and 2^24, largest first, sieved as they are needed.
    pub fn descending() -> impl Iterator<Item = Self> {
        const SEGMENT: u32 = 1 << 13;
        ((1 << 23) / SEGMENT..(1 << 24) / SEGMENT).rev().flat_map(|segment| {
            let low = segment * SEGMENT;
            let mut composite = vec![false; SEGMENT as usize];
            for divisor in (3..1 << 12).step_by(2) {
                let first = (low.next_multiple_of(divisor) - low) as usize;
                composite
                    .iter_mut()
                    .skip(first)
                    .step_by(divisor as usize)
                    .for_each(|flag| *flag = true);
            }
            (1..SEGMENT)
                .step_by(2)
                .rev()
                .filter(move |&i| !composite[i as usize])
                .map(move |i| Self(low + i))
        })
    }

    #[inline]
    pub fn mul(self, a: u32, b: u32) -> u32 {
        (u64::from(a) * u64::from(b) % u64::from(self.0)) as u32
    }

    /// By Fermat's little theorem.
    pub fn inverse(self, a: u32) -> u32 {
        (0..24).rev().fold(1, |power, bit| {
            let square = self.mul(power, power);
            if (self.0 - 2) >> bit & 1 == 1 { self.mul(square, a) } else { square }
        })
    }

    pub fn residue(self, number: &IBig) -> u32 {
        u32::try_from(number.rem_euclid(IBig::from(self.0))).expect("a residue is below its prime")
    }
}
