//! Depth-first search on as many nodes at once as a vector has bytes.
//!
//! A round applies every rule once to every lane. Of a node that is split, one child keeps the lane
//! and the other goes on the stack, from which the lanes of dead nodes are filled. A node's fate
//! depends on that node alone, so the tree is the same at any width.

use super::branch::{Decision, decide, descend};
use super::lanes::{Lanes, apart, every, level, set_of};
use super::lines::{self, Slack};
use super::moves::Moves;
use super::node::Node;
use super::rules::Rules;
use super::stack::Stack;
use crate::magic::bits;
use fearless_simd::{dispatch, prelude::*};

/// Where a batch gets its roots, and leaves its results.
pub trait Host {
    fn take(&mut self) -> Option<Node>;
    fn found(&mut self, node: &Node);
    /// Told after each round how many nodes were in it.
    fn go_on(&mut self, nodes: u32) -> bool;
}

/// Searches until the host has no more roots, or says to stop. Returns the nodes that are then
/// still to be searched.
pub fn run(rules: &Rules, host: &mut dyn Host) -> Vec<Node> {
    dispatch!(level(rules.lanes), simd => run_on(simd, rules, host))
}

fn run_on<S: Simd>(simd: S, rules: &Rules, host: &mut dyn Host) -> Vec<Node> {
    let nodes = Node::filled(every(simd, 0));
    let moves = Moves::new(simd);
    let stack = Stack::new(simd);
    let mut batch = Batch { simd, nodes, moves, stack, busy: 0 };
    loop {
        batch.refill();
        for lane in bits(Batch::<S>::ALL & !batch.busy) {
            let Some(root) = host.take() else { break };
            batch.write(lane, &root);
        }
        let nodes = batch.busy.count_ones();
        if nodes == 0 {
            return Vec::new();
        }
        bits(batch.round(rules)).for_each(|lane| host.found(&batch.read(lane)));
        if !host.go_on(nodes) {
            return batch.drain();
        }
    }
}

struct Batch<S: Simd> {
    simd: S,
    nodes: Node<Lanes<S>>,
    moves: Moves<S>,
    stack: Stack<S>,
    /// The lanes that hold a node.
    busy: u64,
}

impl<S: Simd> Batch<S> {
    const ALL: u64 = u64::MAX >> (64 - Lanes::<S>::LEN);

    fn refill(&mut self) {
        self.busy =
            Self::ALL & !apart!(self.simd, self.stack.pop(&mut self.nodes, Self::ALL & !self.busy));
    }

    /// Returns the lanes that hold a finished tour. They are no longer busy.
    fn round(&mut self, rules: &Rules) -> u64 {
        let Self { simd, ref mut nodes, ref mut moves, ref mut stack, ref mut busy } = *self;
        let before = apart!(simd, descend(simd, nodes));
        let dead = moves.narrow(simd, nodes, rules);
        let Slack { excess, room } = apart!(simd, lines::narrow(simd, nodes, rules));
        apart!(simd, {
            let Decision { empty, fewest, splits, children } =
                decide(simd, nodes, before, room, rules);
            let alive = *busy & !dead & !set_of(simd, empty | excess);
            let finished = alive
                & set_of(simd, (nodes.next[0] + nodes.next[1]).saturating_sub(every(simd, 63)));
            *busy = alive & !finished & set_of(simd, fewest);
            nodes.choice = children[1];
            stack.push(nodes, *busy & set_of(simd, splits));
            nodes.choice = children[0];
            finished
        })
    }

    #[inline(never)]
    fn write(&mut self, lane: usize, node: &Node) {
        self.nodes.zip(node, |to, &from| to[lane] = from);
        self.busy |= 1 << lane;
    }

    fn read(&self, lane: usize) -> Node {
        let mut node = Node::filled(0);
        node.zip(&self.nodes, |to, from| *to = from[lane]);
        node
    }

    fn drain(&mut self) -> Vec<Node> {
        let mut left = Vec::new();
        loop {
            left.extend(bits(std::mem::take(&mut self.busy)).map(|lane| self.read(lane)));
            self.refill();
            if self.busy == 0 {
                return left;
            }
        }
    }
}
