//! A plate: several diagrams in rows, each with its caption.

use super::legible_view;
use super::{Ink, MAX_FIGURE_CELLS, Marks, Picture, Point, Rect, Scene, Shape, Theme};
use crate::diagram::FigureError;
use crate::error::{Result, refuse};
use crate::tour::{Route, View};
use std::rc::Rc;

/// The width of each diagram's place. Every length here is in the plate's units, of which a
/// chessboard's cell is about one.
const TILE: f64 = 8.0;
const GAP: f64 = 0.8;
const CAPTION_SIZE: f64 = 0.5;
/// The width of an average letter, as a share of its size.
const LETTER_WIDTH: f64 = 0.52;
/// Height over width, of the printed part of an A4 or a Letter page.
const PAGE_SHAPE: f64 = 1.3;
/// Square diagrams stand at least so many to a row, if there are that many.
const LEAST_COLUMNS: f64 = 4.0;

#[derive(Clone, PartialEq)]
pub struct Diagram {
    pub route: Rc<Route>,
    pub view: View,
    pub marks: Rc<Marks>,
    /// It may have several lines.
    pub caption: String,
}

impl Shape {
    fn placed(self, (left, top): Point, scale: f64) -> Self {
        let point = |(x, y): Point| (left + x * scale, top + y * scale);
        let area = |rect: Rect| {
            let (x, y) = point((rect.x, rect.y));
            Rect { x, y, width: rect.width * scale, height: rect.height * scale }
        };
        match self {
            Self::Fill { rect, ink } => Self::Fill { rect: area(rect), ink },
            Self::Outline { rect, width, ink } => {
                Self::Outline { rect: area(rect), width: width * scale, ink }
            }
            Self::Line { points, width, ink, dashed } => {
                let points = points.into_iter().map(point).collect();
                Self::Line { points, width: width * scale, ink, dashed }
            }
            Self::Dot { centre, radius, fill, rim } => {
                Self::Dot { centre: point(centre), radius: radius * scale, fill, rim }
            }
            Self::Text { at, text, size, ink, bold } => {
                Self::Text { at: point(at), text, size: size * scale, ink, bold }
            }
        }
    }
}

/// In average letters. One of Chinese, Japanese or Korean is as wide as two.
fn length(text: &str) -> usize {
    const FIRST_WIDE: char = '\u{2e80}';
    text.chars().map(|letter| if letter < FIRST_WIDE { 1 } else { 2 }).sum()
}

/// A caption's lines, broken between words where they have more than so many letters.
fn wrapped(caption: &str, letters: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in caption.lines() {
        let mut line = String::new();
        for word in paragraph.split_whitespace() {
            if line.is_empty() {
                line = word.into();
            } else if length(&line) + length(word) < letters {
                line += &format!(" {word}");
            } else {
                lines.push(std::mem::replace(&mut line, word.into()));
            }
        }
        lines.push(line);
    }
    lines
}

/// A diagram's shapes and bounds, and the scale at which it fits its place.
struct Tile {
    shapes: Vec<Shape>,
    bounds: Rect,
    scale: f64,
    caption: Vec<String>,
}

impl Tile {
    /// No diagram is higher than a chessboard.
    fn new(Diagram { route, view, marks, caption }: &Diagram, width: f64) -> Result<Self> {
        let view = legible_view(route, view.with_picture(None), "")?;
        let scene = Scene::new(route.clone(), false);
        let bounds = scene.bounds(view);
        let shapes = scene.shapes(view, marks, bounds, f64::INFINITY);
        Ok(Self {
            shapes,
            bounds,
            scale: (width / bounds.width).min(TILE / bounds.height),
            caption: wrapped(caption, (width / (LETTER_WIDTH * CAPTION_SIZE)) as usize),
        })
    }

    fn picture_height(&self) -> f64 {
        self.bounds.height * self.scale
    }

    fn caption_height(&self) -> f64 {
        1.3 * CAPTION_SIZE * self.caption.len() as f64
    }

    /// Stands it on `foot`, with its caption below.
    fn place(self, (middle, foot): Point, width: f64, shapes: &mut Vec<Shape>) {
        let Rect { x, y, .. } = self.bounds;
        let left = middle - (x + self.bounds.width / 2.0) * self.scale;
        let top = foot - self.picture_height() - y * self.scale;
        shapes.extend(self.shapes.into_iter().map(|shape| shape.placed((left, top), self.scale)));
        for (line, text) in self.caption.into_iter().enumerate() {
            let size = CAPTION_SIZE.min(width / (LETTER_WIDTH * length(&text) as f64));
            let at = (middle, foot + 1.3 * CAPTION_SIZE * (line as f64 + 0.7));
            shapes.push(Shape::Text { at, text, size, ink: Ink::Text, bold: false });
        }
    }
}

/// Refuses before any diagram is laid out.
pub fn check_size<'a>(routes: impl ExactSizeIterator<Item = &'a Route>) -> Result<()> {
    let diagrams = routes.len();
    if routes.map(|route| u64::from(route.board.size())).sum::<u64>() > MAX_FIGURE_CELLS.into() {
        refuse!(FigureError::PlateTooLarge { diagrams });
    }
    Ok(())
}

pub fn of(diagrams: &[Diagram], theme: Theme) -> Result<Picture> {
    check_size(diagrams.iter().map(|diagram| &*diagram.route))?;
    let shape = |diagram: &Diagram| {
        let bounds = Scene::new(diagram.route.clone(), false).bounds(View::of(&[]));
        bounds.width / bounds.height
    };
    // Long boards get wider places, and so fewer of them.
    let stretch = diagrams.iter().map(shape).fold(f64::MAX, f64::min).clamp(1.0, 16.0).sqrt();
    let width = TILE * stretch;
    let count = diagrams.len().max(1);
    let filling_a_page = (count as f64 / (PAGE_SHAPE * stretch * stretch)).sqrt();
    let columns = (filling_a_page.max(LEAST_COLUMNS / stretch).round() as usize).clamp(1, count);

    let mut shapes = Vec::new();
    let mut top = GAP / 2.0;
    for row in diagrams.chunks(columns) {
        let tiles = row.iter().map(|diagram| Tile::new(diagram, width));
        let tiles = tiles.collect::<Result<Vec<_>>>()?;
        let foot = top + tiles.iter().map(Tile::picture_height).fold(0.0, f64::max);
        top = foot + tiles.iter().map(Tile::caption_height).fold(0.0, f64::max) + GAP;
        for (column, tile) in tiles.into_iter().enumerate() {
            tile.place(((column as f64 + 0.5) * (width + GAP), foot), width, &mut shapes);
        }
    }
    let width = columns as f64 * (width + GAP);
    let bounds = Rect { x: 0.0, y: 0.0, width, height: top - GAP / 2.0 };
    Ok(Picture { title: format!("A plate of {} diagrams", diagrams.len()), theme, bounds, shapes })
}
