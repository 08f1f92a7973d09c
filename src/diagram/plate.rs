//! A plate: several diagrams in rows, each with its caption.

use super::letters::breadth;
use super::{
    Ink, MAX_FIGURE_CELLS, Marks, Picture, Point, Rect, Scene, Shape, Theme, Width, legible_view,
};
use crate::diagram::FigureError;
use crate::error::{Result, refuse};
use crate::tour::{Route, View};
use std::rc::Rc;

/// The width of each diagram's place. Every length here is in the plate's units, of which a
/// chessboard's cell is about one.
const TILE: f64 = 8.0;
const GAP: f64 = 0.8;
/// The least and the greatest size of a caption.
const CAPTION_SIZES: (f64, f64) = (0.5, 1.5);
/// Between those, it is this share of the plate's width: 8 points, where the plate fills a page.
const CAPTION_SHARE: f64 = 0.0157;
/// From one line of a caption to the next, in its size.
const LEADING: f64 = 1.25;
/// Height over width, of the printed part of an A4 or a Letter page.
const PAGE_SHAPE: f64 = 1.3;
const TALLEST_SHAPE: f64 = 1.55;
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
            Self::Polygon { points, fill, rim, width } => {
                let points = points.into_iter().map(point).collect();
                Self::Polygon { points, fill, rim, width: width * scale }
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

/// A word in parts that fit. Chinese has no spaces, so it is cut anywhere; but a Latin word or a
/// number is left whole, to be set smaller.
fn parts(word: &str, room: f64) -> Vec<String> {
    let mut parts = vec![String::new()];
    for letter in word.chars().map(String::from) {
        let is_wide = breadth(&letter) >= 1.0;
        match parts.last_mut().filter(|part| !is_wide || breadth(part) + 1.0 <= room) {
            Some(part) => *part += &letter,
            None => parts.push(letter),
        }
    }
    parts
}

/// A caption's lines, each within `room` times its size if it can be.
fn wrapped(caption: &str, room: f64) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in caption.lines() {
        let mut line = String::new();
        for word in paragraph.split_whitespace().flat_map(|word| parts(word, room)) {
            let longer = format!("{line} {word}");
            if line.is_empty() {
                line = word;
            } else if breadth(&longer) <= room {
                line = longer;
            } else {
                lines.push(std::mem::replace(&mut line, word));
            }
        }
        lines.push(line);
    }
    lines
}

/// What every diagram's place has in common.
#[derive(Clone, Copy)]
struct Place {
    width: f64,
    caption_size: f64,
}

/// A diagram's shapes and bounds, and the scale at which it fits its place.
struct Tile {
    shapes: Vec<Shape>,
    bounds: Rect,
    scale: f64,
    caption: Vec<String>,
}

impl Tile {
    fn new(Diagram { route, view, marks, caption }: &Diagram, place: Place) -> Self {
        let view = legible_view(route, view.with_picture(None), Width::Suited);
        let scene = Scene::new(route.clone(), false);
        let bounds = scene.bounds(view);
        let shapes = scene.shapes(view, marks, bounds, f64::INFINITY);
        let caption = wrapped(caption, place.width / place.caption_size);
        Self { shapes, bounds, scale: Self::scale(bounds, place), caption }
    }

    fn bare(Diagram { route, view, .. }: &Diagram, place: Place) -> Result<Self> {
        let Picture { shapes, bounds, .. } = Picture::line(route, *view, Theme::Print)?;
        Ok(Self { shapes, bounds, scale: Self::scale(bounds, place), caption: Vec::new() })
    }

    /// No diagram is higher than a chessboard.
    fn scale(bounds: Rect, place: Place) -> f64 {
        (place.width / bounds.width).min(TILE / bounds.height)
    }

    fn picture_height(&self) -> f64 {
        self.bounds.height * self.scale
    }

    /// Stands it on `foot`, with its caption below.
    fn stand(self, (middle, foot): Point, place: Place, shapes: &mut Vec<Shape>) {
        let Rect { x, y, .. } = self.bounds;
        let left = middle - (x + self.bounds.width / 2.0) * self.scale;
        let top = foot - self.picture_height() - y * self.scale;
        shapes.extend(self.shapes.into_iter().map(|shape| shape.placed((left, top), self.scale)));
        for (line, text) in self.caption.into_iter().enumerate() {
            let size = place.caption_size.min(place.width / breadth(&text));
            let at = (middle, foot + LEADING * place.caption_size * (line as f64 + 0.7));
            shapes.push(Shape::Text { at, text, size, ink: Ink::Text, bold: false });
        }
    }
}

/// How many diagrams stand in each row, longest first. No row has two more than another.
pub(super) fn rows(count: usize, about: usize) -> Vec<usize> {
    let gaps = |columns: &usize| count.next_multiple_of(*columns) - count;
    let columns = [about, about + 1].into_iter().min_by_key(gaps).unwrap_or(about);
    let rows = count.div_ceil(columns);
    (0..rows).map(|row| count / rows + usize::from(row < count % rows)).collect()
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
    arranged(diagrams, theme, |diagram, place| Ok(Tile::new(diagram, place)))
}

/// The routes alone, for a plotter.
pub fn of_lines(diagrams: &[Diagram], theme: Theme) -> Result<Picture> {
    Ok(Picture { is_bare: true, ..arranged(diagrams, theme, Tile::bare)? })
}

type Tiler = fn(&Diagram, Place) -> Result<Tile>;

fn arranged(diagrams: &[Diagram], theme: Theme, tile: Tiler) -> Result<Picture> {
    check_size(diagrams.iter().map(|diagram| &*diagram.route))?;
    let shape = |diagram: &Diagram| {
        let bounds = Scene::new(diagram.route.clone(), false).bounds(View::of(&[]));
        bounds.width / bounds.height
    };
    // Long boards get wider places, and so fewer of them.
    let stretch = diagrams.iter().map(shape).fold(f64::MAX, f64::min).clamp(1.0, 16.0).sqrt();
    let filling_a_page = (diagrams.len() as f64 / (PAGE_SHAPE * stretch * stretch)).sqrt();
    let columns = filling_a_page.max(LEAST_COLUMNS / stretch).round();
    let in_columns = |columns: f64| in_rows(diagrams, columns as usize, stretch, theme, tile);
    let plate = in_columns(columns)?;
    let shape = plate.bounds.height / plate.bounds.width;
    if shape <= TALLEST_SHAPE {
        return Ok(plate);
    }
    // Long captions have made it so high that it would be printed smaller.
    in_columns((columns * (shape / PAGE_SHAPE).sqrt()).round())
}

fn in_rows(
    diagrams: &[Diagram],
    columns: usize,
    stretch: f64,
    theme: Theme,
    tile: Tiler,
) -> Result<Picture> {
    let rows = rows(diagrams.len(), columns);
    let pitch = TILE * stretch + GAP;
    let width = *rows.first().unwrap_or(&1) as f64 * pitch;
    let caption_size = (CAPTION_SHARE * width).clamp(CAPTION_SIZES.0, CAPTION_SIZES.1);
    let place = Place { width: pitch - GAP, caption_size };

    let mut shapes = Vec::new();
    let mut top = GAP / 2.0;
    let mut waiting = diagrams.iter();
    for length in rows {
        let tiles = waiting.by_ref().take(length).map(|diagram| tile(diagram, place));
        let tiles = tiles.collect::<Result<Vec<_>>>()?;
        let foot = top + tiles.iter().map(Tile::picture_height).fold(0.0, f64::max);
        let lines = tiles.iter().map(|tile| tile.caption.len()).max().unwrap_or(0);
        top = foot + LEADING * caption_size * lines as f64 + GAP;
        let left = (width - length as f64 * pitch) / 2.0;
        for (column, tile) in tiles.into_iter().enumerate() {
            tile.stand((left + (column as f64 + 0.5) * pitch, foot), place, &mut shapes);
        }
    }
    let bounds = Rect { x: 0.0, y: 0.0, width, height: (top - GAP / 2.0).max(GAP) };
    Ok(Picture::new(format!("A plate of {} diagrams", diagrams.len()), theme, bounds, shapes))
}
