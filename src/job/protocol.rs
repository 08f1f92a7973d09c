//! What the solver's worker says to the page. The page sends only a [`super::Job`], and only when
//! the worker is idle.

use crate::run::Halt;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

#[derive(Serialize, Deserialize)]
pub enum Reply<Flag> {
    /// The first message. One sent to the worker before this may be lost.
    Ready {
        threads: u32,
        /// An `Int32Array` over the flag that stops a job, or undefined without shared memory.
        flag: Flag,
        /// The highest cap on memory, in megabytes, if the browser grants less than a full one.
        highest_cap: Option<u32>,
    },
    /// A list of [`crate::run::Progress`], as postcard bytes.
    Progress(ByteBuf),
    /// Ends every job.
    Done { outcome: Result<ByteBuf, Halt>, microseconds: f64, megabytes: u32 },
    /// The worker is beyond use. Sent by `solver/faults.js` and `static/worker.js`.
    Fault { message: String, out_of_memory: bool },
}
