//! Branching that is bounded by a measure. The measure becomes [`Costs`], and [`Prices`] on the
//! edges give the bound by which a [`Prover`] prunes. The best tour and a [`Tail`] both rest on it.
//! It takes only whole boards whose cells are not split.

mod costs;
mod prices;
mod prove;
mod tail;
mod ties;

pub use costs::{Arc, Costs, log2};
pub use prices::{PROVING_SHARPNESS, Prices};
pub use prove::{Event, MOST_ARCS_TO_PROVE, Prover};
pub use tail::{Tail, TailWalk};
pub use ties::symmetric_part;
