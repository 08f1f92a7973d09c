//! The command line. Answers go to standard output; remarks, progress and errors to standard error.
//!
//! [`crate::command`] defines each command's options, work and JSON. Here each has only its plain
//! text, and its dealings with files.

mod approximate;
mod arguments;
mod census;
mod check;
mod convert;
mod count;
mod count_shards;
mod cube;
mod explain;
mod find;
mod folder;
mod input;
mod interrupts;
mod list;
mod magic;
mod merge;
mod puzzle;
mod records;
mod recurrence;
mod report;
mod session;
mod watch;

use crate::command::stop::{Ended, Kept, Stop};
use crate::command::{Command, Spec, for_each_command};
use crate::error::Error;
use crate::notation::write;
use crate::options::{OptionError, Parameter};
use crate::run::{Control, Halt, Outcome};
use arguments::{Arguments, Invocation};
use session::{Session, Status};
use std::process::ExitCode;
use web_time::Instant;

/// A command as a terminal sees it.
trait Terminal: Command + Send {
    const EXAMPLES: &'static str;
    /// Options that only the command line has.
    const OWN_PARAMETERS: &'static [Parameter] = &[];

    /// Runs the command whole. One that streams has its own way.
    fn execute(arguments: Arguments, session: &mut Session) -> Outcome<Status> {
        execute::<Self>(arguments, session)
    }

    /// Runs the task. One that keeps or reads files has its own way.
    fn solve(&self, _: &Arguments, control: &Control) -> Ended<Self::Answer> {
        self.run_keeping(control)
    }

    /// Refuses what only a terminal cannot do, before any work is done.
    fn allow(&self, _: &Arguments, _: &Session) -> Outcome<()> {
        Ok(())
    }

    fn status(&self, _: &Self::Answer) -> Status {
        Status::Yes
    }

    /// Prints the answer without `--json`. A command that streams has printed it already.
    fn print(&self, _: &Self::Answer, _: &Arguments, _: &mut Session) {}
}

/// A command, whatever its type.
struct Entry {
    spec: Spec,
    examples: &'static str,
    own_parameters: &'static [Parameter],
    execute: fn(Arguments, &mut Session) -> Outcome<Status>,
}

fn entry<C: Terminal>() -> Entry {
    Entry {
        spec: C::spec(),
        examples: C::EXAMPLES,
        own_parameters: C::OWN_PARAMETERS,
        execute: C::execute,
    }
}

fn read<C: Command + Send>(arguments: &Arguments, session: &Session) -> Outcome<C> {
    let file = || arguments.file.as_deref().map_or(Ok(Vec::new()), input::read);
    session.watch(|_| Ok(C::read(&arguments.options, &file)?))
}

fn execute<C: Terminal>(arguments: Arguments, session: &mut Session) -> Outcome<Status> {
    answer(&read::<C>(&arguments, session)?, &arguments, session)
}

fn answer<C: Terminal>(
    command: &C,
    arguments: &Arguments,
    session: &mut Session,
) -> Outcome<Status> {
    command.allow(arguments, session)?;
    let (ended, took) = session.watch(|control| {
        let began = Instant::now();
        Ok((command.solve(arguments, control), began.elapsed()))
    })?;
    let status = match &ended {
        Ok(answer) => Ok(command.status(answer)),
        Err(stop) => Err(stop.halt.clone()),
    };
    match ended {
        _ if session.json => session.print_answer(command.json(ended, &arguments.options, took)),
        Ok(answer) => command.print(&answer, arguments, session),
        Err(Stop { halt: Halt::Undecided(_), kept: Kept::Part(part) }) => {
            command.print(&part, arguments, session);
        }
        Err(Stop { halt: Halt::Undecided(_), kept: Kept::Tours(routes) }) => {
            session.print(Vec::from_iter(routes.iter().map(write::grid)).join("\n"));
            session.remark("These were found before the search stopped. There may be others.");
        }
        Err(_) => {}
    }
    status
}

/// The `quarte` command.
pub fn main() -> ExitCode {
    let entries = for_each_command!(entry);
    match arguments::parse(&entries) {
        Ok(Invocation { entry, mut arguments, mut session }) => {
            let outcome = input::take_picture(&entry.spec, &mut arguments.options, &mut session)
                .and_then(|()| (entry.execute)(arguments, &mut session));
            session.end(outcome)
        }
        Err(error)
            if error.use_stderr() && std::env::args_os().any(|argument| argument == "--json") =>
        {
            // The parser's text has the cause in its first paragraph, and then advice for a
            // terminal.
            let text = error.to_string();
            let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
            let message = Vec::from_iter(cause.split_whitespace()).join(" ");
            Session::new(true, None, None)
                .end(Err(Error::from(OptionError::Usage { message }).into()))
        }
        Err(error) => error.exit(),
    }
}
