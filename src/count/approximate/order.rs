//! The order in which the vertices are swept: always one with the fewest edges left, as in
//! Warnsdorff's rule. Those have the least choice, so the dead ends come early and cheaply.

use super::network::Network;
use crate::graph::Vertex;
use crate::run::{Control, Outcome};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A hub has more edges than so many times the mean, and so many more.
const HUB_FACTOR: usize = 3;
const HUB_MARGIN: usize = 8;

/// For each vertex, whether it is joined to so much of the graph that it is near to no part.
pub fn hubs(network: &Network) -> Vec<bool> {
    let mean = 2 * network.edges.len() / network.lacking().max(1) as usize;
    network.links.iter().map(|links| links.len() > HUB_FACTOR * mean + HUB_MARGIN).collect()
}

/// Every vertex that needs an edge, with the hubs last. Of equals, the first is the one that was
/// last beside the sweep.
pub fn sequence(network: &Network, is_hub: &[bool], control: &Control) -> Outcome<Vec<Vertex>> {
    let mut open = Vec::from_iter(network.links.iter().map(Vec::len));
    let rank = |vertex: usize, open: usize, turn: usize| {
        (!is_hub[vertex], Reverse(open), turn, Reverse(vertex))
    };
    let needy = (0..open.len()).filter(|&vertex| network.needs[vertex] > 0);
    let mut waiting = BinaryHeap::from_iter(needy.map(|vertex| rank(vertex, open[vertex], 0)));
    let mut is_swept = vec![false; open.len()];
    let mut sequence = Vec::new();
    while let Some((.., Reverse(vertex))) = waiting.pop() {
        control.check()?;
        if std::mem::replace(&mut is_swept[vertex], true) {
            continue;
        }
        sequence.push(vertex as Vertex);
        let others = network.links[vertex].iter().map(|link| link.other as usize);
        for other in others.filter(|&other| !is_swept[other]) {
            open[other] -= 1;
            waiting.push(rank(other, open[other], sequence.len()));
        }
    }
    Ok(sequence)
}
