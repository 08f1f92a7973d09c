//! Putting shards together, and saying exactly what they prove.

use super::audit::{Audit, Auditor, Find, catalogue_forms};
use super::{Defect, Plan, Ranges, Record, file};
use crate::control::{Control, Outcome};
use crate::tour::Tour;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Something wrong at a place in a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub file: String,
    /// From 1.
    pub line: usize,
    pub reason: Defect,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// `None` if there was no shard to tell it by.
    pub plan: Option<Plan>,
    /// The shards that have a sound copy.
    pub done: Ranges,
    pub missing: Ranges,
    /// Those with several sound copies.
    pub repeated: Ranges,
    /// Copies that cannot be read, or hold a false tour.
    pub damaged: Vec<Fault>,
    /// Copies that lack a tour of the catalogue.
    pub lacking: Vec<Fault>,
    /// Copies whose tours differ from an earlier copy's.
    pub conflicting: Vec<Fault>,
    /// The first shard of each other plan.
    pub mismatched: Vec<Fault>,
    /// Counting one copy of each shard.
    pub nodes: u64,
    /// Each arithmetic form once, by shard.
    pub finds: Vec<Find>,
    /// See [`Auditor::landmarks`].
    pub landmarks: Vec<u32>,
}

struct Copy {
    /// A place in [`Merge::files`].
    file: usize,
    line: usize,
    record: Record,
}

#[derive(Default)]
pub struct Merge {
    files: Vec<String>,
    copies: BTreeMap<Plan, Vec<Copy>>,
    damaged: Vec<Fault>,
}

impl Merge {
    /// Takes in a file's text, or the reason that it has none.
    pub fn add(&mut self, name: &str, text: Result<&str, Defect>) {
        for (line, record) in file::records(text, Record::parse) {
            match record {
                Ok(record) => {
                    let file = self.files.len();
                    self.copies.entry(record.shard.plan).or_default().push(Copy {
                        file,
                        line,
                        record,
                    })
                }
                Err(reason) => self.damaged.push(Fault { file: name.into(), line, reason }),
            }
        }
        self.files.push(name.into());
    }

    /// Judges the `preferred` plan, unless only others have shards: then the one with the most.
    /// `keep` is given each sound copy that adds something to the ones before it, in order, with
    /// whether it holds a new tour.
    pub fn finish(
        self,
        preferred: Option<Plan>,
        control: &Control,
        keep: impl FnMut(&Record, bool),
    ) -> Outcome<Findings> {
        self.finish_knowing(catalogue_forms(), preferred, control, keep)
    }

    pub(super) fn finish_knowing(
        mut self,
        forms: Vec<Tour>,
        preferred: Option<Plan>,
        control: &Control,
        mut keep: impl FnMut(&Record, bool),
    ) -> Outcome<Findings> {
        self.copies
            .values_mut()
            .for_each(|copies| copies.sort_by_key(|copy| copy.record.shard.index));
        let distinct =
            |copies: &[Copy]| copies.chunk_by(|a, b| a.record.shard == b.record.shard).count();
        let chosen = self
            .copies
            .iter()
            .max_by_key(|&(&plan, copies)| (Some(plan) == preferred, distinct(copies)));
        let plan = chosen.map(|chosen| *chosen.0).or(preferred);
        let mut findings = Findings { plan, damaged: self.damaged, ..Findings::default() };
        let Some(plan) = plan else { return Ok(findings) };
        let fault = |copy: &Copy, reason| Fault {
            file: self.files[copy.file].clone(),
            line: copy.line,
            reason,
        };
        let copies = self.copies.remove(&plan).unwrap_or_default();
        for (&other, copies) in &self.copies {
            let shards = Ranges::from_iter(copies.iter().map(|copy| copy.record.shard.index));
            let reason = Defect::OtherCensus { plan: other, shards };
            findings.mismatched.push(fault(&copies[0], reason));
        }
        let auditor = Auditor::knowing(plan, forms);
        for copies in copies.chunk_by(|a, b| a.record.shard == b.record.shard) {
            control.check()?;
            let index = copies[0].record.shard.index;
            let start = findings.finds.len();
            let mut first: Option<(&Copy, Vec<Find>)> = None;
            for copy in copies {
                let Audit { finds, lack } = match auditor.audit(&copy.record) {
                    Ok(audit) => audit,
                    Err(defect) => {
                        findings.damaged.push(fault(copy, defect));
                        continue;
                    }
                };
                // A new tour is news whatever else is wrong with its shard.
                let has_new = finds.iter().any(|find| find.is_new);
                for find in finds.iter().filter(|find| lack.is_none() || find.is_new) {
                    if !findings.finds[start..].contains(find) {
                        findings.finds.push(find.clone());
                    }
                }
                match (lack, &first) {
                    (Some(lack), _) => findings.lacking.push(fault(copy, lack)),
                    (None, None) => {
                        keep(&copy.record, has_new);
                        findings.done.insert(index);
                        findings.nodes = findings.nodes.saturating_add(copy.record.nodes);
                        first = Some((copy, finds));
                    }
                    (None, Some((earlier, its_finds))) => {
                        findings.repeated.insert(index);
                        if *its_finds != finds {
                            keep(&copy.record, has_new);
                            let file = self.files[earlier.file].clone();
                            let line = earlier.line;
                            let reason = Defect::CopiesDiffer { shard: index, file, line };
                            findings.conflicting.push(fault(copy, reason));
                        }
                    }
                }
            }
        }
        findings.missing = findings.done.gaps(1, plan.shards);
        findings.landmarks = auditor.landmarks();
        Ok(findings)
    }
}

impl Findings {
    /// Each kind of fault, under its name.
    pub fn faults(&self) -> [(&'static str, &[Fault]); 4] {
        [
            ("damaged", &self.damaged),
            ("lacking", &self.lacking),
            ("conflicting", &self.conflicting),
            ("mismatched", &self.mismatched),
        ]
    }

    /// Whether every shard is here, and nothing else but copies that agree.
    pub fn is_complete(&self) -> bool {
        self.plan.is_some()
            && self.missing.is_empty()
            && self.faults().iter().all(|kind| kind.1.is_empty())
    }
}
