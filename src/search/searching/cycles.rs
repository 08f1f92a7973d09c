//! The cycles of a changing 2-factor, each held in a splay tree (Sleator and Tarjan) that can be
//! reversed.
//!
//! Whether exchanging edges along a closed trail joins cycles or splits them depends on the order
//! in which the lost edges lie round their cycles. The trees give that order, and follow an
//! exchange, in logarithmic time an edge.

use super::factor::Layout;
use crate::graph::{NONE, Vertex};
use crate::run::{Control, Outcome, filled};

#[derive(Clone, Copy)]
struct Node {
    parent: Vertex,
    children: [Vertex; 2],
    size: u32,
    /// The whole subtree is to be read backwards.
    reversed: bool,
}

/// A tree lists a cycle from any vertex; the edge from its last vertex to its first is understood.
pub struct Cycles {
    nodes: Vec<Node>,
    count: usize,
    /// For each edge that a trail loses: its tree, its place there, and the index in the trail of
    /// its earlier end.
    cuts: Vec<(Vertex, u32, u32)>,
    /// For each index in the trail, the index at the other end of the stretch of cycle that begins
    /// there.
    far_ends: Vec<u32>,
}

impl Cycles {
    pub fn new(layout: &Layout, control: &Control) -> Outcome<Self> {
        let nodes = filled(
            Node { parent: NONE, children: [NONE; 2], size: 1, reversed: false },
            layout.order.len(),
        )?;
        let mut cycles =
            Self { nodes, count: layout.cycles().len(), cuts: Vec::new(), far_ends: Vec::new() };
        for cycle in layout.cycles() {
            cycles.build(cycle, NONE, control)?;
        }
        Ok(cycles)
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn together(&mut self, v: Vertex, u: Vertex) -> bool {
        self.splay(v);
        self.splay(u);
        self.node(v).parent != NONE
    }

    /// How many more cycles there would be after an exchange along this closed trail, whose first
    /// vertex is repeated at its end.
    pub fn change(&mut self, trail: &[Vertex]) -> i32 {
        self.find_cuts(trail);
        let length = trail.len() as u32 - 1;
        // Index 0 stands for the last index too. Lost edges join 1 and 2, 3 and 4, …; gained edges
        // 0 and 1, ….
        let across_cut = |index: u32| {
            if index % 2 == 1 { (index + 1) % length } else { (index + length - 1) % length }
        };
        self.far_ends.resize(length as usize, NONE);
        let mut change = 0;
        for cuts in self.cuts.chunk_by(|one, other| one.0 == other.0) {
            change -= 1;
            for (i, cut) in cuts.iter().enumerate() {
                let from = across_cut(cut.2);
                let to = cuts[(i + 1) % cuts.len()].2;
                self.far_ends[from as usize] = to;
                self.far_ends[to as usize] = from;
            }
        }
        for mut index in 0..length as usize {
            change += i32::from(self.far_ends[index] != NONE);
            while self.far_ends[index] != NONE {
                let far = std::mem::replace(&mut self.far_ends[index], NONE) as usize;
                self.far_ends[far] = NONE;
                index = far ^ 1;
            }
        }
        change
    }

    /// Follows an exchange along a simple closed trail.
    pub fn exchange(&mut self, trail: &[Vertex]) {
        self.find_cuts(trail);
        for i in 0..self.cuts.len() {
            let (tree, _, index) = self.cuts[i];
            let opens = i == 0 || self.cuts[i - 1].0 != tree;
            let first = if index % 2 == 1 {
                index as usize
            } else {
                (index as usize + trail.len() - 2) % (trail.len() - 1)
            };
            self.cut(trail[first], trail[first + 1], opens);
            self.count -= usize::from(opens);
        }
        for &[v, u] in trail.as_chunks().0 {
            if self.together(v, u) {
                self.count += 1;
            } else {
                self.make_end(v, 1);
                self.make_end(u, 0);
                self.attach(v, 1, u);
            }
        }
    }

    fn find_cuts(&mut self, trail: &[Vertex]) {
        // Splaying first pays for the climbs, and leaves the roots fixed while they are compared.
        trail[1..].iter().for_each(|&v| self.splay(v));
        self.cuts.clear();
        for index in (1..trail.len()).step_by(2) {
            let (tree, one) = self.locate(trail[index]);
            let (_, other) = self.locate(trail[index + 1]);
            let forwards = if one.abs_diff(other) == 1 { one < other } else { one > other };
            let (place, earlier) =
                if forwards { (one, index) } else { (other, (index + 1) % (trail.len() - 1)) };
            self.cuts.push((tree, place, earlier as u32));
        }
        self.cuts.sort_unstable();
    }

    /// Removes an edge. If that `opens` a cycle, one path is left; otherwise a path falls into two.
    fn cut(&mut self, v: Vertex, u: Vertex, opens: bool) {
        self.splay(v);
        self.splay(u);
        let one = self.locate(v).1;
        let other = self.locate(u).1;
        if one.abs_diff(other) != 1 {
            return;
        }
        let side = usize::from(one > other);
        self.push(u);
        let part = self.node(u).children[side];
        self.nodes[part as usize].parent = NONE;
        self.attach(u, side, NONE);
        if opens {
            let mut end = u;
            while self.node(end).children[1 - side] != NONE {
                end = self.node(end).children[1 - side];
                self.push(end);
            }
            self.splay(end);
            self.attach(end, 1 - side, part);
        }
    }

    /// Makes an end of a path the root of its tree, with nothing on the given side.
    fn make_end(&mut self, v: Vertex, side: usize) {
        self.splay(v);
        if self.node(v).children[side] != NONE {
            self.nodes[v as usize].reversed = true;
            self.push(v);
        }
    }

    /// The root of a vertex's tree, and its place there.
    fn locate(&self, mut v: Vertex) -> (Vertex, u32) {
        let mut place = self.size(self.node(v).children[0]);
        loop {
            let Node { parent, size, reversed, .. } = *self.node(v);
            if reversed {
                place = size - 1 - place;
            }
            if parent == NONE {
                return (v, place);
            }
            if self.node(parent).children[1] == v {
                place += self.node(parent).size - size;
            }
            v = parent;
        }
    }

    fn splay(&mut self, v: Vertex) {
        while self.node(v).parent != NONE {
            let parent = self.node(v).parent;
            let grandparent = self.node(parent).parent;
            if grandparent != NONE {
                self.push(grandparent);
            }
            self.push(parent);
            self.push(v);
            if grandparent != NONE {
                self.rotate(if self.side(v) == self.side(parent) { parent } else { v });
            }
            self.rotate(v);
        }
        self.push(v);
    }

    fn rotate(&mut self, v: Vertex) {
        let parent = self.node(v).parent;
        let side = self.side(v);
        let grandparent = self.node(parent).parent;
        if grandparent != NONE {
            let place = self.side(parent);
            self.nodes[grandparent as usize].children[place] = v;
        }
        self.nodes[v as usize].parent = grandparent;
        self.attach(parent, side, self.node(v).children[1 - side]);
        self.attach(v, 1 - side, parent);
    }

    /// Hands a reversal down to the children.
    #[inline]
    fn push(&mut self, v: Vertex) {
        let node = &mut self.nodes[v as usize];
        if std::mem::take(&mut node.reversed) {
            node.children.reverse();
            for child in node.children {
                if let Some(child) = self.nodes.get_mut(child as usize) {
                    child.reversed ^= true;
                }
            }
        }
    }

    #[inline]
    fn attach(&mut self, parent: Vertex, side: usize, child: Vertex) {
        if let Some(child) = self.nodes.get_mut(child as usize) {
            child.parent = parent;
        }
        let size = 1 + self.size(child) + self.size(self.node(parent).children[1 - side]);
        let node = &mut self.nodes[parent as usize];
        node.children[side] = child;
        node.size = size;
    }

    /// A balanced tree, so the recursion is shallow.
    fn build(&mut self, path: &[Vertex], parent: Vertex, control: &Control) -> Outcome<Vertex> {
        let middle = path.len() / 2;
        let Some(&v) = path.get(middle) else { return Ok(NONE) };
        control.check()?;
        let children = [
            self.build(&path[..middle], v, control)?,
            self.build(&path[middle + 1..], v, control)?,
        ];
        self.nodes[v as usize] =
            Node { parent, children, size: path.len() as u32, reversed: false };
        Ok(v)
    }

    fn node(&self, v: Vertex) -> &Node {
        &self.nodes[v as usize]
    }

    fn size(&self, v: Vertex) -> u32 {
        self.nodes.get(v as usize).map_or(0, |node| node.size)
    }

    fn side(&self, v: Vertex) -> usize {
        usize::from(self.node(self.node(v).parent).children[1] == v)
    }
}
