//! How a search found its tour, or why it was refused.

use crate::question::{End, Turn};
use crate::search::Method;
use std::fmt;

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::First => "start",
            Self::Last => "end",
        })
    }
}

impl Turn {
    pub fn title(self) -> &'static str {
        match self {
            Self::Half => "half turn",
            Self::Quarter => "quarter turn",
            Self::Mirror => "reflection in a median",
            Self::Eulerian => "Eulerian half turn",
            Self::Bergholtian => "Bergholtian half turn",
        }
    }
}

/// A sentence.
impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OnlyWay => "There is only one way.",
            Self::JoinedBlocks => {
                "Built from tours of a few small blocks, each joined to its neighbour at a corner."
            }
            Self::GrayCode => "Built as the reflected Gray code over a basis of the piece's moves.",
            Self::JoinedGrayCodes => {
                "Built from reflected Gray codes over a basis of the piece's moves, on half the \
                 remaining cube at a time."
            }
            Self::ShuffledQueue => {
                "Found by always moving to the first cell within reach in a shuffled queue, and \
                 turning the path at dead ends."
            }
            Self::MergedCircuits => {
                "Found by covering the board with circuits and merging them into one."
            }
            Self::ExactSearch => {
                "Found by exact search, with a SAT solver that rules out short circuits as it \
                 meets them."
            }
            Self::Branching => "Found by trying each move in turn, and following what it forces.",
            Self::Clues => "Found by narrowing down the cells that each number can have.",
            Self::Patched => "Found by laying parts of another tour anew, and by exact search.",
            Self::FoldedBoard(turn) => {
                let turn = turn.title();
                return write!(f, "Found on the board folded by the {turn}, and unfolded.");
            }
        })
    }
}
