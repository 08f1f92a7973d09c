//! Shapes on an HTML canvas.

use quarte::diagram::{DASH, Ink, Marks, Point, RIM, Rect, Scene, Shape, Theme};
use quarte::tour::View;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

/// With more cells than this in the window, they are sampled pixel by pixel and coloured by move
/// number.
pub const MAX_DRAWN_CELLS: u32 = 17_000;

/// In device pixels. It closes the seam between two polygons.
const THINNEST_RIM: f64 = 0.8;

pub fn context(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    canvas.get_context("2d").ok().flatten().map(JsCast::unchecked_into)
}

/// A canvas looking at a part of a picture.
pub struct Surface {
    pub context: CanvasRenderingContext2d,
    pub window: Rect,
    /// CSS pixels to a cell.
    pub scale: f64,
    /// Device pixels to a CSS pixel.
    pub density: f64,
    pub theme: Theme,
}

impl Surface {
    pub fn clear(&self) {
        self.context.clear_rect(
            0.0,
            0.0,
            self.pixels(self.window.width) + 1.0,
            self.pixels(self.window.height) + 1.0,
        );
    }

    /// Copies a canvas that was painted for the window `painted`, moved and scaled to suit this
    /// one.
    pub fn copy(&self, canvas: &HtmlCanvasElement, painted: Rect) {
        let [x, y, width, height] = self.snapped(&painted);
        _ = self
            .context
            .draw_image_with_html_canvas_element_and_dw_and_dh(canvas, x, y, width, height);
    }

    /// Replaces what is on the canvas.
    pub fn paint(&self, scene: &Scene, view: View, marks: &Marks) {
        let width = self.pixels(self.window.width).round();
        let height = self.pixels(self.window.height).round();
        self.clear();
        if (self.window.width * self.window.height).min(scene.numbers.len() as f64)
            <= f64::from(MAX_DRAWN_CELLS)
        {
            return self.draw(&scene.shapes(view, marks, self.window, self.scale));
        }
        self.sample(scene, view, width as u32, height as u32);
        let mut shapes = Vec::new();
        scene.labels(self.window, self.scale, &mut shapes);
        shapes.extend(marks.rings.iter().chain(&marks.washes).take(4096).map(|&(cell, ink)| {
            Shape::Dot {
                centre: scene.layout.centre(cell),
                radius: 3.0 / self.scale,
                fill: ink,
                rim: ink,
            }
        }));
        self.draw(&shapes);
    }

    fn sample(&self, scene: &Scene, view: View, width: u32, height: u32) {
        let opaque = |ink: Ink| {
            let [red, green, blue] = ink.rgb(self.theme);
            [red, green, blue, 255]
        };
        let ramp: Vec<[u8; 4]> = (0..=255).map(|t| opaque(Ink::Heat(t))).collect();
        let blank = opaque(Ink::DarkCell);
        let per_move = 255.0 / scene.route.cells.len() as f32;
        let shown = view.shown(&scene.route) as u32;
        let step = 1.0 / self.pixels(1.0);
        let layout = &scene.layout;
        let board = &scene.route.board;
        let along = |start: f64, pixel: usize| start + (pixel as f64 + 0.5) * step;
        let columns: Vec<_> =
            (0..width as usize).map(|x| layout.across.part_at(along(self.window.x, x))).collect();
        let mut pixels = vec![[0; 4]; (width * height) as usize];
        for (y, row) in pixels.chunks_mut(width.max(1) as usize).enumerate() {
            let y = along(self.window.y, y);
            let row_part = layout.down.part_at(y);
            for (x, (pixel, column_part)) in row.iter_mut().zip(&columns).enumerate() {
                let cell = if board.has_squares() {
                    column_part.zip(row_part).map(|parts| parts.0 + parts.1)
                } else {
                    layout.cell_at((along(self.window.x, x), y))
                };
                let Some(cell) = cell else { continue };
                *pixel = match scene.numbers.get(cell as usize) {
                    Some(&number @ 1..) if number <= shown => {
                        ramp[(number as f32 * per_move) as usize]
                    }
                    Some(&number) if number > 0 || !board.is_hole(cell) => blank,
                    _ => continue,
                };
            }
        }
        if let Ok(image) =
            ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width)
        {
            _ = self.context.put_image_data(&image, 0.0, 0.0);
        }
    }

    fn pixels(&self, cells: f64) -> f64 {
        cells * self.scale * self.density
    }

    fn point(&self, (x, y): Point) -> Point {
        (self.pixels(x - self.window.x), self.pixels(y - self.window.y))
    }

    /// On whole device pixels, so that neighbouring cells meet without a seam.
    fn snapped(&self, rect: &Rect) -> [f64; 4] {
        let near = self.point((rect.x, rect.y));
        let far = self.point((rect.x + rect.width, rect.y + rect.height));
        [
            near.0.round(),
            near.1.round(),
            far.0.round() - near.0.round(),
            far.1.round() - near.1.round(),
        ]
    }

    /// Draws over what is on the canvas.
    pub fn draw(&self, shapes: &[Shape]) {
        let pen = &self.context;
        pen.set_line_cap("round");
        pen.set_line_join("round");
        pen.set_text_align("center");
        // Setting a style means parsing a string, so it is done only on a change.
        let mut filling = None;
        let mut stroking = None;
        let mut thickness = None;
        let mut font = None;
        let mut fill_with = |ink: Ink| {
            if filling.replace(ink) != Some(ink) {
                pen.set_fill_style_str(&format!("#{}", ink.hex(self.theme)));
            }
        };
        let mut stroke_with = |ink: Ink, width: f64| {
            if stroking.replace(ink) != Some(ink) {
                pen.set_stroke_style_str(&format!("#{}", ink.hex(self.theme)));
            }
            if thickness.replace(width) != Some(width) {
                pen.set_line_width(width);
            }
        };
        for shape in shapes {
            match shape {
                Shape::Fill { rect, ink } => {
                    let [x, y, width, height] = self.snapped(rect);
                    fill_with(*ink);
                    pen.fill_rect(x, y, width, height);
                }
                Shape::Outline { rect, width, ink } => {
                    let thickness = self.pixels(*width).round().max(1.0);
                    let ([x, y, width, height], half) = (self.snapped(rect), thickness % 2.0 / 2.0);
                    stroke_with(*ink, thickness);
                    pen.stroke_rect(x + half, y + half, width, height);
                }
                Shape::Line { points, width, ink, dashed } => {
                    // Thumbnails keep heavy lines heavier than plain ones.
                    let thickness = self
                        .pixels(*width)
                        .max(self.density * (0.65 + width * 9.0).min(self.scale / 7.0));
                    stroke_with(*ink, thickness);
                    self.polyline(points, dashed.then_some(thickness));
                }
                Shape::Polygon { points, fill, rim, width } => {
                    fill_with(*fill);
                    stroke_with(*rim, self.pixels(*width).max(THINNEST_RIM));
                    self.trace(points);
                    pen.close_path();
                    pen.fill();
                    pen.stroke();
                }
                Shape::Dot { centre, radius, fill, rim } => {
                    let ((x, y), radius) = (self.point(*centre), self.pixels(*radius));
                    fill_with(*fill);
                    stroke_with(*rim, radius * RIM);
                    pen.begin_path();
                    _ = pen.arc(x, y, radius, 0.0, std::f64::consts::TAU);
                    pen.fill();
                    pen.stroke();
                }
                Shape::Text { at, text, size, ink, bold } => {
                    let ((x, y), size) = (self.point(*at), self.pixels(*size).round());
                    if font.replace((size, *bold)) != Some((size, *bold)) {
                        pen.set_font(&format!(
                            "{} {}px Helvetica, Arial, sans-serif",
                            if *bold { 700 } else { 500 },
                            size as u32
                        ));
                    }
                    fill_with(*ink);
                    _ = pen.fill_text(text, x, y + 0.36 * size);
                }
            }
        }
    }

    fn trace(&self, points: &[Point]) {
        self.context.begin_path();
        for &point in points {
            let (x, y) = self.point(point);
            self.context.line_to(x, y);
        }
    }

    fn polyline(&self, points: &[Point], dash_unit: Option<f64>) {
        let pen = &self.context;
        if let Some(unit) = dash_unit {
            _ = pen.set_line_dash(&js_sys::Array::of2(
                &(DASH[0] * unit).into(),
                &(DASH[1] * unit).into(),
            ));
        }
        // A long line that crosses itself is far slower to fill than its parts.
        for start in (0..points.len().saturating_sub(1)).step_by(16) {
            self.trace(&points[start..points.len().min(start + 17)]);
            pen.stroke();
        }
        if dash_unit.is_some() {
            _ = pen.set_line_dash(&js_sys::Array::new());
        }
    }
}
