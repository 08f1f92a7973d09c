//! `quarte list`.

use super::session::{Session, Status};
use super::{Arguments, Terminal, count};
use crate::command::list::{List, ListEnd, ListedTour};
use crate::command::report::{halted, json};
use crate::count::list::{Member, Pick};
use crate::notation::write;
use crate::run::{Halt, Outcome};
use crate::words::thousands;
use std::ops::ControlFlow;

impl Terminal for List {
    const EXAMPLES: &'static str = "\
Examples:
  quarte list 5x5 --start a1                         all 304 tours from a corner
  quarte list 6x6 --closed --from 5000 --limit 1     one tour, by its number
  quarte list 6x6 --closed --random --limit 10       ten at random
  quarte list 3x10 --closed --geometric | quarte convert - --to svg --plate > six.svg

Exit status: 0 if there are tours, 1 if there is none.";

    /// Prints each tour as it comes.
    fn execute(arguments: Arguments, session: &mut Session) -> Outcome<Status> {
        let command = super::read::<Self>(&arguments, session)?;
        let is_json = session.json;
        let (outcome, printed) = session.stream(|control, print| {
            let mut is_first = true;
            let each = |member: Member| {
                let text = match (is_json, std::mem::take(&mut is_first)) {
                    (true, true) => format!(r#"{{"tours":[{}"#, json(&ListedTour::from(member))),
                    (true, false) => format!(",{}", json(&ListedTour::from(member))),
                    (false, true) => write::grid(&member.tour),
                    (false, false) => format!("\n{}", write::grid(&member.tour)),
                };
                if print(text) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            let end = command.each(each, control)?;
            if is_json { command.counted(end, control) } else { Ok(end) }
        });
        let (fields, status) = match outcome {
            Ok(end) => {
                match (&end.reason, &end.total) {
                    (Some(reason), _) => session.remark(format_args!(
                        "No such tour exists. {}",
                        count::with_advice(reason)
                    )),
                    (_, Some(total)) => session.remark(format_args!(
                        "{} of {}",
                        thousands(printed),
                        thousands(total)
                    )),
                    _ if matches!(command.pick, Pick::Random(_)) => session.remark(
                        "The tours are too many to number, so they were sampled: each is nearly, \
                         but not exactly, as likely as any other.",
                    ),
                    _ => {}
                }
                (json(&ListEnd::from(end)), Status::yes_if(printed > 0))
            }
            Err(_) if session.is_closed() => return Ok(Status::Yes),
            Err(halt @ Halt::Undecided(_)) if is_json && printed > 0 => {
                (halted(&halt), Status::Undecided)
            }
            Err(halt) => return Err(halt),
        };
        if is_json {
            session.print(if printed == 0 { r#"{"tours":["# } else { "" });
            session.end_list(&fields);
        }
        Ok(status)
    }
}
