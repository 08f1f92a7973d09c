//! What stands on the cells: numbers, labels, and the marks of a route's two ends.

use super::{Ink, Point, Scene, Shape};
use crate::board::Cell;
use crate::tour::{Layer, View};

/// Numbers are left out when their text would be under this many pixels high.
const SMALLEST_TEXT: f64 = 6.0;
/// The radius of the dot on each end of a line, in cells.
const END_RADIUS: f64 = 0.1;

impl Scene {
    /// A closed tour drawn as a bare line has no start.
    pub(super) fn hides_ends(&self, view: View, scale: f64) -> bool {
        let has_numbers = view.shows(Layer::Numbers) && self.has_legible_numbers(scale);
        let has_order = has_numbers || view.shows(Layer::Heat) || view.shows(Layer::Quartes);
        !has_order && self.shows_closing_move(view)
    }

    /// A cell's number, or a dot if it is an end of what is shown.
    pub(super) fn counter(
        &self,
        cell: Cell,
        view: View,
        scale: f64,
        on_lines: bool,
        shapes: &mut Vec<Shape>,
    ) {
        let Some(number) = self.number(cell, view) else { return };
        let end = match number {
            1 => Some(Ink::Accent),
            _ => (number as usize == view.shown(&self.route)).then_some(Ink::Path),
        };
        if view.shows(Layer::Numbers) && self.has_legible_numbers(scale) {
            let at = self.layout.centre(cell);
            if on_lines || end.is_some() {
                return self.numbered_dot(at, number, end, shapes);
            }
            let size = self.text_size() * 1.2;
            let text = number.to_string();
            shapes.push(Shape::Text { at, text, size, ink: Ink::Text, bold: false });
        } else if let Some(ink) = end.filter(|_| !self.hides_ends(view, scale)) {
            let radius = (2.5 / scale).max(END_RADIUS).max(2.0 * self.line_width(scale));
            shapes.push(Shape::Dot {
                centre: self.layout.centre(cell),
                radius,
                fill: ink,
                rim: ink,
            });
        }
    }

    /// At the top of a cell, which leaves its middle to show.
    pub(super) fn label_above(&self, cell: Cell, text: &str, shapes: &mut Vec<Shape>) {
        let (x, y) = self.layout.centre(cell);
        let at = (x, y - 0.37);
        shapes.push(Shape::Text { at, text: text.into(), size: 0.24, ink: Ink::Text, bold: true });
    }

    pub(super) fn note(&self, cell: Cell, text: &str, shapes: &mut Vec<Shape>) {
        let at = self.layout.centre(cell);
        let size = (1.7 / text.chars().count().max(1) as f64).min(0.28);
        shapes.push(Shape::Text { at, text: text.into(), size, ink: Ink::Muted, bold: false });
    }

    pub(super) fn label(&self, cell: Cell, text: &str, is_solid: bool, shapes: &mut Vec<Shape>) {
        let centre = self.layout.centre(cell);
        let letters = text.chars().count().max(2) as f64;
        let radius = (0.22 + 0.05 * letters).min(0.43);
        let size = (1.3 / letters).min(0.36);
        let (fill, rim, ink) = if is_solid {
            (Ink::Path, Ink::Path, Ink::Paper)
        } else {
            (Ink::Paper, Ink::DarkCell, Ink::Text)
        };
        // A disc round a long label would hide the cell's colour.
        shapes.extend((letters <= 4.0).then_some(Shape::Dot { centre, radius, fill, rim }));
        shapes.push(Shape::Text { at: centre, text: text.into(), size, ink, bold: is_solid });
    }

    fn digits(&self) -> f64 {
        f64::from(self.route.cells.len().max(10).ilog10() + 1)
    }

    fn radius(&self) -> f64 {
        (0.14 + 0.05 * self.digits()).min(0.42)
    }

    pub(super) fn text_size(&self) -> f64 {
        // The largest whose corners stay on the disc.
        let corner = (0.28 * self.digits()).hypot(0.37);
        (self.radius() / corner).min(0.29)
    }

    /// The disc covers the lines, so that none crosses the number.
    pub(super) fn numbered_dot(
        &self,
        centre: Point,
        number: u32,
        solid: Option<Ink>,
        shapes: &mut Vec<Shape>,
    ) {
        let (fill, rim, ink) =
            solid.map_or((Ink::Paper, Ink::Paper, Ink::Text), |ink| (ink, ink, Ink::Paper));
        shapes.push(Shape::Dot { centre, radius: self.radius(), fill, rim });
        shapes.push(Shape::Text {
            at: centre,
            text: number.to_string(),
            size: self.text_size(),
            ink,
            bold: solid.is_some(),
        });
    }

    /// At `scale` pixels to a cell.
    pub(super) fn has_legible_numbers(&self, scale: f64) -> bool {
        Self::is_legible(self.text_size(), scale)
    }

    pub(super) fn is_legible(size: f64, scale: f64) -> bool {
        size * scale >= SMALLEST_TEXT
    }
}
