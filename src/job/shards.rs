//! The shard files of a census or a count, as people bring them.

use crate::count::frontier::shard;
use crate::error::Statement;
use crate::magic::census::{self, Batch, Findings, Plan};
use crate::notation;
use crate::run::shards::{Merge, Ranges, Record};
use crate::run::{Control, Outcome};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// Merge shard files, each a name and its bytes.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MergeShards {
    pub files: Vec<(String, ByteBuf)>,
    /// The plan to judge, unless only others have shards.
    pub plan: Plan,
    /// The shards that the asker has already.
    pub held: Ranges,
}

#[derive(Serialize, Deserialize)]
pub struct Merged {
    pub findings: Findings,
    /// A file of the sound shards that are not held, or that have a new tour.
    pub fresh: String,
}

/// A shard file's text.
pub fn shard_text(bytes: &[u8]) -> Result<String, Statement> {
    Ok(notation::decode(bytes)?)
}

fn gathered<R: Record>(files: &[(String, ByteBuf)], control: &Control) -> Outcome<Merge<R>> {
    let mut merge = Merge::default();
    for (name, bytes) in files {
        control.check()?;
        merge.add(name, shard_text(bytes));
    }
    Ok(merge)
}

pub fn merge(task: &MergeShards, control: &Control) -> Outcome<Merged> {
    let merge = gathered(&task.files, control)?;
    let mut fresh = String::new();
    let findings = census::add_up(&merge, Some(task.plan.check()?), control, |record, has_new| {
        if has_new || !task.held.contains(record.shard.index) {
            fresh += &record.line();
        }
    })?;
    Ok(Merged { findings, fresh })
}

/// Add up a count's shard files, each a name and its bytes.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MergeCounts(pub Vec<(String, ByteBuf)>);

pub fn merge_counts(
    MergeCounts(files): &MergeCounts,
    control: &Control,
) -> Outcome<shard::Findings> {
    shard::add_up(&gathered(files, control)?, control)
}

/// Each finished shard goes to [`Control::hand_over`].
pub fn run(batch: &Batch, control: &Control) -> Outcome<()> {
    batch.search(control, &|finished| {
        control.hand_over(&finished);
        Ok(())
    })
}
