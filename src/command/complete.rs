//! `magic complete`.

use super::report::{AnyReason, TourObject, reports};
use super::{Command, File, Operand, Spec};
use crate::board::Board;
use crate::error::{Result, refuse};
use crate::magic::MagicError;
use crate::magic::complete::{Completions, Request};
use crate::notation::{self, Clues, GridEntry, Hints};
use crate::options::Options;
use crate::run::{Control, Outcome, Task};

pub struct Complete(Request);

reports! {
    pub struct Completed {
        /// Even a single one comes in a list, since the asker cannot know how many there will be.
        tours: Vec<TourObject>,
        #[serde(flatten)]
        reason: AnyReason,
        /// Those that the reason names.
        #[serde(skip_serializing_if = "Option::is_none")]
        cells: Option<Vec<Vec<u32>>>,
    }
}

/// In reading order, with 0 for a blank. A repeated number stays, to be named in the answer.
fn numbers_of(Clues { board, entries, .. }: Clues) -> Result<Vec<u32>> {
    if board.plain() != Board::chess() {
        refuse!(MagicError::CompletionOnOtherBoard { board });
    }
    if let Some(&hole) = board.holes().first() {
        refuse!(MagicError::CompletionWithHole { hole });
    }
    if board.wraps() != 0 {
        refuse!(MagicError::CompletionWithWrapping);
    }
    let mut numbers = vec![0; board.size() as usize];
    for GridEntry { cell, number: again, .. } in entries {
        let first = std::mem::replace(&mut numbers[cell as usize], again);
        if first != 0 {
            refuse!(MagicError::CompletionWithRevisit { cell, first, again });
        }
    }
    Ok(numbers)
}

impl Task for Complete {
    type Answer = Completions;

    fn run(&self, control: &Control) -> Outcome<Completions> {
        self.0.run(control)
    }
}

impl Command for Complete {
    type Report = Completed;

    fn spec() -> Spec {
        Spec {
            name: "magic complete",
            about: "Find every magic knight's tour that fits a partly numbered 8×8 grid, or prove \
                    that none does",
            operand: Operand::File(
                "A file of 8 lines of 8 cells, each a number or a dot for a blank, or - for \
                 standard input",
            ),
            verb: None,
            parameters: Vec::new(),
        }
    }

    fn read(_: &Options, file: File) -> Result<Self> {
        let clues = notation::read_clues(&file()?, &Hints::default())?;
        Ok(Self(Request { numbers: numbers_of(clues)? }))
    }

    fn report(&self, Completions { tours, reason, lit }: Completions) -> Completed {
        let cells = || lit.iter().map(|&cell| Board::chess().coords(cell)).collect();
        Completed {
            tours: tours.into_iter().map(TourObject::from).collect(),
            reason: AnyReason::of(reason.as_ref(), |reason| reason.kind()),
            cells: reason.is_some().then(cells),
        }
    }
}
