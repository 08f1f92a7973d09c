//! `merge`.

use super::merge::{Covered, FILES};
use super::report::{OrNull, reports};
use super::{Command, File, Spec};
use crate::count::frontier::shard::Findings;
use crate::error::Result;
use crate::job::MergeCounts;
use crate::options::Options;
use crate::run::{Control, Outcome, Task};

/// Holds one file. The command line, which may have a million, reads them itself.
pub struct Merge(MergeCounts);

reports! {
    pub struct MergedCount {
        /// Null unless it is complete.
        count: OrNull<String>,
        question: OrNull<String>,
        shards: OrNull<u32>,
        #[serde(flatten)]
        covered: Covered,
    }
}

impl Task for Merge {
    type Answer = Findings;

    fn run(&self, control: &Control) -> Outcome<Findings> {
        self.0.run(control)
    }
}

impl Command for Merge {
    type Report = MergedCount;

    fn spec() -> Spec {
        Spec {
            name: "merge",
            about: "Verify the shard files of a count, and add them up if none is missing",
            operand: FILES,
            verb: None,
            parameters: Vec::new(),
        }
    }

    fn read(_: &Options, file: File) -> Result<Self> {
        Ok(Self(MergeCounts(vec![("text".into(), file()?.into())])))
    }

    fn report(&self, Findings { plan, coverage, count }: Findings) -> MergedCount {
        let (question, shards) = plan.unzip();
        MergedCount {
            count: OrNull(count),
            question: OrNull(question),
            shards: OrNull(shards),
            covered: coverage.into(),
        }
    }
}
