//! The direction of a move's line, whichever way along it the piece goes.

use super::Vector;
use crate::board::Piece;
use serde::{Deserialize, Serialize};
use std::fmt;

const VERTICAL: &str = "vertical";

/// In its lowest terms. An upright line rises by 1 in 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slope {
    run: u32,
    rise: i32,
}

impl Slope {
    /// The knight's two to the right and one up.
    pub const USUAL: Self = Self { rise: 1, run: 2 };

    /// `None` if the vector is nothing, or far longer than any move.
    pub fn of((right, up): Vector) -> Option<Self> {
        let (mut divisor, mut rest) = (right.checked_abs()?, up.checked_abs()?);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        let divisor = if (right, up) < (0, 0) { -divisor } else { divisor };
        let run = right.checked_div(divisor)?.try_into().ok()?;
        Some(Self { run, rise: (up / divisor).try_into().ok()? })
    }

    /// Reads `1/2`, `-2` or `vertical`.
    pub fn named(text: &str) -> Option<Self> {
        if text.eq_ignore_ascii_case(VERTICAL) {
            return Self::of((0, 1));
        }
        let text = text.replace('−', "-");
        let (rise, run) = text.split_once('/').unwrap_or((&text, "1"));
        Self::of((run.trim().parse().ok()?, rise.trim().parse().ok()?))
    }

    /// Those of a piece's moves among squares.
    pub fn all(piece: &Piece) -> Vec<Self> {
        let mut slopes = Vec::from_iter(super::vectors_of(piece).filter_map(Self::of));
        slopes.sort_unstable_by_key(|slope| (slope.rise < 0, std::cmp::Reverse(slope.run), *slope));
        slopes.dedup();
        slopes
    }
}

impl fmt::Display for Slope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.run {
            0 => f.write_str(VERTICAL),
            1 => write!(f, "{}", self.rise),
            run => write!(f, "{}/{run}", self.rise),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slope_is_in_its_lowest_terms_whichever_way_it_is_gone() {
        let name = |vector| Slope::of(vector).unwrap().to_string();
        let vectors = [(2, 1), (-4, -2), (-1, 2), (0, -3), (-5, 0)];
        assert_eq!(vectors.map(name), ["1/2", "1/2", "-2", "vertical", "0"]);
        for vector in vectors {
            assert_eq!(Slope::named(&name(vector)), Slope::of(vector));
        }
        let least = i64::MIN.to_string();
        assert_eq!(["0/0", "x", "1/2/3", &least].map(Slope::named), [None; 4]);
    }

    #[test]
    fn a_piece_has_each_of_its_slopes_once() {
        let names = |piece: &str| {
            Vec::from_iter(Slope::all(&piece.parse().unwrap()).iter().map(Slope::to_string))
        };
        assert_eq!(names("knight"), ["1/2", "2", "-1/2", "-2"]);
        assert_eq!(names("rook+dabbaba"), ["0", "vertical"]);
    }
}
