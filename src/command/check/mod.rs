//! `check`.

mod judge;

pub use judge::{Closing, Judge, Judged};

use super::report::{OrNull, reports, shapes};
use super::{Command, File, Operand, Spec, input};
use crate::atlas::recognise;
use crate::error::Result;
use crate::magic::{Diagonals, Sums};
use crate::notation::{Reading, RouteObject};
use crate::options::{Input, Options, Parameter};
use crate::question::Verb;
use crate::run::{Control, Outcome, Task};
use crate::tour::tally::Summary;
use crate::tour::{Facts, Measure, Route};
use std::collections::BTreeMap;

const EXPECT: Parameter = Parameter::new(
    "expect",
    Input::Number("N"),
    "The files must hold just so many tours, all different. If they hold fewer, name one that is \
     missing",
);

pub struct Check {
    routes: Vec<Judged>,
    judge: Judge,
}

shapes! {
    #[serde(untagged)]
    pub enum Checked {
        One { #[serde(flatten)] verdict: Box<Verdict>, #[serde(flatten)] all: Passed },
        More { tours: Vec<Verdict>, summary: Summary, #[serde(flatten)] all: Passed },
    }
}

reports! {
    /// A route, with how it was read.
    #[cfg_attr(test, ts(rename = "Reading"))]
    pub struct ReadingObject {
        how: String,
        how_kind: &'static str,
        /// Why the route is not a tour; null if it is one.
        flaw: OrNull<String>,
        /// The kind of the flaw.
        kind: OrNull<&'static str>,
        #[serde(flatten)]
        route: RouteObject,
    }

    /// What is said of all the routes together.
    pub struct Passed {
        /// Every route is a tour that meets the conditions, and they are as many as expected.
        passed: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        expected: Option<u32>,
        /// With `expect`: the path of a tour that is not in the text.
        #[serde(skip_serializing_if = "Option::is_none")]
        missing: Option<OrNull<Vec<Vec<u32>>>>,
    }

    pub struct Verdict {
        tour: bool,
        visited: u32,
        legal: bool,
        complete: bool,
        closed: bool,
        magic: bool,
        ranks_magic: bool,
        files_magic: bool,
        /// A square tour's sums from the top left corner, and from the top right.
        diagonals: OrNull<[u64; 2]>,
        diagonals_magic: bool,
        /// The name of the historic or catalogue tour that it is.
        known: OrNull<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        known_id: Option<String>,
        /// How it differs from the tour as published, such as "reflected".
        #[serde(skip_serializing_if = "Option::is_none")]
        known_changes: Option<OrNull<String>>,
        /// The name of the first condition that the tour does not meet.
        unmet: OrNull<&'static str>,
        /// By name, such as `crossings`. A closed tour is measured with its closing move.
        measures: OrNull<BTreeMap<String, u32>>,
        /// For a closed tour: the same, without that move.
        #[serde(skip_serializing_if = "Option::is_none")]
        path_measures: Option<BTreeMap<String, u32>>,
        #[serde(flatten)]
        reading: ReadingObject,
    }
}

impl Task for Check {
    type Answer = Closing;

    fn run(&self, control: &Control) -> Outcome<Closing> {
        Ok(self.judge.closing(control))
    }
}

impl Command for Check {
    type Report = Checked;

    fn spec() -> Spec {
        Spec {
            name: "check",
            about: "Tell whether a file holds a tour that meets the conditions, and whether it is \
                    closed or magic",
            operand: Operand::Files(
                "Files of one or more tours in any form, or - for standard input, or a link",
            ),
            verb: Some(Verb::Check),
            parameters: [&[EXPECT], &input::CORRECTIONS[..]].concat(),
        }
    }

    fn read(options: &Options, file: File) -> Result<Self> {
        let mut judge = Judge::new(options)?;
        let routes = input::read(options, file)?.into_iter().map(|reading| judge.add(reading));
        Ok(Self { routes: routes.collect::<Result<_>>()?, judge })
    }

    fn report(&self, closing: Closing) -> Checked {
        let all = Passed::of(&closing);
        if let [route] = &self.routes[..] {
            return Checked::One { verdict: Box::new(Verdict::of(route)), all };
        }
        let tours = self.routes.iter().map(Verdict::of).collect();
        Checked::More { tours, summary: closing.summary, all }
    }
}

/// Each measure that the board has, by its name. `None` if the tour is too large to measure.
pub fn measures(route: &Route, closed: bool) -> Option<Vec<(&'static str, u32)>> {
    let facts = Facts::with_closing(route, closed)?;
    Some(
        Measure::NAMED
            .iter()
            .filter_map(|&(measure, name)| Some((name, facts.value(measure)?)))
            .collect(),
    )
}

impl Passed {
    pub fn of(closing: &Closing) -> Self {
        let path =
            |route: &Route| route.cells.iter().map(|&cell| route.board.coords(cell)).collect();
        Self {
            passed: closing.passes(),
            expected: closing.expected,
            missing: closing.expected.map(|_| OrNull(closing.missing.as_ref().map(path))),
        }
    }
}

impl ReadingObject {
    pub fn of(reading: &Reading) -> Self {
        Self {
            how: reading.how_text(),
            how_kind: reading.how.kind(),
            flaw: OrNull(reading.flaw_text()),
            kind: OrNull(reading.flaw_kind()),
            route: reading.route.clone().into(),
        }
    }
}

impl Verdict {
    pub fn of(Judged { reading, unmet }: &Judged) -> Self {
        let verdict = reading.route.check();
        let tour = reading.flaw.is_none().then_some(&reading.route);
        let sums = tour.and_then(Sums::of);
        let diagonals = tour.and_then(Diagonals::of);
        let known = tour.and_then(recognise);
        let measured = |closed: bool| {
            let named = measures(tour?, closed)?.into_iter();
            Some(named.map(|(name, value)| (name.to_owned(), value)).collect())
        };
        Self {
            tour: tour.is_some(),
            visited: verdict.visited,
            legal: verdict.legal && reading.is_whole(),
            complete: verdict.complete,
            closed: verdict.closed && tour.is_some(),
            magic: sums.as_ref().is_some_and(Sums::is_magic),
            ranks_magic: sums.as_ref().is_some_and(Sums::ranks_are_magic),
            files_magic: sums.as_ref().is_some_and(Sums::files_are_magic),
            diagonals: OrNull(diagonals.map(|diagonals| diagonals.sums)),
            diagonals_magic: diagonals.is_some_and(Diagonals::are_magic),
            known: OrNull(known.map(|known| known.original.to_string())),
            known_id: known.map(|known| known.original.id()),
            known_changes: known.map(|known| OrNull(known.changes())),
            unmet: OrNull(unmet.as_ref().map(|unmet| unmet.condition)),
            measures: OrNull(measured(verdict.closed)),
            path_measures: if verdict.closed { measured(false) } else { None },
            reading: ReadingObject::of(reading),
        }
    }
}
