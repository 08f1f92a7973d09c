//! `check`.

use super::report::{OrNull, reports, shapes};
use super::{Command, File, Operand, Spec, input};
use crate::atlas::recognise;
use crate::error::Result;
use crate::magic::{Diagonals, Sums};
use crate::notation::{Reading, RouteObject};
use crate::options::Options;
use crate::run::{Control, Outcome, Task};
use crate::tour::tally::{Summary, Tally};

/// Reading a tour checks it, so there is nothing left to run.
pub struct Check {
    pub readings: Vec<Reading>,
}

shapes! {
    #[serde(untagged)]
    pub enum Checked {
        One(Box<Verdict>),
        More { tours: Vec<Verdict>, summary: Summary },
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
        #[serde(flatten)]
        reading: ReadingObject,
    }
}

impl Task for Check {
    type Answer = ();

    fn run(&self, _: &Control) -> Outcome<()> {
        Ok(())
    }
}

impl Command for Check {
    type Report = Checked;

    fn spec() -> Spec {
        Spec {
            name: "check",
            about: "Tell whether a file holds a tour, and whether the tour is closed or magic",
            operand: Operand::Files(
                "Files of one or more tours in any form, or - for standard input, or a link",
            ),
            verb: None,
            parameters: input::HINTS.into(),
        }
    }

    fn read(options: &Options, file: File) -> Result<Self> {
        Ok(Self { readings: input::read(options, file)? })
    }

    fn report(&self, (): ()) -> Checked {
        if let [reading] = &self.readings[..] {
            return Checked::One(Box::new(Verdict::of(reading)));
        }
        let mut tally = Tally::default();
        self.readings.iter().for_each(|reading| tally.add(&reading.route, reading.flaw.is_none()));
        let tours = self.readings.iter().map(Verdict::of).collect();
        Checked::More { tours, summary: tally.summary() }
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
    pub fn of(reading: &Reading) -> Self {
        let verdict = reading.route.check();
        let tour = reading.flaw.is_none().then_some(&reading.route);
        let sums = tour.and_then(Sums::of);
        let diagonals = tour.and_then(Diagonals::of);
        let known = tour.and_then(recognise);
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
            reading: ReadingObject::of(reading),
        }
    }
}
