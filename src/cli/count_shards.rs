//! `quarte count --shard`, and `quarte merge`.

use super::folder::Folder;
use super::merge::{gather, print_faults};
use super::session::{Session, Status};
use super::{Arguments, Terminal};
use crate::command::count::{Answer, SHARD, Shared};
use crate::command::merge_counts::Merge;
use crate::command::stop::{Ended, Stop};
use crate::count::frontier::shard::{self, Findings, Record, Shards, Sharing};
use crate::options::{Input, Parameter};
use crate::run::Control;
use crate::run::shards::file::checksum;
use crate::words::counted;
use dashu_int::UBig;
use std::path::PathBuf;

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
pub fn count(task: &Shards, out: PathBuf, control: &Control) -> Ended<Answer> {
    let sharing = Sharing::new(task, control)?;
    let plan = sharing.plan();
    let prefix = format!("count-{}-{}-", task.request.question.board, checksum(&plan.question));
    let folder = Folder::new(out, prefix, task.of);
    let mut sum = UBig::ZERO;
    let audit = |record: &Record| sharing.audit(record);
    let unfinished =
        folder.resume(&plan, &task.indexes, audit, |_, count| sum += count, control)?;
    let skipped = task.indexes.len() - unfinished.len();
    let mut shared = Shared { count: None, searched: 0, skipped, text: None };
    let keep = |record: Record| {
        let line = record.line();
        control.hand_over(&line);
        folder.write(record.shard, &line)?;
        sum += record.count;
        shared.searched += 1;
        Ok(())
    };
    match sharing.count(&unfinished, keep, control) {
        Ok(()) => Ok(Answer::Shards(Shared { count: Some(sum.to_string()), ..shared })),
        Err(halt) => Err(Stop::keeping(halt, Some(Answer::Shards(shared)))),
    }
}

pub fn print(shared: &Shared, arguments: &Arguments, session: &mut Session) {
    let shards = arguments.options.get(SHARD.name).unwrap_or_default();
    let folder = out(arguments);
    let folder = folder.display();
    if let Some(count) = &shared.count {
        session.print_line(count);
        session.remark(format_args!(
            "That is the count of {shards} alone. It is kept in {folder}, for quarte merge."
        ));
    } else {
        let finished = counted((shared.searched + shared.skipped) as usize, "finished shard");
        session.remark(format_args!("Kept in {folder}: {finished}. Run it again to go on."));
    }
}

impl Terminal for Merge {
    const EXAMPLES: &'static str = "\
Examples:
  seq 30 | parallel quarte count 8x8 --closed --shard {}/30 --threads 1
  quarte merge shards

Exit status: 0 if the count is complete, 1 if it is not.";

    fn solve(&self, arguments: &Arguments, control: &Control) -> Ended<Findings> {
        Ok(shard::add_up(&gather(&arguments.paths, control)?, control)?)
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
                print_faults(&findings.coverage, session);
                session.print_line(findings);
            }
        }
    }
}
