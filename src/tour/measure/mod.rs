//! What can be counted in a diagram: its crossings, its corners of each kind, and its moves of each
//! slope.

mod check;
mod error;
mod names;
mod slope;

pub use check::{MAX_MEASURED_CELLS, afford_pairs};
pub use error::MeasureError;
pub use slope::Slope;

use super::{Facts, Route};
use crate::board::{Board, Cell, Piece, Shape, Symmetry};
use serde::{Deserialize, Serialize};

/// To the right, and up.
pub type Vector = (i64, i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Measure {
    Crossings,
    /// Every angle but a straight one.
    Turns,
    Acute,
    Right,
    /// More than a right angle, and less than a straight one.
    Obtuse,
    Straight,
    /// Obtuse or straight.
    Wide,
    /// To the nearest degree.
    Angle(u32),
    Slope(Slope),
}

/// One end of a measure: what is best, or what comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goal {
    pub measure: Measure,
    pub is_most: bool,
}

impl Goal {
    /// The cost of each thing that is counted.
    pub fn sign(self) -> i32 {
        if self.is_most { -1 } else { 1 }
    }
}

/// The angle between a cell's two moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Angle {
    dot: i64,
    /// The square of the area that the two moves span.
    spread: u64,
}

/// On a wrapping side shorter than this, a move between two cells may go either way round.
pub fn shortest_wrap(piece: &Piece) -> u32 {
    let reach = if piece.is_euclidean() {
        piece.squared_lengths().map(u32::isqrt).max()
    } else {
        piece.every_leap().iter().map(|leap| leap.1).max()
    };
    2 * reach.unwrap_or(0) + 1
}

/// Whether each move has one direction.
pub fn has_angles(board: &Board, piece: &Piece) -> bool {
    let is_surface = matches!(board.shape(), Shape::Surface(_));
    let mut sides = board.sides().iter().enumerate();
    !(is_surface || piece.has_rides() && board.wraps() != 0)
        && sides.all(|(axis, &side)| !board.wraps_on(axis) || side >= shortest_wrap(piece))
}

pub fn point(cell: Cell, files: u32) -> Vector {
    (i64::from(cell % files), -i64::from(cell / files))
}

pub fn between(from: Vector, to: Vector) -> Vector {
    (to.0 - from.0, to.1 - from.1)
}

fn cross(a: Vector, b: Vector) -> i64 {
    a.0 * b.1 - a.1 * b.0
}

/// Whether each of two moves passes between the other's ends.
pub fn moves_cross(first: [Vector; 2], second: [Vector; 2]) -> bool {
    let straddles = |[from, to]: [Vector; 2], ends: [Vector; 2]| {
        let [a, b] = ends.map(|end| cross(between(from, to), between(from, end)).signum());
        a * b < 0
    };
    straddles(first, second) && straddles(second, first)
}

impl Angle {
    /// From how far each of the two moves goes along each side.
    fn of(legs: impl IntoIterator<Item = [i64; 2]>) -> Self {
        let mut dot = 0;
        let mut squares = [0, 0];
        for [back, forth] in legs {
            dot += back * forth;
            squares[0] += back.unsigned_abs().pow(2);
            squares[1] += forth.unsigned_abs().pow(2);
        }
        Self { dot, spread: squares[0] * squares[1] - dot.unsigned_abs().pow(2) }
    }

    /// At the middle one of three cells that are each a move from the next, where the moves
    /// [have angles](has_angles).
    pub fn at(board: &Board, mut cells: [Cell; 3]) -> Self {
        if !board.has_squares() {
            // Hexagons are the cubes on a slanting plane.
            let [before, corner, after] = cells.map(|cell| point(cell, board.sides()[1]));
            let [(x, y), (u, v)] = [before, after].map(|end| between(corner, end));
            return Self::of([[x, u], [-y, -v], [y - x, v - u]]);
        }
        if board.is_twisted() {
            let files = board.sides()[1];
            let corner = cells[1];
            let is_over_the_join = |cell: Cell| 2 * (cell % files).abs_diff(corner % files) > files;
            let upside_down = |cell| Symmetry::FLIP.cell(board, cell);
            cells = cells.map(|cell| if is_over_the_join(cell) { upside_down(cell) } else { cell });
        }
        Self::of(board.sides().iter().enumerate().rev().map(|(axis, &side)| {
            let [before, corner, after] = cells.map(|cell| i64::from(cell % side));
            cells = cells.map(|cell| cell / side);
            let side = i64::from(side);
            [before - corner, after - corner].map(|leg| {
                let goes_round = board.wraps_on(axis) && 2 * leg.abs() > side;
                if goes_round { leg - leg.signum() * side } else { leg }
            })
        }))
    }

    /// 180 is straight on.
    pub fn degrees(self) -> u32 {
        (self.spread as f64).sqrt().atan2(self.dot as f64).to_degrees().round() as u32
    }

    pub fn counts_for(self, measure: Measure) -> bool {
        let is_straight = self.spread == 0 && self.dot < 0;
        match measure {
            Measure::Crossings | Measure::Slope(_) => false,
            Measure::Turns => !is_straight,
            Measure::Acute => self.dot > 0,
            Measure::Right => self.dot == 0,
            Measure::Obtuse => self.dot < 0 && !is_straight,
            Measure::Straight => is_straight,
            Measure::Wide => self.dot < 0,
            Measure::Angle(degrees) => self.degrees() == degrees,
        }
    }
}

impl Measure {
    /// Of a legal route, with its closing move if `closed`. `None` where it has no value.
    pub fn of(self, route: &Route, closed: bool) -> Option<u32> {
        match route.cells.len() {
            0 | 1 => Some(0),
            _ => Facts::with_closing(route, closed)?.value(self),
        }
    }

    /// Whether a move counts by itself, where the measure applies.
    pub fn counts_move(self, board: &Board, cells: [Cell; 2]) -> bool {
        let Self::Slope(slope) = self else { return false };
        let [from, to] = cells.map(|cell| point(cell, board.sides()[1]));
        Slope::of(between(from, to)) == Some(slope)
    }
}

/// Among squares, with a rider's first step only.
fn vectors_of(piece: &Piece) -> impl Iterator<Item = Vector> {
    let mut leaps = piece.every_leap();
    for length in piece.squared_lengths().filter(|_| piece.is_euclidean()) {
        let legs = (0..=length.isqrt()).map(|a| (a, (length - a * a).isqrt()));
        leaps.extend(legs.filter(|(a, b)| a * a + b * b == length));
    }
    let legs = leaps.into_iter().map(|(a, b)| (i64::from(a), i64::from(b)));
    let either_order = legs.flat_map(|(a, b)| [(a, b), (b, a)]);
    either_order.flat_map(|(x, y)| [(x, y), (-x, y), (x, -y), (-x, -y)])
}

/// The angles, in degrees and ascending, at which two of a leaper's moves meet among squares.
pub fn angles_of(piece: &Piece) -> Vec<u32> {
    let vectors = Vec::from_iter(vectors_of(piece));
    let mut is_met = [false; 181];
    for &first in vectors.iter().filter(|&&(x, y)| x >= y && y >= 0) {
        for &second in vectors.iter().filter(|&&second| second != first) {
            let angle = Angle::of([[first.0, second.0], [first.1, second.1]]);
            is_met[angle.degrees() as usize] = true;
        }
    }
    (0..=180).filter(|&degrees| is_met[degrees as usize]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_piece_has_the_angles_between_its_moves() {
        let angles = |name: &str| angles_of(&name.parse().unwrap());
        assert_eq!(angles("knight"), [37, 53, 90, 127, 143, 180]);
        assert_eq!(angles("king"), [45, 90, 135, 180]);
        assert_eq!(angles("wazir+dabbaba"), [0, 90, 180]);
        let euclidean = "0,5".parse::<Piece>().unwrap().with_euclidean(true);
        assert_eq!(angles_of(&euclidean), angles("fiveleaper"));
    }

    #[test]
    fn a_corner_has_its_angle_in_a_box_and_over_a_join() {
        let degrees = |board: &Board, corner: [&[u32]; 3]| {
            Angle::at(board, corner.map(|coords| board.cell_at(coords).unwrap())).degrees()
        };
        let cube = Board::new(vec![5; 3]).unwrap();
        assert_eq!(degrees(&cube, [&[0, 0, 0], &[0, 1, 2], &[0, 2, 4]]), 180);
        // The cosines are −4/5, 1/5 and 2/5.
        assert_eq!(degrees(&cube, [&[0, 0, 0], &[0, 1, 2], &[1, 1, 4]]), 143);
        assert_eq!(degrees(&cube, [&[0, 0, 0], &[0, 1, 2], &[2, 0, 2]]), 78);
        assert_eq!(degrees(&cube, [&[0, 0, 0], &[0, 1, 2], &[2, 1, 1]]), 66);
        let torus = Board::new(vec![5; 2]).unwrap().with_wraps(3).unwrap();
        assert_eq!(degrees(&torus, [&[3, 2], &[4, 4], &[0, 1]]), 180);
        assert_eq!(degrees(&torus, [&[4, 3], &[0, 0], &[1, 3]]), 53);
        assert!(has_angles(&torus, &Piece::knight()));
        assert!(!has_angles(&torus, &"zebra".parse().unwrap()));
    }
}
