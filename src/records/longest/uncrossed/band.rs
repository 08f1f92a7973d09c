//! A bound on what a drawing can still gain, from bands of files.
//!
//! Each band is filled by itself, as well as its part of the shadow allows, with any number of
//! circuits and with no regard for the cells outside it. The real path does no better in any band.

use super::window::{Passage, Step};
use crate::graph::Bits;
use crate::run::{Control, Outcome};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// The gain where the strands cannot all be finished.
pub const HOPELESS: i16 = -10_000;
/// Shadows filled between two looks at the control.
const CHECKED_EVERY: u64 = 4096;

/// The most that can be gained with none, one or both of the path's ends to spend.
pub type Gains = [i16; 3];

pub struct Band<const W: usize> {
    steps: Vec<Step<W>>,
    is_closed: bool,
    /// For each cell, the shadows on it that have been worked out.
    known: Vec<FxHashMap<Bits<W>, Gains>>,
    pub shadows: u64,
    /// It works out no more shadows than this.
    pub room: u64,
    /// The recursion is too deep for a thread's stack.
    frames: Vec<Frame<W>>,
    waiting: Vec<Passage<W>>,
}

/// A shadow that is being worked out.
struct Frame<const W: usize> {
    shadow: Bits<W>,
    /// Where its passages begin, among those that wait.
    base: usize,
    gains: Gains,
}

/// The files of each band, for each way to cut a board up: ever fewer, wider and dearer.
pub fn cuttings(files: u32) -> Vec<Vec<Range<u32>>> {
    let mut cuttings = Vec::new();
    // A band with two open sides costs as much as one at the edge that is a file wider.
    for edge in 2..=files.div_ceil(2).max(2) {
        let inner_files = files.saturating_sub(2 * edge);
        let count = 2 + inner_files.div_ceil(edge - 1);
        // So the bands are even on a board that is a file narrower at each edge.
        let cut = |band: u32| 1 + band * files.saturating_sub(2) / count;
        let cuts = Vec::from_iter([0].into_iter().chain((1..count).map(cut)).chain([files]));
        cuttings.push(Vec::from_iter(cuts.windows(2).map(|cuts| cuts[0]..cuts[1])));
    }
    cuttings.dedup();
    cuttings
}

/// Of two parts of the board together.
pub fn added(a: Gains, b: Gains) -> Gains {
    let best =
        |stops: usize| (0..=stops).map(|own| a[own] + b[stops - own]).fold(HOPELESS, i16::max);
    [best(0), best(1), best(2)]
}

impl<const W: usize> Band<W> {
    pub fn new(steps: Vec<Step<W>>, is_closed: bool) -> Self {
        let known = vec![FxHashMap::default(); steps.len()];
        let (frames, waiting) = (Vec::new(), Vec::new());
        Self { steps, is_closed, known, shadows: 0, room: 0, frames, waiting }
    }

    /// From this cell on. `None` if there is no room to work it out.
    pub fn gains(
        &mut self,
        cell: usize,
        shadow: Bits<W>,
        control: &Control,
    ) -> Outcome<Option<Gains>> {
        if let Some(gains) = self.look_up(cell, shadow) {
            return Ok(Some(gains));
        }
        self.frames.clear();
        self.waiting.clear();
        self.open(cell, shadow);
        while self.shadows < self.room {
            control.check()?;
            if let Some(gains) = self.work(cell)? {
                return Ok(Some(gains));
            }
        }
        Ok(None)
    }

    #[inline]
    fn look_up(&self, cell: usize, shadow: Bits<W>) -> Option<Gains> {
        let Some(step) = self.steps.get(cell) else { return Some([0; 3]) };
        self.known[cell].get(&(shadow & step.before)).copied()
    }

    fn open(&mut self, cell: usize, shadow: Bits<W>) {
        let step = &self.steps[cell];
        let shadow = shadow & step.before;
        let most_stops = if self.is_closed { 0 } else { 2 };
        self.frames.push(Frame { shadow, base: self.waiting.len(), gains: [HOPELESS; 3] });
        step.pass(shadow, !self.is_closed, |mut passage| {
            if self.is_closed {
                step.block_dead_ends(&mut passage.shadow);
            }
            passage.stops += step.stop_stranded(&mut passage.shadow);
            if passage.stops <= most_stops {
                self.waiting.push(passage);
            }
        });
    }

    /// Goes on for a while, and gives the gains of the first frame if it is finished.
    #[inline(never)]
    fn work(&mut self, first: usize) -> Outcome<Option<Gains>> {
        let until = self.room.min(self.shadows + CHECKED_EVERY);
        while self.shadows < until {
            let top = self.frames.len() - 1;
            let cell = first + top;
            if let Some(&Passage { shadow, gain, stops, .. }) =
                self.waiting[self.frames[top].base..].last()
            {
                let Some(later) = self.look_up(cell + 1, shadow) else {
                    self.open(cell + 1, shadow);
                    continue;
                };
                let gains = &mut self.frames[top].gains[stops.into()..];
                gains
                    .iter_mut()
                    .zip(later)
                    .for_each(|(most, later)| *most = (*most).max(later + gain));
                self.waiting.pop();
                continue;
            }
            let Frame { shadow, gains, .. } = self.frames.remove(top);
            self.known[cell].try_reserve(1)?;
            self.known[cell].insert(shadow, gains);
            self.shadows += 1;
            if top == 0 {
                return Ok(Some(gains));
            }
        }
        Ok(None)
    }
}
