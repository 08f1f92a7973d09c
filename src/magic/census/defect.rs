//! Why a copy of one of the census's shards does not count, though its file can be read.

use super::Plan;
use crate::board::{Board, Cell};
use crate::error::{Error, Refusal};
use crate::magic::WrongSum;
use crate::run::shards::Ranges;
use crate::tour::{self, Route};
use crate::words::quote;

/// Enough runs of another census's shards for its files to be recognised.
const RUNS_NAMED: usize = 5;

/// A `shard` is an index, from 1.
#[derive(Debug, strum::IntoStaticStr, thiserror::Error)]
#[strum(serialize_all = "kebab-case")]
pub enum Defect {
    #[error("it is not a shard of a census")]
    NotAShard,
    /// No census has its index, its number of shards or its class.
    #[error("{0}")]
    ShardInvalid(Error),
    #[error("{} is not a number of nodes", quote(.text))]
    NodesInvalid { text: String },
    #[error("one of its tours is not on the 8×8 board")]
    TourOffBoard,
    #[error("{tour} is not a tour: {}", .fault.describe(.route))]
    NotATour { tour: Listing, route: Box<Route>, fault: tour::Fault },
    #[error("{tour} is not magic: {failure}")]
    NotMagic { tour: Listing, failure: WrongSum },
    #[error("{tour} belongs in shard {home}")]
    TourOfOtherShard { tour: Listing, home: u32 },
    #[error("{tour} is of another class, {class}")]
    TourOfOtherClass { tour: Listing, class: String },
    #[error("shard {shard} lists one tour twice")]
    TourRepeated { shard: u32 },
    #[error(
        "shard {shard} lacks the catalogue's tour of class {class} from {} to {}",
        Board::chess().name(.ends[0]),
        Board::chess().name(.ends[1])
    )]
    TourLacking { shard: u32, class: String, ends: [Cell; 2] },
    #[error("shard {shard} differs from {place}: one of them has missed a tour")]
    CopiesDiffer { shard: u32, place: String },
    #[error("{} of another census, that of {plan}", shards_are(.shards))]
    OtherCensus { plan: Plan, shards: Ranges },
}

impl Refusal for Defect {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

fn shards_are(shards: &Ranges) -> String {
    let named = shards.brief(RUNS_NAMED);
    if shards.len() == 1 { format!("shard {named} is") } else { format!("shards {named} are") }
}

/// A tour's place among the tours of a shard. Both count from 1.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("tour {number} of shard {shard}")]
pub struct Listing {
    pub shard: u32,
    pub number: u32,
}
