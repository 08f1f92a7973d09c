//! The user's own tours: opening, keeping and comparing them.

mod compare;
mod inbox;
mod library;
mod open;
mod store;

pub use compare::Comparer;
pub use inbox::listen;
pub use library::Library;
pub use open::Open;
