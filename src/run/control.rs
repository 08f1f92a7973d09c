//! What a running solver knows of the outside world: whether to stop, and where to report.

use super::{Outcome, Packed, Progress, Undecided};
use serde::Serialize;
use std::sync::atomic::{AtomicI32, AtomicU32, Ordering::Relaxed};

/// Some work for a solver, with all that it needs to know.
pub trait Task {
    type Answer;

    fn run(&self, control: &Control) -> Outcome<Self::Answer>;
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

    pub fn hand_over(&self, part: &impl Serialize) {
        (self.listener)(Progress::Part(Packed::of(part)));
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
