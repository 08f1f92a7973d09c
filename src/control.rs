//! What a running solver knows of the outside world: whether to stop, and where to report.

use crate::board::{Board, Piece};
use crate::error::Error;
use crate::tour::{Route, Tour};
use serde::{Deserialize, Serialize};
use std::sync::atomic::{AtomicI32, AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

/// Why a job ended without deciding its question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Undecided {
    Cancelled,
    OutOfTime,
    OutOfMemory,
    /// No construction gives a tour, and the move graph is over the limits of a search.
    TooManyMoves {
        board: Box<Board>,
        piece: Box<Piece>,
    },
    /// Merging circuits found no tour, and exact search reached its limit or could not be tried.
    SearchLimit {
        tried_exact: bool,
    },
    /// No construction gives a magic tour, and the board is over the limits of the search.
    TooLargeForMagicSearch,
    /// The search for a magic tour used all its steps.
    MagicSearchLimit,
    TooLargeForDiagonals,
    /// No magic tour that was tried had both diagonals add up to the `constant`.
    DiagonalsMissed {
        nearest: [u64; 2],
        constant: u64,
    },
    /// A sweep needs more than the request allows. `drawing` a tour at random keeps all its layers.
    MemoryCap {
        megabytes: u32,
        drawing: bool,
    },
    /// A sweep has more states or loose ends than can be numbered, whatever the memory.
    FrontierLimit {
        most_ends: u32,
    },
    /// The page's worker could not be started; the text is what the browser said.
    SolverNotStarted(String),
    /// The solver has a fault; the text is what it said.
    Crashed(String),
}

impl Undecided {
    pub fn kind(&self) -> &'static str {
        self.into()
    }
}

/// Why a job has no answer. "No tour exists" is an answer, and so is not here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Halt {
    Refused(Error),
    Undecided(Undecided),
}

impl Halt {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Refused(error) => error.kind(),
            Self::Undecided(why) => why.kind(),
        }
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl From<Undecided> for Halt {
    fn from(why: Undecided) -> Self {
        Self::Undecided(why)
    }
}

impl From<std::collections::TryReserveError> for Halt {
    fn from(_: std::collections::TryReserveError) -> Self {
        Undecided::OutOfMemory.into()
    }
}

/// How every job ends.
pub type Outcome<T> = Result<T, Halt>;

/// Some work for a solver, with all that it needs to know.
pub trait Task {
    type Answer;

    fn run(&self, control: &Control) -> Outcome<Self::Answer>;
}

impl Tour {
    /// Checks a route that a solver has built. A fault in it is the solver's, and so leaves the job
    /// undecided.
    pub fn from_solver(route: Route) -> Outcome<Self> {
        Ok(Self::new(route)
            .map_err(|fault| Undecided::Crashed(format!("its route has a fault: {fault:?}")))?)
    }
}

/// News from a running job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Progress {
    /// A new stage has begun; how far it has got is unknown until a `Thousandths` follows.
    Stage(String),
    Thousandths(u32),
    /// A preview, in no fixed order. The job's answer lists it again.
    Found(Route),
    /// One place in a table that is being filled in; the task says what the numbers mean.
    Entry {
        index: u32,
        value: u32,
    },
    /// The count on one board of a range, in the first family. It stands even if the job ends as
    /// undecided.
    Counted {
        n: u32,
        count: String,
    },
    /// A few words on the state of the work, which replace the last.
    Note(String),
    /// A finished part of the work, as postcard bytes of a type that the task names. It stands
    /// even if the job ends as undecided.
    Part(Vec<u8>),
}

impl Progress {
    /// Whether it stands however the job ends.
    pub fn is_finished_work(&self) -> bool {
        matches!(self, Self::Found(_) | Self::Counted { .. } | Self::Part(_))
    }
}

/// Where a job stands, as its news so far has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub stage: String,
    pub thousandths: Option<u32>,
    pub note: String,
}

impl Default for Standing {
    fn default() -> Self {
        Self { stage: "Working".into(), thousandths: None, note: String::new() }
    }
}

impl Standing {
    /// Returns whether the news was about where the job stands.
    pub fn hear(&mut self, news: Progress) -> bool {
        match news {
            Progress::Stage(stage) => *self = Self { stage, ..Self::default() },
            Progress::Thousandths(done) => self.thousandths = self.thousandths.max(Some(done)),
            Progress::Note(note) => self.note = note,
            _ => return false,
        }
        true
    }

    /// How much of the stage is done, from 0 to 1, if that is known.
    pub fn fraction(&self) -> Option<f64> {
        self.thousandths.map(|done| f64::from(done) / 1000.0)
    }
}

/// A listener for [`Control::new`] that calls `report` whenever the job's standing changes.
pub fn following(report: impl Fn(&Standing) + Sync) -> impl Fn(Progress) + Sync {
    let standing = Mutex::new(Standing::default());
    move |news| {
        let mut standing = standing.lock().unwrap_or_else(PoisonError::into_inner);
        if standing.hear(news) {
            report(&standing);
        }
    }
}

/// Values of the flag that stops a job. It is a plain word so that the page can write it in shared
/// memory.
pub mod signal {
    pub const RUN: i32 = 0;
    pub const CANCEL: i32 = 1;
    pub const OUT_OF_TIME: i32 = 2;
}

/// Shared by all the threads of one job.
pub struct Control<'a> {
    flag: &'a AtomicI32,
    listener: &'a (dyn Fn(Progress) + Sync),
    thousandths: AtomicU32,
    /// See [`Self::with_alarm`].
    alarm: Option<&'a (dyn Fn() + Sync)>,
}

impl<'a> Control<'a> {
    pub fn new(flag: &'a AtomicI32, listener: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { flag, listener, thousandths: AtomicU32::new(0), alarm: None }
    }

    /// Without threads, nobody else can set the flag. There, and only there, `alarm` is called
    /// whenever the flag is about to be read.
    pub fn with_alarm(self, alarm: &'a (dyn Fn() + Sync)) -> Self {
        Self { alarm: Some(alarm), ..self }
    }

    #[inline]
    fn signal(&self) -> i32 {
        const IS_ALONE: bool = cfg!(all(target_arch = "wasm32", not(target_feature = "atomics")));
        if IS_ALONE && let Some(alarm) = self.alarm {
            alarm();
        }
        self.flag.load(Relaxed)
    }

    /// Stops when this does, and reports nothing.
    pub fn quiet(&self) -> Self {
        Self { alarm: self.alarm, ..Self::new(self.flag, &|_| {}) }
    }

    /// Stops when this does, and reports to another listener.
    pub fn heard_by<'b>(&'b self, listener: &'b (dyn Fn(Progress) + Sync)) -> Control<'b> {
        Control { alarm: self.alarm, ..Control::new(self.flag, listener) }
    }

    /// One relaxed load. Solvers ask at least every few milliseconds.
    #[inline]
    pub fn stopped(&self) -> bool {
        self.signal() != signal::RUN
    }

    /// [`Self::stopped`], for use with `?`.
    #[inline]
    pub fn check(&self) -> Outcome<()> {
        match self.signal() {
            signal::RUN => Ok(()),
            signal::OUT_OF_TIME => Err(Undecided::OutOfTime.into()),
            _ => Err(Undecided::Cancelled.into()),
        }
    }

    /// Names what the job does next, as a capitalised phrase such as "Sweeping the files".
    pub fn stage(&self, name: impl Into<String>) {
        self.thousandths.store(0, Relaxed);
        (self.listener)(Progress::Stage(name.into()));
    }

    /// Reports how far the stage has got. Cheap to repeat: only a gain of a thousandth is passed
    /// on.
    pub fn advance(&self, done: u64, total: u64) {
        let now = (done.min(total) as f64 / total.max(1) as f64 * 1000.0) as u32;
        if self.thousandths.fetch_max(now, Relaxed) < now {
            (self.listener)(Progress::Thousandths(now));
        }
    }

    /// Passes on news that [`Self::heard_by`] took, and had no use for.
    pub fn tell(&self, progress: Progress) {
        (self.listener)(progress);
    }

    pub fn entry(&self, index: u32, value: u32) {
        (self.listener)(Progress::Entry { index, value });
    }

    pub fn counted(&self, n: u32, count: String) {
        (self.listener)(Progress::Counted { n, count });
    }

    pub fn note(&self, text: String) {
        (self.listener)(Progress::Note(text));
    }

    pub fn part(&self, bytes: Vec<u8>) {
        (self.listener)(Progress::Part(bytes));
    }

    /// [`Self::part`], for a small one.
    pub fn hand_over(&self, part: &impl Serialize) {
        self.part(postcard::to_allocvec(part).expect("parts are plain data"));
    }

    pub fn found(&self, route: &Route) {
        (self.listener)(Progress::Found(route.clone()));
    }
}

impl Control<'static> {
    /// Never stops, and tells nobody.
    pub fn silent() -> Self {
        static FLAG: AtomicI32 = AtomicI32::new(signal::RUN);
        Self::new(&FLAG, &|_| {})
    }

    /// Already cancelled.
    #[cfg(test)]
    pub fn cancelled() -> Self {
        static FLAG: AtomicI32 = AtomicI32::new(signal::CANCEL);
        Self::new(&FLAG, &|_| {})
    }
}
