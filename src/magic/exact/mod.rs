//! The exhaustive search for magic knight's tours of the chessboard, behind both completion and the
//! census.
//!
//! Each cell has an interval of numbers ([`node`]). The sums of the [`lines`] and the knight's
//! [`moves`] narrow the intervals by turns, and when they stall the tour is grown at one of its two
//! ends ([`branch`]). The rules have no jumps, so a vector of bytes applies them to 16, 32 or 64
//! nodes at once ([`batch`]).

mod batch;
mod branch;
mod lanes;
mod lines;
mod moves;
mod node;
mod rules;
mod sites;
mod stack;
#[cfg(test)]
pub mod tests;

pub use node::Node;
pub use rules::Rules;

use super::Sums;
use crate::board::{Board, Cell, Piece};
use crate::run::{Control, Outcome, Undecided};
use crate::tour::{Route, Tour};
use crate::words::thousands;
use batch::Host;
use rayon::prelude::*;
use std::mem::take;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Is given the cells of each tour, in order or in reverse order.
pub type Found<'a> = &'a (dyn Fn([u8; 64]) + Sync);

/// Searches on the whole pool below each of `count` roots, some of which may be missing. Returns
/// the number of nodes.
pub fn search(
    count: u64,
    root: &(dyn Fn(u64) -> Option<Node> + Sync),
    rules: &Rules,
    control: &Control,
    found: Found,
) -> Outcome<u64> {
    let shared = Shared { count, root, control, found, taken: 0.into(), nodes: 0.into() };
    (0..rayon::current_num_threads()).into_par_iter().with_max_len(1).for_each(|_| {
        let mut worker = Worker { shared: &shared, nodes: 0 };
        batch::run(rules, &mut worker);
        worker.report();
    });
    control.check()?;
    Ok(shared.nodes.into_inner())
}

/// The children of these nodes after one round. Between them they have every tour that is not given
/// to `found`.
pub fn expand(mut nodes: Vec<Node>, rules: &Rules, found: Found) -> Vec<Node> {
    struct OneRound<'a>(&'a mut Vec<Node>, Found<'a>);
    impl Host for OneRound<'_> {
        fn take(&mut self) -> Option<Node> {
            self.0.pop()
        }
        fn found(&mut self, node: &Node) {
            self.1(node.cells());
        }
        fn go_on(&mut self, _: u32) -> bool {
            false
        }
    }
    let mut children = Vec::new();
    while !nodes.is_empty() {
        children.extend(batch::run(rules, &mut OneRound(&mut nodes, found)));
    }
    children
}

/// Judges a find by code that the search does not use.
pub fn checked(cells: [u8; 64]) -> Outcome<Tour> {
    let tour = Tour::from_solver(Route {
        board: Board::chess(),
        piece: Piece::knight(),
        cells: cells.map(Cell::from).into(),
    })?;
    if Sums::of(&tour).is_some_and(|sums| sums.is_magic()) {
        return Ok(tour);
    }
    Err(Undecided::Crashed("it found a tour that is not magic".to_owned()).into())
}

struct Shared<'a> {
    count: u64,
    root: &'a (dyn Fn(u64) -> Option<Node> + Sync),
    control: &'a Control<'a>,
    found: Found<'a>,
    taken: AtomicU64,
    nodes: AtomicU64,
}

/// One thread's part of a search.
struct Worker<'a> {
    shared: &'a Shared<'a>,
    /// Not yet added to the shared count.
    nodes: u64,
}

impl Worker<'_> {
    const NODES_A_REPORT: u64 = 1 << 16;
    const NODES_A_NOTE: u64 = 10_000_000;

    /// One root may take minutes, so the nodes are reported too.
    fn report(&mut self) {
        let (Shared { count, control, taken, nodes, .. }, new) =
            (self.shared, take(&mut self.nodes));
        let all = nodes.fetch_add(new, Relaxed) + new;
        if all % Self::NODES_A_NOTE < new {
            control.note(format!("{} million positions", thousands(all / 1_000_000)));
        }
        control.advance(taken.load(Relaxed), *count);
    }
}

impl Host for Worker<'_> {
    fn take(&mut self) -> Option<Node> {
        let Shared { count, root, taken, .. } = self.shared;
        std::iter::repeat_with(|| taken.fetch_add(1, Relaxed))
            .take_while(|index| index < count)
            .find_map(root)
    }

    fn found(&mut self, node: &Node) {
        (self.shared.found)(node.cells());
    }

    fn go_on(&mut self, nodes: u32) -> bool {
        self.nodes += u64::from(nodes);
        if self.nodes >= Self::NODES_A_REPORT {
            self.report();
        }
        !self.shared.control.stopped()
    }
}
