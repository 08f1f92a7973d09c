//! The symmetries that a tour may be asked to have.

use crate::board::{Cell, Symmetry};
use crate::tour::Tour;
use serde::{Deserialize, Serialize};

/// A rotation about the centre of the board, or a turning over. On a box it acts on every layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Turn {
    Half,
    Quarter,
    /// A reflection in either median.
    Mirror,
    /// A half turn that carries a closed tour along itself.
    Eulerian,
    /// A half turn that reverses the tour.
    Bergholtian,
}

impl Turn {
    pub const ALL: [Self; 5] =
        [Self::Half, Self::Quarter, Self::Mirror, Self::Eulerian, Self::Bergholtian];

    /// Any one of these will do.
    pub fn symmetries(self) -> &'static [Symmetry] {
        match self {
            Self::Half | Self::Eulerian | Self::Bergholtian => &[Symmetry::HALF_TURN],
            Self::Quarter => &[Symmetry::QUARTER_TURN],
            Self::Mirror => &[Symmetry::MIRROR, Symmetry::FLIP],
        }
    }

    pub(super) fn symmetry(self) -> Symmetry {
        self.symmetries()[0]
    }

    /// Whether it must carry the tour along itself, or must not, if it says.
    pub fn rotates(self) -> Option<bool> {
        match self {
            Self::Eulerian => Some(true),
            Self::Bergholtian => Some(false),
            Self::Half | Self::Quarter | Self::Mirror => None,
        }
    }

    /// Whether the image of every move of the tour is one too.
    pub fn keeps(self, tour: &Tour) -> bool {
        let board = &tour.board;
        let numbers = tour.numbers();
        let last = tour.cells.len() as u32 - 1;
        let is_kept_by = |symmetry: &Symmetry| {
            let image = |&cell: &Cell| numbers[symmetry.cell(board, cell) as usize];
            let images = || tour.cells.iter().map(image);
            let next = images().skip(1).chain(images().take(usize::from(tour.is_closed())));
            let mut gaps = images().zip(next).map(|(p, q)| p.abs_diff(q));
            let rotates = last > 1 && images().zip(1..).all(|(p, q)| 2 * p.abs_diff(q) == last + 1);
            gaps.all(|gap| gap == 1 || tour.is_closed() && gap == last)
                && self.rotates().is_none_or(|wanted| wanted == rotates)
        };
        let mut of_board = self.symmetries().iter().filter(|way| way.board(board) == *board);
        of_board.any(is_kept_by)
    }
}
