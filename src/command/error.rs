//! What a command cannot do with its files, or cannot make of them.

use crate::error::Refusal;
use crate::notation::Reading;
use crate::words::thousands;
use std::fmt;

#[derive(Debug, strum::IntoStaticStr)]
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
    ImageToTerminal,
    UnknownCommand {
        name: String,
    },
}

impl Refusal for CommandError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for CommandError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CannotRead { path, cause } => write!(f, "cannot read “{path}”: {cause}"),
            Self::CannotWrite { path, cause } => write!(f, "cannot write “{path}”: {cause}"),
            Self::CannotWriteInFolder { path, cause } => {
                write!(f, "cannot write in the folder “{path}”: {cause}")
            }
            Self::AnotherShardInTheWay { path } => {
                write!(
                    f,
                    "“{path}” is in the way: it holds another shard; move it, or choose another \
                     --out"
                )
            }
            Self::LaterShardInTheWay { path } => {
                write!(f, "“{path}” is in the way: its format is of a later version; update Quarte")
            }
            Self::ThreadsNotStarted { cause } => {
                write!(f, "the threads could not be started ({cause}): ask for fewer")
            }
            Self::NoSuchTour { number, count } => {
                write!(f, "there is no tour {number}: the file holds {}", thousands(count))
            }
            Self::SeveralTours { count } => {
                write!(
                    f,
                    "a picture shows one tour, and the file holds {}: choose one with --tour N, \
                     or draw them all with --plate",
                    thousands(count)
                )
            }
            Self::NoOrder { number, reading } => {
                write!(
                    f,
                    "{} has no one order of cells: {}",
                    which(*number),
                    reading.flaw_text().unwrap_or_default()
                )
            }
            Self::ImageToTerminal => f.write_str(
                "an image cannot be written to a terminal: send it to a file with > FILE",
            ),
            Self::UnknownCommand { name } => write!(f, "there is no command “{name}”"),
        }
    }
}

/// One of a file's tours, which has a number if there are several.
pub fn which(number: Option<usize>) -> String {
    number.map_or("this".into(), |number| format!("number {number}"))
}
