//! The longest path that never crosses itself: ever wider [`sweep`]s, and on a small board a
//! [`backtrack`] that proves what the first of them found.

use super::graph::Graph;
use super::{Search, backtrack, sweep};
use crate::board::{Cell, Symmetry};
use crate::error::refuse;
use crate::graph::crossers::crossers;
use crate::question::Question;
use crate::records::{Ending, RecordError};
use crate::run::Outcome;

/// The first sweep keeps this many drawings, and each later one half as many again.
const FIRST_WIDTH: u64 = 64;
/// Drawings kept, over all the cells, by the widest sweep at the usual effort; and by any, for
/// which its history takes 400 MB.
const DRAWINGS: u64 = 5_000_000;
const MOST_DRAWINGS: u64 = 100_000_000;
/// A sweep this wide finds nearly every optimum on a board small enough to be backtracked.
const WIDTH_BEFORE_BACKTRACKING: u64 = 2000;
/// Enough for the knight on the chessboard.
const BACKTRACKING_STEPS: u64 = 600_000_000;
/// How a cell is weighed against the moves that are left uncrossed. None is best on every board,
/// so the sweeps take them in turn.
const WORTHS: [u32; 3] = [4, 3, 5];

impl Search<'_> {
    pub(super) fn uncrossed(&mut self) -> Outcome<Ending> {
        let Self { graph, request, control, .. } = *self;
        let is_closed = request.question.closed;
        let effort = u64::from(request.budget.effort);
        // The sweep's frontier is as long as a rank, so a wide board is turned.
        let turn = request.question.board.flat().is_some_and(|(ranks, files)| files > ranks);
        let turn = turn.then_some(Symmetry::TRANSPOSE);
        let question = &request.question;
        let board = turn.map_or(question.board.clone(), |turn| turn.board(&question.board));
        let on_its_side = Question { board: board.clone(), ..question.clone() };
        let turned = turn.map(|_| Graph::new(&on_its_side, control));
        let turned = turned.transpose()?;
        let graph = turned.as_ref().unwrap_or(graph);
        let turned_back = |cells: Vec<Cell>| -> Vec<Cell> {
            cells
                .into_iter()
                .map(|cell| turn.map_or(cell, |turn| turn.cell(&board, cell)))
                .collect()
        };
        let is_crowded = |cell| graph.neighbours(cell).len() > sweep::MAX_ONWARD;
        if graph.moves.len() > sweep::MAX_MOVES || board.cells().any(is_crowded) {
            refuse!(RecordError::TooManyMovesToUncross {
                most: sweep::MAX_MOVES,
                at_a_cell: sweep::MAX_ONWARD
            });
        }
        let crossers = crossers(&graph.moves, &board, control)?;
        let widest = (DRAWINGS * effort).min(MOST_DRAWINGS) / graph.len() as u64;
        let widest = widest.min(sweep::MAX_WIDTH as u64);
        let mut may_backtrack = graph.len() <= backtrack::MAX_CELLS;
        let mut width = FIRST_WIDTH;
        loop {
            if let Some(ending) = self.tracker.ending() {
                return Ok(ending);
            }
            let is_exhaustive = if may_backtrack && width > WIDTH_BEFORE_BACKTRACKING {
                may_backtrack = false;
                control.stage("Trying every path");
                let images =
                    |each: Symmetry| (0..board.size()).map(|c| each.cell(&board, c)).collect();
                let task = backtrack::Task {
                    symmetries: Symmetry::of(&board).map(images).collect(),
                    is_closed,
                    to_beat: self.cells(),
                    most_steps: BACKTRACKING_STEPS * effort,
                };
                let tried = backtrack::backtrack(graph, &crossers, &task, control)?;
                self.tracker.round += 1;
                self.offer(turned_back(tried.path))?;
                tried.is_exhaustive
            } else if width <= widest {
                control.stage("Sweeping the board");
                let worth = WORTHS[self.tracker.round.wrapping_add(request.seed) as usize % 3];
                let swept =
                    sweep::sweep(graph, &crossers, is_closed, width as usize, worth, control)?;
                self.tracker.round += 1;
                self.offer(turned_back(in_order(&swept.moves, graph.len())))?;
                width += width / 2;
                swept.is_exhaustive
            } else {
                return Ok(Ending::BudgetSpent);
            };
            if is_exhaustive {
                let is_met = self.tracker.ending() == Some(Ending::BoundMet);
                return Ok(if is_met { Ending::BoundMet } else { Ending::SearchedEverything });
            }
        }
    }
}

/// The cells along moves that make one path, or one circuit.
fn in_order(moves: &[[Cell; 2]], size: usize) -> Vec<Cell> {
    let mut neighbours = vec![Vec::new(); size];
    for &[a, b] in moves {
        neighbours[a as usize].push(b);
        neighbours[b as usize].push(a);
    }
    let with = |count| neighbours.iter().position(|cells| cells.len() == count);
    let mut cells = Vec::from_iter(with(1).or(with(2)).map(|first| first as Cell));
    while let Some(&last) = cells.last() {
        let is_new = |next: &&Cell| **next != cells[0] && cells.iter().nth_back(1) != Some(next);
        let Some(&next) = neighbours[last as usize].iter().find(is_new) else { break };
        cells.push(next);
    }
    cells
}
