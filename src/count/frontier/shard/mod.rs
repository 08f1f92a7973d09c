//! A large count in shards, which can be run apart and in less memory, and then added up.

mod merge;
mod record;
#[cfg(test)]
mod tests;

use super::admission::first_length;
use super::budget::Budget;
use super::counter::{Counter, too_wide};
use super::course::Course;
use super::estimate::{Bill, Cost};
use super::meter::Share;
use super::rows::row;
use super::split::{self, Divisible, Part};
use crate::count::{CountError, Family, Request};
use crate::error::refuse;
use crate::graph::{Group, Problem};
use crate::run::shards::file::checksum;
use crate::run::shards::{Ranges, Unsound};
use crate::run::{Control, Outcome};
use dashu_int::UBig;
pub use merge::{Findings, add_up};
pub use record::Record;
use record::{Defect, Plan};
use serde::{Deserialize, Serialize};

/// Count some of the `of` shards of a request. They are numbered from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shards {
    pub request: Request,
    pub indexes: Ranges,
    pub of: u32,
}

/// Refuses a request that is not counted in shards.
fn check(Shards { request, .. }: &Shards) -> Outcome<()> {
    let is_plain = request.is_plain_count() && request.families == [Family::Diagrams];
    if request.from.is_some() || !is_plain {
        refuse!(CountError::NotSharded);
    }
    first_length(request).map(drop)
}

/// The sweep that is shared out. A count that needs none is all in the first shard.
pub struct Sharing<'a> {
    task: &'a Shards,
    course: Option<(Problem, Course)>,
}

impl<'a> Sharing<'a> {
    pub fn new(task: &'a Shards, control: &Control) -> Outcome<Self> {
        let request = &task.request;
        check(task)?;
        if !request.question.clues.is_empty() {
            return Ok(Self { task, course: None });
        }
        let Ok(mut counter) = Counter::new(request, control)? else {
            return Ok(Self { task, course: None });
        };
        counter.plan(&Group::generated(counter.moves.cells.len(), &[]), control)?;
        let course = match counter.cases.pop() {
            Some(case) => Some((case.fold.problem, case.course.ok_or(too_wide(request, None))?)),
            None => None,
        };
        Ok(Self { task, course })
    }

    fn sweep(&self) -> Option<(&Problem, &dyn Divisible)> {
        let (problem, course) = self.course.as_ref()?;
        Some((problem, course.sweep()?))
    }

    fn parts(&self, index: u32, control: &Control) -> Outcome<Vec<Part>> {
        match self.sweep() {
            Some((problem, sweeping)) => {
                split::shard(problem, sweeping, Part::new(), 1..self.task.of + 1, index, control)
            }
            None => Ok(Vec::from_iter((index == 1).then(Part::new))),
        }
    }

    fn record(&self, index: u32, share: Share, control: &Control) -> Outcome<Record> {
        let request = &self.task.request;
        let parts = self.parts(index, control)?;
        let mut count = UBig::ZERO;
        for (gates, share) in parts.iter().zip(share.divided(parts.iter().map(|_| 1.0))) {
            count += match self.sweep() {
                Some((problem, sweeping)) => {
                    let part = sweeping.gated(problem, gates.clone(), control)?;
                    split::count(problem, &*part, Budget::of(request), share, control)?
                }
                None => row(request, share, control)?.counts[0].parse().expect("it is in decimal"),
            };
        }
        Ok(Record { plan: self.plan(), shard: index, parts, count })
    }

    /// What its shards are known by.
    pub fn plan(&self) -> Plan {
        Plan {
            question: self.task.request.question.arguments(),
            order: checksum(&self.sweep().map(|(_, sweeping)| sweeping.signature())),
            shards: self.task.of,
        }
    }

    /// The count of a shard of its plan, if that holds the very tours that it would hold here.
    pub fn audit(&self, record: &Record) -> Result<UBig, Unsound> {
        if self.parts(record.shard, &Control::silent()).as_ref() != Ok(&record.parts) {
            return Err(Unsound::Mismatched(Defect::OtherCount(record.plan.clone()).into()));
        }
        Ok(record.count.clone())
    }

    /// Gives `keep` each of these shards as it is finished.
    pub fn count(
        &self,
        indexes: &Ranges,
        mut keep: impl FnMut(Record) -> Outcome<()>,
        control: &Control,
    ) -> Outcome<()> {
        control.stage("Counting the tours");
        let shares = Share::WHOLE.divided(indexes.iter().map(|_| 1.0));
        for (index, share) in indexes.iter().zip(shares) {
            keep(self.record(index, share, control)?)?;
        }
        Ok(())
    }
}

/// The shards' sum, and their file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counted {
    pub count: String,
    pub text: String,
}

/// Hands over each shard's line of the file.
pub fn count_all(task: &Shards, control: &Control) -> Outcome<Counted> {
    let mut sum = UBig::ZERO;
    let mut text = String::new();
    let keep = |record: Record| {
        let line = record.line();
        control.hand_over(&line);
        text += &line;
        sum += record.count;
        Ok(())
    };
    Sharing::new(task, control)?.count(&task.indexes, keep, control)?;
    Ok(Counted { count: sum.to_string(), text })
}

/// What the shards would take, one after another.
pub fn cost(task: &Shards, control: &Control) -> Outcome<Cost> {
    let plan = Sharing::new(task, control)?;
    let Some((problem, sweeping)) = plan.sweep() else {
        return super::estimate::cost(&task.request, control);
    };
    let mut bill = Bill::new(Budget::of(&task.request));
    for index in task.indexes.iter() {
        for gates in plan.parts(index, control)? {
            bill.add_sweep(problem, &*sweeping.gated(problem, gates, control)?, 1.0, control)?;
        }
    }
    Ok(bill.cost())
}
