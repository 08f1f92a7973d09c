//! `magic merge`.

use super::census::CensusFinds;
use super::report::{Reason, reports};
use super::{Command, File, Operand, Spec};
use crate::error::Result;
use crate::job::shard_text;
use crate::magic::census::{self, Findings, geometric_count};
use crate::options::Options;
use crate::run::shards::{self, Coverage, Fault};
use crate::run::{Control, Outcome, Task};

pub const FILES: Operand = Operand::Files(
    "Shard files, folders to search for .json and .jsonl files, or - for standard input",
);

reports! {
    pub struct ShardFault {
        file: String,
        line: usize,
        #[serde(flatten)]
        why: Reason,
    }

    pub struct Covered {
        complete: bool,
        done: u32,
        /// Runs of shards, each as its first and its last.
        missing: Vec<(u32, u32)>,
        repeated: Vec<(u32, u32)>,
        damaged: Vec<ShardFault>,
        lacking: Vec<ShardFault>,
        conflicting: Vec<ShardFault>,
        mismatched: Vec<ShardFault>,
    }

    pub struct MergedCensus {
        #[serde(flatten)]
        covered: Covered,
        geometric: usize,
        #[serde(flatten)]
        finds: CensusFinds,
    }
}

impl From<Coverage> for Covered {
    fn from(coverage: Coverage) -> Self {
        let object = |Fault { file, line, reason }| ShardFault {
            file,
            line,
            why: Reason::new(&reason, reason.kind()),
        };
        let objects = |faults: Vec<Fault>| faults.into_iter().map(object).collect();
        Self {
            complete: coverage.is_complete(),
            done: coverage.done.len(),
            missing: coverage.missing.runs().collect(),
            repeated: coverage.repeated.runs().collect(),
            damaged: objects(coverage.damaged),
            lacking: objects(coverage.lacking),
            conflicting: objects(coverage.conflicting),
            mismatched: objects(coverage.mismatched),
        }
    }
}

/// Holds one file. The command line, which may have a million, reads them itself.
pub struct Merge(Vec<u8>);

impl Task for Merge {
    type Answer = Findings;

    fn run(&self, control: &Control) -> Outcome<Findings> {
        let mut merge = shards::Merge::default();
        merge.add("text", shard_text(&self.0));
        census::add_up(&merge, None, control, |_, _| {})
    }
}

impl Command for Merge {
    type Report = MergedCensus;

    fn spec() -> Spec {
        Spec {
            name: "magic merge",
            about: "Verify the shard files of a census, and say whether it is complete",
            operand: FILES,
            verb: None,
            parameters: Vec::new(),
        }
    }

    fn read(_: &Options, file: File) -> Result<Self> {
        file().map(Self)
    }

    fn report(&self, Findings { plan, coverage, nodes, finds, .. }: Findings) -> MergedCensus {
        MergedCensus {
            covered: coverage.into(),
            geometric: geometric_count(&finds),
            finds: CensusFinds::new(plan, nodes, finds),
        }
    }
}
