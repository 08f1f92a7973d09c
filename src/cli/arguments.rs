//! The flags and the help of every command, made from its definition.

use super::Entry;
use super::session::Session;
use crate::board::parse_positive;
use crate::command::Operand;
use crate::command::input::HOLE_MARK;
use crate::error::Result;
use crate::options::{Input, OptionError, Options, Parameter};
use clap::{Arg, ArgAction, ArgMatches, value_parser};
use std::path::PathBuf;
use std::time::Duration;

const MAX_THREADS: u32 = 1024;
/// The first word of the commands that have two.
const MAGIC: &str = "magic";

const AFTER_HELP: &str = "\
Examples:
  quarte count 4x8 --geometric
  quarte find 10x10 --piece zebra --closed
  quarte check tour.txt
  quarte find 8x8 | quarte convert - --to svg > tour.svg

Exit status: 0 yes, 1 no (no tour exists; not a tour), 2 bad input, 3 undecided.";

pub struct Arguments {
    pub options: Options,
    pub file: Option<PathBuf>,
    /// Of a command that takes any number.
    pub paths: Vec<PathBuf>,
}

pub struct Invocation<'a> {
    pub(super) entry: &'a Entry,
    pub arguments: Arguments,
    pub session: Session,
}

fn flag(parameter: &Parameter) -> Arg {
    let flag = Arg::new(parameter.name).long(parameter.name).help(parameter.help);
    match parameter.input {
        Input::Flag => flag.action(ArgAction::SetTrue),
        Input::Text(value) => flag.value_name(value).allow_negative_numbers(true),
        Input::Number(value) => flag.value_name(value),
        Input::List(value) => flag.value_name(value).action(ArgAction::Append),
        Input::Choice(choices) => {
            flag.value_name(Vec::from_iter(choices.iter().map(|choice| choice.0)).join("|"))
        }
    }
}

fn subcommand(entry: &Entry) -> clap::Command {
    let spec = &entry.spec;
    let path =
        |name, help| Arg::new(name).help(help).required(true).value_parser(value_parser!(PathBuf));
    let operand = match spec.operand {
        Operand::None => None,
        Operand::Value(parameter) if spec.takes_board() => {
            let help = format!(
                "{}; or a file with a picture of it, or - for standard input",
                parameter.help
            );
            Some(flag(&parameter).long(None).required(true).help(help))
        }
        Operand::Value(parameter) => Some(flag(&parameter).long(None).required(true)),
        Operand::File(help) => Some(path("FILE", help)),
        Operand::Files(help) => Some(path("PATH", help).num_args(1..)),
    };
    clap::Command::new(spec.name.rsplit(' ').next().unwrap_or_default())
        .about(spec.about)
        .after_help(entry.examples)
        .args(operand)
        .args(spec.options().iter().chain(entry.own_parameters).map(flag))
        .args(spec.takes_board().then(|| flag(&HOLE_MARK)))
        .args(spec.refused_conditions().iter().map(|condition| flag(condition).hide(true)))
}

fn parser(entries: &[Entry]) -> clap::Command {
    let common = |name, help| {
        Arg::new(name).long(name).help(help).global(true).help_heading("For every command")
    };
    let of_group = |is_magic| {
        entries
            .iter()
            .filter(move |entry| entry.spec.name.starts_with(MAGIC) == is_magic)
            .map(subcommand)
    };
    let magic = clap::Command::new(MAGIC)
        .about("Search for magic tours, whose ranks and files all have one sum")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(of_group(true));
    clap::Command::new("quarte")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Count, find, check and draw knight's and fairy-leaper tours")
        .after_help(AFTER_HELP)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(of_group(false))
        .subcommand(magic)
        .args([
            common("json", "Print the answer, or the error, as one line of JSON")
                .action(ArgAction::SetTrue),
            common("threads", "Use this many threads [default: one for each core]")
                .value_name("N")
                .value_parser(threads),
            common("timeout", "Stop after this long, as undecided, and keep what is finished")
                .value_name("SECONDS")
                .value_parser(seconds),
        ])
}

fn arguments(entry: &Entry, matches: &ArgMatches) -> Arguments {
    let spec = &entry.spec;
    let mut parameters =
        [&spec.options(), &spec.refused_conditions(), entry.own_parameters].concat();
    let mut arguments =
        Arguments { options: Options::for_command_line(), file: None, paths: Vec::new() };
    match spec.operand {
        Operand::None => {}
        Operand::Value(parameter) => parameters.push(parameter),
        Operand::File(_) => arguments.file = matches.get_one("FILE").cloned(),
        Operand::Files(_) => arguments
            .paths
            .extend(matches.get_many::<PathBuf>("PATH").into_iter().flatten().cloned()),
    }
    parameters.extend(spec.takes_board().then_some(HOLE_MARK));
    for Parameter { name, input, .. } in parameters {
        let value = match input {
            Input::Flag => matches.get_flag(name).then(String::new),
            _ => matches
                .get_many::<String>(name)
                .map(|values| Vec::from_iter(values.cloned()).join(",")),
        };
        value.into_iter().for_each(|value| arguments.options.push(name, value));
    }
    arguments
}

pub(super) fn parse(entries: &[Entry]) -> Result<Invocation<'_>, clap::Error> {
    let all = parser(entries).try_get_matches()?;
    let mut words = Vec::new();
    let mut matches = &all;
    while let Some((word, inner)) = matches.subcommand() {
        words.push(word);
        matches = inner;
    }
    let entry = entries
        .iter()
        .find(|entry| entry.spec.name == words.join(" "))
        .expect("a command is required");
    let session = Session::new(
        matches.get_flag("json"),
        matches.get_one("threads").copied(),
        matches.get_one("timeout").copied(),
    );
    Ok(Invocation { entry, arguments: arguments(entry, matches), session })
}

fn threads(text: &str) -> Result<u32> {
    parse_positive(text, "the number of threads", MAX_THREADS)
}

fn seconds(text: &str) -> Result<Duration> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    Ok(duration.filter(|duration| !duration.is_zero()).ok_or(OptionError::BadTimeout)?)
}

#[cfg(test)]
mod tests {
    use super::super::{entry, for_each_command};

    #[test]
    fn no_two_flags_of_a_command_collide() {
        super::parser(&for_each_command!(entry)).debug_assert();
    }
}
