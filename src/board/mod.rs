//! Boards of any shape and dimension, the pieces that move on them, and their symmetries.

mod corner;
mod error;
mod join;
mod laps;
mod measure;
mod moves;
mod names;
mod numbers;
mod orientation;
mod piece;
mod piece_names;
mod shape;
mod steps;
pub mod surface;
mod symmetry;
#[cfg(test)]
mod tests;
mod text;
#[cfg(test)]
mod wrapping_tests;

pub use corner::Corner;
pub use error::BoardError;
pub use join::Join;
pub use names::{file_and_rank, file_name};
pub use numbers::parse_positive;
pub use orientation::{MAX_ORIENTED_SIDES, Orientation};
pub use piece::{Leap, MAX_LEAP, MAX_LEAPS, Piece};
pub use piece_names::{COMPOUNDS, LEAPERS, OTHER_PIECES};
pub use shape::{SHAPES, Shape};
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

/// A box of places, some of which may be holes, and some of whose sides may wrap round. Any other
/// [`Shape`] is laid out in a box of two sides.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedBoard")]
pub struct Board {
    sides: Vec<u32>,
    /// Bit i is set if side i wraps.
    wraps: u32,
    /// Ascending. The places outside the shape are among them.
    holes: Vec<Cell>,
    shape: Shape,
    is_twisted: bool,
}

/// A [`Board`] as it is deserialised, on its way through the constructors.
#[derive(Deserialize)]
struct UncheckedBoard {
    sides: Vec<u32>,
    #[serde(default)]
    wraps: u32,
    #[serde(default)]
    holes: Vec<Cell>,
    #[serde(default)]
    shape: Shape,
    #[serde(default)]
    is_twisted: bool,
}

impl TryFrom<UncheckedBoard> for Board {
    type Error = Error;

    fn try_from(board: UncheckedBoard) -> Result<Self> {
        let whole = match board.shape {
            Shape::Box => Self::new(board.sides)?,
            shape => Self::shaped(shape)?,
        };
        whole.with_wraps(board.wraps)?.with_twist(board.is_twisted)?.with_holes(board.holes)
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
        Ok(Self::bare(sides, Shape::Box))
    }

    /// With no holes at all, not even outside the shape.
    fn bare(sides: Vec<u32>, shape: Shape) -> Self {
        Self { sides, wraps: 0, holes: Vec::new(), shape, is_twisted: false }
    }

    /// Any shape but [`Shape::Box`], whose sides are its own.
    pub fn shaped(shape: Shape) -> Result<Self> {
        let places = shape.places().filter(|_| !shape.measures().contains(&0));
        let places = Self::new(places.ok_or(BoardError::EmptyBoard)?.into());
        let sides = places.map_err(|_| BoardError::ShapeTooLarge { shape })?.sides;
        Ok(Self::bare(sides, shape).plain())
    }

    pub fn rectangle(ranks: u32, files: u32) -> Result<Self> {
        Self::new(vec![ranks, files])
    }

    /// The 8×8 board.
    pub fn chess() -> Self {
        Self::bare(vec![8, 8], Shape::Box)
    }

    /// The same shape with exactly these holes in it.
    pub fn with_holes(mut self, mut holes: Vec<Cell>) -> Result<Self> {
        holes.extend(self.outside());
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
        if wraps != 0 && self.shape != Shape::Box {
            refuse!(BoardError::ShapeCannotWrap { shape: self.shape });
        }
        self.wraps = wraps;
        self.is_twisted &= self.wraps_on(1);
        Ok(self)
    }

    /// The same shape with no holes in it and no wrapping. Its cells have the same names.
    pub fn plain(&self) -> Self {
        Self { holes: self.outside().collect(), ..Self::bare(self.sides.clone(), self.shape) }
    }

    /// The last number in its name, along which a range runs.
    pub fn length(&self) -> u32 {
        *self.shape.measures().last().unwrap_or(&self.sides[self.sides.len() - 1])
    }

    /// The same kind of board, joined in the same way and with no holes in it.
    pub fn with_length(&self, length: u32) -> Result<Self> {
        let whole = match self.shape {
            Shape::Box => Self::new([&self.sides[..self.sides.len() - 1], &[length]].concat())?,
            shape => Self::shaped(shape.with_length(length))?,
        };
        whole.with_wraps(self.wraps)?.with_twist(self.is_twisted)
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Whether a place is within the shape, though it may have been taken out.
    pub fn is_within_outline(&self, cell: Cell) -> bool {
        self.shape == Shape::Box || self.shape.covers(cell / self.sides[1], cell % self.sides[1])
    }

    fn outside(&self) -> impl Iterator<Item = Cell> {
        let places = if self.shape == Shape::Box { 0 } else { self.size() };
        (0..places).filter(|&cell| !self.is_within_outline(cell))
    }

    /// The holes within its outline.
    pub fn taken_out(&self) -> Vec<Cell> {
        self.holes.iter().copied().filter(|&hole| self.is_within_outline(hole)).collect()
    }

    /// Those of the box that it is laid out in.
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

    /// Every place that is no cell. See also [`Self::taken_out`].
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

    /// [`Self::flat`], if they are lines of squares, and not only the rectangle that holds a shape.
    pub fn ranks_and_files(&self) -> Option<(u32, u32)> {
        self.flat().filter(|_| self.has_squares() && !matches!(self.shape, Shape::Surface(_)))
    }

    /// Squares or hexagons in one plane, so that moves can cross.
    pub fn is_planar(&self) -> bool {
        self.flat().is_some() && self.wraps == 0 && !matches!(self.shape, Shape::Surface(_))
    }

    pub fn has_squares(&self) -> bool {
        !self.shape.has_hexagons()
    }

    /// Whether its cells are squares or cubes that lie as they do in its box, so that a move is the
    /// same change of coordinates everywhere. It may have holes, and wrap without a twist.
    pub fn is_square_lattice(&self) -> bool {
        matches!(self.shape, Shape::Box | Shape::Cross(_) | Shape::Diamond(_)) && !self.is_twisted
    }

    /// A box with no holes and no wrapping.
    pub fn is_plain(&self) -> bool {
        self.shape == Shape::Box && self.holes.is_empty() && self.wraps == 0
    }

    /// Whether it is {0,1}^k, though perhaps with holes or wrapping.
    pub fn is_hypercube(&self) -> bool {
        self.shape == Shape::Box && !self.is_twisted && self.sides.iter().all(|&side| side == 2)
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
