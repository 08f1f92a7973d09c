//! `quarte magic census`.

use super::folder::{Folder, Held};
use super::magic::ends;
use super::session::Session;
use super::{Arguments, Terminal};
use crate::board::thousands;
use crate::command::census::{Census, Total};
use crate::control::Outcome;
use crate::magic::census::{Audit, Auditor, Plan, Ranges, Record, Shard};
use crate::notation::write;
use crate::options::{Input, Parameter};
use crate::words::magic_census::{discoveries, tally};
use std::path::PathBuf;
use std::sync::Arc;

const OUT: Parameter = Parameter::new(
    "out",
    Input::Text("DIR"),
    "The folder for the files. A shard that is there already is not searched again [default: \
     census]",
);

fn out(arguments: &Arguments) -> PathBuf {
    arguments.options.get(OUT.name).unwrap_or("census").into()
}

fn folder(arguments: &Arguments, plan: Plan) -> Folder {
    let prefix = plan.class.map(|class| format!("class-{class}-")).unwrap_or_default();
    Folder::new(out(arguments), prefix, plan.shards)
}

impl Terminal for Census {
    const EXAMPLES: &'static str = "\
Examples:
  quarte magic census --shard 1/1000000           a millionth of the search
  quarte magic census --shard 1..1000/1000        all of it; run it again to resume
  quarte magic census --shard 7/100 --class 14    a hundredth of one class
  quarte magic merge census                       what the shards so far add up to";

    const OWN_PARAMETERS: &'static [Parameter] = &[OUT];

    fn solve(census: &Arc<Self>, arguments: &Arguments, session: &mut Session) -> Outcome<Total> {
        let folder = folder(arguments, census.plan);
        session.watch(|control| {
            control.stage("Looking for finished shards");
            let auditor = Auditor::new(census.plan);
            let mut unfinished = Ranges::default();
            let mut total = Total::default();
            for index in census.first..=census.last {
                control.check()?;
                let read = |object: &str| {
                    let record = Record::parse(object)?;
                    if record.shard != (Shard { plan: census.plan, index }) {
                        return Ok(Held::Other);
                    }
                    Ok(match auditor.audit(&record) {
                        Ok(Audit { finds, lack: None }) => Held::Own((record.nodes, finds)),
                        _ => Held::Unsound,
                    })
                };
                if let Some((nodes, finds)) = folder.finished(index, read)? {
                    total.add(nodes, finds);
                    total.skipped += 1;
                } else {
                    unfinished.insert(index);
                }
            }
            if !unfinished.is_empty() {
                folder.prepare()?;
            }
            census.search(
                unfinished,
                total,
                &|finished| folder.write(finished.index, &finished.line),
                control,
            )
        })
    }

    fn print(&self, total: &Total, arguments: &Arguments, session: &mut Session) {
        for find in &total.finds {
            session.print_line(format_args!(
                "Shard {}: class {}, {}",
                find.shard,
                find.class,
                ends(&find.tour)
            ));
            session.print_line(write::grid(&find.tour));
        }
        let (noun, kept) = match self.first == self.last {
            true => ("Shard", folder(arguments, self.plan).path(self.first)),
            false => ("Shards", out(arguments)),
        };
        let before = match (total.searched, total.skipped) {
            (_, 0) => String::new(),
            (0, _) => " (finished before)".into(),
            (_, skipped) => format!(" ({} finished before)", thousands(skipped)),
        };
        session.remark(format_args!(
            "{noun} {} of {}{before}: {}, in {} nodes. Kept in {}",
            Ranges::span(self.first, self.last).brief(1),
            self.plan.shards,
            tally(&total.finds),
            thousands(total.nodes),
            kept.display()
        ));
        discoveries(&total.finds).for_each(|news| session.remark(news));
    }
}
