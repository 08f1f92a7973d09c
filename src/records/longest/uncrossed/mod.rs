//! The longest path that never crosses itself, in each part of the board that could hold it.
//!
//! Each round has more room than the last: for a bound from wider [`Bands`], and for a wider
//! [`sweep()`]. A sweep that drops nothing of promise is a proof. So is a [`backtrack`], which is tried
//! once a round has room for every path.

mod backtrack;
mod part;
#[cfg(test)]
mod tests;
mod window;

use super::Search;
use super::crossing::Region;
use crate::board::Symmetry;
use crate::records::Ending;
use crate::records::sweep::{Aim, Bands, sweep};
use crate::run::memory::{self, MEGABYTE};
use crate::run::{Outcome, scrambled};
use part::{MOST_WORDS, Part};
use std::ops::Range;

/// The room of the first round, and of the last at the usual effort: the words of shadow that the
/// bands may need for the empty board.
const FIRST_ROOM: u64 = 3 << 9;
const USUAL_ROOM: u64 = 3 << 22;
const GROWTH: u64 = 4;
/// A drawing takes as long as this much room, or as its own words if those are more.
const WORDS_A_DRAWING: u64 = 3;
const PATHS_A_WORD: f64 = 24.0;
/// Random walks mostly miss the thickest parts of a tree, so one first cell may have this many times
/// the paths that were expected of them all.
const BACKTRACKING_DOUBT: f64 = 4.0;
/// What a word of room takes at the most, with the spare places in the tables.
const BYTES_A_WORD: u64 = 48;
/// Beyond this width of shadow, the moves are so long or so many that no band is worth its time.
const MOST_BANDED_WORDS: usize = 16;

/// What is known of the paths in one part, and in all the others. Both are in moves.
struct Bounds {
    own: u32,
    others: u32,
    /// Every length is a multiple of this.
    grain: u32,
}

impl Search<'_> {
    pub(super) fn uncrossed(&mut self, regions: Vec<Region>) -> Outcome<Ending> {
        let Self { request, control, .. } = *self;
        let board = &request.question.board;
        let mut is_met = vec![false; board.size() as usize];
        let mut distinct = Vec::new();
        for region in regions {
            let images = Symmetry::of(board).filter(|_| board.has_squares());
            if !images
                .map(|image| image.cell(board, region.cells[0]))
                .any(|cell| is_met[cell as usize])
            {
                region.cells.iter().for_each(|&cell| is_met[cell as usize] = true);
                distinct.push(region);
            }
        }
        let mut bounds = Vec::from_iter(distinct.iter().map(|region| request.moves(region.most)));
        let room = USUAL_ROOM * u64::from(request.budget.effort);
        let room = room.min(u64::from(memory::cap(None)) * MEGABYTE / BYTES_A_WORD);
        for (place, region) in distinct.iter().enumerate() {
            let open = bounds.iter().filter(|&&bound| bound > self.tracker.best.value).count();
            if bounds[place] <= self.tracker.best.value || self.tracker.ending().is_some() {
                continue;
            }
            let own = std::mem::take(&mut bounds[place]);
            let others = bounds.iter().copied().max().unwrap_or(0);
            let grain = if request.question.closed && region.alternates { 2 } else { 1 };
            let mut known = Bounds { own, others, grain };
            let part = Part::new(&request.question, &region.cells, control)?;
            let room = room / open as u64;
            match part.window().bits().div_ceil(64) {
                ..=2 => self.rounds::<2>(&part, &mut known, room),
                3 => self.rounds::<3>(&part, &mut known, room),
                4..=6 => self.rounds::<6>(&part, &mut known, room),
                7..=MOST_BANDED_WORDS => self.rounds::<MOST_BANDED_WORDS>(&part, &mut known, room),
                _ => self.rounds::<MOST_WORDS>(&part, &mut known, room),
            }?;
            bounds[place] = known.own;
        }
        let is_proved = bounds.iter().all(|&bound| bound <= self.tracker.best.value);
        Ok(match self.tracker.ending() {
            Some(Ending::BoundMet) => Ending::BoundMet,
            _ if is_proved => Ending::SearchedEverything,
            ending => ending.unwrap_or(Ending::BudgetSpent),
        })
    }

    fn rounds<const W: usize>(
        &mut self,
        part: &Part,
        known: &mut Bounds,
        most_room: u64,
    ) -> Outcome<()> {
        let Self { request, control, .. } = *self;
        let is_closed = request.question.closed;
        let (window, files) = (part.window(), part.files());
        let steps = window.steps::<W>(None);
        let band = |own: Range<u32>| window.steps(Some(&|cell| own.contains(&(cell % files))));
        let mut bands = Bands::new(files, if is_closed { 0 } else { 2 }, band);
        let mut tree = part.backtracker().map(|tree| (tree.paths(control), tree));
        let mut room = FIRST_ROOM;
        while self.tracker.ending().is_none() && known.own > self.tracker.best.value {
            if let Some((paths, tree)) = tree.take_if(|tree| tree.0 <= PATHS_A_WORD * room as f64) {
                control.stage("Trying every path");
                let steps = BACKTRACKING_DOUBT * paths.max(room as f64);
                let (path, is_exhaustive) = tree.longest(steps as u64, control)?;
                self.tracker.round += 1;
                self.offer(part.turned_back(path))?;
                known.own = if is_exhaustive { 0 } else { known.own };
                continue;
            }
            control.stage("Working out a bound");
            if W <= MOST_BANDED_WORDS
                && let Some(most) = bands.widen(room / W as u64, control)?
            {
                self.narrow(known, most);
            }
            control.stage("Sweeping the board");
            let aim = Aim {
                is_closed,
                least: 2 * (self.tracker.best.value / known.grain + 1) as i16 * known.grain as i16,
                most: 2 * known.own as i16,
                most_a_cell: 2,
                width: (room / WORDS_A_DRAWING.max(W as u64)).div_ceil(steps.len() as u64) as usize,
                seed: scrambled(u64::from(request.seed) << 32 | u64::from(self.tracker.round)),
            };
            let swept = sweep(&steps, &mut bands, aim, control)?;
            self.tracker.round += 1;
            self.offer(part.turned_back(part.in_order(&swept.moves)))?;
            self.narrow(known, swept.most);
            if room >= most_room {
                break;
            }
            room = most_room.min(GROWTH * room);
        }
        Ok(())
    }

    /// No path in the part is longer than the best so far, or than so many ends of moves.
    fn narrow(&mut self, known: &mut Bounds, most: i16) {
        known.own = known.own.min(most.max(0) as u32 / 2 / known.grain * known.grain);
        let bound = known.own.max(known.others);
        if bound > self.tracker.best.value {
            self.tracker.tighten(bound);
        }
    }
}
