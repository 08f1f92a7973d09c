//! Extends a magic knight's tour by lengthening its braid.
//!
//! Cut the board into 2×2 blocks. Between two blocks that share a side there are four knight's
//! moves, one from each cell, so any rook's path of blocks carries a *braid* of four strands. If a
//! tour has all four moves between two blocks on its edge, they can be cut, and sent on a
//! [`detour`] through any number of new blocks.
//!
//! Suppose that the strands on one diagonal of a block run forwards, and the other two backwards.
//! Then in every block each rank and each file has a contraparallel pair, whose sum is the same all
//! along the detour. A new line meets the two pairs by turns, and so has the average. An old line
//! stays magic if the detours raise its numbers by the average too.

use super::detour::{Axis, Block, detour};
use super::reroute::Crossing;
use crate::board::{Board, Cell, Symmetry};
use crate::run::{Control, Outcome, Random, reserved};
use crate::tour::Route;

/// One of the four moves that are cut.
#[derive(Clone, Copy)]
struct Cut {
    /// How many cells of the tour come before it.
    after: usize,
    /// Whether the tour passes from the upper block to the lower.
    is_downward: bool,
    /// The row and column that its strand has within the upper block.
    corner: (usize, usize),
}

/// A magic tour, and a place on its right edge where it can be extended to a larger board.
pub struct Splice {
    core: Route,
    /// The row of blocks that the upper block is in.
    row: usize,
    /// In the tour's order.
    cuts: [Cut; 4],
    /// The larger board's ranks and files.
    sides: (usize, usize),
}

impl Splice {
    /// Every way to extend a turned or reflected copy of a magic tour to these sides, taken in
    /// either order.
    pub fn all(tour: &Route, (ranks, files): (usize, usize)) -> Vec<Self> {
        let mut splices = Vec::new();
        for core in Symmetry::all().map(|symmetry| tour.transformed(symmetry)) {
            let (high, wide) = sides_of(&core);
            let fits = |&(ranks, files): &(usize, usize)| {
                ranks >= high && files > wide && (ranks - high) % 4 == 0 && (files - wide) % 4 == 0
            };
            for sides in [(ranks, files), (files, ranks)].into_iter().filter(fits) {
                splices.extend((0..high / 2 - 1).filter_map(|row| Self::at(&core, row, sides)));
            }
        }
        splices
    }

    fn at(core: &Route, row: usize, sides: (usize, usize)) -> Option<Self> {
        let (_, files) = sides_of(core);
        let numbers = core.numbers();
        let number = |row: usize, column: usize| numbers[row * files + files - 2 + column] as usize;
        let cut = |corner: (usize, usize)| {
            let upper = number(2 * row + corner.0, corner.1);
            let lower = number(2 * row + 2 + corner.0, corner.1 ^ 1);
            let cut = Cut { after: upper.min(lower), is_downward: upper < lower, corner };
            (upper.abs_diff(lower) == 1).then_some(cut)
        };
        let mut cuts = [cut((0, 0))?, cut((0, 1))?, cut((1, 0))?, cut((1, 1))?];
        cuts.sort_by_key(|cut| cut.after);
        let splice = Self { core: core.clone(), row, cuts, sides };
        (splice.balances_new_lines() && splice.balances_old_lines()).then_some(splice)
    }

    fn balances_new_lines(&self) -> bool {
        let size = self.core.cells.len();
        let (ranks, files) = self.sides;
        let [first, second, third, last] = self.cuts;
        let sense = |cut: &Cut| cut.is_downward ^ (cut.corner.0 == cut.corner.1);
        // A line across an odd number of blocks meets one pair more often than the other, so each
        // pair must have the average by itself.
        let is_symmetric = first.after + last.after == size;
        let has_new_ranks = ranks > sides_of(&self.core).0;
        self.cuts.iter().all(|cut| sense(cut) == sense(&first))
            && first.after + second.after + third.after + last.after == 2 * size
            && (ranks % 4 == 0 || is_symmetric && first.corner.1 == last.corner.1)
            && (files % 4 == 0 || !has_new_ranks || is_symmetric && first.corner.0 == last.corner.0)
    }

    /// Each number rises by one detour for every cut before it, so each line must average two.
    fn balances_old_lines(&self) -> bool {
        let (ranks, files) = sides_of(&self.core);
        let mut excesses = vec![0; ranks + files];
        for (index, &cell) in self.core.cells.iter().enumerate() {
            let excess = self.cuts.iter().filter(|cut| cut.after <= index).count() as i32 - 2;
            excesses[cell as usize / files] += excess;
            excesses[ranks + cell as usize % files] += excess;
        }
        excesses.iter().all(|&excess| excess == 0)
    }

    /// Whether the strands on each diagonal of a block are the first and last, or the middle two.
    /// Otherwise the detour's cells on the board's diagonals are all too low or all too high.
    pub fn can_balance_diagonals(&self) -> bool {
        self.cuts[0].is_downward == self.cuts[3].is_downward
    }

    /// Draws the core's place on the larger board, and a detour.
    pub fn extended(&self, random: &mut Random, control: &Control) -> Outcome<Extension<'_>> {
        let (ranks, files) = self.sides;
        let (high, wide) = sides_of(&self.core);
        let top = 4 * random.below((ranks - high) / 4 + 1);
        // A core as tall as the board would cut it in two, unless it stays at the edge.
        let left = if ranks > high { 4 * random.below((files - wide) / 4) } else { 0 };
        let rows = Axis { length: ranks / 2, core: top / 2..(top + high) / 2 };
        let columns = Axis { length: files / 2, core: left / 2..(left + wide) / 2 };
        let first = (rows.core.start + self.row, columns.core.end);
        let blocks = detour(&rows, &columns, first, random, control)?;
        Ok(Extension { splice: self, top, left, blocks })
    }
}

/// A magic tour of the larger board.
pub struct Extension<'a> {
    splice: &'a Splice,
    /// The row and column of the core's corner.
    top: usize,
    left: usize,
    /// Any other path through these blocks, with the same ends, would serve.
    pub blocks: Vec<Block>,
}

impl Extension<'_> {
    /// Its board may be the transpose of the one asked for.
    pub fn route(&self, control: &Control) -> Outcome<Route> {
        let Splice { core, cuts, sides: (ranks, files), .. } = self.splice;
        let (_, wide) = sides_of(core);
        let cell_at = |(row, column): (usize, usize)| (row * files + column) as Cell;
        let moved = |&cell: &Cell| {
            cell_at((self.top + cell as usize / wide, self.left + cell as usize % wide))
        };
        let mut cells = reserved(ranks * files)?;
        let mut done = 0;
        for cut in cuts {
            control.check()?;
            cells.extend(core.cells[done..cut.after].iter().map(moved));
            let strand = self.blocks.iter().map(|&block| cell_at(self.place(cut, block)));
            if cut.is_downward {
                cells.extend(strand)
            } else {
                cells.extend(strand.rev())
            }
            done = cut.after;
        }
        cells.extend(core.cells[done..].iter().map(moved));
        let board = Board::rectangle(*ranks as u32, *files as u32)?;
        Ok(Route { board, piece: core.piece.clone(), cells })
    }

    /// The row and column that a strand has in a block. A move to the next block along changes the
    /// row within the block, and a move up or down changes the column.
    fn place(&self, cut: &Cut, (row, column): Block) -> (usize, usize) {
        let first = self.blocks[0];
        let inner_row = (cut.corner.0 + column + first.1 + 1) % 2;
        let inner_column = (cut.corner.1 + row + first.0) % 2;
        (2 * row + inner_row, 2 * column + inner_column)
    }

    /// The detour's blocks on the diagonals of a square board.
    pub fn crossings(&self) -> Vec<Crossing> {
        let crossing = |&block: &Block| {
            let mut gains = [0; 2];
            for cut in &self.splice.cuts {
                let (row, column) = self.place(cut, block);
                let slope = if cut.is_downward { 1 } else { -1 };
                gains[0] += slope * i64::from(row == column);
                gains[1] += slope * i64::from(row + column + 1 == self.splice.sides.1);
            }
            (gains != [0; 2]).then_some(Crossing { block, gains })
        };
        self.blocks.iter().filter_map(crossing).collect()
    }
}

fn sides_of(route: &Route) -> (usize, usize) {
    let sides = route.board.sides();
    (sides[0] as usize, sides[1] as usize)
}
