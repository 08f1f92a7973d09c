//! `magic count`.

use super::report::{AnyReason, TourObject, reports};
use super::{Command, File, Operand, Spec};
use crate::error::Result;
use crate::magic::semi::{self, Grade, Lines, Request, Tally};
use crate::options::{Input, Options, Parameter};
use crate::run::{Control, Outcome, Task};
use crate::tour::Tour;
use std::collections::BTreeMap;

pub const BOARD: Parameter =
    Parameter::new("board", Input::Text("BOARD"), "A rectangle such as 4x18 or 6x6")
        .labelled("Board", "4x8");

pub const LINES: Parameter = Parameter::new(
    "lines",
    Input::Choice(&[("short", "the short lines"), ("long", "the long lines"), ("both", "both")]),
    "The lines that must be magic [default: both]",
)
.labelled("Magic along", "");

const LIST: Parameter =
    Parameter::new("list", Input::Flag, "Give the tours, and not only their number");

pub struct MagicCount {
    request: Request,
    pub lists: bool,
}

impl MagicCount {
    pub fn request(options: &Options) -> Result<Request> {
        let lines = options
            .choice(&LINES, &[Lines::Short, Lines::Long, Lines::Both])?
            .unwrap_or(Lines::Both);
        Ok(Request { board: options.get(BOARD.name).unwrap_or_default().parse()?, lines })
    }
}

reports! {
    pub struct MagicTally {
        count: String,
        #[cfg_attr(test, ts(type = "Record<string, string>"))]
        grades: BTreeMap<&'static str, String>,
        #[serde(flatten)]
        reason: AnyReason,
        #[serde(skip_serializing_if = "Option::is_none")]
        tours: Option<Vec<GradedTour>>,
    }

    pub struct GradedTour {
        grade: &'static str,
        #[serde(flatten)]
        tour: TourObject,
    }
}

impl Task for MagicCount {
    type Answer = Tally;

    fn run(&self, control: &Control) -> Outcome<Tally> {
        semi::count(&self.request, control)
    }
}

impl Command for MagicCount {
    type Report = MagicTally;

    fn spec() -> Spec {
        Spec {
            name: "magic count",
            about: "Count the semi-magic or magic knight's tours of a small rectangle, up to \
                    rotation and reflection",
            operand: Operand::Value(BOARD),
            verb: None,
            parameters: vec![LINES, LIST],
        }
    }

    fn read(options: &Options, _: File) -> Result<Self> {
        Ok(Self { request: Self::request(options)?, lists: options.has(&LIST) })
    }

    fn report(&self, tally: Tally) -> MagicTally {
        let grades = tally.by_grade.iter().map(|(grade, count)| (grade.name(), count.to_string()));
        let graded =
            |(grade, tour): (Grade, Tour)| GradedTour { grade: grade.name(), tour: tour.into() };
        MagicTally {
            count: tally.count.to_string(),
            grades: grades.collect(),
            reason: AnyReason::of(tally.reason.as_ref(), |reason| reason.kind()),
            tours: self.lists.then(|| tally.tours.into_iter().map(graded).collect()),
        }
    }
}
