//! `magic census`.

use super::report::{OrNull, TourObject, reports};
use super::stop::{Ended, Stop};
use super::{Command, File, Operand, Spec};
use crate::board::parse_positive;
use crate::error::{Result, refuse};
use crate::magic::census::words::tally;
use crate::magic::census::{Batch, Class, Find, Finished, Plan, Shard};
use crate::options::{Input, OptionError, Options, Parameter};
use crate::run::shards::{MOST_SHARDS, Ranges};
use crate::run::{Control, Outcome, Task};
use crate::words::counted;
use std::sync::{Mutex, PoisonError};

const SHARD: Parameter = Parameter::new(
    "shard",
    Input::Text("I/N"),
    "Shard I of N, or shards I..J of N. I counts from 1, and N is at most a million",
);

const CLASS: Parameter = Parameter::new(
    "class",
    Input::Text("AB"),
    "Only tours whose ends are this many ranks and files apart, the smaller number first: 01, 03, \
     … 67",
);

pub struct Census {
    pub plan: Plan,
    pub first: u32,
    pub last: u32,
}

/// What some shards add up to.
#[derive(Default)]
pub struct Total {
    pub searched: u32,
    /// Those that had been searched before.
    pub skipped: u32,
    pub nodes: u64,
    pub finds: Vec<Find>,
    /// The shard file, where there is no folder to keep it in.
    text: Option<String>,
}

impl Total {
    pub fn add(&mut self, nodes: u64, finds: Vec<Find>) {
        self.nodes = self.nodes.saturating_add(nodes);
        self.finds.extend(finds);
    }
}

impl Census {
    /// Searches these shards, hands each to `keep` as it ends, and adds them to the total.
    pub fn search(
        &self,
        indexes: Ranges,
        total: Total,
        keep: &(dyn Fn(&Finished) -> Result<()> + Sync),
        control: &Control,
    ) -> Ended<Total> {
        control.stage(format!("Searching {}", counted(indexes.len() as usize, "shard")));
        let total = Mutex::new(total);
        let outcome = Batch { plan: self.plan, indexes }.search(control, &|finished| {
            keep(&finished)?;
            let mut total = total.lock().unwrap_or_else(PoisonError::into_inner);
            total.searched += 1;
            if let Some(text) = &mut total.text {
                *text += &finished.line;
            }
            total.add(finished.nodes, finished.finds);
            control.note(tally(&total.finds));
            Ok(())
        });
        let mut total = total.into_inner().unwrap_or_else(PoisonError::into_inner);
        total.finds.sort_by_key(|find| find.shard);
        match outcome {
            Ok(()) => Ok(total),
            Err(halt) => Err(Stop::keeping(halt, (total.searched > 0).then_some(total))),
        }
    }
}

/// Reads `I/N` or `I..J/N`: the first shard, the last, and how many there are.
pub fn shard_range(text: &str) -> Result<(u32, u32, u32)> {
    let (range, shards) = text.split_once('/').ok_or(OptionError::BadShards)?;
    let shards = parse_positive(shards, "the number of shards", MOST_SHARDS)?;
    let plan = Plan { shards, class: None };
    let shard =
        |text| Shard { plan, index: parse_positive(text, "the shard", MOST_SHARDS)? }.check();
    let (first, last) = range.split_once("..").unwrap_or((range, range));
    let first = shard(first)?.index;
    let last = shard(last)?.index;
    if first > last {
        refuse!(OptionError::ShardsBackwards { first, last });
    }
    Ok((first, last, shards))
}

impl Task for Census {
    type Answer = Total;

    fn run(&self, control: &Control) -> Outcome<Total> {
        self.run_keeping(control).map_err(|stop| stop.halt)
    }
}

impl Command for Census {
    type Report = CensusTotal;

    fn spec() -> Spec {
        Spec {
            name: "magic census",
            about: "Search a part of the space of all 8×8 magic tours, and keep each \
                    shard's result",
            operand: Operand::None,
            verb: None,
            parameters: vec![SHARD, CLASS],
        }
    }

    fn read(options: &Options, _: File) -> Result<Self> {
        let class = options.parsed(CLASS.name, Class::parse)?;
        let range = options.parsed(SHARD.name, shard_range)?;
        let (first, last, shards) = options.required(SHARD.name, range)?;
        Ok(Self { plan: Plan { shards, class }.check()?, first, last })
    }

    fn report(&self, Total { searched, skipped, nodes, finds, text }: Total) -> CensusTotal {
        CensusTotal {
            searched,
            skipped,
            text,
            finds: CensusFinds::new(Some(self.plan), nodes, finds),
        }
    }

    fn run_keeping(&self, control: &Control) -> Ended<Total> {
        let total = Total { text: Some(String::new()), ..Total::default() };
        self.search(Ranges::span(self.first, self.last), total, &|_| Ok(()), control)
    }
}

reports! {
    pub struct CensusFinds {
        shards: OrNull<u32>,
        class: OrNull<String>,
        nodes: String,
        tours: Vec<CensusTour>,
    }

    pub struct CensusTour {
        shard: u32,
        class: String,
        /// Whether the catalogue lacks it.
        new: bool,
        #[serde(flatten)]
        tour: TourObject,
    }

    pub struct CensusTotal {
        searched: u32,
        skipped: u32,
        /// The shard file, which `magic merge` reads.
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
        #[serde(flatten)]
        finds: CensusFinds,
    }
}

impl CensusFinds {
    pub fn new(plan: Option<Plan>, nodes: u64, finds: Vec<Find>) -> Self {
        let object = |Find { shard, tour, class, is_new, .. }| CensusTour {
            shard,
            class,
            new: is_new,
            tour: tour.into(),
        };
        Self {
            shards: OrNull(plan.map(|plan| plan.shards)),
            class: OrNull(plan.and_then(|plan| plan.class).map(|class| class.to_string())),
            nodes: nodes.to_string(),
            tours: finds.into_iter().map(object).collect(),
        }
    }
}
