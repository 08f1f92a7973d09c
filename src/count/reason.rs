//! Why a count is 0.

use super::{Family, Request};
use crate::board::Board;
use crate::question::{Turn, Value};
use crate::run::{Control, Outcome};
use crate::search::{self, Answer, Obstruction};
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
    ValuesUnmet(Vec<Value>),
    BoardLacksSymmetry(Turn),
    /// No path meets the conditions, but a circuit does.
    OnlyClosedTours,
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

    /// Of a count of paths: becomes [`Self::OnlyClosedTours`] if a circuit is soon found. Only a
    /// symmetry, a move to make or a measure can be met by the closing move.
    pub(super) fn or_only_closed(self, request: &Request, control: &Control) -> Outcome<Self> {
        let mut circuits = request.question.as_circuit();
        if request.families == [Family::Symmetric] {
            circuits.symmetry.get_or_insert(Turn::Half);
        }
        let has_moves = !circuits.through.is_empty() || !circuits.through_one_way.is_empty();
        let may_differ = circuits.symmetry.is_some() || has_moves || !circuits.with.is_empty();
        if !request.question.closed
            && may_differ
            && let Some(Answer::Found { .. }) = search::find_briefly(&circuits, control)?
        {
            return Ok(Self::OnlyClosedTours);
        }
        Ok(self)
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
