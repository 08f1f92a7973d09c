//! The geometry of a route: its symmetries, crossings, corners and directions.

use super::Route;
use super::measure::{Angle, MAX_MEASURED_CELLS, Measure, Slope, Vector};
use super::measure::{between, has_angles, moves_cross, point};
use crate::board::{Cell, Symmetry};
use std::collections::BTreeMap;

/// Crossings are counted only if that takes at most about this many comparisons.
const MAX_COMPARISONS: u64 = 20_000_000;

#[derive(Debug, PartialEq)]
pub struct Facts {
    /// If not, the board is a box or wraps, and only the cells and the corners are worked out.
    pub is_planar: bool,
    /// Those, other than the identity, that leave the diagram unchanged.
    pub symmetries: Vec<Symmetry>,
    /// The cells in order. A circuit has its first again at the end.
    pub cells: Vec<Cell>,
    /// The moves that cross, by the places of their first cells; `None` if there are too many to
    /// compare.
    pub crossings: Option<Vec<[u32; 2]>>,
    /// Each cell that has two moves, between its neighbours.
    pub corners: Vec<([Cell; 3], Angle)>,
    /// Among squares only.
    pub directions: BTreeMap<Vector, u32>,
}

impl Facts {
    /// For a legal route whose moves have angles. A closed tour is taken with its closing move.
    pub fn of(route: &Route) -> Option<Self> {
        Self::with_closing(route, route.returns_to_start())
    }

    /// If `closed`, with a move from the last cell to the first, whatever cells it leaves out.
    pub fn with_closing(route: &Route, closed: bool) -> Option<Self> {
        let board = &route.board;
        let is_measured = board.size() <= MAX_MEASURED_CELLS && has_angles(board, &route.piece);
        if !is_measured || route.cells.len() < 2 || !route.check().legal {
            return None;
        }
        let cells: Vec<Cell> =
            route.cells.iter().chain(closed.then_some(&route.cells[0])).copied().collect();
        let mut corners = Vec::new();
        for (i, ends) in cells.windows(2).enumerate() {
            if let Some(&next) = cells.get(i + 2).or(cells.get(1).filter(|_| closed)) {
                let corner = [ends[0], ends[1], next];
                corners.push((corner, Angle::at(board, corner)));
            }
        }
        let mut facts = Self {
            is_planar: board.is_planar(),
            symmetries: Vec::new(),
            cells,
            crossings: None,
            corners,
            directions: BTreeMap::new(),
        };
        if facts.is_planar {
            facts.measure_in_the_plane(route, closed);
        }
        Some(facts)
    }

    fn measure_in_the_plane(&mut self, route: &Route, closed: bool) {
        let board = &route.board;
        let cells = &self.cells;
        let points = Vec::from_iter(cells.iter().map(|&cell| point(cell, board.sides()[1])));
        for ends in points.windows(2).filter(|_| board.has_squares()) {
            *self.directions.entry(between(ends[0], ends[1])).or_default() += 1;
        }
        let numbers = route.numbers();
        let keeps = |symmetry: &Symmetry| {
            cells.windows(2).all(|ends| {
                let [a, b] = [ends[0], ends[1]]
                    .map(|cell| numbers[symmetry.cell(board, cell) as usize] as usize);
                a.min(b) > 0
                    && (a.abs_diff(b) == 1 || closed && a.abs_diff(b) == route.cells.len() - 1)
            })
        };
        self.symmetries = Symmetry::of(board).skip(1).filter(keeps).collect();
        self.crossings = crossings(route, &numbers, &points);
    }

    pub fn corners_of(&self, measure: Measure) -> impl Iterator<Item = [Cell; 3]> {
        self.corners.iter().filter(move |each| each.1.counts_for(measure)).map(|each| each.0)
    }

    pub fn value(&self, measure: Measure) -> Option<u32> {
        match measure {
            Measure::Crossings => Some(self.crossings.as_ref()?.len() as u32),
            Measure::Slope(_) if self.directions.is_empty() => None,
            Measure::Slope(slope) => {
                let along = self.directions.iter().filter(|way| Slope::of(*way.0) == Some(slope));
                Some(along.map(|way| way.1).sum())
            }
            _ => Some(self.corners_of(measure).count() as u32),
        }
    }

    /// How many corners have each angle, in degrees.
    pub fn angles(&self) -> BTreeMap<u32, u32> {
        let mut angles = BTreeMap::new();
        self.corners.iter().for_each(|corner| *angles.entry(corner.1.degrees()).or_default() += 1);
        angles
    }
}

/// Compares each move with the later ones that start near enough to meet it.
fn crossings(route: &Route, numbers: &[u32], points: &[Vector]) -> Option<Vec<[u32; 2]>> {
    let (ranks, files) = route.board.flat()?;
    let reach = 2 * points
        .windows(2)
        .map(|ends| between(ends[0], ends[1]))
        .map(|(x, y)| x.abs().max(y.abs()))
        .max()?;
    if (points.len() as u64 * (2 * reach as u64 + 1).pow(2).min(numbers.len() as u64))
        > MAX_COMPARISONS
    {
        return None;
    }
    let near =
        |middle: i64, side: u32| (middle - reach).max(0)..(middle + reach + 1).min(side.into());
    let mut pairs = Vec::new();
    for (i, first) in points.windows(2).enumerate() {
        for row in near(-first[0].1, ranks) {
            for column in near(first[0].0, files) {
                let number = numbers[(row * i64::from(files) + column) as usize] as usize;
                if (i + 2..points.len()).contains(&number)
                    && moves_cross([first[0], first[1]], [points[number - 1], points[number]])
                {
                    pairs.push([i as u32, number as u32 - 1]);
                }
            }
        }
    }
    Some(pairs)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Piece};
    use crate::tour::beverley;

    #[test]
    fn the_ring_on_three_by_three_is_an_octagram() {
        let board = Board::rectangle(3, 3).unwrap().with_holes(vec![4]).unwrap();
        let facts = Facts::of(&Route {
            board,
            piece: Piece::knight(),
            cells: vec![0, 5, 6, 1, 8, 3, 2, 7],
        })
        .unwrap();
        assert_eq!((facts.symmetries.len(), facts.value(Measure::Crossings)), (7, Some(16)));
        assert_eq!(facts.angles(), BTreeMap::from([(37, 4), (53, 4)]));
        let values = Measure::NAMED.map(|(measure, _)| facts.value(measure).unwrap());
        assert_eq!(values, [16, 8, 8, 0, 0, 0, 0]);
        assert_eq!(facts.directions.into_values().collect::<Vec<_>>(), [1; 8]);
    }

    #[test]
    fn beverleys_crossings_are_those_of_every_pair_of_moves() {
        let points: Vec<(f64, f64)> = beverley()
            .cells
            .iter()
            .map(|cell| (f64::from(cell % 8), f64::from(cell / 8)))
            .collect();
        let meet = |a: &[(f64, f64)], b: &[(f64, f64)]| {
            let u = (a[1].0 - a[0].0, a[1].1 - a[0].1);
            let v = (b[1].0 - b[0].0, b[1].1 - b[0].1);
            let w = (b[0].0 - a[0].0, b[0].1 - a[0].1);
            [v, u]
                .iter()
                .map(|along| (w.0 * along.1 - w.1 * along.0) / (u.0 * v.1 - u.1 * v.0))
                .all(|t| t > 0.0 && t < 1.0)
        };
        let pairs =
            points.windows(2).flat_map(|a| points.windows(2).filter(move |b| meet(a, b))).count()
                as u32
                / 2;
        let facts = Facts::of(&beverley()).unwrap();
        assert_eq!((facts.value(Measure::Crossings), facts.symmetries.len()), (Some(pairs), 0));
        assert_eq!(
            (facts.angles().values().sum::<u32>(), facts.directions.values().sum::<u32>()),
            (62, 63)
        );
    }
}
