//! A piece's moves on a board, with every cell as its own vertex; and what they show of how long a
//! path can be.

use super::is_grown_backwards;
use crate::board::Cell;
use crate::error::refuse;
use crate::question::Question;
use crate::records::RecordError;
use crate::run::{Control, Outcome};

const MAX_MOVES: usize = 1 << 22;

pub struct Graph {
    neighbours: Vec<Vec<Cell>>,
    /// Ascending, each with its lesser cell first.
    pub moves: Vec<[Cell; 2]>,
    /// If it [has a direction](Question::has_direction), so that not every walk is a path.
    directed: Option<Question>,
}

/// The cells that can be reached from one.
#[derive(Default)]
pub struct Part {
    /// In the order in which they were reached.
    pub cells: Vec<Cell>,
    /// How many are an even number of moves from the first, and how many an odd; unless some cell
    /// is both.
    colours: Option<[usize; 2]>,
    /// Those, other than the first, with a single neighbour in the part.
    dead_ends: usize,
    /// For each cell of the board: 0, or else 1 plus its colour.
    marks: Vec<u8>,
}

impl Graph {
    /// For a circuit, without the moves that lead only to dead ends.
    pub fn new(question: &Question, control: &Control) -> Outcome<Self> {
        let Question { board, piece, .. } = question;
        let graph = crate::graph::Graph::of_moves(board, piece, &control.quiet())?;
        let Some(graph) = graph.filter(|graph| graph.edge_count() <= MAX_MOVES) else {
            refuse!(RecordError::TooManyMovesForAPath { most: MAX_MOVES });
        };
        let mut neighbours = vec![Vec::new(); board.size() as usize];
        for (vertex, &cell) in (0..).zip(graph.cells()) {
            neighbours[cell as usize].extend(graph.cells_of(graph.neighbours(vertex)));
        }
        let mut waiting = if question.closed { graph.cells().to_vec() } else { Vec::new() };
        while let Some(cell) = waiting.pop() {
            if let [only] = neighbours[cell as usize][..] {
                neighbours[cell as usize].clear();
                neighbours[only as usize].retain(|&other| other != cell);
                waiting.push(only);
            }
        }
        let mut moves = Vec::new();
        for (from, targets) in (0..).zip(&neighbours) {
            moves.extend(targets.iter().filter(|&&to| to > from).map(|&to| [from, to]));
        }
        Ok(Self { neighbours, moves, directed: question.has_direction().then(|| question.clone()) })
    }

    /// Whether any part of a path may be run backwards.
    pub fn is_reversible(&self) -> bool {
        self.directed.is_none()
    }

    /// Whether a path, as it is grown, may go on to a neighbour of its last cell.
    #[inline]
    pub fn may_follow(&self, path: &[Cell], to: Cell) -> bool {
        self.directed.as_ref().is_none_or(|question| match path.last() {
            Some(&last) if question.is_one_way() && is_grown_backwards(question) => {
                question.allows(to, last)
            }
            _ => question.piece.may_follow(&question.board, path, to),
        })
    }

    /// Whether one more move makes a circuit of such a path.
    pub fn closes(&self, path: &[Cell]) -> bool {
        let &[first, second, .., last] = path else { return false };
        self.joins(last, first)
            && self.may_follow(path, first)
            && self.may_follow(&[last, first], second)
    }

    /// Holes included.
    pub fn len(&self) -> usize {
        self.neighbours.len()
    }

    /// Ascending.
    pub fn neighbours(&self, cell: Cell) -> &[Cell] {
        &self.neighbours[cell as usize]
    }

    pub fn joins(&self, from: Cell, to: Cell) -> bool {
        self.neighbours(from).binary_search(&to).is_ok()
    }
}

impl Part {
    /// Becomes the free cells that can be reached from `first`, and that cell itself.
    pub fn explore(&mut self, graph: &Graph, first: Cell, is_free: impl Fn(Cell) -> bool) {
        self.marks.resize(graph.len(), 0);
        self.cells.drain(..).for_each(|cell| self.marks[cell as usize] = 0);
        self.cells.push(first);
        self.marks[first as usize] = 1;
        self.dead_ends = 0;
        let mut colours = [0; 2];
        let mut alternates = true;
        let mut done = 0;
        while let Some(&cell) = self.cells.get(done) {
            done += 1;
            let own = self.marks[cell as usize];
            colours[usize::from(own - 1)] += 1;
            let mut ways = 0;
            for &next in graph.neighbours(cell).iter().filter(|&&c| c == first || is_free(c)) {
                ways += 1;
                alternates &= self.marks[next as usize] != own;
                if self.marks[next as usize] == 0 {
                    self.marks[next as usize] = 3 - own;
                    self.cells.push(next);
                }
            }
            self.dead_ends += usize::from(ways == 1 && cell != first);
        }
        self.colours = alternates.then_some(colours);
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.marks[cell as usize] != 0
    }

    /// Whether every circuit has an even length.
    pub fn alternates(&self) -> bool {
        self.colours.is_some()
    }

    /// The most cells on a path from the first: colours alternate, and it has one dead end at most.
    pub fn most_from_first(&self) -> usize {
        let most = self.cells.len() - self.dead_ends.saturating_sub(1);
        self.colours.map_or(most, |[own, other]| most.min(2 * own).min(2 * other + 1))
    }

    /// The most cells on a path from the first to `last`, which is in the part.
    pub fn most_between(&self, last: Cell) -> usize {
        let most = self.most_from_first();
        let is_wrong_colour = usize::from(self.marks[last as usize]) % 2 != most % 2;
        most - usize::from(self.alternates() && is_wrong_colour)
    }

    pub fn most_on_a_path(&self) -> usize {
        let most = self.cells.len() - self.dead_ends.saturating_sub(2);
        self.colours.map_or(most, |[own, other]| most.min(2 * own.min(other) + 1))
    }

    pub fn most_on_a_circuit(&self) -> usize {
        let most = self.colours.map_or(self.cells.len(), |[own, other]| 2 * own.min(other));
        if most > 2 { most } else { 0 }
    }
}
