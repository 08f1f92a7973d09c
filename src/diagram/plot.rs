//! The pictures that take a board's place: a solid, a projection from many dimensions, and a strip of
//! coordinates against time. The last two show a stretch of the route, since a whole one is a tangle.

use super::solid::{self, Patch};
use super::{Ink, Point, Rect, Scene, Shape};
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
    /// Those of a figure, which needs no room to turn in.
    pub(super) snug_bounds: Rect,
    pub shapes: Vec<Shape>,
    /// The indices of the cells shown.
    pub stretch: Range<usize>,
    /// Where each of them is.
    places: Vec<Point>,
    /// The move from each of them, in straight parts.
    pub(super) tracks: Vec<Vec<[Point; 2]>>,
    /// Those of a solid that hides its far side, from the back.
    pub(super) patches: Vec<Patch>,
    picture: Layer,
}

impl Plot {
    pub(super) fn new(
        picture: Layer,
        bounds: Rect,
        shapes: Vec<Shape>,
        stretch: Range<usize>,
        places: Vec<Point>,
    ) -> Self {
        Self {
            bounds,
            snug_bounds: bounds,
            shapes,
            stretch,
            places,
            tracks: Vec::new(),
            patches: Vec::new(),
            picture,
        }
    }

    /// Whether the route has this one of [`Layer::PICTURES`].
    pub fn applies_to(route: &Route, picture: Layer) -> bool {
        let board = &route.board;
        let fits =
            if picture == Layer::Solid { View::has_solid(board) } else { board.sides().len() > 2 };
        fits && !route.cells.is_empty()
    }

    /// The view's picture, if the route has it.
    pub fn shown(route: &Route, view: View) -> Option<Layer> {
        view.picture().filter(|&picture| Self::applies_to(route, picture))
    }

    /// `None` unless the view asks for a plot. During playback the stretch ends at the current
    /// move.
    pub fn of(route: &Route, view: View) -> Option<Self> {
        let is_strip = match Self::shown(route, view)? {
            Layer::Solid => return Some(solid::of(route, view)),
            picture => picture == Layer::Strip,
        };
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

    /// The index of the route's cell that is seen at a point, or else of the nearest.
    pub fn index_near(&self, route: &Route, (x, y): Point) -> Option<usize> {
        if !self.patches.is_empty() {
            let patch = self.patches.iter().rfind(|patch| patch.covers((x, y)))?;
            return route.cells[..self.stretch.end].iter().position(|&cell| cell == patch.cell);
        }
        let is_strip = self.picture == Layer::Strip;
        let distance = |place: Point| {
            (place.0 - x).powi(2) + if is_strip { 0.0 } else { (place.1 - y).powi(2) }
        };
        self.stretch
            .clone()
            .zip(&self.places)
            .min_by(|a, b| distance(*a.1).total_cmp(&distance(*b.1)))
            .map(|near| near.0)
    }

    /// Shapes that pick out a cell and, except in the strip, its moves and its number.
    pub fn spotlight(&self, index: usize) -> Vec<Shape> {
        let own = index.wrapping_sub(self.stretch.start);
        let Some(&centre) = self.places.get(own) else { return Vec::new() };
        if self.picture == Layer::Strip {
            let rect = Rect { x: centre.0 - 0.5, y: 0.0, width: 1.0, height: centre.1 * 2.0 };
            return vec![Shape::Outline { rect, width: 0.2, ink: Ink::Accent }];
        }
        let width = self.bounds.width / 130.0;
        // Only a circuit has a move from its last place.
        let before = own.checked_sub(1).unwrap_or(self.places.len() - 1);
        let mut shapes = Vec::new();
        for (track, ink) in [(before, Scene::INCOMING), (own, Scene::OUTGOING)] {
            for (width, ink) in [(2.0 * width, Ink::Paper), (width, ink)] {
                let line = |&part: &[Point; 2]| Shape::Line {
                    points: part.into(),
                    width,
                    ink,
                    dashed: false,
                };
                shapes.extend(self.tracks.get(track).into_iter().flatten().map(line));
            }
        }
        let text = (index + 1).to_string();
        let (size, radius) = (3.6 * width, (1.8 + 0.7 * text.len() as f64) * width);
        shapes.push(Shape::Dot { centre, radius, fill: Ink::Text, rim: Ink::Paper });
        shapes.push(Shape::Text { at: centre, text, size, ink: Ink::Paper, bold: true });
        shapes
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
    let bounds = Rect::around((0.0, 0.0), 2.0 * RADIUS);
    let tracks = line.windows(2).map(|ends| vec![[ends[0], ends[1]]]).collect();
    Plot { tracks, ..Plot::new(Layer::Projection, bounds, shapes, stretch, places) }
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
    let bounds = Rect { x: -2.6, y: -0.3, width: columns as f64 + 2.9, height: height + 2.0 };
    Plot::new(Layer::Strip, bounds, shapes, stretch, places)
}
