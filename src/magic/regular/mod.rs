//! The search for all regular magic tours of the chessboard, by H. J. R. Murray's method.
//!
//! Murray's theorem: a tour of regular quartes is magic exactly when every line has X = 60 and N =
//! 20. N depends only on which quartes the tour uses, its matrix, and X only on the order in which
//! it visits the quadrants. So [`matrix`] lists the matrices with N = 20, and [`link`] joins the
//! quartes of each in every order that gives X = 60.

mod link;
mod matrix;
#[cfg(test)]
mod tests;

use super::forms::{Entry, geometric_form, group};
use super::{QuarteKind, Sums};
use crate::board::{Board, Cell, Piece, Symmetry};
use crate::run::{Control, Outcome, Undecided};
use crate::tour::{Route, Tour};
use link::Linker;
use matrix::Matrices;
pub(super) use matrix::Matrix;
use rayon::prelude::*;
use std::array::from_fn;
use std::collections::BTreeSet;
use std::mem::take;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Every regular magic tour. Each geometric tour also goes to the control, once, when it is
/// first met.
pub fn search(control: &Control) -> Outcome<Vec<Entry>> {
    control.check()?;
    control.stage("Linking the quartes of each matrix");
    let (matrices, linker) = rayon::join(Matrices::new, Linker::new);
    let halves = matrices.upper_halves();
    let finds = Finds::new();
    let done = AtomicU32::new(0);
    // Halves differ widely in cost, so each is a task of its own. Only a find allocates.
    halves.par_iter().with_max_len(1).try_for_each(|&half| {
        matrices.complete(half, |matrix| {
            control.check()?;
            linker.link(matrix, &mut |cells| finds.record(cells, control))
        })?;
        // A report takes a lock, so they go in whole percents.
        let percent = u64::from(done.fetch_add(1, Relaxed) + 1) * 100 / halves.len() as u64;
        control.advance(percent, 100);
        control.check()
    })?;
    Ok(group(take(&mut *lock(&finds.forms))))
}

struct Finds {
    /// Where each symmetry takes each cell.
    images: Vec<[u8; 64]>,
    seen: Mutex<BTreeSet<[u8; 64]>>,
    forms: Mutex<Vec<Tour>>,
    diagrams: Mutex<BTreeSet<Vec<Cell>>>,
}

impl Finds {
    fn new() -> Self {
        let board = Board::chess();
        let images = Symmetry::all()
            .map(|symmetry| from_fn(|cell| symmetry.cell(&board, cell as Cell) as u8))
            .collect();
        Self { images, seen: Mutex::default(), forms: Mutex::default(), diagrams: Mutex::default() }
    }

    /// A symmetric matrix yields each form several times. Repeats are dropped before anything is
    /// allocated for them.
    fn record(&self, cells: &[u8], control: &Control) -> Outcome<()> {
        let numbering = |image: &[u8; 64], flip: usize| {
            from_fn(|index| image[usize::from(cells[index ^ flip])])
        };
        let form =
            self.images.iter().flat_map(|image| [numbering(image, 0), numbering(image, 63)]).min();
        let Some(form) = form.filter(|&form| lock(&self.seen).insert(form)) else { return Ok(()) };
        let tour = checked(&form)?;
        let diagram = geometric_form(&tour).cells;
        if lock(&self.diagrams).insert(diagram) {
            tour.announce(control);
        }
        lock(&self.forms).push(tour);
        Ok(())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Judges a find by code that the search does not use.
fn checked(cells: &[u8]) -> Outcome<Tour> {
    let cells = cells.iter().copied().map(Cell::from).collect();
    Tour::new(Route { board: Board::chess(), piece: Piece::knight(), cells })
        .ok()
        .filter(|tour| Sums::of(tour).is_some_and(|sums| sums.is_magic()))
        .filter(|tour| {
            QuarteKind::all_of(tour).is_some_and(|kinds| kinds.iter().all(|kind| kind.is_regular()))
        })
        .ok_or_else(|| {
            Undecided::Crashed("it found a route that is not a regular magic tour".to_owned())
                .into()
        })
}
