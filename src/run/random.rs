//! Seeded choices that are the same on every platform.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed.into()))
    }

    /// A stream of its own, for work that may run on another thread.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.next_u32())
    }

    /// A number in `0..bound`. It draws 32 bits whatever the width of `usize`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Every item once, beginning anywhere.
    #[inline]
    pub fn rotation<'a, T: Copy>(
        &mut self,
        items: &'a [T],
    ) -> impl Iterator<Item = T> + use<'a, T> {
        let (before, after) = items.split_at(self.below(items.len()));
        after.iter().chain(before).copied()
    }
}

/// Bits that look random, and differ for each number: a step of SplitMix64.
#[inline]
pub fn scrambled(number: u64) -> u64 {
    let bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
