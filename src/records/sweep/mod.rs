//! The path or circuit that gains most, by a sweep over the cells in order. What it gains is for the
//! [`Turn`]s to say: its length if it never crosses itself, or its crossings.
//!
//! What is drawn so far casts a *shadow* on the later cells. [`Bands`] of files bound what a shadow
//! can still gain, and the sweep of the [`whole`] board keeps only the drawings that may be best.

mod band;
mod strands;
mod whole;

pub use band::{Bands, HOPELESS};
pub use whole::{Aim, sweep};

use crate::board::Cell;
use std::hash::Hash;

/// One cell's turn, on the whole board or in a band. A cell outside the band may have any moves.
pub trait Turn: Send + Sync {
    type Shadow: Copy + Default + Eq + Hash + Send + Sync;

    /// As much of a shadow on the cell as matters to the band.
    fn seen(&self, shadow: Self::Shadow) -> Self::Shadow;

    /// Visits every way past the cell that spends at most so many of the path's ends.
    fn pass(&self, shadow: Self::Shadow, stops: u8, visit: impl FnMut(Passage<Self::Shadow>));

    /// Whether just one move has reached the cell.
    fn arrives(&self, shadow: Self::Shadow) -> bool;

    /// The cell that one of the onward moves leads to, and whether just one move has reached that.
    fn target(&self, place: u8, shadow: Self::Shadow) -> (Cell, bool);

    /// Whether the drawing may be finished at this cell, when it casts this shadow.
    fn may_finish(&self, shadow: Self::Shadow) -> bool;

    /// Among drawings with one bound, those with the least of this go on.
    fn burden(shadow: Self::Shadow, gain: i16) -> i16;
}

/// One way to take a shadow past a cell.
#[derive(Clone, Copy)]
pub struct Passage<Shadow> {
    pub shadow: Shadow,
    /// In halves, since two bands may share a move or a crossing.
    pub gain: i16,
    /// How many of the path's two ends it spends.
    pub stops: u8,
    /// Places among the cell's onward moves.
    pub moves: [Option<u8>; 2],
}
