//! Where a piece can go: the moves that the solvers are given.
//!
//! A move is a vector of whole numbers, taken modulo the sides that wrap. So a long leap may go
//! more than half way round such a side, or several times round it.

use super::laps::{self, Ring};
use super::{Board, Cell, MAX_DIMENSIONS, Piece};
use rustc_hash::FxHashMap;

/// So many vectors are always listed. It is more than any leap has on a flat board.
const FEW_VECTORS: f64 = 8192.0;
/// Asking about a cell sorts and hashes its gaps, which takes about as long as this many vectors.
const VECTORS_PER_CELL: f64 = 16.0;

/// How far a Euclidean move may go along a side that wraps.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Any,
    Shorter,
}

impl Piece {
    /// Replaces `targets` with the cells one move from `from`, ascending, holes left out. Of two
    /// pieces by turns, either may move.
    pub fn moves_from(&self, board: &Board, from: Cell, targets: &mut Vec<Cell>) {
        self.list_moves(board, from, Way::Any, targets);
    }

    /// [`Self::moves_from`], less the Euclidean moves that have the piece's length only by going
    /// more than half way round a side. Permalinks count among these, so they must never change.
    pub fn shorter_moves_from(&self, board: &Board, from: Cell, targets: &mut Vec<Cell>) {
        self.list_moves(board, from, Way::Shorter, targets);
    }

    /// [`Self::moves_from`], and the cells from which a move leads here.
    pub fn neighbours(&self, board: &Board, cell: Cell, targets: &mut Vec<Cell>) {
        if !self.is_one_way() {
            return self.moves_from(board, cell, targets);
        }
        targets.clear();
        self.visit_landings(board, cell, true, &mut |other| targets.push(other));
        tidy(board, cell, targets);
        targets.retain(|&other| self.joins(board, cell, other));
    }

    fn list_moves(&self, board: &Board, from: Cell, way: Way, targets: &mut Vec<Cell>) {
        targets.clear();
        if self.is_leaper() && board.is_square_lattice() {
            self.list_leaps(board, from, way, targets);
        } else if board.is_within_outline(from) {
            self.visit_landings(board, from, false, &mut |cell| targets.push(cell));
        }
        tidy(board, from, targets);
    }

    fn list_leaps(&self, board: &Board, from: Cell, way: Way, targets: &mut Vec<Cell>) {
        let mut axes = [Axis::default(); MAX_DIMENSIONS];
        let axes = &mut axes[..board.sides().len()];
        let mut rest = from;
        let mut stride = 1;
        let mut reach = 0u64;
        for (i, axis) in axes.iter_mut().enumerate().rev() {
            let side = board.sides()[i];
            let wraps = board.wraps_on(i);
            let at = rest % side;
            let farthest = match way {
                _ if !wraps => at.max(side - 1 - at),
                Way::Shorter => side / 2,
                Way::Any => u32::MAX,
            };
            reach = reach.saturating_add(u64::from(farthest).pow(2));
            *axis = Axis { side, wraps, at, stride, farthest, reach };
            rest /= side;
            stride *= side;
        }
        if self.is_euclidean() {
            for length in self.squared_lengths() {
                if way == Way::Any && board.wraps() != 0 && vectors_outnumber_cells(axes, length) {
                    Sieve::default().visit(axes, length, from, targets);
                } else {
                    spend(axes, length, from, targets);
                }
            }
        } else {
            for &(a, b) in self.leaps() {
                for (i, long) in axes.iter().enumerate() {
                    for cell in long.steps(from, b) {
                        if a == 0 {
                            targets.push(cell);
                        } else {
                            let others = axes.iter().enumerate().filter(|&(j, _)| j != i);
                            targets.extend(others.flat_map(|(_, short)| short.steps(cell, a)));
                        }
                    }
                }
            }
        }
    }
}

fn tidy(board: &Board, from: Cell, targets: &mut Vec<Cell>) {
    targets.sort_unstable();
    targets.dedup();
    targets.retain(|&cell| cell != from && !board.is_hole(cell));
}

/// One side of the board, as seen from the cell being left.
#[derive(Clone, Copy, Default)]
struct Axis {
    side: u32,
    wraps: bool,
    at: u32,
    stride: u32,
    /// The longest step along this side.
    farthest: u32,
    /// The greatest squared length that this side and the later ones can take up.
    reach: u64,
}

impl Axis {
    /// `cell` moved `distance` each way along this side, where the board allows.
    fn steps(self, cell: Cell, distance: u32) -> impl Iterator<Item = Cell> {
        let Self { side, at, stride, .. } = self;
        let (back, forth) = if self.wraps {
            (Some((at + side - distance % side) % side), Some((at + distance) % side))
        } else {
            (at.checked_sub(distance), Some(at + distance).filter(|&x| x < side))
        };
        let forth = forth.filter(|&x| Some(x) != back);
        back.into_iter().chain(forth).map(move |x| cell - at * stride + x * stride)
    }

    /// How far the farthest cell along this side is, by the shorter way.
    fn widest_gap(self) -> u32 {
        if self.wraps { self.side / 2 } else { self.farthest }
    }
}

/// Collects every way of spending the squared `length` on `axes`.
fn spend(axes: &[Axis], length: u32, cell: Cell, targets: &mut Vec<Cell>) {
    match axes.split_first() {
        _ if length == 0 => targets.push(cell),
        Some((axis, later)) if axis.reach >= u64::from(length) => {
            let farthest = length.isqrt().min(axis.farthest);
            let nearest = if later.is_empty() { farthest } else { 0 };
            for distance in nearest..=farthest {
                let rest = length - distance * distance;
                axis.steps(cell, distance).for_each(|cell| spend(later, rest, cell, targets));
            }
        }
        _ => {}
    }
}

/// Whether [`spend`] would try far more vectors than there are cells for a [`Sieve`] to ask about.
fn vectors_outnumber_cells(axes: &[Axis], length: u32) -> bool {
    let choices = |farthest: u32| f64::from(farthest.min(length.isqrt()) + 1);
    // The last side takes what the others leave.
    let vectors: f64 = axes[..axes.len() - 1].iter().map(|axis| choices(axis.farthest)).product();
    let cells = || axes.iter().map(|axis| choices(axis.widest_gap())).product::<f64>();
    vectors > FEW_VECTORS && vectors > VECTORS_PER_CELL * cells()
}

/// For a long leap on a small board that wraps: asks of each cell in range whether laps of the
/// board can make up the rest of the length.
#[derive(Default)]
struct Sieve {
    /// The wrapping sides passed so far.
    rings: Vec<Ring>,
    /// Answers by squared length left and sorted rings, which many cells share.
    known: FxHashMap<(u32, Vec<Ring>), bool>,
}

impl Sieve {
    /// `spare` is the squared length less that of the shortest way to `cell`.
    fn visit(&mut self, axes: &[Axis], spare: u32, cell: Cell, targets: &mut Vec<Cell>) {
        let Some((axis, later)) = axes.split_first() else {
            targets.extend(self.can_lap(spare).then_some(cell));
            return;
        };
        let depth = self.rings.len();
        for gap in 0..=spare.isqrt().min(axis.widest_gap()) {
            self.rings.extend(axis.wraps.then_some(Ring { side: axis.side, gap }));
            for cell in axis.steps(cell, gap) {
                self.visit(later, spare - gap * gap, cell, targets);
            }
            self.rings.truncate(depth);
        }
    }

    fn can_lap(&mut self, spare: u32) -> bool {
        let mut rings = self.rings.clone();
        rings.sort_unstable();
        let length = spare + rings.iter().map(|ring| ring.gap * ring.gap).sum::<u32>();
        let entry = self.known.entry((length, rings));
        *entry.or_insert_with_key(|(length, rings)| laps::distances(rings, *length).is_some())
    }
}
