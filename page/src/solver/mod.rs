//! Running jobs from the page.

mod badge;
mod client;
mod connection;
mod finished;
mod hook;
mod lock;
mod pace;
mod stopped;
mod submit;

pub use badge::PoolBadge;
pub use client::{Ticket, highest_cap};
pub use hook::{Run, use_job};
pub use pace::time_left;
pub use submit::submit_task;
