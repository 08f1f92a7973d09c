//! `best` and `longest`.

use super::find::{BOARD, SEED, TIMED};
use super::{Command, File, Operand, Spec, json, timed};
use crate::control::{Control, Outcome};
use crate::error::{OptionError, RecordError, Result};
use crate::options::{Input, Options, Parameter};
use crate::question::{Question, Verb};
use crate::records::best::{self, Answer, Goal};
use crate::records::{Budget, Extreme, MAX_EFFORT, longest};
use crate::tour::Measure;
use serde_json::{Value, json};

pub const FEWEST: Parameter = Parameter::new(
    "fewest",
    Input::Text("M"),
    "What to have fewest of: crossings, turns, angles that are acute, right, obtuse, straight or \
     wide (obtuse or straight), or one of the piece's angles in whole degrees",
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
    let measure = |text: &str| {
        Measure::named(text).ok_or_else(|| RecordError::NotAMeasure { text: text.into() }.into())
    };
    let measure = options.parsed(ways[place].name, measure)?.ok_or_else(missing)?;
    Ok(Goal { measure, is_most: place == 1 })
}

/// What both commands say of the best that they found.
fn standing(extreme: &Extreme, seconds: Option<f64>) -> Value {
    let fields = json!({
        "outcome": "found",
        "proved": extreme.ending.is_proof(),
        "bound": extreme.bound,
        "method": extreme.ending.to_string(),
        "kind": extreme.ending.kind(),
    });
    json::with_seconds(fields, seconds)
}

pub struct Best {
    pub request: best::Request,
    is_timed: bool,
}

impl Best {
    pub fn request(options: &Options) -> Result<best::Request> {
        let question = Question::asked_of(Verb::Best, options)?;
        let seed = options.seed()?;
        Ok(best::Request { question, goal: goal(options)?, seed, budget: budget(options)? })
    }
}

impl Command for Best {
    type Answer = (Answer, f64);

    fn spec() -> Spec {
        Spec {
            name: "best",
            about: "Find the tour with the fewest, or the most, crossings, turns or angles",
            operand: Operand::Value(BOARD),
            verb: Some(Verb::Best),
            parameters: vec![FEWEST, MOST, SEED, EFFORT, UNTIL, TIMED],
        }
    }

    fn new(options: &Options, _: File) -> Result<Self> {
        Ok(Self { request: Self::request(options)?, is_timed: options.has(&TIMED) })
    }

    fn run(&self, control: &Control) -> Outcome<Self::Answer> {
        timed(|| best::best(&self.request, control))
    }

    fn json(&self, (answer, seconds): &Self::Answer) -> String {
        let seconds = self.is_timed.then_some(*seconds);
        match answer {
            Answer::Found(extreme) => {
                let mut fields = standing(extreme, seconds);
                fields["value"] = extreme.value.into();
                fields["measure"] = self.request.goal.measure.name().into();
                fields["closed"] = extreme.route.check().closed.into();
                json::with_route(&fields, &extreme.route)
            }
            Answer::None(why) => json::none(&self.request.question.board, why, why.kind(), seconds),
        }
    }
}

pub struct Longest {
    pub request: longest::Request,
    is_timed: bool,
}

impl Longest {
    pub fn request(options: &Options) -> Result<longest::Request> {
        let question = Question::asked_of(Verb::Longest, options)?;
        let uncrossed = options.has(&UNCROSSED);
        let seed = options.seed()?;
        let budget = budget(options)?;
        Ok(longest::Request { question, uncrossed, seed, budget })
    }
}

impl Command for Longest {
    type Answer = (Extreme, f64);

    fn spec() -> Spec {
        Spec {
            name: "longest",
            about: "Find the longest path or circuit, or the longest that never crosses itself",
            operand: Operand::Value(BOARD),
            verb: Some(Verb::Longest),
            parameters: vec![UNCROSSED, SEED, EFFORT, UNTIL, TIMED],
        }
    }

    fn new(options: &Options, _: File) -> Result<Self> {
        Ok(Self { request: Self::request(options)?, is_timed: options.has(&TIMED) })
    }

    fn run(&self, control: &Control) -> Outcome<Self::Answer> {
        timed(|| longest::longest(&self.request, control))
    }

    fn json(&self, (extreme, seconds): &Self::Answer) -> String {
        let mut fields = standing(extreme, self.is_timed.then_some(*seconds));
        fields["outcome"] = extreme.outcome().into();
        fields["moves"] = extreme.value.into();
        fields["closed"] = self.request.question.closed.into();
        fields["uncrossed"] = self.request.uncrossed.into();
        if extreme.route.cells.is_empty() {
            fields["reason"] = self.request.standing(extreme).into();
        }
        json::with_route(&fields, &extreme.route)
    }
}
