//! Searching many shards, and handing over each as it ends.

use super::audit::{Audit, Auditor, Find};
use super::{Plan, Record, Shard, search};
use crate::run::shards::Ranges;
use crate::run::{Control, Outcome, Progress, Undecided};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

/// A share of the whole census that keeps one thread busy for a second or two.
const SHARE_A_THREAD: u64 = 50_000;

/// Some shards of one plan.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    pub plan: Plan,
    pub indexes: Ranges,
}

/// A shard that has been searched and audited.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    pub index: u32,
    pub nodes: u64,
    /// Its file.
    pub line: String,
    pub finds: Vec<Find>,
}

impl Batch {
    /// Each tour goes to the control when it is met, and each shard's progress in
    /// thousandths to [`Control::entry`]. An error from `finished` ends the batch.
    pub fn search(
        &self,
        control: &Control,
        finished: &(dyn Fn(Finished) -> Outcome<()> + Sync),
    ) -> Outcome<()> {
        let auditor = Auditor::new(self.plan.check()?);
        let done = AtomicU64::new(0);
        let total = u64::from(self.indexes.len()) * 1000;
        let run = |&index: &u32| {
            let reached = AtomicU32::new(0);
            let reach = |now: u32| {
                let before = reached.fetch_max(now, Relaxed);
                let gain = u64::from(now.saturating_sub(before));
                control.advance(done.fetch_add(gain, Relaxed) + gain, total);
                if before / 10 < now / 10 || before == 0 {
                    control.entry(index, now);
                }
            };
            let listener = |progress| match progress {
                Progress::Thousandths(now) => reach(now),
                news @ Progress::Found(_) => control.tell(news),
                _ => {}
            };
            control.check()?;
            reach(0);
            let record = Record::from(search(
                &Shard { plan: self.plan, index },
                &control.heard_by(&listener),
            )?);
            reach(1000);
            match auditor.audit(&record) {
                Ok(Audit { finds, lack: None }) => {
                    finished(Finished { index, nodes: record.nodes, line: record.line(), finds })
                }
                Ok(Audit { lack: Some(fault), .. }) | Err(fault) => {
                    Err(Undecided::Crashed(fault.to_string()).into())
                }
            }
        };
        // A small shard has too few openings to share among the threads, so several run at once.
        // The groups are bounded because a thread that waits for help starts other work, which
        // delays the shard that it was on.
        let pieces = u64::from(self.plan.shards) * if self.plan.class.is_some() { 16 } else { 1 };
        let at_once =
            (rayon::current_num_threads() as u64 * pieces).div_ceil(SHARE_A_THREAD) as usize;
        let mut indexes = self.indexes.iter();
        loop {
            let group = Vec::from_iter(indexes.by_ref().take(at_once));
            if group.is_empty() {
                return Ok(());
            }
            group.par_iter().with_max_len(1).try_for_each(run)?;
        }
    }
}
