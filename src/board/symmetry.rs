//! The eight rotations and reflections of a rectangle. On a box they act on the last two sides: on
//! every layer. Hexagons have no quarter turn, and a twisted board cannot be stood on its side.

use super::{Board, Cell, Orientation, Shape};

/// Transposes if asked, then reverses the order of the rows, of the columns, or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    transposes: bool,
    flips_rows: bool,
    flips_columns: bool,
}

impl Symmetry {
    pub const IDENTITY: Self = Self::from_bits(0);
    /// Swaps left and right.
    pub const MIRROR: Self = Self::from_bits(1);
    /// Swaps top and bottom.
    pub const FLIP: Self = Self::from_bits(2);
    pub const HALF_TURN: Self = Self::from_bits(3);
    pub const TRANSPOSE: Self = Self::from_bits(4);
    /// Clockwise.
    pub const QUARTER_TURN: Self = Self::from_bits(5);
    pub const QUARTER_TURN_BACK: Self = Self::from_bits(6);

    const fn from_bits(bits: u8) -> Self {
        Self { transposes: bits & 4 != 0, flips_rows: bits & 2 != 0, flips_columns: bits & 1 != 0 }
    }

    /// All eight, the identity first. The first four keep an oblong's shape.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self::from_bits)
    }

    /// Those that map the board, with its holes and wrapping, to itself.
    pub fn of(board: &Board) -> impl Iterator<Item = Self> + '_ {
        Self::all().filter(move |symmetry| symmetry.keeps(board))
    }

    /// Whether it maps the board, with its holes and wrapping, to itself.
    pub fn keeps(self, board: &Board) -> bool {
        self.fits(board) && self.board(board) == *board
    }

    /// Whether the board's image is a board. If not, [`Self::cell`] and [`Self::board`] move nothing.
    pub fn fits(self, board: &Board) -> bool {
        board.is_square_lattice() || self.orientation(board).is_some()
    }

    /// For a board that is no lattice of squares.
    fn orientation(self, board: &Board) -> Option<Orientation> {
        let is_among_hexagons = board.shape.has_hexagons();
        let flips = u32::from(self.flips_rows) | u32::from(self.flips_columns) << 1;
        let (axes, flips): (&[usize], u32) = match board.shape {
            Shape::Surface(_) if self.transposes => (&[0, 2, 1], flips << 1),
            Shape::Surface(_) => (&[0, 1, 2], flips << 1),
            _ if self.transposes => return None,
            _ if !is_among_hexagons => (&[0, 1], flips),
            // A mirror keeps the rows, and exchanges the two slanting sides.
            _ if self.flips_rows != self.flips_columns => (&[0, 2, 1], 7 * (flips & 1)),
            _ => (&[0, 1, 2], 7 * (flips & 1)),
        };
        Some(Orientation { axes, flips, is_among_hexagons }).filter(|way| way.fits(board))
    }

    /// Where a cell of `board` goes, as a cell of [`Self::board`].
    pub fn cell(self, board: &Board, cell: Cell) -> Cell {
        if !board.is_square_lattice() {
            return self.orientation(board).map_or(cell, |way| way.cell(board, cell));
        }
        let (mut rows, mut columns) = match *board.sides() {
            [.., rows, columns] => (rows, columns),
            _ => (1, board.size()),
        };
        let within = cell % (rows * columns);
        let mut row = within / columns;
        let mut column = within % columns;
        if self.transposes {
            std::mem::swap(&mut row, &mut column);
            std::mem::swap(&mut rows, &mut columns);
        }
        if self.flips_rows {
            row = rows - 1 - row;
        }
        if self.flips_columns {
            column = columns - 1 - column;
        }
        cell - within + row * columns + column
    }

    pub fn board(self, board: &Board) -> Board {
        if !board.is_square_lattice() {
            return self.orientation(board).map_or(board.clone(), |way| way.board(board));
        }
        let mut image = board.clone();
        if let (true, Some(axis)) = (self.transposes, board.sides.len().checked_sub(2)) {
            image.sides.swap(axis, axis + 1);
            if board.wraps_on(axis) != board.wraps_on(axis + 1) {
                image.wraps ^= 3 << axis;
            }
        }
        image.holes.iter_mut().for_each(|hole| *hole = self.cell(board, *hole));
        image.holes.sort_unstable();
        image
    }
}
