//! Where a sweep gives up, whatever the memory.

use crate::error::Refusal;
use std::fmt;

#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Limit {
    /// A sweep has more states or loose ends than can be numbered, whatever the memory.
    FrontierLimit { most_ends: u32 },
    /// The tours near an extreme were more than could be met one by one.
    TailTooLong,
}

impl Refusal for Limit {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FrontierLimit { most_ends: ends } => {
                write!(f, "the frontier passed the limit of 2^32 states or of {ends} loose ends")
            }
            Self::TailTooLong => f.write_str(
                "the board is too wide to sweep by a measure, and too many tours come near to this \
                 value to meet them one by one",
            ),
        }
    }
}
