//! The commands: each one's options, its task and its report. The command line and JavaScript run
//! them whole, and the page reads its addresses with them.

pub mod approximate;
pub mod call;
pub mod catalogue;
pub mod census;
pub mod check;
pub mod complete;
pub mod convert;
pub mod count;
pub mod count_more;
mod count_report;
pub mod cube;
pub mod error;
pub mod family;
pub mod find;
pub mod input;
pub mod list;
pub mod magic_count;
pub mod magic_find;
pub mod merge;
pub mod merge_counts;
mod object;
pub mod puzzle;
pub mod records;
pub mod recurrence;
pub mod report;
pub mod solve;
pub mod stop;
#[cfg(test)]
mod typescript;

pub use error::CommandError;

use crate::error::Result;
use crate::options::{Options, Parameter};
use crate::question::{CONDITIONS, Verb};
use crate::run::{Control, Task};
use report::Timed;
use serde::Serialize;
use std::time::Duration;
use stop::{Ended, Finished, Stop};

/// Gives the contents of the command's file. It is called only once the options are found sound.
pub type File<'a> = &'a (dyn Fn() -> Result<Vec<u8>> + Sync);

/// Options become a task; the task gives an answer; and the answer becomes a report.
pub trait Command: Task<Answer: Send> + Sized + Sync {
    /// The answer as its JSON has it.
    type Report: Serialize;
    /// Whether the option `timed` adds to its report the seconds that the whole task took.
    const IS_TIMED: bool = false;

    fn spec() -> Spec;

    /// Reads the options, and the file if the command takes one.
    fn read(options: &Options, file: File) -> Result<Self>;

    fn report(&self, answer: Self::Answer) -> Self::Report;

    /// Runs the task. If it is stopped, the tours that it had found are kept.
    fn run_keeping(&self, control: &Control) -> Ended<Self::Answer> {
        let (outcome, finished) = Finished::during(control, |control| self.run(control));
        outcome.map_err(|halt| Stop { halt, kept: finished.tours() })
    }

    /// One object, on one line.
    fn json(&self, ended: Ended<Self::Answer>, options: &Options, took: Duration) -> String {
        let is_timed = Self::IS_TIMED && options.has(&find::TIMED);
        let seconds = is_timed.then_some(took.as_secs_f64());
        match ended {
            Ok(answer) => report::json(&Timed { seconds, report: self.report(answer) }),
            Err(stop) => stop.json(self),
        }
    }
}

/// Something to do with each command, whatever its type.
macro_rules! for_each_command {
    ($function:ident) => {{
        use $crate::command::*;
        [
            $function::<count::Count>(),
            $function::<$crate::count::recurrence::Request>(),
            $function::<list::List>(),
            $function::<merge_counts::Merge>(),
            $function::<$crate::search::Request>(),
            $function::<$crate::records::best::Request>(),
            $function::<$crate::records::longest::Request>(),
            $function::<cube::Cube>(),
            $function::<check::Check>(),
            $function::<convert::Convert>(),
            $function::<solve::Solve>(),
            $function::<$crate::puzzle::set::Request>(),
            $function::<$crate::magic::boards::Request>(),
            $function::<catalogue::Regular>(),
            $function::<catalogue::Catalogue>(),
            $function::<complete::Complete>(),
            $function::<magic_count::MagicCount>(),
            $function::<census::Census>(),
            $function::<merge::Merge>(),
        ]
    }};
}
pub(crate) use for_each_command;

pub struct Spec {
    /// As typed after `quarte`: "find", "magic count".
    pub name: &'static str,
    pub about: &'static str,
    pub operand: Operand,
    /// If it takes a question, the verb's conditions are options too.
    pub verb: Option<Verb>,
    /// Its other options.
    pub parameters: Vec<Parameter>,
}

/// What follows the name on the command line, without a flag.
#[derive(Clone, Copy)]
pub enum Operand {
    None,
    /// An option like any other, elsewhere.
    Value(Parameter),
    /// With its help. JavaScript gives `text` instead.
    File(&'static str),
    Files(&'static str),
}

impl Operand {
    pub fn parameter(self) -> Option<Parameter> {
        if let Self::Value(parameter) = self { Some(parameter) } else { None }
    }
}

impl Spec {
    /// Whether its operand is a board, which may be given as a picture.
    pub fn takes_board(&self) -> bool {
        self.operand.parameter().is_some_and(|parameter| parameter.name == find::BOARD.name)
    }

    /// Every option but the operand.
    pub fn options(&self) -> Vec<Parameter> {
        let conditions =
            self.verb.into_iter().flat_map(Verb::conditions).map(|condition| condition.parameter);
        conditions.chain(self.parameters.iter().copied()).collect()
    }

    /// The conditions that its verb refuses. They are not offered, but are known by name.
    pub fn refused_conditions(&self) -> Vec<Parameter> {
        let refused = CONDITIONS
            .iter()
            .filter(|condition| self.verb.is_some_and(|verb| !condition.verbs.contains(&verb)));
        refused.map(|condition| condition.parameter).collect()
    }

    /// Refuses any option that is not the command's, nor one of the `extra` names.
    pub fn allow(&self, options: &Options, extra: &[&'static str]) -> Result<()> {
        let operand = self.operand.parameter();
        let own = operand.into_iter().chain(self.options()).map(|parameter| parameter.name);
        let names = Vec::from_iter(own.chain(extra.iter().copied()));
        let refused = self.refused_conditions();
        options
            .filtered(|name| refused.iter().all(|condition| condition.name != name))
            .allow_only(&names)
    }
}
