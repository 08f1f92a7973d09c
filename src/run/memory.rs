//! The memory that a job may have, and large vectors whose failure to fit leaves it undecided.

use crate::run::{Outcome, Undecided};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// An empty vector with this capacity, or out-of-memory.
pub fn reserved<T>(capacity: usize) -> Outcome<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

/// `vec![value; length]`, or out-of-memory.
pub fn filled<T: Clone>(value: T, length: usize) -> Outcome<Vec<T>> {
    let mut items = reserved(length)?;
    items.resize(length, value);
    Ok(items)
}

/// So many zeros, or out-of-memory. Natively, the pages that are never written cost nothing.
pub fn zeroed(length: usize) -> Outcome<Vec<u64>> {
    bytemuck::try_zeroed_vec(length).map_err(|()| Undecided::OutOfMemory.into())
}

pub const MEGABYTE: u64 = 1_000_000;

/// No cap is above this, whatever the request says.
static HIGHEST_CAP: AtomicU32 = AtomicU32::new(u32::MAX);

/// Lowers every cap to what the solver's host can give, in megabytes.
pub fn grant_memory(megabytes: u32) {
    HIGHEST_CAP.store(megabytes, Relaxed);
}

/// The cap on the memory of a job that asks for this one, in megabytes.
pub fn cap(asked: Option<u32>) -> u32 {
    asked.unwrap_or_else(default_megabytes).min(HIGHEST_CAP.load(Relaxed))
}

/// The cap on a job's memory unless it sets one.
#[cfg(target_arch = "wasm32")]
fn default_megabytes() -> u32 {
    2000
}

/// The cap on a job's memory unless it sets one: four fifths of what this process can have, which
/// leaves the system room to run.
#[cfg(not(target_arch = "wasm32"))]
fn default_megabytes() -> u32 {
    static MEGABYTES: std::sync::OnceLock<u32> = std::sync::OnceLock::new();
    *MEGABYTES.get_or_init(|| (host::bytes() / 5 * 4 / MEGABYTE).clamp(1, u32::MAX.into()) as u32)
}

#[cfg(not(target_arch = "wasm32"))]
mod host {
    use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

    /// For a system that does not tell.
    const UNKNOWN_BYTES: u64 = 4_000_000_000;

    /// The least of what is available on the machine, what is left to the process's control group,
    /// and its own limits.
    pub fn bytes() -> u64 {
        let mut system = System::new();
        system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
        let mut bytes = system.available_memory();
        if bytes == 0 {
            bytes = UNKNOWN_BYTES;
        }
        if let Ok(pid) = sysinfo::get_current_pid() {
            let own = ProcessesToUpdate::Some(&[pid]);
            system.refresh_processes_specifics(own, false, ProcessRefreshKind::nothing());
            let group = system.process(pid).and_then(|process| process.cgroup_limits());
            // A group's cache of files is given up on demand, so only what it holds is taken off.
            for group in group.into_iter().chain(system.cgroup_limits()) {
                bytes = bytes.min(group.total_memory.saturating_sub(group.rss));
            }
        }
        (bytes / siblings()).min(own_limit())
    }

    /// How many such processes may be starting at once. GNU parallel runs one for each core unless
    /// it is told otherwise, and does not say how many.
    fn siblings() -> u64 {
        if std::env::var_os("PARALLEL_SEQ").is_none() {
            return 1;
        }
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        cores.div_ceil(rayon::current_num_threads()) as u64
    }

    /// As `ulimit` sets it. Threads reserve addresses that they never use, so half is left to them.
    #[cfg(target_os = "linux")]
    fn own_limit() -> u64 {
        use rustix::process::{Resource, getrlimit};
        let limit = |resource| getrlimit(resource).current.unwrap_or(u64::MAX);
        (limit(Resource::As) / 2).min(limit(Resource::Data))
    }

    #[cfg(not(target_os = "linux"))]
    fn own_limit() -> u64 {
        u64::MAX
    }
}
