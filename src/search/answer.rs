//! What a search answers.

use super::Obstruction;
use crate::board::Cell;
use crate::question::{Question, Turn};
use crate::run::{Control, Outcome};
use crate::tour::Tour;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Found { tour: Tour, method: Method },
    None(Obstruction),
}

/// How a tour was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    /// The board has one cell, or two.
    OnlyWay,
    JoinedBlocks,
    GrayCode,
    /// One on each of ever smaller subcubes, to reach a fixed end.
    JoinedGrayCodes,
    ShuffledQueue,
    MergedCircuits,
    ExactSearch,
    FoldedBoard(Turn),
    Branching,
    Clues,
    /// To the values of its measures.
    Patched,
}

impl Method {
    pub fn kind(&self) -> &'static str {
        self.into()
    }
}

/// The only way to a found answer: the cells are checked as a tour, and against the question.
pub(super) fn accept(
    question: &Question,
    cells: Vec<Cell>,
    method: Method,
    control: &Control,
) -> Outcome<Answer> {
    control.check()?;
    control.stage("Checking the tour");
    Ok(Answer::Found { tour: question.verify(cells)?, method })
}
