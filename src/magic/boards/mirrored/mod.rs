//! A diagonally magic knight's tour of 12×12, by Murray's method: regular quartes are laid in nine
//! quads, and then [`link`]ed under the sums.
//!
//! The [`matrix`] has a mirror. In many of its magic tours one diagonal is then as far above the magic
//! sum as the other is below, so that the two cost no more than one. The most richly linked matrices
//! are tried first, and those near to one that has had magic tours are brought forward.

mod link;
mod matrix;
#[cfg(test)]
mod tests;

use crate::board::Cell;
use crate::run::{Control, Outcome};
use crate::words::thousands;
use link::Linker;
use matrix::{Column, Matrix, Stock};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// So many left columns are tried with every middle one, and are chosen by how they do with so many.
const FIRST_LEFTS: usize = 30_000;
const SAMPLED_MIDDLES: usize = 3;
/// The matrices of a batch are linked side by side, in so many lots.
const BATCH: usize = 256;
const LOTS: usize = 8;
const MOST_MATRICES: usize = 200_000;
/// What a magic tour adds to the promise of a matrix that differs by one quad. It is halved if the
/// diagonals are out by `FAR`, and less by `SECOND_QUAD` if two quads differ.
const NEIGHBOURS_GAIN: i32 = 500;
const FAR: i32 = 100;
const SECOND_QUAD: i32 = 200;

/// `None` if no tour was met, which proves nothing.
pub fn find(control: &Control) -> Outcome<Option<Vec<Cell>>> {
    control.stage("Laying quartes in nine quads");
    let stock = Stock::new();
    let mut waiting = first_matrices(&stock, control)?;
    control.stage("Linking the quartes");
    let mut linkers = Vec::from_iter((0..LOTS).map(|_| (Linker::new(), Vec::new())));
    let mut tried = FxHashSet::default();
    while tried.len() < MOST_MATRICES && !waiting.is_empty() {
        let next = std::iter::from_fn(|| waiting.pop()).map(|(_, matrix)| matrix);
        let batch = Vec::from_iter(next.filter(|&matrix| tried.insert(matrix)).take(BATCH));
        linkers.par_iter_mut().with_max_len(1).enumerate().try_for_each(
            |(lot, (linker, finds))| {
                for &matrix in batch.iter().skip(lot).step_by(LOTS) {
                    control.check()?;
                    finds.extend(
                        linker.nearest(&stock.quartes(matrix)).map(|nearest| (matrix, nearest)),
                    );
                }
                Outcome::Ok(())
            },
        )?;
        for (matrix, (error, cells)) in linkers.iter_mut().flat_map(|(_, finds)| finds.drain(..)) {
            if error == 0 {
                return Ok(Some(cells));
            }
            let gain = NEIGHBOURS_GAIN * FAR / (FAR + error as i32);
            for (quads, other) in neighbours(&stock, matrix) {
                waiting.push((stock.promise(other) + gain - SECOND_QUAD * (quads - 1), other));
            }
        }
        control.note(format!("{} matrices", thousands(tried.len())));
    }
    Ok(None)
}

fn first_matrices(stock: &Stock, control: &Control) -> Outcome<BinaryHeap<(i32, Matrix)>> {
    let sample =
        Vec::from_iter(stock.middles.iter().step_by(stock.middles.len().div_ceil(SAMPLED_MIDDLES)));
    let ranked = |&left: &Column| {
        let promises = sample.iter().map(|&&middle| stock.promise(Matrix { left, middle }));
        (Reverse(promises.max().unwrap_or(0)), left)
    };
    let mut lefts: Vec<_> = stock.lefts.par_iter().map(ranked).collect();
    control.check()?;
    lefts.select_nth_unstable(FIRST_LEFTS);
    let with_middles =
        |&(_, left): &(_, Column)| stock.middles.iter().map(move |&middle| Matrix { left, middle });
    let matrices = lefts[..FIRST_LEFTS].iter().flat_map(with_middles);
    let matrices = matrices.filter(|&matrix| stock.may_have_diagonals(matrix));
    Ok(matrices.map(|matrix| (stock.promise(matrix), matrix)).collect())
}

/// Those with one or two other quads in one column, each after that number.
fn neighbours(stock: &Stock, matrix: Matrix) -> impl Iterator<Item = (i32, Matrix)> {
    let differing = |a: Column, b: Column| a.iter().zip(b).filter(|(a, b)| *a != b).count() as i32;
    let lefts = stock
        .lefts
        .iter()
        .map(move |&left| (differing(left, matrix.left), Matrix { left, ..matrix }));
    let middles = stock
        .middles
        .iter()
        .map(move |&middle| (differing(middle, matrix.middle), Matrix { middle, ..matrix }));
    lefts.chain(middles).filter(|&(quads, other)| quads < 3 && stock.may_have_diagonals(other))
}
