//! `magic regular` and `magic catalogue`.

use super::report::{TourObject, reports};
use super::{Command, File, Operand, Spec};
use crate::error::Result;
use crate::magic::{Entry, catalogue, regular};
use crate::options::{Input, Options, Parameter};
use crate::run::{Control, Outcome, Task};
use crate::tour::Tour;

const SEARCH: Parameter = Parameter::new(
    "search",
    Input::Flag,
    "Find the tours afresh instead of reading the stored ones",
);

pub struct Regular;

pub struct Catalogue {
    searches: bool,
}

/// Every arithmetic form, after the number of its geometric tour, from 1, and that tour's entry.
pub fn forms(entries: &[Entry]) -> Vec<(u32, &Entry, &Tour)> {
    let numbered = (1..).zip(entries);
    numbered
        .flat_map(|(number, entry)| entry.forms.iter().map(move |tour| (number, entry, tour)))
        .collect()
}

reports! {
    pub struct MagicForm {
        /// The arithmetic forms of one geometric tour share its number.
        geometric: u32,
        class: String,
        #[serde(flatten)]
        tour: TourObject,
    }

    pub struct MagicForms {
        tours: Vec<MagicForm>,
    }
}

fn listed(entries: &[Entry]) -> MagicForms {
    let object = |(geometric, entry, tour): (u32, &Entry, &Tour)| MagicForm {
        geometric,
        class: entry.class.clone(),
        tour: tour.clone().into(),
    };
    MagicForms { tours: forms(entries).into_iter().map(object).collect() }
}

impl Task for Regular {
    type Answer = Vec<Entry>;

    fn run(&self, control: &Control) -> Outcome<Vec<Entry>> {
        regular::search(control)
    }
}

impl Command for Regular {
    type Report = MagicForms;

    fn spec() -> Spec {
        Spec {
            name: "magic regular",
            about: "Find the 8×8 magic tours whose four-cell chains are all regular, one for each \
                    arithmetic form",
            operand: Operand::None,
            verb: None,
            parameters: Vec::new(),
        }
    }

    fn read(_: &Options, _: File) -> Result<Self> {
        Ok(Self)
    }

    fn report(&self, entries: Vec<Entry>) -> MagicForms {
        listed(&entries)
    }
}

impl Task for Catalogue {
    type Answer = Vec<Entry>;

    fn run(&self, control: &Control) -> Outcome<Vec<Entry>> {
        if self.searches { catalogue::search(control) } else { Ok(catalogue::stored()) }
    }
}

impl Command for Catalogue {
    type Report = MagicForms;

    fn spec() -> Spec {
        Spec {
            name: "magic catalogue",
            about: "List the catalogue of 8×8 magic tours, one for each arithmetic form",
            operand: Operand::None,
            verb: None,
            parameters: vec![SEARCH],
        }
    }

    fn read(options: &Options, _: File) -> Result<Self> {
        Ok(Self { searches: options.has(&SEARCH) })
    }

    fn report(&self, entries: Vec<Entry>) -> MagicForms {
        listed(&entries)
    }
}
