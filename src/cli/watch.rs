//! Work on a pool of its own, while the first thread watches the clock and the keyboard, and shows
//! progress.

use super::interrupts::Interrupts;
use crate::command::CommandError;
use crate::command::report::halted;
use crate::error::Error;
use crate::run::{Control, Halt, Outcome, Progress, Standing, Undecided, signal};
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::Relaxed};
use std::sync::mpsc::sync_channel;
use std::time::{Duration, Instant};

/// How often the progress bar is drawn and the output flushed, and so how long a job may take
/// without a bar. Work that has finished nothing is given as long to stop, and is then left behind.
const TICK: Duration = Duration::from_millis(200);
/// The work waits when this many of its texts have yet to be printed.
const TEXTS_AHEAD: usize = 256;

/// Takes a text to print, and says whether more are wanted.
pub type Printer<'a> = &'a (dyn Fn(String) -> bool + Sync);

enum Message<A> {
    Text(String),
    Done(Outcome<A>),
}

#[derive(Clone)]
pub struct Limits {
    pub threads: Option<u32>,
    pub deadline: Option<Instant>,
    pub interrupts: Interrupts,
    pub is_json: bool,
}

impl Limits {
    /// `print` is given each text, and `None` when it is time to flush them. It says whether the
    /// output is still open; if not, the work is cancelled.
    pub fn watch<A: Send>(
        &self,
        work: impl Fn(&Control, Printer) -> Outcome<A> + Sync,
        mut print: impl FnMut(Option<String>) -> bool,
    ) -> Outcome<A> {
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0) as usize).build();
        let pool = pool.map_err(|error| {
            Error::from(CommandError::ThreadsNotStarted { cause: error.to_string() })
        })?;
        let flag = AtomicI32::new(signal::RUN);
        let standing = Mutex::new(Standing::default());
        let has_something = AtomicBool::new(false);
        let listener = |news: Progress| {
            if news.is_finished_work() {
                has_something.store(true, Relaxed);
            }
            _ = standing.lock().map(|mut standing| standing.hear(news));
        };
        let control = Control::new(&flag, &listener);
        let crashed = |_| Err(Undecided::Crashed("see above".into()).into());
        let (sender, receiver) = sync_channel(TEXTS_AHEAD);
        let is_open = AtomicBool::new(true);
        let printer = |text| sender.send(Message::Text(text)).is_ok() && is_open.load(Relaxed);
        let _heard = self.interrupts.hear();
        pool.in_place_scope(|scope| {
            scope.spawn(|_| {
                let outcome = catch_unwind(AssertUnwindSafe(|| work(&control, &printer)));
                _ = sender.send(Message::Done(outcome.unwrap_or_else(crashed)));
            });
            // The bar hides itself unless standard error is a terminal.
            let bar = ProgressBar::new(1000);
            let mut tick = Instant::now() + TICK;
            loop {
                if !control.stopped()
                    && let Some(signal) = self.signal(is_open.load(Relaxed))
                {
                    flag.store(signal, Relaxed);
                    tick = Instant::now() + TICK;
                }
                let until = match self.deadline {
                    Some(deadline) if !control.stopped() => deadline.min(tick),
                    _ => tick,
                };
                match receiver.recv_timeout(until.saturating_duration_since(Instant::now())) {
                    Ok(Message::Done(outcome)) => {
                        bar.finish_and_clear();
                        return outcome;
                    }
                    Ok(Message::Text(text)) => {
                        has_something.store(true, Relaxed);
                        if !bar.is_finished() {
                            bar.finish_and_clear();
                        }
                        is_open.store(print(Some(text)), Relaxed);
                    }
                    Err(_) => {}
                }
                if Instant::now() < tick {
                    continue;
                }
                tick = Instant::now() + TICK;
                match control.check() {
                    Err(halt) if !has_something.load(Relaxed) => {
                        bar.finish_and_clear();
                        self.abandon(&halt)
                    }
                    _ if bar.is_finished() => is_open.store(print(None), Relaxed),
                    _ => _ = standing.lock().map(|standing| show(&bar, &standing)),
                }
            }
        })
    }

    /// Why the work must stop, if it must.
    fn signal(&self, is_open: bool) -> Option<i32> {
        if !is_open || self.interrupts.has_come() {
            Some(signal::CANCEL)
        } else {
            self.is_out_of_time().then_some(signal::OUT_OF_TIME)
        }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Ends the process, for work that has nothing to lose and is in a step that cannot be stopped,
    /// such as waiting for its input.
    fn abandon(&self, halt: &Halt) -> ! {
        if self.is_json {
            _ = writeln!(io::stdout(), "{}", halted(halt));
        }
        _ = writeln!(io::stderr(), "undecided: {halt}");
        self.interrupts.pass_on();
        std::process::exit(super::session::Status::Undecided as i32)
    }
}

fn show(bar: &ProgressBar, Standing { stage, thousandths, note }: &Standing) {
    let template = match thousandths {
        Some(_) => "{msg} {bar:30} {percent}% {elapsed} {prefix}",
        None => "{msg} {spinner} {elapsed}",
    };
    bar.set_style(ProgressStyle::with_template(template).expect("both templates are valid"));
    bar.set_position(thousandths.unwrap_or(0).into());
    bar.set_message(stage.to_owned());
    bar.set_prefix(note.to_owned());
    bar.tick();
}
