//! One sweep of the whole board, for a path that is longer than the best so far.
//!
//! Of two drawings with one shadow and the same strands, the longer is kept. A drawing is dropped if
//! the [`Band`]s show that it cannot be long enough. Where too many are left, only the most
//! promising go on; the greatest bound among the others is then a bound on every path.

use super::band::{Band, Gains, added};
use super::strands::{CLASSES, MOST_STOPS, Strands};
use super::window::{Passage, Step};
use crate::board::Cell;
use crate::graph::Bits;
use crate::run::memory::reserved;
use crate::run::{Control, Outcome, scrambled};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;

/// Drawings extended between two looks at the control.
const CHUNK: usize = 2048;
/// Among drawings with one bound, the end of a move is worth so many bits of shadow.
const WORTH: i16 = 2;
/// Fewer passages than this are not worth waking another thread for.
const SHARED_PASSAGES: usize = 512;

/// Lengths are in ends of moves, two to a move.
#[derive(Clone, Copy)]
pub struct Aim {
    pub is_closed: bool,
    pub least: i16,
    /// What is already known to bound every path.
    pub most: i16,
    /// The most drawings to keep at a time.
    pub width: usize,
    /// Chooses among drawings of equal promise.
    pub seed: u64,
}

#[derive(Default)]
pub struct Swept {
    /// Those of the longest path found, in no order.
    pub moves: Vec<[Cell; 2]>,
    /// No other path that the aim asks for is longer than this.
    pub most: i16,
}

/// How a drawing was made from one before the last cell.
#[derive(Clone, Copy, Default)]
struct Origin {
    parent: u32,
    moves: [Option<u8>; 2],
}

#[derive(Clone, Copy)]
struct Drawing<const W: usize> {
    shadow: Bits<W>,
    strands: Strands,
    length: i16,
    /// No path that begins so is longer.
    most: i16,
    origin: Origin,
}

struct Sweep<'a, const W: usize> {
    steps: &'a [Step<W>],
    aim: Aim,
    next: Vec<Drawing<W>>,
    places: FxHashMap<(Bits<W>, Strands), u32>,
    /// The last cell of the longest path found, and how it was finished.
    best: Option<(usize, Origin)>,
    /// The greatest bound of a drawing that had no room.
    dropped: i16,
}

pub fn sweep<const W: usize>(
    steps: &[Step<W>],
    bands: &mut [Band<W>],
    aim: Aim,
    control: &Control,
) -> Outcome<Swept> {
    let (next, places) = Default::default();
    let mut sweep = Sweep { steps, aim, next, places, best: None, dropped: 0 };
    let mut strands = Strands::default();
    strands.stops = if aim.is_closed { MOST_STOPS } else { 0 };
    let origin = Origin::default();
    let mut drawings =
        vec![Drawing { shadow: Bits::EMPTY, strands, length: 0, most: aim.most, origin }];
    let mut origins: Vec<Vec<Origin>> = Vec::new();
    let mut passages = Vec::new();
    let mut gains = vec![Vec::new(); bands.len()];
    for (cell, step) in steps.iter().enumerate() {
        for first in (0..drawings.len()).step_by(CHUNK) {
            control.check()?;
            passages.clear();
            for (parent, drawing) in drawings.iter().enumerate().skip(first).take(CHUNK) {
                extend(step, drawing, |passage| passages.push((parent as u32, passage)));
            }
            weigh(bands, &mut gains, cell + 1, &passages, control)?;
            sweep.next.try_reserve(passages.len())?;
            sweep.places.try_reserve(passages.len())?;
            sweep.take_all(cell, &drawings, &passages, &gains);
        }
        sweep.thin();
        std::mem::swap(&mut drawings, &mut sweep.next);
        sweep.next.clear();
        sweep.places.clear();
        let mut layer = reserved(drawings.len())?;
        layer.extend(drawings.iter().map(|drawing| drawing.origin));
        origins.push(layer);
        control.advance(cell as u64, steps.len() as u64);
    }
    Ok(Swept { moves: sweep.best_moves(&origins), most: sweep.dropped })
}

#[inline]
fn extend<const W: usize>(step: &Step<W>, drawing: &Drawing<W>, mut visit: impl FnMut(Passage<W>)) {
    let stops = drawing.strands.stops;
    step.pass(drawing.shadow, stops < MOST_STOPS, |mut passage| {
        if stops + passage.stops == MOST_STOPS {
            step.block_dead_ends(&mut passage.shadow);
        }
        visit(passage);
    });
}

/// Has each band give its gains after each passage.
fn weigh<const W: usize>(
    bands: &mut [Band<W>],
    gains: &mut [Vec<Option<Gains>>],
    cell: usize,
    passages: &[(u32, Passage<W>)],
    control: &Control,
) -> Outcome<()> {
    let weigh = |(band, gains): (&mut Band<W>, &mut Vec<Option<Gains>>)| {
        gains.clear();
        for (_, passage) in passages {
            gains.push(band.gains(cell, passage.shadow, control)?);
        }
        Ok(())
    };
    if passages.len() < SHARED_PASSAGES {
        return bands.iter_mut().zip(gains).try_for_each(weigh);
    }
    bands.par_iter_mut().zip(gains).try_for_each(weigh)
}

impl<const W: usize> Sweep<'_, W> {
    #[inline(never)]
    fn take_all(
        &mut self,
        cell: usize,
        drawings: &[Drawing<W>],
        passages: &[(u32, Passage<W>)],
        gains: &[Vec<Option<Gains>>],
    ) {
        // Without bands, each later cell may have two moves.
        let later = 2 * (self.steps.len() - cell - 1) as i16;
        for (place, &(parent, passage)) in passages.iter().enumerate() {
            let old = &drawings[parent as usize];
            let stops = old.strands.stops + passage.stops;
            let mut each = gains.iter().map(|gains| gains[place]);
            let all = each.try_fold([0; 3], |all, gains| Some(added(all, gains?)));
            let all = all.filter(|_| !gains.is_empty());
            let rest = all.map_or(later, |all| all[usize::from(MOST_STOPS - stops)]);
            let length = old.length + passage.gain;
            let most = old.most.min(length + rest);
            if most >= self.aim.least {
                let mut strands = old.strands;
                strands.stops = stops;
                let origin = Origin { parent, moves: passage.moves };
                self.join(
                    cell,
                    old.shadow,
                    Drawing { shadow: passage.shadow, strands, length, most, origin },
                );
            }
        }
    }

    /// Joins up the strands that meet at the cell or at the ends of its new moves.
    fn join(&mut self, cell: usize, before: Bits<W>, mut drawing: Drawing<W>) {
        let step = &self.steps[cell];
        let Drawing { strands, origin, .. } = &mut drawing;
        let arrives = before.has(step.end);
        if !arrives && origin.moves[0].is_none() {
            return self.keep(drawing);
        }
        // The far ends of the strand through the cell, unless it stops there.
        let mut ends = [None; 2];
        ends[0] = if arrives { strands.take(cell as Cell) } else { None };
        for (side, &place) in (usize::from(arrives)..).zip(origin.moves.iter().flatten()) {
            let onward = &step.onward[usize::from(place)];
            if ends[0] == Some(onward.to) {
                if self.aim.is_closed && strands.links() == 0 {
                    self.finish(cell, &drawing);
                }
                return;
            }
            let meets = onward.end.is_some_and(|end| before.has(end));
            ends[side] = if meets { strands.take(onward.to) } else { Some(onward.to) };
        }
        match ends {
            [None, None] if strands.links() == 0 => self.finish(cell, &drawing),
            [None, None] => {}
            [Some(first), Some(second)] if !strands.link(first, second) => {
                self.dropped = self.dropped.max(drawing.most);
            }
            _ => self.keep(drawing),
        }
    }

    fn finish(&mut self, cell: usize, drawing: &Drawing<W>) {
        if drawing.length >= self.aim.least {
            self.aim.least = drawing.length + 2;
            self.best = Some((cell, drawing.origin));
        }
    }

    fn keep(&mut self, drawing: Drawing<W>) {
        match self.places.entry((drawing.shadow, drawing.strands)) {
            Entry::Occupied(entry) => {
                let kept = &mut self.next[*entry.get() as usize];
                if drawing.length > kept.length {
                    *kept = drawing;
                }
            }
            Entry::Vacant(entry) => {
                entry.insert(self.next.len() as u32);
                self.next.push(drawing);
            }
        }
    }

    /// Shares the width evenly among the classes, and gives each one's to its most promising.
    fn thin(&mut self) {
        let Aim { width, seed, .. } = self.aim;
        if self.next.len() <= width {
            return;
        }
        let mut classes = vec![Vec::new(); CLASSES];
        for (place, drawing) in (0u32..).zip(&self.next) {
            let luck = scrambled(seed ^ u64::from(place)) as u8;
            let rank = (-drawing.most, drawing.shadow.len() as i16 - WORTH * drawing.length, luck);
            classes[drawing.strands.class()].push((rank, place));
        }
        classes.sort_by_key(Vec::len);
        let mut is_kept = vec![true; self.next.len()];
        let mut room = width;
        for (done, class) in classes.iter_mut().enumerate() {
            let share = class.len().min(room / (CLASSES - done));
            room -= share;
            if share < class.len() {
                let ((least, ..), _) = *class.select_nth_unstable(share).1;
                self.dropped = self.dropped.max(-least);
                class[share..].iter().for_each(|&(_, place)| is_kept[place as usize] = false);
            }
        }
        let mut is_kept = is_kept.into_iter();
        self.next.retain(|_| is_kept.next() == Some(true));
    }

    fn best_moves(&self, origins: &[Vec<Origin>]) -> Vec<[Cell; 2]> {
        let mut moves = Vec::new();
        let Some((last, mut origin)) = self.best else { return moves };
        for cell in (0..=last).rev() {
            let onward = |place: u8| [cell as Cell, self.steps[cell].onward[usize::from(place)].to];
            moves.extend(origin.moves.into_iter().flatten().map(onward));
            if cell > 0 {
                origin = origins[cell - 1][origin.parent as usize];
            }
        }
        moves
    }
}
