//! `quarte magic census`.

use super::folder::Folder;
use super::magic::ends;
use super::session::Session;
use super::{Arguments, Terminal};
use crate::command::census::{Census, Total};
use crate::command::stop::Ended;
use crate::magic::census::words::{discoveries, tally};
use crate::magic::census::{Auditor, Find, Finished, Plan, Record};
use crate::notation::write;
use crate::options::{Input, Parameter};
use crate::run::Control;
use crate::run::shards::{Ranges, Unsound};
use crate::words::thousands;
use std::path::PathBuf;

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

    fn solve(&self, arguments: &Arguments, control: &Control) -> Ended<Total> {
        let folder = folder(arguments, self.plan);
        let auditor = Auditor::new(self.plan);
        let mut total = Total::default();
        let audit = |record: &Record| auditor.audit(record).map_err(Unsound::Damaged)?.sound();
        let keep = |record: &Record, finds: &Vec<Find>| {
            total.add(record.nodes, finds.clone());
            total.skipped += 1;
        };
        let wanted = Ranges::span(self.first, self.last);
        let unfinished = folder.resume(&self.plan, &wanted, audit, keep, control)?;
        let write = |finished: &Finished| {
            control.hand_over(&finished.index);
            folder.write(finished.index, &finished.line)
        };
        self.search(unfinished, total, &write, control)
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
        let (noun, kept) = if self.first == self.last {
            ("Shard", folder(arguments, self.plan).path(self.first))
        } else {
            ("Shards", out(arguments))
        };
        let before = match (total.searched, total.skipped) {
            (_, 0) => String::new(),
            (0, _) => " (finished before)".into(),
            (_, skipped) => format!(" ({} finished before)", thousands(skipped)),
        };
        let wanted = self.last - self.first + 1;
        let part = match total.searched + total.skipped {
            finished if finished < wanted => {
                format!(", of which {} are finished", thousands(finished))
            }
            _ => String::new(),
        };
        session.remark(format_args!(
            "{noun} {} of {}{part}{before}: {}, in {} nodes. Kept in {}",
            Ranges::span(self.first, self.last).brief(1),
            self.plan.shards,
            tally(&total.finds),
            thousands(total.nodes),
            kept.display()
        ));
        discoveries(&total.finds).for_each(|news| session.remark(news));
    }
}
