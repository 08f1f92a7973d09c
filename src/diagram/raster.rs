//! A picture as pixels, for PNG and GIF. It is painted as the page's canvas paints it, in a font
//! that is built in.

use super::animation::{self, Animation};
use super::font::Font;
use super::outline::Segment;
use super::{
    DASH, Ink, MAX_IMAGE_SIDE, Picture, Point, RIM, Rect, Shape, Theme, Width, with_resolution,
};
use crate::diagram::{FigureError, ImageFormat};
use crate::error::Error;
use crate::run::{Control, Outcome};
use crate::tour::{Route, View};
use std::io::Write;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

/// The bytes that are compressed between two looks at the control: some milliseconds' work.
const BYTES_AT_ONCE: usize = 1 << 16;

pub fn png(picture: &Picture, width: Width, control: &Control) -> Outcome<Vec<u8>> {
    control.stage("Painting the image");
    let pixmap = paint(picture, width, control)?;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    // Every pixel is opaque, so the pixmap's premultiplied colours are the plain ones.
    encoder.set_color(png::ColorType::Rgba);
    let mut file = encoder.write_header().map_err(failed)?;
    let mut stream = file.stream_writer().map_err(failed)?;
    for part in pixmap.data().chunks(BYTES_AT_ONCE) {
        control.check()?;
        stream.write_all(part).map_err(|error| failed(error.into()))?;
    }
    stream.finish().map_err(failed)?;
    file.finish().map_err(failed)?;
    Ok(with_resolution(bytes, pixmap.width(), width))
}

fn failed(error: png::EncodingError) -> Error {
    FigureError::ImageNotWritten { format: ImageFormat::Png, cause: error.to_string() }.into()
}

pub fn gif(
    route: &Route,
    view: View,
    theme: Theme,
    width: Width,
    control: &Control,
) -> Outcome<Vec<u8>> {
    control.stage("Drawing the frames");
    let (view, width) = animation::plan(route, view, width, theme)?;
    let whole = paint(&Picture::of(route, view, theme)?, width, control)?;
    let mut animation =
        Animation::new(route, (whole.width(), whole.height()), whole.data(), theme)?;
    let mut done = 0;
    while let Some(picture) = animation.next_picture(route, view, theme) {
        animation.push(paint(&picture?, width, control)?.data())?;
        done += 1;
        control.advance(done, animation.frames as u64);
    }
    Ok(animation.finish()?)
}

fn paint(picture: &Picture, width: Width, control: &Control) -> Outcome<Pixmap> {
    let (width, height) = picture.pixels(width, MAX_IMAGE_SIDE)?;
    let mut painter = Painter {
        pixmap: Pixmap::new(width, height).expect("the size is within the limits"),
        picture,
        control,
        scale: f64::from(width) / picture.bounds.width,
        font: Font::for_picture(picture)?,
    };
    let [red, green, blue] = Ink::Paper.rgb(picture.theme);
    painter.pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, 255));
    for shape in &picture.shapes {
        painter.draw(shape);
        control.check()?;
    }
    Ok(painter.pixmap)
}

struct Painter<'a> {
    pixmap: Pixmap,
    picture: &'a Picture,
    control: &'a Control<'a>,
    /// Pixels to a cell.
    scale: f64,
    font: Font,
}

impl Painter<'_> {
    /// `None` if the shape is too small to leave a mark, or the work has been stopped.
    fn draw(&mut self, shape: &Shape) -> Option<()> {
        match shape {
            Shape::Fill { rect, ink } => {
                let paint = Paint { anti_alias: false, ..self.paint(*ink) };
                self.pixmap.fill_rect(
                    self.snapped(rect, 0.0)?,
                    &paint,
                    Transform::identity(),
                    None,
                );
            }
            Shape::Outline { rect, width, ink } => {
                let thickness = self.pixels(*width).round().max(1.0);
                let path = PathBuilder::from_rect(self.snapped(rect, thickness % 2.0 / 2.0)?);
                self.stroke(&path, *ink, thickness, false);
            }
            Shape::Line { points, width, ink, dashed } => {
                // In a small image heavy lines stay heavier than plain ones.
                let thickness =
                    self.pixels(*width).max((0.65 + width * 9.0).min(self.scale / 7.0) as f32);
                // A long line that crosses itself is far slower to fill than its parts.
                for start in (0..points.len().saturating_sub(1)).step_by(16) {
                    self.control.check().ok()?;
                    let mut path = PathBuilder::new();
                    for (x, y) in points[start..].iter().take(17).map(|&point| self.point(point)) {
                        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
                    }
                    self.stroke(&path.finish()?, *ink, thickness, *dashed);
                }
            }
            Shape::Polygon { points, fill, rim, width } => {
                let mut path = PathBuilder::new();
                for (x, y) in points.iter().map(|&point| self.point(point)) {
                    if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
                }
                path.close();
                let path = path.finish()?;
                self.fill(&path, *fill, Transform::identity());
                self.stroke(&path, *rim, self.pixels(*width), false);
            }
            Shape::Dot { centre, radius, fill, rim } => {
                let (x, y) = self.point(*centre);
                let path = PathBuilder::from_circle(x, y, self.pixels(*radius))?;
                self.fill(&path, *fill, Transform::identity());
                self.stroke(&path, *rim, self.pixels(radius * RIM), false);
            }
            Shape::Text { at, text, size, ink, bold } => {
                let outline = self.font.outline(text, *bold);
                let (x, y) = self.point((at.0, at.1 + 0.36 * size));
                let size = self.pixels(*size);
                let left = x - size * outline.advance / 2.0;
                let place = Transform::from_row(size, 0.0, 0.0, -size, left, y);
                self.fill(&path_of(&outline.segments)?, *ink, place);
            }
        }
        Some(())
    }

    fn pixels(&self, cells: f64) -> f32 {
        (cells * self.scale) as f32
    }

    fn point(&self, (x, y): Point) -> (f32, f32) {
        (self.pixels(x - self.picture.bounds.x), self.pixels(y - self.picture.bounds.y))
    }

    /// On whole pixels, so that neighbouring cells meet without a seam, and then moved by `shift`.
    fn snapped(&self, rect: &Rect, shift: f32) -> Option<tiny_skia::Rect> {
        let near = self.point((rect.x, rect.y));
        let far = self.point((rect.x + rect.width, rect.y + rect.height));
        let [left, top, right, bottom] =
            [near.0, near.1, far.0, far.1].map(|edge| edge.round() + shift);
        tiny_skia::Rect::from_ltrb(left, top, right, bottom)
            .filter(|_| left < right && top < bottom)
    }

    fn paint(&self, ink: Ink) -> Paint<'static> {
        let ([red, green, blue], mut paint) = (ink.rgb(self.picture.theme), Paint::default());
        paint.set_color_rgba8(red, green, blue, 255);
        paint
    }

    fn fill(&mut self, path: &Path, ink: Ink, place: Transform) {
        self.pixmap.fill_path(path, &self.paint(ink), FillRule::Winding, place, None);
    }

    fn stroke(&mut self, path: &Path, ink: Ink, width: f32, dashed: bool) {
        let dash = dashed
            .then(|| StrokeDash::new(DASH.map(|part| part as f32 * width).into(), 0.0))
            .flatten();
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash,
            ..Stroke::default()
        };
        self.pixmap.stroke_path(path, &self.paint(ink), &stroke, Transform::identity(), None);
    }
}

fn path_of(segments: &[Segment]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for &segment in segments {
        match segment {
            Segment::Move((x, y)) => path.move_to(x, y),
            Segment::Line((x, y)) => path.line_to(x, y),
            Segment::Curve([a, b, end]) => path.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1),
            Segment::Close => path.close(),
        }
    }
    path.finish()
}
