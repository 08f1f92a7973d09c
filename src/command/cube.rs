//! `cube`.

use super::report::{Reason, TourObject, reports, shapes};
use super::{Command, File, Operand, Spec};
use crate::board::{Piece, parse_positive};
use crate::error::{Result, refuse};
use crate::notation::RouteObject;
use crate::options::{Input, OptionError, Options, Parameter};
use crate::question::PIECE;
use crate::run::{Control, Outcome, Task};
use crate::search::cube::{Backtrack, Backtracked, Double, Locate, Located, Query, Stage};

const DIMENSIONS: Parameter = Parameter::new("k", Input::Number("K"), "The number of dimensions");
const SEED: Parameter =
    Parameter::new("seed", Input::Number("N"), "Chooses the tour, as it does for find");

const NUMBER: Parameter = Parameter::new(
    "number",
    Input::Number("I"),
    "Give the word of the cell with this number, from 1",
);
const WORD: Parameter =
    Parameter::new("word", Input::Text("W"), "Give the number of the cell with this binary word");
const BACKTRACK: Parameter = Parameter::new(
    "backtrack",
    Input::Number("COUNT"),
    "Give this many closed tours, in the order of Di Pietro and Ripà's search",
);
const DOUBLE: Parameter =
    Parameter::new("double", Input::Flag, "Give the tour doubled into K + 1 dimensions");

/// Exactly one of these must be given.
const TASKS: [Parameter; 4] = [NUMBER, WORD, BACKTRACK, DOUBLE];

pub enum Cube {
    Locate(Locate),
    Backtrack(Backtrack),
    Double(Double),
}

pub enum Answer {
    Located(Located),
    Backtracked(Backtracked),
    Doubled(Vec<Stage>),
}

shapes! {
    #[serde(tag = "outcome", rename_all = "lowercase")]
    pub enum CubeOutcome {
        Found(LocatedCell),
        None(Reason),
    }

    #[serde(untagged)]
    pub enum CubeReport {
        Outcome(CubeOutcome),
        Backtracked { remark: String, kind: &'static str, tours: Vec<TourObject> },
        Doubled { stages: Vec<StageObject> },
    }
}

reports! {
    pub struct NumberedWord {
        number: String,
        word: String,
    }

    pub struct LocatedCell {
        #[serde(flatten)]
        cell: NumberedWord,
        total: String,
        basis: Vec<String>,
        around: Vec<NumberedWord>,
    }

    pub struct StageObject {
        title: String,
        text: String,
        changed: Vec<u32>,
        #[serde(flatten)]
        route: RouteObject,
    }
}

impl Task for Cube {
    type Answer = Answer;

    fn run(&self, control: &Control) -> Outcome<Answer> {
        match self {
            Self::Locate(task) => task.run(control).map(Answer::Located),
            Self::Backtrack(task) => task.run(control).map(Answer::Backtracked),
            Self::Double(task) => task.run(control).map(Answer::Doubled),
        }
    }
}

impl Command for Cube {
    type Report = CubeReport;

    fn spec() -> Spec {
        let help = "A name (zebra), a pair (2,3) or a sum (knight+wazir), under the Euclidean rule";
        Spec {
            name: "cube",
            about: "Locate a cell in a Euclidean tour of {0,1}^K, list tours by backtracking, \
                    or double one",
            operand: Operand::Value(DIMENSIONS),
            verb: None,
            parameters: [&[Parameter { help, ..PIECE }, SEED][..], &TASKS].concat(),
        }
    }

    fn read(options: &Options, _: File) -> Result<Self> {
        if options.at_most_one(&TASKS)?.is_none() {
            refuse!(OptionError::MissingOption {
                one_of: TASKS.map(|task| options.spell(task.name)).into()
            });
        }
        options.at_most_one(&[SEED, BACKTRACK])?;
        let dimensions = options.get(DIMENSIONS.name).unwrap_or_default();
        let dimensions = parse_positive(dimensions, "the number of dimensions", u32::MAX)?;
        let piece: Piece = options.parsed(PIECE.name, str::parse)?.unwrap_or_default();
        let seed = options.seed()?;
        let by_number = options.get(NUMBER.name).map(|number| Query::Number(number.into()));
        let by_word = options.get(WORD.name).map(|word| Query::Word(word.into()));
        Ok(match (by_number.or(by_word), options.number(BACKTRACK.name, u32::MAX)?) {
            (Some(query), _) => Self::Locate(Locate { dimensions, piece, seed, query }),
            (None, Some(tours)) => Self::Backtrack(Backtrack { dimensions, piece, tours }),
            (None, None) => Self::Double(Double { dimensions, piece, seed }),
        })
    }

    fn report(&self, answer: Answer) -> CubeReport {
        match answer {
            Answer::Located(Located::None(why)) => {
                CubeReport::Outcome(CubeOutcome::None(Reason::new(&why, why.kind())))
            }
            Answer::Located(Located::Found { basis, total, around, at }) => {
                let numbered = |(number, word)| NumberedWord { number, word };
                let cell = numbered(around[at].clone());
                let around = around.into_iter().map(numbered).collect();
                CubeReport::Outcome(CubeOutcome::Found(LocatedCell { cell, total, basis, around }))
            }
            Answer::Backtracked(Backtracked { tours, remark }) if tours.is_empty() => {
                CubeReport::Outcome(CubeOutcome::None(Reason::new(&remark, remark.kind())))
            }
            Answer::Backtracked(Backtracked { tours, remark }) => CubeReport::Backtracked {
                remark: remark.to_string(),
                kind: remark.kind(),
                tours: tours.into_iter().map(TourObject::from).collect(),
            },
            Answer::Doubled(stages) => {
                let object = |stage: Stage| StageObject {
                    title: stage.title().to_string(),
                    text: stage.text().to_string(),
                    changed: stage.changed,
                    route: stage.route.into(),
                };
                CubeReport::Doubled { stages: stages.into_iter().map(object).collect() }
            }
        }
    }
}
