//! Why a copy of a shard does not count.

use super::{Plan, Ranges};
use crate::board::Cell;
use crate::error::{Error, NotText};
use crate::magic::WrongSum;
use crate::tour::{self, Route};
use serde::{Deserialize, Serialize};

/// A `shard` is an index, from 1. A `cause` is the system's or the parser's own message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Defect {
    FileUnreadable {
        cause: String,
    },
    NotText(NotText),
    FileEmpty,
    NotAShard,
    /// It is from a later Quarte, and may well be sound.
    VersionUnknown {
        version: u64,
    },
    CutOff,
    Altered {
        cause: Option<String>,
    },
    ChecksumWrong,
    /// No census has its index, its number of shards or its class.
    ShardInvalid(Error),
    NodesInvalid {
        text: String,
    },
    TourOffBoard,
    NotATour {
        tour: Listing,
        route: Box<Route>,
        fault: tour::Fault,
    },
    NotMagic {
        tour: Listing,
        failure: WrongSum,
    },
    TourOfOtherShard {
        tour: Listing,
        home: u32,
    },
    TourOfOtherClass {
        tour: Listing,
        class: String,
    },
    TourRepeated {
        shard: u32,
    },
    /// It should hold the catalogue's tour of this class, with these first and last cells.
    TourLacking {
        shard: u32,
        class: String,
        ends: [Cell; 2],
    },
    /// Its tours differ from those of the copy at this place.
    CopiesDiffer {
        shard: u32,
        file: String,
        line: usize,
    },
    OtherCensus {
        plan: Plan,
        shards: Ranges,
    },

    /// This and the rest are of a count's shards.
    NotAShardOfACount,
    /// It differs from the copy at this place.
    CountsDiffer {
        shard: u32,
        file: String,
        line: usize,
    },
    OtherCount {
        question: String,
        shards: u32,
    },
    /// Some tours are in no shard, or in two.
    PartsDoNotFit,
}

impl Defect {
    /// A stable name, in lower case with hyphens.
    pub fn kind(&self) -> &'static str {
        self.into()
    }
}

/// A tour's place among the tours of a shard. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub shard: u32,
    pub number: u32,
}
