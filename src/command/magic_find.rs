//! `magic find`.

use super::find::{SEED, TIMED};
use super::{Command, File, Operand, Spec, json};
use crate::control::{Control, Outcome};
use crate::error::Result;
use crate::magic::boards::{self, Answer, Request};
use crate::options::{Input, Options, Parameter};
use crate::question::{Question, Verb};
use serde_json::json;
use web_time::Instant;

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
        let board = options.get(BOARD.name).unwrap_or_default().parse()?;
        let Question { board, piece, .. } =
            Question::parse(board, options)?.honoured_by(Verb::MagicFind)?;
        Ok(Request { board, piece, diagonal: options.has(&DIAGONAL), seed: options.seed()? })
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
        let began = Instant::now();
        let answer = boards::find(&self.request, control)?;
        Ok((answer, began.elapsed().as_secs_f64()))
    }

    fn json(&self, (answer, seconds): &Self::Answer) -> String {
        let mut fields = match answer {
            Answer::Found { tour, method } => json!({
                "outcome": "found",
                "closed": tour.is_closed(),
                "method": method.to_string(),
                "kind": method.kind(),
            }),
            Answer::None(reason) => json!({
                "outcome": "none",
                "reason": reason.to_string(),
                "kind": reason.kind(),
                "sides": self.request.board.sides(),
            }),
        };
        if self.is_timed {
            fields["seconds"] = json!(seconds);
        }
        match answer {
            Answer::Found { tour, .. } => json::with_route(&fields, tour),
            Answer::None(_) => fields.to_string(),
        }
    }
}
