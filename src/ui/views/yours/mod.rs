//! The user's own tours: opening them and keeping them.

mod inbox;
mod library;
mod open;
mod store;

pub use inbox::listen;
pub use library::Library;
pub use open::Open;
