//! Putting shards together, and saying exactly what they cover. Resuming a run is a merge too.

use super::{Defect, Fault, Ranges, file};
use crate::error::Statement;
use crate::run::{Control, Outcome};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What a file says of one shard.
pub trait Record: Sized {
    /// All that the shards of one piece of work have in common.
    type Plan: Clone + Ord;

    /// Reads one of [`file::objects`].
    fn parse(text: &str) -> Result<Self, Statement>;

    fn plan(&self) -> Self::Plan;

    /// From 1.
    fn index(&self) -> u32;

    /// How many shards the plan has.
    fn shards(plan: &Self::Plan) -> u32;

    /// That these shards are of another plan than the one being merged.
    fn of_other_plan(plan: &Self::Plan, shards: Ranges) -> Statement;

    /// That the shard differs from its copy at this place.
    fn differs(shard: u32, place: String) -> Statement;
}

/// Why a copy that can be read does not count.
pub enum Unsound {
    /// It holds something false.
    Damaged(Statement),
    /// It lacks something that is known to be in the shard.
    Lacking(Statement),
    /// It is another's work, and may be sound as that.
    Mismatched(Statement),
}

/// Which of a plan's shards are here, and what is wrong with the rest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Coverage {
    /// The shards that have a sound copy.
    pub done: Ranges,
    pub missing: Ranges,
    /// Those with several sound copies.
    pub repeated: Ranges,
    pub damaged: Vec<Fault>,
    pub lacking: Vec<Fault>,
    /// Copies that differ from an earlier one.
    pub conflicting: Vec<Fault>,
    /// The first shard of each other plan.
    pub mismatched: Vec<Fault>,
}

impl Coverage {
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
        let is_sound = self.faults().iter().all(|(_, faults)| faults.is_empty());
        is_sound && !self.done.is_empty() && self.missing.is_empty()
    }
}

struct Copy<R> {
    /// A place in [`Merge::files`].
    file: usize,
    line: usize,
    record: R,
}

pub struct Merge<R: Record> {
    files: Vec<String>,
    copies: BTreeMap<R::Plan, Vec<Copy<R>>>,
    damaged: Vec<Fault>,
}

impl<R: Record> Default for Merge<R> {
    fn default() -> Self {
        Self { files: Vec::new(), copies: BTreeMap::new(), damaged: Vec::new() }
    }
}

impl<R: Record> Merge<R> {
    /// Takes in a file's text, or the reason that it has none.
    pub fn add(&mut self, name: &str, text: Result<String, Statement>) {
        let mut damage =
            |line, reason| self.damaged.push(Fault { file: name.into(), line, reason });
        match text {
            Err(reason) => damage(1, reason),
            Ok(text) if file::objects(&text).next().is_none() => {
                damage(1, Defect::FileEmpty.into())
            }
            Ok(text) => {
                for (line, object) in file::objects(&text) {
                    match R::parse(object) {
                        Ok(record) => {
                            let copies = self.copies.entry(record.plan()).or_default();
                            copies.push(Copy { file: self.files.len(), line, record });
                        }
                        Err(reason) => damage(line, reason),
                    }
                }
            }
        }
        self.files.push(name.into());
    }

    /// The `preferred` plan, unless only others have shards: then the one with the most.
    pub fn plan(&self, preferred: Option<R::Plan>) -> Option<R::Plan> {
        let rank = |&(plan, copies): &(&R::Plan, &Vec<Copy<R>>)| {
            (Some(plan) == preferred.as_ref(), indexes(copies).len())
        };
        self.copies.iter().max_by_key(rank).map(|(plan, _)| plan.clone()).or(preferred)
    }

    /// A fault at the plan's first copy, which stands for them all.
    pub fn fault_of(&self, plan: &R::Plan, reason: Statement) -> Option<Fault> {
        Some(self.fault(self.copies.get(plan)?.first()?, reason))
    }

    fn fault(&self, copy: &Copy<R>, reason: Statement) -> Fault {
        Fault { file: self.files[copy.file].clone(), line: copy.line, reason }
    }

    /// Judges the shards of one plan, in order. `audit` gives what a sound copy holds, which every
    /// other must agree with. `keep` is given the first sound copy of each shard, with `true`, and
    /// any that differs from it.
    pub fn judge<T: PartialEq>(
        &self,
        plan: Option<&R::Plan>,
        control: &Control,
        mut audit: impl FnMut(&R) -> Result<T, Unsound>,
        mut keep: impl FnMut(&R, &T, bool),
    ) -> Outcome<Coverage> {
        let mut coverage = Coverage { damaged: self.damaged.clone(), ..Coverage::default() };
        let Some(plan) = plan else { return Ok(coverage) };
        for (other, copies) in self.copies.iter().filter(|&(other, _)| other != plan) {
            let reason = R::of_other_plan(other, indexes(copies));
            coverage.mismatched.extend(self.fault_of(other, reason));
        }
        let mut own = Vec::from_iter(self.copies.get(plan).into_iter().flatten());
        own.sort_by_key(|copy| copy.record.index());
        for copies in own.chunk_by(|a, b| a.record.index() == b.record.index()) {
            control.check()?;
            let index = copies[0].record.index();
            let mut first = None;
            for &copy in copies {
                let fault = |reason| self.fault(copy, reason);
                match (audit(&copy.record), &first) {
                    (Err(Unsound::Damaged(why)), _) => coverage.damaged.push(fault(why)),
                    (Err(Unsound::Lacking(why)), _) => coverage.lacking.push(fault(why)),
                    (Err(Unsound::Mismatched(why)), _) => coverage.mismatched.push(fault(why)),
                    (Ok(held), None) => {
                        keep(&copy.record, &held, true);
                        coverage.done.insert(index);
                        first = Some((copy, held));
                    }
                    (Ok(held), Some((earlier, its))) => {
                        coverage.repeated.insert(index);
                        if held != *its {
                            keep(&copy.record, &held, false);
                            let place = Fault::place(&self.files[earlier.file], earlier.line);
                            coverage.conflicting.push(fault(R::differs(index, place)));
                        }
                    }
                }
            }
        }
        coverage.missing = coverage.done.gaps(1, R::shards(plan));
        Ok(coverage)
    }
}

fn indexes<R: Record>(copies: &[Copy<R>]) -> Ranges {
    copies.iter().map(|copy| copy.record.index()).collect()
}
