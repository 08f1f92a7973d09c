//! What only the page refuses: its addresses, its files and the browser's storage.

use super::Error;
use crate::board::Board;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StorageFailure {
    Full,
    Blocked,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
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
    NotFourRanks,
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

impl crate::error::Refusal for PageError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}
