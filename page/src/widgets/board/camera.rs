//! Which part of a picture a canvas shows.

use quarte::diagram::{Point, Rect};

/// CSS pixels to a cell at the closest.
const MAX_SCALE: f64 = 90.0;

/// CSS pixels left round the cells, for their labels, when zoomed in.
const MARGIN: f64 = 50.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Camera {
    centre: Point,
    /// 1 when the whole picture just fits.
    zoom: f64,
}

/// A picture's bounds, and the size of its canvas in CSS pixels.
#[derive(Clone, Copy)]
pub struct Stage {
    pub bounds: Rect,
    pub size: (f64, f64),
    /// The width and height of its cells, without the margins, which shrink to nothing much on
    /// zooming in.
    pub cells: (f64, f64),
}

impl Stage {
    /// For a picture that is only ever seen whole.
    pub fn fixed(bounds: Rect, size: (f64, f64)) -> Self {
        Self { bounds, size, cells: (bounds.width, bounds.height) }
    }

    fn fit(self) -> f64 {
        (self.size.0 / self.bounds.width).min(self.size.1 / self.bounds.height)
    }
}

impl Camera {
    pub const WHOLE: Self = Self { centre: (0.0, 0.0), zoom: 1.0 };

    pub fn is_zoomed(self) -> bool {
        self.zoom > 1.0
    }

    /// CSS pixels to a cell.
    pub fn scale(self, stage: Stage) -> f64 {
        stage.fit() * self.zoom
    }

    /// Kept inside the picture, or centred on it where the picture is the smaller.
    pub fn window(self, stage: Stage) -> Rect {
        let scale = self.scale(stage);
        let margin = (MARGIN / scale).max(1.1);
        let snug = Rect {
            x: -margin,
            y: -margin,
            width: stage.cells.0 + 2.0 * margin,
            height: stage.cells.1 + 2.0 * margin,
        };
        let bounds = if self.is_zoomed() { snug } else { stage.bounds };
        let width = stage.size.0 / scale;
        let height = stage.size.1 / scale;
        let start = |centre: f64, seen: f64, first: f64, all: f64| {
            if seen >= all {
                first + (all - seen) / 2.0
            } else {
                (centre - seen / 2.0).max(first).min(first + all - seen)
            }
        };
        let x = start(self.centre.0, width, bounds.x, bounds.width);
        let y = start(self.centre.1, height, bounds.y, bounds.height);
        Rect { x, y, width, height }
    }

    /// The point of the picture under a point of the canvas.
    pub fn point_under(self, stage: Stage, (x, y): Point) -> Point {
        let window = self.window(stage);
        let scale = self.scale(stage);
        (window.x + x / scale, window.y + y / scale)
    }

    /// Carries what is under the canvas's point `from` to `to`, magnified by `factor`.
    pub fn dragged(self, stage: Stage, from: Point, to: Point, factor: f64) -> Self {
        let held = self.point_under(stage, from);
        let zoom = (self.zoom * factor).min(MAX_SCALE / stage.fit()).max(1.0);
        let scale = stage.fit() * zoom;
        Self {
            centre: (
                held.0 + (stage.size.0 / 2.0 - to.0) / scale,
                held.1 + (stage.size.1 / 2.0 - to.1) / scale,
            ),
            zoom,
        }
    }

    /// Moves only if the point is out of sight.
    pub fn showing(self, stage: Stage, (x, y): Point) -> Self {
        let window = self.window(stage);
        let within =
            |at: f64, start: f64, length: f64| at >= start + 0.5 && at <= start + length - 0.5;
        if within(x, window.x, window.width) && within(y, window.y, window.height) {
            self
        } else {
            Self { centre: (x, y), ..self }
        }
    }
}
