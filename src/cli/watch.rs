//! Work on a pool of its own, while the first thread watches the clock and shows progress.

use crate::control::{Control, Outcome, Standing, Undecided, signal};
use crate::error::{CommandError, Error};
use indicatif::{ProgressBar, ProgressStyle};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::Relaxed};
use std::sync::mpsc::sync_channel;
use std::time::{Duration, Instant};

/// How often the progress bar is drawn, and so how long a job may take without one.
const TICK: Duration = Duration::from_millis(200);
/// The work waits when this many of its texts have yet to be printed.
const TEXTS_AHEAD: usize = 256;

/// Takes a text to print, and says whether more are wanted.
pub type Printer<'a> = &'a (dyn Fn(String) -> bool + Sync);

enum Message<A> {
    Text(String),
    Done(Outcome<A>),
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub threads: Option<u32>,
    pub timeout: Option<Duration>,
}

impl Limits {
    /// `print` is given each text, and `None` when it is time to flush them.
    pub fn watch<A: Send>(
        self,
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
        let listener = |news| _ = standing.lock().map(|mut standing| standing.hear(news));
        let control = Control::new(&flag, &listener);
        let crashed = |_| Err(Undecided::Crashed("see above".into()).into());
        let (sender, receiver) = sync_channel(TEXTS_AHEAD);
        let is_open = AtomicBool::new(true);
        let printer = |text| sender.send(Message::Text(text)).is_ok() && is_open.load(Relaxed);
        pool.in_place_scope(|scope| {
            scope.spawn(|_| {
                let outcome = catch_unwind(AssertUnwindSafe(|| work(&control, &printer)));
                _ = sender.send(Message::Done(outcome.unwrap_or_else(crashed)));
            });
            let start = Instant::now();
            // The bar hides itself unless standard error is a terminal.
            let bar = ProgressBar::new(1000);
            loop {
                let left = self.timeout.map_or(TICK, |limit| limit.saturating_sub(start.elapsed()));
                if left.is_zero() {
                    flag.store(signal::OUT_OF_TIME, Relaxed);
                }
                let wait = if left.is_zero() { TICK } else { left.min(TICK) };
                match receiver.recv_timeout(wait) {
                    Ok(Message::Done(outcome)) => {
                        bar.finish_and_clear();
                        return outcome;
                    }
                    Ok(Message::Text(text)) => {
                        if !bar.is_finished() {
                            bar.finish_and_clear();
                        }
                        is_open.store(print(Some(text)), Relaxed);
                    }
                    Err(_) if bar.is_finished() => is_open.store(print(None), Relaxed),
                    Err(_) => _ = standing.lock().map(|standing| show(&bar, &standing)),
                }
            }
        })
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
