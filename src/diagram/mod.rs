//! One description of a picture, and its renderers.
//!
//! A [`Scene`] lays a route out and lists the [`Shape`]s that show it. Renderers know only shapes,
//! so the screen and the exported figures cannot disagree. Lengths are in cells; y grows downwards.

#[cfg(feature = "gif")]
pub mod animation;
mod border;
mod counters;
mod error;
#[cfg(feature = "cli")]
pub mod font;
mod frame;
mod furniture;
mod honeycomb;
mod ink;
mod joins;
mod layout;
pub mod letters;
mod marks;
mod moves;
mod net;
#[cfg(feature = "pdf")]
pub mod outline;
#[cfg(feature = "pdf")]
pub mod pdf;
pub mod plate;
mod plot;
mod plotter;
mod puzzle;
#[cfg(feature = "cli")]
pub mod raster;
mod scene;
mod size;
mod solid;
mod spotlight;
pub mod svg;
#[cfg(test)]
mod tests;
pub mod tikz;
mod wrap;

pub use error::{FigureError, ImageFormat};
pub use ink::{Ink, Theme};
pub use marks::{Marks, Stroke};
pub use plot::Plot;
pub use plotter::MAX_LINE_CELLS;
pub use scene::Scene;
pub use size::{
    MAX_ANIMATION_SIDE, MAX_IMAGE_SIDE, MAX_MILLIMETRES, USUAL_WIDTH, Width, with_resolution,
};

use crate::error::{Result, refuse};
use crate::tour::{Layer, Route, View};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub type Point = (f64, f64);

fn distance(from: Point, to: Point) -> f64 {
    ((to.0 - from.0).powi(2) + (to.1 - from.1).powi(2)).sqrt()
}

/// This share of the way.
fn between(from: Point, to: Point, share: f64) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

/// The corners of an arrowhead, at this share of the way along a line. Its tip is `size` ahead.
fn chevron([from, to]: [Point; 2], share: f64, size: f64) -> Vec<Point> {
    let (x, y) = between(from, to, share);
    let unit = size / distance(from, to).max(f64::EPSILON);
    let (dx, dy) = ((to.0 - from.0) * unit, (to.1 - from.1) * unit);
    let barb = |side: f64| (x - dx / 2.0 - side * dy, y - dy / 2.0 + side * dx);
    vec![barb(0.75), (x + dx, y + dy), barb(-0.75)]
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    fn around((x, y): Point, side: f64) -> Self {
        Self { x: x - side / 2.0, y: y - side / 2.0, width: side, height: side }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    Fill {
        rect: Rect,
        ink: Ink,
    },
    Outline {
        rect: Rect,
        width: f64,
        ink: Ink,
    },
    Line {
        points: Vec<Point>,
        width: f64,
        ink: Ink,
        dashed: bool,
    },
    /// Filled, with a rim of this width.
    Polygon {
        points: Vec<Point>,
        fill: Ink,
        rim: Ink,
        width: f64,
    },
    /// A disc with a rim.
    Dot {
        centre: Point,
        radius: f64,
        fill: Ink,
        rim: Ink,
    },
    /// Centred on `at`.
    Text {
        at: Point,
        text: String,
        size: f64,
        ink: Ink,
        bold: bool,
    },
}

/// The width of a dot's rim, as a share of its radius.
pub const RIM: f64 = 0.1;
/// The dash and the gap of a broken line, in line widths.
pub const DASH: [f64; 2] = [2.0, 3.0];
/// The most cells in an exported figure.
pub const MAX_FIGURE_CELLS: u32 = 1 << 16;

/// A whole figure, ready for export.
#[derive(Serialize, Deserialize)]
pub struct Picture {
    pub title: String,
    pub theme: Theme,
    pub bounds: Rect,
    pub shapes: Vec<Shape>,
    /// Whether it is only lines, for a plotter.
    pub is_bare: bool,
}

impl Picture {
    pub fn new(title: String, theme: Theme, bounds: Rect, shapes: Vec<Shape>) -> Self {
        Self { title, theme, bounds, shapes, is_bare: false }
    }

    /// What lies under its shapes. A plotter would draw round it.
    fn paper(&self) -> Option<Shape> {
        (!self.is_bare).then_some(Shape::Fill { rect: self.bounds, ink: Ink::Paper })
    }

    pub fn fits(route: &Route) -> bool {
        route.board.size() <= MAX_FIGURE_CELLS
    }

    pub fn of(route: &Route, view: View, theme: Theme) -> Result<Self> {
        if !Self::fits(route) {
            refuse!(FigureError::FigureTooLarge { board: route.board.clone() });
        }
        let title = format!("A route of {}", route.setting());
        if let Some(plot) = Plot::of(route, view) {
            return Ok(Self::new(title, theme, plot.snug_bounds, plot.shapes));
        }
        // A bare line is printed without the names of its ranks and files.
        let lettered = [Layer::Numbers, Layer::Heat, Layer::Sums, Layer::Murray];
        let is_labelled = lettered.into_iter().any(|layer| view.shows(layer));
        let scene = Scene::new(Rc::new(route.clone()), is_labelled);
        let bounds = scene.bounds(view);
        let shapes = scene.shapes(view, &Marks::default(), bounds, f64::INFINITY);
        Ok(Self::new(title, theme, bounds, shapes))
    }
}

/// The view for a figure of this width. As on the screen, numbers that would be too small to read
/// are left out, unless nothing else shows the route.
pub fn legible_view(route: &Route, view: View, width: Width) -> View {
    let shows_route = view.shows(Layer::Path) || view.shows(Layer::Heat);
    if !view.shows(Layer::Numbers) || !shows_route || !Picture::fits(route) {
        return view;
    }
    let scene = Scene::new(Rc::new(route.clone()), true);
    let is_legible = scene.has_legible_numbers(width.detail() / scene.bounds(view).width);
    if is_legible { view } else { view.toggled(Layer::Numbers) }
}

/// A length to a thousandth, without trailing zeros. Done on integers, which keeps float printing
/// out of the page.
pub fn decimal(value: f64) -> String {
    let thousandths = (value * 1000.0).round() as i64;
    let sign = if thousandths < 0 { "-" } else { "" };
    let text = format!("{sign}{}.{:03}", thousandths.abs() / 1000, thousandths.abs() % 1000);
    text.trim_end_matches('0').trim_end_matches('.').into()
}
