//! The patterns that a step leads to, in order.
//!
//! A choice adds a constant to a pattern, so it turns a sorted list into a sorted list, and a step
//! is a merge of one such stream for each choice. Nothing is hashed, memory is read in order, and
//! any range of patterns can be merged apart from the rest.

use super::spec::{MAX_CHOICES, Pattern, Step, overflows};
use std::ops::Range;

/// About this many patterns make one piece of work.
pub const PIECE: usize = 1024;

/// A range of a sorted list, and what to add to each pattern in it.
pub type Stream = (Range<usize>, Pattern);

/// The part of every stream that falls in one range of patterns.
pub struct Piece {
    pub least: Pattern,
    streams: Vec<Stream>,
}

impl Piece {
    /// The pieces of a step, ascending, with a stream for each of its choices.
    pub fn of_step(patterns: &[Pattern], step: &Step) -> Vec<Self> {
        let run =
            |degree: u8| patterns.partition_point(|pattern| pattern >> step.top < degree.into());
        let streams = Vec::from_iter(
            step.choices.iter().map(|c| (run(c.degree)..run(c.degree + 1), c.change)),
        );
        let cuts =
            patterns.iter().step_by(PIECE).skip(1).map(|pattern| pattern & ((1 << step.top) - 1));
        Self::split(patterns, &streams, cuts.collect())
    }

    pub fn split(patterns: &[Pattern], streams: &[Stream], mut cuts: Vec<Pattern>) -> Vec<Self> {
        cuts.sort_unstable();
        cuts.push(Pattern::MAX);
        let mut rest = streams.to_vec();
        let mut least = 0;
        let piece = |cut| {
            let take = |(range, change): &mut Stream| {
                let start = range.start;
                range.start +=
                    patterns[range.clone()].partition_point(|pattern| pattern + *change < cut);
                (start..range.start, *change)
            };
            Self {
                least: std::mem::replace(&mut least, cut),
                streams: rest.iter_mut().map(take).collect(),
            }
        };
        cuts.into_iter().map(piece).collect()
    }

    pub fn len(&self) -> usize {
        self.streams.iter().map(|stream| stream.0.len()).sum()
    }

    /// For each stream, the first place in the list that this piece or a later one reads.
    pub fn starts(&self) -> impl Iterator<Item = usize> {
        self.streams.iter().map(|stream| stream.0.start)
    }

    /// Visits each legal pattern once, ascending, with the streams and the places in `patterns`
    /// that it comes from.
    #[inline]
    pub fn merge(
        &self,
        patterns: &[Pattern],
        banned: Pattern,
        mut visit: impl FnMut(Pattern, &[(u32, u32)]),
    ) {
        let seek = |stream: usize, from: usize| {
            let (range, change) = &self.streams[stream];
            let mut rest =
                patterns[from..range.end].iter().map(|pattern| pattern + change).zip(from..);
            rest.find(|&(pattern, _)| !overflows(pattern) & (pattern & banned == 0))
                .unwrap_or((Pattern::MAX, 0))
        };
        let mut heads = [0; MAX_CHOICES];
        let mut places = [0; MAX_CHOICES];
        let mut sources = [(0, 0); MAX_CHOICES];
        let heads = &mut heads[..self.streams.len()];
        for (stream, head) in heads.iter_mut().enumerate() {
            (*head, places[stream]) = seek(stream, self.streams[stream].0.start);
        }
        while let Some(least) = heads.iter().copied().min().filter(|&least| least != Pattern::MAX) {
            let mut found = 0;
            for (stream, &head) in heads.iter().enumerate() {
                sources[found % MAX_CHOICES].0 = stream as u32;
                found += usize::from(head == least);
            }
            for (stream, place) in &mut sources[..found] {
                let stream = *stream as usize;
                *place = places[stream] as u32;
                (heads[stream], places[stream]) = seek(stream, places[stream] + 1);
            }
            visit(least, &sources[..found]);
        }
    }
}
