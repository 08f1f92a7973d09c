//! A count's shard in its file: one JSON object on a line, as a census's is. `docs/formats.md`
//! describes it.

use crate::count::frontier::order::Gate;
use crate::count::frontier::split::Part;
use crate::magic::census::{Defect, MOST_SHARDS, file};
use dashu_int::UBig;
use serde::{Deserialize, Serialize};

const FORMAT: &str = "quarte-count-shard";

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// As `quarte count` takes it.
    pub question: String,
    /// A checksum of the order of the sweep, which gives the gates their meaning.
    pub order: String,
    pub shard: u32,
    pub shards: u32,
    pub(super) parts: Vec<Part>,
    pub count: UBig,
}

#[derive(Serialize, Deserialize)]
struct Object {
    format: String,
    version: u64,
    question: String,
    order: String,
    shard: u32,
    shards: u32,
    parts: Vec<Vec<(u32, u32, u8)>>,
    count: String,
    check: String,
}

impl Object {
    fn checksum(&self) -> String {
        let Self { question, order, shard, shards, parts, count, .. } = self;
        file::checksum(&(question, order, shard, shards, parts, count))
    }
}

impl Record {
    /// With its line ending.
    pub fn line(&self) -> String {
        let gates = |part: &Part| part.iter().map(|g| (g.vertex, g.turn, g.edges)).collect();
        let mut object = Object {
            format: FORMAT.into(),
            version: file::VERSION,
            question: self.question.clone(),
            order: self.order.clone(),
            shard: self.shard,
            shards: self.shards,
            parts: self.parts.iter().map(gates).collect(),
            count: self.count.to_string(),
            check: String::new(),
        };
        object.check = object.checksum();
        file::line(&object)
    }

    /// Reads one of [`file::objects`].
    pub fn parse(text: &str) -> Result<Self, Defect> {
        let object: Object = file::parse(text, FORMAT).map_err(|defect| match defect {
            Defect::NotAShard => Defect::NotAShardOfACount,
            other => other,
        })?;
        if object.check != object.checksum() {
            return Err(Defect::ChecksumWrong);
        }
        let Object { question, order, shard, shards, parts, count, .. } = object;
        let is_shard = (1..=shards).contains(&shard) && shards <= MOST_SHARDS;
        let count = count.parse().ok().filter(|_| is_shard).ok_or(Defect::NotAShardOfACount)?;
        let gate = |(vertex, turn, edges)| Gate { vertex, turn, edges };
        let parts = parts.into_iter().map(|part| part.into_iter().map(gate).collect()).collect();
        Ok(Self { question, order, shard, shards, parts, count })
    }
}
