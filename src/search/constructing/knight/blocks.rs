//! Paths through single blocks, each found once by the general search.

use super::tiling::{Point, half};
use crate::board::{Board, Piece};
use crate::question::Question;
use crate::run::{Control, Outcome};
use crate::search::{Answer, find};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// A path that is wanted.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Problem {
    pub sides: Point,
    pub ends: [Option<Point>; 2],
    pub closed: bool,
    /// The one half to cover, in a block of four ranks.
    pub half: Option<u8>,
}

impl Problem {
    /// A path that passes through a block. On four ranks it keeps to the half in which it enters.
    pub fn passage(sides: Point, from: Point, to: Point) -> Self {
        Self {
            sides,
            ends: [Some(from), Some(to)],
            closed: false,
            half: (sides[0] == 4).then(|| half(from)),
        }
    }

    fn covers(&self, point: Point) -> bool {
        point[0] < self.sides[0]
            && point[1] < self.sides[1]
            && self.half.is_none_or(|kept| half(point) == kept)
    }
}

pub struct Blocks<'a> {
    known: FxHashMap<Problem, Option<Rc<[Point]>>>,
    seed: u32,
    control: &'a Control<'a>,
}

impl<'a> Blocks<'a> {
    pub fn new(seed: u32, control: &'a Control<'a>) -> Self {
        Self { known: FxHashMap::default(), seed, control }
    }

    /// `None` if there is no such path.
    pub fn solve(&mut self, problem: Problem) -> Outcome<Option<Rc<[Point]>>> {
        if !problem.ends.into_iter().flatten().all(|end| problem.covers(end)) {
            return Ok(None);
        }
        if let Some(path) = self.known.get(&problem) {
            return Ok(path.clone());
        }
        self.control.check()?;
        let Problem { sides: [height, width], ends, closed, .. } = problem;
        let point = |cell: u32| [cell / width, cell % width];
        let holes = (0..height * width).filter(|&cell| !problem.covers(point(cell))).collect();
        let board = Board::rectangle(height, width)?.with_holes(holes)?;
        let [start, end] = ends.map(|end| end.map(|[row, column]| row * width + column));
        let question = Question { start, end, ..Question::tours(board, Piece::knight(), closed) };
        // A block takes a moment, and the stages of its search are no news to the user.
        let path = match find(&question, self.seed, &Control::silent())? {
            Answer::Found { tour, .. } => {
                Some(tour.cells.iter().map(|&cell| point(cell)).collect())
            }
            Answer::None(_) => None,
        };
        self.known.insert(problem, path.clone());
        Ok(path)
    }
}
