//! Euclidean tours in many dimensions, after Di Pietro and Ripà, "Euclidean tours in fairy chess".
//!
//! On {0,1}^k a cell is a binary word, first coordinate leftmost, and a move of squared length d is
//! a mask of d bits. The tasks here take their piece under the Euclidean rule, whichever rule it
//! comes with.

mod backtrack;
mod basis;
mod double;
pub(super) mod gray;
mod locate;
#[cfg(test)]
mod tests;
pub mod words;

pub use backtrack::{Backtrack, Backtracked, Remark, Stop, backtrack};
pub use double::{Double, Stage, Step, double};
pub use locate::{Locate, Located, Query, locate};

use crate::board::{Board, Cell, Piece};
use crate::error::{Result, refuse};
use crate::run::Random;
use crate::search::SearchError;
use crate::tour::Route;
use basis::Basis;
use serde::{Deserialize, Serialize};

/// What can be asked about a cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Locate,
    Backtrack,
    Double,
}

impl Task {
    pub fn max_dimensions(self) -> u32 {
        match self {
            Self::Locate => Locate::MAX_DIMENSIONS,
            Self::Backtrack => Backtrack::MAX_DIMENSIONS,
            Self::Double => Double::MAX_DIMENSIONS,
        }
    }
}

/// Why a piece's moves do not span a cube. If they do, there is a closed tour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Obstacle {
    /// Its shortest move changes `needed` coordinates.
    LeapDoesNotFit { piece: Piece, dimensions: u32, needed: u32 },
    /// Every move changes an even number of coordinates.
    EvenMoves { piece: Piece, dimensions: u32 },
    /// The only move changes them all.
    OppositeCorners { piece: Piece, dimensions: u32 },
}

impl Obstacle {
    pub fn kind(&self) -> &'static str {
        self.into()
    }
}

/// A Euclidean piece on {0,1}^k, which may be too large to be a [`Board`].
struct Cube {
    k: u32,
    piece: Piece,
    /// How many coordinates each leap that fits changes.
    weights: Vec<u32>,
}

impl Cube {
    fn new(k: u32, piece: &Piece) -> Self {
        let weights = piece.squared_lengths().filter(|&weight| weight <= k).collect();
        Self { k, piece: piece.clone().with_euclidean(true), weights }
    }

    fn for_task(task: Task, dimensions: u32, piece: &Piece) -> Result<Self> {
        if !(1..=task.max_dimensions()).contains(&dimensions) {
            refuse!(SearchError::DimensionsOutOfRange { task, dimensions });
        }
        Ok(Self::new(dimensions, piece))
    }

    fn obstacle(&self) -> Option<Obstacle> {
        let dimensions = self.k;
        let piece = self.piece.clone();
        if self.weights.is_empty() {
            let needed = piece.squared_lengths().min()?;
            Some(Obstacle::LeapDoesNotFit { piece, dimensions, needed })
        } else if self.weights.iter().all(|weight| weight % 2 == 0) {
            Some(Obstacle::EvenMoves { piece, dimensions })
        } else if dimensions > 1 && self.weights.iter().all(|&weight| weight == dimensions) {
            Some(Obstacle::OppositeCorners { piece, dimensions })
        } else {
            None
        }
    }

    /// The basis of the tour that [`crate::search::find`] gives for this seed.
    fn basis(&self, seed: u32) -> Basis {
        Basis::for_tour(self.k, &self.weights, None, &mut Random::new(seed))
    }

    fn connects(&self, from: u64, to: u64) -> bool {
        self.weights.contains(&(from ^ to).count_ones())
    }

    fn word(&self, cell: u64) -> String {
        format!("{cell:0width$b}", width = self.k as usize)
    }

    fn route(&self, cells: Vec<Cell>) -> Result<Route> {
        Ok(Route { board: Board::new(vec![2; self.k as usize])?, piece: self.piece.clone(), cells })
    }
}
