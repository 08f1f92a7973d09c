//! A circuit whose measures have given values. A known circuit is patched towards them. Failing that,
//! an exact search may find one or rule it out.

use super::Effort;
use super::patcher::Patcher;
use crate::graph::branch::{Branching, Event};
use crate::graph::priced::Tail;
use crate::graph::{Group, Moves, Partial, Problem, Wanted};
use crate::question::Value;
use crate::run::{Control, Halt, Outcome, Random};
use crate::search::limit::Limit;
use std::collections::BTreeSet;

/// What a node of a tree costs, and a unit of the prover's work, in the steps of an [`Effort`].
const STEPS_A_NODE: u64 = 128;
const WORK_A_STEP: u64 = 2;
/// The nodes between two looks at the flag.
const NODES_AT_ONCE: u64 = 256;

/// The labels of such a circuit, or `None` if there is none. `labels` are those of any circuit of
/// the fold, some perhaps twice.
pub fn circuit(
    values: &[Value],
    fold: (&Moves, &Group, &Problem),
    labels: &[u32],
    (effort, random): (Effort, &mut Random),
    control: &Control,
) -> Outcome<Option<Vec<u32>>> {
    let problem = fold.2;
    let wanted = Wanted::new(values, fold, control)?;
    let labels = &Vec::from_iter(BTreeSet::from_iter(labels.iter().copied()));
    if wanted.admits(labels) {
        return Ok(Some(labels.to_vec()));
    }
    let tails = Tail::all(values, fold, control)?;
    if tails.first().is_some_and(|tail| tail.slack < 0) {
        return Ok(None);
    }
    let rows = problem.rows();
    let Some(root) = Partial::new(problem, &rows) else { return Ok(None) };
    let nodes = effort.longest_turn / STEPS_A_NODE;
    if let Some(mut patcher) = Patcher::new(root.clone(), labels, &wanted) {
        while patcher.nodes < nodes {
            control.check()?;
            if patcher.lay_anew(random) {
                return Ok(Some(patcher.labels()));
            }
        }
    }
    for tail in &tails {
        let mut walk = tail.walk(&wanted);
        match walk.next(WORK_A_STEP * effort.longest_turn / tails.len() as u64, control)? {
            Some(labels) => return Ok(Some(labels)),
            None if walk.is_finished() => return Ok(None),
            None => {}
        }
    }
    let mut tree = Branching::new(root);
    // A node of the whole tree looks at every vertex.
    let nodes = nodes / u64::from(problem.vertices).div_ceil(STEPS_A_NODE);
    while tree.nodes < nodes {
        control.check()?;
        match tree.advance(nodes.min(tree.nodes + NODES_AT_ONCE)) {
            Event::Circuit if wanted.admits(&tree.circuit()) => {
                return Ok(Some(tree.circuit()));
            }
            Event::End => return Ok(None),
            _ => {}
        }
    }
    Err(Halt::at_limit(Limit::ValuesNotReached))
}
