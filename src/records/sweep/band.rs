//! A bound on what a drawing can still gain, from bands of files.
//!
//! Each band is filled by itself, as well as its part of the shadow allows, with any number of
//! circuits and with no regard for the cells outside it. The real path does no better in any band.

use super::{Passage, Turn};
use crate::run::{Control, Outcome};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use std::iter::Peekable;
use std::ops::Range;

/// The gain where the strands cannot all be finished.
pub const HOPELESS: i16 = -10_000;
/// Shadows filled between two looks at the control.
const CHECKED_EVERY: u64 = 4096;

/// A sweep asks the bands about half as many shadows again as the empty board does.
const ROOM_FOR_SWEEPS: u64 = 2;

/// The most that can be gained with none, one or both of the path's ends to spend.
pub type Gains = [i16; 3];

/// The widest bands that there has been room for.
pub struct Bands<'a, T: Turn> {
    pub(super) all: Vec<Band<T>>,
    wider: Peekable<Box<dyn Iterator<Item = Vec<Band<T>>> + 'a>>,
    stops: u8,
    /// What they allow the whole path.
    most: Option<i16>,
}

pub struct Band<T: Turn> {
    steps: Vec<T>,
    stops: u8,
    /// For each cell, the shadows on it that have been worked out.
    known: Vec<FxHashMap<T::Shadow, Gains>>,
    shadows: u64,
    /// It works out no more shadows than this.
    room: u64,
    /// The recursion is too deep for a thread's stack.
    frames: Vec<Frame<T::Shadow>>,
    waiting: Vec<Passage<T::Shadow>>,
}

/// A shadow that is being worked out.
struct Frame<Shadow> {
    shadow: Shadow,
    /// Where its passages begin, among those that wait.
    base: usize,
    gains: Gains,
}

/// The files of each band, for each way to cut a board up: ever fewer, wider and dearer.
fn cuttings(files: u32) -> Vec<Vec<Range<u32>>> {
    let mut cuttings = vec![Vec::from_iter((0..files).map(|file| file..file + 1))];
    // A band with two open sides costs as much as one at the edge that is a file wider.
    for edge in 2..=files.div_ceil(2) {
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

#[inline]
fn sum(a: i16, b: i16) -> i16 {
    if a.min(b) == HOPELESS { HOPELESS } else { a + b }
}

/// Of two parts of the board together.
pub fn added(a: Gains, b: Gains) -> Gains {
    let best =
        |stops: usize| (0..=stops).map(|own| sum(a[own], b[stops - own])).fold(HOPELESS, i16::max);
    [best(0), best(1), best(2)]
}

impl<'a, T: Turn> Bands<'a, T> {
    /// The path has so many ends. `steps` gives the turns of the band with some files.
    pub fn new(files: u32, stops: u8, steps: impl Fn(Range<u32>) -> Vec<T> + 'a) -> Self {
        let banded = move |cutting: Vec<_>| {
            cutting.into_iter().map(|band| Band::new(steps(band), stops)).collect()
        };
        let wider: Box<dyn Iterator<Item = _>> = Box::new(cuttings(files).into_iter().map(banded));
        Self { all: Vec::new(), wider: wider.peekable(), stops, most: None }
    }

    /// Takes ever wider bands, while they need no more than so many shadows for the empty board.
    /// Gives their bound on the whole path, once there are any.
    pub fn widen(&mut self, shadows: u64, control: &Control) -> Outcome<Option<i16>> {
        while let Some(next) = self.wider.peek_mut() {
            let room = shadows / next.len() as u64;
            let gains = |band: &mut Band<T>| {
                band.room = room;
                band.gains(0, T::Shadow::default(), control)
            };
            let gains: Vec<_> = next.par_iter_mut().map(gains).collect::<Outcome<_>>()?;
            let all = gains.into_iter().try_fold([0; 3], |all, gains| Some(added(all, gains?)));
            let Some(all) = all else { break };
            self.most = Some(all[usize::from(self.stops)]);
            self.all = self.wider.next().unwrap_or_default();
        }
        let count = self.all.len() as u64;
        self.all.iter_mut().for_each(|band| band.room = ROOM_FOR_SWEEPS * shadows / count);
        Ok(self.most)
    }
}

impl<T: Turn> Band<T> {
    fn new(steps: Vec<T>, stops: u8) -> Self {
        let known = vec![FxHashMap::default(); steps.len()];
        let (frames, waiting) = (Vec::new(), Vec::new());
        Self { steps, stops, known, shadows: 0, room: 0, frames, waiting }
    }

    /// From this cell on. `None` if there is no room to work it out.
    pub fn gains(
        &mut self,
        cell: usize,
        shadow: T::Shadow,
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
    fn look_up(&self, cell: usize, shadow: T::Shadow) -> Option<Gains> {
        let Some(step) = self.steps.get(cell) else { return Some([0; 3]) };
        self.known[cell].get(&step.seen(shadow)).copied()
    }

    fn open(&mut self, cell: usize, shadow: T::Shadow) {
        let step = &self.steps[cell];
        let shadow = step.seen(shadow);
        self.frames.push(Frame { shadow, base: self.waiting.len(), gains: [HOPELESS; 3] });
        step.pass(shadow, self.stops, |passage| self.waiting.push(passage));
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
                    .for_each(|(most, later)| *most = (*most).max(sum(later, gain)));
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
