//! `best` and `longest`.

use super::find::{BOARD, SEED, TIMED};
use super::report::{Sought, TourObject, reports};
use super::{Command, File, Operand, Spec};
use crate::error::Result;
use crate::notation::RouteObject;
use crate::options::{Input, OptionError, Options, Parameter};
use crate::question::{Question, Verb};
use crate::records::best::{self, Answer};
use crate::records::{Budget, Extreme, MAX_EFFORT, RecordError, longest};
use crate::tour::Goal;

pub const FEWEST: Parameter = Parameter::new(
    "fewest",
    Input::Text("M"),
    "What to have fewest of: crossings, turns, angles that are acute, right, obtuse, straight or \
     wide (obtuse or straight), one of the piece's angles in whole degrees, or moves of a slope \
     such as slope:1/2",
);

pub const MOST: Parameter = Parameter::new("most", Input::Text("M"), "What to have most of");

pub const UNCROSSED: Parameter =
    Parameter::new("uncrossed", Input::Flag, "No two moves of the path may cross")
        .labelled("Uncrossed", "");

pub const EFFORT: Parameter = Parameter::new(
    "effort",
    Input::Number("N"),
    "Search up to this many times as long as usual [default: 1]",
)
.labelled("Effort", "1");

pub const UNTIL: Parameter =
    Parameter::new("until", Input::Number("N"), "Stop as soon as this value is reached")
        .labelled("Stop at", "no value");

fn budget(options: &Options) -> Result<Budget> {
    let value = |text: &str| {
        text.trim().parse().map_err(|_| RecordError::NotAValue { text: text.into() }.into())
    };
    let effort = options.positive(EFFORT.name, 1, MAX_EFFORT)?;
    Ok(Budget { effort, until: options.parsed(UNTIL.name, value)? })
}

pub fn goal(options: &Options) -> Result<Goal> {
    let ways = [FEWEST, MOST];
    let missing = || OptionError::MissingOption {
        one_of: ways.iter().map(|way| options.spell(way.name)).collect(),
    };
    let place = options.at_most_one(&ways)?.ok_or_else(missing)?;
    let measure = options.parsed(ways[place].name, str::parse)?.ok_or_else(missing)?;
    Ok(Goal { measure, is_most: place == 1 })
}

reports! {
    /// How good the best that a search found is known to be.
    pub struct Standing {
        proved: bool,
        /// Nothing does better. It is the value itself if that is proved.
        bound: u32,
        /// Why the search ended.
        method: String,
        kind: &'static str,
    }

    pub struct BestTour {
        measure: String,
        value: u32,
        #[serde(flatten)]
        standing: Standing,
        #[serde(flatten)]
        tour: TourObject,
    }

    pub struct LongestPath {
        /// Unless it is "found", the path is empty and there is a reason.
        #[cfg_attr(test, ts(type = "\"found\" | \"none\" | \"undecided\""))]
        outcome: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
        moves: u32,
        closed: bool,
        uncrossed: bool,
        #[serde(flatten)]
        standing: Standing,
        #[serde(flatten)]
        route: RouteObject,
    }
}

impl Standing {
    fn of(&Extreme { ending, bound, .. }: &Extreme) -> Self {
        Self { proved: ending.is_proof(), bound, method: ending.to_string(), kind: ending.kind() }
    }
}

pub type Best = best::Request;
pub type Longest = longest::Request;

impl best::Request {
    pub fn from_options(options: &Options) -> Result<Self> {
        let question = Question::asked_of(Verb::Best, options)?;
        let seed = options.seed()?;
        Ok(Self { question, goal: goal(options)?, seed, budget: budget(options)? })
    }
}

impl Command for best::Request {
    type Report = Sought<BestTour>;
    const IS_TIMED: bool = true;

    fn spec() -> Spec {
        Spec {
            name: "best",
            about: "Find the tour with the fewest, or the most, crossings, turns or angles",
            operand: Operand::Value(BOARD),
            verb: Some(Verb::Best),
            parameters: vec![FEWEST, MOST, SEED, EFFORT, UNTIL, TIMED],
        }
    }

    fn read(options: &Options, _: File) -> Result<Self> {
        Self::from_options(options)
    }

    fn report(&self, answer: Answer) -> Self::Report {
        match answer {
            Answer::Found(extreme) => Sought::Found(BestTour {
                measure: self.goal.measure.name(),
                value: extreme.value,
                standing: Standing::of(&extreme),
                tour: extreme.route.into(),
            }),
            Answer::None(why) => Sought::none(&self.question.board, &why, why.kind()),
        }
    }
}

impl longest::Request {
    pub fn from_options(options: &Options) -> Result<Self> {
        let question = Question::asked_of(Verb::Longest, options)?;
        let uncrossed = options.has(&UNCROSSED);
        let seed = options.seed()?;
        let budget = budget(options)?;
        Ok(Self { question, uncrossed, seed, budget })
    }
}

impl Command for longest::Request {
    type Report = LongestPath;
    const IS_TIMED: bool = true;

    fn spec() -> Spec {
        Spec {
            name: "longest",
            about: "Find the longest path or circuit, or the longest that never crosses itself",
            operand: Operand::Value(BOARD),
            verb: Some(Verb::Longest),
            parameters: vec![UNCROSSED, SEED, EFFORT, UNTIL, TIMED],
        }
    }

    fn read(options: &Options, _: File) -> Result<Self> {
        Self::from_options(options)
    }

    fn report(&self, extreme: Extreme) -> LongestPath {
        LongestPath {
            outcome: extreme.outcome(),
            reason: extreme.route.cells.is_empty().then(|| self.standing(&extreme)),
            moves: extreme.value,
            closed: self.question.closed,
            uncrossed: self.uncrossed,
            standing: Standing::of(&extreme),
            route: extreme.route.into(),
        }
    }
}
