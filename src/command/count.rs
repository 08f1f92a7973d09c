//! `count`.

use super::census::shard_range;
use super::{Command, File, Operand, Spec, family, json};
use crate::control::{Control, Halt, Outcome, Progress, Undecided};
use crate::count::frontier::shard::{self, Counted, Shards};
use crate::count::frontier::{self, ByStart, BySymmetry, Column, Estimate, Forecast, SymmetryRow};
use crate::count::{self, Family, Request, Row};
use crate::error::Result;
use crate::error::count::CountError;
use crate::magic::census::Ranges;
use crate::options::{Input, Options, Parameter};
use crate::question::{Question, SYMMETRY, Verb, parse_range};
use serde_json::{Value, json};
use std::sync::mpsc::channel;

/// The greatest cap on memory. In WebAssembly it is the 32-bit memory, less what the solver needs
/// besides.
pub const MAX_MEGABYTES: u32 = if cfg!(target_arch = "wasm32") { 3800 } else { u32::MAX };

pub const BOARD: Parameter = Parameter::new(
    "board",
    Input::Text("BOARD"),
    "A board such as 4x8, or a range such as 4x1..500",
)
.labelled("Board", "6x6, or 5x1..40");

pub const MEMORY: Parameter = Parameter::new(
    "memory",
    Input::Number("MB"),
    "Count in parts, or end as undecided, rather than use more memory than this",
)
.labelled("Memory in MB", "2000");

const ESTIMATE: Parameter =
    Parameter::new("estimate", Input::Flag, "Say what the count would take, and do not count");

pub const B_FILE: Parameter = Parameter::new(
    "bfile",
    Input::Flag,
    "Without JSON, print \"n count\" lines, as the OEIS takes them; n is the index of their \
     sequence, if known",
);

const BY_START: Parameter =
    Parameter::new("by-start", Input::Flag, "Count the directed tours that start on each cell");

const BY_SYMMETRY: Parameter = Parameter::new(
    "by-symmetry",
    Input::Flag,
    "Count the diagrams, those with each symmetry, and the distinct tours, in one table",
);

pub const SHARD: Parameter = Parameter::new(
    "shard",
    Input::Text("I/N"),
    "Count only shard I of N, or shards I..J of N, in less memory. The N shards add up to the count",
)
.labelled("Shard", "1/10");

pub struct Count {
    pub request: Request,
    pub way: Way,
    pub is_estimate: bool,
}

/// How the count is broken down.
pub enum Way {
    Whole,
    ByStart,
    BySymmetry,
    InShards(Box<Shards>),
}

pub enum Answer {
    Forecast(Forecast),
    /// A range that ends as undecided keeps the rows that it has counted.
    Rows {
        rows: Vec<Row>,
        undecided: Option<Undecided>,
    },
    Starts(Vec<String>),
    Symmetries(Vec<SymmetryRow>),
    /// `skipped` had been counted before. There is no text where they are kept in a folder.
    Shards {
        counted: Counted,
        skipped: u32,
    },
}

impl Count {
    pub fn request(options: &Options) -> Result<Request> {
        let families = vec![family::chosen(options)?];
        let (board, from) = parse_range(options.get(BOARD.name).unwrap_or_default())?;
        let memory = options.number(MEMORY.name, MAX_MEGABYTES)?;
        let question = Question::parse(board, options)?;
        question.check(Verb::Count)?;
        Ok(Request { question, families, from, memory })
    }

    /// Refuses any option that the way would have to ignore.
    pub fn way(options: &Options, request: &Request) -> Result<Way> {
        let family = family::named(request.families[0]).parameter;
        let refuse_beside = |way: Parameter, others: &[Parameter]| {
            others.iter().try_for_each(|&other| options.at_most_one(&[way, other]).map(drop))
        };
        Ok(match options.at_most_one(&[BY_START, BY_SYMMETRY, SHARD, B_FILE])? {
            Some(0) if request.from.is_some() => Err(CountError::RangeByStart)?,
            Some(0) => {
                let is_directed = request.families[0] == Family::Directed;
                refuse_beside(BY_START, &[family][usize::from(is_directed)..])?;
                refuse_beside(BY_START, &[ESTIMATE, Parameter::new("start", Input::Text(""), "")])?;
                Way::ByStart
            }
            Some(1) => {
                refuse_beside(BY_SYMMETRY, &[ESTIMATE, SYMMETRY, family])?;
                Way::BySymmetry
            }
            Some(2) => {
                let range = options.required(SHARD.name, options.parsed(SHARD.name, shard_range)?);
                let (first, last, of) = range?;
                let indexes = Ranges::span(first, last);
                Way::InShards(Box::new(Shards { request: request.clone(), indexes, of }))
            }
            _ => Way::Whole,
        })
    }

    fn rows(&self, control: &Control) -> Outcome<Answer> {
        let (sender, counted) = channel();
        let listener = |news| match news {
            Progress::Counted { n, count } => {
                _ = sender.send(Row { n, counts: vec![count], reason: None })
            }
            other => control.tell(other),
        };
        let outcome = count::count(&self.request, &control.heard_by(&listener));
        match (outcome, Vec::from_iter(counted.try_iter())) {
            (Err(Halt::Undecided(why)), rows)
                if self.request.from.is_some() && !rows.is_empty() =>
            {
                Ok(Answer::Rows { rows, undecided: Some(why) })
            }
            (outcome, _) => Ok(Answer::Rows { rows: outcome?, undecided: None }),
        }
    }

    fn symmetries_object(&self, row: &SymmetryRow) -> Value {
        let mut object = json!({ "n": row.n });
        for (column, count) in Column::of(&self.request).into_iter().zip(&row.counts) {
            object[column.key()] = json!(count);
        }
        object
    }
}

impl Command for Count {
    type Answer = Answer;

    fn spec() -> Spec {
        let ways = vec![MEMORY, ESTIMATE, B_FILE, BY_START, BY_SYMMETRY, SHARD];
        Spec {
            name: "count",
            about: "Count the tours of a board exactly, each undirected path once",
            operand: Operand::Value(BOARD),
            verb: Some(Verb::Count),
            parameters: [ways, family::flags()].concat(),
        }
    }

    fn new(options: &Options, _: File) -> Result<Self> {
        let request = Self::request(options)?;
        let way = Self::way(options, &request)?;
        Ok(Self { request, way, is_estimate: options.has(&ESTIMATE) })
    }

    fn run(&self, control: &Control) -> Outcome<Answer> {
        let request = self.request.clone();
        Ok(match &self.way {
            Way::InShards(shards) if self.is_estimate => {
                Answer::Forecast(Forecast { cost: shard::cost(shards, control)?, oeis: None })
            }
            Way::InShards(shards) => {
                Answer::Shards { counted: shard::count_all(shards, control)?, skipped: 0 }
            }
            _ if self.is_estimate => {
                Answer::Forecast(frontier::estimate(&Estimate(request), control)?)
            }
            Way::Whole => self.rows(control)?,
            Way::ByStart => Answer::Starts(frontier::by_start(&ByStart(request), control)?),
            Way::BySymmetry => {
                let task = BySymmetry { request, diagrams: None };
                Answer::Symmetries(frontier::by_symmetry(&task, control)?)
            }
        })
    }

    fn json(&self, answer: &Answer) -> String {
        let board = &self.request.question.board;
        let object = match answer {
            Answer::Forecast(Forecast { cost, oeis }) => {
                let oeis = oeis.map(|sequence| sequence.to_string());
                let mut object =
                    json!({ "estimate": cost.to_string(), "kind": cost.kind(), "oeis": oeis });
                if let Some((time, bytes)) = cost.figures() {
                    object["seconds"] = json!(time.likely as f64 / 1000.0);
                    object["megabytes"] = json!((bytes / frontier::MEGABYTE as f64).ceil());
                }
                object
            }
            Answer::Rows { rows, .. } if self.request.from.is_none() => row_object(&rows[0]),
            Answer::Rows { rows, undecided } => {
                let mut object =
                    undecided.clone().map_or(json!({}), |why| json::halted(&why.into()));
                object["counts"] = rows.iter().map(row_object).collect();
                object
            }
            Answer::Starts(counts) => {
                let start = |cell: u32| {
                    let count = &counts[cell as usize];
                    json!({ "cell": board.coords(cell), "name": board.name(cell), "count": count })
                };
                json!({ "starts": Vec::from_iter(board.cells().map(start)) })
            }
            Answer::Symmetries(rows) => {
                json!({ "symmetries": Vec::from_iter(rows.iter().map(|row| self.symmetries_object(row))) })
            }
            Answer::Shards { counted, skipped } => {
                let mut object = json!({ "count": counted.count, "skipped": skipped });
                if let Way::InShards(shards) = &self.way {
                    object["shards"] = json!(shards.of);
                    object["searched"] = json!(shards.indexes.len() - skipped);
                }
                if !counted.text.is_empty() {
                    object["text"] = json!(counted.text);
                }
                object
            }
        };
        object.to_string()
    }
}

fn row_object(row: &Row) -> Value {
    let mut object = json!({ "n": row.n, "count": row.counts[0] });
    if let Some(reason) = &row.reason {
        object["reason"] = reason.to_string().into();
        object["kind"] = reason.kind().into();
    }
    object
}
