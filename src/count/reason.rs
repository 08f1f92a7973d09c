//! Why a count is 0.

use crate::board::Board;
use crate::search::{Obstruction, Turn};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    /// One of the finder's arguments applies. The board gives the cells their names.
    RuledOut {
        obstruction: Box<Obstruction>,
        board: Box<Board>,
    },
    /// An engine followed every choice of moves.
    SweepExhausted,
    CluesUnmet,
    BoardLacksSymmetry(Turn),
    /// The turn cannot reverse a path.
    OnlyClosedTours(Turn),
    /// This and the rest are of the knight on 4×n.
    ClosedOnFourRanks,
    SingleFile,
    TwoFiles,
    FourByFour,
    SymmetricNeedsOddFiles,
    SquaresAndDiamondsNeedBlocks,
}

impl Eq for Reason {}

impl Reason {
    pub fn ruled_out(obstruction: Obstruction, board: Board) -> Self {
        Self::RuledOut { obstruction: Box::new(obstruction), board: Box::new(board) }
    }

    /// Without the lists of cells, which over a long range would far outweigh the counts.
    pub(super) fn brief(mut self) -> Self {
        if let Self::RuledOut { obstruction, .. } = &mut self {
            obstruction.lit = Vec::new();
            obstruction.contrast = Vec::new();
            obstruction.other_parts = Vec::new();
        }
        self
    }

    /// The same as the finder's, where its argument is used.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::RuledOut { obstruction, .. } => obstruction.kind(),
            other => other.into(),
        }
    }
}
