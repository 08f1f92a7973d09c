//! Why a strip has no recurrence to give, or a board no remainder.

use super::Strip;
use crate::error::Refusal;
use crate::words::{quote, thousands};
use std::fmt;

#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RecurrenceError {
    NotAStrip {
        text: String,
    },
    /// Something that is not the same from file to file.
    NotUniform {
        what: String,
    },
    TooWideForRecurrence {
        subject: String,
    },
    /// No sweep gives all the counts, so nothing bounds the order.
    RecurrenceNotProvable {
        subject: String,
    },
    NoRecurrenceFits {
        lengths: usize,
    },
    /// A modulus, or the length that goes with one.
    BadLargeNumber {
        what: &'static str,
        text: String,
    },
}

impl RecurrenceError {
    pub(super) fn too_wide(strip: &Strip) -> Self {
        Self::TooWideForRecurrence { subject: strip.subject() }
    }

    pub(super) fn unbounded(strip: &Strip) -> Self {
        Self::RecurrenceNotProvable { subject: strip.subject() }
    }
}

impl Refusal for RecurrenceError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for RecurrenceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAStrip { text } => write!(
                f,
                "{} is not a board of one width and any length: write one like 3xn, 2x2xn or \
                 rhombus:3xn",
                quote(text)
            ),
            Self::NotUniform { what } => {
                write!(f, "a recurrence, or a count that needs one, cannot honour {what}")
            }
            Self::TooWideForRecurrence { subject } => {
                write!(f, "the {subject} have too many states for their recurrence to be found")
            }
            Self::RecurrenceNotProvable { subject } => write!(
                f,
                "no recurrence can be proved for the {subject}, since symmetric and distinct tours \
                 are counted one board at a time"
            ),
            Self::NoRecurrenceFits { lengths } => {
                write!(f, "no recurrence was found in the first {} counts", thousands(lengths))
            }
            Self::BadLargeNumber { what, text } => {
                write!(f, "{what} must be a whole number from 1 to 10^18, not {}", quote(text))
            }
        }
    }
}
