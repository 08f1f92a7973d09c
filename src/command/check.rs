//! `check`.

use super::{Command, File, Operand, Spec, input, json};
use crate::control::{Control, Outcome};
use crate::error::Result;
use crate::known::recognise;
use crate::magic::{Diagonals, Sums};
use crate::notation::Reading;
use crate::options::Options;
use crate::tour::tally::Tally;
use serde_json::{Value, json};

/// Reading a tour checks it, so there is nothing left to run.
pub struct Check {
    pub readings: Vec<Reading>,
}

impl Command for Check {
    type Answer = ();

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

    fn new(options: &Options, file: File) -> Result<Self> {
        Ok(Self { readings: input::read(options, file)? })
    }

    fn run(&self, _: &Control) -> Outcome<()> {
        Ok(())
    }

    fn json(&self, (): &()) -> String {
        if let [reading] = &self.readings[..] {
            return object(reading);
        }
        let mut tally = Tally::default();
        self.readings.iter().for_each(|reading| tally.add(&reading.route, reading.flaw.is_none()));
        let fields = json!({ "summary": tally.summary() });
        json::with_list(&fields, "tours", self.readings.iter().map(object))
    }
}

/// How the text was read, and its flaw if it has one.
pub fn reading_fields(reading: &Reading) -> Value {
    json!({
        "how": reading.how_text(),
        "how_kind": reading.how.kind(),
        "flaw": reading.flaw_text(),
        "kind": reading.flaw_kind(),
    })
}

pub fn object(reading: &Reading) -> String {
    let verdict = reading.route.check();
    let is_tour = reading.flaw.is_none();
    let sums = Sums::of(&reading.route).filter(|_| is_tour);
    let mut fields = reading_fields(reading);
    fields["tour"] = is_tour.into();
    fields["visited"] = verdict.visited.into();
    fields["legal"] = (verdict.legal && reading.is_whole()).into();
    fields["complete"] = verdict.complete.into();
    fields["closed"] = (verdict.closed && is_tour).into();
    fields["magic"] = sums.as_ref().is_some_and(Sums::is_magic).into();
    fields["ranks_magic"] = sums.as_ref().is_some_and(Sums::ranks_are_magic).into();
    fields["files_magic"] = sums.as_ref().is_some_and(Sums::files_are_magic).into();
    let diagonals = Diagonals::of(&reading.route).filter(|_| is_tour);
    fields["diagonals"] = json!(diagonals.map(|diagonals| diagonals.sums));
    fields["diagonals_magic"] = diagonals.is_some_and(Diagonals::are_magic).into();
    let known = is_tour.then(|| recognise(&reading.route)).flatten();
    fields["known"] = json!(known.map(|known| known.original.to_string()));
    if let Some(known) = known {
        fields["known_id"] = known.original.id().into();
        fields["known_changes"] = known.changes().into();
    }
    json::with_route(&fields, &reading.route)
}
