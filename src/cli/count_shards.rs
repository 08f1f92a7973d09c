//! `quarte count --shard`, and `quarte merge`.

use super::folder::{Folder, Held};
use super::merge::{each_file, print_faults};
use super::session::{Session, Status};
use super::{Arguments, Terminal};
use crate::command::count::Answer;
use crate::command::merge_counts::Merge;
use crate::control::{Control, Outcome};
use crate::count::frontier::shard::{self, Counted, Findings, Record, Shards};
use crate::magic::census::Ranges;
use crate::magic::census::file::checksum;
use crate::options::{Input, Parameter};
use dashu_int::UBig;
use std::path::PathBuf;
use std::sync::Arc;

pub const OUT: Parameter = Parameter::new(
    "out",
    Input::Text("DIR"),
    "The folder for the shards' files. One that is there already is not counted again [default: \
     shards]",
);

pub fn out(arguments: &Arguments) -> PathBuf {
    arguments.options.get(OUT.name).unwrap_or("shards").into()
}

/// Counts those that the folder lacks, and adds up all that were asked for.
pub fn count(task: &Shards, out: PathBuf, control: &Control) -> Outcome<Answer> {
    let question = task.request.question.arguments();
    let prefix = format!("count-{}-{}-", task.request.question.board, checksum(&question));
    let folder = Folder::new(out, prefix, task.of);
    control.stage("Looking for finished shards");
    let mut sum = UBig::ZERO;
    let mut indexes = Ranges::default();
    for index in task.indexes.iter() {
        control.check()?;
        let read = |object: &str| {
            let record = Record::parse(object)?;
            let is_own =
                (&record.question, record.shard, record.shards) == (&question, index, task.of);
            Ok(if is_own { Held::Own(record.count) } else { Held::Other })
        };
        match folder.finished(index, read)? {
            Some(count) => sum += count,
            None => indexes.insert(index),
        }
    }
    let skipped = task.indexes.len() - indexes.len();
    shard::check(task)?;
    if !indexes.is_empty() {
        folder.prepare()?;
        let keep = |record: Record| {
            sum += &record.count;
            Ok(folder.write(record.shard, &record.line())?)
        };
        shard::count(&Shards { indexes, ..task.clone() }, keep, control)?;
    }
    Ok(Answer::Shards { counted: Counted { count: sum.to_string(), text: String::new() }, skipped })
}

impl Terminal for Merge {
    const EXAMPLES: &'static str = "\
Examples:
  seq 30 | parallel quarte count 8x8 --closed --shard {}/30 --threads 1
  quarte merge shards

Exit status: 0 if the count is complete, 1 if it is not.";

    fn solve(_: &Arc<Self>, arguments: &Arguments, session: &mut Session) -> Outcome<Findings> {
        session.watch(|control| {
            let mut merge = shard::Merge::default();
            each_file(&arguments.paths, |name, text| merge.add(name, text), control)?;
            Ok(merge.finish())
        })
    }

    fn status(&self, findings: &Findings) -> Status {
        Status::yes_if(findings.count.is_some())
    }

    fn print(&self, findings: &Findings, _: &Arguments, session: &mut Session) {
        match &findings.count {
            Some(count) => {
                session.print_line(count);
                session.remark(findings);
            }
            None => {
                print_faults([&findings.missing, &findings.repeated], &findings.faults(), session);
                session.print_line(findings);
            }
        }
    }
}
