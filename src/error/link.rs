//! Permalinks that cannot be written or read.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LinkError {
    TooLongForLink { cells: usize, limit: usize },
    DamagedLink,
    LaterLinkVersion { prefix: String },
    UnknownLinkContent,
}

impl crate::error::Refusal for LinkError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}
