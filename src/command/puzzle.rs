//! `puzzle`.

use super::find::{BOARD, SEED};
use super::report::{Sought, TourObject, reports};
use super::solve::ClueObject;
use super::{Command, File, Operand, Spec};
use crate::error::Result;
use crate::notation::link::puzzle as link;
use crate::options::{Input, Options, Parameter};
use crate::puzzle::Level;
use crate::puzzle::set::{Made, Request, Setting};
use crate::question::{Question, Verb};

pub const LEVEL: Parameter = Parameter::new(
    "level",
    Input::Choice(&[("easy", "easy"), ("medium", "medium"), ("hard", "hard")]),
    "The hardest kind of step that it needs; easy and medium need no guess [default: medium]",
)
.labelled("Level", "");

pub type SetPuzzle = Request;

impl Request {
    pub fn from_options(options: &Options) -> Result<Request> {
        let question = Question::asked_of(Verb::Puzzle, options)?;
        let level = options.choice(&LEVEL, &Level::ALL)?.unwrap_or(Level::Medium);
        Ok(Request { question, level, seed: options.seed()?, tour: None })
    }
}

reports! {
    pub struct MadePuzzle {
        clues: Vec<ClueObject>,
        #[cfg_attr(test, ts(type = "\"easy\" | \"medium\" | \"hard\""))]
        level: &'static str,
        link: String,
        #[serde(flatten)]
        solution: TourObject,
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
            parameters: vec![LEVEL, Parameter { help, ..SEED }],
        }
    }

    fn read(options: &Options, _: File) -> Result<Self> {
        Self::from_options(options)
    }

    fn report(&self, setting: Setting) -> Self::Report {
        match setting {
            Setting::Made(Made { puzzle, solution, level }) => Sought::Found(MadePuzzle {
                clues: ClueObject::all(&puzzle.board, &puzzle.clues),
                level: level.name(),
                link: format!("#/puzzle?link={}", link::encode(&puzzle)),
                solution: solution.into(),
            }),
            Setting::None(why) => Sought::none(&self.question.board, &why, why.kind()),
        }
    }
}
