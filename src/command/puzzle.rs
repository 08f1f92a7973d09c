//! `puzzle`.

use super::find::{BOARD, SEED};
use super::report::{Sought, TourObject, reports, shapes};
use super::solve::{self, ClueObject};
use super::{Command, File, Operand, Spec};
use crate::board::Cell;
use crate::error::{Result, refuse};
use crate::notation::link::puzzle as link;
use crate::options::{Input, Options, Parameter};
use crate::puzzle::lettering::{fitting_board, saying};
use crate::puzzle::set::{Clueing, Made, Request, Setting};
use crate::puzzle::{Genre, Level};
use crate::question::text::Cut;
use crate::question::{PIECE, Question, QuestionError, Verb, WORDS, piece_in};
use crate::words::quote;

pub const LEVEL: Parameter = Parameter::new(
    "level",
    Input::Choice(&[("easy", "easy"), ("medium", "medium"), ("hard", "hard")]),
    "The hardest kind of step that it needs; easy and medium need no guess [default: medium]",
)
.labelled("Level", "");

pub const IN_ORDER: Parameter = Parameter {
    help: "Set a checkpoint path, whose numbers give only the order of visits",
    ..solve::IN_ORDER
};

pub const WALLS: Parameter =
    Parameter::new("walls", Input::Flag, "Set a checkpoint path in which walls bar some moves")
        .labelled("Walls", "");

pub type SetPuzzle = Request;

/// In the place of a board: the smallest that holds the words.
pub const FIT: &str = "fit";

impl Request {
    pub fn from_options(options: &Options) -> Result<Request> {
        let game = options.choice(&Genre::PARAMETER, &Genre::ALL)?;
        let is_worded = game == Some(Genre::Words) || options.has(&WORDS);
        let checkpoint_options = [
            (game == Some(Genre::Checkpoints), Genre::PARAMETER),
            (options.has(&IN_ORDER), IN_ORDER),
            (options.has(&WALLS), WALLS),
        ];
        let clueing = match checkpoint_options.into_iter().find(|option| option.0) {
            Some((_, option)) if is_worded => return Err(options.conflict(option.name, WORDS.name)),
            Some(_) if options.has(&WALLS) => Clueing::CheckpointsAndWalls,
            Some(_) => Clueing::Checkpoints,
            None => Clueing::Numbers,
        };
        let mut options = options.clone();
        if let Some(game) = game.filter(|_| !options.has(&PIECE)) {
            let board = options.get(BOARD.name).and_then(|board| board.parse().ok());
            options.set(PIECE.name, board.map_or(game.piece(), |board| game.piece_on(&board)));
        }
        if is_worded {
            match_board_and_words(&mut options)?;
        }
        let question = Question::asked_of(Verb::Puzzle, &options)?;
        let level = options.choice(&LEVEL, &Level::ALL)?.unwrap_or(Level::Medium);
        Ok(Request { question, level, seed: options.seed()?, tour: None, clueing })
    }
}

/// Gives a word tour a saying if it has no text, and a board if it has none.
fn match_board_and_words(options: &mut Options) -> Result<()> {
    let named = options.get(BOARD.name).filter(|board| !board.trim().eq_ignore_ascii_case(FIT));
    let board = named.map(|board| Question::parse(board.parse()?, options)).transpose()?;
    let board = board.map(|question| question.board);
    if !options.has(&WORDS) {
        options.set(WORDS.name, saying(board.as_ref(), options.seed()?)?);
    }
    if board.is_none() {
        if options.get("holes").is_some() {
            return Err(options.conflict("holes", BOARD.name).within(quote(FIT)));
        }
        let words = options.get(WORDS.name).unwrap_or_default();
        let cells = Cut::meant_by(words).apply(words).len();
        if cells == 0 {
            refuse!(QuestionError::NoWords);
        }
        let board = fitting_board(cells, &piece_in(options)?, options.flag("closed"))?;
        options.set(BOARD.name, board.to_string());
        Question::new(board).options().pairs().for_each(|(name, value)| options.set(name, value));
    }
    Ok(())
}

shapes! {
    /// A cell's coordinates, and then its letter.
    #[cfg_attr(test, ts(rename = "Letter"))]
    pub struct LetterObject(
        #[cfg_attr(test, ts(type = "Array<number | string>"))] Vec<serde_json::Value>,
    );
}

reports! {
    pub struct MadePuzzle {
        /// In a checkpoint path, the numbers give only the order of visits.
        clues: Vec<ClueObject>,
        /// It is there, and true, for a checkpoint path.
        #[serde(skip_serializing_if = "Option::is_none")]
        in_order: Option<bool>,
        /// The two cells of each move that is barred.
        #[serde(skip_serializing_if = "Option::is_none")]
        walls: Option<Vec<Vec<Vec<u32>>>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        letters: Option<Vec<LetterObject>>,
        /// What the letters spell.
        #[serde(skip_serializing_if = "Option::is_none")]
        words: Option<String>,
        #[cfg_attr(test, ts(type = "\"easy\" | \"medium\" | \"hard\""))]
        level: &'static str,
        link: String,
        #[serde(flatten)]
        solution: TourObject,
    }
}

impl From<Made> for MadePuzzle {
    fn from(Made { puzzle, solution, level }: Made) -> Self {
        let board = &puzzle.board;
        let genre = Genre::of(&puzzle);
        let wall = |ends: &[Cell; 2]| ends.map(|cell| board.coords(cell)).into();
        let letter = |(cell, letter): (Cell, &str)| {
            let coords = board.coords(cell).into_iter().map(Into::into);
            LetterObject(coords.chain([letter.into()]).collect())
        };
        Self {
            clues: ClueObject::all(board, &puzzle.shown_numbers()),
            in_order: (genre == Genre::Checkpoints).then_some(true),
            walls: (!puzzle.avoid.is_empty()).then(|| puzzle.avoid.iter().map(wall).collect()),
            letters: (genre == Genre::Words).then(|| puzzle.lettered().map(letter).collect()),
            words: (genre == Genre::Words).then(|| puzzle.words.clone()),
            level: level.name(),
            link: format!("#/puzzle?link={}", link::encode(&puzzle)),
            solution: solution.into(),
        }
    }
}

impl Command for Request {
    type Report = Sought<MadePuzzle>;

    fn spec() -> Spec {
        let help = "The same seed gives the same puzzle, on any machine [default: 0]";
        Spec {
            name: "puzzle",
            about: "Set a puzzle that has exactly one solution",
            operand: Operand::Value(BOARD),
            verb: Some(Verb::Puzzle),
            parameters: vec![Genre::PARAMETER, IN_ORDER, WALLS, LEVEL, Parameter { help, ..SEED }],
        }
    }

    fn read(options: &Options, _: File) -> Result<Self> {
        Self::from_options(options)
    }

    fn report(&self, setting: Setting) -> Self::Report {
        match setting {
            Setting::Made(made) => Sought::Found(made.into()),
            Setting::Ambiguous(why) => Sought::none(&self.question.board, why, why.kind()),
            Setting::None(why) => Sought::none(&self.question.board, &why, why.kind()),
        }
    }
}
