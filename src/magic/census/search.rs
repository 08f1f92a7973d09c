//! Searching one shard.

use super::Shard;
use super::space::{Opening, standard_image};
use crate::magic::exact::{self, Node, Rules};
use crate::run::{Control, Outcome};
use crate::tour::Tour;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Searched {
    pub shard: Shard,
    /// The size of the tree. It is the same on any machine, but changes when the search does.
    pub nodes: u64,
    /// One image of each arithmetic form, in the order of their cells.
    pub tours: Vec<Tour>,
}

/// A shard searched under other rules, for the benchmark that weighs them.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub shard: Shard,
    pub rules: Rules,
}

/// Uses the whole pool. Each tour also goes to the control when it is met.
pub fn search(shard: &Shard, control: &Control) -> Outcome<Searched> {
    search_by(shard, &Rules::default(), control)
}

/// The number of nodes.
pub fn trial(trial: &Trial, control: &Control) -> Outcome<u64> {
    Ok(search_by(&trial.shard, &trial.rules, control)?.nodes)
}

fn search_by(shard: &Shard, rules: &Rules, control: &Control) -> Outcome<Searched> {
    let space = shard.check()?.plan.space();
    let first = u64::from(shard.index - 1);
    let step = u64::from(shard.plan.shards);
    // An opening that is its own mirror image has each of its tours twice.
    let finds = Mutex::new(BTreeSet::new());
    let found = |cells: [u8; 64]| {
        let cells = standard_image(&cells);
        if finds.lock().unwrap_or_else(PoisonError::into_inner).insert(cells)
            && let Ok(tour) = exact::checked(cells)
        {
            tour.announce(control);
        }
    };
    let count = space.places.saturating_sub(first).div_ceil(step);
    let nodes =
        exact::search(count, &|i| root(space.opening(first + i * step)?), rules, control, &found)?;
    let tours =
        finds.into_inner().unwrap_or_else(PoisonError::into_inner).into_iter().map(exact::checked);
    Ok(Searched { shard: *shard, nodes, tours: tours.collect::<Outcome<_>>()? })
}

pub(super) fn root([head, tail]: Opening) -> Option<Node> {
    Node::given((0..).zip(head).chain((0..64).rev().zip(tail)))
}
