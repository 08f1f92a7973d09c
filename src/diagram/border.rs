//! The outline of a board that does not fill its rectangle, and the gaps in it.

use super::layout::Layout;
use super::{Ink, Point, Rect, Scene, Shape, between, net};
use crate::board::surface::Surface;
use crate::board::{self, Board, Cell};

/// The width of the lines between cells, and of hatching.
const RULE: f64 = 0.015;

/// The holes that the outline goes round, ascending. In a plane, one that reaches the edge is simply
/// outside the board.
pub fn gaps(board: &Board, layout: &Layout) -> Vec<Cell> {
    let mut holes = board.taken_out();
    if !board.is_planar() {
        return holes;
    }
    let is_at_edge = |&hole: &Cell| layout.sides(hole).iter().any(|side| side.1.is_none());
    let mut reached = Vec::from_iter(holes.iter().copied().filter(is_at_edge));
    let mut is_outside = vec![false; holes.len()];
    while let Some(place) = reached.pop() {
        if let Ok(index) = holes.binary_search(&place)
            && !std::mem::replace(&mut is_outside[index], true)
        {
            reached.extend(layout.sides(place).into_iter().filter_map(|side| side.1));
        }
    }
    let mut is_outside = is_outside.into_iter();
    holes.retain(|_| is_outside.next() == Some(false));
    holes
}

impl Scene {
    /// Whether it is drawn cell by cell, and not as ruled rectangles.
    pub(super) fn is_shaped(&self) -> bool {
        let board = &self.route.board;
        board.sides().len() <= 3 && !(board.holes().is_empty() && board.has_squares())
    }

    /// Round those of these places that are cells. The gaps among them are hatched, and a net's
    /// folds are drawn a little thinner.
    pub(super) fn border(&self, places: &[Cell], width: f64, ink: Ink, shapes: &mut Vec<Shape>) {
        let board = &self.route.board;
        let face = |cell| match board.shape() {
            board::Shape::Surface(sides) => net::spot(Surface(sides), cell).1.axis,
            _ => 0,
        };
        let line = |ends: [Point; 2], width, ink| Shape::Line {
            points: ends.into(),
            width,
            ink,
            dashed: false,
        };
        for &gap in places.iter().filter(|place| self.gaps.binary_search(place).is_ok()) {
            // Each stroke joins the two ways round the cell from one corner to the opposite one.
            let corners = self.layout.corners(gap, 1.0);
            let count = corners.len();
            let round = |at: f64| {
                between(corners[at as usize], corners[(at as usize + 1) % count], at.fract())
            };
            for third in 1..count * 3 / 2 {
                let at = third as f64 / 3.0;
                shapes.push(line([round(at), round(count as f64 - at)], RULE, Ink::Muted));
            }
        }
        for &cell in places.iter().filter(|&&place| !board.is_hole(place)) {
            for (ends, beyond) in self.layout.sides(cell) {
                match beyond.filter(|&place| !board.is_hole(place)) {
                    None => shapes.push(line(ends, width, ink)),
                    Some(other) if cell < other && face(cell) != face(other) => {
                        shapes.push(line(ends, 0.8 * width, ink));
                    }
                    Some(_) => {}
                }
            }
        }
    }

    /// Shows where cells were taken out, to someone who may put them back.
    pub fn ghosts(&self) -> Vec<Shape> {
        /// More would be too small to see.
        const MOST: usize = 4096;
        let holes = self.route.board.taken_out().into_iter().take(MOST);
        let ghost = |hole| self.ring(hole, 0.8, 0.02, Ink::Grid);
        holes.filter(|hole| self.gaps.binary_search(hole).is_err()).map(ghost).collect()
    }

    /// A cell filled, at this share of its size.
    pub(super) fn tile(&self, cell: Cell, share: f64, ink: Ink) -> Shape {
        if self.route.board.has_squares() {
            Shape::Fill { rect: Rect::around(self.layout.centre(cell), share), ink }
        } else {
            self.ruled_tile(cell, share, ink, ink)
        }
    }

    pub(super) fn ruled_tile(&self, cell: Cell, share: f64, fill: Ink, rim: Ink) -> Shape {
        Shape::Polygon { points: self.layout.corners(cell, share), fill, rim, width: RULE }
    }

    /// A cell outlined, at this share of its size.
    pub(super) fn ring(&self, cell: Cell, share: f64, width: f64, ink: Ink) -> Shape {
        if self.route.board.has_squares() {
            let rect = Rect::around(self.layout.centre(cell), share);
            return Shape::Outline { rect, width, ink };
        }
        let mut points = self.layout.corners(cell, share);
        points.push(points[0]);
        Shape::Line { points, width, ink, dashed: false }
    }
}
