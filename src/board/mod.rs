//! Boards of any dimension, the leapers that move on them, and their symmetries.

mod error;
mod laps;
mod measure;
mod moves;
mod names;
mod numbers;
mod orientation;
mod piece;
mod symmetry;
#[cfg(test)]
mod tests;
mod text;
#[cfg(test)]
mod wrapping_tests;

pub use error::BoardError;
pub use names::{file_and_rank, file_name};
pub use numbers::parse_positive;
pub use orientation::{MAX_ORIENTED_SIDES, Orientation};
pub use piece::{COMPOUNDS, LEAPERS, Leap, MAX_LEAP, MAX_LEAPS, Piece};
pub use symmetry::Symmetry;
pub use text::Sides;

use crate::error::{Error, Result, refuse};
use serde::{Deserialize, Serialize};

/// A cell's index in reading order: the last side varies fastest. On a flat board it is
/// `row * files + column`, with row 0 on top. On {0,1}^k it is the cell's binary word.
pub type Cell = u32;

/// The most cells, holes included, that a board may have.
pub const MAX_CELLS: u32 = 1 << 24;
/// The most sides that a board may have.
pub const MAX_DIMENSIONS: usize = 24;

/// A box of cells, some of which may be holes, and some of whose sides may wrap round.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedBoard")]
pub struct Board {
    sides: Vec<u32>,
    /// Bit i is set if side i wraps.
    wraps: u32,
    /// Ascending.
    holes: Vec<Cell>,
}

/// A [`Board`] as it is deserialised, on its way through the constructors.
#[derive(Deserialize)]
struct UncheckedBoard {
    sides: Vec<u32>,
    #[serde(default)]
    wraps: u32,
    #[serde(default)]
    holes: Vec<Cell>,
}

impl TryFrom<UncheckedBoard> for Board {
    type Error = Error;

    fn try_from(board: UncheckedBoard) -> Result<Self> {
        Self::new(board.sides)?.with_wraps(board.wraps)?.with_holes(board.holes)
    }
}

impl Board {
    pub fn new(sides: Vec<u32>) -> Result<Self> {
        if sides.is_empty() || sides.contains(&0) {
            refuse!(BoardError::EmptyBoard);
        }
        if sides.len() > MAX_DIMENSIONS {
            refuse!(BoardError::TooManyDimensions { dimensions: sides.len() });
        }
        let size = sides.iter().try_fold(1u32, |size, &side| size.checked_mul(side));
        if size.is_none_or(|size| size > MAX_CELLS) {
            refuse!(BoardError::BoardTooLarge { sides });
        }
        Ok(Self { sides, wraps: 0, holes: Vec::new() })
    }

    pub fn rectangle(ranks: u32, files: u32) -> Result<Self> {
        Self::new(vec![ranks, files])
    }

    /// The 8×8 board.
    pub fn chess() -> Self {
        Self { sides: vec![8, 8], wraps: 0, holes: Vec::new() }
    }

    /// The same box with exactly these holes.
    pub fn with_holes(mut self, mut holes: Vec<Cell>) -> Result<Self> {
        holes.sort_unstable();
        holes.dedup();
        if holes.last().is_some_and(|&hole| hole >= self.size()) {
            refuse!(BoardError::HoleOffBoard { board: self.plain() });
        }
        if holes.len() == self.size() as usize {
            refuse!(BoardError::OnlyHoles { board: self.plain() });
        }
        self.holes = holes;
        Ok(self)
    }

    /// The same box with side i wrapping round wherever bit i of `wraps` is set.
    pub fn with_wraps(mut self, wraps: u32) -> Result<Self> {
        if wraps >> self.sides.len() != 0 {
            refuse!(BoardError::NoSuchSideToWrap { board: self.plain() });
        }
        self.wraps = wraps;
        Ok(self)
    }

    /// The same box with no holes and no wrapping. Its cells have the same names.
    pub fn plain(&self) -> Self {
        Self { sides: self.sides.clone(), wraps: 0, holes: Vec::new() }
    }

    pub fn sides(&self) -> &[u32] {
        &self.sides
    }

    /// Bit i is set if side i wraps.
    pub fn wraps(&self) -> u32 {
        self.wraps
    }

    pub fn wraps_on(&self, axis: usize) -> bool {
        self.wraps >> axis & 1 == 1
    }

    pub fn holes(&self) -> &[Cell] {
        &self.holes
    }

    /// The number of places in the box, holes included: every [`Cell`] is below it.
    pub fn size(&self) -> u32 {
        self.sides.iter().product()
    }

    /// The number of cells that a tour visits.
    pub fn cell_count(&self) -> u32 {
        self.size() - self.holes.len() as u32
    }

    #[inline]
    pub fn is_hole(&self, cell: Cell) -> bool {
        !self.holes.is_empty() && self.holes.binary_search(&cell).is_ok()
    }

    /// Every cell that is not a hole, ascending.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.size()).filter(|&cell| !self.is_hole(cell))
    }

    /// Ranks and files, if the board has two sides.
    pub fn flat(&self) -> Option<(u32, u32)> {
        match self.sides[..] {
            [ranks, files] => Some((ranks, files)),
            _ => None,
        }
    }

    /// Two sides and no wrapping, so that moves can cross.
    pub fn is_planar(&self) -> bool {
        self.flat().is_some() && self.wraps == 0
    }

    /// No holes and no wrapping.
    pub fn is_plain(&self) -> bool {
        self.holes.is_empty() && self.wraps == 0
    }

    /// Whether the box is {0,1}^k.
    pub fn is_hypercube(&self) -> bool {
        self.sides.iter().all(|&side| side == 2)
    }

    /// A cell's 0-based coordinates, in the order of the sides.
    pub fn coords(&self, mut cell: Cell) -> Vec<u32> {
        let mut coords = vec![0; self.sides.len()];
        for (coord, side) in coords.iter_mut().zip(&self.sides).rev() {
            *coord = cell % side;
            cell /= side;
        }
        coords
    }

    /// The cell or hole at these coordinates, if they lie in the box.
    pub fn cell_at(&self, coords: &[u32]) -> Option<Cell> {
        if coords.len() != self.sides.len() {
            return None;
        }
        coords
            .iter()
            .zip(&self.sides)
            .try_fold(0, |cell, (&x, &side)| (x < side).then(|| cell * side + x))
    }
}
