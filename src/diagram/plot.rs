//! Two more pictures of a route in many dimensions: a projection, and a strip of coordinates
//! against time. Each shows a stretch of the route, since a whole one is a tangle.

use super::{Ink, Point, Rect, Shape};
use crate::board::Cell;
use crate::tour::{Layer, Route, View};
use std::f64::consts::PI;
use std::ops::Range;

/// The projection has a dot for every cell of a board up to this size.
const MAX_DOTS: u32 = 2200;
/// Half the projection's width.
const RADIUS: f64 = 5.0;

pub struct Plot {
    pub bounds: Rect,
    pub shapes: Vec<Shape>,
    /// The indices of the cells shown.
    pub stretch: Range<usize>,
    /// Where each of them is.
    places: Vec<Point>,
    is_strip: bool,
}

impl Plot {
    pub fn applies_to(route: &Route) -> bool {
        route.board.sides().len() > 2 && !route.cells.is_empty()
    }

    /// `None` unless the view asks for a plot. During playback the stretch ends at the current
    /// move.
    pub fn of(route: &Route, view: View) -> Option<Self> {
        let is_strip = view.picture().filter(|_| Self::applies_to(route))? == Layer::Strip;
        let length = if is_strip { 48 } else { 256 };
        let shown = view.shown(route);
        let latest = shown.saturating_sub(length);
        let first =
            if view.step.is_some() { latest } else { latest.min(view.viewpoint.first as usize) };
        let stretch = first..shown.min(first + length);
        Some(if is_strip {
            strip(route, stretch, length)
        } else {
            projection(route, stretch, view)
        })
    }

    /// The index of the cell nearest a point.
    pub fn index_near(&self, (x, y): Point) -> Option<usize> {
        let distance = |place: Point| {
            (place.0 - x).powi(2) + if self.is_strip { 0.0 } else { (place.1 - y).powi(2) }
        };
        self.stretch
            .clone()
            .zip(&self.places)
            .min_by(|a, b| distance(*a.1).total_cmp(&distance(*b.1)))
            .map(|near| near.0)
    }

    /// Shapes that pick out a cell and, in the projection, its moves.
    pub fn spotlight(&self, index: usize) -> Vec<Shape> {
        let place = |index: usize| self.places.get(index.wrapping_sub(self.stretch.start)).copied();
        let Some(centre) = place(index) else { return Vec::new() };
        if self.is_strip {
            let rect = Rect { x: centre.0 - 0.5, y: 0.0, width: 1.0, height: centre.1 * 2.0 };
            return vec![Shape::Outline { rect, width: 0.2, ink: Ink::Accent }];
        }
        let moves = [
            (place(index.wrapping_sub(1)), super::Scene::INCOMING),
            (place(index + 1), super::Scene::OUTGOING),
        ];
        let line = |(end, ink): (Option<Point>, Ink)| {
            Some(Shape::Line { points: vec![centre, end?], width: 0.08, ink, dashed: false })
        };
        let dot = Shape::Dot { centre, radius: 0.13, fill: Ink::Text, rim: Ink::Paper };
        moves.into_iter().filter_map(line).chain([dot]).collect()
    }
}

/// A box stands as it is. In more dimensions the axes fan out evenly, at heights that keep any
/// three independent.
fn projection(route: &Route, stretch: Range<usize>, view: View) -> Plot {
    let (yaw, pitch) = view.viewpoint.radians();
    let sides = route.board.sides();
    let axis = |i: usize| {
        let turn = PI * i as f64 / sides.len() as f64;
        let [x, y, z] = match (sides.len(), i) {
            (3, _) => [2, 1, 0].map(|along| f64::from(u8::from(along == i))),
            _ => [turn.cos(), turn.sin(), (3.0 * turn + 1.0).sin()],
        };
        let (x, z) = (x * yaw.cos() + z * yaw.sin(), z * yaw.cos() - x * yaw.sin());
        (x, y * pitch.cos() + z * pitch.sin())
    };
    let axes: Vec<Point> = (0..sides.len()).map(axis).collect();
    // Scaled by the furthest that any corner reaches in any of a fan of directions.
    let reach = |turn: f64| {
        axes.iter()
            .zip(sides)
            .map(|(axis, &side)| {
                (axis.0 * turn.cos() + axis.1 * turn.sin()).abs() * f64::from(side - 1) / 2.0
            })
            .sum()
    };
    let scale =
        0.95 * RADIUS / (0..16).map(|step| reach(PI * f64::from(step) / 16.0)).fold(0.5, f64::max);
    let place = |cell: Cell| {
        let offsets = route
            .board
            .coords(cell)
            .into_iter()
            .zip(sides)
            .map(|(x, &side)| scale * (f64::from(x) - f64::from(side - 1) / 2.0));
        offsets.zip(&axes).fold((0.0, 0.0), |sum, (offset, axis)| {
            (sum.0 + offset * axis.0, sum.1 + offset * axis.1)
        })
    };
    let dot = |centre, radius, ink| Shape::Dot { centre, radius, fill: ink, rim: ink };
    let places: Vec<Point> = route.cells[stretch.clone()].iter().map(|&cell| place(cell)).collect();
    let mut shapes = Vec::new();
    if route.board.size() <= MAX_DOTS {
        shapes.extend(route.board.cells().map(|cell| dot(place(cell), 0.018, Ink::Muted)));
    }
    // A few moves have room to be bold.
    let width = (1.6 / places.len() as f64).clamp(0.02, 0.07);
    // The palest part of the ramp would not show as a line.
    let ink = |step: usize| Ink::Heat((130 + 125 * step / places.len()) as u8);
    let is_circuit = places.len() == route.cells.len() && view.closes(route);
    let line = Vec::from_iter(places.iter().chain(places.first().filter(|_| is_circuit)).copied());
    shapes.extend(line.windows(2).enumerate().map(|(step, ends)| Shape::Line {
        points: ends.into(),
        width,
        ink: ink(step),
        dashed: false,
    }));
    shapes.extend(places.iter().map(|&centre| dot(centre, 0.04, Ink::Path)));
    shapes.extend(places.first().map(|&centre| dot(centre, 0.1, Ink::Accent)));
    Plot {
        bounds: Rect::around((0.0, 0.0), 2.0 * RADIUS),
        shapes,
        stretch,
        places,
        is_strip: false,
    }
}

/// A row for each coordinate and a column for each cell of the route, darker for a greater value.
fn strip(route: &Route, stretch: Range<usize>, columns: usize) -> Plot {
    let sides = route.board.sides();
    let row = (16.0 / sides.len() as f64).max(1.2);
    let height = row * sides.len() as f64;
    let text = |at, text| Shape::Text { at, text, size: 0.85, ink: Ink::Muted, bold: false };
    let mut shapes: Vec<Shape> = (0..sides.len())
        .map(|axis| text((-1.3, (axis as f64 + 0.5) * row), format!("x{}", axis + 1)))
        .collect();
    for (column, index) in stretch.clone().enumerate() {
        let x = column as f64;
        for (axis, (value, side)) in
            route.board.coords(route.cells[index]).into_iter().zip(sides).enumerate()
        {
            let ink = match (*side, value) {
                (..=2, 0) => Ink::DarkCell,
                (2, _) => Ink::Path,
                _ => Ink::heat(value + 1, *side as usize),
            };
            shapes.push(Shape::Fill {
                rect: Rect {
                    x: x + 0.05,
                    y: axis as f64 * row + 0.05,
                    width: 0.9,
                    height: row - 0.1,
                },
                ink,
            });
        }
        shapes.extend(
            (column % 8 == 0).then(|| text((x + 0.5, height + 0.9), (index + 1).to_string())),
        );
    }
    let places = (0..stretch.len()).map(|column| (column as f64 + 0.5, height / 2.0)).collect();
    Plot {
        bounds: Rect { x: -2.6, y: -0.3, width: columns as f64 + 2.9, height: height + 2.0 },
        shapes,
        stretch,
        places,
        is_strip: true,
    }
}
