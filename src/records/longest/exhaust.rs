//! Every path that may cross itself, depth first. One is given up when the cells that its head can
//! still reach are too few. It works a little at a time.

use super::Wanted;
use super::graph::{Graph, Part};
use crate::board::Cell;

pub struct Exhaust<'a> {
    graph: &'a Graph,
    wanted: Wanted,
    /// The first cells that are yet to be tried.
    starts: Vec<Cell>,
    path: Vec<Cell>,
    /// For each of its cells, how many of the neighbours have been tried.
    tried: Vec<usize>,
    is_free: Vec<bool>,
    part: Part,
    pub best: Vec<Cell>,
}

impl<'a> Exhaust<'a> {
    pub fn new(graph: &'a Graph, wanted: Wanted, mut starts: Vec<Cell>) -> Self {
        // Dead ends first: long paths start there, and few paths do.
        starts.sort_by_key(|&cell| std::cmp::Reverse(graph.neighbours(cell).len()));
        let is_free = vec![true; graph.len()];
        let part = Part::default();
        Self {
            graph,
            wanted,
            starts,
            path: Vec::new(),
            tried: Vec::new(),
            is_free,
            part,
            best: Vec::new(),
        }
    }

    /// Seeks a path of more than `to_beat` cells, and returns whether all have been tried. `work`
    /// is in moves looked at.
    #[inline(never)]
    pub fn advance(&mut self, to_beat: usize, work: u64) -> bool {
        let mut done = 0;
        while done < work {
            done += 1;
            let next = match self.path.last().zip(self.tried.last_mut()) {
                None if self.starts.is_empty() => return true,
                None => self.starts.pop(),
                Some((head, tried)) => {
                    *tried += 1;
                    self.graph.neighbours(*head).get(*tried - 1).copied()
                }
            };
            match next {
                Some(cell)
                    if self.is_free[cell as usize] && self.graph.may_follow(&self.path, cell) =>
                {
                    self.is_free[cell as usize] = false;
                    self.path.push(cell);
                    self.tried.push(0);
                    if !self.is_promising(cell, to_beat.max(self.best.len())) {
                        self.retreat();
                    }
                    done += (self.part.cells.len() * self.graph.neighbours(cell).len()) as u64;
                }
                Some(_) => {}
                None => self.retreat(),
            }
        }
        false
    }

    /// A first cell stays out of later circuits: all that pass through it have been tried.
    fn retreat(&mut self) {
        if let Some((cell, _)) = self.path.pop().zip(self.tried.pop()) {
            self.is_free[cell as usize] = !(self.wanted.is_closed && self.path.is_empty());
        }
    }

    /// Notes the path if it is a gain, and tells whether a longer one might be.
    fn is_promising(&mut self, head: Cell, to_beat: usize) -> bool {
        let Self { graph, wanted, path, part, is_free, .. } = self;
        let first = path[0];
        let closes = !wanted.is_closed || graph.closes(path);
        if path.len() > to_beat && closes && wanted.end.is_none_or(|end| end == head) {
            self.best.clone_from(path);
        }
        part.explore(graph, head, |cell| is_free[cell as usize]);
        let most = match wanted.end {
            Some(end) if end == head || !part.contains(end) => 0,
            Some(end) => part.most_between(end),
            None if wanted.is_closed => {
                let homes = graph.neighbours(first).iter().filter(|&&c| c != head);
                let homes = homes.filter(|&&cell| part.contains(cell));
                homes.map(|&home| part.most_between(home)).max().unwrap_or(0)
            }
            None => part.most_from_first(),
        };
        path.len() - 1 + most > to_beat
    }
}
