//! What a view adds to a board to make its point.

use super::Ink;
use crate::board::Cell;
use crate::tour::{Facts, Measure};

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
}

impl Marks {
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
