//! `count`.

use super::approximate::{self, APPROXIMATE, EFFORT, SEED};
use super::census::shard_range;
use super::count_more::{self, MODULO, TWICE};
use super::count_report::CountReport;
use super::stop::{Ended, Finished, Stop};
use super::{Command, File, Operand, Spec, family};
use crate::board::Cell;
use crate::count::approximate::{Approximate, Approximation, is_out_of_reach};
use crate::count::frontier::shard::{self, Counted, Shards};
use crate::count::frontier::{ByMeasure, Distribution};
use crate::count::frontier::{ByStart, BySymmetry, Column, Estimate, Forecast, SymmetryRow};
use crate::count::recurrence::{Remainder, Remainders};
use crate::count::second::Comparison;
use crate::count::{CountError, Family, Request, Row};
use crate::error::Result;
use crate::options::{Input, OptionName, Options, Parameter};
use crate::question::{Question, SYMMETRY, Verb, grows_every_side, parse_range};
use crate::run::shards::Ranges;
use crate::run::{Control, Halt, Outcome, Task};
use crate::tour::Measure;

/// The greatest cap on memory. In WebAssembly it is the 32-bit memory, less what the solver needs
/// besides.
pub const MAX_MEGABYTES: u32 = if cfg!(target_arch = "wasm32") { 3800 } else { u32::MAX };

pub const BOARD: Parameter = Parameter::new(
    "board",
    Input::Text("BOARD"),
    "A board such as 4x8 or hexagon:3, or a range such as 4x1..500, triangle:3..6 or the squares 1..8^2",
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

pub const COMMENTS: Parameter = Parameter::new(
    "comments",
    Input::Flag,
    "Begin the b-file with comment lines: what it lists, this command, and the version",
);

const BY_START: Parameter =
    Parameter::new("by-start", Input::Flag, "Count the directed tours that start on each cell");

const BY_SYMMETRY: Parameter = Parameter::new(
    "by-symmetry",
    Input::Flag,
    "Count the diagrams, those with each symmetry, and the distinct tours, in one table",
);

pub const BY: Parameter = Parameter::new(
    "by",
    Input::Text("M"),
    "Count the tours with each value of a measure: crossings, turns, angles that are acute, right, \
     obtuse, straight or wide, an angle in degrees, or moves of a slope such as slope:1/2",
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
    /// The option to suggest, if the board is too wide.
    approximate: OptionName,
}

/// How the count is broken down.
pub enum Way {
    Whole,
    ByStart,
    BySymmetry,
    ByMeasure(Measure),
    InShards(Box<Shards>),
    Modulo(Box<Remainders>),
    Twice,
    Approximately(Box<Approximate>),
}

pub enum Answer {
    Forecast(Forecast),
    Rows(Vec<Row>),
    /// Each cell, with the tours that start on it.
    Starts(Vec<(Cell, String)>),
    Symmetries(Vec<SymmetryRow>),
    Bars(Distribution),
    Shards(Shared),
    Remainders(Vec<Remainder>),
    Confirmed(Vec<Row>, Vec<Comparison>),
    Approximations(Vec<Approximation>),
}

/// Some shards of a count.
pub struct Shared {
    /// Their sum, if all that were asked for are finished.
    pub count: Option<String>,
    pub searched: u32,
    /// Those that had been counted before.
    pub skipped: u32,
    /// The shard file, where there is no folder to keep it in.
    pub text: Option<String>,
}

impl Count {
    pub fn request(options: &Options) -> Result<Request> {
        let families = vec![family::chosen(options)?];
        let boards = options.get(BOARD.name).unwrap_or_default();
        let (board, from) =
            parse_range(boards).map_err(|error| count_more::advised(error, options))?;
        let memory = options.number(MEMORY.name, MAX_MEGABYTES)?;
        let question = Question::parse(board, options)?;
        question.check(Verb::Count)?;
        let grows_every_side = grows_every_side(boards);
        let request = Request { question, families, from, grows_every_side, memory };
        // A square such as h1 may be a corner of the longest board, and yet is none of the others.
        if request.is_range() {
            let shorter = request.last_side() - 1;
            let meant = Question::parse(request.board_at(shorter)?, options);
            let places = |it: Result<Question>| it.ok().map(|it| (it.board, it.start, it.end));
            if places(meant) != places(request.question_at(shorter)) {
                Err(CountError::RangeNotUniform)?;
            }
        }
        Ok(request)
    }

    /// Refuses any option that the way would have to ignore.
    pub fn way(options: &Options, request: &Request) -> Result<Way> {
        if options.has(&COMMENTS) {
            options.required(B_FILE.name, options.has(&B_FILE).then_some(()))?;
        }
        if options.has(&TWICE) {
            return count_more::alone(options, TWICE, &[B_FILE, COMMENTS]).map(|()| Way::Twice);
        }
        if options.has(&APPROXIMATE) {
            count_more::alone(options, APPROXIMATE, &[BY, SEED, EFFORT])?;
            return Ok(Way::Approximately(Box::new(approximate::task(options, request)?)));
        }
        let family = family::named(request.families[0]).parameter;
        let refuse_beside = |way: Parameter, others: &[Parameter]| {
            others.iter().try_for_each(|&other| options.at_most_one(&[way, other]).map(drop))
        };
        Ok(match options.at_most_one(&[BY_START, BY_SYMMETRY, SHARD, BY, B_FILE])? {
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
            Some(3) => {
                refuse_beside(BY, &[ESTIMATE])?;
                Way::ByMeasure(options.required(BY.name, options.parsed(BY.name, str::parse)?)?)
            }
            _ => Way::Whole,
        })
    }

    /// Names the way to an estimate, where the board is too wide for this count.
    pub fn advised(&self, halt: Halt) -> Halt {
        let has_estimate = matches!(self.way, Way::Whole | Way::ByMeasure(_));
        match halt {
            Halt::Refused(ref error) if has_estimate && is_out_of_reach(&halt) => {
                error.clone().advised(format_args!("{} gives an estimate", self.approximate)).into()
            }
            halt => halt,
        }
    }

    /// What was finished, if anything was.
    fn part(&self, finished: &Finished) -> Option<Answer> {
        fn any<T>(items: impl Iterator<Item = T>) -> Option<Vec<T>> {
            Some(Vec::from_iter(items)).filter(|items| !items.is_empty())
        }
        Some(match self.way {
            Way::Modulo(_) => {
                let remainder = |(n, count)| Remainder::of_exact(n, count);
                Answer::Remainders(any(finished.counts().map(remainder))?)
            }
            Way::Whole | Way::Twice => {
                let row = |(n, count)| Row { n, counts: vec![count], reason: None };
                Answer::Rows(any(finished.counts().map(row))?)
            }
            Way::ByMeasure(_) => return None,
            Way::Approximately(ref task) => {
                Answer::Approximations(any(task.so_far(finished.parts()).into_iter())?)
            }
            Way::ByStart => Answer::Starts(any(finished.parts())?),
            Way::BySymmetry => {
                // One sweep may have counted the diagrams of many more boards than are finished.
                let mut rows: Vec<SymmetryRow> = finished.parts().collect();
                let columns = Column::of(&self.request).len();
                for (n, count) in finished.counts() {
                    if rows.last().is_none_or(|row| row.n < n) {
                        let mut counts = vec![None; columns];
                        counts[0] = Some(count);
                        rows.push(SymmetryRow { n, counts });
                    }
                }
                Answer::Symmetries(any(rows.into_iter())?)
            }
            Way::InShards(_) => {
                let lines: Vec<String> = any(finished.parts())?;
                let searched = lines.len() as u32;
                Answer::Shards(Shared {
                    count: None,
                    searched,
                    skipped: 0,
                    text: Some(lines.concat()),
                })
            }
        })
    }
}

impl Task for Count {
    type Answer = Answer;

    fn run(&self, control: &Control) -> Outcome<Answer> {
        let request = self.request.clone();
        Ok(match &self.way {
            Way::InShards(shards) if self.is_estimate => {
                Answer::Forecast(Forecast { cost: shard::cost(shards, control)?, oeis: None })
            }
            Way::InShards(shards) => {
                let Counted { count, text } = shards.run(control)?;
                let searched = shards.indexes.len();
                Answer::Shards(Shared {
                    count: Some(count),
                    searched,
                    skipped: 0,
                    text: Some(text),
                })
            }
            _ if self.is_estimate => Answer::Forecast(Estimate(request).run(control)?),
            Way::Whole => Answer::Rows(request.run(control)?),
            Way::Modulo(task) => Answer::Remainders(task.run(control)?),
            Way::Twice => {
                let (rows, comparisons) = count_more::twice(&request, control)?;
                Answer::Confirmed(rows, comparisons)
            }
            Way::Approximately(task) => Answer::Approximations(task.run(control)?),
            Way::ByStart => {
                let counts = ByStart(request).run(control)?;
                let cells = self.request.question.board.cells();
                Answer::Starts(cells.map(|cell| (cell, counts[cell as usize].clone())).collect())
            }
            &Way::ByMeasure(measure) => Answer::Bars(ByMeasure { request, measure }.run(control)?),
            Way::BySymmetry => {
                Answer::Symmetries(BySymmetry { request, diagrams: None }.run(control)?)
            }
        })
    }
}

impl Command for Count {
    type Report = CountReport;

    fn spec() -> Spec {
        let ways = vec![MEMORY, ESTIMATE, B_FILE, BY, BY_START, BY_SYMMETRY, SHARD];
        let sampling = vec![APPROXIMATE, SEED, EFFORT];
        Spec {
            name: "count",
            about: "Count the tours of a board, exactly or by sampling: each undirected path once unless moves are one-way",
            operand: Operand::Value(BOARD),
            verb: Some(Verb::Count),
            parameters: [ways, sampling, vec![COMMENTS, MODULO, TWICE], family::flags()].concat(),
        }
    }

    fn read(options: &Options, _: File) -> Result<Self> {
        let approximate = options.spell(APPROXIMATE.name);
        if options.has(&MODULO) {
            let task = Box::new(Remainders::asked(options)?);
            let request = task.request().clone();
            return Ok(Self { request, way: Way::Modulo(task), is_estimate: false, approximate });
        }
        let request = Self::request(options)?;
        let way = Self::way(options, &request)?;
        approximate::refuse_strays(options)?;
        Ok(Self { request, way, is_estimate: options.has(&ESTIMATE), approximate })
    }

    fn report(&self, answer: Answer) -> CountReport {
        CountReport::new(self, answer)
    }

    fn run_keeping(&self, control: &Control) -> Ended<Answer> {
        let (outcome, finished) = Finished::during(control, |control| self.run(control));
        outcome.map_err(|halt| Stop::keeping(self.advised(halt), self.part(&finished)))
    }
}
