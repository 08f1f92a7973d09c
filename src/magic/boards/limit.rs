//! Where the search for a magic tour gives up.

use crate::error::Refusal;
use crate::words::thousands;
use std::fmt;

#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Limit {
    /// No construction gives a magic tour, and the board is over the limits of the search.
    TooLargeForMagicSearch,
    /// The search for a magic tour used all its steps.
    #[strum(serialize = "magic-search-limit")]
    StepsSpent,
    TooLargeForDiagonals,
    /// No magic tour that was tried had both diagonals add up to the `constant`.
    DiagonalsMissed {
        nearest: [u64; 2],
        constant: u64,
    },
}

impl Refusal for Limit {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLargeForMagicSearch => write!(
                f,
                "no construction gives such a magic tour, and the search is limited to {} cells \
                 and {} lines",
                super::MAX_CELLS,
                super::MAX_LINES
            ),
            Self::StepsSpent => f.write_str(
                "the search found no such magic tour, but it does not try every route; another \
                 seed may succeed",
            ),
            Self::TooLargeForDiagonals => {
                let side = super::MAX_DIAGONAL_SIDE;
                write!(f, "magic diagonals are sought on boards up to {side}×{side}")
            }
            Self::DiagonalsMissed { nearest, constant } => {
                let [first, second] = nearest.map(thousands);
                write!(
                    f,
                    "of the magic tours tried, the nearest has diagonals of {first} and {second}, \
                     where both should be {}; only lengthened braids are tried",
                    thousands(constant)
                )
            }
        }
    }
}
