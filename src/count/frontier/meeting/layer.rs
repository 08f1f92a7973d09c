//! The patterns of a layer and their blocks, in chunks that can be freed one at a time.

use super::block::{Block, Shape};
use crate::count::frontier::dense::Pattern;
use crate::run::Outcome;
use std::ops::Range;

/// The bytes of a pattern, beside those of its block.
pub const PATTERN_BYTES: usize = size_of::<Pattern>() + size_of::<Place>();

/// Some patterns in a row, and their blocks end to end.
pub struct Chunk {
    pub patterns: Vec<(Pattern, Shape)>,
    pub bytes: Vec<u8>,
}

/// Where a pattern's block is.
struct Place {
    chunk: u32,
    start: u32,
    shape: Shape,
}

#[derive(Default)]
pub struct Layer {
    /// Ascending.
    pub patterns: Vec<Pattern>,
    pub states: u64,
    places: Vec<Place>,
    chunks: Vec<Vec<u8>>,
    /// Of the chunks that have not been freed.
    chunk_bytes: u64,
}

impl Layer {
    pub fn append(&mut self, Chunk { patterns, bytes }: Chunk) -> Outcome<()> {
        self.patterns.try_reserve(patterns.len())?;
        self.places.try_reserve(patterns.len())?;
        let chunk = self.chunks.len() as u32;
        let mut start = 0;
        for (pattern, shape) in patterns {
            self.patterns.push(pattern);
            self.places.push(Place { chunk, start, shape });
            self.states += u64::from(shape.states);
            start += shape.bytes() as u32;
        }
        self.chunk_bytes += bytes.len() as u64;
        self.chunks.push(bytes);
        Ok(())
    }

    #[inline]
    pub fn block(&self, index: usize) -> Block<'_> {
        let Place { chunk, start, shape } = self.places[index];
        Block { shape, bytes: &self.chunks[chunk as usize][start as usize..] }
    }

    /// Frees the chunks that lie wholly among these patterns.
    pub fn free(&mut self, indexes: Range<usize>) {
        let chunk_of = |index: usize| self.places.get(index).map(|place| place.chunk as usize);
        let first = indexes.start.checked_sub(1).and_then(chunk_of).map_or(0, |before| before + 1);
        let end = chunk_of(indexes.end).unwrap_or(self.chunks.len());
        for chunk in self.chunks.iter_mut().take(end).skip(first) {
            self.chunk_bytes -= std::mem::take(chunk).len() as u64;
        }
    }

    pub fn bytes(&self) -> u64 {
        self.chunk_bytes + self.patterns.len() as u64 * PATTERN_BYTES as u64
    }
}
