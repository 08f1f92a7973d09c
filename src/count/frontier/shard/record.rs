//! A count's shard in its file: the format `quarte-count-shard`.

use crate::count::frontier::order::Gate;
use crate::count::frontier::split::Part;
use crate::error::{Refusal, Statement};
use crate::run::shards::{self, MOST_SHARDS, Ranges, file};
use crate::words::{counted, quote};
use dashu_int::UBig;
use serde::{Deserialize, Serialize};

const FORMAT: &str = "quarte-count-shard";

#[derive(Debug, strum::IntoStaticStr, thiserror::Error)]
#[strum(serialize_all = "kebab-case")]
pub enum Defect {
    #[error("it is not a shard of a count")]
    NotAShardOfACount,
    #[error("shard {shard} differs from {place}: count it again")]
    CountsDiffer { shard: u32, place: String },
    #[error(
        "it belongs to another count, or another way of sharing it out: {} in {}",
        quote(&_0.question),
        counted(_0.shards as usize, "shard")
    )]
    OtherCount(Plan),
    #[error(
        "the shards' parts do not hold each tour once: count them all with one version of Quarte"
    )]
    PartsDoNotFit,
}

impl Refusal for Defect {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Plan {
    /// As `quarte count` takes it.
    pub question: String,
    /// A checksum of the order of the sweep, which gives the gates their meaning.
    pub order: String,
    pub shards: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub plan: Plan,
    pub shard: u32,
    pub(in crate::count::frontier) parts: Vec<Part>,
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
            question: self.plan.question.clone(),
            order: self.plan.order.clone(),
            shard: self.shard,
            shards: self.plan.shards,
            parts: self.parts.iter().map(gates).collect(),
            count: self.count.to_string(),
            check: String::new(),
        };
        object.check = object.checksum();
        file::line(&object)
    }
}

impl shards::Record for Record {
    type Plan = Plan;

    fn parse(text: &str) -> Result<Self, Statement> {
        let object: Object = file::parse(text, FORMAT, Defect::NotAShardOfACount)?;
        if object.check != object.checksum() {
            return Err(shards::Defect::ChecksumWrong.into());
        }
        let Object { question, order, shard, shards, parts, count, .. } = object;
        let is_shard = (1..=shards).contains(&shard) && shards <= MOST_SHARDS;
        let (Ok(count), true) = (count.parse(), is_shard) else {
            return Err(Defect::NotAShardOfACount.into());
        };
        let gate = |(vertex, turn, edges)| Gate { vertex, turn, edges };
        let parts = parts.into_iter().map(|part| part.into_iter().map(gate).collect()).collect();
        Ok(Self { plan: Plan { question, order, shards }, shard, parts, count })
    }

    fn plan(&self) -> Plan {
        self.plan.clone()
    }

    fn index(&self) -> u32 {
        self.shard
    }

    fn shards(plan: &Plan) -> u32 {
        plan.shards
    }

    fn of_other_plan(plan: &Plan, _: Ranges) -> Statement {
        Defect::OtherCount(plan.clone()).into()
    }

    fn differs(shard: u32, place: String) -> Statement {
        Defect::CountsDiffer { shard, place }.into()
    }
}
