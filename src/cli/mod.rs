//! The command line. Answers go to standard output; remarks, progress and errors to standard error.
//!
//! [`crate::command`] defines each command's options, work and JSON. Here each has only its plain
//! text, and its dealings with files.

mod arguments;
mod census;
mod check;
mod convert;
mod count;
mod count_shards;
mod cube;
mod detach;
mod explain;
mod find;
mod folder;
mod input;
mod list;
mod magic;
mod merge;
mod puzzle;
mod records;
mod report;
mod session;
mod watch;

use crate::command::{Command, Spec, for_each_command};
use crate::control::Outcome;
use crate::error::{Error, OptionError};
use crate::options::Parameter;
use arguments::{Arguments, Invocation};
use session::{Session, Status};
use std::process::ExitCode;
use std::sync::Arc;

/// A command as a terminal sees it.
trait Terminal: Command {
    const EXAMPLES: &'static str;
    /// Options that only the command line has.
    const OWN_PARAMETERS: &'static [Parameter] = &[];

    /// Gives the options that were left out any defaults that depend on this machine.
    fn fill_in(_: &mut Arguments) {}

    /// Runs the command whole. One that streams has its own way.
    fn execute(arguments: Arguments, session: &mut Session) -> Outcome<Status> {
        execute::<Self>(arguments, session)
    }

    fn solve(command: &Arc<Self>, _: &Arguments, session: &mut Session) -> Outcome<Self::Answer> {
        session.watch(|control| command.run(control))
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

fn execute<C: Terminal>(mut arguments: Arguments, session: &mut Session) -> Outcome<Status> {
    C::fill_in(&mut arguments);
    let file = || arguments.file.as_deref().map_or(Ok(Vec::new()), input::read);
    // Reading never looks at the clock, so only the solver is timed.
    let command = Arc::new(session.watch(|_| Ok(C::new(&arguments.options, &file)?))?);
    let answer = C::solve(&command, &arguments, session)?;
    if session.json {
        session.print_line(command.json(&answer));
    } else {
        command.print(&answer, &arguments, session);
    }
    Ok(command.status(&answer))
}

/// The `quarte` command.
pub fn main() -> ExitCode {
    let entries = for_each_command!(entry);
    match arguments::parse(&entries) {
        Ok(Invocation { entry, arguments, mut session }) => {
            let outcome = (entry.execute)(arguments, &mut session);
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
