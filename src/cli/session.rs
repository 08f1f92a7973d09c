//! One run of the command: its solver, its two streams and its exit status.

use super::interrupts::Interrupts;
use super::watch::{Limits, Printer};
use crate::command::report::halted;
use crate::run::{Control, Halt, Outcome, Undecided};
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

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
    /// Whether the one line of JSON is written.
    has_answered: bool,
    limits: Limits,
    out: BufWriter<StdoutLock<'static>>,
    /// The first failure to write. Nothing is written after it.
    failure: Option<io::Error>,
}

impl Session {
    pub fn new(json: bool, threads: Option<u32>, timeout: Option<Duration>) -> Self {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        Self {
            json,
            has_answered: false,
            limits: Limits { threads, deadline, interrupts: Interrupts::new(), is_json: json },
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
        let limits = self.limits.clone();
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

    /// The line of JSON, or the end of it. No other follows, however the command ends.
    pub fn print_answer(&mut self, json: impl Display) {
        self.print_line(json);
        self.has_answered = true;
    }

    /// Ends an object that was begun with a list, with the fields of another.
    pub fn end_list(&mut self, object: &str) {
        self.print_answer(format_args!("],{}", &object[1..]));
    }

    /// For work that is not watched.
    pub fn check_clock(&self) -> Outcome<()> {
        if self.limits.is_out_of_time() { Err(Undecided::OutOfTime.into()) } else { Ok(()) }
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

    /// Whether the reader has gone, so that work was cancelled for want of anyone to tell.
    pub fn is_closed(&self) -> bool {
        self.failure.is_some()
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
            if self.json && !self.has_answered {
                self.print_line(halted(&halt));
            }
            self.flush();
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
        self.limits.interrupts.pass_on();
        ExitCode::from(status as u8)
    }
}
