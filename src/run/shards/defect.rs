//! Why a copy of a shard does not count, whatever the shard holds.

use super::file::VERSION;
use crate::error::{Refusal, Statement};
use crate::words::quote;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A `cause` is the system's or the parser's own message.
#[derive(Debug, strum::IntoStaticStr, thiserror::Error)]
#[strum(serialize_all = "kebab-case")]
pub enum Defect {
    #[error("it cannot be read: {cause}")]
    FileUnreadable { cause: String },
    #[error("it is empty")]
    FileEmpty,
    /// It is from a later Quarte, and may well be sound.
    #[error(
        "it is version {version} of the shard format, and only {VERSION} is known: update Quarte"
    )]
    VersionUnknown { version: u64 },
    #[error("it is cut off")]
    CutOff,
    #[error("it has been altered: {}", quote(.cause))]
    Altered { cause: String },
    #[error("it has been altered, or has other text after it")]
    #[strum(serialize = "altered")]
    NotOneObject,
    #[error("it does not match its checksum, so it has been altered")]
    ChecksumWrong,
}

impl Refusal for Defect {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

/// Something wrong at a place in a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub file: String,
    /// From 1.
    pub line: usize,
    pub reason: Statement,
}

impl Fault {
    pub(super) fn place(file: &str, line: usize) -> String {
        format!("{}, line {line}", file.replace(char::is_control, "\u{fffd}"))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", Self::place(&self.file, self.line), self.reason)
    }
}
