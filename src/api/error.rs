//! The library's one error.

use crate::run::Halt;
use std::fmt;

/// Why there is no answer: the input is bad, or the question was left undecided. That no tour
/// exists is an answer, and never an error.
///
/// ```
/// let error = "8by8".parse::<quarte::Board>().unwrap_err();
/// assert_eq!(error.kind(), "not-a-board");
/// assert!(!error.is_undecided());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(super) Halt);

impl Error {
    pub(super) fn refused(error: crate::error::Error) -> Self {
        Self(error.into())
    }

    /// The `kind` that the command's JSON gives. It never changes, though the message may.
    pub fn kind(&self) -> &'static str {
        self.0.kind()
    }

    /// Whether the input was sound, and the work was cancelled or reached a limit.
    pub fn is_undecided(&self) -> bool {
        matches!(self.0, Halt::Undecided(_))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}
