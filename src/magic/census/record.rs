//! One of the census's shards in its file, in the format `quarte-shard`.

use super::{Class, Defect, Plan, Searched, Shard};
use crate::board::Cell;
use crate::error::Statement;
use crate::run::shards::file::{VERSION, checksum, line, parse};
use crate::run::shards::{self, Ranges};
use serde::{Deserialize, Serialize};

const FORMAT: &str = "quarte-shard";

/// What a file says of one shard. Its routes are on the board, but have yet to be checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub shard: Shard,
    pub nodes: u64,
    pub routes: Vec<Vec<Cell>>,
}

#[derive(Serialize, Deserialize)]
struct Object {
    format: String,
    version: u64,
    shard: u32,
    shards: u32,
    class: Option<String>,
    nodes: String,
    tours: Vec<Listed>,
    check: String,
}

/// As much of the tour format as `quarte check` needs.
#[derive(Serialize, Deserialize)]
struct Listed {
    sides: [u32; 2],
    path: Vec<[u32; 2]>,
}

impl Object {
    fn checksum(&self) -> String {
        let paths = Vec::from_iter(self.tours.iter().map(|tour| &tour.path));
        checksum(&(self.shard, self.shards, &self.class, &self.nodes, paths))
    }

    fn record(self) -> Result<Record, Defect> {
        let class = self.class.as_deref().map(Class::parse).transpose();
        let plan = Plan { shards: self.shards, class: class.map_err(Defect::ShardInvalid)? };
        let nodes = self.nodes.parse().map_err(|_| Defect::NodesInvalid { text: self.nodes })?;
        if self
            .tours
            .iter()
            .any(|tour| tour.sides != [8, 8] || tour.path.as_flattened().iter().any(|&x| x >= 8))
        {
            return Err(Defect::TourOffBoard);
        }
        let routes = self
            .tours
            .iter()
            .map(|tour| tour.path.iter().map(|[row, column]| row * 8 + column).collect());
        let shard = Shard { plan, index: self.shard }.check().map_err(Defect::ShardInvalid)?;
        Ok(Record { shard, nodes, routes: routes.collect() })
    }
}

impl From<Searched> for Record {
    fn from(Searched { shard, nodes, tours }: Searched) -> Self {
        Self {
            shard,
            nodes,
            routes: tours.into_iter().map(|tour| tour.into_route().cells).collect(),
        }
    }
}

impl Record {
    /// With its line ending.
    pub fn line(&self) -> String {
        let listed = |cells: &Vec<Cell>| Listed {
            sides: [8, 8],
            path: cells.iter().map(|c| [c / 8, c % 8]).collect(),
        };
        let mut object = Object {
            format: FORMAT.into(),
            version: VERSION,
            shard: self.shard.index,
            shards: self.shard.plan.shards,
            class: self.shard.plan.class.map(|class| class.to_string()),
            nodes: self.nodes.to_string(),
            tours: self.routes.iter().map(listed).collect(),
            check: String::new(),
        };
        object.check = object.checksum();
        line(&object)
    }
}

impl shards::Record for Record {
    type Plan = Plan;

    fn parse(text: &str) -> Result<Self, Statement> {
        let object: Object = parse(text, FORMAT, Defect::NotAShard)?;
        if object.check != object.checksum() {
            return Err(shards::Defect::ChecksumWrong.into());
        }
        Ok(object.record()?)
    }

    fn plan(&self) -> Plan {
        self.shard.plan
    }

    fn index(&self) -> u32 {
        self.shard.index
    }

    fn shards(plan: &Plan) -> u32 {
        plan.shards
    }

    fn of_other_plan(&plan: &Plan, shards: Ranges) -> Statement {
        Defect::OtherCensus { plan, shards }.into()
    }

    fn differs(shard: u32, place: String) -> Statement {
        Defect::CopiesDiffer { shard, place }.into()
    }
}
