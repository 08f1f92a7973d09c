//! `magic census`.

use super::{Command, File, Operand, Spec, json};
use crate::board::{counted, parse_positive};
use crate::control::{Control, Outcome};
use crate::error::{OptionError, Result, refuse};
use crate::magic::census::{Batch, Class, Find, Finished, MOST_SHARDS, Plan, Ranges, Shard};
use crate::options::{Input, Options, Parameter};
use crate::words::magic_census::tally;
use serde_json::{Value, json};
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
    ) -> Outcome<Total> {
        control.stage(format!("Searching {}", counted(indexes.len() as usize, "shard")));
        let total = Mutex::new(Total { searched: indexes.len(), ..total });
        Batch { plan: self.plan, indexes }.search(control, &|finished| {
            keep(&finished)?;
            let mut total = total.lock().unwrap_or_else(PoisonError::into_inner);
            total.add(finished.nodes, finished.finds);
            control.note(tally(&total.finds));
            Ok(())
        })?;
        let mut total = total.into_inner().unwrap_or_else(PoisonError::into_inner);
        total.finds.sort_by_key(|find| find.shard);
        Ok(total)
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

impl Command for Census {
    type Answer = Total;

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

    fn new(options: &Options, _: File) -> Result<Self> {
        let class = options.parsed(CLASS.name, Class::parse)?;
        let range = options.parsed(SHARD.name, shard_range)?;
        let (first, last, shards) = options.required(SHARD.name, range)?;
        Ok(Self { plan: Plan { shards, class }.check()?, first, last })
    }

    fn run(&self, control: &Control) -> Outcome<Total> {
        let text = Mutex::new(String::new());
        let keep = |finished: &Finished| {
            text.lock().unwrap_or_else(PoisonError::into_inner).push_str(&finished.line);
            Ok(())
        };
        let total =
            self.search(Ranges::span(self.first, self.last), Total::default(), &keep, control)?;
        Ok(Total { text: text.into_inner().ok(), ..total })
    }

    fn json(&self, total: &Total) -> String {
        let mut fields = json!({
            "searched": total.searched,
            "skipped": total.skipped,
            "nodes": total.nodes.to_string(),
        });
        if let Some(text) = &total.text {
            fields["text"] = json!(text);
        }
        with_finds(fields, Some(self.plan), &total.finds)
    }
}

/// The fields, with the plan's and the list of tours.
pub fn with_finds(mut fields: Value, plan: Option<Plan>, finds: &[Find]) -> String {
    fields["shards"] = json!(plan.map(|plan| plan.shards));
    fields["class"] = json!(plan.and_then(|plan| plan.class).map(|class| class.to_string()));
    let object = |Find { shard, tour, class, is_new, .. }: &Find| {
        json::with_route(
            &json!({ "shard": shard, "class": class, "closed": tour.is_closed(), "new": is_new }),
            tour,
        )
    };
    json::with_list(&fields, "tours", finds.iter().map(object))
}
