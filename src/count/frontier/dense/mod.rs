//! The dense engine: it counts the ways to make one circuit by a list of steps, and knows nothing
//! of boards or pieces. A problem comes to it as a [`Spec`].
//!
//! For a leaper whose moves cross, nearly every pairing of the loose ends occurs. So only the
//! degrees are stored, as **patterns**, and the counts of all their pairings lie side by side,
//! found by number. A step is first planned on the patterns alone; then the counts follow the plan.

mod cache;
mod counts;
mod history;
mod matching;
mod merge;
mod pairings;
mod plan;
mod spec;
mod sweep;
mod viable;

pub use counts::LIMB_BITS;
pub use history::History;
pub use matching::{SHORT_CIRCUIT, SPLICES, Splice};
pub use merge::Piece;
pub use pairings::{MATCHINGS, Pairings};
pub use spec::{Choice, MAX_FORWARD, Pattern, Spec, Step, ends, overflows};
pub use sweep::{Sweep, Tuning};
