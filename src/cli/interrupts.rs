//! Ctrl-C, and a scheduler's request to end. Work is stopped first, so that it can print what it has
//! finished; then the signal takes its usual course.

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

#[derive(Clone)]
pub struct Interrupts {
    /// Whether a signal ends the process at once.
    is_fatal: Arc<AtomicBool>,
    /// The signal that has come, or 0.
    signal: Arc<AtomicUsize>,
}

/// While it lives, a first signal is only noted.
pub struct Hearing<'a>(&'a Interrupts);

impl Interrupts {
    pub fn new() -> Self {
        let interrupts = Self { is_fatal: Arc::new(true.into()), signal: Arc::default() };
        for signal in [SIGINT, SIGTERM] {
            // If a handler cannot be set, the signal merely ends the process.
            _ = flag::register_conditional_default(signal, interrupts.is_fatal.clone());
            _ = flag::register_usize(signal, interrupts.signal.clone(), signal as usize);
            _ = flag::register(signal, interrupts.is_fatal.clone());
        }
        interrupts
    }

    pub fn hear(&self) -> Hearing<'_> {
        self.is_fatal.store(false, SeqCst);
        Hearing(self)
    }

    pub fn has_come(&self) -> bool {
        self.signal.load(SeqCst) != 0
    }

    /// Ends the process by the signal, if one has come.
    pub fn pass_on(&self) {
        if self.has_come() {
            _ = low_level::emulate_default_handler(self.signal.load(SeqCst) as i32);
        }
    }
}

impl Drop for Hearing<'_> {
    fn drop(&mut self) {
        self.0.is_fatal.store(true, SeqCst);
    }
}
