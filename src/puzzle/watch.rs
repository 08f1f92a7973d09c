//! The two searches that every course teaches, a step at a time. They are written as a student
//! would write them, so that their counts and first tours can be compared with a student's.

use super::check_size;
use crate::board::{Board, Cell, Piece};
use crate::error::{Result, refuse};
use crate::puzzle::PuzzleError;
use crate::question::QuestionError;
use crate::run::{Control, Outcome};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// A search is given up after so many steps. The textbook search of 8×8 takes under half as many.
pub const MAX_STEPS: u32 = 40_000_000;
/// How many steps are sent to the page at a time.
pub const REEL_STEPS: u32 = 20_000;
const STEPS_PER_CHECK: u32 = 1 << 14;

/// Rows down, and columns to the right.
pub type Vector = (i32, i32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// Flat, and without wrapping.
    pub board: Board,
    pub piece: Piece,
    pub start: Cell,
    /// Each of the piece's moves once.
    pub order: Vec<Vector>,
    pub tie: Tie,
}

/// Which of the cells with fewest onward moves Warnsdorff's rule takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tie {
    First,
    Last,
    /// Then the first.
    FarthestFromCentre,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    Backtracking,
    /// It too backs up at a dead end, but the rule has then failed.
    Warnsdorff,
}

impl Method {
    pub const BOTH: [Self; 2] = [Self::Backtracking, Self::Warnsdorff];
}

/// A search after some steps. Each step is a move forwards or a move taken back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub path: Vec<Cell>,
    pub steps: u32,
    pub backtracks: u32,
}

impl Frame {
    /// To a cell, or back.
    pub fn take(&mut self, step: Option<Cell>) {
        self.steps += 1;
        match step {
            Some(cell) => self.path.push(cell),
            None => {
                self.path.pop();
                self.backtracks += 1;
            }
        }
    }
}

/// Asks for the steps of both searches from this one on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Film {
    pub setup: Setup,
    pub from: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reel {
    pub first: Frame,
    pub steps: Vec<Option<Cell>>,
    /// Whether the search ends with these steps.
    pub is_last: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    /// Where each search stops: at a tour, back at its start, or at [`MAX_STEPS`].
    pub ends: [Frame; 2],
    /// The starts from which Warnsdorff's rule meets a dead end.
    pub failures: Vec<Cell>,
}

/// Every move of the piece, turning from straight down towards the right. For the knight it is the
/// order of most textbooks.
pub fn usual_order(piece: &Piece) -> Vec<Vector> {
    let leaps = piece.leaps().iter().map(|&(a, b)| (a as i32, b as i32));
    let mut quarter = Vec::from_iter(leaps.flat_map(|(a, b)| [(a, b), (b, a)]).filter(|v| v.0 > 0));
    quarter.sort_by(|p, q| (p.1 * q.0, p.0).cmp(&(q.1 * p.0, q.0)));
    quarter.dedup();
    let turned =
        |moves: &Vec<Vector>| Some(moves.iter().map(|&(down, right)| (-right, down)).collect());
    std::iter::successors(Some(quarter), turned).take(4).flatten().collect()
}

/// Reads pairs of whole numbers, with anything between them.
pub fn parse_order(piece: &Piece, text: &str) -> Result<Vec<Vector>> {
    let plain = text.replace('−', "-");
    let words = plain.split(|c: char| c != '-' && !c.is_alphanumeric()).filter(|w| !w.is_empty());
    let numbers: Vec<i32> = words.map(str::parse).collect::<Result<_, _>>().unwrap_or_default();
    let (pairs, odd) = numbers.as_chunks();
    let order = Vec::from_iter(pairs.iter().map(|&[down, right]| (down, right)));
    let usual = usual_order(piece);
    if !odd.is_empty() || order.len() != usual.len() || !usual.iter().all(|v| order.contains(v)) {
        refuse!(PuzzleError::BadMoveOrder { text: text.into(), usual: order_text(&usual) });
    }
    Ok(order)
}

pub fn order_text(order: &[Vector]) -> String {
    Vec::from_iter(order.iter().map(|(down, right)| format!("{down},{right}"))).join(" ")
}

impl Setup {
    /// For each cell, those that are a move away, in order.
    pub fn moves(&self) -> Result<Vec<Vec<Cell>>> {
        let board = &self.board;
        check_size(board)?;
        let Some((_, files)) = board.ranks_and_files().filter(|_| board.is_planar()) else {
            refuse!(PuzzleError::WatchNeedsFlatBoard { board: board.clone() })
        };
        if !self.piece.is_leaper() {
            refuse!(PuzzleError::WatchNeedsLeaper { piece: self.piece.title() });
        }
        if self.start >= board.size() || board.is_hole(self.start) {
            refuse!(QuestionError::ClueOffBoard {
                board: board.clone(),
                cell: self.start,
                number: 1
            });
        }
        let target = |cell: Cell, &(down, right): &Vector| {
            let row = (cell / files).checked_add_signed(down)?;
            let column = (cell % files).checked_add_signed(right)?;
            board.cell_at(&[row, column]).filter(|&cell| !board.is_hole(cell))
        };
        let from = |cell| self.order.iter().filter_map(|vector| target(cell, vector)).collect();
        Ok((0..board.size()).map(from).collect())
    }
}

struct Search<'a> {
    setup: &'a Setup,
    moves: &'a [Vec<Cell>],
    method: Method,
    frame: Frame,
    is_visited: Vec<bool>,
    /// The cells still to be tried, last first, with `None` below those of each cell of the path.
    untried: Vec<Option<Cell>>,
}

impl<'a> Search<'a> {
    fn new(setup: &'a Setup, moves: &'a [Vec<Cell>], method: Method, start: Cell) -> Self {
        let frame = Frame { path: vec![start], steps: 0, backtracks: 0 };
        let is_visited = vec![false; moves.len()];
        let mut search = Self { setup, moves, method, frame, is_visited, untried: Vec::new() };
        search.enter(start);
        search
    }

    fn enter(&mut self, cell: Cell) {
        self.is_visited[cell as usize] = true;
        let Self { setup, moves, is_visited, untried, .. } = self;
        let onward = |cell: Cell| {
            moves[cell as usize].iter().copied().filter(|&next| !is_visited[next as usize])
        };
        untried.push(None);
        let first = untried.len();
        untried.extend(onward(cell).rev().map(Some));
        if self.method == Method::Backtracking {
            return;
        }
        let sides = setup.board.sides();
        let off_centre = |at: u32, side: u32| (2 * at + 1).abs_diff(side).pow(2);
        let remoteness = |cell: Cell| match setup.tie {
            Tie::FarthestFromCentre => {
                off_centre(cell / sides[1], sides[0]) + off_centre(cell % sides[1], sides[1])
            }
            Tie::First | Tie::Last => 0,
        };
        if setup.tie == Tie::Last {
            untried[first..].reverse();
        }
        let rank = |cell: Cell| (Reverse(onward(cell).count()), remoteness(cell));
        untried[first..].sort_by_key(|cell| cell.map(rank));
    }

    fn has_ended(&self) -> bool {
        self.frame.path.len() == self.setup.board.cell_count() as usize
            || self.untried.len() == 1
            || self.frame.steps == MAX_STEPS
    }

    /// Only before it has ended.
    #[inline(never)]
    fn step(&mut self) -> Option<Cell> {
        let step = self.untried.pop().flatten();
        match step {
            Some(cell) => self.enter(cell),
            None => self.is_visited[self.frame.path[self.frame.path.len() - 1] as usize] = false,
        }
        self.frame.take(step);
        step
    }

    fn run_to(&mut self, steps: u32, control: &Control) -> Outcome<()> {
        while self.frame.steps < steps && !self.has_ended() {
            if self.frame.steps.is_multiple_of(STEPS_PER_CHECK) {
                control.check()?;
            }
            self.step();
        }
        Ok(())
    }
}

pub fn film(Film { setup, from }: &Film, control: &Control) -> Outcome<[Reel; 2]> {
    let moves = setup.moves()?;
    let [left, right] = Method::BOTH.map(|method| -> Outcome<Reel> {
        let mut search = Search::new(setup, &moves, method, setup.start);
        search.run_to(*from, control)?;
        let first = search.frame.clone();
        let steps = (0..REEL_STEPS).map_while(|_| (!search.has_ended()).then(|| search.step()));
        Ok(Reel { first, steps: steps.collect(), is_last: search.has_ended() })
    });
    Ok([left?, right?])
}

pub fn results(setup: &Setup, control: &Control) -> Outcome<Results> {
    control.stage("Running both searches to the end");
    let moves = setup.moves()?;
    let [left, right] = Method::BOTH.map(|method| -> Outcome<Frame> {
        let mut search = Search::new(setup, &moves, method, setup.start);
        search.run_to(MAX_STEPS, control).map(|()| search.frame)
    });
    let cells = setup.board.cell_count();
    let mut failures = Vec::new();
    for start in setup.board.cells() {
        let mut search = Search::new(setup, &moves, Method::Warnsdorff, start);
        search.run_to(cells - 1, control)?;
        failures.extend((search.frame.path.len() < cells as usize).then_some(start));
    }
    Ok(Results { ends: [left?, right?], failures })
}
