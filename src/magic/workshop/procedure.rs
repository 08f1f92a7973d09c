//! Murray's testing procedure: tabulate the links between a matrix's quartes, list the tours as
//! orders of the quartes, and add up the places of those in the upper half and of those in the left
//! half.
//!
//! He numbers the quartes of the a8 quadrant 1, 5, 9, 13; of h1, 2, 6, 10, 14; of h8, 3, 7, 11, 15;
//! and of a1, 4, 8, 12, 16. He gives no order within a quadrant. That of his example is by the
//! square or diamond that holds the entry cell.

use super::on_chessboard;
use crate::board::Cell;
use crate::error::refuse;
use crate::magic::links::Links;
use crate::magic::quad::{QUADRANTS, QUADS, Quad};
use crate::magic::report::{Drawing, Figure};
use crate::magic::{MagicError, QuarteKind};
use crate::run::{Control, Outcome};
use crate::tour::Route;
use serde::{Deserialize, Serialize};
use std::array::from_fn;

/// The most formulae that are listed. Magic ones are never left out.
pub const MAX_FORMULAE: usize = 200;

/// The quadrant, in reading order, of quartes 1, 2, 3 and 4, and so on round.
const QUADRANT_OF: [usize; 4] = [0, 3, 1, 2];
/// The two diamonds, 0 and 2, and the two squares, 1 and 3, that fill a quadrant.
const RINGS: [[u8; 4]; 4] = [[0, 3, 1, 2], [1, 2, 0, 3], [3, 0, 2, 1], [2, 1, 3, 0]];

/// Test a matrix for magic tours.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Procedure {
    /// Places in the list of quads, for the quadrants in reading order.
    pub quads: [u16; 4],
    /// The tour to draw, as quarte numbers from 1 to 16. The default is the first that is listed.
    #[serde(default)]
    pub formula: Option<Vec<u8>>,
    /// The column of the formula, from 0 to 15, that the strip's 0 covers. It must be 0 for an open
    /// tour.
    #[serde(default)]
    pub shift: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tested {
    pub matrix: Figure,
    /// N for each rank, from the top.
    pub n_ranks: [u8; 8],
    pub n_files: [u8; 8],
    /// For quartes 1 to 16, those that can follow.
    pub links: Vec<Vec<u8>>,
    /// The number of tours on the matrix. A closed one is counted, and listed, once: from quarte 1.
    pub total: u32,
    /// Those magic as they stand, then those magic after a shift, then others up to
    /// [`MAX_FORMULAE`].
    pub formulae: Vec<Formula>,
    /// The formula after the shift, and its tour.
    pub chosen: Option<(Formula, Route)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Formula {
    pub quartes: Vec<u8>,
    pub closed: bool,
    /// X for the upper ranks and for the left files.
    pub sums: (u32, u32),
    /// The shifts that make it magic; 0 if it is magic as it stands. Empty unless N = 20 on every
    /// line.
    pub magic_shifts: Vec<u8>,
}

/// Quartes by Murray's numbers, less 1.
pub struct Matrix {
    quartes: [[Cell; 4]; 16],
    /// One bit for each quarte that can follow.
    next: [u16; 16],
    n_ranks: [u8; 8],
    n_files: [u8; 8],
}

impl Matrix {
    pub fn new(mut quads: [Quad; 4]) -> Self {
        let n_ranks =
            from_fn(|i| quads[i / 4 * 2].rank_n()[i % 4] + quads[i / 4 * 2 + 1].rank_n()[i % 4]);
        let n_files = from_fn(|i| quads[i / 4].file_n()[i % 4] + quads[i / 4 + 2].file_n()[i % 4]);
        for quad in &mut quads {
            quad.0.sort_by_key(|quarte| {
                RINGS[usize::from(quarte[0] / 8)][usize::from(quarte[0] % 8)]
            });
        }
        let quartes = from_fn(|i| {
            let quadrant = QUADRANT_OF[i % 4];
            quads[quadrant].0[i / 4].map(|cell| cell + QUADRANTS[quadrant])
        });
        let next = Links::of(&quartes).successors;
        let quartes = quartes.map(|quarte| quarte.map(Cell::from));
        Self { quartes, next, n_ranks, n_files }
    }

    pub fn links(&self) -> Vec<Vec<u8>> {
        (1..=16).map(|from| (1..=16).filter(|&to| self.joins(from, to)).collect()).collect()
    }

    fn joins(&self, from: u8, to: u8) -> bool {
        self.next[usize::from(from - 1)] >> (to - 1) & 1 == 1
    }

    fn has_magic_n(&self) -> bool {
        [self.n_ranks, self.n_files] == [[20; 8]; 2]
    }

    fn formula(&self, order: &[u8]) -> Formula {
        let closed = self.joins(order[15], order[0]);
        let sums = |shift: u8| {
            let places = (0..16).map(|x| {
                (x, QUADRANT_OF[usize::from(order[(x as usize + usize::from(shift)) % 16] - 1) % 4])
            });
            let sum = |half: fn(usize) -> bool| {
                places.clone().filter(|place| half(place.1)).map(|place| place.0).sum()
            };
            (sum(|quadrant| quadrant < 2), sum(|quadrant| quadrant % 2 == 0))
        };
        let shifts = (0..if closed { 16 } else { 1 })
            .filter(|&shift| self.has_magic_n() && sums(shift) == (60, 60));
        Formula { quartes: order.to_vec(), closed, sums: sums(0), magic_shifts: shifts.collect() }
    }

    /// Visits every tour that begins with `order`.
    fn extend(
        &self,
        order: &mut Vec<u8>,
        unused: u16,
        control: &Control,
        visit: &mut dyn FnMut(&[u8]),
    ) -> Outcome<()> {
        control.check()?;
        if unused == 0 {
            visit(order);
        }
        let mut choices =
            order.last().map_or(unused, |&last| self.next[usize::from(last - 1)] & unused);
        while choices != 0 {
            let quarte = choices.trailing_zeros() as u8;
            choices &= choices - 1;
            order.push(quarte + 1);
            self.extend(order, unused ^ 1 << quarte, control, visit)?;
            order.pop();
        }
        Ok(())
    }

    fn figure(&self) -> Figure {
        let mut drawing =
            Drawing::of_chains(self.quartes.iter().map(|q| (&q[..], QuarteKind::of(*q, 8) as u8)));
        for (quarte, number) in self.quartes.iter().zip(1..) {
            drawing
                .labels
                .extend([(quarte[0], format!("{number}")), (quarte[3], format!("{number}′"))]);
        }
        let n = if self.has_magic_n() {
            "N = 20 on every line"
        } else {
            "N is not 20 on every line, so no tour is magic"
        };
        let caption = format!(
            "Each quarte is entered at its number and left at its number with a prime. {n}."
        );
        Figure { route: on_chessboard(Vec::new()), drawing, caption }
    }

    fn choose(&self, order: &[u8], shift: u8) -> Outcome<(Formula, Route)> {
        if order.len() != 16 || !(1..=16).all(|quarte| order.contains(&quarte)) {
            refuse!(MagicError::FormulaMalformed);
        }
        if let Some(pair) = order.windows(2).find(|pair| !self.joins(pair[0], pair[1])) {
            refuse!(MagicError::QuartesNotLinked { from: pair[0], to: pair[1] });
        }
        if shift > 0 && !self.joins(order[15], order[0]) {
            refuse!(MagicError::ShiftOfOpenTour);
        }
        let mut order = order.to_vec();
        order.rotate_left(shift.into());
        let cells =
            order.iter().flat_map(|&quarte| self.quartes[usize::from(quarte - 1)]).collect();
        Ok((self.formula(&order), on_chessboard(cells)))
    }
}

pub fn test(Procedure { quads, formula, shift }: &Procedure, control: &Control) -> Outcome<Tested> {
    if let Some(&quad) = quads.iter().find(|&&quad| usize::from(quad) >= QUADS.len()) {
        refuse!(MagicError::NoSuchQuad { quad, last: QUADS.len() - 1 });
    }
    if *shift > 15 {
        refuse!(MagicError::ShiftTooGreat { shift: *shift });
    }
    let matrix = Matrix::new(quads.map(|quad| QUADS[usize::from(quad)]));
    let mut total = 0;
    let mut formulae = Vec::new();
    let mut others = Vec::new();
    matrix.extend(&mut Vec::new(), u16::MAX, control, &mut |order| {
        if order[0] == 1 || !matrix.joins(order[15], order[0]) {
            total += 1;
            match matrix.formula(order) {
                formula if !formula.magic_shifts.is_empty() => formulae.push(formula),
                formula if others.len() < MAX_FORMULAE => others.push(formula),
                _ => {}
            }
        }
    })?;
    formulae.sort_by_key(|formula| formula.magic_shifts[0] > 0);
    others.truncate(MAX_FORMULAE.saturating_sub(formulae.len()));
    formulae.append(&mut others);
    let order = formula.as_ref().or(formulae.first().map(|formula| &formula.quartes));
    let chosen = order.map(|order| matrix.choose(order, *shift)).transpose()?;
    let Matrix { n_ranks, n_files, .. } = matrix;
    Ok(Tested {
        matrix: matrix.figure(),
        n_ranks,
        n_files,
        links: matrix.links(),
        total,
        formulae,
        chosen,
    })
}
