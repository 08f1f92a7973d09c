//! One connected part of the board, with the board's shorter side across, since a shadow is as long
//! as a few ranks.

use super::super::graph::Graph;
use super::backtrack::{Backtracker, MOST_MOVES};
use super::window::Window;
use crate::board::{Board, Cell, Symmetry};
use crate::error::refuse;
use crate::graph::crossers::crossers;
use crate::question::Question;
use crate::records::RecordError;
use crate::run::{Control, Outcome};

/// The widest shadow, in words.
pub const MOST_WORDS: usize = 96;
const MOST_MOVES_AT_A_CELL: usize = u8::MAX as usize;

pub struct Part {
    /// Every other cell is a hole.
    board: Board,
    is_closed: bool,
    is_turned: bool,
    graph: Graph,
    crossers: Vec<Vec<u32>>,
}

impl Part {
    pub fn new(question: &Question, cells: &[Cell], control: &Control) -> Outcome<Self> {
        let mut board = question.board.clone();
        // A rider needs the cells that it passes over.
        if !question.piece.has_rides() {
            let holes = (0..board.size()).filter(|cell| !cells.contains(cell));
            board = board.clone().with_holes(holes.collect())?;
        }
        let is_turned =
            board.has_squares() && board.flat().is_some_and(|(ranks, files)| files > ranks);
        if is_turned {
            board = Symmetry::TRANSPOSE.board(&board);
        }
        let graph = Graph::new(&Question { board: board.clone(), ..question.clone() }, control)?;
        let is_crowded = |cell| graph.neighbours(cell).len() > MOST_MOVES_AT_A_CELL;
        if Window::new(&graph, &[]).bits() > 64 * MOST_WORDS || board.cells().any(is_crowded) {
            refuse!(RecordError::TooManyMovesToUncross {
                most: 64 * MOST_WORDS,
                at_a_cell: MOST_MOVES_AT_A_CELL
            });
        }
        let crossers = crossers(&graph.moves, &board, control)?;
        Ok(Self { board, is_closed: question.closed, is_turned, graph, crossers })
    }

    pub fn files(&self) -> u32 {
        self.board.sides()[1]
    }

    pub fn window(&self) -> Window<'_> {
        Window::new(&self.graph, &self.crossers)
    }

    pub fn backtracker(&self) -> Option<Backtracker> {
        let board = &self.board;
        let symmetries = Vec::from_iter(Symmetry::of(board).filter(|_| board.has_squares()));
        let is_first = |cell| symmetries.iter().all(|image| image.cell(board, cell) >= cell);
        let tree = || Backtracker::new(&self.graph, &self.crossers, self.is_closed, is_first);
        (self.graph.moves.len() <= MOST_MOVES).then(tree)
    }

    /// The same cells, on the question's own board.
    pub fn turned_back(&self, mut cells: Vec<Cell>) -> Vec<Cell> {
        if self.is_turned {
            cells.iter_mut().for_each(|cell| *cell = Symmetry::TRANSPOSE.cell(&self.board, *cell));
        }
        cells
    }

    /// The cells along moves that make one path, or one circuit.
    pub fn in_order(&self, moves: &[[Cell; 2]]) -> Vec<Cell> {
        let mut neighbours = vec![Vec::new(); self.board.size() as usize];
        for &[a, b] in moves {
            neighbours[a as usize].push(b);
            neighbours[b as usize].push(a);
        }
        let with = |count| neighbours.iter().position(|cells| cells.len() == count);
        let mut cells = Vec::from_iter(with(1).or(with(2)).map(|first| first as Cell));
        while let Some(&last) = cells.last() {
            let is_new =
                |next: &&Cell| **next != cells[0] && cells.iter().nth_back(1) != Some(next);
            let Some(&next) = neighbours[last as usize].iter().find(is_new) else { break };
            cells.push(next);
        }
        cells
    }
}
