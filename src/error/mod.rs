//! Bad input, as values that carry its cause and its place. Their words are in [`crate::words`].

mod board;
mod command;
pub mod count;
mod figure;
mod link;
mod magic;
mod not_text;
mod options;
mod page;
mod puzzle;
mod records;
mod search;

pub use board::BoardError;
pub use command::CommandError;
pub use figure::{FigureError, ImageFormat};
pub use link::LinkError;
pub use magic::{MagicCountLimit, MagicError};
pub use not_text::NotText;
pub use options::{OptionError, OptionName};
pub use page::{PageError, StorageFailure};
pub use puzzle::PuzzleError;
pub use records::RecordError;
pub use search::SearchError;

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
macro_rules! refuse {
    ($error:expr) => {
        return Err($crate::error::Error::from($error).into())
    };
}
pub(crate) use refuse;

/// A user's text in quotation marks, shortened and made printable, for use in a message.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut chars = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let head: String = chars.by_ref().take(LONGEST).collect();
    format!("“{head}{}”", if chars.next().is_some() { "…" } else { "" })
}
