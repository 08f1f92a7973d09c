//! Getting finished shards into the store, and holding on to those that it will not take. They
//! outlast the view.

use super::store;
use gloo::events::{EventListener, EventListenerOptions};
use js_sys::Date;
use quarte::error::{Error, Result};
use quarte::magic::census::Plan;
use std::cell::RefCell;
use std::rc::Rc;

/// Milliseconds before a store that has failed is tried again.
const RETRY_INTERVAL: f64 = 5000.0;

#[derive(Default)]
struct Outbox {
    /// Shard files that are not yet in the store, oldest first.
    waiting: Vec<(Plan, Rc<str>)>,
    is_saving: bool,
    /// The last attempt's failure, and its time.
    failure: Option<(Error, f64)>,
    /// Has the browser ask before it closes the tab, while the store is failing.
    guard: Option<EventListener>,
}

thread_local! {
    static OUTBOX: RefCell<Outbox> = RefCell::default();
}

fn waiting(plan: Plan) -> Vec<Rc<str>> {
    OUTBOX.with_borrow(|outbox| {
        outbox.waiting.iter().filter(|file| file.0 == plan).map(|file| file.1.clone()).collect()
    })
}

/// Why some shards are held only in this tab, if any are.
pub fn failure() -> Option<Error> {
    OUTBOX.with_borrow(|outbox| {
        Some(outbox.failure.clone().filter(|_| !outbox.waiting.is_empty())?.0)
    })
}

/// Holds the lines at once. The future stores all that is waiting, unless an earlier one is doing
/// so.
pub fn keep(plan: Plan, lines: String) -> impl Future<Output = ()> {
    let is_due = OUTBOX.with_borrow_mut(|outbox| {
        outbox.waiting.push((plan, lines.into()));
        let has_rested =
            outbox.failure.as_ref().is_none_or(|failure| Date::now() - failure.1 > RETRY_INTERVAL);
        has_rested && !std::mem::replace(&mut outbox.is_saving, true)
    });
    async move {
        if is_due {
            let failure = save().await.err().map(|error| (error, Date::now()));
            let guard = failure.is_some().then(|| {
                let options = EventListenerOptions::enable_prevent_default();
                EventListener::new_with_options(
                    &gloo::utils::window(),
                    "beforeunload",
                    options,
                    |e| e.prevent_default(),
                )
            });
            OUTBOX.with_borrow_mut(|outbox| {
                (outbox.is_saving, outbox.failure, outbox.guard) = (false, failure, guard)
            });
        }
    }
}

async fn save() -> Result<()> {
    while let Some(plan) = OUTBOX.with_borrow(|outbox| outbox.waiting.first().map(|file| file.0)) {
        let files = waiting(plan);
        store::add(plan, &files.concat()).await?;
        let mut saved = files.iter().peekable();
        OUTBOX.with_borrow_mut(|outbox| {
            outbox
                .waiting
                .retain(|file| saved.next_if(|saved| Rc::ptr_eq(saved, &file.1)).is_none())
        });
    }
    Ok(())
}

/// All that is kept of a plan, as one file; and the store's failure, if it could not be read.
pub async fn read(plan: Plan) -> (Vec<u8>, Option<Error>) {
    // Taken first, since a shard may pass into the store meanwhile. To have it twice is harmless.
    let waiting = waiting(plan).concat();
    let (mut bytes, failure) =
        store::read(plan).await.map_or_else(|e| (Vec::new(), Some(e)), |bytes| (bytes, None));
    bytes.extend(waiting.as_bytes());
    (bytes, failure)
}

pub async fn plans() -> Vec<Plan> {
    let mut plans = store::plans().await.unwrap_or_default();
    OUTBOX.with_borrow(|outbox| plans.extend(outbox.waiting.iter().map(|file| file.0)));
    plans.sort_unstable();
    plans.dedup();
    plans
}

pub async fn forget(plan: Plan) -> Result<()> {
    OUTBOX.with_borrow_mut(|outbox| {
        outbox.waiting.retain(|file| file.0 != plan);
        outbox.guard.take_if(|_| outbox.waiting.is_empty());
    });
    store::forget(plan).await
}
