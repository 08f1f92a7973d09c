//! Where each cell goes on the page.
//!
//! The last two sides make a layer. A box's layers lie side by side, in rows; further sides nest,
//! alternately across and down, with wider gaps between larger blocks. Hexagons have their own
//! [`Honeycomb`].

use super::honeycomb::{self, Honeycomb};
use super::{Point, Rect, between};
use crate::board::{Board, Cell, Shape};
use std::ops::Range;

/// From the centre of a square, clockwise from the top left.
const CORNERS: [Point; 4] = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];

/// One side of the board, laid along a ruler.
struct Level {
    count: u32,
    /// What one step along it adds to a cell's index.
    stride: u32,
    /// What one step along it adds to the position.
    pitch: f64,
}

/// The columns, or the rows, of the whole picture.
pub struct Ruler {
    /// Innermost first.
    levels: Vec<Level>,
    length: f64,
}

impl Ruler {
    fn new(count: u32, stride: u32) -> Self {
        Self { levels: vec![Level { count, stride, pitch: 1.0 }], length: f64::from(count) }
    }

    fn nest(&mut self, count: u32, stride: u32, tight: bool) {
        let gap = if tight { 0.15 } else { 0.7 };
        let pitch = self.length + gap * (1.7f64).powi(self.levels.len() as i32 - 1);
        self.length += pitch * f64::from(count - 1);
        self.levels.push(Level { count, stride, pitch });
    }

    /// The columns (or rows) in one layer.
    pub fn layer(&self) -> u32 {
        self.levels[0].count
    }

    pub fn count(&self) -> u32 {
        self.levels.iter().map(|level| level.count).product()
    }

    /// Where a column starts, and what it adds to the index of its cells.
    pub fn place(&self, mut column: u32) -> (f64, Cell) {
        self.levels.iter().fold((0.0, 0), |(position, part), level| {
            let step = column % level.count;
            column /= level.count;
            (position + f64::from(step) * level.pitch, part + step * level.stride)
        })
    }

    fn column_of(&self, cell: Cell) -> u32 {
        self.levels
            .iter()
            .rev()
            .fold(0, |column, level| column * level.count + cell / level.stride % level.count)
    }

    /// The last column that starts at or before `position`, or the first.
    fn column_near(&self, mut position: f64) -> u32 {
        self.levels.iter().rev().fold(0, |column, level| {
            let step = ((position / level.pitch) as u32).min(level.count - 1);
            position -= f64::from(step) * level.pitch;
            column * level.count + step
        })
    }

    /// What the column covering `position` adds to the index of its cells.
    pub fn part_at(&self, position: f64) -> Option<Cell> {
        let (start, part) = self.place(self.column_near(position));
        (start..start + 1.0).contains(&position).then_some(part)
    }

    /// Includes every column that meets the stretch.
    pub fn columns_within(&self, start: f64, length: f64) -> Range<u32> {
        self.column_near(start)..self.column_near(start + length) + 1
    }
}

pub struct Layout {
    pub across: Ruler,
    pub down: Ruler,
    /// Of all the cells, with no margin.
    pub width: f64,
    pub height: f64,
    /// If there is one, the rulers only count its rows and columns.
    pub(super) honeycomb: Option<Honeycomb>,
    shape: Shape,
    size: u32,
}

impl Layout {
    pub fn new(board: &Board) -> Self {
        let mut sides = board.sides().iter().rev().copied();
        let files = sides.next().unwrap_or(1);
        let ranks = sides.next().unwrap_or(1);
        let mut across = Ruler::new(files, 1);
        let mut down = Ruler::new(ranks, files);
        let mut stride = ranks * files;
        if let [layers, _, _] = *board.sides() {
            let rows = (u64::from(layers) * u64::from(files) * 5 / u64::from(ranks * 4))
                .isqrt()
                .clamp(1, layers.into()) as u32;
            let per_row = layers.div_ceil(rows);
            across.nest(per_row, stride, false);
            down.nest(layers.div_ceil(per_row), stride * per_row, false);
        } else {
            for (depth, side) in sides.enumerate() {
                (if depth % 2 == 0 { &mut across } else { &mut down }).nest(
                    side,
                    stride,
                    files.max(ranks) <= 2,
                );
                stride *= side;
            }
        }
        let honeycomb = Honeycomb::of(board);
        let (width, height) =
            honeycomb.map_or((across.length, down.length), |comb| (comb.width, comb.height));
        Self { across, down, width, height, honeycomb, shape: board.shape(), size: board.size() }
    }

    pub fn longer_side(&self) -> f64 {
        self.width.max(self.height)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        if let Some(honeycomb) = self.honeycomb {
            return honeycomb.centre(cell);
        }
        let middle = |ruler: &Ruler| ruler.place(ruler.column_of(cell)).0 + 0.5;
        (middle(&self.across), middle(&self.down))
    }

    /// Clockwise, at this share of the cell's size.
    pub fn corners(&self, cell: Cell, share: f64) -> Vec<Point> {
        let (x, y) = self.centre(cell);
        let corners = if self.honeycomb.is_some() { &honeycomb::CORNERS[..] } else { &CORNERS };
        corners.iter().map(|corner| (x + share * corner.0, y + share * corner.1)).collect()
    }

    /// The ends of each side of a cell, and the place that is drawn beyond it.
    pub fn sides(&self, cell: Cell) -> Vec<([Point; 2], Option<Cell>)> {
        let (centre, corners) = (self.centre(cell), self.corners(cell, 1.0));
        let side = |first: usize| {
            let ends = [corners[first], corners[(first + 1) % corners.len()]];
            (ends, self.cell_at(between(centre, between(ends[0], ends[1], 0.5), 2.0)))
        };
        (0..corners.len()).map(side).collect()
    }

    /// Where a small number stands: so far towards the top left corner, or a hexagon's top.
    pub fn nook(&self, cell: Cell, offset: f64) -> Point {
        let (x, y) = self.centre(cell);
        if self.honeycomb.is_some() { (x, y - 1.15 * offset) } else { (x - offset, y - offset) }
    }

    /// A box's last row of layers may be short, and a shape does not fill its rectangle.
    fn is_drawn(&self, place: Cell) -> bool {
        let files = self.across.layer();
        place < self.size && self.shape.covers(place / files, place % files)
    }

    /// The cell made of a column's and a row's parts.
    pub fn join(&self, column_part: Cell, row_part: Cell) -> Option<Cell> {
        Some(column_part + row_part).filter(|&place| self.is_drawn(place))
    }

    /// It may be one that was taken out, but never a place outside the board's shape.
    pub fn cell_at(&self, (x, y): Point) -> Option<Cell> {
        match self.honeycomb {
            Some(honeycomb) => honeycomb.place_at((x, y)).filter(|&place| self.is_drawn(place)),
            None => self.join(self.across.part_at(x)?, self.down.part_at(y)?),
        }
    }

    /// Includes every cell that meets the window, and those that were taken out.
    pub fn cells_within(&self, Rect { x, y, width, height }: Rect) -> Vec<Cell> {
        if let Some(honeycomb) = self.honeycomb {
            let mut places = honeycomb.places_between((x, y), (x + width, y + height));
            places.retain(|&place| self.is_drawn(place));
            return places;
        }
        let columns = self.across.columns_within(x, width);
        let parts = Vec::from_iter(columns.map(|column| self.across.place(column).1));
        let mut cells = Vec::new();
        for row in self.down.columns_within(y, height) {
            let row_part = self.down.place(row).1;
            cells.extend(parts.iter().filter_map(|&part| self.join(part, row_part)));
        }
        cells
    }

    /// The next cell to the right (1) or left (−1), or below or above. Among hexagons the way up or
    /// down zigzags, and so stays in one place.
    pub fn beside(&self, cell: Cell, right: i32, below: i32) -> Option<Cell> {
        if self.honeycomb.is_some() && below != 0 {
            let (x, y) = self.centre(cell);
            let aside = if (cell / self.across.layer()).is_multiple_of(2) { 0.5 } else { -0.5 };
            let y = y + f64::from(below) * honeycomb::ROW;
            return self.cell_at((x + aside, y)).or(self.cell_at((x - aside, y)));
        }
        let part = |ruler: &Ruler, by| {
            let column = ruler
                .column_of(cell)
                .checked_add_signed(by)
                .filter(|&column| column < ruler.count())?;
            Some(ruler.place(column).1)
        };
        self.join(part(&self.across, right)?, part(&self.down, below)?)
    }
}
