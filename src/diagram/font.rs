//! The font that is built into the command, for PNG, GIF and PDF.

use super::letters::runs_leftwards;
use super::outline::{Outline, Place, Segment};
use super::{FigureError, Picture};
use crate::error::{Result, refuse};
use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::outline::{OutlineGlyphCollection, OutlinePen};
use skrifa::{FontRef, MetadataProvider};

const SOUND: &str = "the built-in fonts are sound";

pub struct Font {
    /// Regular and bold.
    faces: [Face; 2],
}

impl Font {
    /// Refuses a picture with any text that it would draw wrongly.
    pub fn for_picture(picture: &Picture) -> Result<Self> {
        // The condensed cut is as wide as the Helvetica of the SVG.
        let files = [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()];
        let font = Self { faces: files.map(Face::new) };
        let mut letters = picture.rare_letters();
        letters
            .retain(|&letter| font.faces.iter().any(|face| face.characters.map(letter).is_none()));
        if !letters.is_empty() {
            refuse!(FigureError::LettersNotInFont { letters });
        }
        if let Some(text) = picture.texts().find(|text| needs_shaping(text)) {
            refuse!(FigureError::TextNotShaped { text: text.into() });
        }
        Ok(font)
    }

    pub fn outline(&self, text: &str, is_bold: bool) -> Outline {
        let face = &self.faces[usize::from(is_bold)];
        let mut pen =
            Pen { outline: Outline::default(), unit: 1.0 / face.units_per_em, at: (0.0, 0.0) };
        for letter in text.chars() {
            let id = face.characters.map(if letter.is_control() { ' ' } else { letter });
            let id = id.unwrap_or_default();
            face.glyphs.get(id).expect(SOUND).draw(Size::unscaled(), &mut pen).expect(SOUND);
            pen.outline.advance += face.metrics.advance_width(id).expect(SOUND) * pen.unit;
        }
        pen.outline
    }
}

/// Letters are set one after another from the left, and are never joined.
fn needs_shaping(text: &str) -> bool {
    text.matches(runs_leftwards).count() > 1
}

/// What is needed of a font's file, in its own units.
struct Face {
    characters: Charmap<'static>,
    glyphs: OutlineGlyphCollection<'static>,
    metrics: GlyphMetrics<'static>,
    units_per_em: f32,
}

impl Face {
    fn new(bytes: &'static [u8]) -> Self {
        let font = FontRef::new(bytes).expect(SOUND);
        let (size, location) = (Size::unscaled(), LocationRef::default());
        Self {
            characters: font.charmap(),
            glyphs: font.outline_glyphs(),
            metrics: font.glyph_metrics(size, location),
            units_per_em: font.metrics(size, location).units_per_em.into(),
        }
    }
}

/// Adds a glyph to the end of an outline.
struct Pen {
    outline: Outline,
    /// One of the font's units, in the text's size.
    unit: f32,
    /// In the font's units.
    at: Place,
}

impl Pen {
    fn place(&self, x: f32, y: f32) -> Place {
        (self.outline.advance + x * self.unit, y * self.unit)
    }

    fn go(&mut self, segment: Segment, to: Place) {
        self.outline.segments.push(segment);
        self.at = to;
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.go(Segment::Move(self.place(x, y)), (x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.go(Segment::Line(self.place(x, y)), (x, y));
    }

    /// As the cubic curve that has the same course.
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let towards = |end: f32, control: f32| (end + 2.0 * control) / 3.0;
        let (x0, y0) = self.at;
        self.curve_to(towards(x0, x1), towards(y0, y1), towards(x, x1), towards(y, y1), x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.go(Segment::Curve([self.place(x1, y1), self.place(x2, y2), self.place(x, y)]), (x, y));
    }

    fn close(&mut self) {
        self.outline.segments.push(Segment::Close);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagram::{Ink, Rect, Shape, Theme};

    fn font_for(text: &str) -> Result<Font> {
        let (at, ink) = ((0.0, 0.0), Ink::Text);
        let shapes = vec![Shape::Text { at, text: text.into(), size: 1.0, ink, bold: false }];
        let bounds = Rect::around(at, 1.0);
        Font::for_picture(&Picture::new(String::new(), Theme::Light, bounds, shapes))
    }

    #[test]
    fn letters_stand_side_by_side() {
        let font = font_for("").unwrap();
        let start = |text| {
            let segments = font.outline(text, false).segments;
            let Segment::Move((x, _)) = segments[0] else {
                panic!("an outline starts with a move")
            };
            x
        };
        assert!((0.5..0.7).contains(&font.outline("8", false).advance));
        assert_eq!(start(" 8"), font.outline(" ", false).advance + start("8"));
    }

    #[test]
    fn what_cannot_be_drawn_is_refused_by_name() {
        assert!(font_for("Rudraṭa Эйлер Όμηρος א").is_ok());
        assert!(font_for("a马क马").err().unwrap().to_string().contains("“马” and “क”"));
        assert!(font_for("سلام").err().unwrap().to_string().contains("“سلام”"));
    }
}
