//! A board as text: `4x8` to be read back, and `the 4×8 torus` for prose.

use super::{Board, Join, MAX_CELLS, MAX_DIMENSIONS, Shape, parse_positive};
use crate::board::BoardError;
use crate::error::{Error, Result, refuse};
use crate::words::thousands;
use std::fmt;
use std::str::FromStr;

/// What may stand between two sides.
pub(super) const TIMES: [char; 4] = ['x', 'X', '×', '*'];

impl Board {
    /// The title, with the wrapping and the holes: `the 4×8 torus with 2 holes`.
    pub fn description(&self) -> String {
        if self.wraps == 0 && self.shape == Shape::Box {
            self.title() + &self.holes_in_words()
        } else {
            self.in_full()
        }
    }

    /// `the 8×8 board with 2 holes`, `the 5×5 torus`, `the hexagon of side 4`.
    pub fn in_full(&self) -> String {
        self.in_words(&self.length().to_string())
    }

    /// [`Self::in_full`], with this for its [`Self::length`]. Another length has no holes.
    pub fn in_words(&self, length: &str) -> String {
        let is_own = length == self.length().to_string();
        let measures = if self.shape == Shape::Box { &self.sides } else { self.shape.measures() };
        let across = measures[..measures.len() - 1].iter().map(|side| format!("{side}×"));
        let sides = match self.shape {
            Shape::Box if is_own => self.title(),
            _ => String::from_iter(across) + length,
        };
        let name = match (self.shape, self.join(), self.wraps.count_ones()) {
            (Shape::Box, Some(Join::Mobius), _) => format!("{sides} Möbius strip"),
            (Shape::Box, Some(Join::Klein), _) => format!("{sides} Klein bottle"),
            (Shape::Box, _, 0) => format!("{sides} board"),
            (Shape::Box, _, 1) => format!("{sides} cylinder"),
            (Shape::Box, ..) => format!("{sides} torus"),
            (Shape::Cross(_) | Shape::Diamond(_), ..) => {
                format!("{sides}×{sides} {}", self.shape.name())
            }
            (Shape::Rhombus(_), ..) => format!("{sides} rhombus of hexagons"),
            (Shape::Triangle(_), ..) => format!("triangle of hexagons of side {sides}"),
            (Shape::Hexagon(_), ..) => format!("hexagon of side {sides}"),
            (Shape::Surface(_), ..) => format!("surface of the {sides} box"),
        };
        let holes = if is_own { self.holes_in_words() } else { String::new() };
        format!("the {name}{holes}")
    }

    fn holes_in_words(&self) -> String {
        match self.taken_out().len() {
            0 => String::new(),
            1 => " with a hole".into(),
            holes => format!(" with {} holes", thousands(holes)),
        }
    }

    /// The board as prose writes it: `4×8`, `3×4×5`, `2^10`, `rhombus:4×5`.
    pub fn title(&self) -> String {
        let text = self.to_string();
        let (name, sides) = text.split_at(text.find(':').unwrap_or(0));
        name.to_owned() + &sides.replace('x', "×")
    }
}

/// Writes sides as [`Board`] reads them, even if they are too long to be a board's. Never empty.
pub struct Sides<'a>(pub &'a [u32]);

impl fmt::Display for Sides<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = self.0[0];
        let count = self.0.len();
        if (count == 1 || count > 3) && self.0.iter().all(|&side| side == first) {
            return write!(f, "{first}^{count}");
        }
        write!(f, "{first}")?;
        self.0[1..].iter().try_for_each(|side| write!(f, "x{side}"))
    }
}

/// Its sides or its shape, as [`FromStr`] reads them.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.shape == Shape::Box { Sides(&self.sides).fmt(f) } else { self.shape.fmt(f) }
    }
}

/// The x of `hex5` or `box 3x4` is a letter, and divides no sides.
fn starts_with_a_word(text: &str) -> bool {
    text.trim_start().chars().take_while(|c| c.is_alphabetic()).nth(1).is_some()
}

/// Reads `4x8`, `4 × 8`, `3x4x5`, `2^10`, `3x2^4` and `hexagon:5`.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().is_empty() {
            refuse!(BoardError::BoardMissing);
        }
        let (name, measures) = text.split_once(':').unwrap_or((text, ""));
        if let Some(shape) = Shape::parse(name, measures) {
            let bad = |cause: Error| BoardError::BadSide { text: text.into(), cause: cause.into() };
            return Self::shaped(shape.map_err(bad)?);
        }
        if !text.contains(TIMES) && !text.contains('^') || starts_with_a_word(text) {
            refuse!(BoardError::NotABoard { text: text.into() });
        }
        let number = |digits, what, limit| {
            parse_positive(digits, what, limit)
                .map_err(|cause| BoardError::BadSide { text: text.into(), cause: cause.into() })
        };
        let mut sides = Vec::new();
        for factor in text.split(TIMES) {
            let (side, power) = factor.split_once('^').unwrap_or((factor, "1"));
            let side = number(side, "the side", MAX_CELLS)?;
            let power = number(power, "the number of dimensions", MAX_DIMENSIONS as u32)?;
            sides.extend(std::iter::repeat_n(side, power as usize));
        }
        Self::new(sides)
    }
}
