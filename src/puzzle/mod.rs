//! Puzzles: tours of which some numbers are given.
//!
//! `engine` searches, and so settles any grid. `deduce` reasons as a person does, and so gives
//! levels and hints. `set` makes puzzles with it.

pub mod advice;
pub mod deduce;
mod engine;
pub mod link;
mod plain;
pub mod read;
pub mod set;
pub mod solve;
#[cfg(test)]
mod tests;
pub mod watch;

pub use deduce::Level;
pub use engine::MAX_CELLS;

use crate::board::{Board, Cell, Piece};
use crate::control::{Control, Outcome, Undecided};
use crate::error::{PuzzleError, Result, SearchError, refuse};
use crate::search;
use crate::tour::{Route, Tour};
use engine::{Ending, Graph};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;

/// Nearly every grid has a solution within so many steps, or none at all. If not, the fault may
/// well be the board's, which the tour finder is better at showing.
const QUICK_STEPS: u64 = 20_000;
/// So many solutions are counted one by one. More are shared among the threads.
const FEW_SOLUTIONS: u64 = 200;

/// A cell and its number, from 1.
pub type Clue = (Cell, u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub board: Board,
    pub piece: Piece,
    /// The last cell must be a move from the first. Only then is that move one of the tour's.
    pub closed: bool,
    pub clues: Vec<Clue>,
    pub through: Vec<[Cell; 2]>,
    pub avoid: Vec<[Cell; 2]>,
}

impl Puzzle {
    pub fn new(board: Board, piece: Piece, closed: bool, clues: Vec<Clue>) -> Self {
        Self { board, piece, closed, clues, through: Vec::new(), avoid: Vec::new() }
    }

    /// The ends, and a route begun, become clues. A symmetry is the caller's to honour or refuse.
    pub fn of(request: &search::Request) -> Result<Self> {
        let search::Request {
            board,
            piece,
            closed,
            start,
            end,
            begun,
            through,
            avoid,
            mut clues,
            ..
        } = request.clone();
        clues.extend(start.map(|cell| (cell, 1)));
        clues.extend(end.map(|cell| (cell, board.cell_count())));
        clues.extend(begun.into_iter().zip(1..));
        let puzzle = Self { board, piece, closed, clues, through, avoid };
        puzzle.validate().map(|()| puzzle)
    }

    pub fn with_clues(&self, clues: Vec<Clue>) -> Self {
        Self { clues, ..self.clone() }
    }

    pub fn route(&self, cells: Vec<Cell>) -> Route {
        Route { board: self.board.clone(), piece: self.piece.clone(), cells }
    }

    /// Each cell's clue, or 0.
    pub fn numbers(&self) -> Vec<u32> {
        let mut numbers = vec![0; self.board.size() as usize];
        self.clues.iter().for_each(|&(cell, number)| numbers[cell as usize] = number);
        numbers
    }

    /// Refuses clues that are not a partial numbering, and moves that are not the piece's.
    pub fn validate(&self) -> Result<()> {
        check_size(&self.board)?;
        let board = || self.board.clone();
        let is_cell = |cell: Cell| cell < self.board.size() && !self.board.is_hole(cell);
        for (place, &(cell, number)) in self.clues.iter().enumerate() {
            if !is_cell(cell) {
                refuse!(PuzzleError::ClueOffBoard { board: board(), cell, number });
            }
            if !(1..=self.board.cell_count()).contains(&number) {
                refuse!(PuzzleError::ClueOutOfRange { board: board(), cell, number, line: None });
            }
            let clashes = |other: &&Clue| (other.0 == cell) != (other.1 == number);
            match self.clues[..place].iter().find(clashes) {
                Some(&(other, _)) if other != cell => {
                    let cells = [(other, None), (cell, None)];
                    refuse!(PuzzleError::ClueRepeated { board: board(), number, cells })
                }
                Some(&(_, other)) => {
                    let numbers = [other, number];
                    refuse!(PuzzleError::TwoCluesOnCell { board: board(), cell, numbers })
                }
                None => {}
            }
        }
        for &[from, to] in self.through.iter().chain(&self.avoid) {
            if !(is_cell(from) && is_cell(to) && self.piece.connects(&self.board, from, to)) {
                refuse!(SearchError::NotAMove { route: self.route(vec![from, to]).into() });
            }
        }
        Ok(())
    }

    /// Its vertices are the board's cells in order, without the holes.
    fn graph(&self) -> Result<Graph> {
        self.validate()?;
        let vertex = |cell| vertex(&self.board, cell);
        let moves_from = |from: Cell| {
            let mut targets = Vec::new();
            self.piece.moves_from(&self.board, from, &mut targets);
            let is_avoided =
                |to| self.avoid.contains(&[from, to]) || self.avoid.contains(&[to, from]);
            targets.into_iter().filter(|&to| !is_avoided(to)).map(vertex).collect()
        };
        Ok(Graph {
            moves: self.board.cells().map(moves_from).collect(),
            closed: self.closed,
            clues: self.clues.iter().map(|&(cell, n)| (vertex(cell), n as usize - 1)).collect(),
            through: self.through.iter().map(|ends| ends.map(vertex)).collect(),
        })
    }

    /// Checks the engine's answer as a tour, and against every condition.
    fn verify(&self, cells: Vec<Cell>) -> Outcome<Tour> {
        let tour = Tour::from_solver(self.route(cells))?;
        if !self.admits(&tour) {
            return Err(Undecided::Crashed("its tour does not fit the clues".into()).into());
        }
        Ok(tour)
    }

    pub fn admits(&self, tour: &Tour) -> bool {
        let numbers = tour.numbers();
        let makes = |&[from, to]: &[Cell; 2]| {
            let apart = numbers[from as usize].abs_diff(numbers[to as usize]);
            apart == 1 || self.closed && apart + 1 == self.board.cell_count()
        };
        (tour.is_closed() || !self.closed)
            && self.clues.iter().all(|&(cell, number)| numbers[cell as usize] == number)
            && self.through.iter().all(makes)
            && !self.avoid.iter().any(makes)
    }

    /// Whether the tour finder proves that no tour has the puzzle's ends, whatever its other clues.
    fn lacks_any_tour(&self, control: &Control) -> Outcome<bool> {
        let holder = |number| self.clues.iter().find(|clue| clue.1 == number).map(|clue| clue.0);
        let request = search::Request {
            start: holder(1),
            end: holder(self.board.cell_count()),
            ..search::Request::new(self.board.clone(), self.piece.clone(), self.closed)
        };
        let answer = search::find(&request, &control.quiet());
        control.check()?;
        Ok(matches!(answer, Ok(search::Answer::None(_))))
    }
}

pub fn check_size(board: &Board) -> Result<()> {
    if board.size() > MAX_CELLS {
        refuse!(PuzzleError::TooLargeForPuzzle { board: board.plain(), limit: MAX_CELLS });
    }
    Ok(())
}

fn vertex(board: &Board, cell: Cell) -> usize {
    cell as usize - board.holes().partition_point(|&hole| hole < cell)
}

/// Gives each numbered tour that fits, checked, in an order that depends on the puzzle alone,
/// until `take` breaks.
pub fn visit(
    puzzle: &Puzzle,
    control: &Control,
    take: &mut dyn FnMut(Tour) -> ControlFlow<()>,
) -> Outcome<()> {
    // The second search begins as the first did, so it passes over what that one gave.
    let mut given: u64 = 0;
    for steps in [QUICK_STEPS, u64::MAX] {
        let mut met = 0;
        let ending = walk(puzzle, steps, control, &mut |tour| {
            met += 1;
            if met <= given { ControlFlow::Continue(()) } else { take(tour) }
        })?;
        given = met;
        if ending != Ending::OutOfSteps || given == 0 && puzzle.lacks_any_tour(control)? {
            break;
        }
    }
    Ok(())
}

/// Gives the tours that [`visit`] meets within so many steps, and says whether they are all.
pub fn visit_within(
    puzzle: &Puzzle,
    steps: u64,
    control: &Control,
    take: &mut dyn FnMut(Tour),
) -> Outcome<bool> {
    let ending = walk(puzzle, steps, control, &mut |tour| {
        take(tour);
        ControlFlow::Continue(())
    })?;
    Ok(ending == Ending::Exhausted)
}

fn walk(
    puzzle: &Puzzle,
    steps: u64,
    control: &Control,
    take: &mut dyn FnMut(Tour) -> ControlFlow<()>,
) -> Outcome<Ending> {
    let cells = Vec::from_iter(puzzle.board.cells());
    let mut fault = Ok(());
    let ending = engine::visit(&puzzle.graph()?, steps, control, &mut |path| match puzzle
        .verify(path.iter().map(|&vertex| cells[usize::from(vertex)]).collect())
    {
        Ok(tour) => take(tour),
        Err(halt) => {
            fault = Err(halt);
            ControlFlow::Break(())
        }
    })?;
    fault.map(|()| ending)
}

/// The first tours of [`visit`]: all of them, if there are fewer than `most`, which is not 0.
pub fn first(puzzle: &Puzzle, most: usize, control: &Control) -> Outcome<Vec<Tour>> {
    let mut tours = Vec::new();
    visit(puzzle, control, &mut |tour| {
        tours.push(tour);
        if tours.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(tours)
}

/// How many numbered tours fit. A tour and its reverse are two, if both do.
pub fn count(puzzle: &Puzzle, control: &Control) -> Outcome<u64> {
    control.stage("Counting the solutions");
    match first(puzzle, FEW_SOLUTIONS as usize, control)?.len() as u64 {
        FEW_SOLUTIONS => engine::count(&puzzle.graph()?, control),
        few => Ok(few),
    }
}
