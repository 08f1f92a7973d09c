//! Adding up a count's shards. A total is given only if their parts are seen to hold every tour
//! just once.

use super::Record;
use super::record::Defect;
use crate::count::frontier::order::Gate;
use crate::run::shards::{Coverage, Merge};
use crate::run::{Control, Outcome};
use crate::words::{counted, thousands};
use dashu_int::UBig;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// As `quarte count` takes it, with the number of shards; `None` if no shard was found.
    pub plan: Option<(String, u32)>,
    pub coverage: Coverage,
    /// The total, if the coverage is complete.
    pub count: Option<String>,
}

/// Judges the count that has the most shards here.
pub fn add_up(merge: &Merge<Record>, control: &Control) -> Outcome<Findings> {
    let plan = merge.plan(None);
    let mut sum = UBig::ZERO;
    let mut parts = Vec::new();
    let keep = |record: &Record, _: &Record, is_first| {
        if is_first {
            sum += &record.count;
            parts.extend(record.parts.iter().cloned());
        }
    };
    let mut coverage = merge.judge(plan.as_ref(), control, |record| Ok(record.clone()), keep)?;
    if let Some(plan) = &plan
        && coverage.missing.is_empty()
        && !is_whole(parts.iter().map(Vec::as_slice).collect())
    {
        coverage.conflicting.extend(merge.fault_of(plan, Defect::PartsDoNotFit.into()));
    }
    let count = coverage.is_complete().then(|| sum.to_string());
    Ok(Findings { plan: plan.map(|plan| (plan.question, plan.shards)), coverage, count })
}

/// Whether the parts are the leaves of one tree, each of whose forks is the three gates of one
/// vertex and turn.
fn is_whole(parts: Vec<&[Gate]>) -> bool {
    let mut forks = vec![parts];
    while let Some(parts) = forks.pop() {
        let fork = match parts[..] {
            [[]] => continue,
            [[first, ..], ..] => first,
            _ => return false,
        };
        let through = |edges| {
            let gate = Gate { edges, ..*fork };
            Vec::from_iter(parts.iter().filter_map(|part| part.strip_prefix(&[gate])))
        };
        let thirds = [0, 1, 2].map(through);
        if thirds.iter().map(Vec::len).sum::<usize>() != parts.len() {
            return false;
        }
        forks.extend(thirds);
    }
    true
}

/// A sentence on whether the shards make a count.
impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((question, shards)) = &self.plan else {
            return f.write_str("Incomplete: no shard of a count was found.");
        };
        let question = question.replace(char::is_control, "\u{fffd}");
        let shards = counted(*shards as usize, "shard");
        match (&self.count, self.coverage.missing.len()) {
            (Some(_), _) => write!(f, "Complete: the count of {question}, from {shards}."),
            (None, 0) => f.write_str(
                "Incomplete: no shard is missing, but the faulty files must be mended or left out.",
            ),
            (None, missing) => {
                write!(
                    f,
                    "Incomplete: the count of {question} lacks {} of its {shards}.",
                    thousands(missing)
                )
            }
        }
    }
}
