//! Every magic knight's tour of the chessboard that fits a partly numbered grid, by the [`exact`]
//! search.

mod givens;
#[cfg(test)]
mod tests;

pub use givens::{Given, NoCompletion};

use super::exact::{self, Node, Rules};
use crate::board::Cell;
use crate::error::{Result, refuse};
use crate::magic::MagicError;
use crate::run::{Control, Outcome};
use crate::tour::Tour;
use serde::{Deserialize, Serialize};
use std::sync::{Mutex, PoisonError};

/// How many roots the threads share. Subtrees differ widely in size, so there are many for each
/// thread.
const ROOTS: usize = 2048;

/// A narrow tree may never have that many nodes at once.
const MOST_LEVELS: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The 64 cells in reading order, with 0 for a blank.
    pub numbers: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Completions {
    /// In the order of their cells.
    pub tours: Vec<Tour>,
    /// Why there are none.
    pub reason: Option<NoCompletion>,
    /// The cells that the reason is about.
    pub lit: Vec<Cell>,
}

/// Each completion also goes to the control when it is met.
pub fn complete(request: &Request, control: &Control) -> Outcome<Completions> {
    let numbers = request.grid()?;
    if let Some(reason) = givens::contradiction(&numbers) {
        return Ok(Completions { tours: Vec::new(), reason: Some(reason), lit: reason.cells() });
    }
    control.check()?;
    control.stage("Trying every way to fill the grid");
    let givens =
        (0..).zip(numbers).filter(|given| given.1 > 0).map(|(cell, number)| (number - 1, cell));
    let finds = Mutex::new(Vec::new());
    let found = |cells: [u8; 64]| {
        // The search may have read the tour backwards. An empty grid takes it both ways.
        for cells in [cells, std::array::from_fn(|i| cells[63 - i])] {
            if givens.clone().all(|(number, cell)| cells[usize::from(number)] == cell) {
                let tour = exact::checked(cells).inspect(|tour| tour.announce(control));
                finds.lock().unwrap_or_else(PoisonError::into_inner).push(tour);
            }
        }
    };
    let rules = Rules::default();
    let mut roots = Vec::from_iter(Node::given(givens.clone()));
    for _ in 0..MOST_LEVELS {
        if roots.len() < ROOTS {
            roots = exact::expand(roots, &rules, &found);
        }
    }
    exact::search(
        roots.len() as u64,
        &|index| Some(roots[index as usize]),
        &rules,
        control,
        &found,
    )?;
    let mut tours: Vec<Tour> = finds
        .into_inner()
        .unwrap_or_else(PoisonError::into_inner)
        .into_iter()
        .collect::<Outcome<_>>()?;
    tours.sort_by(|a, b| a.cells.cmp(&b.cells));
    let reason = tours.is_empty().then_some(NoCompletion::Exhausted);
    Ok(Completions { tours, reason, lit: Vec::new() })
}

impl Request {
    fn grid(&self) -> Result<[u8; 64]> {
        if self.numbers.len() != 64 {
            refuse!(MagicError::CompletionOfWrongSize { cells: self.numbers.len() });
        }
        if let Some((cell, &number)) = (0..).zip(&self.numbers).find(|given| *given.1 > 64) {
            refuse!(MagicError::CompletionNumberTooGreat { cell, number });
        }
        Ok(std::array::from_fn(|cell| self.numbers[cell] as u8))
    }
}
