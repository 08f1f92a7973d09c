//! A command that runs on other threads, while Python's waits for it and minds Ctrl-C.

use crate::pools::Pool;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use quarte::command::call::Callable;
use quarte::command::report::halted;
use quarte::run::{Control, Standing, Undecided, following, signal};
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// A list runs this many tours ahead of its reader.
const TOURS_AHEAD: usize = 64;

/// Some JSON, and whether it is the job's last.
type Message = (String, bool);

#[derive(Default)]
struct Shared {
    flag: AtomicI32,
    standing: Mutex<Standing>,
}

#[pyclass(frozen)]
pub struct Job {
    shared: Arc<Shared>,
    messages: Mutex<Receiver<Message>>,
    /// Until the last message.
    pool: Mutex<Option<Pool>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[pymethods]
impl Job {
    /// `threads` is 0 for one to each core.
    #[new]
    fn new(name: String, options: String, text: Option<&[u8]>, threads: usize) -> PyResult<Self> {
        let pool = Pool::take(threads).map_err(|error| PyOSError::new_err(error.to_string()))?;
        let (sender, messages) = sync_channel(TOURS_AHEAD);
        let shared = Arc::new(Shared::default());
        let work = Work { name, options, text: text.map(<[u8]>::to_vec), shared: shared.clone() };
        pool.spawn(move || work.run(&sender));
        Ok(Self { shared, messages: Mutex::new(messages), pool: Mutex::new(Some(pool)) })
    }

    /// The next message, if it comes within so many seconds.
    fn wait(&self, python: Python<'_>, seconds: f64) -> Option<Message> {
        let patience = Duration::from_secs_f64(seconds);
        let message = python.detach(|| locked(&self.messages).recv_timeout(patience).ok())?;
        locked(&self.pool).take_if(|_| message.1).into_iter().for_each(Pool::give_back);
        Some(message)
    }

    /// What it is doing, how much of that is done, and a few words more.
    fn standing(&self) -> (String, Option<f64>, String) {
        let standing = locked(&self.shared.standing);
        (standing.stage.clone(), standing.fraction(), standing.note.clone())
    }

    /// Its last message follows soon, with what it has finished.
    fn stop(&self, is_out_of_time: bool) {
        let why = if is_out_of_time { signal::OUT_OF_TIME } else { signal::CANCEL };
        self.shared.flag.store(why, Relaxed);
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.stop(false);
    }
}

struct Work {
    name: String,
    options: String,
    text: Option<Vec<u8>>,
    shared: Arc<Shared>,
}

impl Work {
    fn run(self, sender: &SyncSender<Message>) {
        let listener = following(|standing| locked(&self.shared.standing).clone_from(standing));
        let control = Control::new(&self.shared.flag, &listener);
        let mut send = |json| match sender.send((json, false)) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        };
        let answer = || {
            let command = Callable::named(&self.name)?;
            let options = command.options(&self.options)?;
            command.stream(options, self.text.as_deref(), &mut send, &control)
        };
        let crash = |_| Err(Undecided::Crashed("a thread panicked".into()).into());
        let outcome = catch_unwind(AssertUnwindSafe(answer)).unwrap_or_else(crash);
        _ = sender.send((outcome.unwrap_or_else(|halt| halted(&halt)), true));
    }
}
