//! The sparse engine: a sweep that stores only the states that it reaches. It suits any graph in
//! which few of the possible pairings occur: boxes, tori, holes, long leapers and folded boards.
//!
//! A turn leaves the degrees of the vertices that it does not touch as they were. So the states are
//! dealt into buckets by those degrees, and each bucket is hashed alone: in the cache, and on any
//! thread.

mod history;
mod key;
mod layer;
mod step;
mod sweep;
mod trellis;
mod trial;

pub use history::History;
pub use step::Steps;
pub use sweep::Sweep;
pub use trellis::{Stage, Trellis};
pub use trial::{Sounding, trial};
