//! `merge`.

use super::merge::{FILES, fault_objects};
use super::{Command, File, Spec};
use crate::control::{Control, Outcome};
use crate::count::frontier::shard::Findings;
use crate::error::Result;
use crate::job::{MergeCounts, Task};
use crate::options::Options;
use serde_json::json;

/// Holds one file. The command line, which may have a million, reads them itself.
pub struct Merge(MergeCounts);

impl Command for Merge {
    type Answer = Findings;

    fn spec() -> Spec {
        Spec {
            name: "merge",
            about: "Verify the shard files of a count, and add them up if none is missing",
            operand: FILES,
            verb: None,
            parameters: Vec::new(),
        }
    }

    fn new(_: &Options, file: File) -> Result<Self> {
        Ok(Self(MergeCounts(vec![("text".into(), file()?.into())])))
    }

    fn run(&self, control: &Control) -> Outcome<Findings> {
        self.0.run(control)
    }

    fn json(&self, findings: &Findings) -> String {
        let (question, shards) = findings.plan.clone().unzip();
        let mut fields = json!({
            "complete": findings.count.is_some(),
            "count": findings.count,
            "question": question,
            "shards": shards,
            "done": findings.done.len(),
            "missing": findings.missing,
            "repeated": findings.repeated,
        });
        for (name, faults) in findings.faults() {
            fields[name] = fault_objects(faults);
        }
        fields.to_string()
    }
}
