//! A set of cells or of numbers, in as few words as the board needs.

use std::array::from_fn;
use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitOr, Sub};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bits<const W: usize>([u64; W]);

impl<const W: usize> Bits<W> {
    pub const EMPTY: Self = Self([0; W]);

    pub fn of(members: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }

    /// With one word, the compiler then needs no index and no check of it.
    fn word(member: usize) -> usize {
        if W == 1 { 0 } else { member / 64 }
    }

    pub fn has(&self, member: usize) -> bool {
        self.0[Self::word(member)] >> (member % 64) & 1 == 1
    }

    pub fn insert(&mut self, member: usize) {
        self.0[Self::word(member)] |= 1 << (member % 64);
    }

    pub fn remove(&mut self, member: usize) {
        self.0[Self::word(member)] &= !(1 << (member % 64));
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    /// Ascending.
    pub fn members(mut self) -> impl Iterator<Item = usize> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(64 * word + bit)
        })
    }

    /// Each member plus one.
    pub fn raised(self) -> Self {
        Self(from_fn(|i| self.0[i] << 1 | if i > 0 { self.0[i - 1] >> 63 } else { 0 }))
    }

    /// Each member less one.
    pub fn lowered(self) -> Self {
        Self(from_fn(|i| self.0[i] >> 1 | if i + 1 < W { self.0[i + 1] << 63 } else { 0 }))
    }
}

impl<const W: usize> Default for Bits<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const W: usize> Hash for Bits<W> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&word| hasher.write_u64(word ^ word >> 29));
    }
}

impl<const W: usize> BitAnd for Bits<W> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl<const W: usize> BitOr for Bits<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl<const W: usize> Sub for Bits<W> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] & !other.0[i]))
    }
}
