//! `find`.

use super::{Command, File, Operand, Spec, json, timed};
use crate::control::{Control, Outcome};
use crate::error::Result;
use crate::options::{Input, Options, Parameter};
use crate::question::{Question, Verb};
use crate::search::{self, Answer, Request};

pub const BOARD: Parameter = Parameter::new(
    "board",
    Input::Text("BOARD"),
    "Ranks by files (4x8), a box (3x4x5) or a power (2^10)",
)
.labelled("Board", "8x8, 3x4x5, 2^10");

pub const SEED: Parameter = Parameter::new(
    "seed",
    Input::Number("N"),
    "The same seed gives the same tour, on any machine [default: 0]",
)
.labelled("Seed", "0");

pub const TIMED: Parameter =
    Parameter::new("timed", Input::Flag, "In the JSON, give the seconds that the search took");

pub struct Find {
    pub request: Request,
    is_timed: bool,
}

impl Find {
    pub fn request(options: &Options) -> Result<Request> {
        Ok(Request { question: Question::asked_of(Verb::Find, options)?, seed: options.seed()? })
    }
}

impl Command for Find {
    /// With the seconds that it took.
    type Answer = (Answer, f64);

    fn spec() -> Spec {
        Spec {
            name: "find",
            about: "Find a tour, or the reason that there is none",
            operand: Operand::Value(BOARD),
            verb: Some(Verb::Find),
            parameters: vec![SEED, TIMED],
        }
    }

    fn new(options: &Options, _: File) -> Result<Self> {
        Ok(Self { request: Self::request(options)?, is_timed: options.has(&TIMED) })
    }

    fn run(&self, control: &Control) -> Outcome<Self::Answer> {
        timed(|| search::find(&self.request.question, self.request.seed, control))
    }

    fn json(&self, (answer, seconds): &Self::Answer) -> String {
        let seconds = self.is_timed.then_some(*seconds);
        match answer {
            Answer::Found { tour, method } => json::found(tour, method, method.kind(), seconds),
            Answer::None(why) => json::none(&self.request.question.board, why, why.kind(), seconds),
        }
    }
}
