//! `find`.

use super::report::{FoundTour, Sought};
use super::{Command, File, Operand, Spec};
use crate::error::Result;
use crate::options::{Input, Options, Parameter};
use crate::question::{Question, Verb};
use crate::search::{Answer, Look, Request};

pub const BOARD: Parameter = Parameter::new(
    "board",
    Input::Text("BOARD"),
    "Ranks by files (4x8), a box (3x4x5), a power (2^10), or a shape: hexagon:4, triangle:6, \
     rhombus:4x5, surface:3x3x3, cross:7, diamond:7",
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

pub const POSTER: Parameter = Parameter::new(
    "poster",
    Input::Flag,
    "An evenly tangled tour with the best symmetry that the board allows, and closed if it can be",
)
.labelled("Poster", "");

pub const TILES: Parameter = Parameter::new(
    "tiles",
    Input::Flag,
    "Build a large knight's tour from repeated blocks, which is quicker and shows a pattern",
)
.labelled("Tiles", "");

pub type Find = Request;

impl Request {
    pub fn from_options(options: &Options) -> Result<Self> {
        let look = match (options.has(&POSTER), options.has(&TILES)) {
            (true, true) => return Err(options.conflict(POSTER.name, TILES.name)),
            (true, false) => Look::Poster,
            (false, true) => Look::Tiled,
            (false, false) => Look::Tangled,
        };
        Ok(Self { question: Question::asked_of(Verb::Find, options)?, seed: options.seed()?, look })
    }
}

impl Command for Request {
    type Report = Sought<FoundTour>;
    const IS_TIMED: bool = true;

    fn spec() -> Spec {
        Spec {
            name: "find",
            about: "Find a tour, or the reason that there is none",
            operand: Operand::Value(BOARD),
            verb: Some(Verb::Find),
            parameters: vec![POSTER, TILES, SEED, TIMED],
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
