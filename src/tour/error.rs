//! Routes that cannot be compared.

use crate::board::Board;
use crate::error::Refusal;
use crate::tour::compare::MAX_COMPARED_CELLS;
use crate::words::thousands;
use std::fmt;

#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CompareError {
    TooLargeToCompare { board: Board },
    BoardsDiffer { first: Board, second: Board },
}

impl Refusal for CompareError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for CompareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLargeToCompare { board } => write!(
                f,
                "tours are compared on boards of up to three sides and {} cells, and not on {}",
                thousands(MAX_COMPARED_CELLS),
                board.title()
            ),
            Self::BoardsDiffer { first, second } => write!(
                f,
                "a tour of {} cannot be laid over a tour of {}",
                second.title(),
                first.title()
            ),
        }
    }
}
