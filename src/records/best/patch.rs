//! A part of the board in which a tour is laid anew, while the rest of it stays.

use crate::board::{Board, Cell, Symmetry};
use crate::run::Random;

/// One axis may count up to this many times as much as another, so that patches vary in shape.
const MOST_STRETCH: usize = 4;

/// For each cell of a board, whether it is among the `size` nearest to a random one, or is an
/// image of those.
pub fn patch(board: &Board, size: usize, symmetry: Symmetry, random: &mut Random) -> Vec<bool> {
    let mut cells = Vec::from_iter(board.cells());
    let centre = board.coords(random.pick(&cells));
    let stretches = Vec::from_iter(centre.iter().map(|_| 1 + random.below(MOST_STRETCH) as u32));
    cells.sort_by_cached_key(|&cell| {
        let legs = board.coords(cell).into_iter().zip(&centre).map(|(x, &from)| x.abs_diff(from));
        legs.rev().zip(&stretches).map(|(leg, stretch)| stretch * leg.pow(2)).sum::<u32>()
    });
    let mut is_inside = vec![false; board.size() as usize];
    for &first in cells.iter().take(size) {
        let mut cell: Cell = first;
        while !std::mem::replace(&mut is_inside[cell as usize], true) {
            cell = symmetry.cell(board, cell);
        }
    }
    is_inside
}
