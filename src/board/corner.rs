//! The corners of a board, whose names mean the same on every size of it.

use super::{Board, Cell, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Corner {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl Corner {
    const ALL: [Self; 4] = [Self::TopLeft, Self::TopRight, Self::BottomLeft, Self::BottomRight];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|corner| corner.name().eq_ignore_ascii_case(text))
    }

    /// The first, where a cell is at several.
    pub fn at(board: &Board, cell: Cell) -> Option<Self> {
        Self::ALL.into_iter().find(|corner| corner.cell(board) == Some(cell))
    }

    /// An end of the top or the bottom row of the outline. A box and its surface have no such row.
    pub fn cell(self, board: &Board) -> Option<Cell> {
        let (ranks, files) =
            board.flat().filter(|_| !matches!(board.shape(), Shape::Surface(_)))?;
        let row = if matches!(self, Self::TopLeft | Self::TopRight) { 0 } else { ranks - 1 };
        let mut cells = (row * files..(row + 1) * files).filter(|&it| board.is_within_outline(it));
        if matches!(self, Self::TopLeft | Self::BottomLeft) {
            cells.next()
        } else {
            cells.next_back()
        }
    }

    pub fn opposite(self) -> Self {
        Self::ALL[Self::ALL.len() - 1 - self as usize]
    }
}
