//! Each job has a pool of threads to itself, so a list that nobody is reading holds up no other job.
//! A finished job's pool serves the next.

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use std::sync::{Mutex, PoisonError};

/// It is locked only by a thread that holds the interpreter, and so never while another forks.
static IDLE: Mutex<Option<Pool>> = Mutex::new(None);

pub struct Pool {
    /// Always there, until it is dropped.
    threads: Option<ThreadPool>,
    /// As it was asked for: 0 is one thread for each core.
    size: usize,
    /// A child of a fork has the pool, but none of its threads.
    process: u32,
}

impl Pool {
    pub fn take(size: usize) -> Result<Self, ThreadPoolBuildError> {
        let process = std::process::id();
        let idle = IDLE.lock().unwrap_or_else(PoisonError::into_inner).take();
        match idle.filter(|idle| idle.size == size && idle.process == process) {
            Some(idle) => Ok(idle),
            None => {
                let threads = ThreadPoolBuilder::new().num_threads(size).build()?;
                Ok(Self { threads: Some(threads), size, process })
            }
        }
    }

    pub fn spawn(&self, work: impl FnOnce() + Send + 'static) {
        self.threads.iter().zip([work]).for_each(|(threads, work)| threads.spawn(work));
    }

    pub fn give_back(self) {
        *IDLE.lock().unwrap_or_else(PoisonError::into_inner) = Some(self);
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        // Ending threads that are not there could wait for ever on one of their locks.
        if self.process != std::process::id() {
            std::mem::forget(self.threads.take());
        }
    }
}
