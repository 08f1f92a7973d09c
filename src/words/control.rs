//! Why a job ended undecided.

use crate::board::thousands;
use crate::control::{Halt, Undecided};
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
