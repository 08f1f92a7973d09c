//! The ways in which a job can end.

use crate::error::{Error, Refusal, Statement};
use crate::words::thousands;
use serde::{Deserialize, Serialize};

/// Why a job ended without deciding its question.
#[derive(
    Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, thiserror::Error,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Undecided {
    #[error("cancelled")]
    Cancelled,
    #[error("the time limit was reached")]
    OutOfTime,
    #[error("the solver ran out of memory")]
    OutOfMemory,
    /// A sweep needs more than the request allows. `drawing` a tour at random keeps all its layers.
    #[error(
        "the memory cap of {} MB was reached{}",
        thousands(.megabytes),
        if *.drawing { ": finding a tour by its number keeps every layer of the sweep" } else { "" }
    )]
    MemoryCap { megabytes: u32, drawing: bool },
    /// The question is beyond the solver's methods. Each solver has an enum of its own limits.
    #[error("{0}")]
    Limit(Statement),
    /// The page's worker could not be started; the text is what the browser said.
    #[error("the solver could not start ({0}); check the connection, or reload")]
    SolverNotStarted(String),
    /// The solver has a fault; the text is what it said.
    #[error("the solver crashed ({0})")]
    Crashed(String),
}

impl Undecided {
    pub fn kind(&self) -> &'static str {
        if let Self::Limit(limit) = self { limit.kind() } else { self.into() }
    }
}

/// Why a job has no answer. "No tour exists" is an answer, and so is not here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Halt {
    #[error(transparent)]
    Refused(#[from] Error),
    #[error(transparent)]
    Undecided(#[from] Undecided),
}

impl Halt {
    pub fn at_limit(limit: impl Refusal) -> Self {
        Undecided::Limit(limit.into()).into()
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Self::Refused(error) => error.kind(),
            Self::Undecided(why) => why.kind(),
        }
    }
}

impl From<std::collections::TryReserveError> for Halt {
    fn from(_: std::collections::TryReserveError) -> Self {
        Undecided::OutOfMemory.into()
    }
}

/// How every job ends.
pub type Outcome<T> = Result<T, Halt>;
