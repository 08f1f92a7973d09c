//! What the games put on a board besides numbers: walls, letters, and small numbers in corners.

use super::{Ink, Marks, Point, Scene, Shape, Stroke, distance, honeycomb};
use crate::board::Cell;

const WALL_WIDTH: f64 = 0.11;
/// The length of the bar across a barred move that is not between two sides.
const BAR_LENGTH: f64 = 0.34;
const LETTER_SIZE: f64 = 0.46;
/// The size is at most this over the letters of the longest syllable, which keeps that on its cell.
const SYLLABLE_ROOM: f64 = 1.25;
/// Of the disc under a letter, and under a syllable.
const RADII: [f64; 2] = [0.31, 0.38];
const CORNER_SIZE: f64 = 0.18;
const CORNER_RADIUS: f64 = 0.13;
/// From the centre of a cell to that of the number in its corner, both across and up.
const CORNER_OFFSET: f64 = 0.35;

/// A line of this length through `middle`, at right angles to a move.
fn bar([from, to]: [Point; 2], middle: Point, length: f64) -> Shape {
    let share = length / 2.0 / distance(from, to);
    let half = ((from.1 - to.1) * share, (to.0 - from.0) * share);
    let points =
        vec![(middle.0 - half.0, middle.1 - half.1), (middle.0 + half.0, middle.1 + half.1)];
    Shape::Line { points, width: WALL_WIDTH, ink: Ink::Text, dashed: false }
}

impl Scene {
    /// Between two cells that share a side, that side. Any other move is drawn broken, and barred.
    pub(super) fn wall(&self, ends: [Cell; 2], shapes: &mut Vec<Shape>) {
        let pieces = self.pieces(&ends);
        let length = |piece: &Vec<Point>| distance(piece[0], piece[1]);
        let side = if self.route.board.has_squares() { 1.0 } else { honeycomb::SIDE };
        let is_a_side = pieces.iter().map(length).sum::<f64>() < 1.01;
        for (place, piece) in pieces.iter().enumerate() {
            let [from, to] = [piece[0], piece[1]];
            // A move that wraps is barred where it meets the edges.
            let middle = match (pieces.len(), place) {
                (1, _) => (from.0.midpoint(to.0), from.1.midpoint(to.1)),
                (_, 0) => to,
                _ => from,
            };
            if !is_a_side {
                let (points, width) = (piece.clone(), Stroke::THIN);
                shapes.push(Shape::Line { points, width, ink: Ink::Muted, dashed: true });
            }
            shapes.push(bar([from, to], middle, if is_a_side { side } else { BAR_LENGTH }));
        }
    }

    /// Each letter and each number stands on a disc, so that no line crosses it.
    pub(super) fn lettering(&self, marks: &Marks, shapes: &mut Vec<Shape>) {
        let length = marks.longest_syllable.max(1);
        for (cell, letter) in &marks.letters {
            let centre = self.layout.centre(*cell);
            let is_solid = marks.solid.contains(cell);
            let is_numbered = marks.corners.iter().any(|corner| corner.0 == *cell);
            let (fill, rim, ink) = if is_solid {
                (Ink::Path, Ink::Path, Ink::Paper)
            } else if is_numbered {
                (Ink::Wash(0), Ink::Path, Ink::Text)
            } else {
                (Ink::Paper, Ink::Paper, Ink::Text)
            };
            shapes.push(Shape::Dot { centre, radius: RADII[usize::from(length > 1)], fill, rim });
            let size = (SYLLABLE_ROOM / length as f64).min(LETTER_SIZE);
            shapes.push(Shape::Text {
                at: centre,
                text: letter.clone(),
                size,
                ink,
                bold: is_solid,
            });
        }
        for (cell, number) in &marks.corners {
            let at = self.layout.nook(*cell, CORNER_OFFSET);
            let paper = Ink::Paper;
            shapes.push(Shape::Dot { centre: at, radius: CORNER_RADIUS, fill: paper, rim: paper });
            let text = number.clone();
            shapes.push(Shape::Text { at, text, size: CORNER_SIZE, ink: Ink::Text, bold: false });
        }
    }
}
