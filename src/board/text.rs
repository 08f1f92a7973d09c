//! A board as text: `4x8` to be read back, and `the 4×8 torus` for prose.

use super::{Board, MAX_CELLS, MAX_DIMENSIONS, parse_positive};
use crate::board::BoardError;
use crate::error::{Error, Result, refuse};
use crate::words::thousands;
use std::fmt;
use std::str::FromStr;

/// What may stand between two sides.
const TIMES: [char; 4] = ['x', 'X', '×', '*'];

impl Board {
    /// The title, with the wrapping and the holes: `the 4×8 torus with 2 holes`.
    pub fn description(&self) -> String {
        if self.wraps == 0 { self.title() + &self.holes_in_words() } else { self.in_full() }
    }

    /// `the 8×8 board with 2 holes`, `the 5×5 torus`.
    pub fn in_full(&self) -> String {
        let shape = match self.wraps.count_ones() {
            0 => "board",
            1 => "cylinder",
            _ => "torus",
        };
        format!("the {} {shape}{}", self.title(), self.holes_in_words())
    }

    fn holes_in_words(&self) -> String {
        match self.holes.len() {
            0 => String::new(),
            1 => " with a hole".into(),
            holes => format!(" with {} holes", thousands(holes)),
        }
    }

    /// The board as prose writes it: `4×8`, `3×4×5`, `2^10`.
    pub fn title(&self) -> String {
        self.to_string().replace('x', "×")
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

/// The sides, as [`FromStr`] reads them.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sides(&self.sides).fmt(f)
    }
}

/// The x of `hex5` or `box 3x4` is a letter, and divides no sides.
fn starts_with_a_word(text: &str) -> bool {
    text.trim_start().chars().take_while(|c| c.is_alphabetic()).nth(1).is_some()
}

/// Reads `4x8`, `4 × 8`, `3x4x5`, `2^10` and `3x2^4`.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().is_empty() {
            refuse!(BoardError::BoardMissing);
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
