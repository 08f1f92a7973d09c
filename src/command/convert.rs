//! `convert`.

use super::check::ReadingObject;
use super::report::{OneOrMore, reports, shapes};
use super::{Command, File, Spec, input};
use crate::command::CommandError;
use crate::diagram::Theme;
use crate::error::{Result, refuse};
use crate::export::{Export, Form, Written, parse_layers};
use crate::notation::Reading;
use crate::options::{Input, OptionError, Options, Parameter};
use crate::run::{Control, Outcome, Task};
use crate::tour::Style;
use base64::{Engine, engine::general_purpose::STANDARD};
use strum::VariantArray;

/// In the order of [`Form`].
const FORMS: [(&str, &str); 10] = [
    ("grid", "move numbers in place"),
    ("moves", "the cells' names in order"),
    ("csv", "a row for each move"),
    ("words", "binary words, on a board 2^k"),
    ("json", "the quarte-tour format, a line for each tour"),
    ("link", "the fragment of the page's address that opens the tour"),
    ("svg", "a picture"),
    ("tikz", "a picture for LaTeX"),
    ("png", "a picture in pixels"),
    ("gif", "an animation, move by move"),
];

const STILLS: &[Form] = &[Form::Svg, Form::Tikz, Form::Png];
const LAYERED: &[Form] = &[Form::Svg, Form::Tikz, Form::Png, Form::Gif, Form::Link];

const TO: Parameter = Parameter::new("to", Input::Choice(&FORMS), "The form to write");
const TOUR: Parameter =
    Parameter::new("tour", Input::Number("N"), "Take only this tour of the file, counting from 1");
const PRINT: Parameter =
    Parameter::new("print", Input::Flag, "Draw a picture in black, white and greys");
const WIDTH: Parameter = Parameter::new(
    "width",
    Input::Number("N"),
    "The width of a PNG or a GIF in pixels [default: 800, or less if it would be too high]",
);
const LAYERS: Parameter = Parameter::new(
    "layers",
    Input::List("LIST"),
    "What a picture or a link shows, with commas between: path, numbers, colour, quartes, halves, \
     sums, xn, closing, projection, strip [default: a link's own, or what suits the board]",
);

pub const STYLE: Parameter = Parameter::new(
    "style",
    Input::Choice(&[
        ("line", "Line"),
        ("numbered", "Numbered"),
        ("quartes", "Quartes"),
        ("colour", "Colour"),
    ]),
    "A set of layers for a picture or a link",
);
const PLATE: Parameter = Parameter::new(
    "plate",
    Input::Flag,
    "Draw every tour of the file in one picture, in rows, each with its caption",
);

pub struct Convert {
    pub is_plate: bool,
    /// The chosen tours, each with its number if the file holds several.
    pub readings: Vec<(Option<usize>, Reading)>,
    pub export: Export,
}

fn chosen(
    readings: Vec<Reading>,
    tour: Option<u32>,
    takes_one: bool,
) -> Result<Vec<(Option<usize>, Reading)>> {
    let count = readings.len();
    match tour {
        Some(number) if number as usize > count => {
            refuse!(CommandError::NoSuchTour { number, count })
        }
        None if count > 1 && takes_one => {
            refuse!(CommandError::SeveralTours { count })
        }
        _ => {}
    }
    let numbered =
        (1..).zip(readings).filter(|(number, _)| tour.is_none_or(|tour| tour as usize == *number));
    let ordered = |(number, reading): (usize, Reading)| {
        let number = (count > 1).then_some(number);
        if !reading.is_whole() {
            refuse!(CommandError::NoOrder { number, reading: Box::new(reading) });
        }
        Ok((number, reading))
    };
    numbered.map(ordered).collect()
}

shapes! {
    #[serde(untagged)]
    pub enum Conversion {
        Each(Box<OneOrMore<Converted>>),
        Plate(Plate),
    }
}

reports! {
    pub struct WrittenObject {
        /// Absent for the form `json`, whose answer is the tour itself.
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        warning: Option<String>,
        /// A PNG or a GIF.
        #[serde(skip_serializing_if = "Option::is_none")]
        base64: Option<String>,
    }

    pub struct Converted {
        #[serde(flatten)]
        written: WrittenObject,
        #[serde(flatten)]
        reading: ReadingObject,
    }

    pub struct Plate {
        #[serde(flatten)]
        written: WrittenObject,
        tours: Vec<ReadingObject>,
    }
}

impl Task for Convert {
    type Answer = Vec<Written>;

    fn run(&self, control: &Control) -> Outcome<Vec<Written>> {
        if self.is_plate {
            let routes = self.readings.iter().map(|(_, reading)| (&reading.route, reading.view));
            let routes = Vec::from_iter(routes);
            return Ok(vec![self.export.plate(&routes, control)?]);
        }
        let write = |reading: &Reading| self.export.write(&reading.route, reading.view, control);
        self.readings.iter().map(|(_, reading)| write(reading)).collect()
    }
}

impl Command for Convert {
    type Report = Conversion;

    fn spec() -> Spec {
        Spec {
            name: "convert",
            about: "Write the tours in a file in another form",
            operand: input::OPERAND,
            verb: None,
            parameters: [&input::HINTS[..], &[TO, TOUR, PLATE, STYLE, LAYERS, PRINT, WIDTH]]
                .concat(),
        }
    }

    fn read(options: &Options, file: File) -> Result<Self> {
        let to = options.required(TO.name, options.choice(&TO, Form::VARIANTS)?)?;
        for (parameter, forms) in [
            (WIDTH, Form::IMAGES),
            (PRINT, Form::PICTURES),
            (PLATE, STILLS),
            (STYLE, LAYERED),
            (LAYERS, LAYERED),
        ] {
            if options.has(&parameter) && !forms.contains(&to) {
                let forms = forms.iter().map(|&form| FORMS[form as usize].0.into()).collect();
                refuse!(OptionError::InapplicableOption {
                    option: options.spell(parameter.name),
                    forms
                });
            }
        }
        options.at_most_one(&[STYLE, LAYERS])?;
        let mut export = Export::new(to);
        export.style = options.choice(&STYLE, &Style::ALL)?;
        export.layers = options.parsed(LAYERS.name, parse_layers)?.unwrap_or_default();
        if options.has(&PRINT) {
            export.theme = Theme::Print;
        }
        if let Some(width) = options.get(WIDTH.name) {
            export.width = width.into();
        }
        let tour = options.number(TOUR.name, u32::MAX)?;
        let is_plate = options.has(&PLATE);
        let readings = chosen(input::read(options, file)?, tour, to.is_picture() && !is_plate)?;
        Ok(Self { is_plate, readings, export })
    }

    fn report(&self, mut written: Vec<Written>) -> Conversion {
        let readings = self.readings.iter().map(|(_, reading)| ReadingObject::of(reading));
        if self.is_plate {
            let written = self.written(written.remove(0));
            return Conversion::Plate(Plate { written, tours: readings.collect() });
        }
        let converted = |(reading, written)| Converted { written: self.written(written), reading };
        Conversion::Each(Box::new(OneOrMore::new(readings.zip(written).map(converted).collect())))
    }
}

impl Convert {
    fn written(&self, written: Written) -> WrittenObject {
        let nothing = WrittenObject { text: None, warning: None, base64: None };
        match written {
            Written::Image(bytes) => {
                WrittenObject { base64: Some(STANDARD.encode(bytes)), ..nothing }
            }
            Written::Text { .. } if self.export.form == Form::Json => nothing,
            Written::Text { text, warning } => {
                let warning = warning.map(|warning| warning.to_string());
                WrittenObject { text: Some(text), warning, ..nothing }
            }
        }
    }
}
