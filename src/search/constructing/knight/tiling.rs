//! The cuts that divide a board into blocks.
//!
//! One block, the root, holds the start and takes up any odd side. Every other block has an even
//! number of cells, as a detour must, since its two ends differ in colour.

use super::SMALL;
use crate::run::{Outcome, Random, reserved};

/// A row and a column, or a height and a width.
pub type Point = [u32; 2];
/// A block's row and column among the blocks.
pub type Block = [u32; 2];

/// The side of most blocks. It is the least even one above 6, and 3×6 has no tour.
const SIDE: u32 = 8;
/// The root reaches at least this far each way from its centre, since 3×10 is the first 3×n with a
/// closed tour.
const REACH: u32 = 5;

/// Both halves of a block, as bits.
pub const WHOLE: u8 = 0b11;

/// Which of Sainte-Marie's halves holds a cell of a board with four ranks, as a bit.
pub fn half([row, column]: Point) -> u8 {
    1 << ((row / 2 + column) % 2)
}

pub struct Tiling {
    /// For each axis, where each block begins, and where the last one ends.
    cuts: [Vec<u32>; 2],
}

impl Tiling {
    /// A tiling whose root surrounds `centre`, more widely with more `slack`. `None` if the root
    /// comes out too large.
    pub fn around(
        sides: Point,
        centre: Point,
        slack: u32,
        random: &mut Random,
    ) -> Outcome<Option<Self>> {
        let mut cut = |axis: usize| {
            let reach = [(); 2].map(|()| REACH + random.below(slack as usize + 1) as u32);
            cuts(sides[axis], centre[axis], reach)
        };
        let tiling = Self { cuts: [cut(0)?, cut(1)?] };
        let [height, width] = tiling.sides(tiling.block_of(centre));
        Ok((height * width <= SMALL).then_some(tiling))
    }

    /// The number of blocks.
    pub fn len(&self) -> usize {
        (self.cuts[0].len() - 1) * (self.cuts[1].len() - 1)
    }

    pub fn index(&self, [row, column]: Block) -> usize {
        row as usize * (self.cuts[1].len() - 1) + column as usize
    }

    pub fn block_of(&self, point: Point) -> Block {
        [0, 1].map(|axis| self.cuts[axis].partition_point(|&cut| cut <= point[axis]) as u32 - 1)
    }

    /// A block's top left cell.
    pub fn origin(&self, [row, column]: Block) -> Point {
        [self.cuts[0][row as usize], self.cuts[1][column as usize]]
    }

    pub fn sides(&self, block: Block) -> Point {
        let first = self.origin(block);
        let beyond = self.origin([block[0] + 1, block[1] + 1]);
        [beyond[0] - first[0], beyond[1] - first[1]]
    }

    /// A cell's place within its block.
    pub fn within(&self, point: Point) -> Point {
        let origin = self.origin(self.block_of(point));
        [point[0] - origin[0], point[1] - origin[1]]
    }

    /// The next block along an axis, or the one before.
    pub fn beside(&self, mut block: Block, axis: usize, forwards: bool) -> Option<Block> {
        block[axis] = if forwards { block[axis] + 1 } else { block[axis].checked_sub(1)? };
        (block[axis] as usize + 1 < self.cuts[axis].len()).then_some(block)
    }

    /// How much of a block is covered by a path that passes through it and visits this cell of the
    /// board.
    pub fn halves_with(&self, point: Point) -> u8 {
        if self.cuts[0][1] == 4 { half(point) } else { WHOLE }
    }
}

/// The blocks at the two edges take up what is left over.
fn cuts(side: u32, centre: u32, reach: [u32; 2]) -> Outcome<Vec<u32>> {
    let centre = centre.max(REACH).min(side.saturating_sub(REACH));
    let before = centre.saturating_sub(reach[0]) & !1;
    let after = side.saturating_sub(centre + reach[1]) & !1;
    let mut cuts = reserved((side / SIDE) as usize + 2)?;
    cuts.push(0);
    cuts.extend((0..before / SIDE).rev().map(|i| before - i * SIDE));
    cuts.extend((0..after / SIDE).map(|i| side - after + i * SIDE));
    cuts.push(side);
    Ok(cuts)
}
