//! A picture as a PDF of one page, which is just its size. It holds the shapes of its letters, so it
//! prints the same anywhere.

mod glyphs;

use super::outline::Outline;
use super::size::MILLIMETRES_TO_AN_INCH;
use super::{DASH, Ink, Picture, Point, RIM, Rect, Shape, Theme};
use glyphs::Glyphs;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Pdf, Ref, TextStr};

const POINTS_TO_AN_INCH: f64 = 72.0;
/// How far a baseline lies below the middle of the digits, as a share of the text's size.
const BASELINE: f64 = 0.36;
/// How far the controls of a quarter circle lie from its ends, as a share of its radius.
const HANDLE: f32 = 0.5523;
/// Of 10. Higher levels take far longer over a long line, and save little.
const COMPRESSION: u8 = 3;

/// Gives the shape of a text, regular or bold.
pub type Lettering<'a> = &'a dyn Fn(&str, bool) -> Outline;

pub fn render(picture: &Picture, millimetres: (f64, f64), lettering: Lettering) -> Vec<u8> {
    let points = |millimetres: f64| millimetres / MILLIMETRES_TO_AN_INCH * POINTS_TO_AN_INCH;
    let (width, height) = (points(millimetres.0), points(millimetres.1));
    let scale = width / picture.bounds.width;
    let Rect { x, y, .. } = picture.bounds;
    let mut painter = Painter::new(picture.theme, lettering);
    let to_cells = [scale, 0.0, 0.0, -scale, -x * scale, height + y * scale];
    painter.content.transform(to_cells.map(|entry| entry as f32));
    picture.paper().iter().chain(&picture.shapes).for_each(|shape| painter.draw(shape));
    let Painter { content, glyphs, .. } = painter;

    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let [catalogue, pages, page, drawing, facts] = [(); 5].map(|()| next.bump());
    pdf.catalog(catalogue).pages(pages);
    pdf.pages(pages).kids([page]).count(1);
    pdf.document_info(facts).title(TextStr(&picture.title)).creator(TextStr("Quarte"));
    write_stream(&mut pdf, drawing, content);
    let fonts = glyphs.write(&mut pdf, &mut next);
    let mut page = pdf.page(page);
    page.parent(pages).contents(drawing);
    page.media_box(pdf_writer::Rect::new(0.0, 0.0, width as f32, height as f32));
    let names = fonts.iter().map(|(name, font)| (pdf_writer::Name(name.as_bytes()), *font));
    page.resources().fonts().pairs(names);
    page.finish();
    pdf.finish()
}

fn write_stream(pdf: &mut Pdf, id: Ref, content: Content) {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&content.finish(), COMPRESSION);
    pdf.stream(id, &packed).filter(Filter::FlateDecode);
}

struct Painter<'a> {
    content: Content,
    glyphs: Glyphs<'a>,
    theme: Theme,
    filling: Option<Ink>,
    /// The ink, the width, and whether it is dashed.
    pen: Option<(Ink, f64, bool)>,
}

impl<'a> Painter<'a> {
    fn new(theme: Theme, lettering: Lettering<'a>) -> Self {
        let mut content = Content::new();
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        Self { content, glyphs: Glyphs::new(lettering), theme, filling: None, pen: None }
    }

    fn draw(&mut self, shape: &Shape) {
        match shape {
            Shape::Fill { rect, ink } => {
                self.fill_with(*ink);
                self.rectangle(rect).fill_nonzero();
            }
            Shape::Outline { rect, width, ink } => {
                self.stroke_with(*ink, *width, false);
                self.rectangle(rect).stroke();
            }
            Shape::Line { points, .. } | Shape::Polygon { points, .. } if points.is_empty() => {}
            Shape::Line { points, width, ink, dashed } => {
                self.stroke_with(*ink, *width, *dashed);
                self.through(points).stroke();
            }
            Shape::Polygon { points, fill, rim, width } => {
                self.fill_with(*fill);
                self.stroke_with(*rim, *width, false);
                self.through(points).close_fill_nonzero_and_stroke();
            }
            Shape::Dot { centre, radius, fill, rim } => {
                self.fill_with(*fill);
                self.stroke_with(*rim, radius * RIM, false);
                self.circle(*centre, *radius as f32).close_fill_nonzero_and_stroke();
            }
            Shape::Text { at, text, size, ink, bold } => {
                self.fill_with(*ink);
                let middle = (at.0 as f32, (at.1 + BASELINE * size) as f32);
                self.glyphs.show(&mut self.content, text, *bold, middle, *size as f32);
            }
        }
    }

    fn through(&mut self, points: &[Point]) -> &mut Content {
        self.content.move_to(points[0].0 as f32, points[0].1 as f32);
        for &(x, y) in &points[1..] {
            self.content.line_to(x as f32, y as f32);
        }
        &mut self.content
    }

    fn rectangle(&mut self, &Rect { x, y, width, height }: &Rect) -> &mut Content {
        self.content.rect(x as f32, y as f32, width as f32, height as f32)
    }

    fn circle(&mut self, (x, y): Point, radius: f32) -> &mut Content {
        let (x, y) = (x as f32, y as f32);
        // From the centre to the start of each quarter.
        let (mut across, mut down) = (radius, 0.0);
        self.content.move_to(x + across, y + down);
        for _ in 0..4 {
            let first = (x + across - HANDLE * down, y + down + HANDLE * across);
            (across, down) = (-down, across);
            let second = (x + across + HANDLE * down, y + down - HANDLE * across);
            self.content.cubic_to(first.0, first.1, second.0, second.1, x + across, y + down);
        }
        &mut self.content
    }

    fn shares(&self, ink: Ink) -> [f32; 3] {
        ink.rgb(self.theme).map(|byte| f32::from(byte) / 255.0)
    }

    /// The print style is in true greys, which a press makes with black ink alone.
    fn fill_with(&mut self, ink: Ink) {
        if self.filling.replace(ink) == Some(ink) {
            return;
        }
        let [red, green, blue] = self.shares(ink);
        if self.theme == Theme::Print {
            self.content.set_fill_gray(red);
        } else {
            self.content.set_fill_rgb(red, green, blue);
        }
    }

    fn stroke_with(&mut self, ink: Ink, width: f64, dashed: bool) {
        if self.pen.replace((ink, width, dashed)) == Some((ink, width, dashed)) {
            return;
        }
        let [red, green, blue] = self.shares(ink);
        if self.theme == Theme::Print {
            self.content.set_stroke_gray(red);
        } else {
            self.content.set_stroke_rgb(red, green, blue);
        }
        let dashes = DASH.iter().filter(|_| dashed).map(|part| (part * width) as f32);
        self.content.set_line_width(width as f32).set_dash_pattern(dashes, 0.0);
    }
}
