//! Where the search for a tour gives up.

use super::searching::exact::MAX_EDGES;
use crate::board::{Board, Piece};
use crate::error::Refusal;
use crate::graph::{MAX_MOVES, MAX_VERTICES};
use crate::words::thousands;
use std::fmt;

#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(clippy::enum_variant_names, reason = "a variant's name is its kind, which never changes")]
pub enum Limit {
    /// No construction gives a tour, and the move graph is over the limits of a search.
    TooManyMoves { board: Box<Board>, piece: Box<Piece> },
    /// Merging circuits found no tour, and exact search reached its limit or could not be tried.
    SearchLimit { tried_exact: bool },
    /// There are tours, but none with the measures asked for was found or ruled out.
    ValuesNotReached,
}

impl Refusal for Limit {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyMoves { board, piece } => write!(
                f,
                "no construction applies to the {} on {}, and its moves are too many to search: \
                 the limits are {} cells and {} moves",
                piece.title(),
                board.title(),
                thousands(MAX_VERTICES),
                thousands(MAX_MOVES)
            ),
            Self::ValuesNotReached => f.write_str(
                "there are tours, but the search reached its limit before it found one with that \
                 value or ruled it out; another seed may succeed",
            ),
            Self::SearchLimit { tried_exact } => {
                let exact = match tried_exact {
                    true => "reached its limit".into(),
                    false => {
                        format!("is limited to boards with {} moves", thousands(2 * MAX_EDGES))
                    }
                };
                write!(
                    f,
                    "merging circuits found no tour, and exact search {exact}; another seed may \
                     succeed"
                )
            }
        }
    }
}
