//! Where hexagons go on the page. They stand on a corner, and neighbours' centres are 1 apart.

use super::Point;
use crate::board::{Board, Cell, Shape};

/// From one row to the next: √3/2.
pub const ROW: f64 = 0.866_025_403_784_438_6;
/// The length of a side, which is also the distance from the centre to a corner.
pub const SIDE: f64 = ROW / 1.5;
/// From the centre, clockwise from the top.
pub const CORNERS: [Point; 6] = [
    (0.0, -SIDE),
    (0.5, -SIDE / 2.0),
    (0.5, SIDE / 2.0),
    (0.0, SIDE),
    (-0.5, SIDE / 2.0),
    (-0.5, -SIDE / 2.0),
];

#[derive(Clone, Copy)]
pub struct Honeycomb {
    rows: u32,
    columns: u32,
    /// The x of the centre of place 0, which may lie outside the picture.
    origin: f64,
    pub width: f64,
    pub height: f64,
}

impl Honeycomb {
    pub fn of(board: &Board) -> Option<Self> {
        let (rows, columns) = board.flat().filter(|_| !board.has_squares())?;
        let slant = f64::from(rows - 1) / 2.0;
        let (origin, width) = match board.shape() {
            Shape::Triangle(_) => (0.5 - slant, f64::from(columns)),
            Shape::Hexagon(_) => (0.5 - slant / 2.0, f64::from(columns)),
            _ => (0.5, f64::from(columns) + slant),
        };
        let height = f64::from(rows - 1) * ROW + 2.0 * SIDE;
        Some(Self { rows, columns, origin, width, height })
    }

    pub fn centre(self, cell: Cell) -> Point {
        let row = f64::from(cell / self.columns);
        (self.origin + f64::from(cell % self.columns) + row / 2.0, SIDE + row * ROW)
    }

    /// The place whose centre is nearest, which is in the row above the point or the row below.
    pub fn place_at(self, (x, y): Point) -> Option<Cell> {
        let above = ((y - SIDE) / ROW).floor();
        let [upper, lower] = [above, above + 1.0].map(|row| {
            let along = x - self.origin - row / 2.0;
            let column = (along + 0.5).floor();
            ((along - column).powi(2) + (y - SIDE - row * ROW).powi(2), row, column)
        });
        let (_, row, column) = if upper.0 <= lower.0 { upper } else { lower };
        let is_within = |at: f64, count: u32| (0.0..f64::from(count)).contains(&at);
        (is_within(row, self.rows) && is_within(column, self.columns))
            .then(|| row as u32 * self.columns + column as u32)
    }

    /// Includes every place that meets the rectangle between two corners.
    pub fn places_between(self, near: Point, far: Point) -> Vec<Cell> {
        let span = |first: f64, last: f64, count: u32| first as u32..count.min((last + 2.0) as u32);
        let mut places = Vec::new();
        for row in span((near.1 - SIDE) / ROW, far.1 / ROW, self.rows) {
            let start = self.origin + f64::from(row) / 2.0;
            let columns = span(near.0 - start, far.0 - start, self.columns);
            places.extend(columns.map(|column| row * self.columns + column));
        }
        places
    }

    /// 0, 1 or 2, and different for any two neighbours.
    pub fn colour(self, cell: Cell) -> u32 {
        (cell / self.columns + 2 * (cell % self.columns)) % 3
    }
}
