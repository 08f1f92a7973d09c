//! Jobs that do not reach the solver whole.

use crate::error::Refusal;
use std::fmt;

#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum JobError {
    UnreadableJob { cause: String },
}

impl Refusal for JobError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for JobError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnreadableJob { cause } => {
                write!(f, "the solver was sent a job that it cannot read: {cause}")
            }
        }
    }
}
