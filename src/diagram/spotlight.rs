//! The cell under the pointer, with the moves into and out of it.

use super::{Ink, Point, Scene, Shape, chevron, distance};
use crate::board::Cell;
use crate::tour::View;

impl Scene {
    pub const INCOMING: Ink = Ink::Series(0);
    pub const OUTGOING: Ink = Ink::Accent;

    /// Shapes to lay over the picture. They stay visible however small a cell is.
    pub fn spotlight(&self, cell: Cell, view: View, scale: f64) -> Vec<Shape> {
        let width = (2.5 / scale).max(0.1);
        let mut shapes = vec![self.ring(cell, (8.0 / scale).max(0.96), width / 2.0, Ink::Text)];
        let [before, after] = self.neighbours(cell, view);
        for (from, to, ink) in
            [(before, Some(cell), Self::INCOMING), (Some(cell), after, Self::OUTGOING)]
        {
            for piece in from.zip(to).map_or(Vec::new(), |ends| self.pieces(&[ends.0, ends.1])) {
                arrow(piece[0], piece[1], width, ink, &mut shapes);
            }
        }
        for (cell, ink) in
            [(before, Self::INCOMING), (after, Self::OUTGOING), (Some(cell), Ink::Text)]
        {
            let Some((cell, number)) = cell.and_then(|cell| Some((cell, self.number(cell, view)?)))
            else {
                continue;
            };
            let centre = self.layout.centre(cell);
            if Self::is_legible(self.text_size(), scale) {
                self.numbered_dot(centre, number, Some(ink), &mut shapes);
            } else {
                shapes.push(Shape::Dot { centre, radius: width * 1.6, fill: ink, rim: Ink::Paper });
            }
        }
        shapes
    }
}

/// A line with a chevron halfway along, on a halo that lifts it off the picture.
fn arrow(from: Point, to: Point, width: f64, ink: Ink, shapes: &mut Vec<Shape>) {
    let chevron = chevron([from, to], 0.5, 1.7 * width * distance(from, to).min(1.0));
    for (width, ink) in [(width * 1.9, Ink::Paper), (width, ink)] {
        shapes.push(Shape::Line { points: vec![from, to], width, ink, dashed: false });
        shapes.push(Shape::Line {
            points: chevron.clone(),
            width: width * 0.85,
            ink,
            dashed: false,
        });
    }
}
