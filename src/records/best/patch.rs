//! A part of the board in which a tour is laid anew, while the rest of it stays.

use crate::board::{Board, Cell, Symmetry};
use crate::search::Random;
use crate::tour::measure::point;

/// One axis may count up to this many times as much as the other, so that patches vary in shape.
const MOST_STRETCH: usize = 4;

/// For each cell of a flat board, whether it is among the `size` nearest to a random one, or is an
/// image of those.
pub fn patch(board: &Board, size: usize, symmetry: Symmetry, random: &mut Random) -> Vec<bool> {
    let files = board.sides()[1];
    let mut cells = Vec::from_iter(board.cells());
    let centre = point(random.pick(&cells), files);
    let [across, up] = [(); 2].map(|()| 1 + random.below(MOST_STRETCH) as i64);
    cells.sort_by_cached_key(|&cell| {
        let (x, y) = point(cell, files);
        across * (x - centre.0).pow(2) + up * (y - centre.1).pow(2)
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
