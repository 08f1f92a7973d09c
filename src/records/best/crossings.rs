//! A bound on the crossings of a closed tour, from a [`sweep`](crate::records::sweep).
//!
//! A shadow is the moves that lead from swept cells to later ones. Each crossing belongs to the band
//! of files that it lies in, or half to each of two.

use super::case::Case;
use crate::board::Cell;
use crate::records::sweep::{Aim, Bands, HOPELESS, Passage, Turn, sweep};
use crate::run::memory::{self, MEGABYTE};
use crate::run::{Control, Outcome};
use std::ops::Range;

/// The bands' shadows for each unit of effort, and the sweep's width for each unit of its square.
const SHADOWS: u64 = 1_700_000;
const WIDTH: u64 = 4000;
/// The effort grows by this factor from one try to the next.
const GROWTH: u64 = 4;
/// A shadow takes a place in a table; a drawing takes two layers, a table and some history.
const BYTES_A_SHADOW: u64 = 64;
const BYTES_A_DRAWING: u64 = 500;

/// The moves, on a board whose ranks are no longer than its files.
struct Plan<'a> {
    case: &'a Case,
    /// Of each cell, in the order of the sweep.
    files: Vec<u32>,
    lines: Vec<Line>,
}

/// A move, with the same place as its edge.
#[derive(Clone, Copy)]
struct Line {
    /// Places in the sweep, ascending.
    ends: [usize; 2],
    /// Their rank and file.
    points: [[i64; 2]; 2],
    /// No other move has it while this one is in the shadow.
    bit: u64,
}

struct Onward {
    bit: u64,
    to: Cell,
    /// The earlier moves to that cell.
    met: u64,
    /// The earlier moves that it crosses in the band or on its edge, and those within it.
    crossed: [u64; 2],
}

struct Step {
    is_counted: bool,
    /// What half a crossing gains.
    gain: i16,
    arrivals: u64,
    onward: Vec<Onward>,
    seen: u64,
    /// For the later cells that are short of later moves: their earlier ones, this cell's among
    /// them, and how many of those they need.
    needs: Vec<(u64, u32)>,
    /// The moves in the shadow once every later cell has two.
    last_moves: u32,
}

/// No circuit of the case costs less. It is no more than `to_beat`, and `None` if the case is not
/// of circuits or is too wide.
pub fn bound(case: &Case, to_beat: i32, effort: u32, control: &Control) -> Outcome<Option<i32>> {
    let Some(plan) = Plan::new(case) else { return Ok(None) };
    let files = plan.files.iter().max().map_or(0, |last| last + 1);
    let steps = plan.steps(0..files);
    let mut bands = Bands::new(files, 0, |band| plan.steps(band));
    let bytes = u64::from(memory::cap(None)) * MEGABYTE / 2;
    let least = 2 - 2 * to_beat as i16;
    let mut most = -HOPELESS;
    let mut tried = 0;
    while tried < u64::from(effort) && most >= least {
        tried = u64::from(effort).min((tried * GROWTH).max(1));
        control.stage("Working out a bound");
        let shadows = (SHADOWS * tried).min(bytes / BYTES_A_SHADOW);
        let Some(banded) = bands.widen(shadows, control)? else { continue };
        control.stage("Sweeping the board");
        let width = (WIDTH * tried * tried).min(bytes / BYTES_A_DRAWING) as usize;
        let aim =
            Aim { is_closed: true, least, most: most.min(banded), most_a_cell: 0, width, seed: 0 };
        most = aim.most.min(sweep(&steps, &mut bands, aim, control)?.most);
    }
    Ok((most < -HOPELESS).then(|| to_beat.min(-i32::from(most).div_euclid(2))))
}

impl<'a> Plan<'a> {
    fn new(case: &'a Case) -> Option<Self> {
        let (board, problem) = (&case.moves.board, &case.costs.problem);
        let crossings: usize = case.costs.crossers.iter().map(|crossers| crossers.len()).max()?;
        // Every gain must be far from hopeless.
        if problem.has_hub || crossings * case.moves.cells.len() >= -HOPELESS as usize {
            return None;
        }
        let is_turned = board.sides()[1] > board.sides()[0];
        let point = |&cell: &Cell| {
            let coords = board.coords(cell);
            [usize::from(is_turned), usize::from(!is_turned)].map(|axis| i64::from(coords[axis]))
        };
        let points = Vec::from_iter(case.moves.cells.iter().map(point));
        let mut order = points.clone();
        order.sort_unstable();
        let line = |ends: [u32; 2]| {
            let mut ends =
                ends.map(|end| order.partition_point(|other| *other < points[end as usize]));
            ends.sort_unstable();
            Line { ends, points: ends.map(|end| order[end]), bit: 0 }
        };
        let mut lines = Vec::from_iter(problem.edges.iter().map(|edge| line(edge.ends)));
        let mut by_start = Vec::from_iter(&mut lines);
        by_start.sort_by_key(|line| line.ends);
        let mut free_from = [0; u64::BITS as usize];
        for line in by_start {
            let slot = free_from.iter().position(|&cell| cell <= line.ends[0])?;
            free_from[slot] = line.ends[1] + 1;
            line.bit = 1 << slot;
        }
        Some(Self { case, files: order.iter().map(|point| point[1] as u32).collect(), lines })
    }

    fn steps(&self, band: Range<u32>) -> Vec<Step> {
        let is_counted = |cell: usize| band.contains(&self.files[cell]);
        let (left, right) = (i64::from(band.start), i64::from(band.end));
        // How many halves of their crossing are the band's.
        let share = |line: &Line, other: &Line| {
            let (place, scale) = line.crossing(other);
            let [left, right] = [left, right].map(|edge| (2 * edge - 1) * scale);
            usize::from((left..=right).contains(&place))
                + usize::from(left < place && place < right)
        };
        let crossers = |index: usize| {
            self.case.costs.crossers[index].iter().map(|&other| &self.lines[other as usize])
        };
        // A move is in the band's shadow until its last crossing there, or until it reaches the band.
        let last_turn = |(index, line): (usize, &Line)| {
            let crossers = crossers(index).filter(|other| share(line, other) > 0);
            let last = crossers.map(|other| other.ends[0]).fold(line.ends[0], usize::max);
            if is_counted(line.ends[1]) { line.ends[1] } else { last }
        };
        let last_turns = Vec::from_iter(self.lines.iter().enumerate().map(last_turn));
        let matters = |&(index, line): &(usize, &Line)| {
            line.ends.into_iter().any(is_counted)
                || crossers(index).any(|other| share(line, other) > 0)
        };
        let own = Vec::from_iter(self.lines.iter().enumerate().filter(matters));
        let step = |cell: usize| {
            let bits = |is_one: &dyn Fn(usize, &Line) -> bool| {
                own.iter()
                    .filter(|&&(index, line)| is_one(index, line))
                    .fold(0, |set, (_, line)| set | line.bit)
            };
            let reaching = |to: usize, before: usize| {
                bits(&|_, line| line.ends[1] == to && line.ends[0] < before)
            };
            let onward = |&(index, line): &(usize, &Line)| Onward {
                bit: line.bit,
                to: line.ends[1] as Cell,
                met: reaching(line.ends[1], cell),
                crossed: [0, 1].map(|least| {
                    let earlier = crossers(index).filter(|other| other.ends[0] < cell);
                    earlier
                        .filter(|other| share(line, other) > least)
                        .fold(0, |set, other| set | other.bit)
                }),
            };
            let need = |later: usize| {
                let left = own
                    .iter()
                    .filter(|(_, line)| line.ends[0] > cell && line.ends.contains(&later));
                let wanted = 2u32.saturating_sub(left.count() as u32);
                (wanted > 0).then(|| (reaching(later, cell + 1), wanted))
            };
            let leaving = || own.iter().filter(|(_, line)| line.ends[0] == cell);
            Step {
                is_counted: is_counted(cell),
                gain: -self.case.costs.per_crossing as i16,
                arrivals: reaching(cell, cell),
                onward: leaving().map(onward).collect(),
                seen: bits(&|index, line| line.ends[0] < cell && cell <= last_turns[index]),
                needs: leaving()
                    .map(|(_, line)| line.ends[1])
                    .filter(|&to| is_counted(to))
                    .filter_map(need)
                    .collect(),
                last_moves: 2 * (self.files.len() - 1 - cell) as u32,
            }
        };
        (0..self.files.len()).map(step).collect()
    }
}

impl Line {
    /// Twice the file at which it crosses another, as a fraction with a positive denominator.
    fn crossing(&self, other: &Self) -> (i64, i64) {
        let [[top, left], [bottom, right]] = other.points;
        let side = |[rank, file]: [i64; 2]| {
            ((right - left) * (rank - top) - (bottom - top) * (file - left)).abs()
        };
        let [near, far] = self.points.map(side);
        (2 * (self.points[0][1] * far + self.points[1][1] * near), near + far)
    }
}

impl Turn for Step {
    type Shadow = u64;

    #[inline]
    fn seen(&self, shadow: u64) -> u64 {
        shadow & self.seen
    }

    #[inline]
    fn pass(&self, shadow: u64, _: u8, mut visit: impl FnMut(Passage<u64>)) {
        let lacking = 2 - (shadow & self.arrivals).count_ones();
        let rest = shadow & !self.arrivals;
        let mut offer = |added: u64, halves: u32, moves: [Option<u8>; 2]| {
            let shadow = rest | added;
            let is_met = |&(moves, wanted): &(u64, u32)| (shadow & moves).count_ones() >= wanted;
            if (added.count_ones() == lacking || !self.is_counted) && self.needs.iter().all(is_met)
            {
                visit(Passage { shadow, gain: self.gain * halves as i16, stops: 0, moves });
            }
        };
        let halves = |onward: &Onward| {
            onward.crossed.iter().map(|set| (rest & set).count_ones()).sum::<u32>()
        };
        let free = |count| {
            (0..)
                .zip(&self.onward[..count])
                .filter(|(_, onward)| (rest & onward.met).count_ones() < 2)
        };
        offer(0, 0, [None; 2]);
        for (place, first) in free(if lacking > 0 { self.onward.len() } else { 0 }) {
            offer(first.bit, halves(first), [Some(place), None]);
            for (other, second) in free(if lacking > 1 { place.into() } else { 0 }) {
                offer(
                    first.bit | second.bit,
                    halves(first) + halves(second),
                    [Some(place), Some(other)],
                );
            }
        }
    }

    fn arrives(&self, shadow: u64) -> bool {
        (shadow & self.arrivals).is_power_of_two()
    }

    fn target(&self, place: u8, shadow: u64) -> (Cell, bool) {
        let onward = &self.onward[usize::from(place)];
        (onward.to, shadow & onward.met != 0)
    }

    fn may_finish(&self, shadow: u64) -> bool {
        shadow.count_ones() == self.last_moves
    }

    fn burden(_: u64, _: i16) -> i16 {
        0
    }
}
