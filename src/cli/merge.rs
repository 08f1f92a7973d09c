//! `quarte magic merge`.

use super::folder::{is_unfinished, read_to_limit};
use super::input::unreadable;
use super::session::{Session, Status};
use super::{Arguments, Terminal};
use crate::command::merge::Merge;
use crate::command::stop::Ended;
use crate::error::Result;
use crate::job::shard_text;
use crate::magic::census::words::{discoveries, tally};
use crate::magic::census::{self, Findings};
use crate::notation::write;
use crate::run::shards::{self, Coverage, Defect, Record};
use crate::run::{Control, Outcome};
use crate::words::{counted, thousands};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// Of runs of shards, and of each kind of fault. JSON lists them all.
const MOST_NAMED: usize = 100;

/// Adds the shard files under a folder, leaving out hidden ones.
fn list(folder: &Path, files: &mut Vec<PathBuf>) -> Result<()> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let mut entries = entries.map_err(|error| unreadable(folder, &error))?;
    entries.sort_by_cached_key(fs::DirEntry::file_name);
    for entry in
        entries.iter().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
    {
        let path = entry.path();
        let ends_in = |ending| path.extension().is_some_and(|its| its.eq_ignore_ascii_case(ending));
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            list(&path, files)?;
        } else if ends_in("json") || ends_in("jsonl") {
            files.push(path);
        }
    }
    Ok(())
}

/// Reads the shards in these files and folders.
pub fn gather<R: Record>(paths: &[PathBuf], control: &Control) -> Outcome<shards::Merge<R>> {
    let is_input = |path: &Path| path == Path::new("-");
    let mut files = Vec::new();
    for path in paths.iter().filter(|path| !is_unfinished(path)) {
        if !is_input(path) && fs::metadata(path).map_err(|error| unreadable(path, &error))?.is_dir()
        {
            list(path, &mut files)?;
        } else {
            files.push(path.clone());
        }
    }
    control.stage("Reading the shards");
    let mut merge = shards::Merge::default();
    for (done, path) in (0..).zip(&files) {
        control.check()?;
        control.advance(done, files.len() as u64);
        let bytes = if is_input(path) {
            read_to_limit(io::stdin())
        } else {
            File::open(path).and_then(read_to_limit)
        };
        let name = if is_input(path) { "standard input".into() } else { path.to_string_lossy() };
        let bytes =
            bytes.map_err(|error| Defect::FileUnreadable { cause: error.to_string() }.into());
        merge.add(&name, bytes.and_then(|bytes| shard_text(&bytes)));
    }
    Ok(merge)
}

pub fn print_faults(coverage: &Coverage, session: &mut Session) {
    for (name, ranges) in [("missing", &coverage.missing), ("repeated", &coverage.repeated)] {
        if !ranges.is_empty() {
            session.print_line(format_args!("{name}: {}", ranges.brief(MOST_NAMED)));
        }
    }
    for (kind, faults) in coverage.faults() {
        for fault in faults.iter().take(MOST_NAMED) {
            session.print_line(format_args!("{kind}: {fault}"));
        }
        if faults.len() > MOST_NAMED {
            session.print_line(format_args!(
                "{kind}: and {} more",
                thousands(faults.len() - MOST_NAMED)
            ));
        }
    }
}

impl Terminal for Merge {
    const EXAMPLES: &'static str = "\
Examples:
  quarte magic merge census
  quarte magic merge census from-a-friend.jsonl --json

Exit status: 0 if the census is complete, 1 if it is not.";

    fn solve(&self, arguments: &Arguments, control: &Control) -> Ended<Findings> {
        Ok(census::add_up(&gather(&arguments.paths, control)?, None, control, |_, _| {})?)
    }

    fn status(&self, findings: &Findings) -> Status {
        Status::yes_if(findings.coverage.is_complete())
    }

    fn print(&self, findings: &Findings, _: &Arguments, session: &mut Session) {
        print(findings, session);
    }
}

fn print(findings: &Findings, session: &mut Session) {
    let Findings { coverage, finds, .. } = findings;
    let Coverage { done, missing, .. } = coverage;
    if let Some(plan) = findings.plan {
        session.print_line(format_args!("census: {plan}"));
        let shards = counted(done.len() as usize, "shard");
        session.print_line(format_args!("verified: {shards}, {} nodes", thousands(findings.nodes)));
        session.print_line(format_args!("found: {}", tally(finds)));
    }
    print_faults(coverage, session);
    for (news, find) in discoveries(finds).zip(finds.iter().filter(|find| find.is_new)) {
        session.print_line(format_args!("\n{news}\n{}", write::grid(&find.tour)));
    }
    session.print_line(match (findings.plan, missing.len()) {
        (None, _) => {
            "Incomplete: no shard was found. In a folder, only .json and .jsonl files are read."
                .into()
        }
        (Some(plan), 0) if findings.coverage.is_complete() => {
            let scope = plan.class.map(|class| format!(" of class {class}")).unwrap_or_default();
            format!("The census is complete: there is no other magic tour{scope}.")
        }
        (_, 0) => {
            "Incomplete: no shard is missing, but the files above must be mended or left out."
                .into()
        }
        (_, 1) => "Incomplete: 1 shard is missing.".into(),
        (_, count) => format!("Incomplete: {} shards are missing.", thousands(count)),
    });
}
