//! The page's one solver: a queue of jobs, and a worker that is replaced whenever it fails.

use super::connection::{Connection, Flag, Reply};
use super::lock::StayAwake;
use gloo::timers::callback::Timeout;
use js_sys::{Atomics, Int32Array};
use quarte::board::Board;
use quarte::command::count::MAX_MEGABYTES;
use quarte::count::Request;
use quarte::job::Job;
use quarte::options::Options;
use quarte::question::Question;
use quarte::run::{Outcome, Progress, Undecided, signal};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use yew::Callback;

/// Milliseconds that a cancelled job has to stop before its worker is replaced. A plain worker
/// cannot be told to stop, so it gets just long enough to finish a small job.
const GRACE: u32 = 500;
const PLAIN_GRACE: u32 = 50;
/// Milliseconds that a thread pool has to start before the plain solver is tried instead.
const POOL_START: u32 = 30_000;
/// WebAssembly never gives memory back, so a worker that has grown past this is replaced between
/// jobs.
const MAX_IDLE_MEGABYTES: u32 = 600;

pub enum News {
    Progress(Progress),
    Done { outcome: Outcome<Vec<u8>>, microseconds: f64 },
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Pool {
    #[default]
    Starting,
    Threads(u32),
    /// One thread, without shared memory.
    Plain,
    Unavailable,
}

/// A job's place in the queue. Dropping it withdraws or cancels the job.
pub struct Ticket(Rc<Job>);

struct Entry {
    job: Rc<Job>,
    listener: Callback<News>,
}

#[derive(Default)]
enum Phase {
    #[default]
    Off,
    Starting,
    Idle,
    Running {
        entry: Entry,
        _awake: StayAwake,
    },
    Stopping,
}

#[derive(Default)]
struct Client {
    connection: Option<Connection>,
    phase: Phase,
    /// Ends the phases `Starting` and `Stopping` if the worker does not.
    watchdog: Option<Timeout>,
    flag: Option<Int32Array>,
    queue: VecDeque<Entry>,
    threads_failed: bool,
    has_been_ready: bool,
    on_pool: Callback<Pool>,
}

thread_local! {
    static CLIENT: RefCell<Client> = RefCell::default();
    static HIGHEST_CAP: Cell<u32> = const { Cell::new(MAX_MEGABYTES) };
}

/// The most megabytes that a count can use in this tab.
pub fn highest_cap() -> u32 {
    HIGHEST_CAP.get()
}

/// Starts the solver, if no job has yet, and reports each change in its pool.
pub fn start(on_pool: Callback<Pool>) {
    CLIENT.with_borrow_mut(|client| {
        client.on_pool = on_pool;
        client.proceed();
    });
}

/// The listener is called with the client borrowed, so it may only note the news and ask for a
/// redraw.
pub fn submit(job: Rc<Job>, listener: Callback<News>) -> Ticket {
    CLIENT.with_borrow_mut(|client| {
        client.queue.push_back(Entry { job: job.clone(), listener });
        client.proceed();
    });
    Ticket(job)
}

impl Drop for Ticket {
    fn drop(&mut self) {
        CLIENT.with_borrow_mut(|client| {
            client.queue.retain(|entry| !Rc::ptr_eq(&entry.job, &self.0));
            if matches!(&client.phase,
                Phase::Running { entry, .. } if Rc::ptr_eq(&entry.job, &self.0))
            {
                client.signal(signal::CANCEL);
                client.phase = Phase::Stopping;
                client.give_up_after(if client.flag.is_some() { GRACE } else { PLAIN_GRACE });
            }
        });
    }
}

/// The `threads` option, from the query string or the fragment.
fn threads_asked() -> Option<u32> {
    let location = gloo::utils::window().location();
    [location.search(), location.hash()]
        .into_iter()
        .flatten()
        .find_map(|part| Options::from_query(part.split_once('?')?.1).get("threads")?.parse().ok())
}

impl Client {
    fn signal(&self, value: i32) {
        self.flag.iter().for_each(|flag| _ = Atomics::store(flag, 0, value));
    }

    fn give_up_after(&mut self, milliseconds: u32) {
        let silence =
            || receive(Reply::Fault { message: "it does not answer".into(), out_of_memory: false });
        self.watchdog = Some(Timeout::new(milliseconds, silence));
    }

    fn restart(&mut self) {
        // Terminating a worker does not at once stop its pool.
        self.signal(signal::CANCEL);
        (self.flag, self.watchdog, self.phase) = (None, None, Phase::Starting);
        self.connection =
            Connection::open(if self.threads_failed { Some(0) } else { threads_asked() }, receive)
                .ok();
        if self.connection.is_none() {
            self.give_up_after(0);
        } else if !self.threads_failed {
            self.give_up_after(POOL_START);
        }
    }

    fn proceed(&mut self) {
        if let Phase::Off = self.phase {
            self.restart();
        } else if let (Phase::Idle, Some(connection)) = (&self.phase, &self.connection)
            && let Some(entry) = self.queue.pop_front()
        {
            self.signal(signal::RUN);
            connection.send(&entry.job);
            self.phase = Phase::Running { entry, _awake: StayAwake::new() };
        }
    }

    /// A browser compiles each function at its first call, which makes a first job wait some 30 ms.
    /// So a solver that has nothing to do yet counts a small board, and the answer is dropped.
    fn warm_up(&mut self) {
        if !std::mem::replace(&mut self.has_been_ready, true)
            && self.queue.is_empty()
            && let Ok(board) = Board::rectangle(4, 32)
        {
            let job = Rc::new(Request::new(Question::new(board)).into());
            self.queue.push_back(Entry { job, listener: Callback::noop() });
        }
    }

    fn finish(&mut self, outcome: Outcome<Vec<u8>>, microseconds: f64) {
        self.watchdog = None;
        if let Phase::Running { entry, .. } = std::mem::replace(&mut self.phase, Phase::Idle) {
            entry.listener.emit(News::Done { outcome, microseconds });
        }
    }

    fn failed_to_start(&mut self, message: &str) {
        if !std::mem::replace(&mut self.threads_failed, true) {
            return self.restart();
        }
        let why = Undecided::SolverNotStarted(message.into());
        for entry in self.queue.drain(..) {
            entry.listener.emit(News::Done { outcome: Err(why.clone().into()), microseconds: 0.0 });
        }
        // The next job tries again from the beginning.
        (self.connection, self.phase, self.threads_failed) = (None, Phase::Off, false);
        self.on_pool.emit(Pool::Unavailable);
    }
}

fn receive(reply: Reply) {
    CLIENT.with_borrow_mut(|client| {
        match reply {
            Reply::Ready { threads, flag: Flag(flag), highest_cap } => {
                HIGHEST_CAP.set(highest_cap.unwrap_or(MAX_MEGABYTES));
                (client.flag, client.watchdog, client.phase) =
                    (flag.dyn_into().ok(), None, Phase::Idle);
                client.on_pool.emit(if client.flag.is_some() {
                    Pool::Threads(threads)
                } else {
                    Pool::Plain
                });
                client.warm_up();
            }
            Reply::Progress(bytes) => {
                if let (Phase::Running { entry, .. }, Ok(news)) =
                    (&client.phase, postcard::from_bytes::<Vec<Progress>>(&bytes))
                {
                    news.into_iter()
                        .for_each(|progress| entry.listener.emit(News::Progress(progress)));
                }
            }
            Reply::Done { outcome, microseconds, megabytes } => {
                client.finish(outcome.map(|bytes| bytes.into_vec()), microseconds);
                if megabytes > MAX_IDLE_MEGABYTES {
                    client.restart();
                }
            }
            Reply::Fault { message, .. } if matches!(client.phase, Phase::Starting) => {
                return client.failed_to_start(&message);
            }
            Reply::Fault { message, out_of_memory } => {
                let why = if out_of_memory {
                    Undecided::OutOfMemory
                } else {
                    Undecided::Crashed(message)
                };
                client.finish(Err(why.into()), 0.0);
                client.restart();
            }
        }
        client.proceed();
    });
}
