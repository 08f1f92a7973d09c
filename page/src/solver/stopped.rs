//! The finished work of the jobs that were last stopped, so that Back and reload find it again.

use super::connection;
use super::finished::Finished;
use crate::browser;
use base64::{Engine, engine::general_purpose::STANDARD};
use quarte::job::Job;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;

const KEY: &str = "quarte-stopped-2";
const MOST_JOBS: usize = 12;
/// Of the tab's storage. Work that does not fit still outlasts Back, but not a reload.
const MOST_STORED_BYTES: usize = 1_000_000;

/// The job and its work are postcard bytes.
#[derive(Serialize, Deserialize)]
struct Stopped {
    job: Vec<u8>,
    work: Vec<u8>,
    /// Whether it waits to be asked for again, when its view is next shown.
    waits: bool,
}

thread_local! {
    /// The latest first.
    static STOPPED: RefCell<Vec<Stopped>> = RefCell::new(load().unwrap_or_default());
}

/// Another release would read other jobs in the same bytes, so they follow the solver's name.
fn load() -> Option<Vec<Stopped>> {
    let stored = browser::recall(KEY)?;
    let bytes = STANDARD.decode(stored.strip_prefix(&connection::script())?).ok()?;
    postcard::from_bytes(&bytes).ok()
}

fn store(all: &[Stopped]) {
    let mut room = MOST_STORED_BYTES;
    let mut fitting = Vec::new();
    for stopped in all {
        if let Some(left) = room.checked_sub(stopped.job.len() + stopped.work.len()) {
            room = left;
            fitting.push(stopped);
        }
    }
    browser::remember(KEY, &(connection::script() + &STANDARD.encode(encoded(&fitting))));
}

fn encoded(data: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(data).unwrap_or_default()
}

fn place(all: &[Stopped], job: &Job) -> Option<usize> {
    if all.is_empty() {
        return None;
    }
    let job = encoded(job);
    all.iter().position(|stopped| stopped.job == job)
}

pub fn keep(job: &Job, work: &Finished, waits: bool) {
    if work.amount() == 0 {
        return;
    }
    let job = encoded(job);
    STOPPED.with_borrow_mut(|all| {
        all.retain(|stopped| stopped.job != job);
        all.truncate(MOST_JOBS - 1);
        all.insert(0, Stopped { job, work: encoded(work), waits });
        store(all);
    });
}

/// Its work, and whether it waits to be asked for again.
pub fn find(job: &Job) -> Option<(Finished, bool)> {
    STOPPED.with_borrow(|all| {
        let stopped = &all[place(all, job)?];
        Some((postcard::from_bytes(&stopped.work).ok()?, stopped.waits))
    })
}

/// Whatever is asked next is meant to run.
pub fn end_waiting() {
    STOPPED.with_borrow_mut(|all| {
        if all.iter().any(|stopped| stopped.waits) {
            all.iter_mut().for_each(|stopped| stopped.waits = false);
            store(all);
        }
    });
}

pub fn forget(job: &Job) {
    STOPPED.with_borrow_mut(|all| {
        if let Some(place) = place(all, job) {
            all.remove(place);
            store(all);
        }
    });
}
