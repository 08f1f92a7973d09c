//! `magic find`.

use super::find::{SEED, TIMED};
use super::report::{FoundTour, Sought};
use super::{Command, File, Operand, Spec};
use crate::error::Result;
use crate::magic::boards::{Answer, Request};
use crate::options::{Input, Options, Parameter};
use crate::question::{Question, Verb};

pub const BOARD: Parameter =
    Parameter::new("board", Input::Text("BOARD"), "A rectangle such as 12x12 or 8x10")
        .labelled("Board", "12x12");

pub const DIAGONAL: Parameter = Parameter::new(
    "diagonal",
    Input::Flag,
    "The two long diagonals of a square must have the magic sum too",
)
.labelled("Magic diagonals", "");

pub type MagicFind = Request;

impl Request {
    pub fn from_options(options: &Options) -> Result<Request> {
        let question = Question::asked_of(Verb::MagicFind, options)?;
        Ok(Request { question, diagonal: options.has(&DIAGONAL), seed: options.seed()? })
    }
}

impl Command for Request {
    type Report = Sought<FoundTour>;
    const IS_TIMED: bool = true;

    fn spec() -> Spec {
        Spec {
            name: "magic find",
            about: "Find a magic tour of a rectangle, or the reason that there is none",
            operand: Operand::Value(BOARD),
            verb: Some(Verb::MagicFind),
            parameters: vec![DIAGONAL, SEED, TIMED],
        }
    }

    fn read(options: &Options, _: File) -> Result<Self> {
        Self::from_options(options)
    }

    fn report(&self, answer: Answer) -> Self::Report {
        match answer {
            Answer::Found { tour, method } => Sought::found(tour, method, method.kind()),
            Answer::None(why) => Sought::none(&self.question.board, &why, why.kind()),
        }
    }
}
