//! A set of the cells of a small board.

use std::ops::BitAnd;

const WORDS: usize = 3;

#[derive(Clone, Copy, Default)]
pub struct Cells([u64; WORDS]);

impl Cells {
    pub const CAPACITY: usize = 64 * WORDS;

    #[inline]
    pub fn with(mut self, cell: usize) -> Self {
        self.0[cell / 64] |= 1 << (cell % 64);
        self
    }

    #[inline]
    pub fn without(mut self, cell: usize) -> Self {
        self.0[cell / 64] &= !(1 << (cell % 64));
        self
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let index = self.0.iter().position(|&word| word != 0)?;
            let word = self.0[index];
            self.0[index] = word & (word - 1);
            Some(64 * index + word.trailing_zeros() as usize)
        })
    }
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl FromIterator<usize> for Cells {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::default(), Self::with)
    }
}
