//! What a search answers, and the check that every tour passes on its way out.

use super::{Obstruction, Request, Turn};
use crate::board::Cell;
use crate::control::{Control, Outcome, Undecided};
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
}

impl Method {
    pub fn kind(&self) -> &'static str {
        self.into()
    }
}

impl Request {
    /// [`Self::verify`], as a stage of its own.
    pub(super) fn accept(
        &self,
        cells: Vec<Cell>,
        method: Method,
        control: &Control,
    ) -> Outcome<Answer> {
        control.check()?;
        control.stage("Checking the tour");
        self.verify(cells, method)
    }

    /// The only way to a found answer: the cells are checked as a tour, and against the request.
    pub(super) fn verify(&self, cells: Vec<Cell>, method: Method) -> Outcome<Answer> {
        let tour = Tour::from_solver(self.route(cells))?;
        let has_ends = self.start.is_none_or(|start| tour.cells.first() == Some(&start))
            && self.end.is_none_or(|end| tour.cells.last() == Some(&end));
        if !has_ends || self.closed && !tour.is_closed() {
            return Err(Undecided::Crashed("its tour has the wrong ends".into()).into());
        }
        let has_symmetry = self.symmetry.is_none_or(|turn| turn.keeps(&tour));
        if !has_symmetry || !tour.cells.starts_with(&self.begun) {
            let fault = "its tour leaves the route begun, or lacks the symmetry";
            return Err(Undecided::Crashed(fault.into()).into());
        }
        if !self.keeps_to_its_moves(&tour) {
            return Err(Undecided::Crashed("its tour has the wrong moves".into()).into());
        }
        Ok(Answer::Found { tour, method })
    }

    /// A tour that need not be closed may happen to close by a move that is to be avoided.
    pub(crate) fn keeps_to_its_moves(&self, tour: &Tour) -> bool {
        let steps = tour.cells.len() - usize::from(!self.closed);
        self.through.iter().all(|wanted| tour.moves().any(|made| made == *wanted))
            && (self.avoid.is_empty() || tour.moves().take(steps).all(|m| !self.avoid.contains(&m)))
    }
}
