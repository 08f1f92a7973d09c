//! Some edges chosen and some dropped, with all that follows from the degrees and from the ban on
//! short circuits.

use super::{Edge, Problem, Rows, Vertex};

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Open,
    Used,
    Dropped,
}

/// A settled edge. If it is used, `far` has the ends of the two paths that it joined.
#[derive(Clone, Copy)]
struct Change {
    edge: u32,
    far: [Vertex; 2],
}

#[derive(Clone, Copy)]
struct Standing {
    used: u32,
    open: u32,
    /// The other end of its path; itself while it has no edge.
    mate: Vertex,
}

#[derive(Clone)]
pub struct Partial<'a> {
    pub problem: &'a Problem,
    pub rows: &'a Rows,
    fates: Vec<Fate>,
    vertices: Vec<Standing>,
    used: u32,
    trail: Vec<Change>,
    /// Vertices whose edges may now be settled.
    waiting: Vec<Vertex>,
}

impl<'a> Partial<'a> {
    /// With the forced edges used. `None` if that already rules out every circuit.
    pub fn new(problem: &'a Problem, rows: &'a Rows) -> Option<Self> {
        let standing = |mate| Standing { used: 0, open: rows.of(mate).len() as u32, mate };
        let mut partial = Self {
            problem,
            rows,
            fates: vec![Fate::Open; problem.edges.len()],
            vertices: (0..problem.vertices).map(standing).collect(),
            used: 0,
            trail: Vec::with_capacity(problem.edges.len()),
            waiting: (0..problem.vertices).collect(),
        };
        let mut forced = (0..).zip(&problem.edges).filter(|(_, edge)| edge.is_forced);
        let fits = forced.all(|(edge, _)| partial.fate(edge) == Fate::Open && partial.take(edge));
        (fits && partial.propagate()).then_some(partial)
    }

    #[inline]
    pub fn fate(&self, edge: u32) -> Fate {
        self.fates[edge as usize]
    }

    /// Whether every vertex has its two edges.
    pub fn is_complete(&self) -> bool {
        self.used == self.problem.vertices
    }

    pub fn used_edges(&self) -> impl Iterator<Item = &'a Edge> {
        let settled = self.problem.edges.iter().zip(&self.fates);
        settled.filter(|(_, fate)| **fate == Fate::Used).map(|(edge, _)| edge)
    }

    /// The same circuits, with what is settled so far written into the edges.
    pub fn reduced(&self) -> Problem {
        let settled = self.problem.edges.iter().zip(&self.fates);
        let kept = settled.filter(|(_, fate)| **fate != Fate::Dropped);
        let edges = kept.map(|(edge, fate)| Edge { is_forced: *fate == Fate::Used, ..*edge });
        Problem { edges: edges.collect(), ..*self.problem }
    }

    /// An open edge at the vertex that has the fewest ways to go on, towards the neighbour that has
    /// the fewest. The circuit must not be complete.
    pub fn tightest_edge(&self) -> u32 {
        let ways = |&Standing { used, open, .. }: &Standing| match used {
            0 => open * open,
            1 => open,
            _ => u32::MAX,
        };
        let vertex = (0..).zip(&self.vertices).min_by_key(|(_, standing)| ways(standing));
        let vertex = vertex.map_or(0, |(vertex, _)| vertex);
        let open = self.rows.of(vertex).iter().filter(|&&edge| self.fate(edge) == Fate::Open);
        let room = |&&edge: &&u32| {
            let other = self.vertices[self.problem.edges[edge as usize].other(vertex) as usize];
            other.open + other.used
        };
        *open.min_by_key(room).expect("a vertex that lacks an edge has some open")
    }

    /// For [`Self::undo_to`].
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    /// Uses or drops an open edge. False if no circuit can follow; it must then be undone.
    #[inline]
    pub fn decide(&mut self, edge: u32, is_used: bool) -> bool {
        self.waiting.clear();
        if !is_used {
            self.drop_edge(edge);
        }
        (!is_used || self.take(edge)) && self.propagate()
    }

    pub fn undo_to(&mut self, mark: usize) {
        for Change { edge, far } in self.trail.drain(mark..).rev() {
            let was_used = self.fates[edge as usize] == Fate::Used;
            self.fates[edge as usize] = Fate::Open;
            self.used -= u32::from(was_used);
            for (end, far) in self.problem.edges[edge as usize].ends.into_iter().zip(far) {
                self.vertices[end as usize].open += 1;
                if was_used {
                    self.vertices[end as usize].used -= 1;
                    self.vertices[far as usize].mate = end;
                }
            }
        }
    }

    #[inline]
    fn drop_edge(&mut self, edge: u32) {
        self.fates[edge as usize] = Fate::Dropped;
        self.trail.push(Change { edge, far: [0; 2] });
        for end in self.problem.edges[edge as usize].ends {
            let standing = &mut self.vertices[end as usize];
            standing.open -= 1;
            if standing.used < 2 && standing.used + standing.open <= 2 {
                self.waiting.push(end);
            }
        }
    }

    #[inline]
    fn take(&mut self, edge: u32) -> bool {
        let ends = self.problem.edges[edge as usize].ends;
        let [first, second] = ends.map(|end| self.vertices[end as usize]);
        let far = [first.mate, second.mate];
        let left = self.problem.vertices - self.used;
        if first.used == 2 || second.used == 2 || far[0] == ends[1] && left > 1 {
            return false;
        }
        self.fates[edge as usize] = Fate::Used;
        self.used += 1;
        self.trail.push(Change { edge, far });
        for end in ends {
            self.vertices[end as usize].open -= 1;
            self.vertices[end as usize].used += 1;
            self.waiting.push(end);
        }
        self.vertices[far[0] as usize].mate = far[1];
        self.vertices[far[1] as usize].mate = far[0];
        if left > 2 {
            self.drop_between(far);
        }
        true
    }

    /// An edge between the two ends of a path would close it too soon.
    #[inline]
    fn drop_between(&mut self, [a, b]: [Vertex; 2]) {
        let rows = self.rows;
        let (near, far) = if rows.of(a).len() <= rows.of(b).len() { (a, b) } else { (b, a) };
        for &edge in rows.of(near) {
            if self.fate(edge) == Fate::Open && self.problem.edges[edge as usize].other(near) == far
            {
                self.drop_edge(edge);
            }
        }
    }

    fn propagate(&mut self) -> bool {
        let rows = self.rows;
        while let Some(vertex) = self.waiting.pop() {
            let Standing { used, open, .. } = self.vertices[vertex as usize];
            if used + open < 2 {
                return false;
            }
            if open == 0 || used < 2 && used + open > 2 {
                continue;
            }
            for &edge in rows.of(vertex) {
                if self.fate(edge) != Fate::Open {
                    continue;
                }
                if used == 2 {
                    self.drop_edge(edge);
                } else if !self.take(edge) {
                    return false;
                }
            }
        }
        true
    }
}

impl Problem {
    /// With the edges that must be used forced, and those that cannot be left out. `None` if that
    /// shows that there is no circuit.
    pub fn reduced(&self) -> Option<Self> {
        Partial::new(self, &self.rows()).map(|partial| partial.reduced())
    }
}
