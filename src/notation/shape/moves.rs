//! Lists of moves, each with both its ends: in the order of the route, or in none.

use crate::notation::Order;
use crate::notation::share::{MOST, SLIPS, Share};
use std::collections::BTreeMap;

/// In a table that gives each move twice, half are echoes. A repeated move or two is a slip.
const ECHOED: Share = Share(1, 3);

/// The route that moves make.
pub struct Walk {
    /// Indices into the list of ends.
    pub order: Vec<usize>,
    /// The start of the first move that has no place in the route.
    pub stray: Option<usize>,
    shuffled: bool,
}

impl Walk {
    pub fn order_kind(&self) -> Order {
        if self.shuffled { Order::ShuffledMoves } else { Order::ChainedMoves }
    }
}

/// Whether most moves start where the last one ended.
pub fn are_chained<T: Eq>(ends: &[T]) -> bool {
    let moves = without_echoes(ends);
    let joins =
        |pair: &&[usize]| ends[pair[0] + 1] == ends[pair[1]] && ends[pair[0]] != ends[pair[1]];
    let joints = moves.windows(2).filter(joins).count();
    joints > 0 && MOST.is_met(joints, moves.len() - 1)
}

/// Where each move starts. A table may give each of them twice.
fn without_echoes<T: Eq>(ends: &[T]) -> Vec<usize> {
    let is_echo =
        |&i: &usize| i >= 2 && ends[i..i + 2].iter().all(|end| ends[i - 2..i].contains(end));
    let starts = (0..ends.len() / 2).map(|i| 2 * i);
    let echoes = starts.clone().filter(is_echo).count();
    let mut dropped = false;
    let mut keeps = |i: &usize| {
        dropped = ECHOED.is_exceeded(echoes, ends.len() / 2) && !dropped && is_echo(i);
        !dropped
    };
    starts.filter(|i| keeps(i)).collect()
}

/// `ends` holds each move's start and then its end.
pub fn walk<T: Copy + Ord>(ends: &[T]) -> Walk {
    let moves = without_echoes(ends);
    let unpaired = (ends.len() % 2 == 1).then(|| ends.len() - 1);
    let shuffled = !are_chained(ends);
    let (order, stray) = if shuffled { follow(ends, &moves, None) } else { chain(ends, &moves) };
    // No one slip turns a move round, or makes a circuit of a path. So moves that make one circuit
    // when their directions are disregarded never had any.
    if stray.is_some()
        && let (order, None) = follow(ends, &moves, Some(false))
        && ends[order[0]] == ends[order[order.len() - 1]]
    {
        return Walk { order, stray: unpaired, shuffled: true };
    }
    Walk { order, stray: stray.or(unpaired), shuffled }
}

fn chain<T: Eq>(ends: &[T], moves: &[usize]) -> (Vec<usize>, Option<usize>) {
    let broken = moves.windows(2).position(|pair| ends[pair[0] + 1] != ends[pair[1]]);
    let joined = &moves[..broken.map_or(moves.len(), |last| last + 1)];
    let order = std::iter::once(0).chain(joined.iter().map(|start| start + 1));
    (order.collect(), broken.map(|last| moves[last + 1]))
}

/// Unless it is known, moves have a direction if no more than a slip or two leave one cell twice.
fn follow<T: Copy + Ord>(
    ends: &[T],
    moves: &[usize],
    directed: Option<bool>,
) -> (Vec<usize>, Option<usize>) {
    /// Among fewer moves, that could be so by chance.
    const LEAST_FOR_SLIPS: usize = 16;
    let mut at: BTreeMap<T, Vec<usize>> = BTreeMap::new();
    for end in moves.iter().flat_map(|&start| [start, start + 1]) {
        at.entry(ends[end]).or_default().push(end);
    }
    let sources = at.values().filter(|ends| ends.iter().any(|end| end % 2 == 0)).count();
    let slips = if moves.len() < LEAST_FOR_SLIPS { 0 } else { SLIPS };
    let directed = directed.unwrap_or(sources + slips >= moves.len());
    let leaves = |end: &usize| !directed || end.is_multiple_of(2);
    let lone = moves.iter().flat_map(|&start| [start, start + 1]);
    let mut lone = lone.filter(|end| leaves(end) && at[&ends[*end]].len() == 1);
    let mut order = vec![lone.next().unwrap_or(0)];
    let mut used = vec![false; ends.len() / 2];
    while let Some(exits) = at.get_mut(&ends[order[order.len() - 1]]) {
        exits.retain(|end| leaves(end) && !used[end / 2]);
        // A cell with more moves than a route can have ends the walk.
        let ([exit] | [exit, _]) = exits[..] else { break };
        used[exit / 2] = true;
        order.push(exit ^ 1);
    }
    (order, moves.iter().copied().find(|start| !used[start / 2]))
}
