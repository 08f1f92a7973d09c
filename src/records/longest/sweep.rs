//! The longest uncrossed path, by a sweep over the cells in reading order.
//!
//! What is drawn so far is a few strands, and all that matters of them is the moves by which they
//! leave the swept cells. Of two drawings that agree in that, the longer is kept. Where there are
//! too many, only the most promising go on; if that never happens, the sweep is exhaustive.

use super::graph::Graph;
use crate::run::{Control, Outcome};
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;

/// Drawings extended between two looks at the control.
const CHUNK: usize = 4096;
const MOST_STRANDS: usize = 8;
/// In place of a move: the strand stops, at an end of the path.
const STOP: u16 = u16::MAX - 1;
/// In place of a move: there is no such strand.
const UNUSED: u16 = u16::MAX;
/// A step of a drawing's history is its parent's place, and two moves of this many bits each.
const MOVE_BITS: u32 = 6;
pub const MAX_WIDTH: usize = 1 << (32 - 2 * MOVE_BITS);
/// The most moves that may lead from a cell to later ones.
pub const MAX_ONWARD: usize = (1 << MOVE_BITS) - 1;
pub const MAX_MOVES: usize = STOP as usize;

/// Each strand is its two moves, the lesser first. They are ascending.
type Strands = [[u16; 2]; MOST_STRANDS];

#[derive(Clone, Copy)]
struct Drawing {
    strands: Strands,
    /// Swept cells that it visits.
    cells: u16,
    history: u32,
}

pub struct Swept {
    /// The moves of the longest path found, in no order.
    pub moves: Vec<[u32; 2]>,
    pub is_exhaustive: bool,
}

struct Sweep<'a> {
    /// Ascending, each with its earlier cell first.
    moves: &'a [[u32; 2]],
    is_closed: bool,
    cell: u32,
    /// The first of the moves that lead on from the cell.
    first: usize,
    /// For each earlier move, the onward moves that it crosses; and the one that it meets.
    crossed: Vec<u64>,
    met: Vec<u64>,
    onward: u64,
    next: Vec<Drawing>,
    places: FxHashMap<Strands, u32>,
    /// The most cells on a finished path, with its last cell and its history there.
    best: (u16, u32, u32),
    is_exhaustive: bool,
}

/// Keeps `width` drawings at a time. In choosing them, a cell visited is `worth` so many later
/// moves left uncrossed.
pub fn sweep(
    graph: &Graph,
    crossers: &[Vec<u32>],
    is_closed: bool,
    width: usize,
    worth: u32,
    control: &Control,
) -> Outcome<Swept> {
    let moves = &graph.moves[..];
    let first_from = |cell: u32| moves.partition_point(|ends| ends[0] < cell);
    let mut sweep = Sweep {
        moves,
        is_closed,
        cell: 0,
        first: 0,
        crossed: vec![0; moves.len()],
        met: vec![0; moves.len()],
        onward: 0,
        next: Vec::new(),
        places: FxHashMap::default(),
        best: (0, 0, 0),
        is_exhaustive: true,
    };
    let blank = Drawing { strands: [[UNUSED; 2]; MOST_STRANDS], cells: 0, history: 0 };
    let mut drawings = vec![blank];
    let mut histories: Vec<Vec<u32>> = Vec::new();
    // For each move that leaves the swept cells, those of the next 128 that it crosses.
    let mut shadows = vec![0u128; moves.len()];
    for cell in 0..graph.len() as u32 {
        sweep.turn_to(cell, first_from(cell)..first_from(cell + 1), crossers);
        for (chunk, part) in drawings.chunks(CHUNK).enumerate() {
            control.check()?;
            sweep.extend_all(part, chunk * CHUNK);
        }
        sweep.is_exhaustive &= sweep.next.len() <= width;
        let later = first_from(cell + 1);
        for old in (0..later).filter(|&old| moves[old][1] > cell) {
            let places = crossers[old].iter().filter_map(|&new| (new as usize).checked_sub(later));
            shadows[old] = places.filter(|&place| place < 128).map(|place| 1 << place).sum();
        }
        thin(&mut sweep.next, width, |drawing| promise(drawing, moves, &shadows, worth));
        std::mem::swap(&mut drawings, &mut sweep.next);
        let mut history = Vec::new();
        history.try_reserve_exact(drawings.len())?;
        history.extend(drawings.iter().map(|drawing| drawing.history));
        histories.push(history);
        control.advance(cell.into(), graph.len() as u64);
    }
    let (_, last, mut history) = sweep.best;
    let mut used = Vec::new();
    for cell in (0..=last).rev() {
        let chosen = [history, history >> MOVE_BITS].map(|bits| bits as usize & MAX_ONWARD);
        let chosen = chosen.into_iter().filter_map(|number| number.checked_sub(1));
        used.extend(chosen.map(|place| moves[first_from(cell) + place]));
        if let Some(earlier) = (cell as usize).checked_sub(1) {
            history = histories[earlier][(history >> (2 * MOVE_BITS)) as usize];
        }
    }
    Ok(Swept { moves: used, is_exhaustive: sweep.is_exhaustive })
}

impl Sweep<'_> {
    fn turn_to(&mut self, cell: u32, onward: std::ops::Range<usize>, crossers: &[Vec<u32>]) {
        self.cell = cell;
        self.first = onward.start;
        self.onward = (1u64 << onward.len()) - 1;
        self.crossed.fill(0);
        self.met.fill(0);
        self.next.clear();
        self.places.clear();
        for (place, new) in onward.enumerate() {
            crossers[new].iter().for_each(|&old| self.crossed[old as usize] |= 1 << place);
            for old in (0..self.first).filter(|&old| self.moves[old][1] == self.moves[new][1]) {
                self.met[old] = 1 << place;
            }
        }
    }

    #[inline(never)]
    fn extend_all(&mut self, drawings: &[Drawing], first: usize) {
        for (place, drawing) in (first..).zip(drawings) {
            self.extend(drawing, (place as u32) << (2 * MOVE_BITS));
        }
    }

    /// Takes the drawing past the cell in every way.
    fn extend(&mut self, drawing: &Drawing, parent: u32) {
        let mut rest = Drawing { history: parent, ..*drawing };
        let mut count = 0;
        // The far ends of the strands that arrive here.
        let mut far = [UNUSED; 2];
        let mut arrivals = 0;
        let mut stops = 0;
        let mut free = self.onward;
        let mut met = 0;
        for &strand in drawing.strands.iter().take_while(|strand| strand[0] != UNUSED) {
            let before = arrivals;
            for (side, end) in strand.into_iter().enumerate() {
                if end == STOP {
                    stops += 1;
                } else if self.moves[end as usize][1] == self.cell {
                    far[arrivals] = strand[1 - side];
                    arrivals += 1;
                } else {
                    free &= !(self.crossed[end as usize] | met & self.met[end as usize]);
                    met |= self.met[end as usize];
                }
            }
            match arrivals - before {
                0 => {
                    rest.strands[count] = strand;
                    count += 1;
                }
                1 => {}
                _ if self.is_closed && drawing.strands[1][0] == UNUSED => {
                    return self.finish(drawing.cells + 1, parent);
                }
                _ => return,
            }
        }
        rest.strands[count..].fill([UNUSED; 2]);
        if arrivals == 0 {
            self.keep(rest);
        }
        rest.cells += 1;
        if arrivals == 2 {
            return self.add(rest, count, far, 0);
        }
        let may_stop = !self.is_closed && stops < 2;
        if arrivals == 1 && may_stop {
            self.add(rest, count, [far[0], STOP], 0);
        }
        let first = self.first as u16;
        for one in bits(free) {
            let chosen = u32::from(one) + 1;
            if arrivals == 1 {
                self.add(rest, count, [far[0], first + one], chosen);
                continue;
            }
            if may_stop {
                self.add(rest, count, [first + one, STOP], chosen);
            }
            for other in bits(free & ((1 << one) - 1)) {
                let both = chosen << MOVE_BITS | (u32::from(other) + 1);
                self.add(rest, count, [first + one, first + other], both);
            }
        }
    }

    /// Adds a strand to a drawing that has `count` others.
    fn add(&mut self, mut drawing: Drawing, count: usize, [a, b]: [u16; 2], chosen: u32) {
        let strand = [a.min(b), a.max(b)];
        drawing.history |= chosen;
        if strand[0] == STOP {
            if count == 0 {
                self.finish(drawing.cells, drawing.history);
            }
            return;
        }
        let target = |end: u16| self.moves.get(end as usize).map(|ends| ends[1]);
        if target(a) == target(b) && (count > 0 || !self.is_closed) {
            return;
        }
        if count == MOST_STRANDS {
            self.is_exhaustive = false;
            return;
        }
        let mut place = count;
        while place > 0 && drawing.strands[place - 1][0] > strand[0] {
            drawing.strands[place] = drawing.strands[place - 1];
            place -= 1;
        }
        drawing.strands[place] = strand;
        self.keep(drawing);
    }

    fn keep(&mut self, drawing: Drawing) {
        match self.places.entry(drawing.strands) {
            Entry::Occupied(entry) => {
                let kept = &mut self.next[*entry.get() as usize];
                if drawing.cells > kept.cells {
                    *kept = drawing;
                }
            }
            Entry::Vacant(entry) => {
                entry.insert(self.next.len() as u32);
                self.next.push(drawing);
            }
        }
    }

    fn finish(&mut self, cells: u16, history: u32) {
        if cells > self.best.0 {
            self.best = (cells, self.cell, history);
        }
    }
}

fn bits(mut set: u64) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u16);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// A drawing's class, and its score there. Many strands fill the board more densely but cost more
/// to join, and a path's ends can be spent only once; so only drawings alike in these compete.
fn promise(drawing: &Drawing, moves: &[[u32; 2]], shadows: &[u128], worth: u32) -> (usize, u32) {
    let ends = drawing.strands.as_flattened();
    let ends = &ends[..ends.iter().take_while(|&&end| end != UNUSED).count()];
    let target = |&end: &u16| moves.get(end as usize).map(|cells| cells[1]);
    let mut stops = 0;
    let mut shadow = 0;
    // A cell that two moves have reached is as good as swept.
    let mut cells = u32::from(drawing.cells);
    for (place, end) in ends.iter().enumerate() {
        if *end == STOP {
            stops += 1;
        } else {
            shadow |= shadows[*end as usize];
            cells += u32::from(ends[..place].iter().any(|other| target(other) == target(end)));
        }
    }
    (3 * (ends.len() / 2) + stops, worth * cells + shadow.count_zeros())
}

/// Shares `width` places evenly among the classes, and gives each one's to its highest scores.
fn thin(drawings: &mut Vec<Drawing>, width: usize, promise: impl Fn(&Drawing) -> (usize, u32)) {
    if drawings.len() <= width {
        return;
    }
    let mut classes: Vec<Vec<u64>> = vec![Vec::new(); 3 * (MOST_STRANDS + 1)];
    for (place, drawing) in drawings.iter().enumerate() {
        let (class, score) = promise(drawing);
        classes[class].push(u64::from(!score) << 32 | place as u64);
    }
    classes.sort_by_key(Vec::len);
    let mut is_kept = vec![false; drawings.len()];
    let mut room = width;
    let count = classes.len();
    for (done, class) in classes.iter_mut().enumerate() {
        let share = class.len().min(room / (count - done));
        if share < class.len() {
            class.select_nth_unstable(share);
        }
        class[..share].iter().for_each(|&key| is_kept[key as u32 as usize] = true);
        room -= share;
    }
    let mut is_kept = is_kept.into_iter();
    drawings.retain(|_| is_kept.next() == Some(true));
}
