//! Setting a checkpoint path. Walk along a tour, and wherever a wrong turn tempts, add a checkpoint
//! or a wall that shows it up. Then take away each one that later ones have made needless.

use super::walk::Walk;
use crate::graph::numbering::Grid;
use crate::puzzle::Level;
use crate::puzzle::set::Made;
use crate::question::Question;
use crate::run::{Control, Outcome, Random};
use crate::search::clued;
use crate::tour::Tour;

/// So many cells ahead are tried as a checkpoint, before the tempting cell itself becomes one.
const TRIED_CELLS: usize = 6;
/// Looks times cells, after which no more signs are taken away: about a tenth of a second.
const THINNING_WORK: u64 = 5_000_000;

/// What keeps a player on the path, in the grid's terms.
#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Checkpoint(usize),
    Wall([usize; 2]),
}

struct Course<'a> {
    blank: &'a Grid,
    path: &'a [usize],
    foresight: u32,
    signs: Vec<Sign>,
}

impl Course<'_> {
    /// Both ends are always checkpoints.
    fn grid(&self) -> Grid {
        let mut grid = self.blank.clone();
        let mut is_checkpoint = vec![false; self.path.len()];
        is_checkpoint[self.path[0]] = true;
        is_checkpoint[self.path[self.path.len() - 1]] = true;
        for &sign in &self.signs {
            match sign {
                Sign::Checkpoint(cell) => is_checkpoint[cell] = true,
                Sign::Wall([from, to]) => {
                    grid.moves[from].retain(|&other| other != to);
                    grid.moves[to].retain(|&other| other != from);
                }
            }
        }
        grid.checkpoints = self.path.iter().copied().filter(|&cell| is_checkpoint[cell]).collect();
        grid
    }

    fn is_refuted(&self, drawn: usize, turn: usize) -> bool {
        let grid = self.grid();
        let mut walk = Walk::new(&grid);
        self.path[..drawn].iter().for_each(|&cell| walk.enter(cell));
        walk.refutes(turn, self.foresight)
    }

    /// Adds checkpoints until the turn, taken after so many cells, is seen to be wrong.
    fn show_up(&mut self, drawn: usize, turn: usize, random: &mut Random) {
        let ahead = &self.path[drawn..];
        for _ in 0..TRIED_CELLS {
            self.signs.push(Sign::Checkpoint(random.pick(ahead)));
            if self.is_refuted(drawn, turn) {
                return;
            }
            self.signs.pop();
        }
        // With both of these, the turn leads straight to a checkpoint that is not due.
        self.signs.push(Sign::Checkpoint(turn));
        if !self.is_refuted(drawn, turn) {
            self.signs.push(Sign::Checkpoint(ahead[0]));
        }
    }

    fn signpost(&mut self, has_walls: bool, random: &mut Random, control: &Control) -> Outcome<()> {
        let path = self.path;
        let mut drawn = 1;
        while drawn < path.len() {
            control.check()?;
            control.advance(drawn as u64, path.len() as u64);
            let grid = self.grid();
            let mut walk = Walk::new(&grid);
            path[..drawn].iter().for_each(|&cell| walk.enter(cell));
            match walk.tempting_turn(path, drawn, self.foresight) {
                None => drawn += 1,
                Some(turn) if has_walls && random.below(2) == 0 => {
                    self.signs.push(Sign::Wall([path[drawn - 1], turn]));
                }
                Some(turn) => self.show_up(drawn, turn, random),
            }
        }
        Ok(())
    }

    fn thin(&mut self, control: &Control) -> Outcome<()> {
        let mut work = 0;
        let mut place = 0;
        while place < self.signs.len() && work < THINNING_WORK {
            control.check()?;
            let sign = self.signs.remove(place);
            let grid = self.grid();
            let mut walk = Walk::new(&grid);
            if !walk.foresees(self.path, self.foresight) {
                self.signs.insert(place, sign);
                place += 1;
            }
            work += walk.looks * self.path.len() as u64;
        }
        Ok(())
    }
}

pub fn marked_out(
    blank: &Question,
    solution: &Tour,
    level: Level,
    has_walls: bool,
    random: &mut Random,
    control: &Control,
) -> Outcome<Made> {
    let blank_grid = clued::grid(blank, control)?;
    let path = Vec::from_iter(solution.cells.iter().map(|&cell| blank_grid.vertex(cell)));
    let foresight = level.foresight();
    let mut course = Course { blank: &blank_grid, path: &path, foresight, signs: Vec::new() };
    course.signpost(has_walls, random, control)?;
    course.thin(control)?;
    let grid = course.grid();
    let mut puzzle = blank.clone();
    puzzle.checkpoints = grid.checkpoints.iter().map(|&vertex| grid.cells[vertex]).collect();
    for sign in course.signs {
        if let Sign::Wall([from, to]) = sign {
            puzzle.avoid.push([from.min(to), from.max(to)].map(|vertex| grid.cells[vertex]));
        }
    }
    puzzle.avoid.sort_unstable();
    Ok(Made { puzzle, solution: solution.clone(), level: super::level(&grid, &path) })
}
