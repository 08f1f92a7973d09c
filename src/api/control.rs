//! Cancellation and progress.

use super::error::Error;
use crate::run::{self, Outcome, Standing, following, signal};
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

type Listener = dyn Fn(Progress) + Send + Sync;

/// Stops a search or a count, and hears how far it has got. Its clones share one switch, so another
/// thread may cancel the work.
///
/// ```
/// # use quarte::{Board, Control, Question};
/// let control = Control::new();
/// let switch = control.clone();
/// let control = control.on_progress(move |progress| {
///     eprintln!("{}: {:?}", progress.stage(), progress.fraction());
///     switch.cancel();
/// });
/// let error = quarte::count(&Question::new(Board::new(7, 8)?).closed(), &control).unwrap_err();
/// assert!(error.is_undecided());
/// assert_eq!(error.kind(), "cancelled");
/// # Ok::<(), quarte::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Control {
    flag: Arc<AtomicI32>,
    listener: Option<Arc<Listener>>,
}

impl Control {
    /// Not cancelled, and with nobody listening.
    pub fn new() -> Self {
        Self::default()
    }

    /// Calls `listener` at each new stage, and each thousandth of a stage. The calls come one at a
    /// time from the solver's threads, which wait for them.
    #[must_use]
    pub fn on_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    /// Stops all work under this control and its clones, now and later.
    pub fn cancel(&self) {
        self.flag.store(signal::CANCEL, Relaxed);
    }

    pub(super) fn run<T>(
        &self,
        work: impl FnOnce(&run::Control) -> Outcome<T>,
    ) -> Result<T, Error> {
        let listener = following(|standing| {
            self.listener.iter().for_each(|listener| listener(Progress(standing.clone())));
        });
        let control = run::Control::new(&self.flag, &listener);
        control.check().and_then(|()| work(&control)).map_err(Error)
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_cancelled = self.flag.load(Relaxed) != signal::RUN;
        f.debug_struct("Control").field("is_cancelled", &is_cancelled).finish_non_exhaustive()
    }
}

/// How far some work has got. See [`Control::on_progress`].
#[derive(Clone, Debug)]
pub struct Progress(Standing);

impl Progress {
    /// What the solver is doing, as a phrase for a person.
    pub fn stage(&self) -> &str {
        &self.0.stage
    }

    /// How much of the stage is done, from 0 to 1, if that is known.
    pub fn fraction(&self) -> Option<f64> {
        self.0.fraction()
    }
}
