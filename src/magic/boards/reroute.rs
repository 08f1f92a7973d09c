//! Reroutes a detour until the board's diagonals are magic.
//!
//! Every detour keeps the ranks and files magic, but the numbers in a block follow its place along
//! the detour, and so do the diagonals' sums. Where the path passes itself, a loop can be pinched
//! off, and joined on again wherever else it touches the path. Such changes are made at random, and
//! kept unless they take the sums much further from magic.

use super::detour::Block;
use crate::run::{Control, Outcome, Random};

/// The place of a block that is not on the path.
const ABSENT: usize = usize::MAX;

/// A block on a diagonal.
pub struct Crossing {
    pub block: Block,
    /// What each diagonal gains when the block comes one step later.
    pub gains: [i64; 2],
}

/// How far two diagonals are from magic, in all.
pub fn distance(errors: [i64; 2]) -> i64 {
    errors[0].abs() + errors[1].abs()
}

/// Tries so many `changes` on a path in a square of `side` blocks, with which the diagonals are too
/// great by `errors`. Returns the best path that it met, with its errors.
pub fn reroute(
    blocks: Vec<Block>,
    side: usize,
    (crossings, errors): (&[Crossing], [i64; 2]),
    changes: usize,
    random: &mut Random,
    control: &Control,
) -> Outcome<(Vec<Block>, [i64; 2])> {
    let mut path = Path::new(blocks, side);
    let start = path.gains(crossings);
    let mut best = (path.blocks.clone(), errors);
    let mut current = distance(errors);
    for _ in 0..changes {
        if best.1 == [0, 0] {
            break;
        }
        control.check()?;
        let Some(blocks) = path.changed(random) else { continue };
        let former = path.replace(blocks);
        let gains = path.gains(crossings);
        let errors = [0, 1].map(|which| errors[which] + gains[which] - start[which]);
        // The slack lets it leave a near miss. A small loop moves the sums by about this much.
        if distance(errors) > current + random.below(4 * side) as i64 {
            path.replace(former);
            continue;
        }
        current = distance(errors);
        if current < distance(best.1) {
            best = (path.blocks.clone(), errors);
        }
    }
    Ok(best)
}

struct Path {
    blocks: Vec<Block>,
    side: usize,
    /// Of each block of the square, along the path.
    places: Vec<usize>,
}

impl Path {
    fn new(blocks: Vec<Block>, side: usize) -> Self {
        let mut path = Self { blocks: Vec::new(), side, places: vec![ABSENT; side * side] };
        path.replace(blocks);
        path
    }

    /// Takes another order of the blocks, and returns the former.
    #[inline(never)]
    fn replace(&mut self, blocks: Vec<Block>) -> Vec<Block> {
        for (place, &(row, column)) in blocks.iter().enumerate() {
            self.places[row * self.side + column] = place;
        }
        std::mem::replace(&mut self.blocks, blocks)
    }

    fn place(&self, (row, column): Block) -> Option<usize> {
        let is_inside = row < self.side && column < self.side;
        is_inside.then(|| self.places[row * self.side + column]).filter(|&place| place != ABSENT)
    }

    fn gains(&self, crossings: &[Crossing]) -> [i64; 2] {
        let gain = |crossing: &Crossing, which: usize| {
            self.place(crossing.block).map_or(0, |place| place as i64 * crossing.gains[which])
        };
        [0, 1].map(|which| crossings.iter().map(|crossing| gain(crossing, which)).sum())
    }

    /// If the path runs back along one side of a link between two places, the place at which it
    /// starts to. Links that face each other in the plane always run opposite ways.
    fn facing(&self, from: usize, to: usize, random: &mut Random) -> Option<usize> {
        let step = random.pick(&[1, -1]);
        let is_level = self.blocks[from].0 == self.blocks[to].0;
        let beside = |(row, column): Block| {
            if is_level {
                (row.wrapping_add_signed(step), column)
            } else {
                (row, column.wrapping_add_signed(step))
            }
        };
        let start = self.place(beside(self.blocks[to]))?;
        (self.place(beside(self.blocks[from]))? == start + 1).then_some(start)
    }

    /// The blocks with one loop moved, if the places drawn allow it.
    fn changed(&self, random: &mut Random) -> Option<Vec<Block>> {
        let link = random.below(self.blocks.len() - 1);
        let facing = self.facing(link, link + 1, random)?;
        let ring = link.min(facing) + 1..link.max(facing) + 1;
        let exit = ring.start + random.below(ring.len() - 1);
        let host = self.facing(exit, exit + 1, random)?;
        if ring.contains(&host) || ring.contains(&(host + 1)) {
            return None;
        }
        let blocks = &self.blocks;
        let (head, tail) = (&blocks[exit + 1..ring.end], &blocks[ring.start..=exit]);
        let parts = if host < ring.start {
            [&blocks[..=host], head, tail, &blocks[host + 1..ring.start], &blocks[ring.end..]]
        } else {
            [&blocks[..ring.start], &blocks[ring.end..=host], head, tail, &blocks[host + 1..]]
        };
        Some(parts.concat())
    }
}
