//! What only the page refuses: its addresses, its files and the browser's storage.

use quarte::board::Board;
use quarte::error::{Error, Refusal};
use quarte::words::{quote, thousands};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PageError {
    NoSuchView {
        path: String,
    },
    TourNotHeld,
    FileTooLarge {
        name: String,
        megabytes: u32,
    },
    FilesTooLarge {
        megabytes: u32,
    },
    FileUnreadable {
        name: String,
    },
    Storage {
        failure: StorageFailure,
    },
    LibraryUnchanged {
        failure: StorageFailure,
    },
    NotALibrary,
    LibraryNotUnicode,
    LaterLibraryVersion {
        version: u32,
    },
    IncompleteLibraryEntry,
    BadLibraryEntry {
        number: u32,
        name: String,
        cause: Box<Error>,
    },
    TooLargeToDraw {
        board: Board,
        limit: u32,
    },
    NotThisExercise,
    NotFourRanks,
    TooManyPuzzles {
        count: usize,
        limit: u32,
    },
    NotTwoTicked,
    /// Diagrams of something else, such as quads.
    NotRoutes,
    NoMovesToCompare,
    /// With a count of 1, it is a grid with gaps or repeats.
    NotOneRoute {
        count: usize,
    },
    MixedEntries,
    BadList {
        name: String,
        length: usize,
        limit: u16,
        text: String,
    },
    /// A job needs the answer of another, which has not come.
    NotReady,
}

impl Refusal for PageError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for PageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchView { path } => {
                write!(f, "there is no view at {}; the link may be cut off or altered", quote(path))
            }
            Self::TourNotHeld => f.write_str(
                "that tour was too long for a link, so only its own tab held it; find it again, \
                 or open its file",
            ),
            Self::FileTooLarge { name, megabytes } => {
                write!(f, "{} is over the page's limit of {megabytes} MB", quote(name))
            }
            Self::FilesTooLarge { megabytes } => {
                write!(f, "the page takes {megabytes} MB at a time, and nothing was imported")
            }
            Self::FileUnreadable { name } => {
                write!(f, "{} could not be read; is it a folder?", quote(name))
            }
            Self::Storage { failure } => write!(f, "{failure}"),
            Self::LibraryUnchanged { failure } => {
                write!(
                    f,
                    "{failure}, so the library is unchanged; a tour's link or file keeps it just \
                     as well"
                )
            }
            Self::NotALibrary => f.write_str(
                "this file is not an exported library, or is cut off; a single tour opens in the \
                 Open tab",
            ),
            Self::LibraryNotUnicode => f.write_str(
                "nothing was imported, because this library's names would be altered: save the \
                 file as UTF-8",
            ),
            Self::LaterLibraryVersion { version } => {
                write!(f, "this library is of version {version}, from a later Quarte")
            }
            Self::IncompleteLibraryEntry => {
                f.write_str("a tour in this library has no name or no link")
            }
            Self::BadLibraryEntry { number, name, cause } => {
                write!(
                    f,
                    "nothing was imported, because of tour {number}, {}: {cause}",
                    quote(name)
                )
            }
            Self::TooLargeToDraw { board, limit } => {
                write!(
                    f,
                    "the {} board is over the limit of {} cells for drawing",
                    board.title(),
                    thousands(limit)
                )
            }
            Self::NotThisExercise => f.write_str(
                "the route in this link is not one of this board and start, so it is left out",
            ),
            Self::NotFourRanks => f.write_str(
                "this theory is of boards with a side of 4: give n, or a board such as 4x8",
            ),
            Self::NotOneRoute { count: 1 } => {
                f.write_str("its numbers have a gap or a repeat; Open shows where")
            }
            Self::NotOneRoute { count } => write!(f, "the text holds {count} tours: give one"),
            Self::NoMovesToCompare => f.write_str("it has no moves to compare"),
            Self::NotRoutes => {
                f.write_str("these diagrams are not routes, and only routes can be compared")
            }
            Self::TooManyPuzzles { count, limit } => {
                write!(
                    f,
                    "a worksheet holds up to {limit} puzzles, and this one would have {count}"
                )
            }
            Self::NotTwoTicked => f.write_str("tick exactly two diagrams to compare them"),
            Self::MixedEntries => f.write_str(
                "give inner (with or without outer), or start and end, or link, but not a mixture",
            ),
            Self::BadList { name, length, limit, text } => {
                write!(
                    f,
                    "{name} must be {length} numbers from 1 to {limit}, with commas, not {}",
                    quote(text)
                )
            }
            Self::NotReady => f.write_str("an earlier step has not been worked out yet"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StorageFailure {
    Full,
    Blocked,
}

impl fmt::Display for StorageFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Full => "the browser's storage is full",
            Self::Blocked => "the browser's storage is blocked or cannot be used",
        })
    }
}
