//! One run of the command: its solver, its two streams and its exit status.

use super::watch::{Limits, Printer};
use crate::command::json;
use crate::control::{Control, Halt, Outcome};
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::process::ExitCode;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Yes = 0,
    No = 1,
    BadInput = 2,
    Undecided = 3,
}

impl Status {
    pub fn yes_if(holds: bool) -> Self {
        if holds { Self::Yes } else { Self::No }
    }
}

pub struct Session {
    pub json: bool,
    limits: Limits,
    out: BufWriter<StdoutLock<'static>>,
    /// The first failure to write. Nothing is written after it.
    failure: Option<io::Error>,
}

impl Session {
    pub fn new(json: bool, threads: Option<u32>, timeout: Option<Duration>) -> Self {
        Self {
            json,
            limits: Limits { threads, timeout },
            out: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
            failure: None,
        }
    }

    /// Does the work on a pool of its own, while this thread watches the clock and shows progress.
    pub fn watch<A: Send>(&self, work: impl Fn(&Control) -> Outcome<A> + Sync) -> Outcome<A> {
        self.limits.watch(|control, _| work(control), |_| true)
    }

    /// [`Self::watch`], for work that prints as it goes. Its printer says whether the output is
    /// still open. Gives the number of texts printed too.
    pub fn stream<A: Send>(
        &mut self,
        work: impl Fn(&Control, Printer) -> Outcome<A> + Sync,
    ) -> (Outcome<A>, u64) {
        let mut printed = 0;
        let limits = self.limits;
        let print = |text: Option<String>| {
            match text {
                Some(text) => {
                    self.print(text);
                    printed += 1;
                }
                None => self.flush(),
            }
            self.failure.is_none()
        };
        let outcome = limits.watch(work, print);
        (outcome, printed)
    }

    pub fn print(&mut self, text: impl Display) {
        if self.failure.is_none() {
            self.failure = write!(self.out, "{text}").err();
        }
    }

    pub fn print_line(&mut self, text: impl Display) {
        self.print(format_args!("{text}\n"));
    }

    pub fn print_bytes(&mut self, bytes: &[u8]) {
        if self.failure.is_none() {
            self.failure = self.out.write_all(bytes).err();
        }
    }

    /// Tells the person something that is not part of the answer. JSON has fields for that instead.
    pub fn remark(&mut self, text: impl Display) {
        if !self.json {
            self.flush();
            _ = writeln!(io::stderr(), "{text}");
        }
    }

    pub fn flush(&mut self) {
        if self.failure.is_none() {
            self.failure = self.out.flush().err();
        }
    }

    pub fn end(mut self, outcome: Outcome<Status>) -> ExitCode {
        let mut status = outcome.unwrap_or_else(|halt| {
            let (status, heading) = match halt {
                Halt::Refused(_) => (Status::BadInput, "error"),
                Halt::Undecided(_) => (Status::Undecided, "undecided"),
            };
            if self.json {
                self.print_line(json::halted(&halt));
            }
            _ = writeln!(io::stderr(), "{heading}: {halt}");
            status
        });
        self.flush();
        // A closed pipe only means that the reader has seen enough.
        if let Some(failure) =
            self.failure.filter(|failure| failure.kind() != ErrorKind::BrokenPipe)
        {
            _ = writeln!(io::stderr(), "error: the answer could not be written: {failure}");
            status = Status::BadInput;
        }
        ExitCode::from(status as u8)
    }
}
