//! Which engine counts a problem, and in which order. The choice depends on the problem alone, and
//! not on the machine or its memory, so that a list's order and a count's shards are the same
//! everywhere.

use super::arrange::{MAX_ARRANGED, arrange};
use super::dense::Pairings;
use super::forecast::Size;
use super::meeting::{Cut, Line, Meeting};
use super::order::Order;
use super::slices::{self, Slicing};
use super::split::Divisible;
use super::sweeping::{Dense, Engine, Sweeping};
use crate::board::Symmetry;
use crate::count::Request;
use crate::graph::{Fold, Halves, Moves, Permutation, Problem, Vertex, branch};
use crate::question::Question;
use crate::run::{Control, Outcome};
use std::sync::Arc;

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
/// On a shorter board, a half would be empty.
const MIN_HALVED_SLICES: usize = 4;
/// On a longer board the layers fill up before the middle, and the dense engine is quicker.
const MAX_HALVED_SLICES: usize = 10;
/// The cells of a slice that are within a knight's move of its ends.
const OUTER_CELLS: usize = 4;

pub enum Course {
    Branching {
        seconds: f64,
    },
    Sweep {
        whole: Box<Sweeping>,
        /// A quicker way to the count, which gives no list.
        halves: Option<Box<Meeting>>,
    },
}

impl Course {
    /// `None` if no engine takes the problem.
    pub fn best(setting: &Setting, control: &Control) -> Outcome<Option<Self>> {
        let problem = setting.problem;
        // A board of one or two cells is not a graph on its cells.
        if setting.orbits.is_empty() {
            return Ok(Some(Self::Branching { seconds: 0.0 }));
        }
        if setting.is_sifted {
            let nodes = branch::nodes(problem, &problem.rows(), WALKED_NODES, control)?;
            return Ok(Some(Self::Branching { seconds: nodes * NODE_SECONDS }));
        }
        if setting.is_knights_rectangle() {
            let Some(whole) = setting.in_slices(false, control)? else { return Ok(None) };
            let halves = setting.in_halves(whole.outlook.seconds, control)?.map(Box::new);
            return Ok(Some(Self::Sweep { whole: Box::new(whole), halves }));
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

    /// Whether the first sweep that would be tried is so quick that no other is.
    pub fn is_trifling(setting: &Setting, control: &Control) -> Outcome<bool> {
        let sweeping = if setting.is_knights_rectangle() {
            setting.in_slices(false, control)?
        } else if let Some(sweeping) = setting.uncrossed(false, control)? {
            Some(sweeping)
        } else {
            setting.cheapest(setting.sliced(), false, control)?
        };
        Ok(sweeping.is_some_and(|sweeping| sweeping.outlook.seconds < TRIFLING_SECONDS))
    }

    /// On one native thread.
    pub fn seconds(&self) -> f64 {
        match self {
            Self::Branching { seconds } => *seconds,
            Self::Sweep { .. } => self.sweep().map_or(0.0, |sweep| sweep.outlook().seconds),
        }
    }

    pub fn size(&self) -> Option<Size> {
        self.sweep().map(|sweep| sweep.outlook().size)
    }

    /// The sweep that counts, if one does.
    pub fn sweep(&self) -> Option<&dyn Divisible> {
        match self {
            Self::Branching { .. } => None,
            Self::Sweep { halves: Some(halves), .. } => Some(&**halves),
            Self::Sweep { whole, .. } => Some(&**whole),
        }
    }
}

impl From<Sweeping> for Course {
    fn from(sweeping: Sweeping) -> Self {
        Self::Sweep { whole: Box::new(sweeping), halves: None }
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
    is_sifted: bool,
}

impl<'a> Setting<'a> {
    /// `problem` is that of `moves`, perhaps reduced.
    pub fn whole(request: &'a Request, moves: &'a Moves, problem: &'a Problem) -> Self {
        let orbits = (0..moves.cells.len() as Vertex).collect();
        Self { request, moves, problem, orbits, is_folded: false, is_sifted: false }
    }

    pub fn of(request: &'a Request, moves: &'a Moves, fold: &'a Fold) -> Self {
        let orbits = fold.orbits.clone();
        let is_folded = (0..).zip(&orbits).any(|(cell, &orbit)| cell != orbit);
        Self {
            request,
            moves,
            problem: &fold.problem,
            orbits,
            is_folded,
            is_sifted: fold.is_sifted,
        }
    }

    pub fn is_knights_rectangle(&self) -> bool {
        let Question { board, piece, .. } = &self.request.question;
        let is_rectangle = board.flat().is_some() && board.is_plain();
        is_rectangle && piece.is_knight() && !self.is_folded && !self.request.question.is_narrowed()
    }

    fn sequence(&self, slicing: Slicing, seen: Symmetry) -> Vec<Vertex> {
        let board = &self.request.question.board;
        let cells = slicing.arrange(board, &self.moves.cells, |cell| seen.cell(board, cell));
        slices::folded(&cells, &self.orbits, self.problem.vertices)
    }

    fn dense(&self, slicing: Slicing, pairings: Pairings, is_range: bool) -> Dense {
        // Colours repeat every second slice.
        let period = 2 * slicing.slice(&self.request.question.board);
        Dense { pairings, period, is_range, thins: pairings == Pairings::All }
    }

    /// The dense engine's best order in slices, by the forecast that is fitted to the knight.
    pub fn in_slices(&self, is_range: bool, control: &Control) -> Outcome<Option<Sweeping>> {
        let mut best: Option<Sweeping> = None;
        for slicing in Slicing::all(&self.request.question.board, is_range) {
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

    /// The quickest meeting in the middle, if one takes less than so many seconds.
    fn in_halves(&self, mut seconds: f64, control: &Control) -> Outcome<Option<Meeting>> {
        let mut best = None;
        let is_brief = seconds < TRIFLING_SECONDS;
        for cut in (0..2).rev().filter(|_| !is_brief).filter_map(|axis| self.cut(axis)) {
            if let Some(own) = Meeting::rough_seconds(&cut, control)?.filter(|&own| own < seconds) {
                seconds = own;
                best = Some(cut);
            }
        }
        best.map_or(Ok(None), |cut| Meeting::new(Arc::new(cut), Vec::new(), control))
    }

    /// A knight's rectangle, cut across a side. The two middle slices of an even side keep the
    /// halves apart. So does the middle slice of an odd one, with every second cell of those beside it.
    pub fn cut(&self, axis: usize) -> Option<Cut> {
        let is_odd = self.request.question.board.sides()[axis] % 2 == 1;
        // Closed tours across an even side go without the flip, so that their stored shards can be
        // completed.
        let flip = self.reflection(1 - axis).filter(|_| is_odd || !self.moves.closed);
        self.cut_by(axis, &self.reflection(axis)?, flip.as_ref())
    }

    /// A knight's rectangle with even sides, cut so that the half turn exchanges the halves. That
    /// keeps every slope.
    pub fn cut_by_turning(&self) -> Option<Cut> {
        let (ranks, files) = self.request.question.board.flat()?;
        let turn = self.moves.symmetry(Symmetry::HALF_TURN)?;
        let is_even = ranks.is_multiple_of(2) && files.is_multiple_of(2);
        let is_taken = is_even && self.is_knights_rectangle() && self.moves.is_kept_by(&turn);
        is_taken.then(|| self.cut_by(usize::from(files >= ranks), &turn, None))?
    }

    fn cut_by(
        &self,
        axis: usize,
        reflection: &Permutation,
        flip: Option<&Permutation>,
    ) -> Option<Cut> {
        let board = &self.request.question.board;
        let slicing = Slicing::of_knight(axis);
        let side = board.sides()[axis] as usize;
        let slice = slicing.slice(board);
        if !(MIN_HALVED_SLICES..=MAX_HALVED_SLICES).contains(&side) {
            return None;
        }
        let is_odd = side % 2 == 1;
        let sequence = self.sequence(slicing, Symmetry::IDENTITY);
        let (before, after) = sequence.split_at(side / 2 * slice);
        let (near, inner) = before.split_at(before.len() - if is_odd { slice / 2 } else { slice });
        let fixed = &after[..if is_odd { slice } else { 0 }];
        // Of two middle moves, the near half takes the one that leaves the outer cell. That gives
        // the fewest states.
        let mut inner = inner.to_vec();
        inner.sort_unstable();
        let mut inner = Vec::from_iter(slices::inwards(&inner));
        // Near the centre it hardly matters. There a board on its side is cut the other way, so
        // that its count is a second computation. Across an odd side, its ends are.
        let has_outer_ends = axis == 0 && is_odd;
        if axis == 0 && !is_odd {
            inner[OUTER_CELLS.min(slice)..].reverse();
        }
        let line = Line { reflection, flip, near, fixed, inner: &inner, has_outer_ends };
        Cut::new(&self.moves.problem(), &line)
    }

    /// The reflection that reverses a side, if it keeps the question as it is.
    fn reflection(&self, axis: usize) -> Option<Permutation> {
        let reflected =
            |cell| Slicing::of_knight(axis).reflected(&self.request.question.board, cell);
        self.moves.permutation(reflected).filter(|reflection| self.moves.is_kept_by(reflection))
    }

    /// The wazir's paths cannot cross on a flat board, and rank by rank its frontier's digits go
    /// round in order. An open tour's hub may be in one path only, so it must end on the last cell.
    pub fn uncrossed(&self, is_range: bool, control: &Control) -> Outcome<Option<Sweeping>> {
        let Question { board, piece, start, end, .. } = &self.request.question;
        let is_wazir = piece.leaps() == [(0, 1)] && piece.is_leaper();
        let is_among_squares = board.is_planar() && board.has_squares();
        let is_planar = is_wazir && is_among_squares && self.moves.halves == Halves::None;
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
        Slicing::all(&self.request.question.board, false).map(sliced).collect()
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
