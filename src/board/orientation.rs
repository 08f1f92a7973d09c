//! Every way to turn or reflect a whole board: 8 for a rectangle, 48 in three dimensions, and up to
//! 12 among hexagons. [`super::Symmetry`] moves only the last two sides.

use super::surface::Surface;
use super::{Board, Cell, Shape};

/// In more dimensions there are too many orientations to try.
pub const MAX_ORIENTED_SIDES: usize = 3;

const ORDERS_OF_THREE: &[&[usize]] =
    &[&[0, 1, 2], &[0, 2, 1], &[1, 0, 2], &[1, 2, 0], &[2, 0, 1], &[2, 1, 0]];

/// A box's surface has the three sides of the box. So have hexagons: the row, the column, and the
/// negative of their sum, which are reversed all together or not at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Orientation {
    /// The old side that becomes each new one.
    pub(super) axes: &'static [usize],
    /// Bit i is set if new side i runs backwards.
    pub(super) flips: u32,
    pub(super) is_among_hexagons: bool,
}

impl Orientation {
    /// The identity first; none at all beyond [`MAX_ORIENTED_SIDES`]. Only a board that
    /// [is a lattice of squares](Board::is_square_lattice) may be stood on another side.
    pub fn all(board: &Board) -> impl Iterator<Item = Self> + use<> {
        let is_among_hexagons = board.shape.has_hexagons();
        let orders: &[&[usize]] = match board.sides().len() {
            _ if is_among_hexagons || matches!(board.shape, Shape::Surface(_)) => ORDERS_OF_THREE,
            1 => &[&[0]],
            2 => &[&[0, 1], &[1, 0]],
            3 => ORDERS_OF_THREE,
            _ => &[],
        };
        let flipped = |&axes: &&'static [usize]| {
            (0..1 << axes.len()).map(move |flips| Self { axes, flips, is_among_hexagons })
        };
        let all = orders.iter().flat_map(flipped);
        Vec::from_iter(all.filter(|orientation| orientation.fits(board))).into_iter()
    }

    /// Whether the board's image is a board.
    pub(super) fn fits(&self, board: &Board) -> bool {
        let [last_row, last_column] = [0, board.sides.len() - 1].map(|axis| board.sides[axis] - 1);
        match board.shape {
            Shape::Surface(sides) => (0..3).all(|place| sides[self.axes[place]] == sides[place]),
            // The outline is convex, and its corners are among these places.
            shape if shape.has_hexagons() => {
                let rows = [0, last_row / 2, last_row];
                let columns = [0, last_column / 2, last_column];
                let places = rows.into_iter().flat_map(|y| columns.map(|x| y * board.sides[1] + x));
                let mut cells = places.filter(|&cell| board.is_within_outline(cell));
                matches!(self.flips, 0 | 7) && cells.all(|cell| self.hexagon(board, cell).is_some())
            }
            _ => !board.is_twisted || self.axes.is_sorted(),
        }
    }

    pub fn is_identity(&self) -> bool {
        self.flips == 0 && self.axes.is_sorted()
    }

    /// Whether it needs a mirror, and not only a turn.
    pub fn is_reflection(&self) -> bool {
        let later_and_less = |i: usize| self.axes[i..].iter().filter(move |&&a| a < self.axes[i]);
        let swaps = (0..self.axes.len()).flat_map(later_and_less).count() as u32;
        let flips = if self.is_among_hexagons { 0 } else { self.flips.count_ones() };
        (swaps + flips) % 2 == 1
    }

    fn is_flipped(&self, place: usize) -> bool {
        self.flips >> place & 1 == 1
    }

    fn of_point<T: Copy + std::ops::Neg<Output = T>>(&self, point: [T; 3]) -> [T; 3] {
        let along = |place: usize| point[self.axes[place]];
        [0, 1, 2].map(|place| if self.is_flipped(place) { -along(place) } else { along(place) })
    }

    fn hexagon(&self, board: &Board, cell: Cell) -> Option<Cell> {
        let [row, column] = board.offset(cell);
        let [row, column, _] = self.of_point([row, column, -row - column]);
        board.at_offset([row, column])
    }

    /// Where a cell of `board` goes, as a cell of [`Self::board`].
    pub fn cell(&self, board: &Board, cell: Cell) -> Cell {
        let sides = board.sides();
        match board.shape {
            _ if !board.is_within_outline(cell) => cell,
            Shape::Surface(sides) => Surface(sides).cell(self.of_point(Surface(sides).point(cell))),
            shape if shape.has_hexagons() => self.hexagon(board, cell).unwrap_or(cell),
            _ => self.axes.iter().enumerate().fold(0, |image, (place, &axis)| {
                let side = sides[axis];
                let along = cell / sides[axis + 1..].iter().product::<u32>() % side;
                image * side + if self.is_flipped(place) { side - 1 - along } else { along }
            }),
        }
    }

    pub fn board(&self, board: &Board) -> Board {
        let mut holes = Vec::from_iter(board.holes.iter().map(|&hole| self.cell(board, hole)));
        holes.sort_unstable();
        if board.shape != Shape::Box {
            return Board { holes, ..board.clone() };
        }
        let wraps = |(place, &axis): (usize, &usize)| u32::from(board.wraps_on(axis)) << place;
        Board {
            sides: self.axes.iter().map(|&axis| board.sides[axis]).collect(),
            wraps: self.axes.iter().enumerate().map(wraps).sum(),
            holes,
            ..*board
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Symmetry;
    use std::collections::BTreeSet;

    #[test]
    fn a_rectangle_has_the_orientations_of_its_symmetries() {
        let board = Board::rectangle(3, 5).unwrap();
        let image = |cell: &dyn Fn(Cell) -> Cell| Vec::from_iter(board.cells().map(cell));
        let ours = Orientation::all(&board).map(|way| image(&|cell| way.cell(&board, cell)));
        let theirs = Symmetry::all().map(|way| image(&|cell| way.cell(&board, cell)));
        assert_eq!(BTreeSet::from_iter(ours), BTreeSet::from_iter(theirs));
    }

    #[test]
    fn half_of_a_cubes_orientations_are_reflections() {
        let all = Vec::from_iter(Orientation::all(&"4x4x4".parse().unwrap()));
        assert_eq!((all.len(), all.iter().filter(|way| way.is_reflection()).count()), (48, 24));
        assert!(all[0].is_identity() && !all[0].is_reflection() && all[1].is_reflection());
    }
}
