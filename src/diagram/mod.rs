//! One description of a picture, and its renderers.
//!
//! A [`Scene`] lays a route out and lists the [`Shape`]s that show it. Renderers know only shapes,
//! so the screen and the exported figures cannot disagree. Lengths are in cells; y grows downwards.

#[cfg(feature = "gif")]
pub mod animation;
mod counters;
mod error;
mod frame;
mod furniture;
mod ink;
mod layout;
mod marks;
pub mod plate;
mod plot;
#[cfg(feature = "cli")]
pub mod raster;
mod scene;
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
pub use scene::Scene;

use crate::board::parse_positive;
use crate::error::{Result, refuse};
use crate::tour::{Layer, Route, View};
use std::rc::Rc;

pub type Point = (f64, f64);

#[derive(Clone, Copy, Debug, PartialEq)]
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

#[derive(Clone, Debug, PartialEq)]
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

/// Of an image, in pixels.
pub const USUAL_WIDTH: u32 = 800;
/// The longest side of a PNG, in pixels.
pub const MAX_IMAGE_SIDE: u32 = 8000;
/// The longest side of a GIF, which has up to 128 frames to paint.
pub const MAX_ANIMATION_SIDE: u32 = 2000;

/// A whole figure, ready for export.
pub struct Picture {
    pub title: String,
    pub theme: Theme,
    pub bounds: Rect,
    pub shapes: Vec<Shape>,
}

impl Picture {
    /// The size of an image of it whose width is given as the user typed it. Without one, it is
    /// [`USUAL_WIDTH`], or less if the image would then be higher than `highest`.
    pub fn pixels(&self, width: &str, highest: u32) -> Result<(u32, u32)> {
        let fitting = f64::from(highest) * self.bounds.width / self.bounds.height;
        let width = match width {
            "" => (fitting as u32).clamp(1, USUAL_WIDTH),
            typed => parse_positive(typed, "the width", MAX_IMAGE_SIDE)?,
        };
        let height =
            (f64::from(width) * self.bounds.height / self.bounds.width).round().max(1.0) as u32;
        if height > MAX_IMAGE_SIDE {
            refuse!(FigureError::ImageTooHigh { height });
        }
        Ok((width, height))
    }

    pub fn fits(route: &Route) -> bool {
        route.board.size() <= MAX_FIGURE_CELLS
    }

    pub fn of(route: &Route, view: View, theme: Theme) -> Result<Self> {
        if !Self::fits(route) {
            refuse!(FigureError::FigureTooLarge { board: route.board.clone() });
        }
        let title = format!("A route of {}", route.setting());
        if let Some(Plot { bounds, shapes, .. }) = Plot::of(route, view) {
            return Ok(Self { title, theme, bounds, shapes });
        }
        // A bare line is printed without the names of its ranks and files.
        let lettered = [Layer::Numbers, Layer::Heat, Layer::Sums, Layer::Murray];
        let is_labelled = lettered.into_iter().any(|layer| view.shows(layer));
        let scene = Scene::new(Rc::new(route.clone()), is_labelled);
        let bounds = scene.bounds(view);
        Ok(Self {
            title,
            theme,
            bounds,
            shapes: scene.shapes(view, &Marks::default(), bounds, f64::INFINITY),
        })
    }
}

/// The view for an image whose width is given as typed. As on the screen, numbers that would be too
/// small to read are left out, unless nothing else shows the route.
pub fn legible_view(route: &Route, view: View, width: &str) -> Result<View> {
    let shows_route = view.shows(Layer::Path) || view.shows(Layer::Heat);
    if !view.shows(Layer::Numbers) || !shows_route || !Picture::fits(route) {
        return Ok(view);
    }
    let scene = Scene::new(Rc::new(route.clone()), true);
    let width = if width.is_empty() {
        USUAL_WIDTH
    } else {
        parse_positive(width, "the width", MAX_IMAGE_SIDE)?
    };
    let is_legible = scene.has_legible_numbers(f64::from(width) / scene.bounds(view).width);
    Ok(if is_legible { view } else { view.toggled(Layer::Numbers) })
}

/// A length to a thousandth, without trailing zeros. Done on integers, which keeps float printing
/// out of the page.
pub fn decimal(value: f64) -> String {
    let thousandths = (value * 1000.0).round() as i64;
    let sign = if thousandths < 0 { "-" } else { "" };
    let text = format!("{sign}{}.{:03}", thousandths.abs() / 1000, thousandths.abs() % 1000);
    text.trim_end_matches('0').trim_end_matches('.').into()
}
