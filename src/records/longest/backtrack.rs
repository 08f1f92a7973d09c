//! The longest uncrossed path on up to 64 cells, by trying every path.
//!
//! The moves of one direction are a word, with a bit for the earlier cell of each. A path is given
//! up when too few cells can still be reached from its head.

use super::graph::Graph;
use crate::board::Cell;
use crate::run::{Control, Outcome};
use rayon::prelude::*;

pub const MAX_CELLS: usize = 64;
/// The paths are shared among the threads by their first so many cells.
const STEM: usize = 4;
/// Stems searched between two looks at the budget. The answer depends on this, not on the threads.
const BATCH: usize = 32;
/// Steps between two looks at the control.
const POLL: u64 = 1 << 14;

pub struct Task {
    /// For each of the board's symmetries, the image of every cell.
    pub symmetries: Vec<Vec<Cell>>,
    pub is_closed: bool,
    /// A number of cells.
    pub to_beat: usize,
    pub most_steps: u64,
}

pub struct Tried {
    /// The longest path found that has more cells than were to be beaten, or else empty.
    pub path: Vec<Cell>,
    pub is_exhaustive: bool,
}

struct Tables<const D: usize> {
    offsets: [u32; D],
    moves: [u64; D],
    /// For each earlier cell and direction, the moves that this move crosses.
    crossed: Vec<[[u64; D]; D]>,
    /// One of the two colours, if every move changes colour.
    colour: Option<u64>,
    is_closed: bool,
}

/// A beginning, and the cells that the path may use.
struct Stem {
    cells: Vec<Cell>,
    allowed: u64,
}

struct Search<'a, const D: usize> {
    tables: &'a Tables<D>,
    stem: &'a [Cell],
    path: [u8; MAX_CELLS],
    best: [u8; MAX_CELLS],
    to_beat: usize,
    steps: u64,
    most_steps: u64,
    control: &'a Control<'a>,
}

/// It tries nothing if the piece has too many directions.
pub fn backtrack(
    graph: &Graph,
    crossers: &[Vec<u32>],
    task: &Task,
    control: &Control,
) -> Outcome<Tried> {
    let &Task { ref symmetries, is_closed, to_beat, most_steps } = task;
    let mut offsets = Vec::from_iter(graph.moves.iter().map(|[from, to]| to - from));
    offsets.sort_unstable();
    offsets.dedup();
    let stems = || stems(graph, symmetries, is_closed);
    match offsets.len() {
        0..=4 => Tables::<4>::new(graph, crossers, &offsets, is_closed).search(
            &stems(),
            to_beat,
            most_steps,
            control,
        ),
        5..=8 => Tables::<8>::new(graph, crossers, &offsets, is_closed).search(
            &stems(),
            to_beat,
            most_steps,
            control,
        ),
        _ => Ok(Tried { path: Vec::new(), is_exhaustive: false }),
    }
}

/// Of a beginning's images, only the least is kept. A circuit through any image of a cell has been
/// tried with that cell first, so later circuits leave them all out.
fn stems(graph: &Graph, symmetries: &[Vec<Cell>], is_closed: bool) -> Vec<Stem> {
    let is_least = |cells: &[Cell]| {
        symmetries.iter().all(|images| cells.iter().map(|&c| &images[c as usize]).ge(cells))
    };
    let mut allowed = u64::MAX;
    let mut stems = Vec::new();
    for first in (0..graph.len() as Cell).filter(|&cell| is_least(&[cell])) {
        let mut waiting = vec![vec![first]];
        while let Some(cells) = waiting.pop() {
            let count = waiting.len();
            let onward = graph.neighbours(cells[cells.len() - 1]).iter();
            let onward = onward.filter(|&cell| allowed >> cell & 1 == 1 && !cells.contains(cell));
            if cells.len() < STEM {
                let longer = onward.map(|&cell| [&cells[..], &[cell]].concat());
                waiting.extend(longer.filter(|cells| is_least(cells)));
            }
            if waiting.len() == count {
                stems.push(Stem { cells, allowed });
            }
        }
        if is_closed {
            symmetries.iter().for_each(|images| allowed &= !(1 << images[first as usize]));
        }
    }
    stems
}

impl<const D: usize> Tables<D> {
    fn new(graph: &Graph, crossers: &[Vec<u32>], offsets: &[u32], is_closed: bool) -> Self {
        let place = |[from, to]: [Cell; 2]| {
            (from as usize, offsets.partition_point(|&offset| offset < to - from))
        };
        let dark = |colours: Vec<bool>| (0..).zip(colours).map(|(i, c)| u64::from(c) << i).sum();
        let mut tables = Self {
            offsets: std::array::from_fn(|way| offsets.get(way).copied().unwrap_or(0)),
            moves: [0; D],
            crossed: vec![[[0; D]; D]; MAX_CELLS],
            colour: graph.colours().map(dark),
            is_closed,
        };
        for (&ends, crossers) in graph.moves.iter().zip(crossers) {
            let (cell, way) = place(ends);
            tables.moves[way] |= 1 << cell;
            for (other, other_way) in crossers.iter().map(|&i| place(graph.moves[i as usize])) {
                tables.crossed[cell][way][other_way] |= 1 << other;
            }
        }
        tables
    }

    fn search(
        &self,
        stems: &[Stem],
        mut to_beat: usize,
        most_steps: u64,
        control: &Control,
    ) -> Outcome<Tried> {
        let mut path = Vec::new();
        let mut steps = 0;
        for (done, batch) in stems.chunks(BATCH).enumerate() {
            // No stem may take more than a batch's worth of its even share.
            let most_steps_each = most_steps / stems.len().div_ceil(BATCH) as u64;
            let search = |Stem { cells, allowed }: &Stem| {
                let mut search = Search {
                    tables: self,
                    stem: cells,
                    path: [0; MAX_CELLS],
                    best: [0; MAX_CELLS],
                    to_beat,
                    steps: 0,
                    most_steps: most_steps_each,
                    control,
                };
                search.visit(cells[0], 0, *allowed, self.moves);
                (search.to_beat, search.best, search.steps)
            };
            let results: Vec<_> = batch.par_iter().with_max_len(1).map(search).collect();
            control.check()?;
            let mut is_cut_short = false;
            for (length, cells, taken) in results {
                if length > to_beat {
                    to_beat = length;
                    path = cells[..length].iter().map(|&cell| cell.into()).collect();
                }
                steps += taken;
                is_cut_short |= taken >= most_steps_each;
            }
            if is_cut_short || steps > most_steps {
                return Ok(Tried { path, is_exhaustive: false });
            }
            control.advance(((done + 1) * BATCH) as u64, stems.len() as u64);
        }
        Ok(Tried { path, is_exhaustive: true })
    }

    #[inline(always)]
    fn spread(&self, cells: u64, moves: &[u64; D]) -> u64 {
        let both_ways = |way: usize| {
            (cells & moves[way]) << self.offsets[way] | (cells >> self.offsets[way]) & moves[way]
        };
        (0..D).fold(0, |all, way| all | both_ways(way))
    }

    /// Whether a path could go on from `head` for `needed` more of the free cells, and reach `home`.
    #[inline(always)]
    fn has_room(&self, head: u64, free: u64, moves: &[u64; D], needed: u32, home: u64) -> bool {
        let own = self.colour.map(|dark| if head & dark == 0 { !dark } else { dark });
        let mut reached = 0u64;
        let mut touched = 0;
        let mut latest = head;
        while latest != 0 {
            touched |= self.spread(latest, moves);
            latest = touched & free & !reached;
            reached |= latest;
            let room = own.map_or(reached.count_ones(), |own| {
                (2 * (reached & !own).count_ones()).min(2 * (reached & own).count_ones() + 1)
            });
            if room >= needed && touched & home == home {
                return true;
            }
        }
        false
    }
}

impl<const D: usize> Search<'_, D> {
    /// Goes to `cell`, after `before` others.
    fn visit(&mut self, cell: Cell, before: usize, free: u64, moves: [u64; D]) {
        let tables = self.tables;
        self.steps += 1;
        if self.steps.is_multiple_of(POLL) && self.control.stopped() {
            self.most_steps = 0;
        }
        let head = 1 << cell;
        let free = free & !head;
        let length = before + 1;
        let home = if tables.is_closed { 1 << self.stem[0] } else { 0 };
        self.path[before] = cell as u8;
        let is_whole = || home == 0 || length > 2 && tables.spread(head, &moves) & home != 0;
        if length > self.to_beat && is_whole() {
            self.to_beat = length;
            self.best = self.path;
        }
        let needed = (self.to_beat + 1).saturating_sub(length) as u32;
        if self.steps >= self.most_steps || !tables.has_room(head, free, &moves, needed, home) {
            return;
        }
        let wanted = self.stem.get(length).map_or(free, |next| 1 << next);
        for way in 0..D {
            let offset = tables.offsets[way];
            let forth = (head & moves[way]) << offset;
            let back = (head >> offset) & moves[way];
            for target in [forth, back].into_iter().filter(|target| target & wanted != 0) {
                let next = target.trailing_zeros();
                let crossed = &tables.crossed[next.min(cell) as usize][way];
                self.visit(next, length, free, std::array::from_fn(|i| moves[i] & !crossed[i]));
            }
        }
    }
}
