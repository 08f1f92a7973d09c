//! The symmetries that a tour may be asked to have.

use crate::board::{Cell, Symmetry};
use crate::tour::Route;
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

    pub fn symmetry(self) -> Symmetry {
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

    /// As the option `symmetry` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Half => "half",
            Self::Quarter => "quarter",
            Self::Mirror => "mirror",
            Self::Eulerian => "eulerian",
            Self::Bergholtian => "bergholtian",
        }
    }

    /// Whether the image of every move is one too. A circuit's moves include the closing one.
    pub(super) fn keeps(self, route: &Route, is_circuit: bool) -> bool {
        let board = &route.board;
        let numbers = route.numbers();
        let length = route.cells.len() as u32;
        let is_kept_by = |symmetry: &Symmetry| {
            let image = |&cell: &Cell| numbers[symmetry.cell(board, cell) as usize];
            let images = || route.cells.iter().map(image);
            let next = images().skip(1).chain(images().take(usize::from(is_circuit && length > 2)));
            let is_move = |(p, q): (u32, u32)| {
                let gap = p.abs_diff(q);
                p.min(q) > 0 && (gap == 1 || is_circuit && gap == length - 1)
            };
            let rotates = length > 2 && images().zip(1..).all(|(p, q)| 2 * p.abs_diff(q) == length);
            images().zip(next).all(is_move) && self.rotates().is_none_or(|wanted| wanted == rotates)
        };
        let mut of_board = self.symmetries().iter().filter(|way| way.keeps(board));
        of_board.any(is_kept_by)
    }
}
