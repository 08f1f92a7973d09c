//! What a view adds to a board to make its point.

use super::Ink;
use crate::board::{Cell, Piece};
use crate::question::text::letters;
use crate::question::{Clue, Question};
use crate::tour::{Facts, Measure, Route};

/// A line through the centres of cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub cells: Vec<Cell>,
    pub ink: Ink,
    pub width: f64,
    pub dashed: bool,
}

impl Stroke {
    /// The width of a route's own line, in cells.
    pub const THIN: f64 = 0.035;
    /// Of the line through a checkpoint path, which has no numbers to show where it has been.
    const TRAIL: f64 = 0.26;
    /// The same, for a piece whose moves cross each other.
    const LEAPING_TRAIL: f64 = 0.08;

    pub fn heavy(cells: &[Cell], ink: Ink) -> Self {
        Self { cells: cells.to_vec(), ink, width: 0.085, dashed: false }
    }

    pub fn plain(cells: &[Cell], ink: Ink) -> Self {
        Self { width: 0.05, ..Self::heavy(cells, ink) }
    }

    pub fn broken(cells: &[Cell], ink: Ink) -> Self {
        Self { width: 0.025, dashed: true, ..Self::heavy(cells, ink) }
    }
}

/// If so, a broad line along its moves would hide too much.
pub(super) fn passes_over_cells(piece: &Piece) -> bool {
    piece.has_rides() || piece.every_leap().iter().any(|leap| leap.1 > 1)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    /// Cells filled with a colour, under everything else.
    pub washes: Vec<(Cell, Ink)>,
    /// Whether the washes leave a border of each cell showing, so that its own colour can be seen.
    pub chequered: bool,
    /// Cells outlined.
    pub rings: Vec<(Cell, Ink)>,
    /// Over the path, under the numbers.
    pub strokes: Vec<Stroke>,
    /// Where two moves cross, or meet.
    pub dots: Vec<[[Cell; 2]; 2]>,
    /// Written on cells, in place of their numbers.
    pub labels: Vec<(Cell, String)>,
    /// The cells whose labels stand on a solid disc.
    pub solid: Vec<Cell>,
    /// Written small and faint, on cells that have no label.
    pub notes: Vec<(Cell, String)>,
    /// Written large, on cells that have no label. They too may be solid.
    pub letters: Vec<(Cell, String)>,
    /// How many letters the longest of those has. It is counted here so that drawing a tour needs no
    /// tables of Unicode.
    pub longest_syllable: usize,
    /// Written small, in the top left corner.
    pub corners: Vec<(Cell, String)>,
    /// Moves that are barred.
    pub walls: Vec<[Cell; 2]>,
}

impl Marks {
    /// A puzzle of any game, with the numbers that a player has `written`. Cells whose numbers follow
    /// on are joined. In a checkpoint path or a word tour, that line is all that shows of them.
    pub fn of_puzzle(puzzle: &Question, written: &[Clue]) -> Self {
        let text = |&(cell, number): &Clue| (cell, number.to_string());
        let given = puzzle.shown_numbers();
        let mut placed = [&puzzle.pins(), written].concat();
        placed.sort_by_key(|clue| clue.1);
        placed.dedup();
        let mut marks = Self { walls: puzzle.avoid.clone(), ..Self::default() };
        marks.solid = given.iter().map(|clue| clue.0).collect();
        let (width, ink) = if !puzzle.letters.is_empty() {
            marks.letters = puzzle.lettered().map(|(cell, letter)| (cell, letter.into())).collect();
            let lengths = puzzle.letters.iter().map(|syllable| letters(syllable).count());
            marks.longest_syllable = lengths.max().unwrap_or(0);
            marks.corners = placed.iter().map(text).collect();
            (Stroke::THIN, Ink::Path)
        } else if !puzzle.checkpoints.is_empty() {
            marks.labels = given.iter().map(text).collect();
            let is_leaper = passes_over_cells(&puzzle.piece);
            (if is_leaper { Stroke::LEAPING_TRAIL } else { Stroke::TRAIL }, Ink::Series(5))
        } else {
            marks.labels = placed.iter().map(text).collect();
            (Stroke::THIN, Ink::Path)
        };
        let is_move = |from: &Clue, to: &Clue| from.1 + 1 == to.1 && puzzle.allows(from.0, to.0);
        for run in placed.chunk_by(is_move).filter(|run| run.len() > 1) {
            let cells = Vec::from_iter(run.iter().map(|clue| clue.0));
            marks.strokes.push(Stroke { width, ..Stroke::plain(&cells, ink) });
        }
        marks
    }

    /// A puzzle with its solution written in.
    pub fn of_answer(puzzle: &Question, solution: &Route) -> Self {
        Self::of_puzzle(puzzle, &Vec::from_iter(solution.cells.iter().copied().zip(1..)))
    }

    pub fn name_ends(&mut self, start: Option<Cell>, end: Option<Cell>) {
        self.labels.extend(
            [(start, "start"), (end, "end")]
                .iter()
                .filter_map(|&(cell, name)| Some((cell?, name.into()))),
        );
    }

    /// A dot for each thing that is counted.
    pub fn measured(facts: &Facts, measure: Measure) -> Self {
        let ends = |first: u32| [first, first + 1].map(|place| facts.cells[place as usize]);
        let dots = match (measure, &facts.crossings) {
            (Measure::Crossings, Some(pairs)) => pairs.iter().map(|pair| pair.map(ends)).collect(),
            _ => facts.corners_of(measure).map(|[a, b, c]| [[b, a], [b, c]]).collect(),
        };
        Self { dots, ..Self::default() }
    }

    /// Lights the cells where something is wrong.
    pub fn faults(cells: &[Cell]) -> Self {
        let inked = |ink| cells.iter().map(|&cell| (cell, ink)).collect();
        Self { washes: inked(Ink::Wash(1)), rings: inked(Ink::Series(1)), ..Self::default() }
    }
}
