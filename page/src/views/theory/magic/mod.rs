//! Murray's theory of magic tours: its chapter and its tools.

mod analyse;
mod census;
mod chapter;
mod findings;
mod procedure;
mod quads;
mod regular;
mod studies;

pub use analyse::Analyser;
pub use census::CensusView;
pub use chapter::Chapter;
pub use procedure::Test;
pub use quads::QuadTable;
pub use regular::Regular;
pub use studies::{Beverley, Semiregular};
