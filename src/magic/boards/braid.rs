//! Extends a magic knight's tour by lengthening its braid.
//!
//! Cut the board into 2×2 blocks. Between two blocks that share a side there are four knight's
//! moves, one from each cell, so any rook's path of blocks carries a *braid* of four strands. If a
//! tour has all four moves between two blocks on its edge, they can be cut, and sent on a [`detour`]
//! through any number of new blocks.
//!
//! Suppose that the strands on one diagonal of a block run forwards, and the other two backwards.
//! Then in every block each rank and each file has a contraparallel pair, whose sum is the same all
//! along the detour. A new line meets the two pairs by turns, and so has the average. An old line
//! stays magic if the detours raise its numbers by the average too.

use super::detour::{Axis, Block, detour};
use crate::board::{Cell, Symmetry};
use crate::control::{Control, Outcome};
use crate::search::{Random, reserved};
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

    /// The larger board's ranks and files, in the order that [`Self::extended`] takes them.
    pub fn sides(&self) -> (usize, usize) {
        self.sides
    }

    /// The cells of a magic tour of the larger board, with the core's place and the detour drawn at
    /// random.
    pub fn extended(&self, random: &mut Random, control: &Control) -> Outcome<Vec<Cell>> {
        let (ranks, files) = self.sides;
        let (high, wide) = sides_of(&self.core);
        let top = 4 * random.below((ranks - high) / 4 + 1);
        // A core as tall as the board would cut it in two, unless it stays at the edge.
        let left = if ranks > high { 4 * random.below((files - wide) / 4) } else { 0 };
        let rows = Axis { length: ranks / 2, core: top / 2..(top + high) / 2 };
        let columns = Axis { length: files / 2, core: left / 2..(left + wide) / 2 };
        let upper: Block = (rows.core.start + self.row, columns.core.end - 1);
        let blocks = detour(&rows, &columns, (upper.0, upper.1 + 1), random, control)?;

        let cell_at = |row: usize, column: usize| (row * files + column) as Cell;
        let moved = |&cell: &Cell| cell_at(top + cell as usize / wide, left + cell as usize % wide);
        let mut cells = reserved(ranks * files)?;
        let mut done = 0;
        for Cut { after, is_downward, corner } in self.cuts {
            control.check()?;
            // A move to the next block along changes the row within the block, and a move up or
            // down changes the column.
            let strand = blocks.iter().map(|&(row, column)| {
                let inner_row = (corner.0 + column + upper.1) % 2;
                let inner_column = (corner.1 + row + upper.0) % 2;
                cell_at(2 * row + inner_row, 2 * column + inner_column)
            });
            cells.extend(self.core.cells[done..after].iter().map(moved));
            if is_downward {
                cells.extend(strand)
            } else {
                cells.extend(strand.rev())
            }
            done = after;
        }
        cells.extend(self.core.cells[done..].iter().map(moved));
        Ok(cells)
    }
}

fn sides_of(route: &Route) -> (usize, usize) {
    let sides = route.board.sides();
    (sides[0] as usize, sides[1] as usize)
}
