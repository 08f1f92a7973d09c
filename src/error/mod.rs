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

use serde::{Deserialize, Serialize};
use std::fmt;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Lists each area's kinds of bad input.
macro_rules! areas {
    ($($area:ident($errors:ty),)*) => {
        /// It displays as a clause, which starts in lower case and has no full stop. The areas are
        /// boxed, so that a `Result` is no larger than its answer.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Error {
            $($area(Box<$errors>),)*
        }

        impl Error {
            /// A name in lower case with hyphens, which is released, and so never changes.
            pub fn kind(&self) -> &'static str {
                match self {
                    $(Self::$area(error) => error.kind(),)*
                }
            }
        }

        impl fmt::Display for Error {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$area(error) => error.fmt(f),)*
                }
            }
        }

        $(impl From<$errors> for Error {
            fn from(error: $errors) -> Self {
                Self::$area(Box::new(error))
            }
        })*
    };
}

areas! {
    Board(BoardError),
    Command(CommandError),
    Count(count::CountError),
    Figure(FigureError),
    Link(LinkError),
    Magic(MagicError),
    Option(OptionError),
    Page(PageError),
    Puzzle(PuzzleError),
    Read(crate::notation::ReadError),
    Search(SearchError),
    Record(RecordError),
}

impl std::error::Error for Error {}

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
