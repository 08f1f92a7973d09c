//! Leapers and their names.
//!
//! The classical (a,b)-leaper changes one coordinate by a and another by b. The Euclidean one,
//! after Di Pietro and Ripà, makes any move of squared length a² + b², however many coordinates it
//! changes. Either is taken modulo the sides that wrap, so the Euclidean moves always include the
//! classical ones.

use crate::board::BoardError;
use crate::error::{Error, Result, refuse};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// An (a,b) with a ≤ b.
pub type Leap = (u32, u32);

/// The longest leap along one side.
pub const MAX_LEAP: u32 = 4095;
/// The most leaps in one compound piece.
pub const MAX_LEAPS: usize = 16;

/// The named leapers, as tabulated by Di Pietro and Ripà after Dickins.
pub const LEAPERS: [(&str, Leap); 14] = [
    ("wazir", (0, 1)),
    ("ferz", (1, 1)),
    ("dabbaba", (0, 2)),
    ("knight", (1, 2)),
    ("alfil", (2, 2)),
    ("threeleaper", (0, 3)),
    ("camel", (1, 3)),
    ("zebra", (2, 3)),
    ("tripper", (3, 3)),
    ("fourleaper", (0, 4)),
    ("giraffe", (1, 4)),
    ("stag", (2, 4)),
    ("antelope", (3, 4)),
    ("commuter", (4, 4)),
];

/// The compounds that have names of their own.
pub const COMPOUNDS: [(&str, [Leap; 2]); 3] =
    [("king", [(0, 1), (1, 1)]), ("gnu", [(1, 2), (1, 3)]), ("fiveleaper", [(0, 5), (3, 4)])];

/// A leaper, or a compound that may make any of several leaps.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedPiece")]
pub struct Piece {
    /// Ascending, distinct and never empty.
    leaps: Vec<Leap>,
    euclidean: bool,
}

/// A [`Piece`] as it is deserialised, on its way through the constructor.
#[derive(Deserialize)]
struct UncheckedPiece {
    leaps: Vec<Leap>,
    #[serde(default)]
    euclidean: bool,
}

impl TryFrom<UncheckedPiece> for Piece {
    type Error = Error;

    fn try_from(piece: UncheckedPiece) -> Result<Self> {
        Ok(Self::new(piece.leaps)?.with_euclidean(piece.euclidean))
    }
}

impl Piece {
    /// The classical piece with these leaps, each in either order.
    pub fn new(leaps: impl IntoIterator<Item = (u32, u32)>) -> Result<Self> {
        let mut leaps: Vec<Leap> = leaps.into_iter().map(|(a, b)| (a.min(b), a.max(b))).collect();
        leaps.sort_unstable();
        leaps.dedup();
        if leaps.first().is_none_or(|&leap| leap == (0, 0)) {
            refuse!(BoardError::PieceNeverMoves);
        }
        if let Some(&leap) = leaps.iter().find(|leap| leap.1 > MAX_LEAP) {
            refuse!(BoardError::LeapTooLong { leap });
        }
        if leaps.len() > MAX_LEAPS {
            refuse!(BoardError::TooManyLeaps { leaps: leaps.len() });
        }
        Ok(Self { leaps, euclidean: false })
    }

    pub fn knight() -> Self {
        Self { leaps: vec![(1, 2)], euclidean: false }
    }

    pub fn with_euclidean(self, euclidean: bool) -> Self {
        Self { euclidean, ..self }
    }

    pub fn leaps(&self) -> &[Leap] {
        &self.leaps
    }

    pub fn is_euclidean(&self) -> bool {
        self.euclidean
    }

    /// Whether this is the knight, under either rule: on a flat board the two are the same.
    pub fn is_knight(&self) -> bool {
        self.leaps == [(1, 2)]
    }

    /// a² + b² for each leap.
    pub fn squared_lengths(&self) -> impl Iterator<Item = u32> + '_ {
        self.leaps.iter().map(|(a, b)| a * a + b * b)
    }

    /// The piece as prose writes it: `knight`, `Euclidean zebra`, `(2,5)-leaper`.
    pub fn title(&self) -> String {
        let rule = if self.euclidean { "Euclidean " } else { "" };
        format!("{rule}{}", self.spell(|(a, b)| format!("({a},{b})-leaper")))
    }

    fn spell(&self, unnamed: fn(Leap) -> String) -> String {
        if let Some((name, _)) = COMPOUNDS.iter().find(|(_, leaps)| self.leaps == leaps) {
            return (*name).into();
        }
        let name = |&leap: &Leap| {
            LEAPERS
                .iter()
                .find(|named| named.1 == leap)
                .map_or_else(|| unnamed(leap), |named| named.0.into())
        };
        self.leaps.iter().map(name).collect::<Vec<String>>().join("+")
    }
}

impl Default for Piece {
    fn default() -> Self {
        Self::knight()
    }
}

/// The leaps, as [`FromStr`] reads them. The rule is a separate option.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spell(|(a, b)| format!("{a},{b}")))
    }
}

/// Reads a name (`zebra`), the name of its puzzle (`hidato`), a pair (`2,3`) or a sum (`knight+wazir`).
impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut leaps = Vec::new();
        for part in text.split('+') {
            let name = match part.trim().to_ascii_lowercase().as_str() {
                "hidato" | "hidoku" => "king".into(),
                "numbrix" => "wazir".into(),
                name => name.to_owned(),
            };
            let pair = name.trim_end_matches("-leaper").trim_matches(['(', ')']).split_once(',');
            if let Some((_, leap)) = LEAPERS.iter().find(|named| named.0 == name) {
                leaps.push(*leap);
            } else if let Some((_, compound)) = COMPOUNDS.iter().find(|named| named.0 == name) {
                leaps.extend(compound);
            } else if let Some((Ok(a), Ok(b))) =
                pair.map(|(a, b)| (a.trim().parse(), b.trim().parse()))
            {
                leaps.push((a, b));
            } else {
                refuse!(BoardError::NotAPiece { text: part.trim().into() });
            }
        }
        Self::new(leaps)
    }
}
