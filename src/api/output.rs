//! Writing and drawing.

use super::error::Error;
use super::tour::Tour;
use crate::diagram::{Theme, Width};
use crate::export::{self, Export, Written, parse_layers};
use crate::run::Control;

/// A form of text that [`write()`] makes and [`crate::read`] reads back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// Move numbers in place.
    Grid,
    /// The cells' names in order.
    Moves,
    /// A row for each move.
    Csv,
    /// Binary words. Only a board 2^k has them.
    Words,
    /// The `quarte-tour` format.
    Json,
    /// The fragment of the page's address that opens the tour, from its `#`. It holds up to 65,536
    /// cells, or any constructed tour of a hypercube.
    Link,
}

/// Writes a tour as `quarte convert` does. The text ends with a line break.
///
/// ```
/// # use quarte::Form;
/// let readings = quarte::read(
///     "1  4  7 10
///      8 11  2  5
///      3  6  9 12",
/// )?;
/// let moves = quarte::write(readings[0].tour()?, Form::Moves)?;
/// assert_eq!(moves, "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write(tour: &Tour, form: Form) -> Result<String, Error> {
    let form = match form {
        Form::Grid => export::Form::Grid,
        Form::Moves => export::Form::Moves,
        Form::Csv => export::Form::Csv,
        Form::Words => export::Form::Words,
        Form::Json => export::Form::Json,
        Form::Link => export::Form::Link,
    };
    text(tour, &Export::new(form))
}

/// What [`draw`] makes. Unless it is told otherwise, it shows in colour what suits the board.
#[derive(Clone, Debug)]
#[must_use]
pub struct Figure(Export);

impl Figure {
    /// An SVG document.
    pub fn svg() -> Self {
        Self(Export::new(export::Form::Svg))
    }

    /// A `tikzpicture`, for `\input` in LaTeX. If it may pass TeX's memory, a comment at its head
    /// says so.
    pub fn tikz() -> Self {
        Self(Export::new(export::Form::Tikz))
    }

    /// In black, white and greys.
    pub fn for_print(self) -> Self {
        Self(Export { theme: Theme::Print, ..self.0 })
    }

    /// This wide on paper, from 1 to 5,000 mm.
    pub fn millimetres(self, width: f64) -> Result<Self, Error> {
        Ok(Self(Export { width: Width::millimetres(width).map_err(Error::refused)?, ..self.0 }))
    }

    /// The bare line alone, with no board, for a pen plotter. The tour may have 1,048,576 cells.
    pub fn for_plotter(self) -> Self {
        Self(Export { is_bare: true, ..self.0 })
    }

    /// With these layers alone, named as for `quarte convert --layers`: `"path,numbers"`.
    pub fn layers(self, names: &str) -> Result<Self, Error> {
        Ok(Self(Export { layers: parse_layers(names).map_err(Error::refused)?, ..self.0 }))
    }
}

/// Draws a tour of up to 65,536 cells.
///
/// ```
/// # use quarte::Figure;
/// let readings = quarte::read(
///     "1  4  7 10
///      8 11  2  5
///      3  6  9 12",
/// )?;
/// let svg = quarte::draw(readings[0].tour()?, &Figure::svg().for_print().layers("path")?)?;
/// assert!(svg.contains("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn draw(tour: &Tour, figure: &Figure) -> Result<String, Error> {
    text(tour, &figure.0)
}

fn text(tour: &Tour, export: &Export) -> Result<String, Error> {
    match export.write(&tour.0, None, &Control::silent()).map_err(Error)? {
        Written::Text { text, .. } => Ok(text),
        Written::Binary(_) => unreachable!("every form of the library is text"),
    }
}
