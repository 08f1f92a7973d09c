//! The catalogue of magic knight's tours of the chessboard. [`search`] finds it, and [`stored`] is
//! a saved copy of what it finds.
//!
//! Murray's method, to list matrices and then link each one's quartes, does not need the quartes to
//! be regular. There are too many matrices to list, but in a magic tour the quartes tend to come in
//! pairs whose numbers balance. So each [`family`] names some pairs, [`cover`] lists the ways to
//! fill the board with eight of them, and [`link`] finds the magic tours on each. This does not
//! prove that there are no others; the [`census`](super::census) does.

mod cover;
mod family;
mod layout;
mod link;
mod store;
#[cfg(test)]
mod tests;

pub use store::{stored, stored_forms, to_text};

use super::forms::{arithmetic_form, geometric_form, group, magic_origins};
use super::{Entry, regular};
use crate::board::Cell;
use crate::run::{Control, Outcome, Undecided};
use crate::tour::Tour;
use cover::Covers;
use family::{FAMILIES, Family};
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use store::magic_tour;

/// Finds the catalogue from nothing. Each geometric tour also goes to the control, once,
/// when it is first met.
pub fn search(control: &Control) -> Outcome<Vec<Entry>> {
    let mut entries = regular::search(control)?;
    for family in &FAMILIES {
        entries = extend(entries, family, control)?;
    }
    Ok(entries)
}

/// Adds the magic tours on a family's matrices to those already known.
fn extend(known: Vec<Entry>, family: &Family, control: &Control) -> Outcome<Vec<Entry>> {
    control.stage(family.stage);
    let covers = Covers::new(family, control)?;
    let seeds = covers.seeds(control)?;
    let finds = Mutex::new(
        known
            .into_iter()
            .map(|entry| (geometric_form(&entry.forms[0]).cells, entry.forms))
            .collect(),
    );
    let done = AtomicU32::new(0);
    // Seeds differ widely in cost, so each is a task of its own. Only a find allocates.
    seeds.par_iter().with_max_len(1).try_for_each(|seed| {
        covers.complete(seed, control, &mut |matrix| {
            link::link(matrix, &mut |cells| record(&finds, cells, control))
        })?;
        control.advance(u64::from(done.fetch_add(1, Relaxed) + 1), seeds.len() as u64);
        control.check()
    })?;
    Ok(group(finds.into_inner().unwrap_or_else(PoisonError::into_inner).into_values().flatten()))
}

/// Judges a find by code that the search does not use. A new diagram is kept with all its magic
/// numberings, since a closed tour may also be magic from an origin that gives it another matrix.
fn record(
    finds: &Mutex<BTreeMap<Vec<Cell>, Vec<Tour>>>,
    cells: &[u8],
    control: &Control,
) -> Outcome<()> {
    let tour = magic_tour(cells.iter().copied().map(Cell::from).collect()).ok_or_else(|| {
        Undecided::Crashed("it found a route that is not a magic tour".to_owned())
    })?;
    let diagram = geometric_form(&tour).cells;
    let forms =
        magic_origins(&tour).into_iter().map(|origin| Tour::from_solver(tour.renumbered(origin)));
    let forms = forms.collect::<Outcome<_>>()?;
    if finds.lock().unwrap_or_else(PoisonError::into_inner).insert(diagram, forms).is_none() {
        arithmetic_form(&tour).announce(control);
    }
    Ok(())
}
