//! What every engine solves: the circuits through all the vertices of a graph.
//!
//! An open tour is a circuit through one more vertex, the **hub**, which is joined to its two ends.
//! A folded board may have several edges between two vertices.

use super::Vertex;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    /// Never equal.
    pub ends: [Vertex; 2],
    /// Every circuit must use it.
    pub is_forced: bool,
    /// See [`Problem::wants_odd`].
    pub is_odd: bool,
    /// The name by which the engines report it.
    pub label: u32,
}

impl Edge {
    #[inline]
    pub fn other(&self, end: Vertex) -> Vertex {
        self.ends[0] ^ self.ends[1] ^ end
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Problem {
    pub vertices: u32,
    pub edges: Vec<Edge>,
    /// Whether a circuit counts only if it has an odd number of odd edges.
    pub wants_odd: bool,
    /// Whether the last vertex is a hub.
    pub has_hub: bool,
}

/// The edges at each vertex, by their places in [`Problem::edges`].
#[derive(Clone)]
pub struct Rows {
    starts: Vec<u32>,
    edges: Vec<u32>,
}

impl Rows {
    #[inline]
    pub fn of(&self, vertex: Vertex) -> &[u32] {
        let vertex = vertex as usize;
        &self.edges[self.starts[vertex] as usize..self.starts[vertex + 1] as usize]
    }
}

impl Problem {
    pub fn hub(&self) -> Option<Vertex> {
        self.has_hub.then(|| self.vertices - 1)
    }

    pub fn joins(&self, a: Vertex, b: Vertex) -> bool {
        self.edges.iter().any(|edge| edge.ends == [a, b] || edge.ends == [b, a])
    }

    pub fn rows(&self) -> Rows {
        let mut starts = vec![0; self.vertices as usize + 1];
        for end in self.edges.iter().flat_map(|edge| edge.ends) {
            starts[end as usize] += 1;
        }
        for vertex in 1..starts.len() {
            starts[vertex] += starts[vertex - 1];
        }
        let mut edges = vec![0; 2 * self.edges.len()];
        for (place, edge) in self.edges.iter().enumerate().rev() {
            for end in edge.ends {
                starts[end as usize] -= 1;
                edges[starts[end as usize] as usize] = place as u32;
            }
        }
        Rows { starts, edges }
    }

    /// Whether it wants an odd circuit, and the colours show that every one is even. No search could
    /// see that before it had tried them all.
    pub fn has_wrong_parity(&self) -> bool {
        // A circuit leaves a set as often as it enters it. So it is even if the odd edges are just
        // those that leave some set; and also if the others are, and its length is even.
        if !self.wants_odd {
            return false;
        }
        let rows = self.rows();
        self.is_cut(&rows, |edge| edge.is_odd)
            || self.vertices.is_multiple_of(2) && self.is_cut(&rows, |edge| !edge.is_odd)
    }

    /// Whether the chosen edges are just those between some set of vertices and the rest.
    fn is_cut(&self, rows: &Rows, is_chosen: impl Fn(&Edge) -> bool) -> bool {
        let mut sides = vec![None; self.vertices as usize];
        for first in 0..self.vertices {
            let mut waiting = Vec::from_iter(sides[first as usize].is_none().then_some(first));
            while let Some(vertex) = waiting.pop() {
                let own = *sides[vertex as usize].get_or_insert(false);
                for edge in rows.of(vertex).iter().map(|&edge| &self.edges[edge as usize]) {
                    let other = edge.other(vertex);
                    let side = own != is_chosen(edge);
                    match sides[other as usize].replace(side) {
                        None => waiting.push(other),
                        Some(known) if known != side => return false,
                        Some(_) => {}
                    }
                }
            }
        }
        true
    }

    /// For each vertex, 1 or −1 if every edge but the hub's joins the two, and otherwise 0.
    pub fn colours(&self) -> Vec<i8> {
        let rows = self.rows();
        let mut colours = vec![0; self.vertices as usize];
        let mut waiting = Vec::new();
        for first in 0..self.vertices - u32::from(self.has_hub) {
            if colours[first as usize] == 0 {
                colours[first as usize] = 1;
                waiting.push(first);
            }
            while let Some(vertex) = waiting.pop() {
                let own = colours[vertex as usize];
                let others = rows.of(vertex).iter().map(|&e| self.edges[e as usize].other(vertex));
                for other in others.filter(|&other| Some(other) != self.hub()) {
                    match std::mem::replace(&mut colours[other as usize], -own) {
                        0 => waiting.push(other),
                        colour if colour == own => return vec![0; colours.len()],
                        _ => {}
                    }
                }
            }
        }
        colours
    }
}
