//! Checkpoint paths, as a player sees them who draws one line from the start. At each cell, every
//! turn but one leads to a [`Snag`]. The level says how far a wrong turn may run before it does.

mod set;
mod walk;

pub(super) use set::marked_out;

use super::Level;
use crate::board::Cell;
use crate::graph::numbering::Grid;
use serde::{Deserialize, Serialize};
use walk::Walk;

/// What shows that a line cannot be finished. Checkpoints are named by their turns, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Snag {
    /// It has come to one checkpoint while another was `due`.
    OutOfTurn { reached: u32, due: u32 },
    /// It has come to the last checkpoint, and cells are left.
    EndsEarly,
    /// A free cell has no way in and out again, or no stretch between checkpoints can take it in.
    Strands(Cell),
    /// This checkpoint cannot be reached in its turn.
    Blocks(u32),
    /// Nothing shows yet, but every way on soon meets one of the others.
    Soon,
    /// No short argument shows one.
    Unseen,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WrongTurn {
    pub cell: Cell,
    pub snag: Snag,
}

impl Level {
    /// The most cells that are entered, over all its branches, in seeing that a turn is wrong.
    fn foresight(self) -> u32 {
        match self {
            Self::Easy => 3,
            Self::Medium => 15,
            Self::Hard => 120,
        }
    }
}

/// Of a grid whose one solution is this path of vertices.
pub(super) fn level(grid: &Grid, path: &[usize]) -> Level {
    let is_enough = |level: &Level| Walk::new(grid).foresees(path, level.foresight());
    [Level::Easy, Level::Medium].into_iter().find(is_enough).unwrap_or(Level::Hard)
}

/// The other cells to which the line could go, in the place of its last. The plainest come first.
pub(super) fn wrong_turns(grid: &Grid, line: &[usize]) -> Vec<WrongTurn> {
    let [ref drawn @ .., right] = *line else { return Vec::new() };
    let Some(&head) = drawn.last() else { return Vec::new() };
    let mut walk = Walk::new(grid);
    drawn.iter().for_each(|&vertex| walk.enter(vertex));
    let mut turns = Vec::new();
    for vertex in walk.turns_from(head).into_iter().filter(|&vertex| vertex != right) {
        let snag = match walk.snag_on(vertex) {
            Some(snag) => snag,
            None if walk.refutes(vertex, Level::Hard.foresight()) => Snag::Soon,
            None => Snag::Unseen,
        };
        turns.push(WrongTurn { cell: grid.cells[vertex], snag });
    }
    turns.sort_by_key(|turn| matches!(turn.snag, Snag::Soon | Snag::Unseen));
    turns
}
