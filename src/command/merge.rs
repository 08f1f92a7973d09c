//! `magic merge`.

use super::census::with_finds;
use super::{Command, File, Operand, Spec};
use crate::control::{Control, Outcome};
use crate::error::Result;
use crate::job::shard_text;
use crate::magic::census::{self, Defect, Fault, Findings, geometric_count};
use crate::options::Options;
use serde_json::{Value, json};

pub const FILES: Operand = Operand::Files(
    "Shard files, folders to search for .json and .jsonl files, or - for standard input",
);

pub fn fault_objects(faults: &[Fault]) -> Value {
    let object = |Fault { file, line, reason }: &Fault| {
        let kind = reason.kind();
        json!({ "file": file, "line": line, "reason": reason.to_string(), "kind": kind })
    };
    faults.iter().map(object).collect()
}

/// Holds one file. The command line, which may have a million, reads them itself.
pub struct Merge(Vec<u8>);

impl Command for Merge {
    type Answer = Findings;

    fn spec() -> Spec {
        Spec {
            name: "magic merge",
            about: "Verify the shard files of a census, and say whether it is complete",
            operand: FILES,
            verb: None,
            parameters: Vec::new(),
        }
    }

    fn new(_: &Options, file: File) -> Result<Self> {
        file().map(Self)
    }

    fn run(&self, control: &Control) -> Outcome<Findings> {
        let mut merge = census::Merge::default();
        merge.add("text", shard_text(&self.0).as_deref().map_err(Defect::clone));
        merge.finish(None, control, |_, _| {})
    }

    fn json(&self, findings: &Findings) -> String {
        let mut fields = json!({
            "complete": findings.is_complete(),
            "done": findings.done.len(),
            "missing": findings.missing,
            "repeated": findings.repeated,
            "nodes": findings.nodes.to_string(),
            "geometric": geometric_count(&findings.finds),
        });
        for (name, faults) in findings.faults() {
            fields[name] = fault_objects(faults);
        }
        with_finds(fields, findings.plan, &findings.finds)
    }
}
