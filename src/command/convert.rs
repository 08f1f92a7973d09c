//! `convert`.

use super::check::ReadingObject;
use super::report::{Extent, OneOrMore, reports, shapes};
use super::solve::{ClueObject, IN_ORDER, Solve};
use super::{Command, File, Spec, input};
use crate::command::CommandError;
use crate::diagram::{Theme, Width};
use crate::error::{Result, refuse};
use crate::export::{Export, ExportError, Form, Written, only_answer, parse_layers};
use crate::notation::{self, Clues, Hints, Reading};
use crate::options::{Input, OptionError, Options, Parameter};
use crate::puzzle;
use crate::question::{CONDITIONS, Question};
use crate::run::{Control, Outcome, Task};
use crate::tour::Style;
use base64::{Engine, engine::general_purpose::STANDARD};
use strum::VariantArray;

/// In the order of [`Form`].
const FORMS: [(&str, &str); 11] = [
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
    ("pdf", "a picture to print"),
];

const STILLS: &[Form] = &[Form::Svg, Form::Tikz, Form::Png, Form::Pdf];
const LAYERED: &[Form] = &[Form::Svg, Form::Tikz, Form::Png, Form::Gif, Form::Pdf, Form::Link];

/// A longer text is no puzzle, and is not read twice to see.
const MAX_PUZZLE_BYTES: usize = 200_000;

const TO: Parameter = Parameter::new("to", Input::Choice(&FORMS), "The form to write");
const TOUR: Parameter =
    Parameter::new("tour", Input::Number("N"), "Take only this tour of the file, counting from 1");
const PRINT: Parameter =
    Parameter::new("print", Input::Flag, "Draw a picture in black, white and greys");
const WIDTH: Parameter = Parameter::new(
    "width",
    Input::Number("N"),
    "A picture’s width, in pixels or as 85mm [default: 800 pixels; for pdf and tikz, what fits a page]",
);
const LAYERS: Parameter = Parameter::new(
    "layers",
    Input::List("LIST"),
    "What a picture or a link shows, with commas between: path, numbers, colour, quartes, halves, \
     sums, xn, closing, solid, projection, strip [default: a link's own, or what suits the board]",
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

const PLOTTER: Parameter = Parameter::new(
    "plotter",
    Input::Flag,
    "Draw only the line, for a pen plotter; the board may then be 1000x1000",
);
const ANSWER: Parameter =
    Parameter::new("answer", Input::Flag, "Draw a puzzle with its one solution filled in");

/// The chosen tours, each with its number if the file holds several.
type Chosen = Vec<(Option<usize>, Reading)>;

pub enum Subject {
    Tours(Chosen),
    Plate(Chosen),
    /// With sentences on how it was read.
    Puzzle {
        puzzle: Box<Question>,
        how: String,
        is_answered: bool,
    },
}

pub struct Convert {
    pub subject: Subject,
    pub export: Export,
}

/// The options that only a puzzle has.
fn of_puzzles() -> Vec<Parameter> {
    let conditions = CONDITIONS.iter().map(|condition| condition.parameter);
    let drawn =
        conditions.filter(|each| matches!(each.name, "closed" | "avoid" | "clues" | "words"));
    [ANSWER, IN_ORDER].into_iter().chain(drawn).collect()
}

/// A grid of letters, if the text has no number and no square that could be a tour's.
fn letters_in(bytes: &[u8], hints: &Hints) -> Option<Clues> {
    const NARROWEST: u32 = 3;
    let (clues, _) = notation::read_letters(bytes, hints).ok()?;
    let is_grid = clues.board.sides().iter().all(|&side| side >= NARROWEST);
    let has_digits = clues.letters.iter().any(|cell| cell.contains(|c: char| c.is_ascii_digit()));
    (is_grid && !has_digits && notation::read(bytes, hints).is_err()).then_some(clues)
}

/// The puzzle in a text that is no route: one whose numbers have gaps, or a puzzle's link.
fn puzzle_in(bytes: &[u8], options: &Options) -> Result<Option<Subject>> {
    let hints = input::hints(options)?;
    let is_answered = options.has(&ANSWER);
    let is_asked_for = of_puzzles().iter().any(|parameter| options.has(parameter));
    if bytes.len() > MAX_PUZZLE_BYTES && !is_asked_for {
        return Ok(None);
    }
    let is_link = notation::link::puzzle::find(&String::from_utf8_lossy(bytes)).is_some();
    let is_certain = is_asked_for || is_link;
    let clues = match Solve::clues(bytes, options) {
        Ok(clues) => clues,
        Err(error) if is_certain => return Err(error),
        Err(_) => match letters_in(bytes, &hints) {
            Some(letters) => letters,
            None => return Ok(None),
        },
    };
    let has_gaps = clues.entries.iter().any(|entry| entry.number as usize > clues.entries.len());
    let is_route = || {
        let is_numbered = !clues.is_in_order && clues.letters.is_empty();
        is_numbered && !has_gaps && notation::read(bytes, &hints).is_ok_and(|all| all[0].is_whole())
    };
    if !is_certain && (!clues.is_sparse() || is_route()) {
        return Ok(None);
    }
    let grid = clues.puzzle()?;
    // Letters can be drawn without the text that they spell.
    let is_grid_alone = !grid.letters.is_empty() && grid.words.is_empty() && !is_asked_for;
    let puzzle = Box::new(if is_grid_alone { grid } else { Solve::request(grid, options)?.puzzle });
    let how = clues.how_text(&puzzle.route(Vec::new()));
    Ok(Some(Subject::Puzzle { puzzle, how, is_answered }))
}

fn chosen(readings: Vec<Reading>, tour: Option<u32>, takes_one: bool) -> Result<Chosen> {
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
        Puzzle(DrawnPuzzle),
    }
}

reports! {
    pub struct WrittenObject {
        /// Absent for the form `json`, whose answer is the tour itself.
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        warning: Option<String>,
        /// A PNG, a GIF or a PDF.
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

    pub struct DrawnPuzzle {
        #[serde(flatten)]
        written: WrittenObject,
        /// How the text was read, and as what board and piece.
        how: String,
        #[serde(flatten)]
        board: Extent,
        piece: String,
        clues: Vec<ClueObject>,
    }
}

impl Task for Convert {
    type Answer = Vec<Written>;

    fn run(&self, control: &Control) -> Outcome<Vec<Written>> {
        match &self.subject {
            Subject::Tours(readings) => {
                let write =
                    |reading: &Reading| self.export.write(&reading.route, reading.view, control);
                readings.iter().map(|(_, reading)| write(reading)).collect()
            }
            Subject::Plate(readings) => {
                let routes = readings.iter().map(|(_, reading)| (&reading.route, reading.view));
                Ok(vec![self.export.plate(&Vec::from_iter(routes), control)?])
            }
            Subject::Puzzle { puzzle, is_answered: false, .. } => {
                Ok(vec![self.export.puzzle(puzzle, None, control)?])
            }
            Subject::Puzzle { puzzle, .. } => {
                let solutions = puzzle::first(puzzle, 2, control)?;
                Ok(vec![self.export.puzzle(puzzle, Some(only_answer(&solutions)?), control)?])
            }
        }
    }
}

impl Command for Convert {
    type Report = Conversion;

    fn spec() -> Spec {
        Spec {
            name: "convert",
            about: "Write the tours in a file in another form, or draw a puzzle",
            operand: input::OPERAND,
            verb: None,
            parameters: [
                &input::HINTS[..],
                &[TO, TOUR, PLATE, STYLE, LAYERS, PRINT, WIDTH, PLOTTER],
                &of_puzzles(),
            ]
            .concat(),
        }
    }

    fn read(options: &Options, file: File) -> Result<Self> {
        let to = options.required(TO.name, options.choice(&TO, Form::VARIANTS)?)?;
        let limits = [
            (WIDTH, Form::PICTURES),
            (PLOTTER, STILLS),
            (PRINT, Form::PICTURES),
            (PLATE, STILLS),
            (STYLE, LAYERED),
            (LAYERS, LAYERED),
        ];
        let of_puzzles = of_puzzles().into_iter().map(|parameter| (parameter, STILLS));
        for (parameter, forms) in limits.into_iter().chain(of_puzzles) {
            if options.has(&parameter) && !forms.contains(&to) {
                let forms = forms.iter().map(|&form| FORMS[form as usize].0.into()).collect();
                refuse!(OptionError::InapplicableOption {
                    option: options.spell(parameter.name),
                    forms
                });
            }
        }
        options.at_most_one(&[STYLE, LAYERS, PLOTTER])?;
        let width = Width::parse(options.get(WIDTH.name).unwrap_or_default())?;
        let mut export = Export::new(to).with_width(width)?;
        export.is_bare = options.has(&PLOTTER);
        export.style = options.choice(&STYLE, &Style::ALL)?;
        export.layers = options.parsed(LAYERS.name, parse_layers)?.unwrap_or_default();
        if options.has(&PRINT) {
            export.theme = Theme::Print;
        }
        let tour = options.number(TOUR.name, u32::MAX)?;
        let hints = input::hints(options)?;
        let bytes = file()?;
        if to.is_picture()
            && let Some(subject) = puzzle_in(&bytes, options)?
        {
            if to == Form::Gif {
                refuse!(ExportError::NotForAPuzzle { option: "an animation".into() });
            }
            if let Some(option) = [TOUR, PLATE, STYLE, LAYERS].iter().find(|each| options.has(each))
            {
                refuse!(ExportError::NotForAPuzzle {
                    option: options.spell(option.name).to_string()
                });
            }
            return Ok(Self { subject, export });
        }
        let is_plate = options.has(&PLATE);
        let readings = chosen(notation::read(&bytes, &hints)?, tour, to.is_picture() && !is_plate)?;
        let subject = if is_plate { Subject::Plate(readings) } else { Subject::Tours(readings) };
        Ok(Self { subject, export })
    }

    fn report(&self, mut written: Vec<Written>) -> Conversion {
        let object = |(_, reading): &(_, Reading)| ReadingObject::of(reading);
        match &self.subject {
            Subject::Tours(readings) => {
                let converted =
                    |(reading, written)| Converted { written: self.written(written), reading };
                let each = readings.iter().map(object).zip(written).map(converted);
                Conversion::Each(Box::new(OneOrMore::new(each.collect())))
            }
            Subject::Plate(readings) => Conversion::Plate(Plate {
                written: self.written(written.remove(0)),
                tours: readings.iter().map(object).collect(),
            }),
            Subject::Puzzle { puzzle, how, .. } => Conversion::Puzzle(DrawnPuzzle {
                written: self.written(written.remove(0)),
                how: how.clone(),
                board: (&puzzle.board).into(),
                piece: puzzle.piece.to_string(),
                clues: ClueObject::all(&puzzle.board, &puzzle.shown_numbers()),
            }),
        }
    }
}

impl Convert {
    fn written(&self, written: Written) -> WrittenObject {
        let nothing = WrittenObject { text: None, warning: None, base64: None };
        match written {
            Written::Binary(bytes) => {
                WrittenObject { base64: Some(STANDARD.encode(bytes)), ..nothing }
            }
            Written::Text { .. } if self.export.form == Form::Json => nothing,
            Written::Text { text, warning } => {
                WrittenObject { text: Some(text), warning, ..nothing }
            }
        }
    }
}
