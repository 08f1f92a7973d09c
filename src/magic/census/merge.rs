//! Putting the census's shards together, and saying exactly what they prove.

use super::audit::{Audit, Auditor, Find, catalogue_forms};
use super::{Plan, Record};
use crate::run::shards::{Coverage, Merge, Unsound};
use crate::run::{Control, Outcome};
use crate::tour::Tour;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// `None` if there was no shard to tell it by.
    pub plan: Option<Plan>,
    pub coverage: Coverage,
    /// Counting one copy of each shard.
    pub nodes: u64,
    /// Each arithmetic form once, by shard.
    pub finds: Vec<Find>,
    /// See [`Auditor::landmarks`].
    pub landmarks: Vec<u32>,
}

/// Judges the `preferred` plan, unless only others have shards: then the one with the most. `keep`
/// is given each sound copy that adds something to the ones before it, in order, with whether it
/// holds a new tour.
pub fn add_up(
    merge: &Merge<Record>,
    preferred: Option<Plan>,
    control: &Control,
    keep: impl FnMut(&Record, bool),
) -> Outcome<Findings> {
    add_up_knowing(merge, catalogue_forms(), preferred, control, keep)
}

pub(super) fn add_up_knowing(
    merge: &Merge<Record>,
    forms: Vec<Tour>,
    preferred: Option<Plan>,
    control: &Control,
    mut keep: impl FnMut(&Record, bool),
) -> Outcome<Findings> {
    let Some(plan) = merge.plan(preferred) else {
        let coverage = merge.judge(None, control, |_| Ok(()), |_, (), _| {})?;
        return Ok(Findings { coverage, ..Findings::default() });
    };
    let auditor = Auditor::knowing(plan, forms);
    let mut all: Vec<Find> = Vec::new();
    let mut nodes: u64 = 0;
    let audit = |record: &Record| {
        let audit = auditor.audit(record).map_err(Unsound::Damaged)?;
        // A new tour is news whatever else is wrong with its shard.
        for find in audit.finds.iter().filter(|find| audit.lack.is_none() || find.is_new) {
            if !all.contains(find) {
                all.push(find.clone());
            }
        }
        audit.sound()
    };
    let count = |record: &Record, finds: &Vec<Find>, is_first| {
        keep(record, finds.iter().any(|find| find.is_new));
        if is_first {
            nodes = nodes.saturating_add(record.nodes);
        }
    };
    let coverage = merge.judge(Some(&plan), control, audit, count)?;
    Ok(Findings { plan: Some(plan), coverage, nodes, finds: all, landmarks: auditor.landmarks() })
}

impl Audit {
    /// Its tours, unless it lacks one.
    pub fn sound(self) -> Result<Vec<Find>, Unsound> {
        self.lack.map_or(Ok(self.finds), |lack| Err(Unsound::Lacking(lack)))
    }
}
