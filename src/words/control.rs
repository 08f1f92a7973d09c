//! Why a job ended undecided.

use crate::board::thousands;
use crate::control::{Halt, Undecided};
use crate::magic::boards;
use crate::search::{MAX_EDGES, MAX_MOVES, MAX_VERTICES};
use std::fmt;

impl fmt::Display for Undecided {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cancelled => f.write_str("cancelled"),
            Self::OutOfTime => f.write_str("the time limit was reached"),
            Self::OutOfMemory => f.write_str("the solver ran out of memory"),
            Self::TooManyMoves { board, piece } => write!(
                f,
                "no construction applies to the {} on {}, and its moves are too many to search: \
                 the limits are {} cells and {} moves",
                piece.title(),
                board.title(),
                thousands(MAX_VERTICES),
                thousands(MAX_MOVES)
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
            Self::TooLargeForMagicSearch => write!(
                f,
                "no construction gives such a magic tour, and the search is limited to {} cells \
                 and {} lines",
                boards::MAX_CELLS,
                boards::MAX_LINES
            ),
            Self::MagicSearchLimit => f.write_str(
                "the search found no such magic tour, but it does not try every route; another \
                 seed may succeed",
            ),
            Self::TooLargeForDiagonals => {
                let side = boards::MAX_DIAGONAL_SIDE;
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
            Self::MemoryCap { megabytes, drawing } => {
                write!(f, "the memory cap of {} MB was reached", thousands(megabytes))?;
                if *drawing {
                    f.write_str(": finding a tour by its number keeps every layer of the sweep")?;
                }
                Ok(())
            }
            Self::FrontierLimit { most_ends: ends } => {
                write!(f, "the frontier passed the limit of 2^32 states or of {ends} loose ends")
            }
            Self::SolverNotStarted(why) => {
                write!(f, "the solver could not start ({why}); check the connection, or reload")
            }
            Self::Crashed(why) => write!(f, "the solver crashed ({why})"),
        }
    }
}

impl fmt::Display for Halt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(error) => error.fmt(f),
            Self::Undecided(why) => why.fmt(f),
        }
    }
}
