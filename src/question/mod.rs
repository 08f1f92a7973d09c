//! A question: a board, a piece, and conditions on the tour. Every verb takes one.
//!
//! | To | See |
//! |---|---|
//! | Read one from options | [`conditions`] |
//! | Refuse one that makes no sense, or that a verb cannot honour | [`Question::check`] |
//! | Tell whether a route answers it | [`Question::admits`] |
//! | Write it down: as arguments, in a file's name, in words | [`spelling`] |

mod admits;
mod check;
mod conditions;
mod error;
pub mod lists;
mod range;
mod simplify;
mod spelling;
#[cfg(test)]
mod tests;
pub mod text;
mod turn;

pub use conditions::{
    CONDITIONS, Condition, EUCLIDEAN, PIECE, SYMMETRY, WHIRLING, WITH, WORDS, WRAP,
};
pub use error::QuestionError;
pub use range::{grows_every_side, parse_range};
pub use spelling::values_in_words;
pub use turn::Turn;

use crate::board::{Board, Cell, Piece};
use crate::error::Result;
use crate::options::Options;
use crate::tour::{Measure, Route};
use serde::{Deserialize, Serialize};

/// A cell and its move number, from 1.
pub type Clue = (Cell, u32);
/// A measure, and how much of it a tour has.
pub type Value = (Measure, u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// With its holes and wrapping.
    pub board: Board,
    #[serde(default)]
    pub piece: Piece,
    /// The tour is a circuit, and the move from its last cell to its first is one of its moves.
    /// Otherwise it is a path, whether or not it could close.
    #[serde(default)]
    pub closed: bool,
    #[serde(default)]
    pub start: Option<Cell>,
    /// The last cell visited. In a circuit it is one move from the first.
    #[serde(default)]
    pub end: Option<Cell>,
    /// The tour starts with exactly these cells.
    #[serde(default)]
    pub begun: Vec<Cell>,
    /// What must leave the tour's diagram as it was.
    #[serde(default)]
    pub symmetry: Option<Turn>,
    /// Moves to make, in either direction.
    #[serde(default)]
    pub through: Vec<[Cell; 2]>,
    /// Moves not to make.
    #[serde(default)]
    pub avoid: Vec<[Cell; 2]>,
    #[serde(default)]
    pub clues: Vec<Clue>,
    /// Cells to visit in this order. The first is the tour's first, and the last of several its last.
    #[serde(default)]
    pub checkpoints: Vec<Cell>,
    /// A letter or a syllable for each cell, in reading order, or none at all.
    #[serde(default)]
    pub letters: Vec<String>,
    /// What the letters must spell along the tour, as it was typed.
    #[serde(default)]
    pub words: String,
    /// Moves to make from their first cell to their second.
    #[serde(default)]
    pub through_one_way: Vec<[Cell; 2]>,
    /// Moves not to make in that direction.
    #[serde(default)]
    pub avoid_one_way: Vec<[Cell; 2]>,
    /// What the tour's measures must come to.
    #[serde(default)]
    pub with: Vec<Value>,
}

/// One of a tour's two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    First,
    Last,
}

/// What can be done with a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verb {
    Check,
    Find,
    Count,
    Solve,
    Puzzle,
    Best,
    Longest,
    #[strum(serialize = "magic find")]
    MagicFind,
}

impl Verb {
    pub fn conditions(self) -> impl Iterator<Item = &'static Condition> {
        CONDITIONS.iter().filter(move |condition| condition.verbs.contains(&self))
    }
}

impl Question {
    /// Any knight's tour of the board.
    pub fn new(board: Board) -> Self {
        Self::tours(board, Piece::knight(), false)
    }

    /// Any path of the piece through the board, or any circuit.
    pub fn tours(board: Board, piece: Piece, closed: bool) -> Self {
        Self::clued(board, piece, closed, Vec::new())
    }

    pub fn clued(board: Board, piece: Piece, closed: bool, clues: Vec<Clue>) -> Self {
        Self {
            board,
            piece,
            closed,
            start: None,
            end: None,
            begun: Vec::new(),
            symmetry: None,
            through: Vec::new(),
            avoid: Vec::new(),
            clues,
            checkpoints: Vec::new(),
            letters: Vec::new(),
            words: String::new(),
            through_one_way: Vec::new(),
            avoid_one_way: Vec::new(),
            with: Vec::new(),
        }
    }

    /// Takes every condition that the options give, and passes over any other option.
    pub fn parse(board: Board, options: &Options) -> Result<Self> {
        Self::new(board).with(options)
    }

    /// [`Self::parse`], with the board from the option `board`, and checked for a verb.
    pub fn asked_of(verb: Verb, options: &Options) -> Result<Self> {
        let question = Self::parse(options.get("board").unwrap_or_default().parse()?, options)?;
        question.check(verb)?;
        Ok(question)
    }

    /// Adds every condition that the options give.
    pub fn with(mut self, options: &Options) -> Result<Self> {
        for condition in CONDITIONS.iter().filter(|condition| options.has(&condition.parameter)) {
            options.parsed(condition.parameter.name, |text| (condition.set)(&mut self, text))?;
        }
        Ok(self)
    }

    pub fn with_clues(&self, clues: Vec<Clue>) -> Self {
        Self { clues, ..self.clone() }
    }

    /// A whirling piece has no move to or from a cell in the very middle, so that is left out.
    pub fn without_centre(mut self) -> Result<Self> {
        if let Some(centre) = self.board.central_cell().filter(|_| self.piece.whirls()) {
            self.board = self.board.clone().with_holes([self.board.holes(), &[centre]].concat())?;
        }
        Ok(self)
    }

    /// Whether it tells a tour from its reverse by a move, and not only by the cells' numbers.
    pub fn is_one_way(&self) -> bool {
        self.piece.is_one_way()
            || !self.through_one_way.is_empty()
            || !self.avoid_one_way.is_empty()
    }

    /// Whether a move depends on its direction or on the move before, so that a route cannot be
    /// turned back on itself at will.
    pub fn has_direction(&self) -> bool {
        self.is_one_way() || self.piece.has_direction()
    }

    /// Every move to make or avoid.
    pub fn named_moves(&self) -> impl Iterator<Item = [Cell; 2]> {
        let lists = [&self.through, &self.avoid, &self.through_one_way, &self.avoid_one_way];
        lists.into_iter().flatten().copied()
    }

    /// The same conditions, judged on a circuit.
    pub fn as_circuit(&self) -> Self {
        Self { closed: true, ..self.clone() }
    }

    pub fn route(&self, cells: Vec<Cell>) -> Route {
        Route { board: self.board.clone(), piece: self.piece.clone(), cells }
    }

    /// The start, or else the first cell of the route begun.
    pub fn first_cell(&self) -> Option<Cell> {
        self.start.or(self.begun.first().copied())
    }

    /// The cell that is asked to be both the first and the last of several, as none can be.
    pub fn cell_at_both_ends(&self) -> Option<Cell> {
        self.end.filter(|_| self.first_cell() == self.end && self.board.cell_count() > 1)
    }

    /// The ends that are given.
    pub fn fixed_ends(&self) -> impl Iterator<Item = (End, Cell)> + use<> {
        let ends = [(End::First, self.first_cell()), (End::Last, self.end)];
        ends.into_iter().filter_map(|(end, cell)| Some((end, cell?)))
    }

    /// Every cell whose number is known: the clues, the ends, the route begun, and the first and
    /// last checkpoints.
    pub fn pins(&self) -> Vec<Clue> {
        let mut pins = self.clues.clone();
        pins.extend(self.start.map(|cell| (cell, 1)));
        pins.extend(self.end.map(|cell| (cell, self.board.cell_count())));
        pins.extend(self.begun.iter().copied().zip(1..));
        pins.extend(self.checkpoints.first().map(|&cell| (cell, 1)));
        if let [_, .., last] = self.checkpoints[..] {
            pins.push((last, self.board.cell_count()));
        }
        pins
    }

    /// The numbers that a puzzle's grid shows: its checkpoints' turns, or else its pins.
    pub fn shown_numbers(&self) -> Vec<Clue> {
        if self.checkpoints.is_empty() {
            return self.pins();
        }
        self.checkpoints.iter().copied().zip(1..).collect()
    }

    /// Whether it is about circuits, and nothing tells one numbering of them from another.
    pub fn is_bare_loop(&self) -> bool {
        self.closed && self.pins().is_empty() && self.letters.is_empty()
    }

    /// Whether the move between two cells is one to avoid: in a puzzle, whether a wall bars it.
    pub fn bars(&self, from: Cell, to: Cell) -> bool {
        self.avoid.contains(&[from, to]) || self.avoid.contains(&[to, from])
    }

    /// Whether the piece can go from one cell to the other, and may.
    pub fn allows(&self, from: Cell, to: Cell) -> bool {
        self.piece.connects(&self.board, from, to)
            && !self.bars(from, to)
            && !self.avoid_one_way.contains(&[from, to])
    }

    /// The number that each place of the board is pinned to, or 0.
    pub fn numbers(&self) -> Vec<u32> {
        let mut numbers = vec![0; self.board.size() as usize];
        self.pins().into_iter().for_each(|(cell, number)| numbers[cell as usize] = number);
        numbers
    }

    /// Whether it sets no condition but these, beside its board, its piece and `closed`. A special
    /// method asks this, and so declines any condition that it has not heard of.
    pub fn has_only(&self, names: &[&str]) -> bool {
        self.condition_beyond(names).is_none()
    }

    /// The first condition that [`Self::has_only`] objects to.
    pub fn condition_beyond(&self, names: &[&str]) -> Option<&'static str> {
        let is_other =
            |term: &spelling::Term| !term.is_of_the_graph() && !names.contains(&term.name);
        self.terms().find(is_other).map(|term| term.name)
    }

    /// Whether it names moves or clues.
    pub fn is_narrowed(&self) -> bool {
        self.named_moves().next().is_some() || !self.clues.is_empty()
    }

    /// Ranks and files, if this is about the knight on a rectangle with no holes or wrapping.
    pub fn knight_rectangle(&self) -> Option<(u32, u32)> {
        if self.piece.is_knight() && self.board.is_plain() { self.board.flat() } else { None }
    }

    /// Numbers a diagram so that the ends and the route begun are in their places. `cells` go along
    /// it, from one end if it is a path.
    pub fn numbered(&self, mut cells: Vec<Cell>) -> Vec<Cell> {
        let start = self.first_cell();
        if !self.closed {
            if start == cells.last().copied() || self.end == cells.first().copied() {
                cells.reverse();
            }
            return cells;
        }
        let place = |wanted: Cell| cells.iter().position(|&cell| cell == wanted);
        let after_end = || Some(place(self.end?)? + 1);
        let first = start.and_then(place).or_else(after_end).unwrap_or(0);
        cells.rotate_left(first);
        let strays = self.begun.get(1).is_some_and(|second| cells.get(1) != Some(second));
        if strays || self.end.is_some_and(|end| cells.last() != Some(&end)) {
            cells[1..].reverse();
        }
        cells
    }
}

pub fn is_condition(name: &str) -> bool {
    CONDITIONS.iter().any(|condition| condition.parameter.name == name)
}

/// The piece that the options `piece`, `euclidean` and `whirling` name, for a screen that has no board.
pub fn piece_in(options: &Options) -> Result<Piece> {
    let about_the_piece =
        options.filtered(|name| [PIECE.name, EUCLIDEAN.name, WHIRLING.name].contains(&name));
    Ok(Question::parse(Board::chess(), &about_the_piece)?.piece)
}
