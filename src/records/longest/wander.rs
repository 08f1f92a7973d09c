//! Long paths by a random walk: the head goes on while it can, and otherwise the path is turned by
//! one of Euler's rotations, or cut back a little.

use super::Wanted;
use super::graph::Graph;
use crate::board::Cell;
use crate::run::Random;

const OFF: u32 = u32::MAX;
/// At a dead end, one time in so many the path is cut back; or it is turned round, if it may be.
const CUT_ODDS: usize = 6;
const TURN_ODDS: usize = 8;
/// One time in so many, the head goes anywhere and not to the cell with the fewest ways on.
const STRAY_ODDS: usize = 16;
/// One cut in so many is deep, which frees a path that is caught in a pocket.
const DEEP_CUT_ODDS: usize = 512;
const DEEP_CUT: usize = 64;
const SHALLOW_CUT: usize = 3;

pub struct Wanderer<'a> {
    graph: &'a Graph,
    wanted: Wanted,
    path: Vec<Cell>,
    places: Vec<u32>,
    random: Random,
    /// In cells handled.
    work: u64,
    pub best: Vec<Cell>,
}

impl<'a> Wanderer<'a> {
    pub fn new(graph: &'a Graph, wanted: Wanted, first: Cell, random: Random) -> Self {
        let mut places = vec![OFF; graph.len()];
        places[first as usize] = 0;
        Self { graph, wanted, path: vec![first], places, random, work: 0, best: Vec::new() }
    }

    /// Goes on for so much more work, or until the best path has `enough` cells.
    #[inline(never)]
    pub fn wander(&mut self, work: u64, enough: usize) {
        let until = self.work + work;
        while self.work < until && self.best.len() < enough {
            let head = self.path[self.path.len() - 1];
            self.work += 8 * self.graph.neighbours(head).len() as u64 + 8;
            let next = self.next(head);
            // A free path that goes on will be longer still.
            if next.is_none() || self.wanted.is_closed || self.wanted.end.is_some() {
                self.note(head);
            }
            match next {
                Some(next) => {
                    self.places[next as usize] = self.path.len() as u32;
                    self.path.push(next);
                }
                None => self.turn(head),
            }
        }
    }

    fn next(&mut self, head: Cell) -> Option<Cell> {
        let Self { graph, path, places, random, .. } = self;
        let is_free = |cell: &Cell| places[*cell as usize] == OFF;
        let strays = random.below(STRAY_ODDS) == 0;
        // A cell with no way on would end the path, so it is left till last.
        let ways = |&cell: &Cell| {
            graph.neighbours(cell).iter().copied().filter(is_free).count().wrapping_sub(1)
        };
        let free = random.rotation(graph.neighbours(head)).filter(is_free);
        let mut free = free.filter(|&cell| graph.may_follow(path, cell));
        if strays { free.next() } else { free.min_by_key(ways) }
    }

    fn note(&mut self, head: Cell) {
        let Wanted { is_closed, start, end } = self.wanted;
        let places = self.graph.neighbours(head).iter().map(|&cell| self.places[cell as usize]);
        let first = if is_closed { places.min().unwrap_or(OFF) as usize } else { 0 };
        let Some(cells) = self.path.get(first..) else { return };
        let has_ends = (start.is_none() || first == 0) && end.is_none_or(|end| end == head);
        if has_ends && cells.len() > self.best.len() && (!is_closed || self.graph.closes(cells)) {
            self.best.clear();
            self.best.extend(cells);
            self.work += cells.len() as u64 / 8;
        }
    }

    fn turn(&mut self, head: Cell) {
        let length = self.path.len();
        let may_turn = self.graph.is_reversible();
        if may_turn && self.wanted.start.is_none() && self.random.below(TURN_ODDS) == 0 {
            self.reverse_from(0);
        } else if !may_turn || self.random.below(CUT_ODDS) == 0 {
            let is_deep = self.random.below(DEEP_CUT_ODDS) == 0;
            let cut = 1 + self.random.below(if is_deep { DEEP_CUT } else { SHALLOW_CUT });
            for cell in self.path.drain(length.saturating_sub(cut).max(1)..) {
                self.places[cell as usize] = OFF;
            }
        } else if length > 1 {
            let pivot = self.random.pick(self.graph.neighbours(head));
            self.reverse_from(self.places[pivot as usize] as usize + 1);
        }
    }

    fn reverse_from(&mut self, first: usize) {
        self.path[first..].reverse();
        for (place, &cell) in (first as u32..).zip(&self.path[first..]) {
            self.places[cell as usize] = place;
        }
        self.work += (self.path.len() - first) as u64;
    }
}
