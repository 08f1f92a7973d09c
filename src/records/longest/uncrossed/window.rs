//! The cells that are swept in reading order, and what the moves drawn so far mean for the rest.
//!
//! That is a *shadow*: the later moves that are blocked, and the later cells where a strand ends.
//! Each of those has a bit. Only a window of the board can be in shadow at once, so the bits are
//! used again and again, round a ring.

use super::super::graph::Graph;
use crate::board::Cell;
use crate::graph::Bits;
use crate::records::sweep::{Passage, Turn};
use std::ops::Range;

/// A step looks at so many words of its later cells' moves, for dead ends.
const MOST_WATCHED_WORDS: usize = 256;

/// Among drawings with one bound, the end of a move is worth so many bits of shadow.
const WORTH: i16 = 2;

/// The board, whatever the width of a shadow.
pub struct Window<'a> {
    graph: &'a Graph,
    crossers: &'a [Vec<u32>],
    /// For each cell and one more, the first of the moves that lead on from it.
    firsts: Vec<usize>,
    /// For each cell, one past the last cell that is in shadow once it has been swept.
    horizons: Vec<usize>,
}

/// A move from the cell that is being swept, to a later one.
struct Onward<const W: usize> {
    to: Cell,
    bit: usize,
    /// The bit of its later cell, if that is counted.
    end: Option<usize>,
    crossed: Bits<W>,
    /// The later moves of its later cell.
    met: Bits<W>,
    /// How many of its two cells are counted.
    gain: i16,
}

/// One cell's turn, in a part of the board. A cell outside the part is not counted, and may have
/// any moves.
pub struct Step<const W: usize> {
    /// The cell's bit.
    end: usize,
    is_counted: bool,
    /// Whether the part is a band, which need not know where a strand stops.
    is_band: bool,
    onward: Vec<Onward<W>>,
    /// The bits that matter to the part, before the turn and after it.
    before: Bits<W>,
    after: Bits<W>,
    /// Later cells of the part, each as its bit and its later moves.
    watched: Vec<(usize, Bits<W>)>,
}

impl<'a> Window<'a> {
    pub fn new(graph: &'a Graph, crossers: &'a [Vec<u32>]) -> Self {
        let moves = &graph.moves;
        let first = |cell| moves.partition_point(|ends| (ends[0] as usize) < cell);
        let firsts = Vec::from_iter((0..=graph.len()).map(first));
        let mut horizons = Vec::new();
        let mut horizon = 0;
        for cell in 0..graph.len() {
            // A move that crosses a later one passes the cell where that begins.
            let targets = moves[firsts[cell]..firsts[cell + 1]].iter().map(|ends| ends[1] as usize);
            horizon = targets.fold(horizon.max(cell + 1), |most, to| most.max(to + 1));
            horizons.push(horizon);
        }
        Self { graph, crossers, firsts, horizons }
    }

    /// The most bits that are in use at once.
    pub fn bits(&self) -> usize {
        let span = |(cell, &horizon)| self.place_of_cell(horizon) - self.place_of_cell(cell);
        self.horizons.iter().enumerate().map(span).max().unwrap_or(0)
    }

    /// Before it is taken round the ring. The cell's onward moves follow it.
    fn place_of_cell(&self, cell: usize) -> usize {
        cell + self.firsts[cell]
    }

    fn place_of_move(&self, index: usize) -> usize {
        self.graph.moves[index][0] as usize + 1 + index
    }

    /// The moves of a cell that begin after another.
    fn moves_of(&self, cell: Cell, after: usize) -> impl Iterator<Item = usize> {
        let ends = move |&other: &Cell| [other.min(cell), other.max(cell)];
        let later = self.graph.neighbours(cell).iter().map(ends);
        let later = later.filter(move |ends| ends[0] as usize > after);
        later.filter_map(|ends| self.graph.moves.binary_search(&ends).ok())
    }

    /// A step for each cell, of the whole board or of a band.
    pub fn steps<const W: usize>(&self, band: Option<&dyn Fn(Cell) -> bool>) -> Vec<Step<W>> {
        let is_counted = |cell| band.is_none_or(|has| has(cell));
        let ring = 64 * W;
        let gain = |index: usize| self.graph.moves[index].map(|c| i16::from(is_counted(c)));
        let matters = |&index: &usize| gain(index) != [0, 0];
        let set = |moves: &mut dyn Iterator<Item = usize>| {
            Bits::of(moves.filter(matters).map(|index| self.place_of_move(index) % ring))
        };
        let end = |cell: usize| self.place_of_cell(cell) % ring;
        let counted = |cells: Range<usize>| cells.filter(|&cell| is_counted(cell as Cell));
        let live = |cells: Range<usize>| {
            set(&mut (self.firsts[cells.start]..self.firsts[cells.end]))
                | Bits::of(counted(cells).map(end))
        };
        let step = |(cell, &horizon): (usize, &usize)| {
            let later = self.firsts[cell + 1];
            let onward = |index: usize| {
                let to = self.graph.moves[index][1];
                let crossers = self.crossers[index].iter().map(|&other| other as usize);
                Onward {
                    to,
                    bit: self.place_of_move(index) % ring,
                    end: is_counted(to).then(|| end(to as usize)),
                    crossed: set(&mut crossers.filter(|&other| other >= later)),
                    met: set(&mut self.moves_of(to, cell)),
                    gain: gain(index).iter().sum(),
                }
            };
            let watched = counted(cell + 1..horizon).take(MOST_WATCHED_WORDS / W);
            let watch = |other| (end(other), set(&mut self.moves_of(other as Cell, cell)));
            Step {
                end: end(cell),
                is_counted: is_counted(cell as Cell),
                is_band: band.is_some(),
                onward: (self.firsts[cell]..later).filter(matters).map(onward).collect(),
                before: live(cell..horizon),
                after: live(cell + 1..horizon),
                watched: watched.map(watch).collect(),
            }
        };
        self.horizons.iter().enumerate().map(step).collect()
    }
}

impl<const W: usize> Onward<W> {
    #[inline]
    fn added_to(&self, shadow: Bits<W>) -> Bits<W> {
        let mut shadow = shadow | self.crossed;
        match self.end {
            Some(end) if shadow.has(end) => {
                shadow.remove(end);
                return shadow | self.met;
            }
            Some(end) => shadow.insert(end),
            None => {}
        }
        shadow
    }
}

impl<const W: usize> Turn for Step<W> {
    type Shadow = Bits<W>;

    #[inline]
    fn seen(&self, shadow: Bits<W>) -> Bits<W> {
        shadow & self.before
    }

    #[inline]
    fn pass(&self, shadow: Bits<W>, stops: u8, mut visit: impl FnMut(Passage<Bits<W>>)) {
        self.each_way(shadow, stops > 0, |mut passage| {
            // A band's gains serve for any number of ends that are left.
            let spent = if self.is_band { 0 } else { passage.stops };
            if spent == stops {
                self.block_dead_ends(&mut passage.shadow);
            }
            if self.is_band {
                passage.stops += self.stop_stranded(&mut passage.shadow);
            }
            if passage.stops <= stops {
                visit(passage);
            }
        });
    }

    fn arrives(&self, shadow: Bits<W>) -> bool {
        shadow.has(self.end)
    }

    fn target(&self, place: u8, shadow: Bits<W>) -> (Cell, bool) {
        let onward = &self.onward[usize::from(place)];
        (onward.to, onward.end.is_some_and(|end| shadow.has(end)))
    }

    fn may_finish(&self, _: Bits<W>) -> bool {
        true
    }

    fn burden(shadow: Bits<W>, gain: i16) -> i16 {
        shadow.len() as i16 - WORTH * gain
    }
}

impl<const W: usize> Step<W> {
    #[inline]
    fn each_way(&self, shadow: Bits<W>, may_stop: bool, mut visit: impl FnMut(Passage<Bits<W>>)) {
        let arrives = shadow.has(self.end);
        let rest = shadow & self.after;
        if !arrives || may_stop {
            visit(Passage { shadow: rest, gain: 0, stops: arrives.into(), moves: [None; 2] });
        }
        let free =
            |count| (0..).zip(&self.onward[..count]).filter(|(_, onward)| !shadow.has(onward.bit));
        for (place, first) in free(self.onward.len()) {
            let (shadow, gain) = (first.added_to(rest), first.gain);
            let stops = self.is_counted && !arrives;
            if !stops || may_stop {
                visit(Passage { shadow, gain, stops: stops.into(), moves: [Some(place), None] });
            }
            for (other, second) in free(if arrives { 0 } else { place.into() }) {
                let (shadow, gain) = (second.added_to(shadow), gain + second.gain);
                visit(Passage { shadow, gain, stops: 0, moves: [Some(place), Some(other)] });
            }
        }
    }

    /// Where no strand may stop, a cell with only one move left is of no use.
    #[inline]
    fn block_dead_ends(&self, shadow: &mut Bits<W>) {
        for &(end, moves) in &self.watched {
            if !shadow.has(end) && (moves - *shadow).len() == 1 {
                *shadow = *shadow | moves;
            }
        }
    }

    /// Stops the strands that have no move left, and counts them.
    #[inline]
    fn stop_stranded(&self, shadow: &mut Bits<W>) -> u8 {
        let mut stops = 0;
        for &(end, moves) in &self.watched {
            if shadow.has(end) && (moves - *shadow).is_empty() {
                shadow.remove(end);
                stops += 1;
            }
        }
        stops
    }
}
