//! Tries every route of a small board, from both its ends inwards, and drops one as soon as a line
//! cannot come to its sum or a cell is cut off.

use super::plan::Plan;
use crate::board::Cell;
use crate::magic::bits;
use crate::run::{Control, Outcome, Random};
use rayon::prelude::*;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Beyond this it is hopeless, unless the piece has hardly any moves.
pub const MAX_CELLS: u32 = 48;
/// No such board has more, unless a side is 1.
const MOST_LINES: usize = 32;
/// How many steps pass between looks for a stop.
const BATCH: u64 = 1 << 14;

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    Found(Vec<Cell>),
    Exhausted,
    OutOfSteps,
}

/// A number for each line.
type Lines = [i16; MOST_LINES];

/// Every line's magic sum must be whole. Each pair of ends has so many `steps`.
pub fn search(plan: &Plan, steps: u64, random: &mut Random, control: &Control) -> Outcome<Verdict> {
    let size = plan.size();
    // Each line of one cell must hold the average.
    if plan.ranks.min(plan.files) == 1 {
        return Ok(if size == 1 { Verdict::Found(vec![0]) } else { Verdict::Exhausted });
    }
    let board = Layout::new(plan);
    // Reflection and reversal put the first cell in one quarter, and no later there than the last.
    let folded = |cell: usize| {
        let (row, column) = (cell / plan.files, cell % plan.files);
        row.min(plan.ranks - 1 - row) * plan.files + column.min(plan.files - 1 - column)
    };
    let may_end = |&[first, last]: &[usize; 2]| {
        let fits = !plan.alternates || (plan.colour(first) + plan.colour(last) + size) % 2 == 1;
        fits && first != last && folded(first) == first && folded(last) >= first
    };
    let ends = (0..size).flat_map(|first| (0..size).map(move |last| [first, last]));
    let ends = Vec::from_iter(random.rotation(&Vec::from_iter(ends.filter(may_end))));
    let (done, first_find) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
    let between = |(place, &heads): (usize, &[usize; 2])| {
        let is_needless = || control.stopped() || first_find.load(Relaxed) < place;
        let verdict = board.between(heads, steps, &is_needless);
        if matches!(verdict, Verdict::Found(_)) {
            first_find.fetch_min(place, Relaxed);
        }
        control.advance(done.fetch_add(1, Relaxed) as u64 + 1, ends.len() as u64);
        verdict
    };
    let verdicts: Vec<_> = ends.par_iter().with_max_len(1).enumerate().map(between).collect();
    control.check()?;
    let rank = |verdict: &Verdict| match verdict {
        Verdict::Found(_) => 0,
        Verdict::OutOfSteps => 1,
        Verdict::Exhausted => 2,
    };
    Ok(verdicts.into_iter().min_by_key(rank).unwrap_or(Verdict::Exhausted))
}

struct Layout {
    moves: Vec<u64>,
    /// For each cell, 1 on its lines.
    lines: Vec<Lines>,
    /// How far apart two numbers on a line must be: 2, unless a move stays on it.
    gaps: Lines,
    empty: Position,
}

#[derive(Clone, Copy)]
struct Position {
    free: u64,
    /// The cells of the numbers placed last, from below and from above.
    heads: [usize; 2],
    /// The least and the greatest number that is left.
    next: [i16; 2],
    /// Each line's free cells, and what they must add up to.
    room: Lines,
    wanted: Lines,
}

struct Walk<'a> {
    layout: &'a Layout,
    route: [Cell; MAX_CELLS as usize],
    /// How many more may be taken.
    steps: u64,
    is_needless: &'a dyn Fn() -> bool,
}

impl Layout {
    fn new(plan: &Plan) -> Self {
        let size = plan.size();
        let each =
            |number: &dyn Fn(usize) -> usize| std::array::from_fn(|line| number(line) as i16);
        let length = |line| plan.lengths.get(line).copied().unwrap_or(0);
        let is_on = |cell: usize, line| plan.lines[cell].contains(&line);
        let has_move = |line| {
            (0..size)
                .any(|from| is_on(from, line) && plan.moves[from].iter().any(|&to| is_on(to, line)))
        };
        Self {
            moves: plan
                .moves
                .iter()
                .map(|moves| moves.iter().fold(0, |set, to| set | 1 << to))
                .collect(),
            lines: (0..size).map(|cell| each(&|line| is_on(cell, line).into())).collect(),
            gaps: each(&|line| if has_move(line) { 1 } else { 2 }),
            empty: Position {
                free: (1 << size) - 1,
                heads: [0; 2],
                next: [1, size as i16],
                room: each(&length),
                wanted: each(&|line| length(line) * (size + 1) / 2),
            },
        }
    }

    fn between(&self, heads: [usize; 2], steps: u64, is_needless: &dyn Fn() -> bool) -> Verdict {
        let mut walk = Walk { layout: self, route: [0; MAX_CELLS as usize], steps, is_needless };
        let first = walk.placed(&self.empty, 0, heads[0]);
        let both = walk.placed(&first, 1, heads[1]);
        match !is_needless() && self.may_be_magic(&both) && walk.finish(&both) {
            true => Verdict::Found(walk.route[..self.moves.len()].to_vec()),
            false if walk.steps == 0 => Verdict::OutOfSteps,
            false => Verdict::Exhausted,
        }
    }

    #[inline]
    fn may_be_magic(&self, Position { next, room, wanted, .. }: &Position) -> bool {
        let is_hopeless = |line: usize| {
            let spread = self.gaps[line] * ((room[line] * (room[line] - 1)) >> 1);
            (wanted[line] < room[line] * next[0] + spread)
                | (wanted[line] > room[line] * next[1] - spread)
        };
        !(0..MOST_LINES).fold(false, |any, line| any | is_hopeless(line))
    }
}

impl Walk<'_> {
    /// With the least number that is left on a cell, or at `end` 1 the greatest.
    #[inline]
    fn placed(&mut self, position: &Position, end: usize, cell: usize) -> Position {
        let mut after = *position;
        let number = after.next[end];
        self.route[number as usize - 1] = cell as Cell;
        after.free ^= 1 << cell;
        after.heads[end] = cell;
        after.next[end] += if end == 0 { 1 } else { -1 };
        for (line, on) in self.layout.lines[cell].iter().enumerate() {
            after.room[line] -= on;
            after.wanted[line] -= on * number;
        }
        after
    }

    /// Says whether it has made a magic tour of it.
    fn finish(&mut self, position: &Position) -> bool {
        let moves = &self.layout.moves[..];
        let Position { free, heads, .. } = *position;
        if free == 0 {
            return moves[heads[0]] >> heads[1] & 1 == 1;
        }
        let open = free | 1 << heads[0] | 1 << heads[1];
        // A cell with just two ways in and out must take both.
        let options = heads.map(|head| {
            let near = moves[head] & free;
            let tight = bits(near).filter(|&cell| (moves[cell] & open).count_ones() <= 2);
            match tight.fold(0, |set: u64, cell| set | 1 << cell) {
                0 => near,
                tight if tight.is_power_of_two() => tight,
                _ => 0,
            }
        });
        let rank = |end: usize| {
            (
                options[end].count_ones().min(2),
                if end == 0 { position.next[0] } else { moves.len() as i16 + 1 - position.next[1] },
            )
        };
        let end = usize::from(rank(1) < rank(0));
        bits(options[end]).any(|cell| {
            if self.steps == 0 || self.steps.is_multiple_of(BATCH) && (self.is_needless)() {
                self.steps = 0;
                return false;
            }
            self.steps -= 1;
            let after = self.placed(position, end, cell);
            self.layout.may_be_magic(&after) && self.finish(&after)
        })
    }
}
