//! The eight rotations and reflections of a rectangle. On a box they act on the last two sides: on
//! every layer.

use super::{Board, Cell};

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
        Self::all().filter(move |symmetry| symmetry.board(board) == *board)
    }

    /// Where a cell of `board` goes, as a cell of [`Self::board`].
    pub fn cell(self, board: &Board, cell: Cell) -> Cell {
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
