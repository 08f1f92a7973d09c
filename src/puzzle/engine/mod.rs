//! The search for numberings of a graph. It knows nothing of boards.

mod bits;
mod state;
mod tree;

use crate::control::{Control, Outcome};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use state::State;
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use tree::{Aim, Pause, Tree};

/// The most cells that a graph may have.
pub const MAX_CELLS: u32 = 1024;
/// A search is not started afresh after so many solutions, since each must then be remembered.
const MOST_REMEMBERED: usize = 4096;
/// Each fresh start has this fraction more steps than the last. Many short runs beat few long ones.
const PATIENCE_DIVISOR: u64 = 12;
/// Subtrees differ widely in size, so there are many for each thread.
const SUBTREES: usize = 512;
/// Each holds a whole state, so a large board has fewer.
const MOST_SUBTREE_CELLS: usize = 1 << 17;

/// Cells and numbers both count from 0.
#[derive(Clone)]
pub struct Graph {
    /// The cells that are a move from each.
    pub moves: Vec<Vec<usize>>,
    pub closed: bool,
    /// Each is a cell and its number.
    pub clues: Vec<(usize, usize)>,
    pub through: Vec<[usize; 2]>,
}

/// Why a visit ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exhausted,
    Stopped,
    OutOfSteps,
}

/// Is given the cells of a solution, in the order of their numbers.
pub type Visitor<'a> = &'a mut dyn FnMut(&[u16]) -> ControlFlow<()>;

/// Calls the copy of a function whose sets are just wide enough.
macro_rules! sized {
    ($function:ident($graph:expr, $($argument:expr),*)) => {
        match $graph.moves.len() {
            ..=64 => $function::<1>($graph, $($argument),*),
            65..=128 => $function::<2>($graph, $($argument),*),
            129..=192 => $function::<3>($graph, $($argument),*),
            193..=448 => $function::<7>($graph, $($argument),*),
            _ => $function::<16>($graph, $($argument),*),
        }
    };
}

/// Gives each solution once, in an order that depends on the graph alone.
pub fn visit(graph: &Graph, steps: u64, control: &Control, visitor: Visitor) -> Outcome<Ending> {
    match graph.moves.len() {
        1 | 2 if graph.closed => return Ok(Ending::Exhausted),
        1 => return Ok(if visitor(&[0]).is_break() { Ending::Stopped } else { Ending::Exhausted }),
        _ => {}
    }
    sized!(visit_sized(graph, steps, control, visitor))
}

/// On every thread. It is for many solutions, and three cells or more: [`visit`] is for the rest.
pub fn count(graph: &Graph, control: &Control) -> Outcome<u64> {
    sized!(count_sized(graph, control))
}

fn root<const W: usize>(graph: &Graph) -> Option<State<W>> {
    State::new(graph).ok().filter(State::has_matching)
}

/// One bad choice near the top can cost more than all the rest, so a search that finds nothing
/// for a while starts afresh, with more patience.
fn visit_sized<const W: usize>(
    graph: &Graph,
    steps: u64,
    control: &Control,
    visitor: Visitor,
) -> Outcome<Ending> {
    let Some(root) = root::<W>(graph) else { return Ok(Ending::Exhausted) };
    let mut tree = Tree::new(&root, Aim::Settle);
    let mut seen = FxHashSet::<Vec<u16>>::default();
    let mut patience = 2 * graph.moves.len() as u64;
    loop {
        let may_restart = seen.len() < MOST_REMEMBERED;
        let limit = if may_restart { steps.min(tree.steps + patience) } else { steps };
        match tree.walk(limit, control)? {
            Pause::Found if seen.contains(tree.path()) => {}
            Pause::Found => {
                let path = tree.path().to_vec();
                if visitor(&path).is_break() {
                    return Ok(Ending::Stopped);
                }
                if may_restart {
                    seen.insert(path);
                }
            }
            Pause::Exhausted => return Ok(Ending::Exhausted),
            Pause::OutOfSteps if tree.steps >= steps => return Ok(Ending::OutOfSteps),
            Pause::OutOfSteps => {
                patience += patience / PATIENCE_DIVISOR + 1;
                tree.restart(&root);
            }
        }
    }
}

fn count_sized<const W: usize>(graph: &Graph, control: &Control) -> Outcome<u64> {
    let mut subtrees = VecDeque::from_iter(root::<W>(graph));
    let total = AtomicU64::new(0);
    while subtrees.len() < SUBTREES.min(MOST_SUBTREE_CELLS / graph.moves.len()) {
        control.check()?;
        let Some(state) = subtrees.pop_front() else { break };
        let Some(choice) = Tree::new(&state, Aim::Count).choose() else {
            total.fetch_add(1, Relaxed);
            continue;
        };
        for holds in [true, false] {
            let mut branch = state.clone();
            subtrees.extend(branch.decide(choice, holds).is_ok().then_some(branch));
        }
    }
    let done = AtomicU64::new(0);
    subtrees.par_iter().with_max_len(1).try_for_each(|subtree| -> Outcome<()> {
        let mut tree = Tree::new(subtree, Aim::Count);
        while let Pause::Found = tree.walk(u64::MAX, control)? {
            total.fetch_add(1, Relaxed);
        }
        control.advance(done.fetch_add(1, Relaxed) + 1, subtrees.len() as u64);
        Ok(())
    })?;
    Ok(total.into_inner())
}
