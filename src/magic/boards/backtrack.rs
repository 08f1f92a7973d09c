//! Tries every route of a small board, and drops one as soon as a line cannot come to its sum.

use super::plan::Plan;
use crate::board::Cell;
use crate::run::{Control, Outcome, Random};

/// How many steps pass between looks for a stop.
const BATCH: u32 = 1 << 14;

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    Found(Vec<Cell>),
    Exhausted,
    OutOfSteps,
}

/// Every line's magic sum must be whole.
pub fn search(plan: &Plan, steps: u32, random: &mut Random, control: &Control) -> Outcome<Verdict> {
    let size = plan.size();
    let line = |&free: &usize| Line { free: free as i32, wanted: (free * (size + 1) / 2) as i32 };
    let mut shuffled = |cells: &Vec<usize>| Vec::from_iter(random.rotation(cells));
    let starts = shuffled(&(0..size).filter(|&cell| plan.is_in_first_quarter(cell)).collect());
    let moves = Vec::from_iter(plan.moves.iter().map(shuffled));
    let mut walk = Walk {
        plan,
        moves: &moves,
        lines: plan.lengths.iter().map(line).collect(),
        is_used: vec![false; size],
        route: Vec::with_capacity(size),
        steps,
        control,
    };
    walk.try_each(&starts)
}

#[derive(Clone, Copy)]
struct Line {
    free: i32,
    /// What its free cells must add up to.
    wanted: i32,
}

impl Line {
    /// Whether numbers from `least` to `greatest` can make up its sum.
    fn can_be_filled(self, least: i32, greatest: i32) -> bool {
        let spread = self.free * (self.free - 1) / 2;
        (self.free * least + spread..=self.free * greatest - spread).contains(&self.wanted)
    }
}

struct Walk<'a> {
    plan: &'a Plan,
    moves: &'a [Vec<usize>],
    lines: Vec<Line>,
    is_used: Vec<bool>,
    route: Vec<Cell>,
    /// How many more may be taken.
    steps: u32,
    control: &'a Control<'a>,
}

impl Walk<'_> {
    /// Gives the next number to each of the cells in turn.
    fn try_each(&mut self, cells: &[usize]) -> Outcome<Verdict> {
        if self.route.len() == self.plan.size() {
            return Ok(Verdict::Found(self.route.clone()));
        }
        let number = self.route.len() as i32 + 1;
        let last = self.plan.size() as i32;
        for &cell in cells {
            if self.is_used[cell] {
                continue;
            }
            if self.steps == 0 {
                return Ok(Verdict::OutOfSteps);
            }
            self.steps -= 1;
            if self.steps.is_multiple_of(BATCH) {
                self.control.check()?;
            }
            self.count(cell, number, 1);
            if self.lines.iter().all(|line| line.can_be_filled(number + 1, last)) {
                self.is_used[cell] = true;
                self.route.push(cell as Cell);
                let verdict = self.try_each(&self.moves[cell])?;
                if verdict != Verdict::Exhausted {
                    return Ok(verdict);
                }
                self.route.pop();
                self.is_used[cell] = false;
            }
            self.count(cell, number, -1);
        }
        Ok(Verdict::Exhausted)
    }

    /// Adds a number to its cell's lines, or with a sign of −1 takes it back.
    fn count(&mut self, cell: usize, number: i32, sign: i32) {
        for &line in &self.plan.lines[cell] {
            self.lines[line].free -= sign;
            self.lines[line].wanted -= sign * number;
        }
    }
}
