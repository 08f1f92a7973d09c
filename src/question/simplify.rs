//! A question in its plainest spelling, so that the method goes by what it means.

use super::Question;
use crate::board::Cell;

impl Question {
    /// The same numbered tours without clues, if these only name the ends of a tour, or the moves
    /// that lead on from the ends of a path.
    pub fn without_clues(&self) -> Option<Self> {
        let last = self.board.cell_count();
        let mut pins = self.pins();
        pins.sort_unstable_by_key(|&(cell, number)| (number, cell));
        pins.dedup();
        let mut cells = Vec::from_iter(pins.iter().map(|pin| pin.0));
        cells.sort_unstable();
        let is_sound = cells.windows(2).all(|pair| pair[0] < pair[1])
            && pins.windows(2).all(|pair| pair[0].1 < pair[1].1);
        let is_plain =
            self.has_only(&["start", "end", "clues", "through", "avoid", "symmetry", "with"]);
        if self.clues.is_empty() || !is_sound || !is_plain || self.readings().count() > 1 {
            return None;
        }
        // A named move does not say which way round a circuit goes.
        let longest = if self.closed || self.has_direction() { 1 } else { pins.len() };
        let head = pins.iter().zip(1..).take_while(|(pin, number)| pin.1 == *number);
        let head = Vec::from_iter(head.take(longest).map(|(pin, _)| pin.0));
        let tail = pins[head.len()..].iter().rev().zip((1..=last).rev());
        let tail = tail.take_while(|(pin, number)| pin.1 == *number);
        let tail = Vec::from_iter(tail.take(longest).map(|(pin, _)| pin.0));
        let ends = |pair: &[Cell]| [pair[0].min(pair[1]), pair[0].max(pair[1])];
        let moves = Vec::from_iter(head.windows(2).chain(tail.windows(2)).map(ends));
        let is_whole = head.len() + tail.len() == pins.len() && pins.len() + 2 < last as usize;
        if !is_whole || !moves.iter().all(|&[a, b]| self.allows(a, b)) {
            return None;
        }
        let mut plain = self.with_clues(Vec::new());
        (plain.start, plain.end) = (head.first().copied(), tail.first().copied());
        plain.through.extend(moves);
        plain.through.sort_unstable();
        plain.through.dedup();
        Some(plain)
    }

    /// The same, less the moves to make and to avoid.
    pub fn without_named_moves(&self) -> Self {
        let (through, avoid, through_one_way, avoid_one_way) = Default::default();
        Self { through, avoid, through_one_way, avoid_one_way, ..self.clone() }
    }
}
