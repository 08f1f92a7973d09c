//! What is said of bad input. Each area's own enum, with its words, lives beside the code that raises
//! it, and becomes an [`Error`] as it leaves.

use serde::{Deserialize, Deserializer, Serialize};
use std::fmt;
use std::sync::{Mutex, PoisonError};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Something that is said to a person, with a name for it that a program can rely on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{words}")]
pub struct Statement {
    kind: Kind,
    words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
struct Kind(&'static str);

/// Kinds come only from this program's own worker, and are few, so each is kept for good.
impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        static KNOWN: Mutex<Vec<&str>> = Mutex::new(Vec::new());
        let name = String::deserialize(deserializer)?;
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let place = known.iter().position(|&kind| kind == name).unwrap_or_else(|| {
            known.push(name.leak());
            known.len() - 1
        });
        Ok(Self(known[place]))
    }
}

/// Bad input. It displays as a clause, which starts in lower case and has no full stop. It is boxed,
/// so that a `Result` is no larger than its answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{0}")]
pub struct Error(Box<Statement>);

/// An enum of the ways in which some input can be wrong. Each lives beside the code that raises it.
pub trait Refusal: fmt::Display {
    /// A name in lower case with hyphens, which is released, and so never changes.
    fn kind(&self) -> &'static str;
}

impl Statement {
    pub fn new(kind: &'static str, words: impl ToString) -> Self {
        Self { kind: Kind(kind), words: words.to_string() }
    }

    pub fn kind(&self) -> &'static str {
        self.kind.0
    }
}

impl Error {
    pub fn kind(&self) -> &'static str {
        self.0.kind()
    }

    /// The same, said to be in some place: "in --start, …".
    pub fn within(mut self, place: impl fmt::Display) -> Self {
        self.0.words = format!("in {place}, {self}");
        self
    }

    /// The same, with a clause on what to do instead.
    pub fn advised(mut self, advice: impl fmt::Display) -> Self {
        self.0.words = format!("{self}; {advice}");
        self
    }
}

impl<R: Refusal> From<R> for Statement {
    fn from(refusal: R) -> Self {
        Self::new(refusal.kind(), refusal)
    }
}

impl<R: Refusal> From<R> for Error {
    fn from(refusal: R) -> Self {
        Self(Box::new(refusal.into()))
    }
}

impl From<Error> for Statement {
    fn from(error: Error) -> Self {
        *error.0
    }
}

/// Returns an area's error from the enclosing function.
#[doc(hidden)]
#[macro_export]
macro_rules! refuse {
    ($error:expr) => {
        return Err($crate::error::Error::from($error).into())
    };
}
pub use refuse;
