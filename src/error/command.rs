//! What a command cannot do with its files, or cannot make of them.

use crate::board::Board;
use crate::notation::Reading;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CommandError {
    /// A `cause` that is a text is the system's own.
    CannotRead {
        path: String,
        cause: String,
    },
    CannotWrite {
        path: String,
        cause: String,
    },
    CannotWriteInFolder {
        path: String,
        cause: String,
    },
    AnotherShardInTheWay {
        path: String,
    },
    LaterShardInTheWay {
        path: String,
    },
    ThreadsNotStarted {
        cause: String,
    },
    SeveralGrids {
        count: usize,
    },
    NoSuchTour {
        number: u32,
        count: usize,
    },
    SeveralTours {
        count: usize,
    },
    /// A grid with gaps or repeats. It has a number if the file holds several.
    NoOrder {
        number: Option<usize>,
        reading: Box<Reading>,
    },
    NoWords {
        board: Board,
    },
    NoQuartes {
        board: Board,
    },
    TwoPictures,
    NoPlot {
        board: Board,
    },
    ImageToTerminal,
    NoImagesHere,
    UnknownCommand {
        name: String,
    },
    UnreadableJob {
        cause: String,
    },
}

impl crate::error::Refusal for CommandError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}
