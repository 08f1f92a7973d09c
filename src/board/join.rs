//! The ways to join a board's edges.

use super::{Board, BoardError};
use crate::error::{Result, refuse};
use serde::{Deserialize, Serialize};

/// On a box, the edges are those of each layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Join {
    /// The left edge to the right.
    Files,
    /// The top to the bottom.
    Ranks,
    Both,
    /// The left edge to the right, with the ranks upside down.
    Mobius,
    /// The same, and the top to the bottom plainly.
    Klein,
}

impl Join {
    pub const ALL: [Self; 5] = [Self::Files, Self::Ranks, Self::Both, Self::Mobius, Self::Klein];
}

impl Board {
    /// The same board with just these edges joined.
    pub fn joined(mut self, join: Join) -> Result<Self> {
        let files = 1 << (self.sides.len() - 1);
        let ranks = files >> 1;
        if ranks == 0 && join != Join::Files {
            refuse!(BoardError::NoRanksToWrap { board: self });
        }
        self.is_twisted = false;
        let wraps = match join {
            Join::Files | Join::Mobius => files,
            Join::Ranks => ranks,
            Join::Both | Join::Klein => files + ranks,
        };
        self.with_wraps(wraps)?.with_twist(matches!(join, Join::Mobius | Join::Klein))
    }

    /// Whether the left edge is joined to the right with the ranks upside down.
    pub fn is_twisted(&self) -> bool {
        self.is_twisted
    }

    /// Only a rectangle whose files wrap can be twisted.
    pub fn with_twist(mut self, is_twisted: bool) -> Result<Self> {
        if is_twisted && !(self.flat().is_some() && self.wraps_on(1)) {
            refuse!(BoardError::NothingToTwist { board: self.plain() });
        }
        self.is_twisted = is_twisted;
        Ok(self)
    }

    /// How the last two sides are joined, if they are.
    pub fn join(&self) -> Option<Join> {
        let last = self.sides.len() - 1;
        match (self.wraps_on(last), last > 0 && self.wraps_on(last - 1)) {
            (true, true) if self.is_twisted => Some(Join::Klein),
            (true, false) if self.is_twisted => Some(Join::Mobius),
            (true, true) => Some(Join::Both),
            (true, false) => Some(Join::Files),
            (false, true) => Some(Join::Ranks),
            (false, false) => None,
        }
    }
}
