//! Which engine counts a problem, and in which order. The choice depends on the problem alone, and
//! not on the machine or its memory, so that a list's order and a count's shards are the same
//! everywhere.

use super::arrange::{MAX_ARRANGED, arrange};
use super::dense::Pairings;
use super::order::Order;
use super::slices::{self, Slicing};
use super::sweeping::{Dense, Engine, Sweeping};
use crate::board::Symmetry;
use crate::circuit::{Fold, Moves, Problem, Vertex, branch};
use crate::control::{Control, Outcome};
use crate::count::Request;

/// A sweep that is sure to take less than this is not worth improving.
const TRIFLING_SECONDS: f64 = 0.02;
/// Branching that is expected to take less than this is not worth replacing by a sweep.
const BRIEF_SECONDS: f64 = 0.25;
/// A tree is walked up to this many nodes before its size is estimated.
const WALKED_NODES: u64 = 10_000;
const NODE_SECONDS: f64 = 0.8e-6;
/// Random walks mostly miss the thickest parts of a tree, so a sweep is preferred by this factor.
pub const BRANCHING_DOUBT: f64 = 4.0;
/// On a larger graph a node costs too much, and no tree is small.
const MAX_BRANCHED_VERTICES: u32 = 1000;
/// The dense engine's pruning spares it about this share of the possible states' work.
const DENSE_SAVING: f64 = 0.5;

pub enum Course {
    Branching { seconds: f64 },
    Sweep(Box<Sweeping>),
}

impl Course {
    /// `None` if no engine takes the problem.
    pub fn best(setting: &Setting, control: &Control) -> Outcome<Option<Self>> {
        let problem = setting.problem;
        // A board of one or two cells is not a graph on its cells.
        if setting.orbits.is_empty() {
            return Ok(Some(Self::Branching { seconds: 0.0 }));
        }
        if setting.is_knights_rectangle() {
            return Ok(setting.in_slices(false, control)?.map(Self::from));
        }
        if let Some(sweeping) = setting.uncrossed(false, control)? {
            return Ok(Some(sweeping.into()));
        }
        let plain = setting.cheapest(setting.sliced(), false, control)?;
        if plain.as_ref().is_some_and(|plain| plain.outlook.seconds < TRIFLING_SECONDS) {
            return Ok(plain.map(Self::from));
        }
        let mut branching = None;
        if problem.vertices <= MAX_BRANCHED_VERTICES {
            let nodes = branch::nodes(problem, &problem.rows(), WALKED_NODES, control)?;
            branching = Some(nodes * NODE_SECONDS);
        }
        let sweeping = match branching {
            Some(seconds) if seconds < BRIEF_SECONDS => None,
            _ => setting.sweep(control)?,
        };
        Ok(match (sweeping, branching) {
            (Some(sweeping), None) => Some(sweeping.into()),
            (Some(sweeping), Some(seconds))
                if sweeping.outlook.seconds < BRANCHING_DOUBT * seconds =>
            {
                Some(sweeping.into())
            }
            (_, seconds) => seconds.map(|seconds| Self::Branching { seconds }),
        })
    }

    /// On one native thread.
    pub fn seconds(&self) -> f64 {
        match self {
            Self::Branching { seconds } => *seconds,
            Self::Sweep(sweeping) => sweeping.outlook.seconds,
        }
    }
}

impl From<Sweeping> for Course {
    fn from(sweeping: Sweeping) -> Self {
        Self::Sweep(Box::new(sweeping))
    }
}

/// A problem with the board that it came from, which suggests orders.
pub struct Setting<'a> {
    request: &'a Request,
    moves: &'a Moves,
    problem: &'a Problem,
    /// The problem's vertex for each cell.
    orbits: Vec<Vertex>,
    is_folded: bool,
}

impl<'a> Setting<'a> {
    /// `problem` is that of `moves`, perhaps reduced.
    pub fn whole(request: &'a Request, moves: &'a Moves, problem: &'a Problem) -> Self {
        let orbits = (0..moves.cells.len() as Vertex).collect();
        Self { request, moves, problem, orbits, is_folded: false }
    }

    pub fn of(request: &'a Request, moves: &'a Moves, fold: &'a Fold) -> Self {
        let orbits = fold.orbits.clone();
        let is_folded = (0..).zip(&orbits).any(|(cell, &orbit)| cell != orbit);
        Self { request, moves, problem: &fold.problem, orbits, is_folded }
    }

    pub fn is_knights_rectangle(&self) -> bool {
        let Request { board, piece, .. } = self.request;
        let is_rectangle = board.flat().is_some() && board.is_plain();
        is_rectangle && piece.is_knight() && !self.is_folded && !self.request.is_narrowed()
    }

    fn sequence(&self, slicing: Slicing, seen: Symmetry) -> Vec<Vertex> {
        let board = &self.request.board;
        let cells = slicing.arrange(board, &self.moves.cells, |cell| seen.cell(board, cell));
        slices::folded(&cells, &self.orbits, self.problem.vertices)
    }

    fn dense(&self, slicing: Slicing, pairings: Pairings, is_range: bool) -> Dense {
        // Colours repeat every second slice.
        let period = 2 * slicing.slice(&self.request.board);
        Dense { pairings, period, is_range, thins: pairings == Pairings::All }
    }

    /// The dense engine's best order in slices, by the forecast that is fitted to the knight.
    pub fn in_slices(&self, is_range: bool, control: &Control) -> Outcome<Option<Sweeping>> {
        let mut best: Option<Sweeping> = None;
        for slicing in Slicing::all(&self.request.board, is_range) {
            let sequence = self.sequence(slicing, Symmetry::IDENTITY);
            let Some(order) = Order::new(self.problem, &sequence, &[], control)? else { continue };
            if best.as_ref().is_none_or(|best| order.width() <= best.outlook.size.width) {
                let engine = Engine::Dense(self.dense(slicing, Pairings::All, is_range));
                let other = Sweeping::new(self.problem, engine, sequence, Vec::new(), control)?;
                best = quicker(best, other);
            }
        }
        Ok(best)
    }

    /// The wazir's paths cannot cross on a flat board, and rank by rank its frontier's digits go
    /// round in order. An open tour's hub may be in one path only, so it must end on the last cell.
    pub fn uncrossed(&self, is_range: bool, control: &Control) -> Outcome<Option<Sweeping>> {
        let Request { board, piece, start, end, .. } = self.request;
        let is_planar = board.flat().is_some() && board.wraps() == 0 && piece.leaps() == [(0, 1)];
        let slicing = Slicing::all(board, is_range).find(|slicing| slicing.stride == 1);
        let Some(slicing) = slicing.filter(|_| is_planar && !self.is_folded) else {
            return Ok(None);
        };
        let fits = |sequence: &Vec<Vertex>| {
            let last = Some(self.moves.cells[sequence[self.moves.cells.len() - 1] as usize]);
            self.moves.closed || start.and(*end).is_some() && [*start, *end].contains(&last)
        };
        let keeping_shape = Symmetry::all().take(4);
        let Some(sequence) = keeping_shape.map(|seen| self.sequence(slicing, seen)).find(fits)
        else {
            return Ok(None);
        };
        let pairings =
            if self.moves.closed { Pairings::Uncrossed } else { Pairings::UncrossedButLowest };
        let engine = Engine::Dense(self.dense(slicing, pairings, is_range));
        Sweeping::new(self.problem, engine, sequence, Vec::new(), control)
    }

    /// The sequences in slices, each with its period.
    fn sliced(&self) -> Vec<(Vec<Vertex>, usize)> {
        let sliced = |slicing| {
            let period = self.dense(slicing, Pairings::All, false).period;
            (self.sequence(slicing, Symmetry::IDENTITY), period)
        };
        Slicing::all(&self.request.board, false).map(sliced).collect()
    }

    /// The best sweep, however long it takes.
    pub fn sweep(&self, control: &Control) -> Outcome<Option<Sweeping>> {
        if self.is_knights_rectangle() {
            return self.in_slices(false, control);
        }
        if let Some(sweeping) = self.uncrossed(false, control)? {
            return Ok(Some(sweeping));
        }
        let sliced = self.sliced();
        let starts = Vec::from_iter(sliced.iter().map(|sliced| sliced.0.clone()));
        let plain = self.cheapest(sliced, false, control)?;
        if self.problem.vertices as usize > MAX_ARRANGED {
            return Ok(plain);
        }
        let sequence = arrange(self.problem, &starts, control)?;
        let period = sequence.len();
        Ok(quicker(plain, self.cheapest(vec![(sequence, period)], true, control)?))
    }

    /// The quicker engine on the narrowest of the sequences.
    fn cheapest(
        &self,
        sequences: Vec<(Vec<Vertex>, usize)>,
        is_tried: bool,
        control: &Control,
    ) -> Outcome<Option<Sweeping>> {
        let mut orders = Vec::new();
        for (sequence, period) in sequences {
            let order = Order::new(self.problem, &sequence, &[], control)?;
            orders.extend(order.map(|order| (order.weights().sum::<f64>(), sequence, period)));
        }
        let Some((_, sequence, period)) = orders.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))
        else {
            return Ok(None);
        };
        let sweeping =
            |engine| Sweeping::new(self.problem, engine, sequence.clone(), Vec::new(), control);
        let dense = Dense { pairings: Pairings::All, period, is_range: false, thins: false };
        let mut dense = if self.is_folded { None } else { sweeping(Engine::Dense(dense))? };
        if let Some(dense) = &mut dense {
            dense.outlook.doubt = [DENSE_SAVING, 1.0];
        }
        Ok(quicker(sweeping(Engine::Sparse { is_tried })?, dense))
    }
}

/// The first, unless the second is quicker.
fn quicker(first: Option<Sweeping>, second: Option<Sweeping>) -> Option<Sweeping> {
    let seconds = |sweeping: &Sweeping| sweeping.outlook.seconds;
    first.into_iter().chain(second).min_by(|a, b| seconds(a).total_cmp(&seconds(b)))
}
