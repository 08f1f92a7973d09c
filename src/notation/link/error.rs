//! Links that cannot be written or read.

use crate::error::Refusal;
use crate::words::{quote, thousands};
use std::fmt;

#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LinkError {
    TooLongForLink { cells: usize, limit: usize },
    DamagedLink,
    LaterLinkVersion { prefix: String },
    UnknownLinkContent,
    DamagedPuzzleLink,
    LaterPuzzleVersion { version: u32 },
}

impl Refusal for LinkError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLongForLink { cells, limit } => write!(
                f,
                "a tour of {} cells is over the limit of {} for a link; share it as a file",
                thousands(cells),
                thousands(limit)
            ),
            Self::DamagedLink => f.write_str(
                "this link is cut off or altered, so its tour cannot be shown; \
                 copy it again, whole",
            ),
            Self::LaterLinkVersion { prefix } => {
                let prefix = quote(prefix);
                write!(f, "this link starts with {prefix}: it is altered, or from a later Quarte")
            }
            Self::DamagedPuzzleLink => f.write_str("this puzzle's link is cut off or altered"),
            Self::LaterPuzzleVersion { version } => {
                write!(f, "this puzzle's link is of version {version}, from a later Quarte")
            }
            Self::UnknownLinkContent => {
                f.write_str("this link holds something that this version of Quarte cannot show")
            }
        }
    }
}
