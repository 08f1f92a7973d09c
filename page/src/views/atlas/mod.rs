//! The section Atlas: the historic tours, the magic tours of the chessboard, and the records.

mod catalogue;
mod computed;
mod historic;
mod leapers;
mod records;
mod verse;

pub use catalogue::Catalogue;
pub use historic::Timeline;
pub use records::Records;
