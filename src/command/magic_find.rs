//! `magic find`.

use super::find::{SEED, TIMED};
use super::{Command, File, Operand, Spec, json, timed};
use crate::control::{Control, Outcome};
use crate::error::Result;
use crate::magic::boards::{self, Answer, Request};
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

pub struct MagicFind {
    pub request: Request,
    is_timed: bool,
}

impl MagicFind {
    pub fn request(options: &Options) -> Result<Request> {
        let question = Question::asked_of(Verb::MagicFind, options)?;
        Ok(Request { question, diagonal: options.has(&DIAGONAL), seed: options.seed()? })
    }
}

impl Command for MagicFind {
    /// With the seconds that it took.
    type Answer = (Answer, f64);

    fn spec() -> Spec {
        Spec {
            name: "magic find",
            about: "Find a magic tour of a rectangle, or the reason that there is none",
            operand: Operand::Value(BOARD),
            verb: Some(Verb::MagicFind),
            parameters: vec![DIAGONAL, SEED, TIMED],
        }
    }

    fn new(options: &Options, _: File) -> Result<Self> {
        Ok(Self { request: Self::request(options)?, is_timed: options.has(&TIMED) })
    }

    fn run(&self, control: &Control) -> Outcome<Self::Answer> {
        timed(|| boards::find(&self.request, control))
    }

    fn json(&self, (answer, seconds): &Self::Answer) -> String {
        let seconds = self.is_timed.then_some(*seconds);
        match answer {
            Answer::Found { tour, method } => json::found(tour, method, method.kind(), seconds),
            Answer::None(why) => json::none(&self.request.question.board, why, why.kind(), seconds),
        }
    }
}
