//! What the tasks on {0,1}^k say: why there is no tour, how backtracking went, and the stages of
//! doubling.

use crate::search::cube::{Obstacle, Remark, Stage, Step, Stop};
use crate::words::{counted, thousands};
use std::fmt;

pub fn clause(obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::LeapDoesNotFit { piece, dimensions: k, needed } => {
            format!(
                "a move of the {} must change {needed} coordinates, and 2^{k} has only {k}",
                piece.title()
            )
        }
        Obstacle::EvenMoves { piece, dimensions: k } => format!(
            "every move of the {} on 2^{k} changes an even number of coordinates, so it never \
             leaves its colour",
            piece.title()
        ),
        Obstacle::OppositeCorners { piece, dimensions: k } => format!(
            "the only move of the {} on 2^{k} changes all {k} coordinates, so it can only go to \
             and fro between opposite corners",
            piece.title()
        ),
    }
}

/// A sentence.
impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sentence = clause(self);
        sentence[..1].make_ascii_uppercase();
        write!(f, "{sentence}.")
    }
}

/// One or two sentences.
impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoTour(ref obstacle) => obstacle.fmt(f),
            Self::Listed { tours, steps, stop, is_beyond_paper } => {
                let ending = match stop {
                    Stop::Enough => "",
                    Stop::NoMore => ", and there are no more",
                    Stop::StepLimit => ", which is the limit",
                };
                let tours = counted(tours, "closed tour");
                let steps = counted(steps as usize, "step");
                write!(f, "Found {tours} in {steps}{ending}.")?;
                if is_beyond_paper {
                    f.write_str(
                        " The paper's program cannot finish this case: it takes back its last \
                         move whenever it makes it, and the others reach only half the cube.",
                    )?;
                }
                Ok(())
            }
        }
    }
}

impl Stage {
    pub fn title(&self) -> &'static str {
        match self.step {
            Step::Tour => "The tour",
            Step::TwoCopies => "Two copies",
            Step::Switch { .. } => "Switch",
            Step::Reverse => "Reverse",
            Step::Join => "Join",
        }
    }

    pub fn text(&self) -> String {
        let cells = self.route.cells.len();
        let k = self.route.board.sides().len();
        match self.step {
            Step::Tour => format!(
                "The {} has this closed tour of the {} cells of 2^{k}.",
                self.route.piece.title(),
                thousands(cells)
            ),
            Step::TwoCopies => {
                "Add a coordinate on the right: 0 in one copy of the tour and 1 in another. \
                 Together they cover two opposite faces, and so every cell, of the larger cube."
                    .into()
            }
            Step::Switch { coordinates } => format!(
                "{} Counting the new coordinate, each cell differs from its twin in {}: one move.",
                switch(coordinates),
                coordinates + 1
            ),
            Step::Reverse => {
                "Run the second copy backwards. It now starts at the twin of the first copy's \
                 end, and ends at the twin of its start."
                    .into()
            }
            Step::Join => {
                let word = |index: usize| format!("{:0k$b}", self.route.cells[index]);
                format!(
                    "One move leads across from {} to {}, and another back from {} to {}. The \
                     result is a closed tour of the {} cells of 2^{k}.",
                    word(cells / 2 - 1),
                    word(cells / 2),
                    word(cells - 1),
                    word(0),
                    thousands(cells)
                )
            }
        }
    }
}

fn switch(coordinates: u32) -> String {
    let which = match coordinates {
        0 => return "A move changes one coordinate, so there is nothing to switch.".into(),
        1 => "coordinate".into(),
        count => format!("{count} coordinates"),
    };
    format!("Switch the first {which} of the second copy. A reflection keeps every move legal.")
}
