//! Checking what a shard claims, with code that the search does not use.

use super::{Defect, Listing, Plan, Record};
use crate::board::{Board, Cell, Piece};
use crate::error::Statement;
use crate::magic::forms::{arithmetic_form, class, geometric_form};
use crate::magic::{Sums, catalogue};
use crate::tour::{Route, Tour};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// A verified magic tour.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Find {
    pub shard: u32,
    /// In its arithmetic form.
    pub tour: Tour,
    /// Jelliss's, and so "00" for some tours of class 12.
    pub class: String,
    /// The same for all the forms of one geometric tour.
    pub diagram: Vec<Cell>,
    /// Whether the catalogue lacks it.
    pub is_new: bool,
}

/// How many geometric tours these forms make.
pub fn geometric_count(finds: &[Find]) -> usize {
    BTreeSet::from_iter(finds.iter().map(|find| &find.diagram)).len()
}

/// A shard whose every tour is magic and its own.
pub struct Audit {
    /// In the order of their cells.
    pub finds: Vec<Find>,
    /// A tour of the catalogue that it should hold and does not. Such a shard proves nothing.
    pub lack: Option<Statement>,
}

pub struct Auditor {
    plan: Plan,
    /// Each known form of the plan's class, after the index of its shard, in order.
    known: Vec<(u32, Tour)>,
}

/// Every arithmetic form in the catalogue.
pub fn catalogue_forms() -> Vec<Tour> {
    catalogue::stored().into_iter().flat_map(|entry| entry.forms).collect()
}

impl Auditor {
    pub fn new(plan: Plan) -> Self {
        Self::knowing(plan, catalogue_forms())
    }

    pub(super) fn knowing(plan: Plan, forms: Vec<Tour>) -> Self {
        let shards = plan.shards_of(&forms);
        let mut known = Vec::from_iter(
            shards.into_iter().zip(forms).filter_map(|(shard, form)| Some((shard?, form))),
        );
        known.sort_by_key(|known| known.0);
        Self { plan, known }
    }

    /// The shard of each form in the catalogue, ascending.
    pub fn landmarks(&self) -> Vec<u32> {
        self.known.iter().map(|known| known.0).collect()
    }

    /// The record must be of this auditor's plan.
    pub fn audit(&self, record: &Record) -> Result<Audit, Statement> {
        let index = record.shard.index;
        let [from, to] =
            [index, index + 1].map(|index| self.known.partition_point(|known| known.0 < index));
        let expected = || self.known[from..to].iter().map(|known| &known.1);
        let mut finds = Vec::new();
        for (number, cells) in (1..).zip(&record.routes) {
            let tour = self.verify(cells, Listing { shard: index, number })?;
            let class = class(&tour);
            let diagram = geometric_form(&tour).cells;
            finds.push(Find {
                shard: index,
                class,
                diagram,
                is_new: expected().all(|form| *form != tour),
                tour,
            });
        }
        finds.sort_by(|a, b| a.tour.cells.cmp(&b.tour.cells));
        if finds.windows(2).any(|pair| pair[0].tour == pair[1].tour) {
            return Err(Defect::TourRepeated { shard: index }.into());
        }
        let lack =
            expected().find(|form| finds.iter().all(|find| find.tour != **form)).map(|form| {
                let ends = [form.cells[0], form.cells[63]];
                Defect::TourLacking { shard: index, class: class(form), ends }.into()
            });
        Ok(Audit { finds, lack })
    }

    /// The tour's arithmetic form.
    fn verify(&self, cells: &[Cell], listing: Listing) -> Result<Tour, Defect> {
        let route = Route { board: Board::chess(), piece: Piece::knight(), cells: cells.to_vec() };
        if let Some(fault) = route.check().fault {
            return Err(Defect::NotATour { tour: listing, route: Box::new(route), fault });
        }
        let tour = Tour::new(arithmetic_form(&route)).expect("an image of a tour is a tour");
        if let Some(failure) = Sums::of(&route).expect("the chessboard is flat").first_failure() {
            return Err(Defect::NotMagic { tour: listing, failure });
        }
        match self.plan.shards_of([&tour])[0] {
            Some(home) if home == listing.shard => Ok(tour),
            Some(home) => Err(Defect::TourOfOtherShard { tour: listing, home }),
            None => Err(Defect::TourOfOtherClass { tour: listing, class: class(&tour) }),
        }
    }
}
