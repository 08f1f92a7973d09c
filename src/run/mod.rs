//! What every long job needs, whatever it is about: cancellation, progress, memory, randomness and
//! shards.

mod control;
pub mod memory;
mod outcome;
mod progress;
mod random;
pub mod shards;

pub use control::{Control, Task, signal};
pub use memory::{filled, reserved, zeroed};
pub use outcome::{Halt, Outcome, Undecided};
pub use progress::{Packed, Progress, Standing, following};
pub use random::{Random, scrambled};
