//! The shapes of letters, in any script that the browser has a font for. A page may not read the
//! fonts themselves, so the text is painted large and traced.

use crate::trace::contours;
use quarte::diagram::outline::{Outline, Segment};
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// The size at which a text is painted, in pixels, unless it would be broader than [`BROADEST`].
const SIZE: f64 = 240.0;
const BROADEST: f64 = 4000.0;
/// The room above the baseline, below it, and at each end, in the text's size.
const ABOVE: f64 = 1.4;
const BELOW: f64 = 0.8;
const BESIDE: f64 = 0.5;

#[wasm_bindgen]
extern "C" {
    type Measurer;
    type Measures;

    #[wasm_bindgen(method, js_name = measureText)]
    fn measure(this: &Measurer, text: &str) -> Measures;

    #[wasm_bindgen(method, getter)]
    fn width(this: &Measures) -> f64;
}

pub struct Lettering {
    canvas: HtmlCanvasElement,
    pen: CanvasRenderingContext2d,
    has_failed: Cell<bool>,
}

impl Lettering {
    pub fn new() -> Option<Self> {
        let canvas = web_sys::window()?.document()?.create_element("canvas").ok()?;
        let canvas: HtmlCanvasElement = canvas.unchecked_into();
        let pen = canvas.get_context("2d").ok()??.unchecked_into();
        Some(Self { canvas, pen, has_failed: Cell::new(false) })
    }

    /// Whether any outline so far has been left empty.
    pub fn has_failed(&self) -> bool {
        self.has_failed.get()
    }

    pub fn outline(&self, text: &str, is_bold: bool) -> Outline {
        self.traced(text, is_bold).unwrap_or_else(|| {
            self.has_failed.set(true);
            Outline::default()
        })
    }

    fn set_font(&self, size: f64, is_bold: bool) {
        let weight = if is_bold { "bold" } else { "normal" };
        self.pen.set_font(&format!("{weight} {}px Helvetica, Arial, sans-serif", size as u32));
    }

    fn traced(&self, text: &str, is_bold: bool) -> Option<Outline> {
        self.set_font(SIZE, is_bold);
        let advance = self.pen.unchecked_ref::<Measurer>().measure(text).width() / SIZE;
        let size = SIZE.min(BROADEST / (advance + 2.0 * BESIDE)).floor().max(1.0);
        let width = ((advance + 2.0 * BESIDE) * size).ceil();
        let height = ((ABOVE + BELOW) * size).ceil();
        let (left, baseline) = ((BESIDE * size).round(), (ABOVE * size).round());
        // This also clears it, and its font.
        self.canvas.set_width(width as u32);
        self.canvas.set_height(height as u32);
        self.set_font(size, is_bold);
        self.pen.fill_text(text, left, baseline).ok()?;
        let pixels = self.pen.get_image_data(0.0, 0.0, width, height).ok()?.data();
        let opacities = Vec::from_iter(pixels.as_chunks::<4>().0.iter().map(|pixel| pixel[3]));

        let (left, baseline, size) = (left as f32, baseline as f32, size as f32);
        let mut segments = Vec::new();
        for contour in contours(&opacities, width as usize) {
            let mut places =
                contour.iter().map(|(x, y)| ((x - left) / size, (baseline - y) / size));
            segments.extend(places.next().map(Segment::Move));
            segments.extend(places.map(Segment::Line));
            segments.push(Segment::Close);
        }
        Some(Outline { segments, advance: advance as f32 })
    }
}
