//! Adding up a count's shards. A total is given only if their parts are seen to hold every tour
//! just once.

use super::Record;
use crate::count::frontier::order::Gate;
use crate::magic::census::{Defect, Fault, Ranges, file};
use dashu_int::UBig;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// As `quarte count` takes it, with the number of shards; `None` if no shard was found.
    pub plan: Option<(String, u32)>,
    pub done: Ranges,
    pub missing: Ranges,
    /// Those with several sound copies.
    pub repeated: Ranges,
    pub damaged: Vec<Fault>,
    /// Copies that differ from an earlier one.
    pub conflicting: Vec<Fault>,
    /// The first shard of each other count.
    pub mismatched: Vec<Fault>,
    /// The total, if every shard is here and nothing else but copies that agree.
    pub count: Option<String>,
}

impl Findings {
    /// Each kind of fault, under its name.
    pub fn faults(&self) -> [(&'static str, &[Fault]); 3] {
        [
            ("damaged", &self.damaged),
            ("conflicting", &self.conflicting),
            ("mismatched", &self.mismatched),
        ]
    }
}

struct Copy {
    file: String,
    line: usize,
    record: Record,
}

impl Copy {
    fn fault(&self, reason: Defect) -> Fault {
        Fault { file: self.file.clone(), line: self.line, reason }
    }
}

#[derive(Default)]
pub struct Merge {
    /// By question, order and number of shards, and then by shard.
    copies: BTreeMap<(String, String, u32), BTreeMap<u32, Vec<Copy>>>,
    damaged: Vec<Fault>,
}

impl Merge {
    /// Takes in a file's text, or the reason that it has none.
    pub fn add(&mut self, name: &str, text: Result<&str, Defect>) {
        for (line, record) in file::records(text, Record::parse) {
            let file = name.to_owned();
            match record {
                Ok(record) => {
                    let plan = (record.question.clone(), record.order.clone(), record.shards);
                    let copies = self.copies.entry(plan).or_default().entry(record.shard);
                    copies.or_default().push(Copy { file, line, record });
                }
                Err(reason) => self.damaged.push(Fault { file, line, reason }),
            }
        }
    }

    /// Judges the count that has the most shards here.
    pub fn finish(self) -> Findings {
        let mut findings = Findings { damaged: self.damaged, ..Findings::default() };
        let mut plans = Vec::from_iter(self.copies);
        plans.sort_by_key(|plan| plan.1.len());
        let Some(((question, _, shards), own)) = plans.pop() else { return findings };
        for ((question, _, shards), copies) in plans {
            let first = copies.values().flatten().next();
            let reason = Defect::OtherCount { question, shards };
            findings.mismatched.extend(first.map(|copy| copy.fault(reason)));
        }
        for (&shard, copies) in &own {
            findings.done.insert(shard);
            let first = &copies[0];
            for copy in &copies[1..] {
                findings.repeated.insert(shard);
                if copy.record != first.record {
                    let file = first.file.clone();
                    let reason = Defect::CountsDiffer { shard, file, line: first.line };
                    findings.conflicting.push(copy.fault(reason));
                }
            }
        }
        findings.missing = findings.done.gaps(1, shards);
        findings.plan = Some((question, shards));

        let firsts = Vec::from_iter(own.values().map(|copies| &copies[0]));
        let parts = firsts.iter().flat_map(|copy| &copy.record.parts).map(Vec::as_slice);
        if findings.missing.is_empty() && !is_whole(parts.collect()) {
            findings.conflicting.push(firsts[0].fault(Defect::PartsDoNotFit));
        }
        let is_sound = findings.faults().iter().all(|kind| kind.1.is_empty());
        let sum = || firsts.iter().map(|copy| &copy.record.count).sum::<UBig>().to_string();
        findings.count = (is_sound && findings.missing.is_empty()).then(sum);
        findings
    }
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
