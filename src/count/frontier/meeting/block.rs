//! The counts of one pattern, packed: a mark for each matching that occurs, and then their counts in
//! as few bytes each as the largest needs. That comes to two or three bytes for a state. Where very
//! few matchings occur, their numbers are listed instead of marked.

use crate::count::frontier::dense::{MATCHINGS, Pairings};
use crate::count::frontier::limit::Limit;
use crate::run::{Halt, Outcome, zeroed};

/// A count has at most this many bits, so that a whole block's add up within a word.
pub const COUNT_BITS: u32 = u64::BITS - MATCHINGS[MATCHINGS.len() - 1].ilog2() - 1;
/// Counts are read and written a word at a time, so this many bytes must follow the last block.
pub const WORD: usize = size_of::<u64>();
const NUMBER_BYTES: usize = size_of::<u32>();
const MARKS_IN_A_WORD: usize = u64::BITS as usize;

/// What is needed to read a block.
#[derive(Clone, Copy)]
pub struct Shape {
    pub states: u32,
    pairs: u8,
    /// The bytes of each count.
    width: u8,
}

impl Shape {
    #[inline]
    fn mark_bytes(self) -> usize {
        WORD * (MATCHINGS[usize::from(self.pairs)] as usize).div_ceil(MARKS_IN_A_WORD)
    }

    /// The bytes that tell which matchings occur.
    #[inline]
    fn key_bytes(self) -> usize {
        self.mark_bytes().min(self.states as usize * NUMBER_BYTES)
    }

    #[inline]
    fn is_listed(self) -> bool {
        self.key_bytes() < self.mark_bytes()
    }

    #[inline]
    pub fn bytes(self) -> usize {
        self.key_bytes() + self.states as usize * usize::from(self.width)
    }
}

#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub shape: Shape,
    /// From its start, to a word or more beyond its end.
    pub bytes: &'a [u8],
}

impl Block<'_> {
    /// Visits each matching that occurs, ascending, with its count.
    #[inline]
    pub fn each(self, mut visit: impl FnMut(u32, u64)) {
        let (keys, counts) = self.bytes.split_at(self.shape.key_bytes());
        let width = usize::from(self.shape.width);
        let mask = (1 << (8 * width)) - 1;
        let mut place = 0;
        let mut visit = |matching| {
            let word = counts[place..place + WORD].try_into().expect("it is a word");
            visit(matching, u64::from_le_bytes(word) & mask);
            place += width;
        };
        if self.shape.is_listed() {
            keys.as_chunks().0.iter().for_each(|&number| visit(u32::from_le_bytes(number)));
        } else {
            each_mark(keys.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word)), visit);
        }
    }
}

#[inline]
fn each_mark(marks: impl Iterator<Item = u64>, mut visit: impl FnMut(u32)) {
    let mut first = 0;
    for mut word in marks {
        while word != 0 {
            visit(first + word.trailing_zeros());
            word &= word - 1;
        }
        first += u64::BITS;
    }
}

/// One thread's room for adding up a block. Between blocks, every count and mark is 0.
#[derive(Default)]
pub struct Room {
    counts: Vec<u64>,
    marks: Vec<u64>,
}

impl Room {
    #[inline]
    pub fn sums(&mut self, pairs: u32) -> Outcome<Sums<'_>> {
        let size = *MATCHINGS.get(pairs as usize).ok_or_else(beyond_limits)? as usize;
        let words = size.div_ceil(MARKS_IN_A_WORD);
        if self.counts.len() < size {
            self.counts = zeroed(size)?;
            self.marks = zeroed(words)?;
        }
        let counts = &mut self.counts[..size];
        Ok(Sums { counts, marks: &mut self.marks[..words], pairs: pairs as u8, bits: 0 })
    }
}

/// A block that is being added up.
pub struct Sums<'a> {
    counts: &'a mut [u64],
    marks: &'a mut [u64],
    pairs: u8,
    /// Those of every sum so far.
    bits: u64,
}

impl Sums<'_> {
    /// A short circuit has a number beyond every block, and is left out.
    #[inline]
    pub fn add(&mut self, matching: u32, count: u64) {
        if let Some(sum) = self.counts.get_mut(matching as usize) {
            *sum += count;
            self.bits |= *sum;
            self.marks[matching as usize / MARKS_IN_A_WORD] |= 1 << (matching % u64::BITS);
        }
    }

    /// Appends the block, unless it is empty.
    #[inline]
    pub fn pack(self, bytes: &mut Vec<u8>) -> Outcome<Option<Shape>> {
        let Some(top_bit) = self.bits.checked_ilog2() else { return Ok(None) };
        if top_bit >= COUNT_BITS {
            return Err(beyond_limits());
        }
        let states = self.marks.iter().map(|word| word.count_ones()).sum();
        let shape = Shape { states, pairs: self.pairs, width: (top_bit / 8 + 1) as u8 };
        let start = bytes.len();
        bytes.try_reserve(shape.bytes() + WORD)?;
        bytes.resize(start + shape.bytes() + WORD, 0);
        let (keys, counts) = bytes[start..].split_at_mut(shape.key_bytes());
        let mut place = 0;
        let mut pack_count = |matching: u32| {
            let count = std::mem::take(&mut self.counts[matching as usize]);
            counts[place..place + WORD].copy_from_slice(&count.to_le_bytes());
            place += usize::from(shape.width);
        };
        let marks = self.marks.iter_mut().map(std::mem::take);
        if shape.is_listed() {
            let mut numbers = keys.as_chunks_mut().0.iter_mut();
            each_mark(marks, |matching| {
                *numbers.next().expect("each mark was counted") = matching.to_le_bytes();
                pack_count(matching);
            });
        } else {
            let packed = marks.zip(keys.as_chunks_mut().0).map(|(word, packed)| {
                *packed = word.to_le_bytes();
                word
            });
            each_mark(packed, pack_count);
        }
        bytes.truncate(start + shape.bytes());
        Ok(Some(shape))
    }
}

fn beyond_limits() -> Halt {
    Halt::at_limit(Limit::FrontierLimit { most_ends: Pairings::All.most_ends() })
}
