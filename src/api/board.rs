//! Boards and pieces.

use super::error::Error;
use crate::board::{self, BoardError, Cell};
use crate::error::refuse;
use std::fmt;
use std::str::FromStr;

/// A box of cells, in any number of dimensions. Some cells may be holes, and some sides may wrap
/// round. It has at most 2²⁴ cells, holes included.
///
/// It is parsed as the command takes it: `4x8`, `3x4x5` or `2^10`; or a shape, which is laid out
/// in a rectangle: `hexagon:4`, `triangle:6`, `rhombus:4x5`, `surface:3x3x3`, `cross:7`, `diamond:7`.
///
/// ```
/// # use quarte::Board;
/// // 3  . . .
/// // 2  . # .
/// // 1  . . .
/// //    a b c
/// let ring = "3x3".parse::<Board>()?.with_holes([[1, 1]])?;
/// assert_eq!(ring.cell_count(), 8);
/// assert_eq!(ring.cell("a1")?, [2, 0]);
/// assert_eq!(ring.name([0, 2])?, "c3");
/// # Ok::<(), quarte::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub(super) board::Board);

impl Board {
    /// A rectangle with this many rows and columns.
    pub fn new(ranks: u32, files: u32) -> Result<Self, Error> {
        Self::from_sides([ranks, files])
    }

    /// A box with from 1 to 24 sides.
    pub fn from_sides(sides: impl IntoIterator<Item = u32>) -> Result<Self, Error> {
        Ok(Self(board::Board::new(sides.into_iter().collect()).map_err(Error::refused)?))
    }

    /// The same board with exactly these holes.
    pub fn with_holes(
        self,
        holes: impl IntoIterator<Item = impl AsRef<[u32]>>,
    ) -> Result<Self, Error> {
        let holes = holes.into_iter().map(|hole| locate(&self.0, hole.as_ref()));
        let holes = holes.collect::<Result<_, _>>()?;
        self.0.with_holes(holes).map(Self).map_err(Error::refused)
    }

    /// The same box with exactly these sides wrapping round. They are counted from 0, so `[1]`
    /// joins the left and right edges of a rectangle, and `[0, 1]` makes a torus.
    pub fn with_wraps(self, sides: impl IntoIterator<Item = usize>) -> Result<Self, Error> {
        // A side that the board lacks becomes the first bit that `with_wraps` refuses.
        let bit = |side: usize| 1 << side.min(self.sides().len());
        let wraps = sides.into_iter().fold(0, |wraps, side| wraps | bit(side));
        self.0.with_wraps(wraps).map(Self).map_err(Error::refused)
    }

    /// The same rectangle with its left edge joined to its right, and the ranks upside down at the
    /// join. That is a Möbius strip, or a Klein bottle if side 0 wraps too.
    ///
    /// ```
    /// # use quarte::Board;
    /// let klein_bottle = Board::new(3, 4)?.with_wraps([0])?.twisted()?;
    /// assert!("hexagon:3".parse::<Board>()?.twisted().is_err());
    /// # Ok::<(), quarte::Error>(())
    /// ```
    pub fn twisted(self) -> Result<Self, Error> {
        let join = if self.0.wraps_on(0) { board::Join::Klein } else { board::Join::Mobius };
        self.0.joined(join).map(Self).map_err(Error::refused)
    }

    /// The length of each side: ranks and then files, for a rectangle or the one that holds a shape.
    pub fn sides(&self) -> &[u32] {
        self.0.sides()
    }

    /// How many cells a tour visits.
    pub fn cell_count(&self) -> usize {
        self.0.cell_count() as usize
    }

    /// The cell with this name: a square such as `a1`, which is bottom left; a binary word, on a
    /// board 2^k; or coordinates such as `(0,1,2)`.
    pub fn cell(&self, name: &str) -> Result<Vec<u32>, Error> {
        Ok(self.0.coords(self.0.parse_square(name).map_err(Error::refused)?))
    }

    /// The name of a cell, as [`Self::cell`] reads it.
    pub fn name(&self, cell: impl AsRef<[u32]>) -> Result<String, Error> {
        Ok(self.0.name(locate(&self.0, cell.as_ref())?))
    }
}

pub(super) fn locate(board: &board::Board, coordinates: &[u32]) -> Result<Cell, Error> {
    let located = || match board.cell_at(coordinates) {
        Some(cell) => Ok(cell),
        None => {
            let text = format!("{coordinates:?}");
            refuse!(BoardError::SquareOffBoard { text, board: board.plain() })
        }
    };
    located().map_err(Error::refused)
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Self).map_err(Error::refused)
    }
}

/// The sides or the shape alone, as they are parsed.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A leaper, a rider, a compound of them, or two pieces by turns.
///
/// It is parsed from a name (`zebra`, `rook`, `silver`), a pair (`2,3`), a sum (`knight+wazir`) or
/// two of those by turns (`knight/wazir`).
///
/// ```
/// # use quarte::Piece;
/// // . . . 2
/// // . . . .
/// // 1 . . .
/// assert_eq!(Piece::leaper(2, 3)?, "zebra".parse()?);
/// assert_eq!("wazir+ferz".parse::<Piece>()?.to_string(), "king");
/// # Ok::<(), quarte::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piece(pub(super) board::Piece);

impl Piece {
    /// The (1,2)-leaper.
    pub fn knight() -> Self {
        Self(board::Piece::knight())
    }

    /// The piece that changes one coordinate by `a` and another by `b`.
    pub fn leaper(a: u32, b: u32) -> Result<Self, Error> {
        board::Piece::new([(a, b)]).map(Self).map_err(Error::refused)
    }

    /// The same piece under the Euclidean rule, which allows every move of the same length, however
    /// many coordinates it changes.
    #[must_use]
    pub fn euclidean(self) -> Self {
        Self(self.0.with_euclidean(true))
    }

    /// The same piece, with only the moves that go strictly anticlockwise about the middle of the
    /// board. A cell in the very middle is left out of its tours.
    #[must_use]
    pub fn whirling(self) -> Self {
        Self(self.0.with_whirling(true))
    }
}

impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Self).map_err(Error::refused)
    }
}

/// The moves alone, as they are parsed.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
