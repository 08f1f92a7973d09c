//! A random rook's path through the 2×2 blocks that lie outside a rectangle.
//!
//! The blocks are grouped into tiles of 2×2 blocks, or 2×3 where the rectangle has an odd side.
//! Each tile is a ring. Two rings that face each other become one when their facing links are
//! turned across the gap, and the pairs to join are those of a random spanning tree.

use crate::run::{Control, Outcome, Random, filled, reserved};
use std::ops::Range;

/// A row and a column of blocks.
pub type Block = (usize, usize);

/// A block's links to its neighbours.
const RIGHT: u8 = 1;
const DOWN: u8 = 2;
/// How many joins or blocks pass between looks for a stop.
const BATCH: usize = 1 << 14;

/// The rows, or the columns, of blocks.
pub struct Axis {
    pub length: usize,
    /// Those of the rectangle. An even number lie on each side of it.
    pub core: Range<usize>,
}

impl Axis {
    fn tile(&self, place: usize) -> usize {
        let is_past_odd_core = self.core.len() % 2 == 1 && place + 1 >= self.core.end;
        (place - usize::from(is_past_odd_core)) / 2
    }

    fn ends_tile(&self, place: usize) -> bool {
        place + 1 == self.length || self.tile(place + 1) != self.tile(place)
    }

    fn is_at_tiles_edge(&self, place: usize) -> bool {
        place == 0 || self.ends_tile(place - 1) || self.ends_tile(place)
    }
}

/// The path from `first` to the block under it. Both lie just to the right of the rectangle, which
/// must not cut the other blocks in two.
pub fn detour(
    rows: &Axis,
    columns: &Axis,
    first: Block,
    random: &mut Random,
    control: &Control,
) -> Outcome<Vec<Block>> {
    let mut rings = Rings::new(rows, columns, control)?;
    // If the path's ends are in different tiles, this links them.
    rings.join(first);
    let mut gaps = rings.gaps()?;
    while !gaps.is_empty() {
        if gaps.len().is_multiple_of(BATCH) {
            control.check()?;
        }
        let gap = gaps.swap_remove(random.below(gaps.len()));
        rings.join(gap);
    }
    rings.follow(first, control)
}

struct Rings<'a> {
    rows: &'a Axis,
    columns: &'a Axis,
    links: Vec<u8>,
    /// For each tile, another of its ring, or itself if it stands for the ring.
    leaders: Vec<usize>,
}

impl<'a> Rings<'a> {
    fn new(rows: &'a Axis, columns: &'a Axis, control: &Control) -> Outcome<Self> {
        let mut links = filled(0, rows.length * columns.length)?;
        for (row, links) in links.chunks_mut(columns.length).enumerate() {
            control.check()?;
            for (column, links) in links.iter_mut().enumerate() {
                let right = rows.is_at_tiles_edge(row) && !columns.ends_tile(column);
                let down = columns.is_at_tiles_edge(column) && !rows.ends_tile(row);
                *links = RIGHT * u8::from(right) + DOWN * u8::from(down);
            }
        }
        let tiles = rows.length / 2 * (columns.length / 2);
        let mut leaders = reserved(tiles)?;
        leaders.extend(0..tiles);
        Ok(Self { rows, columns, links, leaders })
    }

    fn is_outside(&self, (row, column): Block) -> bool {
        !self.rows.core.contains(&row) || !self.columns.core.contains(&column)
    }

    fn index(&self, (row, column): Block) -> usize {
        row * self.columns.length + column
    }

    /// The top left block of each square of four blocks that lies in just two tiles.
    fn gaps(&self) -> Outcome<Vec<Block>> {
        let mut gaps = reserved(self.links.len() / 2)?;
        for row in 0..self.rows.length - 1 {
            let is_gap = |&(row, column): &Block| {
                self.rows.ends_tile(row) != self.columns.ends_tile(column)
                    && self.is_outside((row, column))
                    && self.is_outside((row + 1, column + 1))
            };
            gaps.extend((0..self.columns.length - 1).map(|column| (row, column)).filter(is_gap));
        }
        Ok(gaps)
    }

    fn ring(&mut self, (row, column): Block) -> usize {
        let mut tile = self.rows.tile(row) * (self.columns.length / 2) + self.columns.tile(column);
        while self.leaders[tile] != tile {
            self.leaders[tile] = self.leaders[self.leaders[tile]];
            tile = self.leaders[tile];
        }
        tile
    }

    /// Joins the rings on the two sides of a gap, unless they are one already.
    fn join(&mut self, (row, column): Block) {
        let near = self.ring((row, column));
        let far = self.ring((row + 1, column + 1));
        if near != far {
            self.leaders[near] = far;
            let corner = self.index((row, column));
            self.links[corner] ^= RIGHT | DOWN;
            self.links[corner + 1] ^= DOWN;
            self.links[corner + self.columns.length] ^= RIGHT;
        }
    }

    /// The long way round from `first` to the block under it.
    fn follow(&self, first: Block, control: &Control) -> Outcome<Vec<Block>> {
        let last = (first.0 + 1, first.1);
        let mut path = reserved(self.links.len())?;
        let mut previous = last;
        let mut block = first;
        while block != last {
            if path.len().is_multiple_of(BATCH) {
                control.check()?;
            }
            path.push(block);
            let next = self.linked(block).find(|&next| next != previous);
            previous =
                std::mem::replace(&mut block, next.expect("a block of a ring has two links"));
        }
        path.push(last);
        Ok(path)
    }

    fn linked(&self, (row, column): Block) -> impl Iterator<Item = Block> {
        let has = |block: Block, link: u8| self.links[self.index(block)] & link != 0;
        let right = has((row, column), RIGHT).then_some((row, column + 1));
        let down = has((row, column), DOWN).then_some((row + 1, column));
        let left = (column > 0 && has((row, column - 1), RIGHT)).then(|| (row, column - 1));
        let up = (row > 0 && has((row - 1, column), DOWN)).then(|| (row - 1, column));
        [right, down, left, up].into_iter().flatten()
    }
}
