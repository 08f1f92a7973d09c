//! One sweep of the whole board, for a path that gains more than the best so far.
//!
//! Of two drawings with one shadow and the same strands, the one that has gained more is kept. A drawing is dropped if
//! the [`Band`]s show that it cannot gain enough. Where too many are left, only the most
//! promising go on; the greatest bound among the others is then a bound on every path.

use super::band::{Band, Bands, Gains, HOPELESS, added};
use super::strands::{CLASSES, MOST_STOPS, Strands};
use super::{Passage, Turn};
use crate::board::Cell;
use crate::run::memory::reserved;
use crate::run::{Control, Outcome, scrambled};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;

/// Drawings extended between two looks at the control.
const CHUNK: usize = 2048;
/// Fewer passages than this are not worth waking another thread for.
const SHARED_PASSAGES: usize = 512;

/// Gains are in halves.
#[derive(Clone, Copy)]
pub struct Aim {
    pub is_closed: bool,
    pub least: i16,
    /// What is already known to bound every path.
    pub most: i16,
    /// What bounds the gain at a cell, where there are no bands.
    pub most_a_cell: i16,
    /// The most drawings to keep at a time.
    pub width: usize,
    /// Chooses among drawings of equal promise.
    pub seed: u64,
}

pub struct Swept {
    /// Those of the best path found, in no order.
    pub moves: Vec<[Cell; 2]>,
    /// No path that the aim asks for gains more than this.
    pub most: i16,
}

/// How a drawing was made from one before the last cell.
#[derive(Clone, Copy, Default)]
struct Origin {
    parent: u32,
    moves: [Option<u8>; 2],
}

#[derive(Clone, Copy)]
struct Drawing<Shadow> {
    shadow: Shadow,
    strands: Strands,
    gain: i16,
    /// No path that begins so gains more.
    most: i16,
    origin: Origin,
}

struct Sweep<'a, T: Turn> {
    steps: &'a [T],
    aim: Aim,
    next: Vec<Drawing<T::Shadow>>,
    places: FxHashMap<(T::Shadow, Strands), u32>,
    /// The last cell of the best path found, and how it was finished.
    best: Option<(usize, Origin)>,
    /// The greatest bound of a drawing that had no room, or that was finished.
    ceiling: i16,
}

pub fn sweep<T: Turn>(
    steps: &[T],
    Bands { all: bands, .. }: &mut Bands<T>,
    aim: Aim,
    control: &Control,
) -> Outcome<Swept> {
    let (next, places) = Default::default();
    let mut sweep = Sweep { steps, aim, next, places, best: None, ceiling: HOPELESS };
    let mut strands = Strands::default();
    strands.stops = if aim.is_closed { MOST_STOPS } else { 0 };
    let origin = Origin::default();
    let mut drawings =
        vec![Drawing { shadow: T::Shadow::default(), strands, gain: 0, most: aim.most, origin }];
    let mut origins: Vec<Vec<Origin>> = Vec::new();
    let mut passages = Vec::new();
    let mut gains = vec![Vec::new(); bands.len()];
    for (cell, step) in steps.iter().enumerate() {
        for first in (0..drawings.len()).step_by(CHUNK) {
            control.check()?;
            passages.clear();
            for (parent, drawing) in drawings.iter().enumerate().skip(first).take(CHUNK) {
                let stops = MOST_STOPS - drawing.strands.stops;
                step.pass(drawing.shadow, stops, |passage| passages.push((parent as u32, passage)));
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
    Ok(Swept { moves: sweep.best_moves(&origins), most: sweep.ceiling })
}

/// Has each band give its gains after each passage.
fn weigh<T: Turn>(
    bands: &mut [Band<T>],
    gains: &mut [Vec<Option<Gains>>],
    cell: usize,
    passages: &[(u32, Passage<T::Shadow>)],
    control: &Control,
) -> Outcome<()> {
    let weigh = |(band, gains): (&mut Band<T>, &mut Vec<Option<Gains>>)| {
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

impl<T: Turn> Sweep<'_, T> {
    #[inline(never)]
    fn take_all(
        &mut self,
        cell: usize,
        drawings: &[Drawing<T::Shadow>],
        passages: &[(u32, Passage<T::Shadow>)],
        gains: &[Vec<Option<Gains>>],
    ) {
        let later = self.aim.most_a_cell * (self.steps.len() - cell - 1) as i16;
        for (place, &(parent, passage)) in passages.iter().enumerate() {
            let old = &drawings[parent as usize];
            let stops = old.strands.stops + passage.stops;
            let mut each = gains.iter().map(|gains| gains[place]);
            let all = each.try_fold([0; 3], |all, gains| Some(added(all, gains?)));
            let gain = old.gain + passage.gain;
            let rest = match all {
                _ if gains.is_empty() => later,
                Some(all) => all[usize::from(MOST_STOPS - stops)],
                None => old.most - gain,
            };
            let most = old.most.min(gain + rest);
            if most >= self.aim.least {
                let mut strands = old.strands;
                strands.stops = stops;
                let origin = Origin { parent, moves: passage.moves };
                self.join(
                    cell,
                    old.shadow,
                    Drawing { shadow: passage.shadow, strands, gain, most, origin },
                );
            }
        }
    }

    /// Joins up the strands that meet at the cell or at the ends of its new moves.
    fn join(&mut self, cell: usize, before: T::Shadow, mut drawing: Drawing<T::Shadow>) {
        let step = &self.steps[cell];
        let Drawing { strands, origin, .. } = &mut drawing;
        let arrives = step.arrives(before);
        if !arrives && origin.moves[0].is_none() {
            return self.keep(drawing);
        }
        // The far ends of the strand through the cell, unless it stops there.
        let mut ends = [None; 2];
        ends[0] = if arrives { strands.take(cell as Cell) } else { None };
        for (side, &place) in (usize::from(arrives)..).zip(origin.moves.iter().flatten()) {
            let (to, meets) = step.target(place, before);
            if ends[0] == Some(to) {
                if self.aim.is_closed && strands.links() == 0 {
                    self.finish(cell, &drawing);
                }
                return;
            }
            ends[side] = if meets { strands.take(to) } else { Some(to) };
        }
        match ends {
            [None, None] if strands.links() == 0 => self.finish(cell, &drawing),
            [None, None] => {}
            [Some(first), Some(second)] if !strands.link(first, second) => {
                self.ceiling = self.ceiling.max(drawing.most);
            }
            _ => self.keep(drawing),
        }
    }

    fn finish(&mut self, cell: usize, drawing: &Drawing<T::Shadow>) {
        if drawing.gain >= self.aim.least && self.steps[cell].may_finish(drawing.shadow) {
            self.ceiling = self.ceiling.max(drawing.gain);
            self.aim.least = drawing.gain + 2;
            self.best = Some((cell, drawing.origin));
        }
    }

    fn keep(&mut self, drawing: Drawing<T::Shadow>) {
        match self.places.entry((drawing.shadow, drawing.strands)) {
            Entry::Occupied(entry) => {
                let kept = &mut self.next[*entry.get() as usize];
                if drawing.gain > kept.gain {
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
            let rank = (-drawing.most, T::burden(drawing.shadow, drawing.gain), luck);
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
                self.ceiling = self.ceiling.max(-least);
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
            let onward =
                |place: u8| [cell as Cell, self.steps[cell].target(place, T::Shadow::default()).0];
            moves.extend(origin.moves.into_iter().flatten().map(onward));
            if cell > 0 {
                origin = origins[cell - 1][origin.parent as usize];
            }
        }
        moves
    }
}
