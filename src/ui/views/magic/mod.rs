//! Murray's theory of magic tours: its chapter and its tools.

mod analyse;
mod catalogue;
mod census;
mod chapter;
mod find;
mod findings;
mod procedure;
mod quads;
mod regular;
mod report;
mod semi;
mod studies;

pub use analyse::Analyser;
pub use catalogue::Catalogue;
pub use census::CensusView;
pub use chapter::Chapter;
pub use find::Finder;
pub use procedure::Test;
pub use quads::QuadTable;
pub use regular::Regular;
pub use semi::OtherBoards;
pub use studies::{Beverley, Semiregular};
