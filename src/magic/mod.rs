//! Magic tours, after H. J. R. Murray as edited by G. P. Jelliss.

pub mod analysis;
pub mod boards;
pub mod catalogue;
pub mod census;
pub mod complete;
mod error;
pub mod exact;
pub mod forms;
mod lines;
mod links;
pub mod matrix;
mod quad;
mod quarte;
pub mod regular;
pub mod report;
pub mod semi;
mod words;
pub mod workshop;

pub use error::{MagicCountLimit, MagicError};
pub use forms::Entry;
pub use lines::{Diagonals, Grade, Line, LineName, Sums, WrongSum};
pub use quarte::QuarteKind;

/// The places of a word's ones, ascending.
#[inline]
fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

/// The cells of the chessboard that are a knight's move from one, as a set in reading order.
fn knight_moves(cell: usize) -> u64 {
    const FROM_C6: u64 = 0x0a_11_00_11_0a;
    let files = ((0x1f_u64 << (cell % 8) >> 2) & 0xff) * 0x0101_0101_0101_0101;
    files & if cell < 18 { FROM_C6 >> (18 - cell) } else { FROM_C6 << (cell - 18) }
}
