//! The letters of a PDF, as Type 3 fonts: each shape is stored once, with the text that it stands
//! for, so that it can be searched and copied.

use super::{Lettering, write_stream};
use crate::diagram::outline::{Outline, Place, Segment};
use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str};
use std::collections::BTreeMap;

/// A font's codes are single bytes.
const GLYPHS_TO_A_FONT: usize = 256;
/// A font's units to the text's size.
const UNITS: f32 = 1000.0;
/// Characters before this, the first combining accent, keep their shape beside any other.
const FIRST_SHAPED: char = '\u{300}';
const UNICODE: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };

struct Glyph {
    text: String,
    outline: Outline,
}

pub struct Glyphs<'a> {
    lettering: Lettering<'a>,
    all: Vec<Glyph>,
    /// The place in `all` of each text, regular or bold.
    places: BTreeMap<(String, bool), usize>,
}

fn font_name(number: usize) -> String {
    format!("F{number}")
}

impl<'a> Glyphs<'a> {
    pub fn new(lettering: Lettering<'a>) -> Self {
        Self { lettering, all: Vec::new(), places: BTreeMap::new() }
    }

    /// Centres it on a point of its baseline. A text whose letters may join is one glyph.
    pub fn show(
        &mut self,
        content: &mut Content,
        text: &str,
        bold: bool,
        (x, y): Place,
        size: f32,
    ) {
        let places = if text.chars().all(|letter| letter < FIRST_SHAPED) {
            text.chars().map(|letter| self.place_of(letter.into(), bold)).collect()
        } else {
            vec![self.place_of(text.into(), bold)]
        };
        let breadth: f32 = places.iter().map(|&place| self.all[place].outline.advance).sum();
        content.begin_text().set_text_matrix([size, 0.0, 0.0, -size, x - size * breadth / 2.0, y]);
        for run in places.chunk_by(|a, b| a / GLYPHS_TO_A_FONT == b / GLYPHS_TO_A_FONT) {
            let codes = Vec::from_iter(run.iter().map(|place| (place % GLYPHS_TO_A_FONT) as u8));
            content.set_font(Name(font_name(run[0] / GLYPHS_TO_A_FONT).as_bytes()), 1.0);
            content.show(Str(&codes));
        }
        content.end_text();
    }

    fn place_of(&mut self, text: String, bold: bool) -> usize {
        *self.places.entry((text, bold)).or_insert_with_key(|(text, _)| {
            self.all.push(Glyph { outline: (self.lettering)(text, bold), text: text.clone() });
            self.all.len() - 1
        })
    }

    /// Gives each font's name and object.
    pub fn write(&self, pdf: &mut Pdf, next: &mut Ref) -> Vec<(String, Ref)> {
        let fonts = self.all.chunks(GLYPHS_TO_A_FONT).enumerate();
        fonts.map(|(number, glyphs)| (font_name(number), write_font(glyphs, pdf, next))).collect()
    }
}

fn write_font(glyphs: &[Glyph], pdf: &mut Pdf, next: &mut Ref) -> Ref {
    let mut meanings = UnicodeCmap::<u8>::new(Name(b"Custom"), UNICODE);
    let mut drawings = Vec::new();
    for (code, glyph) in (0..=u8::MAX).zip(glyphs) {
        meanings.pair_with_multiple(code, glyph.text.chars());
        let id = next.bump();
        write_stream(pdf, id, drawing(&glyph.outline));
        drawings.push((format!("g{code}"), id));
    }
    let (id, meanings_id) = (next.bump(), next.bump());
    pdf.stream(meanings_id, &meanings.finish());
    let named = drawings.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
    let [left, bottom, right, top] =
        extent(glyphs.iter().flat_map(|glyph| &glyph.outline.segments));
    let mut font = pdf.type3_font(id);
    font.bbox(Rect::new(left, bottom, right, top));
    font.matrix([1.0 / UNITS, 0.0, 0.0, 1.0 / UNITS, 0.0, 0.0]);
    font.first_char(0).last_char((glyphs.len() - 1) as u8);
    font.widths(glyphs.iter().map(|glyph| in_units(glyph.outline.advance)));
    font.char_procs().pairs(named.clone());
    font.encoding_custom().differences().consecutive(0, named.map(|(name, _)| name));
    font.to_unicode(meanings_id);
    font.finish();
    id
}

fn in_units(length: f32) -> f32 {
    (length * UNITS).round()
}

/// The left, bottom, right and top of a box that holds the segments and the origin.
fn extent<'a>(segments: impl Iterator<Item = &'a Segment>) -> [f32; 4] {
    let places = segments.flat_map(|segment| match segment {
        Segment::Move(place) | Segment::Line(place) => std::slice::from_ref(place),
        Segment::Curve(places) => places,
        Segment::Close => &[],
    });
    let widen = |[left, bottom, right, top]: [f32; 4], &(x, y): &Place| {
        [left.min(x), bottom.min(y), right.max(x), top.max(y)]
    };
    places.fold([0.0; 4], widen).map(in_units)
}

fn drawing(Outline { segments, advance }: &Outline) -> Content {
    let mut content = Content::new();
    let [left, bottom, right, top] = extent(segments.iter());
    content.start_shape_glyph(in_units(*advance), left, bottom, right, top);
    for &segment in segments {
        match segment {
            Segment::Move((x, y)) => content.move_to(in_units(x), in_units(y)),
            Segment::Line((x, y)) => content.line_to(in_units(x), in_units(y)),
            Segment::Curve(places) => {
                let [a, b, end] = places.map(|(x, y)| (in_units(x), in_units(y)));
                content.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1)
            }
            Segment::Close => content.close_path(),
        };
    }
    if !segments.is_empty() {
        content.fill_nonzero();
    }
    content
}
