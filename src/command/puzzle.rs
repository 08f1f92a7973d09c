//! `puzzle`.

use super::find::{BOARD, SEED};
use super::solve::clues_json;
use super::{Command, File, Operand, Spec, json};
use crate::control::{Control, Outcome};
use crate::error::Result;
use crate::options::{Input, Options, Parameter};
use crate::puzzle::set::{self, Made, Request, Setting};
use crate::puzzle::{Level, link};
use crate::question::{Question, Verb};
use serde_json::json;

pub const LEVEL: Parameter = Parameter::new(
    "level",
    Input::Choice(&[("easy", "easy"), ("medium", "medium"), ("hard", "hard")]),
    "The hardest kind of step that it needs; easy and medium need no guess [default: medium]",
)
.labelled("Level", "");

pub struct SetPuzzle(pub Request);

impl SetPuzzle {
    pub fn request(options: &Options) -> Result<Request> {
        let question = Question::asked_of(Verb::Puzzle, options)?;
        let level = options.choice(&LEVEL, &Level::ALL)?.unwrap_or(Level::Medium);
        Ok(Request { question, level, seed: options.seed()?, tour: None })
    }
}

impl Command for SetPuzzle {
    type Answer = Setting;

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

    fn new(options: &Options, _: File) -> Result<Self> {
        Self::request(options).map(Self)
    }

    fn run(&self, control: &Control) -> Outcome<Setting> {
        set::set(&self.0, control)
    }

    fn json(&self, setting: &Setting) -> String {
        match setting {
            Setting::Made(Made { puzzle, solution, level }) => {
                let fields = json!({
                    "outcome": "found",
                    "clues": clues_json(puzzle, &puzzle.clues),
                    "level": level.name(),
                    "closed": solution.is_closed(),
                    "link": format!("#/puzzle?link={}", link::encode(puzzle)),
                });
                json::with_route(&fields, solution)
            }
            Setting::None(why) => json::none(&self.0.question.board, why, why.kind(), None),
        }
    }
}
