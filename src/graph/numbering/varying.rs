//! Where the solutions differ. They may be too many to visit, so each cell is asked in turn whether
//! it can hold another number than it has in the first.

use super::state::{Choice, State};
use super::tree::{Aim, Tree};
use super::{Ending, Grid, visit_from};
use crate::run::Control;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

pub struct Varying {
    pub cells: BTreeSet<usize>,
    /// Whether every other cell is proved to have the same number in all solutions.
    pub is_complete: bool,
}

impl Varying {
    /// If these are all the solutions.
    pub fn among(solutions: &[Vec<u16>]) -> Self {
        let cells = solutions.iter().flat_map(|other| differences(&solutions[0], other));
        Self { cells: cells.collect(), is_complete: true }
    }
}

fn differences(first: &[u16], other: &[u16]) -> impl Iterator<Item = usize> {
    let pairs = first.iter().zip(other).filter(|(ours, theirs)| ours != theirs);
    pairs.map(|(&cell, _)| usize::from(cell))
}

pub fn search<const W: usize>(
    grid: &Grid,
    solutions: &[Vec<u16>],
    steps: u64,
    control: &Control,
) -> Varying {
    let first = &solutions[0];
    let mut cells = Varying::among(solutions).cells;
    let Ok(mut root) = State::<W>::new(grid) else {
        return Varying { cells, is_complete: false };
    };
    let mut tree = Tree::new(&root, Aim::Settle);
    for (number, cell) in first.iter().copied().map(usize::from).enumerate() {
        if cells.contains(&cell) || root.slots[cell].numbers.len() == 1 {
            continue;
        }
        let as_in_first = Choice::Number { cell, number };
        let mut otherwise = root.clone();
        let mut ending = Ok(Ending::Exhausted);
        if otherwise.decide(as_in_first, false).is_ok() && otherwise.has_matching() {
            tree.restart(&otherwise);
            ending = visit_from(&otherwise, &mut tree, steps, control, &mut |other| {
                cells.extend(differences(first, other));
                ControlFlow::Break(())
            });
        }
        match ending {
            Ok(Ending::Stopped) => {}
            // It is true of a solution, so it cannot clash.
            Ok(Ending::Exhausted) => _ = root.decide(as_in_first, true),
            Ok(Ending::OutOfSteps) | Err(_) => return Varying { cells, is_complete: false },
        }
    }
    Varying { cells, is_complete: true }
}
