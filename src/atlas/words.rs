//! The names of known tours.

use crate::atlas::{Known, Original};
use crate::tour::compare::Placing;
use crate::tour::historic::HISTORIC;
use crate::words::listed_all;
use std::fmt;

impl Placing {
    pub fn participle(self) -> Option<&'static str> {
        match self {
            Self::AsGiven => None,
            Self::Turned => Some("turned"),
            Self::Reflected => Some("reflected"),
        }
    }
}

impl fmt::Display for Original {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Historic(place) => f.write_str(HISTORIC[place].name),
            Self::Magic(number) => write!(f, "no. {number} of the magic catalogue"),
        }
    }
}

impl Known {
    /// "turned and reversed"; nothing if it is as published.
    pub fn changes(&self) -> Option<String> {
        let reversed = self.is_reversed.then_some("reversed");
        let renumbered = self.is_renumbered.then_some("started on another cell");
        let changes = [self.placing.participle(), reversed, renumbered].into_iter().flatten();
        Some(listed_all(changes)).filter(|changes| !changes.is_empty())
    }
}

/// What follows "This is": "al-Adli’s tour, reflected".
impl fmt::Display for Known {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.original)?;
        self.changes().map_or(Ok(()), |changes| write!(f, ", {changes}"))
    }
}
