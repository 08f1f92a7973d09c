//! The boards that have names. Each is laid out in a rectangle of places, and those outside its
//! outline are holes.

use super::{BoardError, MAX_CELLS, Sides, parse_positive};
use crate::error::{Result, refuse};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Hexagons lie in rows, each half a cell to the right of the one above. So a cell touches the two
/// beside it, the one below and the one before that, and the one above and the one after that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Shape {
    /// Squares or cubes, in any number of dimensions.
    #[default]
    Box,
    /// A square, less a square at each corner whose side is a third of its own, rounded down.
    Cross(u32),
    /// The cells of a square that lie within the diamond through the middles of its sides.
    Diamond(u32),
    /// Rows of hexagons, and the cells in each.
    Rhombus([u32; 2]),
    /// Of hexagons, with its point at the top.
    Triangle(u32),
    Hexagon(u32),
    /// The squares on the outside of a box of so many layers, ranks and files. See
    /// [`super::surface`] for its net.
    Surface([u32; 3]),
}

/// As each is written, with small measures.
pub const SHAPES: [&str; 6] =
    ["hexagon:4", "triangle:6", "rhombus:4x5", "surface:3x3x3", "cross:7", "diamond:7"];

impl Shape {
    /// From its name, and what follows the colon. `None` if that is no shape's name.
    pub(super) fn parse(name: &str, measures: &str) -> Option<Result<Self>> {
        let name = name.trim().to_lowercase();
        let example = SHAPES.into_iter().find(|shape| shape.split(':').next() == Some(&name))?;
        let sides = measures.split(super::text::TIMES);
        let sides = sides.map(|side| parse_positive(side, "the side", MAX_CELLS));
        Some(sides.collect::<Result<Vec<u32>>>().and_then(|sides| {
            Ok(match (name.as_str(), &sides[..]) {
                ("cross", &[side]) => Self::Cross(side),
                ("diamond", &[side]) => Self::Diamond(side),
                ("rhombus", &[rows, cells]) => Self::Rhombus([rows, cells]),
                ("triangle", &[side]) => Self::Triangle(side),
                ("hexagon", &[side]) => Self::Hexagon(side),
                ("surface", &[layers, ranks, files]) => Self::Surface([layers, ranks, files]),
                _ => refuse!(BoardError::WrongMeasures { example }),
            })
        }))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Box => "box",
            Self::Cross(_) => "cross",
            Self::Diamond(_) => "diamond",
            Self::Rhombus(_) => "rhombus",
            Self::Triangle(_) => "triangle",
            Self::Hexagon(_) => "hexagon",
            Self::Surface(_) => "surface",
        }
    }

    /// The numbers in its name. A box has its own.
    pub fn measures(&self) -> &[u32] {
        match self {
            Self::Box => &[],
            Self::Cross(side)
            | Self::Diamond(side)
            | Self::Triangle(side)
            | Self::Hexagon(side) => std::slice::from_ref(side),
            Self::Rhombus(sides) => sides,
            Self::Surface(sides) => sides,
        }
    }

    /// With another last measure.
    pub(super) fn with_length(self, length: u32) -> Self {
        match self {
            Self::Box => self,
            Self::Cross(_) => Self::Cross(length),
            Self::Diamond(_) => Self::Diamond(length),
            Self::Rhombus([rows, _]) => Self::Rhombus([rows, length]),
            Self::Triangle(_) => Self::Triangle(length),
            Self::Hexagon(_) => Self::Hexagon(length),
            Self::Surface([layers, ranks, _]) => Self::Surface([layers, ranks, length]),
        }
    }

    pub fn has_hexagons(self) -> bool {
        matches!(self, Self::Rhombus(_) | Self::Triangle(_) | Self::Hexagon(_))
    }

    /// The ranks and files of the rectangle that it is laid out in. `None` for a box.
    pub(super) fn places(self) -> Option<[u32; 2]> {
        Some(match self {
            Self::Box => return None,
            Self::Cross(side) | Self::Diamond(side) | Self::Triangle(side) => [side; 2],
            Self::Rhombus(sides) => sides,
            Self::Hexagon(side) => [side.saturating_mul(2).saturating_sub(1); 2],
            Self::Surface([layers, ranks, files]) => {
                let twice = |side: u32| side.saturating_mul(2);
                [twice(layers).saturating_add(ranks), twice(layers.saturating_add(files))]
            }
        })
    }

    /// Whether a place of its rectangle is within its outline.
    pub fn covers(self, row: u32, column: u32) -> bool {
        match self {
            Self::Box | Self::Rhombus(_) => true,
            Self::Cross(side) => {
                let arm = side / 3..side - side / 3;
                arm.contains(&row) || arm.contains(&column)
            }
            Self::Diamond(side) => {
                (2 * row + 1).abs_diff(side) + (2 * column + 1).abs_diff(side) <= side
            }
            Self::Triangle(side) => row + column + 1 >= side,
            Self::Hexagon(side) => (side - 1..=3 * (side - 1)).contains(&(row + column)),
            Self::Surface([layers, ranks, files]) => {
                (layers..layers + ranks).contains(&row)
                    || (layers..layers + files).contains(&column)
            }
        }
    }
}

/// `hexagon:4`, `rhombus:4x5`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.measures() {
            [] => f.write_str(self.name()),
            [side] => write!(f, "{}:{side}", self.name()),
            sides => write!(f, "{}:{}", self.name(), Sides(sides)),
        }
    }
}
