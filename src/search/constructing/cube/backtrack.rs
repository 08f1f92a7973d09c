//! The depth-first search in the appendix of Di Pietro and Ripà, due to Aldo Roberto Pessolano.
//!
//! It starts at 0…0 and tries the masks in the dictionary order of their bits' places, counted from
//! the right.
//!
//! Its first descent never meets a dead end. Having covered a coset of the span of the masks used
//! so far, it leaves by the first mask outside that span, and covers the next coset in the same
//! way. So the first tour is the Gray code over the first basis in that order, and can be written
//! down. Its last 32 cells are a 5-cube, with more ways through than anyone may ask for, so the
//! later tours differ from it only there, and the search proper runs on one word of bits.

use super::basis::Basis;
use super::gray::gray_code;
use super::{Cube, Obstacle, Task};
use crate::board::{Cell, Piece};
use crate::error::refuse;
use crate::run::{Control, Outcome, Undecided, reserved};
use crate::search::SearchError;
use crate::tour::Tour;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// The cells at the end of the first tour that the search may reorder.
const TAIL: usize = 32;
/// The search stops here, with the tours that it has.
const MAX_STEPS: u64 = 100_000_000;
/// The most cells in all the tours together. It keeps the answer under 30 MB.
const MOST_CELLS: u32 = 7_000_000;
/// The tail has more ways through than this.
const MOST_TOURS: u32 = 50_000;

/// List the first closed tours of {0,1}^k from 0…0 in the paper's order. A tour and its reverse
/// count as two.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backtrack {
    pub dimensions: u32,
    pub piece: Piece,
    pub tours: u32,
}

impl Backtrack {
    pub const MAX_DIMENSIONS: u32 = 22;

    /// The most tours that may be asked for.
    pub fn most_tours(dimensions: u32) -> u32 {
        MOST_CELLS.checked_shr(dimensions).unwrap_or(0).min(MOST_TOURS)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backtracked {
    pub tours: Vec<Tour>,
    /// The steps taken, or why there are fewer tours than were asked for.
    pub remark: Remark,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Remark {
    NoTour(Obstacle),
    Listed {
        tours: usize,
        steps: u64,
        stop: Stop,
        /// The paper's program finds no tour of this cube.
        is_beyond_paper: bool,
    },
}

impl Remark {
    pub fn kind(&self) -> &'static str {
        self.into()
    }
}

/// Why the list ends where it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stop {
    /// It has as many tours as were asked for.
    Enough,
    NoMore,
    StepLimit,
}

pub fn backtrack(task: &Backtrack, control: &Control) -> Outcome<Backtracked> {
    let cube = Cube::for_task(Task::Backtrack, task.dimensions, &task.piece)?;
    let k = cube.k;
    if !(1..=Backtrack::most_tours(k)).contains(&task.tours) {
        refuse!(SearchError::TourCountOutOfRange { tours: task.tours, dimensions: k });
    }
    if let Some(obstacle) = cube.obstacle() {
        return Ok(Backtracked { tours: Vec::new(), remark: Remark::NoTour(obstacle) });
    }
    control.stage("Backtracking");
    let mut first = reserved(1 << k)?;
    gray_code(&mut first, 0, &first_basis(&cube, control)?.masks, control)?;
    let (head, tail) = first.split_at(first.len().saturating_sub(TAIL));
    let mut search = Search::new(&cube, tail, head.len() as u64);
    let mut tours = reserved(task.tours as usize)?;
    while tours.len() < task.tours as usize && search.next(control)? {
        let mut cells = reserved(first.len())?;
        cells.extend_from_slice(head);
        cells.extend(search.path.iter().map(|&(place, _)| tail[place]));
        let tour = Tour::from_solver(cube.route(cells)?)?;
        if !tour.is_closed() {
            return Err(Undecided::Crashed("its tour is open".into()).into());
        }
        tour.announce(control);
        tours.push(tour);
        control.advance(tours.len() as u64, task.tours.into());
    }

    let stop = if tours.len() == task.tours as usize {
        Stop::Enough
    } else if search.path.is_empty() {
        Stop::NoMore
    } else {
        Stop::StepLimit
    };
    let is_beyond_paper = k > 1 && cube.weights == [k - 1];
    let remark = Remark::Listed { tours: tours.len(), steps: search.steps, stop, is_beyond_paper };
    Ok(Backtracked { tours, remark })
}

/// A mask's place in the order of trial. A compound piece tries its shorter leaps first.
fn rank(mask: Cell) -> (u32, Reverse<u32>) {
    (mask.count_ones(), Reverse(mask.reverse_bits()))
}

/// The masks, in order of [`rank`], that are independent of those before them.
fn first_basis(cube: &Cube, control: &Control) -> Outcome<Basis> {
    let mut basis = Basis::default();
    for weight in (1..=cube.k).filter(|weight| cube.weights.contains(weight)) {
        for mirrored in (0..1u32 << cube.k).rev().filter(|mirrored| mirrored.count_ones() == weight)
        {
            if basis.masks.len() == cube.k as usize {
                return Ok(basis);
            }
            control.check()?;
            basis.offer((mirrored.reverse_bits() >> (32 - cube.k)).into());
        }
    }
    Ok(basis)
}

/// Paths through the tail from its first cell. Cells are named by their places in it, and sets of
/// them are bits.
struct Search {
    /// Each cell's neighbours in the order of trial.
    moves: Vec<Vec<usize>>,
    neighbours: Vec<u32>,
    /// The cells one move from 0…0.
    ends: u32,
    free: u32,
    /// Each cell, and how many of its moves have been tried.
    path: Vec<(usize, usize)>,
    /// Moves made, those before the tail included.
    steps: u64,
}

impl Search {
    fn new(cube: &Cube, tail: &[Cell], steps: u64) -> Self {
        let moves_from = |from: Cell| {
            let mut moves = Vec::from_iter(
                (0..tail.len()).filter(|&to| cube.connects(from.into(), tail[to].into())),
            );
            moves.sort_unstable_by_key(|&to| rank(from ^ tail[to]));
            moves
        };
        let set = |places: &Vec<usize>| places.iter().map(|place| 1 << place).sum();
        let moves: Vec<Vec<usize>> = tail.iter().map(|&cell| moves_from(cell)).collect();
        let neighbours = moves.iter().map(set).collect();
        let ends = set(&moves_from(0));
        Self {
            moves,
            neighbours,
            ends,
            free: u32::MAX >> (TAIL - tail.len()) ^ 1,
            path: vec![(0, 0)],
            steps,
        }
    }

    /// Leaves the next tour in `path`. False when the tours or the steps have run out.
    fn next(&mut self, control: &Control) -> Outcome<bool> {
        while self.steps < MAX_STEPS
            && let Some((at, tried)) = self.path.last_mut()
        {
            control.check()?;
            let Some(&to) = self.moves[*at].get(*tried) else {
                self.free |= 1 << *at;
                self.path.pop();
                continue;
            };
            *tried += 1;
            let free = self.free & !(1 << to);
            if free != self.free && self.may_finish(to, free) {
                self.free = free;
                self.steps += 1;
                self.path.push((to, 0));
                if free == 0 {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// A way home must be left, and every free cell needs a way in and another out.
    fn may_finish(&self, at: usize, free: u32) -> bool {
        if free == 0 {
            return self.ends >> at & 1 == 1;
        }
        let mut once = self.ends;
        let mut twice = 0;
        let mut rest = free | 1 << at;
        while rest != 0 {
            let reached = self.neighbours[rest.trailing_zeros() as usize];
            twice |= once & reached;
            once |= reached;
            rest &= rest - 1;
        }
        self.ends & free != 0 && free & !twice == 0
    }
}
