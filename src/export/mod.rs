//! A route in any form that Quarte writes: as text, as a link or as a picture. A puzzle as a picture.

mod error;

pub use error::ExportError;

use crate::atlas::recognise;
use crate::diagram::plate::{self, Diagram};
use crate::diagram::{Picture, Plot, Scene, Theme, Width, legible_view, svg, tikz};
use crate::error::{Result, refuse};
use crate::notation::{link, write};
use crate::options::choose_among;
use crate::question::Question;
use crate::run::{Control, Outcome};
use crate::tour::{Layer, Route, Style, Tour, View};
use std::rc::Rc;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Form {
    Grid,
    Moves,
    Csv,
    Words,
    Json,
    Link,
    Svg,
    Tikz,
    Png,
    Gif,
    Pdf,
}

impl Form {
    pub const PICTURES: &[Self] = &[Self::Svg, Self::Tikz, Self::Png, Self::Gif, Self::Pdf];

    pub fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Gif | Self::Pdf)
    }

    pub fn is_picture(self) -> bool {
        Self::PICTURES.contains(&self)
    }
}

/// In the order of [`Layer::ALL`].
const LAYER_NAMES: [&str; 11] = [
    "path",
    "numbers",
    "colour",
    "quartes",
    "halves",
    "sums",
    "xn",
    "projection",
    "strip",
    "closing",
    "solid",
];

#[derive(Clone, Debug)]
pub struct Export {
    pub form: Form,
    /// If there are none, a link's own are shown, or else those that suit the board.
    pub layers: Vec<Layer>,
    /// In place of the layers.
    pub style: Option<Style>,
    pub theme: Theme,
    pub width: Width,
    /// Whether a picture is only the line, for a plotter.
    pub is_bare: bool,
}

/// One tour in the chosen form.
pub enum Written {
    Text { text: String, warning: Option<String> },
    Binary(Vec<u8>),
}

/// Names with commas between.
pub fn parse_layers(text: &str) -> Result<Vec<Layer>> {
    let text = text.to_ascii_lowercase().replace("color", "colour");
    text.split(',').map(|name| choose_among(&LAYER_NAMES, name, &Layer::ALL)).collect()
}

/// The whole route in a style. It stays a circuit if its link showed it as one.
fn styled(style: Style, route: &Route, linked: Option<View>) -> View {
    View { step: None, ..linked.unwrap_or_default().restyled(style.view(route)) }
}

impl Export {
    pub fn new(form: Form) -> Self {
        Self {
            form,
            layers: Vec::new(),
            theme: Theme::Light,
            style: None,
            width: Width::Suited,
            is_bare: false,
        }
    }

    /// Refuses a width in a unit that the form lacks.
    pub fn with_width(self, width: Width) -> Result<Self> {
        match (self.form, width) {
            (Form::Pdf | Form::Tikz, Width::Pixels(_)) => refuse!(ExportError::NoPixelsOnPaper),
            (Form::Gif, Width::Millimetres(_)) => refuse!(ExportError::NoMillimetresInAnimation),
            _ => Ok(Self { width, ..self }),
        }
    }

    fn view(&self, route: &Route, linked: Option<View>) -> Result<View> {
        if self.layers.is_empty() {
            let possible = |view: View| view.with_picture(Plot::shown(route, view));
            let styled = self.style.map(|style| styled(style, route, linked));
            let view = styled.or(linked.map(possible)).unwrap_or_else(|| View::suited_to(route));
            if self.style == Some(Style::Quartes) && Scene::quarte_kinds(route).is_none() {
                refuse!(ExportError::NoQuartes { board: route.board.clone() });
            }
            return if self.form.is_picture() {
                Ok(legible_view(route, view, self.width))
            } else {
                Ok(view)
            };
        }
        let view = View::of(&self.layers);
        if view != view.with_picture(view.picture()) {
            refuse!(ExportError::TwoPictures);
        }
        match view.picture().filter(|&picture| !Plot::applies_to(route, picture)) {
            Some(Layer::Solid) => refuse!(ExportError::NoSolid { board: route.board.clone() }),
            Some(_) => refuse!(ExportError::NoPlot { board: route.board.clone() }),
            None => Ok(view),
        }
    }

    /// `linked` is how the link that the route came from showed it.
    pub fn write(
        &self,
        route: &Route,
        linked: Option<View>,
        control: &Control,
    ) -> Outcome<Written> {
        control.check()?;
        let view = self.view(route, linked)?;
        let text = match self.form {
            Form::Grid => write::grid(route),
            Form::Moves => write::moves(route),
            Form::Csv => write::csv(route),
            Form::Words if route.board.is_hypercube() => write::words(route),
            Form::Words => refuse!(ExportError::NoWords { board: route.board.clone() }),
            Form::Json => write::json(route),
            Form::Link => link::encode(route, view)? + "\n",
            Form::Gif => return self.animate(route, view, control).map(Written::Binary),
            Form::Svg | Form::Tikz | Form::Png | Form::Pdf => {
                let draw = if self.is_bare { Picture::line } else { Picture::of };
                return self.render(&draw(route, view, self.theme)?, control);
            }
        };
        Ok(Written::Text { text, warning: None })
    }

    /// All the routes in one picture, as bare lines unless it is told otherwise.
    pub fn plate(&self, routes: &[(&Route, Option<View>)], control: &Control) -> Outcome<Written> {
        plate::check_size(routes.iter().map(|(route, _)| *route))?;
        let diagram = |(number, &(route, linked)): (usize, &(&Route, Option<View>))| {
            let name = recognise(route).map(|known| format!(". {}", known.original));
            Ok(Diagram {
                route: Rc::new(route.clone()),
                view: self.view(route, Some(styled(Style::Line, route, linked)))?,
                marks: Rc::default(),
                caption: format!("{number}{}", name.unwrap_or_default()),
            })
        };
        let diagrams = (1..).zip(routes).map(diagram).collect::<Result<Vec<_>>>()?;
        let arrange = if self.is_bare { plate::of_lines } else { plate::of };
        self.render(&arrange(&diagrams, self.theme)?, control)
    }

    /// A still picture of a puzzle.
    pub fn puzzle(
        &self,
        puzzle: &Question,
        answer: Option<&Route>,
        control: &Control,
    ) -> Outcome<Written> {
        self.render(&puzzle_picture(puzzle, answer, self.theme, self.is_bare)?, control)
    }

    fn render(&self, picture: &Picture, control: &Control) -> Outcome<Written> {
        control.check()?;
        let plain = |text| Written::Text { text, warning: None };
        Ok(match self.form {
            Form::Svg if self.width == Width::Suited && !picture.is_bare => {
                plain(svg::render(picture))
            }
            Form::Svg => plain(svg::at_width(picture, self.width)?),
            Form::Tikz => {
                let figure = tikz::at_width(picture, self.width)?;
                Written::Text { warning: figure.remark(), text: figure.text }
            }
            _ => Written::Binary(self.paint(picture, control)?),
        })
    }
}

/// Its bare line is that of its answer.
pub fn puzzle_picture(
    puzzle: &Question,
    answer: Option<&Route>,
    theme: Theme,
    is_bare: bool,
) -> Result<Picture> {
    if !is_bare {
        return Ok(Picture::of_puzzle(puzzle, answer, theme));
    }
    Picture::line(answer.ok_or(ExportError::PuzzleHasNoLine)?, View::default(), theme)
}

/// A puzzle's answer, from the first two of its solutions.
pub fn only_answer(solutions: &[Tour]) -> Result<&Route> {
    match solutions {
        [tour] => Ok(tour),
        _ => refuse!(ExportError::NoOneAnswer { has_several: !solutions.is_empty() }),
    }
}

#[cfg(feature = "cli")]
impl Export {
    fn paint(&self, picture: &Picture, control: &Control) -> Outcome<Vec<u8>> {
        use crate::diagram::{font::Font, pdf, raster};
        if self.form != Form::Pdf {
            return raster::png(picture, self.width, control);
        }
        let size = picture.millimetres(self.width)?;
        let font = Font::for_picture(picture)?;
        Ok(pdf::render(picture, size, &|text, is_bold| font.outline(text, is_bold)))
    }

    fn animate(&self, route: &Route, view: View, control: &Control) -> Outcome<Vec<u8>> {
        crate::diagram::raster::gif(route, view, self.theme, self.width, control)
    }
}

/// The painter and its font would double the size of the solver that the page loads.
#[cfg(not(feature = "cli"))]
impl Export {
    fn paint(&self, _: &Picture, _: &Control) -> Outcome<Vec<u8>> {
        refuse!(ExportError::NoImagesHere)
    }

    fn animate(&self, _: &Route, _: View, _: &Control) -> Outcome<Vec<u8>> {
        refuse!(ExportError::NoImagesHere)
    }
}
