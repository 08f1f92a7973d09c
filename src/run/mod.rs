//! What every long job needs, whatever it is about: memory, randomness and shards.

pub mod memory;
mod random;
pub mod shards;

pub use memory::{filled, reserved, zeroed};
pub use random::Random;
