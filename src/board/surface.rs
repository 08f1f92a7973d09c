//! The squares on the outside of a box, and its net.
//!
//! The net is a cross. Its long arm has the left, front, right and back faces, and the top and the
//! bottom lie above and below the front.

use super::{Cell, Leap};

/// From the centre of the box, in half squares: towards the front, downwards, and to the right.
pub type Point = [i32; 3];

/// The layers, ranks and files of the box.
#[derive(Clone, Copy)]
pub struct Surface(pub [u32; 3]);

/// Along one of the box's sides, forwards (1) or backwards (−1).
#[derive(Clone, Copy)]
struct Heading {
    axis: usize,
    sign: i32,
}

impl Surface {
    fn sides(self) -> [i32; 3] {
        self.0.map(|side| side as i32)
    }

    fn width(self) -> u32 {
        2 * (self.0[0] + self.0[2])
    }

    /// The middle of a square of the net.
    pub fn point(self, cell: Cell) -> Point {
        let [layers, ranks, files] = self.sides();
        let row = (cell / self.width()) as i32;
        let column = (cell % self.width()) as i32;
        let middle = |place: i32, side: i32| 2 * place + 1 - side;
        let down = middle(row - layers, ranks);
        let across = middle(column - layers, files);
        if row < layers {
            [middle(row, layers), -ranks, across]
        } else if row >= layers + ranks {
            [-middle(row - layers - ranks, layers), ranks, across]
        } else if column < layers {
            [middle(column, layers), down, -files]
        } else if column < layers + files {
            [layers, down, across]
        } else if column < 2 * layers + files {
            [-middle(column - layers - files, layers), down, files]
        } else {
            [-layers, down, -middle(column - 2 * layers - files, files)]
        }
    }

    /// The square whose middle this is.
    pub fn cell(self, [front, down, across]: Point) -> Cell {
        let [layers, ranks, files] = self.sides();
        let place = |middle: i32, side: i32| (middle + side - 1) / 2;
        let band = layers + place(down, ranks);
        let upright = layers + place(across, files);
        let (row, column) = if down == -ranks {
            (place(front, layers), upright)
        } else if down == ranks {
            (layers + ranks + place(-front, layers), upright)
        } else if across == -files {
            (band, place(front, layers))
        } else if front == layers {
            (band, upright)
        } else if across == files {
            (band, layers + files + place(-front, layers))
        } else {
            (band, 2 * layers + files + place(-across, files))
        };
        row as u32 * self.width() + column as u32
    }

    /// The side of the box that the square's face is at right angles to.
    pub fn normal(self, point: Point) -> usize {
        (0..3).find(|&axis| point[axis].abs() == self.sides()[axis]).unwrap_or(0)
    }

    /// So many squares straight on, round any edges. A turn to either side then heads along the
    /// axis that is neither the heading's nor the face's.
    fn walk(self, mut point: Point, mut heading: Heading, steps: u32) -> (Point, Heading) {
        for _ in 0..steps {
            let Heading { axis, sign } = heading;
            if (point[axis] + 2 * sign).abs() < self.sides()[axis] {
                point[axis] += 2 * sign;
            } else {
                let normal = self.normal(point);
                heading = Heading { axis: normal, sign: -point[normal].signum() };
                point[axis] += sign;
                point[normal] += heading.sign;
            }
        }
        (point, heading)
    }

    fn headings(self, point: Point) -> impl Iterator<Item = Heading> {
        let normal = self.normal(point);
        let axes = (0..3).filter(move |&axis| axis != normal);
        axes.flat_map(|axis| [-1, 1].map(|sign| Heading { axis, sign }))
    }

    /// Where a leap can land: so many steps, a right angle, and so many more, in either order.
    pub(super) fn leap(self, from: Cell, (a, b): Leap, land: &mut dyn FnMut(Cell)) {
        let start = self.point(from);
        for (first, second) in [(a, b), (b, a)] {
            for heading in self.headings(start) {
                let (corner, heading) = self.walk(start, heading, first);
                for turned in self.headings(corner).filter(|turned| turned.axis != heading.axis) {
                    land(self.cell(self.walk(corner, turned, second).0));
                }
            }
        }
    }

    /// Repeats a straight leap each way, for as long as `land` lets it, and at most round to its
    /// start.
    pub(super) fn ride(self, from: Cell, length: u32, land: &mut dyn FnMut(Cell) -> bool) {
        let start = self.point(from);
        for heading in self.headings(start) {
            let mut rider = self.walk(start, heading, length);
            while rider.0 != start && land(self.cell(rider.0)) {
                rider = self.walk(rider.0, rider.1, length);
            }
        }
    }
}
