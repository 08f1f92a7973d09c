//! Every uncrossed path, one by one. A long leaper has few of those, and yet many loose strands for a
//! sweep to draw, so there this is the quicker proof.

use super::super::graph::Graph;
use crate::board::Cell;
use crate::run::{Control, Outcome, Random};
use rayon::prelude::*;

/// A set of moves is kept for each move, so the memory grows as the square of this.
pub const MOST_MOVES: usize = 4096;
/// The random paths that measure the tree.
const PROBES: u32 = 400;
const STEPS_BETWEEN_LOOKS: u64 = 1 << 16;

pub struct Backtracker {
    is_closed: bool,
    words: usize,
    /// For each cell, its neighbours, each with the move to it.
    exits: Vec<Vec<(Cell, usize)>>,
    /// For each move, those that it crosses; and for each cell, its moves.
    crossed: Vec<u64>,
    met: Vec<u64>,
    /// The first cells. Each has the moves that are blocked from the outset: a circuit through an
    /// earlier one has been met from there.
    starts: Vec<(Cell, Vec<u64>)>,
}

/// The paths from one cell.
struct Walk<'a> {
    tree: &'a Backtracker,
    path: Vec<Cell>,
    /// For each of the path's cells, the moves that are blocked on arriving there.
    blocked: Vec<u64>,
    best: Vec<Cell>,
    steps_left: u64,
    control: &'a Control<'a>,
}

impl Backtracker {
    /// `is_first` tells one cell of each set that the board's symmetries exchange.
    pub fn new(
        graph: &Graph,
        crossers: &[Vec<u32>],
        is_closed: bool,
        is_first: impl Fn(Cell) -> bool,
    ) -> Self {
        let words = graph.moves.len().div_ceil(64);
        let mut exits = vec![Vec::new(); graph.len()];
        let mut crossed = vec![0; words * graph.moves.len()];
        let mut met = vec![0; words * graph.len()];
        let add = |sets: &mut [u64], set: usize, member: usize| {
            sets[set * words + member / 64] |= 1 << (member % 64)
        };
        for (index, &[a, b]) in graph.moves.iter().enumerate() {
            crossers[index].iter().for_each(|&other| add(&mut crossed, index, other as usize));
            for (from, to) in [(a, b), (b, a)] {
                exits[from as usize].push((to, index));
                add(&mut met, from as usize, index);
            }
        }
        let mut starts = Vec::new();
        let mut blocked = vec![0; words];
        for cell in
            (0..graph.len()).filter(|&cell| !exits[cell].is_empty() && is_first(cell as Cell))
        {
            starts.push((cell as Cell, blocked.clone()));
            if is_closed {
                blocked.iter_mut().zip(&met[cell * words..]).for_each(|(all, own)| *all |= own);
            }
        }
        Self { is_closed, words, exits, crossed, met, starts }
    }

    fn walk<'a>(
        &'a self,
        (start, blocked): &(Cell, Vec<u64>),
        steps: u64,
        control: &'a Control,
    ) -> Walk<'a> {
        let mut blocked = blocked.clone();
        blocked.resize(self.words * (self.exits.len() + 1), 0);
        let mut path = Vec::with_capacity(self.exits.len());
        path.push(*start);
        Walk { tree: self, path, blocked, best: Vec::new(), steps_left: steps, control }
    }

    /// About how many paths there are, by Knuth's random walks.
    pub fn paths(&self, control: &Control) -> f64 {
        let mut random = Random::new(0);
        let mut total = 0.0;
        for (_, start) in (0..PROBES).zip(self.starts.iter().cycle()) {
            let mut walk = self.walk(start, 0, control);
            let mut alike = self.starts.len() as f64;
            loop {
                let exits = self.exits[walk.head()].iter().filter(|exit| walk.may_take(exit));
                let exits = Vec::from_iter(exits);
                total += alike;
                if exits.is_empty() {
                    break;
                }
                alike *= exits.len() as f64;
                walk.take(random.pick(&exits));
            }
        }
        total / f64::from(PROBES)
    }

    /// The longest path met in so many steps from each first cell, and whether all were met.
    pub fn longest(&self, steps: u64, control: &Control) -> Outcome<(Vec<Cell>, bool)> {
        let from = |start| {
            let mut walk = self.walk(start, steps, control);
            walk.extend();
            (walk.best, walk.steps_left > 0)
        };
        let walks: Vec<_> = self.starts.par_iter().with_max_len(1).map(from).collect();
        control.check()?;
        let is_exhaustive = walks.iter().all(|walk| walk.1);
        let longest = walks.into_iter().map(|walk| walk.0).max_by_key(Vec::len);
        Ok((longest.unwrap_or_default(), is_exhaustive))
    }
}

impl Walk<'_> {
    #[inline]
    fn head(&self) -> usize {
        self.path[self.path.len() - 1] as usize
    }

    #[inline]
    fn is_open(&self, index: usize) -> bool {
        self.blocked[(self.path.len() - 1) * self.tree.words + index / 64] >> (index % 64) & 1 == 0
    }

    #[inline]
    fn may_take(&self, &(to, index): &(Cell, usize)) -> bool {
        self.is_open(index) && to != self.path[0]
    }

    /// The first cell's moves stay open, for the one that closes a circuit.
    #[inline]
    fn take(&mut self, &(to, index): &(Cell, usize)) {
        let Backtracker { words, ref crossed, ref met, .. } = *self.tree;
        let left = if self.path.len() == 1 {
            &crossed[index * words..]
        } else {
            &met[self.head() * words..]
        };
        let (old, new) = self.blocked[(self.path.len() - 1) * words..].split_at_mut(words);
        for (((new, old), crossed), left) in
            new.iter_mut().zip(old).zip(&crossed[index * words..]).zip(left)
        {
            *new = *old | crossed | left;
        }
        self.path.push(to);
    }

    fn extend(&mut self) {
        let tree = self.tree;
        let exits = &tree.exits[self.head()];
        if self.path.len() > self.best.len() {
            let closes = |&(to, index): &(Cell, usize)| to == self.path[0] && self.is_open(index);
            if !tree.is_closed || self.path.len() > 2 && exits.iter().any(closes) {
                self.best.clone_from(&self.path);
            }
        }
        for exit in exits {
            if self.steps_left > 0 && self.may_take(exit) {
                let is_due = self.steps_left.is_multiple_of(STEPS_BETWEEN_LOOKS);
                self.steps_left =
                    if is_due && self.control.stopped() { 0 } else { self.steps_left - 1 };
                self.take(exit);
                self.extend();
                self.path.pop();
            }
        }
    }
}
