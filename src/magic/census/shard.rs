//! A shard's name: which part of which census it is.

use super::space::Space;
use crate::error::{Result, refuse};
use crate::magic::MagicError;
use crate::run::shards::MOST_SHARDS;
use crate::tour::Tour;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The tours whose ends are a given number of ranks and files apart. Jelliss's class 00 is a part
/// of class 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Class([u8; 2]);

impl Class {
    /// The sixteen that a knight's tour can have: its ends are on cells of different colours.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).flat_map(|near| (near + 1..8).step_by(2).map(move |far| Self([near, far])))
    }

    pub fn parse(text: &str) -> Result<Self> {
        match Self::all().find(|class| class.to_string() == text.trim()) {
            Some(class) => Ok(class),
            None if text.trim() == "00" => refuse!(MagicError::ClassWithinAnother),
            None => refuse!(MagicError::UnknownClass { text: text.into() }),
        }
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0[0], self.0[1])
    }
}

/// One way to divide the census, of all tours or of one class. Shards of different plans do not add
/// up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Plan {
    pub shards: u32,
    pub class: Option<Class>,
}

/// Every Nth place of the [`Space`], so that each shard is a fair sample of the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Shard {
    pub plan: Plan,
    /// From 1.
    pub index: u32,
}

impl Plan {
    pub fn check(self) -> Result<Self> {
        if !(1..=MOST_SHARDS).contains(&self.shards) {
            refuse!(MagicError::ShardCountOutOfRange { shards: self.shards });
        }
        Ok(self)
    }

    pub(super) fn space(self) -> Space {
        Space::new(self.class.map(|class| class.0))
    }

    /// For each of these knight's tours of the chessboard, in any orientation, the index of the
    /// shard that finds it: `None` if it is of another class.
    pub fn shards_of<'a>(self, tours: impl IntoIterator<Item = &'a Tour>) -> Vec<Option<u32>> {
        let space = self.space();
        let shard = |tour: &Tour| {
            let place = space.place_of(&std::array::from_fn(|i| tour.cells[i] as u8))?;
            Some((place % u64::from(self.shards)) as u32 + 1)
        };
        tours.into_iter().map(shard).collect()
    }
}

impl Shard {
    pub fn check(self) -> Result<Self> {
        if !(1..=self.plan.check()?.shards).contains(&self.index) {
            refuse!(MagicError::NoSuchShard { index: self.index, shards: self.plan.shards });
        }
        Ok(self)
    }
}
